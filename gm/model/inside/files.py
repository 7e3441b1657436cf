"""The models on offer, fetching one, and whether a file will run here."""

import hashlib
import shutil
from importlib.util import find_spec
from pathlib import Path

import tomli

from engine.core import Record
from gm.base.errors import UserError
from gm.base.home import data_folder
from gm.base.language import _

GIGABYTE = 1e9
WORKING_MEMORY = 0.8 * GIGABYTE  # beside the weights


class Offer(Record):
    name: str
    repository: str
    file: str
    gigabytes: float
    memory: float  # the gigabytes from which a computer is advised to take it
    licence: str

    @property
    def path(self) -> Path:
        return data_folder() / "models" / self.file


def offers() -> list[Offer]:
    """The smallest first."""
    return [Offer(**row) for row in tomli.loads(Path(__file__).with_name("offers.toml").read_text("utf-8"))["offers"]]


def require_the_extra() -> None:
    if not all(map(find_spec, ("xllamacpp", "huggingface_hub", "psutil"))):
        message = _('Running a model inside gm takes an extra. In gm’s folder, run: pip install ".[local]"')
        raise UserError(message)


def memory() -> float:
    import psutil

    return float(psutil.virtual_memory().total)


def advised() -> Offer:
    return next((offer for offer in reversed(offers()) if offer.memory * GIGABYTE <= memory()), offers()[0])


def require_memory(name: str, size: float) -> None:
    if size + WORKING_MEMORY > memory():
        message = _("{model} needs {needed:.1f} GB of memory, and this computer has {memory:.1f}. Take a smaller one.")
        needed = (size + WORKING_MEMORY) / GIGABYTE
        raise UserError(message.format(model=name, needed=needed, memory=memory() / GIGABYTE))


def check(path: Path) -> None:
    require_the_extra()
    try:
        with path.open("rb") as file:
            is_a_model = file.read(4) == b"GGUF"
    except OSError as error:
        raise UserError(_("{path} can’t be read: {reason}.").format(path=path, reason=error.strerror)) from None
    if not is_a_model:
        raise UserError(_("{path} is not a GGUF model.").format(path=path))
    require_memory(path.name, path.stat().st_size)


def download(offer: Offer) -> None:
    """hf_hub_download starts afresh after an interruption, so this keeps the partial file itself."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url
    from huggingface_hub.file_download import http_get

    partial, url = offer.path.with_suffix(".part"), hf_hub_url(offer.repository, offer.file)
    try:
        listed = get_hf_file_metadata(url)
        partial.parent.mkdir(parents=True, exist_ok=True)
        with partial.open("ab") as file:
            missing = (listed.size or 0) - file.tell()
            _require_room(partial.parent, missing)
            if missing > 0:
                http_get(url, file, resume_size=file.tell(), expected_size=listed.size, displayed_filename=offer.name)
    except UserError:
        raise
    except Exception as error:  # the hub's client lets its transport's errors through
        message = _("The download stopped: {reason}. “gm model setup” takes it up from there.")
        raise UserError(message.format(reason=str(error).strip().partition("\n")[0].rstrip(".")[:160])) from None
    with partial.open("rb") as saved:
        is_whole = hashlib.file_digest(saved, "sha256").hexdigest() == listed.etag
    if not is_whole:
        partial.unlink()
        raise UserError(_("The download came out damaged, and is deleted. “gm model setup” starts it again."))
    partial.replace(offer.path)


def _require_room(folder: Path, size: float) -> None:
    if (free := shutil.disk_usage(folder).free) < size:
        message = _("The model needs {needed:.1f} GB more in {folder}, which has {free:.1f} free.")
        raise UserError(message.format(needed=size / GIGABYTE, folder=folder, free=free / GIGABYTE))
