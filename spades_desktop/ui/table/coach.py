"""What the hand's sheet says of the play: the costliest move, and what four experts score."""

from spades_desktop.app.analyses import FAILED, Status
from spades_desktop.app.moments import moments
from spades_desktop.app.narration import against_experts
from spades_desktop.app.sides import THEM, US
from spades_desktop.app.verdicts import HandReview, Verdict
from spades_desktop.app.wording import call_name, counted, personalise, signed
from spades_desktop.bots.reasons.words import card_name, the_cards
from spades_desktop.engine import Bid, BlindNil, Game, Move, Nil, Pass, Play
from spades_desktop.ui.cards import CardView, Face
from spades_desktop.ui.shell import Shell
from spades_desktop.ui.theme import Theme
from spades_desktop.ui.widgets import Column, Label, Panel, Progress, Row, Style, Tone, Widget


class _Steady(Column):
    """Keeps room for the review, so that the buttons stay put when it arrives."""

    def height(self, theme: Theme, width: int) -> int:
        return max(super().height(theme, width), theme.text_px(196))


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
    luck = Label(_luck_or_skill(game, review), Style.SMALL, Tone.MUTED) if review else None
    return Panel(_Steady(*parts, luck, gap=8), inset=True, padding=18)


def _luck_or_skill(game: Game, review: HandReview) -> str:
    ours, theirs = (review.experts.sheets[team].points for team in (US, THEM))
    return (
        f"Luck or skill? With the same cards, four experts score {signed(ours)} for us"
        f" and {signed(theirs)} for them. {against_experts(game.results[-1], review.experts)}"
    )


def _costliest(shell: Shell, game: Game, verdict: Verdict) -> list[Widget]:
    when = next(each for each in moments(game, -1) if verdict.place in each.moves).title.lower()
    cost = counted(round(verdict.cost), "point")
    words = Column(
        Label(f"{_named(verdict.better)} was better, by about {cost}.", Style.CAPTION),
        Label(personalise(verdict.reason, shell.settings.names), Style.SMALL, Tone.MUTED),
        gap=2,
    )
    cards = [
        CardView(Face(move.card, 68, shell.deck_style, shell.settings.back, outlined=better))
        for move, better in ((verdict.move, False), (verdict.better, True))
        if isinstance(move, Play)
    ]
    heading = Label(f"Your costliest move · {when}", Style.CAPTION, Tone.GOLD)
    return [heading, Row(Row(*cards, gap=0) if cards else None, words.grow(basis=150), gap=8)]


def _named(move: Move | None) -> str:
    match move:
        case Play(card):
            return f"The {card_name(card)}"
        case Pass(cards):
            return f"Passing {the_cards(cards)}"
        case Bid() | Nil() | BlindNil():
            return f"Bidding {call_name(move)}"
    return "Looking at your cards"
