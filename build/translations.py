"""Collects the game's messages for translators, and checks and compiles what they send back.

    uv run python build/translations.py template spades.pot
    uv run python build/translations.py compile

A language is one file, ``assets/languages/CODE/LC_MESSAGES/spades.po``. The game reads the
``spades.mo`` beside it, which Poedit also writes.
"""

import argparse
import ast
import dataclasses
import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec
from babel.messages import Catalog, mofile, pofile

from spades_desktop import __version__
from spades_desktop.play.lessons import lessons
from spades_desktop.resources import asset
from spades_desktop.text.catalogue import BLANK, ROLES, Message

PACKAGE = Path(__file__).parents[1] / "spades_desktop"
# The calls that take messages, and which of their arguments are.
KEYWORDS = {
    "_": slice(1),
    "Noun": slice(1),
    "plural": slice(2),
    "Message": slice(2),
    "BySide": slice(3),
    "about": slice(1, 3),
}
_HEADER = f"""# Keep each {{blank}}, in any order. A | separates the items of a list.
# Cards, suits and moves have a message for each of these roles:
# {", ".join(ROLES)}.
# Write {{card:object}} to choose a role, and {{Card}} for a capital."""


def called(call: ast.Call) -> str:
    """The name of the function or method."""
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def message_arguments(call: ast.Call) -> list[ast.expr]:
    return call.args[KEYWORDS.get(called(call), slice(0))]


def sources() -> Iterator[tuple[str, ast.Module]]:
    for path in sorted(PACKAGE.rglob("*.py")):
        yield path.relative_to(PACKAGE).as_posix(), ast.parse(path.read_text(encoding="utf-8"))


def template() -> Catalog:
    """Every message in the code and in the lessons."""
    catalog = Catalog(project="Spades", version=__version__, header_comment=_HEADER)
    for name, tree in sources():
        for call in ast.walk(tree):
            if isinstance(call, ast.Call):
                for english, context in _messages_of(call):
                    _add(catalog, english, context, (name, call.lineno))
    for lesson in lessons():
        for message in _messages_in(lesson):
            _add(catalog, message.english, None, (f"lessons/{lesson.id}", None))
    return catalog


def faults(translation: Catalog, wanted: Catalog) -> Iterator[str]:
    """The messages that are missing or stale, and those whose blanks are broken."""
    for message in translation:
        if message.id and wanted.get(message.id, message.context) is None:
            yield f"stale: {message.id}"
    for message in (each for each in wanted if each.id):
        found = translation.get(message.id, message.context)
        forms = _forms(found.string) if found and not found.fuzzy else ("",)
        english = _forms(message.id)
        if not all(forms):
            yield f"missing: {message.id}"
        elif not all(_keeps_blanks(form, english) for form in forms):
            yield f"broken blank: {message.id}"


def _messages_of(call: ast.Call) -> list[tuple[str | tuple[str, ...], str | None]]:
    texts = tuple(a.value for a in message_arguments(call) if isinstance(a, ast.Constant))
    if called(call) == "Noun":
        return [(text, role) for text in texts for role in (None, *ROLES)]
    if called(call) in ("plural", "Message") and len(texts) == 2:
        return [(texts, None)]
    context = next((k.value for k in call.keywords if k.arg == "context"), None)
    return [(text, getattr(context, "value", None)) for text in texts]


def _messages_in(value: object) -> Iterator[Message]:
    if isinstance(value, Message):
        yield value
    elif isinstance(value, msgspec.Struct):
        yield from _messages_in(msgspec.structs.astuple(value))
    elif dataclasses.is_dataclass(value):
        yield from _messages_in([getattr(value, each.name) for each in dataclasses.fields(value)])
    elif isinstance(value, tuple | list):
        for item in value:
            yield from _messages_in(item)


def _add(
    catalog: Catalog, english: str | tuple[str, ...], context: str | None, place: tuple
) -> None:
    if english:
        message = catalog.add(english, context=context, locations=[place])
        # Poedit's own check of blanks knows nothing of capitals and roles.
        catalog.get(message.id, context).flags.clear()


def _forms(text: str | tuple[str, ...]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _keeps_blanks(form: str, english: tuple[str, ...]) -> bool:
    """Whether a translation has the English blanks. A plural may omit those that a form lacks."""
    names = [{blank["name"].lower() for blank in BLANK.finditer(each)} for each in english]
    optional = {"count"} if english[1:] else set()
    used = list(BLANK.finditer(form))
    return (
        set.intersection(*names) - optional
        <= {blank["name"].lower() for blank in used}
        <= set.union(*names) | optional
        and all(blank["role"] in (None, *ROLES) for blank in used)
        and form.count("{") - len(used) == BLANK.sub("", english[0]).count("{")
        and form.count("|") == english[0].count("|")
    )


def _compile() -> int:
    wanted, failed = template(), False
    for path in sorted(asset("languages").glob("*/LC_MESSAGES/spades.po")):
        with path.open("rb") as source:
            translation = pofile.read_po(source)
        if found := list(faults(translation, wanted)):
            print(path, *found, sep="\n  ", file=sys.stderr)
            failed = True
            continue
        with path.with_suffix(".mo").open("wb") as compiled:
            mofile.write_mo(compiled, translation)
    return int(failed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("template", help="write every message").add_argument("file", type=Path)
    commands.add_parser("compile", help="check each .po file, and write the .mo beside it")
    arguments = parser.parse_args()
    if arguments.command == "compile":
        return _compile()
    with arguments.file.open("wb") as file:
        pofile.write_po(file, template())
    return 0


if __name__ == "__main__":
    sys.exit(main())
