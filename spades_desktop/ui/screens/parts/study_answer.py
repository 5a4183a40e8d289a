"""The coach's answer for a hand that is being studied."""

from itertools import groupby

from spades_desktop.coach.reasons import Reason, Way
from spades_desktop.engine import Card, Pass, Play
from spades_desktop.text.people import People
from spades_desktop.text.reasons.bids import tricks_in_suit
from spades_desktop.text.review import move_words, short_move_name
from spades_desktop.ui.render.art import DeckStyle, card_chip
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.screens.parts.review_panel import explanation
from spades_desktop.ui.toolkit.widgets import Column, Image, Label, Panel, Row, Style, Tone, Widget

_CHIP = 38


def answer(reason: Reason, people: People, style: DeckStyle, theme: Theme) -> Widget:
    move = reason.move
    if isinstance(move, Play | Pass):
        words, size = move_words(move), Style.HEADING if theme.short else Style.TITLE
    else:
        words, size = short_move_name(move), Style.TITLE if theme.short else Style.DISPLAY
    is_counted = reason.means.way is Way.COUNT and not reason.seen.rules.bids_count_trumps
    counted = reason.means.cards if is_counted and not theme.short else ()
    return Column(
        Label(words, size, Tone.GOLD, spoken=f"{words}."),
        explanation(reason, people),
        _count(counted, style) if counted else None,
        gap=6 if theme.short else 12,
    )


def chips(cards: tuple[Card, ...], style: DeckStyle, *, marked: bool = False) -> Row:
    def chip(card: Card) -> Widget:
        return Image(lambda theme: card_chip(card, theme.px(_CHIP), style, marked=marked))

    return Row(*map(chip, cards), gap=3, align="centre")


def _count(cards: tuple[Card, ...], style: DeckStyle) -> Widget:
    groups = []
    for suit, group in groupby(cards, key=lambda card: card.suit):
        held = tuple(group)
        caption = Label(tricks_in_suit(len(held), suit), Style.SMALL, align="centre", spoken="")
        groups.append(Column(chips(held, style, marked=True), caption, gap=4))
    return Panel(Row(*groups, gap=24, align="centre"), inset=True, padding=12)
