"""Pages and Markdown, in which what people typed stays text."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

from gm.base.language import _, labelled, language
from gm.base.text import unbreakable

_MARKUP = re.compile(r"[\\`*_\[\]<>&|~$]|^[#+=-]|(?<=^\d)[.)]|(?<=^\d\d)[.)]")


def markdown(text: str) -> str:
    return _MARKUP.sub(lambda match: "\\" + match[0], text)


@cache
def _environment(folder: Path) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(folder),
        autoescape=select_autoescape(["html"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(_=_, labelled=labelled, language=language)
    environment.filters.update(md=markdown, typo=unbreakable)
    return environment


def render(template: Path, **values: object) -> Iterator[str]:
    return _environment(template.parent).get_template(template.name).generate(values)
