"""The catalogue, the tool that fills it, and that no words go round it."""

import ast
import io
import threading
from gettext import GNUTranslations

import pytest
from babel.messages import Catalog, mofile, pofile

from build.translations import faults, sources, template
from spades_desktop.engine import Deck, Play, Suit
from spades_desktop.play.lessons import lessons
from spades_desktop.text.cards import suit_name, the_cards
from spades_desktop.text.catalogue import _, capitalised, number, percent, plural, speaking
from spades_desktop.text.review import was_better
from spades_desktop.text.wording import command
from tests.support.loose_words import loose_words

QUEEN, TWO = (Deck.STANDARD.by_code[code] for code in ("QS", "2S"))
SHOWN = ("ui/", "text/", "play/", "progress/", "formats/", "storage/", "family/")
# Drawings, the log, the names of files, and HTTP's own words.
NOT_SHOWN = (
    "ui/render/art/",
    "storage/log.py",
    "storage/games.py",
    "family/page.py",
    "family/server.py",
    "text/catalogue.py",
)
TURKISH = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\nPlural-Forms: nplurals=1; plural=0;\n"

msgid "Play the {card}."
msgstr "{Card:object} oyna."

msgid "{Move} was better."
msgstr "{Move} daha iyiydi."

msgid "the {card}"
msgstr "{card}"

msgctxt "object"
msgid "the {card}"
msgstr "{card:object}"

msgid "spades"
msgstr "maça"

msgctxt "object"
msgid "queen of {suit}"
msgstr "{suit} kızını"

msgid "queen of {suit}"
msgstr "{suit} kızı"

msgctxt "object"
msgid "two of {suit}"
msgstr "{suit} ikilisini"

msgid "clubs"
msgstr "ispati"

msgctxt "the capital of i"
msgid "I"
msgstr "İ"

msgid "{others} and {last}"
msgstr "{others} ve {last}"

msgid "Pass {cards}."
msgstr "{Cards:object} ver."

msgid "{count} trick"
msgid_plural "{count} tricks"
msgstr[0] "{count} el"

msgid "{number}%"
msgstr "%{number}"

msgctxt "between thousands"
msgid ","
msgstr "."

msgctxt "decimal point"
msgid "."
msgstr ","
"""


@pytest.fixture(scope="module")
def turkish():
    compiled = io.BytesIO()
    mofile.write_mo(compiled, pofile.read_po(io.StringIO(TURKISH)))
    return GNUTranslations(io.BytesIO(compiled.getvalue()))


@pytest.fixture(scope="module")
def messages():
    return template()


def test_a_translation_chooses_the_role_and_the_capital_of_a_card(turkish):
    with speaking(turkish):
        assert command(Play(QUEEN)) == "Maça kızını oyna."
        assert was_better(Play(QUEEN)) == "Maça kızı daha iyiydi."
        passed = _("Pass {cards}.", cards=the_cards([QUEEN, TWO]))
        assert passed == "Maça kızını ve maça ikilisini ver."
        assert capitalised(suit_name(Suit.CLUBS)) == "İspati"


def test_numbers_and_plurals_follow_the_language(turkish):
    def figures():
        return number(-12345.5, 1), percent(0.45), plural("{count} trick", "{count} tricks", 1200)

    with speaking(turkish):
        assert figures() == ("−12.345,5", "%45", "1.200 el")
    assert figures() == ("−12,345.5", "45%", "1,200 tricks")


def test_one_readers_language_leaves_other_threads_alone(turkish):
    heard = []
    with speaking(turkish):
        other = threading.Thread(target=lambda: heard.append(percent(0.45)))
        other.start()
        other.join()
    assert heard == ["45%"]


def test_a_typed_name_stays_as_it_is():
    assert _("{Name} leads.", name="iris {card}") == "iris {card} leads."


def test_the_template_has_lessons_plurals_and_every_role_of_a_card(messages):
    assert messages.get(lessons()[0].title.english)
    assert messages.get("{count} trick").pluralizable
    assert messages.get("queen of {suit}", "from")
    assert messages.get("{name} takes the trick.")


def test_the_template_holds_all_that_the_sample_translates(messages):
    found = list(faults(pofile.read_po(io.StringIO(TURKISH)), messages))
    assert found
    assert [fault for fault in found if not fault.startswith("missing")] == []


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("{name} plays the {card}.", "{Card:object}: {name}", None),
        ("{name} plays the {card}.", "", "missing"),
        ("{name} plays the {card}.", "{name} oynar.", "broken blank"),
        ("{name} plays the {card}.", "{name} {kart}", "broken blank"),
        ("{name} plays the {card}.", "{name} {card:dative}", "broken blank"),
        ("{name} plays the {card}.", "{name} {card} {card", "broken blank"),
        ("MON|TUE", "PZT", "broken blank"),
        (("{count} bag", "{count} bags"), ("una bolsa", "{count} bolsas"), None),
        (("{count} bag", "{count} bags"), ("una bolsa", ""), "missing"),
    ],
)
def test_a_translation_is_checked(english, translated, fault):
    wanted, translation = Catalog(), Catalog()
    wanted.add(english)
    translation.add(english, translated)
    assert list(faults(translation, wanted)) == ([f"{fault}: {english}"] if fault else [])
    assert list(faults(translation, Catalog())) == [f"stale: {english}"]


def test_no_words_for_the_player_go_round_the_catalogue():
    found = [
        f"{name}:{line}: {fault}"
        for name, tree in sources()
        if name.startswith(SHOWN) and not name.startswith(NOT_SHOWN)
        for line, fault in loose_words(tree)
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "source",
    [
        'def f(): Label("Cancel")',
        'def f(): Label(f"{count} bags")',
        'def f(): Label(f"{share:.0%}")',
        'def f(): _(f"Hand {number}")',
        'def f(): _("Hand {number}")',
        'def f(): _("Hand {number:,}", number=1)',
        'def f(): _("Play {card}", card="the ace")',
        "def f(): name.capitalize()",
        'TITLE = _("Settings")',
        'def f(title=_("Settings")): ...',
    ],
)
def test_loose_words_are_found(source):
    assert loose_words(ast.parse(source))
