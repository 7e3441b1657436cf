"""One jinja2 template for each job that a model does."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

FOLDER = Path(__file__).parent


def environment(overrides: Path) -> Environment:
    """A template in `overrides` takes the place of the built-in one of the same name."""
    return Environment(
        loader=FileSystemLoader([overrides, FOLDER], encoding="utf-8-sig"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
