"""A game's own text files, each read when it is first needed."""

from functools import cache
from pathlib import Path
from typing import cast

from pydantic import BaseModel

from gm.base.datafiles import M, load
from gm.base.language import language

_GAMES = Path(__file__).parents[1] / "games"


def content_folder(game: str) -> Path:
    return _GAMES / game / "content" / language()


def built_in(game: str, name: str, model: type[M]) -> M:
    return cast(M, _loaded(game, language(), name, model))


@cache
def _loaded(game: str, lang: str, name: str, model: type[BaseModel]) -> BaseModel:
    return load(_GAMES / game / "content" / lang / f"{name}.toml", model)
