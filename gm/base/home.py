"""Where settings and saves live."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return Path(os.environ.get("GM_HOME") or platformdirs.user_data_dir("gm-meneur", appauthor=False)).expanduser()


def settings_folder() -> Path:
    return Path(os.environ.get("GM_HOME") or platformdirs.user_config_dir("gm-meneur", appauthor=False)).expanduser()


def write_private(path: Path, text: str) -> None:
    """Replace a small file in one step, readable by its owner alone."""
    from tempfile import NamedTemporaryFile

    path.parent.mkdir(parents=True, exist_ok=True)
    with NamedTemporaryFile("w", encoding="utf-8", newline="", dir=path.parent, delete=False) as draft:
        draft.write(text)
    Path(draft.name).replace(path)
