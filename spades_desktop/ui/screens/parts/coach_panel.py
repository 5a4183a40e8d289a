"""What the hand's sheet says of the play: the costliest move, and what four experts score."""

from spades_desktop.coach.stops import moments
from spades_desktop.coach.verdicts import Verdict
from spades_desktop.engine import Bid, BlindNil, Card, Game, Move, Nil, Pass, Play
from spades_desktop.play.reviews import FAILED, Status
from spades_desktop.play.sides import PLAYER
from spades_desktop.text.cards import card_name, the_cards
from spades_desktop.text.narration import against_experts
from spades_desktop.text.wording import call_name, counted, personalise
from spades_desktop.ui.render.cards import CardView, Face
from spades_desktop.ui.render.theme import Theme
from spades_desktop.ui.toolkit.shell import Shell
from spades_desktop.ui.toolkit.widgets import (
    Column,
    Label,
    Panel,
    Progress,
    Row,
    Style,
    Tone,
    Widget,
)


class _Steady(Column):
    """Keeps room for the review, so that the buttons stay put when it arrives."""

    def height(self, theme: Theme, width: int) -> int:
        return max(super().height(theme, width), theme.text_px(216))


def coach_panel(shell: Shell, game: Game, status: Status) -> Widget:
    review = status.review
    if status.failed:
        parts: list[Widget] = [Label(FAILED, tone=Tone.MUTED)]
    elif review is None:
        parts = [
            Label("Looking over your play…", Style.CAPTION, Tone.GOLD),
            Progress(status.progress),
        ]
    elif review.costliest is None:
        praise = "None of your decisions had a clearly better move."
        parts = [Label("Well played", Style.CAPTION, Tone.GOLD), Label(praise)]
    else:
        parts = _costliest(shell, game, review.costliest)
    luck = None
    if review:
        words = against_experts(game.results[-1], review.experts)
        luck = Label(words, Style.SMALL, Tone.MUTED, lead="Luck or skill?")
    return Panel(_Steady(*parts, luck, gap=8), inset=True, padding=18)


def _costliest(shell: Shell, game: Game, verdict: Verdict) -> list[Widget]:
    moment = next(each for each in moments(game, -1) if verdict.place in each.moves)
    when = moment.title.lower()
    if moment.trick and moment.trick.led and moment.trick.leader is not PLAYER:
        when += f", {moment.trick.led.plural} led"  # the reason leaves that suit unsaid
    cost = counted(round(verdict.cost), "point")
    words = Column(
        Label(f"{_named(verdict.better)} was better, by about {cost}.", Style.CAPTION),
        Label(personalise(verdict.reason.text, shell.settings.names), Style.SMALL, Tone.MUTED),
        gap=2,
    )
    cards = [
        _captioned(shell, move.card, better=better)
        for move, better in ((verdict.move, False), (verdict.better, True))
        if isinstance(move, Play)
    ]
    heading = Label(f"Your costliest move · {when}", Style.CAPTION, Tone.GOLD)
    return [heading, Row(Row(*cards, gap=0) if cards else None, words.grow(basis=150), gap=8)]


def _captioned(shell: Shell, card: Card, *, better: bool) -> Widget:
    face = Face(card, 68, shell.deck_style, shell.settings.back, outlined=better)
    caption, tone = ("Better", Tone.GOLD) if better else ("Played", Tone.MUTED)
    return Column(CardView(face), Label(caption, Style.SMALL, tone, "centre", spoken=""), gap=0)


def _named(move: Move | None) -> str:
    match move:
        case Play(card):
            return f"The {card_name(card)}"
        case Pass(cards):
            return f"Passing {the_cards(cards)}"
        case Bid() | Nil() | BlindNil():
            return f"Bidding {call_name(move)}"
    return "Looking at your cards"
