"""Pages and Markdown, in which what people typed stays text."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from gm.i18n import _, labelled, language
from gm.text import unbreakable

_MARKUP = re.compile(r"[\\`*_\[\]<>&|~$]|^[#+=-]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def markdown(text: str) -> str:
    return _MARKUP.sub(lambda match: "\\" + match[0], text)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=select_autoescape(["html"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(_=_, labelled=labelled, language=language)
    environment.filters.update(md=markdown, typo=unbreakable)
    return environment


def render(template: str, **values: object) -> Iterator[str]:
    return _environment().get_template(template).generate(values)
