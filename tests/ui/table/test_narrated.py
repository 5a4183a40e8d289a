"""A player who has only the keys and the words."""

import re
from dataclasses import replace

from spades_desktop.engine import RULES_250, Bid, Play, Record, Seat
from spades_desktop.text.cards import card_name
from tests.support.games import totals
from tests.support.table import seated, table_of, wait


class Listener:
    def __init__(self, app):
        self.app, self.lines = app, app.shell.speech.lines

    def hear(self, *keys):
        start = len(self.lines)
        self.app.press(*keys)
        wait(self.app)
        return " ".join(self.lines[start:])

    def spades(self):
        held = re.search(r"Spades: ([^.]+)\.", self.hear("c"))
        return len(held[1].split(", ")) if held else 0

    def choose(self, wanted):
        """Press Right until ``wanted`` is heard, and then Enter."""
        for _ in range(14):
            if found := re.search(wanted, self.hear("right")):
                return found, self.hear("return")
        raise AssertionError(f"never heard {wanted}")


def test_a_game_is_played_from_the_narration_alone(tmp_path):
    record = Record(replace(RULES_250, hand_limit=2), totals(0, 100))
    with seated(tmp_path, record=record, narration=True, size=(900, 600)) as app:
        ear, meant = Listener(app), []
        heard = ear.hear()
        while not re.search("Rematch, button", heard):
            if "Look at my cards, button" in heard or re.search(
                "(Next hand|winner), button", heard
            ):
                heard = ear.hear("return")
            elif "How many tricks" in heard:
                tricks = max(2, ear.spades())
                ear.hear("1")
                _, heard = ear.choose(rf"Bid {tricks}\.")
                meant.append(f"bid {tricks}")
            elif re.search("Your (lead|turn)", heard):
                card, heard = (
                    ear.choose(r"([A-Z]\w+ of \w+), (\d+) of \2")
                    if _several(heard)
                    else _only(ear, heard)
                )
                meant.append(card[1].lower())
            else:
                assert re.search("Pass 2 cards", heard), heard
                heard = ear.hear("return", "return", "return")
        game, said = table_of(app).match.game, " ".join(ear.lines)

    moves = [each for hand in game.record.hands for each in hand.moves]
    made = [move for seat, move in moves if seat is Seat.S and isinstance(move, Bid | Play)]
    assert meant == [card_name(m.card) if isinstance(m, Play) else str(m) for m in made]
    plays = [card_name(move.card) for _, move in moves if isinstance(move, Play)]
    assert re.findall(r"plays? the (\w+ of \w+)", said) == plays
    assert len(re.findall("takes? the trick", said)) == len(plays) // 4
    score = re.findall(r"We have (minus )?(\d+) point", said)[-1]
    assert int(score[1]) * (-1 if score[0] else 1) == game.totals[0].score


def _several(heard):
    return not heard.endswith("1 of 1")


def _only(ear, heard):
    return re.search(r"([A-Z]\w+ of \w+), 1 of 1$", heard), ear.hear("return")
