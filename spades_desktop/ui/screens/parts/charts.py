"""Line charts: a game's score, and a statistic over time."""

import math

import pygame
from pygame import Rect, Surface

from spades_desktop.engine import Game
from spades_desktop.progress.statistics import Statistic
from spades_desktop.text.catalogue import _
from spades_desktop.text.people import People
from spades_desktop.text.statistics import word_amount
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.places import side_tone
from spades_desktop.ui.render.theme import Colour, Style, Theme, Tone, mix
from spades_desktop.ui.screens.parts.chart_text import write
from spades_desktop.ui.toolkit.widgets import Canvas, Panel, Widget

_PLOT_HEIGHT, _MOST_DOTS = 132, 30
_NUMBER_SPACING = 1.8  # along the bottom, in the numbers' widths
_NAMES_SHARE = 5  # the names get at most one part in so many of the width


def score_graph(game: Game, people: People) -> Widget:
    totals = [game.record.start, *(result.totals for result in game.results)]
    own, *rivals = people.sides(game.record.rules)
    scores = {side: [each[side].score for each in totals] for side in (*rivals, own)}
    every_score = [total.score for each in totals for total in each]
    target = game.record.rules.win_at or max(1, *every_score)
    low = min(0, *every_score)
    high = max(target, *every_score)

    def paint(surface: Surface, theme: Theme) -> None:
        face = theme.typeface(Style.SMALL)
        plot = Rect(fonts.width(str(target), face) + theme.px(12), face.line // 2, 0, 0)
        widest = surface.width // _NAMES_SHARE
        names = {side: fonts.shorten(people.side_name(side), face, widest) for side in scores}
        names_width = max(fonts.width(name, face) for name in names.values())
        plot.width = surface.width - plot.left - names_width - theme.px(12)
        plot.height = surface.height - 2 * face.line - theme.px(2)
        hands = len(totals) - 1

        def at(hand: int, score: int) -> tuple[float, float]:
            x = plot.left + plot.width * hand / max(1, hands)
            return x, plot.bottom - plot.height * (score - low) / (high - low)

        gold, muted = theme.colour(Tone.GOLD), theme.colour(Tone.MUTED)
        for level in (target, 0):
            y, is_the_goal = at(0, level)[1], level == game.record.rules.win_at
            line = mix(gold, theme.inset, 0.4) if is_the_goal else theme.rule
            surface.fill(line, (plot.left, y, plot.width, theme.px(1)))
            if level or y - at(0, target)[1] > face.size:
                ink = gold if is_the_goal else muted
                write(surface, theme, str(level), ink, midright=(plot.left - theme.px(10), y))
        every = math.ceil(hands * _NUMBER_SPACING * fonts.width(str(hands), face) / plot.width) or 1
        for hand in range(every, hands + 1, every):
            write(surface, theme, str(hand), muted, midbottom=(at(hand, 0)[0], surface.height))
        ends = {side: at(hands, series[-1])[1] for side, series in scores.items()}
        above = -math.inf
        for side in sorted(ends, key=lambda side: (ends[side], side)):
            ends[side] = above = max(ends[side], above + face.size)  # no two names overlap
        overflow = max(0, above + face.line // 2 - surface.height)
        for side, series in scores.items():
            colour = theme.colour(side_tone(side, own.seats[0]))
            _plot(surface, theme, [at(hand, score) for hand, score in enumerate(series)], colour)
            beside_its_end = (plot.right + theme.px(10), ends[side] - overflow)
            write(surface, theme, names[side], colour, midleft=beside_its_end)

    def tall(theme: Theme, width: int) -> int:
        return theme.px(_PLOT_HEIGHT) + 2 * theme.typeface(Style.SMALL).line

    return Panel(Canvas(paint, tall), inset=True, padding=16)


def paint_trend(
    measure: Statistic, values: list[float], experts: float | None, surface: Surface, theme: Theme
) -> None:
    face, colour = theme.typeface(Style.SMALL), theme.colour(Tone.US)
    low, high = _range(measure, [*values, experts or 0])
    marks = {share: word_amount(measure, low + (high - low) * share) for share in (0, 0.5, 1)}
    left = max(fonts.width(words, face) for words in marks.values()) + theme.px(14)
    right = fonts.width(_("Expert"), face) + theme.px(12)
    plot = Rect(left, face.line // 2, surface.width - left - right, surface.height - face.line)
    for share, words in marks.items():
        y = plot.bottom - round(share * plot.height)
        surface.fill(theme.rule, (plot.left, y, plot.width, theme.px(1)))
        write(surface, theme, words, theme.colour(Tone.MUTED), midright=(left - theme.px(12), y))
    if experts is not None:
        y = plot.bottom - round(plot.height * (experts - low) / (high - low))
        gold = theme.colour(Tone.GOLD)
        surface.fill(gold, (plot.left, y, plot.width, theme.px(1)))
        write(surface, theme, _("Expert"), gold, midleft=(plot.right + theme.px(10), y))
    points = [
        (
            plot.left + plot.width * place / (len(values) - 1),
            plot.bottom - plot.height * (value - low) / (high - low),
        )
        for place, value in enumerate(values)
    ]
    _plot(surface, theme, points, colour)


def _range(measure: Statistic, values: list[float]) -> tuple[int, int]:
    if measure.is_share:
        return 0, 1
    if measure is Statistic.OWN_BID:
        reach = max(1, math.ceil(max(map(abs, values))))
        return -reach, reach
    return 0, max(2, 2 * math.ceil(max(values) / 2))


def _plot(surface: Surface, theme: Theme, points: list[tuple[float, float]], ink: Colour) -> None:
    shapes.polyline(surface, points, ink, theme.px(3))
    for point in points if len(points) <= _MOST_DOTS else ():
        pygame.draw.aacircle(surface, ink, point, theme.px(4.5))
