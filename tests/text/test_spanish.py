"""The grammar that the Spanish translation gets from the catalogue."""

import pytest

from spades_desktop.engine import Deck, Suit
from spades_desktop.text.cards import suit_name
from spades_desktop.text.catalogue import alternatives, language, listed, none_of, speaking
from spades_desktop.text.narration import nothing_above


@pytest.fixture(autouse=True)
def in_spanish():
    with speaking(language("es")):
        yield


@pytest.mark.parametrize(
    ("last", "joint"),
    [
        ("Inés", "e"),
        ("íñigo", "e"),
        ("HILDA", "e"),
        ("Hiena", "y"),
        ("Yolanda", "y"),
        ("Luis", "y"),
    ],
)
def test_and_changes_before_the_sound_of_an_i(last, joint):
    assert listed(["Ana", "Isabel", last]) == f"Ana, Isabel {joint} {last}"


def test_or_changes_before_the_sound_of_an_o():
    assert alternatives(["Ana", "Óscar", "Inés", "Homero"]) == "Ana u Óscar o Inés u Homero"


def test_a_language_without_such_sounds_keeps_its_words():
    with speaking(language("en")):
        assert listed(["Ana", "Inés"]) == "Ana and Inés"
        assert alternatives(["Ana", "Óscar"]) == none_of(["Ana", "Óscar"]) == "Ana or Óscar"


def test_suits_that_a_player_lacks_are_joined_by_nor():
    assert none_of(map(suit_name, [Suit.HEARTS, Suit.CLUBS])) == "corazones ni tréboles"


@pytest.mark.parametrize(("code", "ending"), [("KH", "del rey."), ("QH", "de la dama.")])
def test_a_card_has_its_own_article(code, ending):
    assert nothing_above("Ana", Deck.STANDARD.by_code[code]).endswith(f"por encima {ending}")
