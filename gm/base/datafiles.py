"""Reading TOML into pydantic models, with errors that say which file, where, and what was expected."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import tomli
from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationError

from gm.base.errors import UserError
from gm.base.language import _
from gm.base.text import clean

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

MAX_FILE_BYTES = 500_000
M = TypeVar("M", bound=BaseModel)


def _not_blank(text: str) -> str:
    if not (cleaned := clean(text)):
        raise ValueError(_("expected some text"))
    return cleaned


Text = Annotated[str, AfterValidator(_not_blank)]


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


def read_text(path: Path) -> str:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_FILE_BYTES + 1)
    except UnicodeDecodeError:
        raise UserError(_("{path}: this file is not UTF-8. Save it again as UTF-8.").format(path=path)) from None
    except OSError as error:
        raise UserError(_("{path}: cannot be read ({reason}).").format(path=path, reason=error.strerror)) from None
    if len(text) > MAX_FILE_BYTES:
        raise UserError(_("{path}: longer than {limit} characters.").format(path=path, limit=MAX_FILE_BYTES))
    return text


def load(path: Path, model: type[M], context: object = None) -> M:
    text = read_text(path)
    try:
        data = tomli.loads(text)
    except (tomli.TOMLDecodeError, RecursionError) as error:
        message = _('{path}: not valid TOML: {reason}. Write key = "text", with straight quotes and ordinary spaces.')
        at = re.search(r"at line (\d+)", str(error))
        quoted = "\n  " + clean(text.split("\n")[int(at[1]) - 1])[:200] if at else ""
        raise UserError(message.format(path=path, reason=error) + quoted) from None
    try:
        return model.model_validate(data, context=context)
    except ValidationError as error:
        raise UserError("\n".join(f"{path}: {_mistake(details)}" for details in _causes(error)[:10])) from None


def _causes(error: ValidationError) -> list["ErrorDetails"]:
    """Pydantic leaves a faulty item out of its list, then finds the list too short."""
    found = error.errors()
    holders = {details["loc"][:depth] for details in found for depth in range(len(details["loc"]))}
    return [details for details in found if details["type"] != "too_short" or details["loc"] not in holders]


def _mistake(details: "ErrorDetails") -> str:
    # Tables are counted from 1, as a person reading the file would.
    place = " › ".join(f"#{part + 1}" if isinstance(part, int) else part for part in details["loc"])
    limits: dict[str, Any] = details.get("ctx", {})
    is_a_table = isinstance(details["input"], dict)
    expectations = {
        "missing": _("this key is required"),
        "extra_forbidden": _("unknown key; check its spelling and the table that it is under"),
        "value_error": "{error}",
        "literal_error": _("expected {expected}"),
        "int_parsing": _("expected a whole number"),
        "int_from_float": _("expected a whole number"),
        "string_type": _("expected text in quotes"),
        "tuple_type": _("expected double brackets, [[like this]]")
        if is_a_table
        else _("expected a list in [brackets]"),
        "bool_parsing": _("expected true or false"),
        "greater_than_equal": _("expected {ge} or more"),
        "less_than_equal": _("expected {le} or less"),
        "too_short": _("expected at least {min_length}, found {actual_length}"),
        "too_long": _("expected at most {max_length}"),
    }
    template = expectations.get(details["type"])
    expected = template.format(**limits) if template else details["msg"]
    return f"{place}: {expected}" if place else expected
