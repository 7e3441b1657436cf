"""The folder of saves: names, locks, creating, finding, renaming, deleting."""

import re
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from gm.base.errors import UserError
from gm.base.home import data_folder
from gm.base.language import _, language
from gm.base.text import clean, closest, fold
from gm.content.withdrawn import Withdrawn

if TYPE_CHECKING:
    from gm.saves.save import Save

SUFFIX = ".gm"
_ENDINGS = ("", "-wal", "-shm", "-journal")  # a save, and what SQLite may have left beside it
_NAME = re.compile(r"\w([\w .,'’()-]{0,58}[\w)])?")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def folder() -> Path:
    return data_folder() / "saves"


def last_played(path: Path) -> float:
    # In format 1, the latest turns may be in SQLite's log, beside the file.
    log = path.with_name(f"{path.name}-wal")
    return max(file.stat().st_mtime for file in (path, log) if file == path or (file.exists() and file.stat().st_size))


def paths() -> list[Path]:
    """Every save, the latest first. Hidden files are what other systems leave beside them."""
    found = (path for path in folder().glob(f"*{SUFFIX}") if path.is_file() and not path.name.startswith("."))
    return sorted(found, key=last_played, reverse=True)


def _taken(besides: Path | None = None) -> set[str]:
    """A link to a disk that is away keeps its name too."""
    entries = folder().iterdir() if folder().is_dir() else ()
    return {fold(path.stem) for path in entries if path.suffix.lower() == SUFFIX and path != besides}


def find(name: str | None) -> Path:
    known = paths()
    if not known:
        raise UserError(_("There is no saved game yet. “gm” starts one."))
    if name is None:
        return known[0]
    for same in (lambda text: text, fold):
        if found := [path for path in known if same(path.stem) == same(clean(name))]:
            return found[0]
    by_name = {fold(path.stem): path.stem for path in known}
    near = [_("Did you mean “{line}”?").format(line=by_name[other]) for other in closest(fold(name), by_name)[:1]]
    raise UserError(" ".join([_("No game is called “{name}”.").format(name=name), *near, _("“gm saves” lists them.")]))


def count_another(kind: str) -> int:
    """How many games of this kind were begun before this one, deleted ones included: a byte each."""
    with suppress(OSError):  # if the folder can't be written, creating the save will say so
        folder().mkdir(parents=True, exist_ok=True)
        with (folder().parent / f"{kind}.begun").open("ab") as tally:
            tally.write(b".")
            return tally.tell() - 1
    return 0


def free_name(stem: str) -> str:
    taken = _taken()
    return next(name for n in count(1) if fold(name := f"{stem}-{n}") not in taken)


def _new_path(name: str, *, renaming: Path | None = None) -> Path:
    name = clean(name)
    if not _NAME.fullmatch(name) or _WINDOWS_DEVICE.fullmatch(name):
        raise UserError(_("A game’s name is up to 60 letters, digits, spaces and dashes, with no slash."))
    if fold(name) in _taken(renaming):
        message = _("A game called “{name}” exists already. Continue it with “gm resume”, or choose another name.")
        raise UserError(message.format(name=name))
    return folder() / f"{name}{SUFFIX}"


@contextmanager
def _locked(name: str) -> Iterator[None]:
    """By a transaction on an empty database, which the system ends if gm is killed."""
    import sqlite3

    path = folder() / "locks" / f"{fold(name).encode().hex()[:200]}.lock"
    with ExitStack() as held:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()  # SQLite would settle for reading a folder that can't be written
            held.enter_context(closing(sqlite3.connect(path, timeout=0))).execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY":
                raise UserError(
                    _("“{name}” is open in another window. Leave it there first.").format(name=name)
                ) from None
            message = _("Games can’t be saved in {folder} ({reason}). GM_HOME sets another folder.")
            raise UserError(message.format(folder=folder(), reason=getattr(error, "strerror", error))) from None
        yield


@contextmanager
def reading(path: Path) -> Iterator["Save"]:
    """A save that may be being played elsewhere."""
    from gm.saves.save import Save

    with closing(Save(path, only_reading=True)) as save:
        yield save


def summaries() -> Iterator[tuple[Path, str, str]]:
    """Each save that can be read, the latest first, with its kind of game and where it stands."""
    for path in paths():
        with suppress(UserError), reading(path) as save:
            yield path, save.kind, save.progress()[1]


@contextmanager
def playing(path: Path) -> Iterator["Save"]:
    from gm.saves.save import Save

    with _locked(path.stem), closing(Save(path)) as save:
        yield save


def create(name: str, kind: str, world: object, withdrawn: Withdrawn | None = None) -> Path:
    """The file appears whole or not at all, and never in the place of another."""
    from gm.saves.save import Save

    with _locked(_new_path(name).stem):
        path = _new_path(name)
        draft = path.with_suffix(".new")
        _remove(draft)
        with closing(Save(draft, new=(kind, language(), world))) as save:
            save.withdraw(withdrawn or Withdrawn())
        _remove(path)  # a log left by a file deleted by hand would be replayed into this one
        draft.rename(path)
    return path


def rename(path: Path, name: str) -> Path:
    with _locked(path.stem):
        target = _new_path(name, renaming=path)
        for ending in reversed(_ENDINGS):
            with suppress(FileNotFoundError):
                path.with_name(path.name + ending).replace(target.with_name(target.name + ending))
        return target


def typed_name(path: Path) -> str:
    """As it is written on a command line."""
    return path.stem if re.fullmatch(r"[\w.-]+", path.stem) else f'"{path.stem}"'


def delete(path: Path) -> None:
    with _locked(path.stem):
        _remove(path)


def _remove(path: Path) -> None:
    for ending in _ENDINGS:
        path.with_name(path.name + ending).unlink(missing_ok=True)
