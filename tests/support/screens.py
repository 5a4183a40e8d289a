"""Finding the way round the screens, as a player would."""

import pygame

from spades_desktop.text.catalogue import _

# The clicks that lead from the home screen to those that lie deeper.
WAYS = {
    "History": ("to_progress", "games"),
    "Statistics": ("to_progress", "figures"),
    "Errors": ("to_progress", "themes"),
    "Fairness": ("to_progress", "fairness"),
    "House rules": ("more_games", "edit"),
    "How to play": ("to_learn", "rules"),
    "Play a code": ("more_games", "code"),
}


def go(app, *names):
    """Click each control in turn. ``Caption: Value`` picks one value of a choice."""
    for name in (click for way in names for click in WAYS.get(way, [way])):
        caption, _colon, value = name.partition(": ")
        if value:
            app.top.focus.move_to(choice := app.control(caption))
            [key] = (key for key, words in choice.options.items() if words == _(value))
            app.click_at(choice.segments[key].rect.center)
        else:
            app.click(name)
        while getattr(app.top, "history", None) and app.top.animating:
            app.frame()


def drop(app, path):
    app.frame(pygame.Event(pygame.DROPFILE, file=str(path)))
