"""`python -m tools.catalog` brings gm.po up to date with the code, and compiles it."""

import ast
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).parents[1] / "gm"
SOURCE = PACKAGE / "base" / "locale" / "fr" / "LC_MESSAGES" / "gm.po"
_STRICT = {"**/templates/*": {"silent": "false"}}  # or a broken template would lose its translations


def messages_in_code() -> Catalog:
    found = Catalog()
    # Before Python 3.12, Babel's own extractor doesn't look inside f-strings.
    for path in sorted(PACKAGE.rglob("*.py")):
        calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda node: node.lineno):
            texts = [arg.value for arg in call.args if isinstance(arg, ast.Constant) and isinstance(arg.value, str)]
            if texts and getattr(call.func, "id", "") in ("_", "N_", "ngettext"):
                found.add(texts[0] if len(texts) == 1 else tuple(texts))
    for _file, _line, message, *_rest in extract_from_dir(
        PACKAGE, [("**/templates/*", "jinja2.ext:babel_extract")], _STRICT
    ):
        found.add(message)
    return found


def french() -> Catalog:
    with SOURCE.open("rb") as file:
        return read_po(file, locale="fr")


def compiled(catalog: Catalog) -> bytes:
    output = BytesIO()
    write_mo(output, catalog)
    return output.getvalue()


def main() -> None:
    catalog = french()
    catalog.update(messages_in_code(), no_fuzzy_matching=True, update_creation_date=False)
    with SOURCE.open("wb") as file:
        write_po(file, catalog, width=0, no_location=True, ignore_obsolete=True)
    SOURCE.with_suffix(".mo").write_bytes(compiled(french()))
    for message in catalog:
        if not all(message.string if isinstance(message.string, tuple | list) else [message.string]):
            print("To translate:", message.id)


if __name__ == "__main__":
    main()
