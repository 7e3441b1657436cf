"""One jinja2 template for each job that a model does."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

FOLDER = Path(__file__).parent


def names_for(job: str, overrides: Path, *, at_length: bool) -> list[str]:
    """The templates that could serve, the best first. A user's own serves at any length."""
    is_overridden = (overrides / f"{job}.j2").exists() and not (overrides / "short" / f"{job}.j2").exists()
    return [f"{job}.j2"] if at_length or is_overridden else [f"short/{job}.j2", f"{job}.j2"]


def environment(overrides: Path) -> Environment:
    """A template in `overrides` takes the place of the built-in one of the same name."""
    return Environment(
        loader=FileSystemLoader([overrides, FOLDER], encoding="utf-8-sig"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
