"""Finding the way round the screens, as a player would."""

import pygame

from spades_desktop.coach.reasons import fault
from spades_desktop.coach.verdicts import HandReview, Verdict
from spades_desktop.engine import Look, view


def fussy_review(game, index, reviewed, progress):
    """Stands in for the real review, which takes seconds. Every third decision costs 7 points."""
    verdicts = []
    for place, (state, seat, move) in enumerate(game.steps(index)):
        others = [other for other in view(state, seat).legal if other != move]
        if seat is reviewed and others and move != Look():
            wrong = len(verdicts) % 3 == 0
            better = others[0] if wrong else None
            reason = fault(view(state, seat), move, others[0])
            verdicts.append(Verdict(place, move, better, reason, 7 * wrong))
    return HandReview(tuple(verdicts), game.results[0])


def go(app, *names):
    """Click each control in turn. ``Caption: Value`` picks one value of a choice."""
    for name in names:
        caption, _, value = name.partition(": ")
        if value:
            app.top.focus.move_to(choice := app.control(caption))
            [key] = (key for key, words in choice.options.items() if words == value)
            app.click_at(choice.segments[key].rect.center)
        else:
            app.click(name)
        while getattr(app.top, "library", None) and app.top.animating:
            app.frame()


def drop(app, path):
    app.frame(pygame.Event(pygame.DROPFILE, file=str(path)))
