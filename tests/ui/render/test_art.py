import random

import pygame
import pytest

from spades_desktop.engine import Deck
from spades_desktop.storage import Back, Settings
from spades_desktop.ui.render.art import (
    ASPECT,
    DeckStyle,
    card_back,
    card_chip,
    card_face,
    suit_colour,
)
from spades_desktop.ui.render.art.svg import PAPER
from spades_desktop.ui.render.art.tokens import dashed_slot
from spades_desktop.ui.render.cards import Face, upright

ALL_CARDS = {card for deck in Deck for card in deck.cards}
STYLES = [DeckStyle(four, large) for four in (False, True) for large in (False, True)]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def luminance(colour):
    red, green, blue = (((part / 255 + 0.055) / 1.055) ** 2.4 for part in pygame.Color(colour)[:3])
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("style", STYLES)
def test_every_card_differs_in_the_strip_that_a_fan_shows_even_in_grey(style):
    strips = (card_face(card, 60, style).subsurface(0, 0, 16, 50) for card in ALL_CARDS)
    assert len({pixels(pygame.transform.grayscale(strip)) for strip in strips}) == len(ALL_CARDS)


@pytest.mark.parametrize("width", [41, 126, 701])
def test_a_card_has_the_size_asked_for_and_round_corners(width):
    for card in (
        card_face(Deck.STANDARD.by_code["QS"], width, DeckStyle()),
        card_back(Back.NAVY, width),
    ):
        assert card.size == (width, round(width * ASPECT))
        assert card.get_at((0, 0)).a < 128 < card.get_at((width // 2, 1)).a


def test_a_turned_card_is_not_cut_off():
    card = Deck.STANDARD.by_code["7H"]
    upright, turned = (card_face(card, 200, DeckStyle(), angle=angle) for angle in (0, 30))
    area = pygame.mask.from_surface(upright).count()
    assert pygame.mask.from_surface(turned).count() == pytest.approx(area, rel=0.005)


def test_the_backs_differ():
    assert len({pixels(card_back(back, 60)) for back in Back}) == len(Back)


@pytest.mark.parametrize(("four_colours", "count"), [(False, 2), (True, 4)])
def test_the_inks_are_legible(four_colours, count):
    inks = {suit_colour(suit, DeckStyle(four_colours)) for suit in "SHDC"}
    assert len(inks) == count
    assert all((luminance(PAPER) + 0.05) / (luminance(ink) + 0.05) >= 4.5 for ink in inks)


def test_every_chip_differs_even_in_grey():
    chips = (card_chip(card, 24, DeckStyle()) for card in ALL_CARDS)
    assert len({pixels(pygame.transform.grayscale(chip)) for chip in chips}) == len(ALL_CARDS)


def test_the_dashed_slot_is_hollow_whatever_was_in_memory_before():
    rng = random.Random(1)
    for index in range(300):
        [rng.randbytes(2 ** rng.randint(8, 13)) for _ in range(20)]  # freed at once, and reused
        slot = dashed_slot.__wrapped__((156 + index % 3, 220 + index % 5), 2, (240, 190, 90))
        assert slot.get_at(slot.get_rect().center).a < 100


@pytest.mark.parametrize("style", STYLES)
def test_no_face_reaches_beyond_the_outline_of_a_card(style):
    def outline(code):
        card = Deck.STANDARD.by_code[code]
        return pygame.mask.from_surface(card_face(card, 90, style, angle=20))

    plain = outline("2C")
    for court in (rank + suit for rank in "KQJ" for suit in "SHDC"):
        assert outline(court).count() == pytest.approx(plain.count(), abs=8)


def test_an_unplayable_card_is_pale_and_its_index_stays_legible():
    face = Face(Deck.STANDARD.by_code["AH"], 252, DeckStyle(), Back.NAVY, dimmed=True)
    picture = upright(face)
    x, y = picture.get_rect().center
    points = (x, y - 140), (x, y), (x - 95, y - 92)
    paper, middle_pip, corner_pip = (luminance(picture.get_at(each)) + 0.05 for each in points)
    assert 0.7 < paper < luminance(PAPER) - 0.1
    assert paper / middle_pip < 2.5
    assert paper / corner_pip >= 3


def test_large_text_brings_large_ranks():
    assert not DeckStyle.of(Settings()).large_index
    assert DeckStyle.of(Settings(text_scale=2)).large_index
