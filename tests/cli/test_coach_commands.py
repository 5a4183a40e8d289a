import json

import pytest

from spades_desktop.cli import main
from spades_desktop.engine import SOLO, Rules, no_score, replay, view
from tests.support.analyses import COST, fussy_analysis
from tests.support.commands import saved
from tests.support.kinds import TODAY, put_daily
from tests.support.saved_games import bots_record, edit_json

TWO_HANDS = Rules(hand_limit=2)


@pytest.mark.parametrize("rules", [TWO_HANDS, SOLO])
def test_advice_lists_every_legal_card_with_its_cost_and_chances(tmp_path, capsys, rules):
    game = replay(bots_record(rules))
    game = game.with_moves(game.record.hands[-1].moves[:-16])
    assert main(["advise", "--json", str(saved(tmp_path / "a.json", game))]) == 0
    advice = json.loads(capsys.readouterr().out)
    legal = set(map(str, view(game.state, game.state.turn).legal))
    assert list(advice) == ["move", "why", "aim", "against", "options"]
    assert {option["move"] for option in advice["options"]} == legal
    assert advice["against"] in {None, *legal} - {advice["move"]}
    best = advice["options"][0]
    assert (best["move"], best["cost"]) == (advice["move"], 0)
    assert list(best["made"]) == [side.name for side in rules.sides] and 0 <= best["win"] <= 1


def test_review_gives_each_finished_hand_of_the_seat(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("spades_desktop.coach.review.analyse", fussy_analysis)
    game = replay(bots_record(TWO_HANDS))
    game = game.with_moves(game.record.hands[-1].moves[:9])
    file = str(saved(tmp_path / "a.json", game))
    assert main(["review", file, "--seat", "w", "--json"]) == 0
    [hand] = json.loads(capsys.readouterr().out)["hands"]
    wests = {str(move) for seat, move in game.record.hands[0].moves if seat.name == "W"}
    assert {decision["move"] for decision in hand["decisions"]} <= wests
    errors = [decision for decision in hand["decisions"] if decision["move"] != decision["best"]]
    assert hand["lost"] == COST * len(errors) > 0
    assert main(["review", file, "--seat", "W"]) == 0
    text = capsys.readouterr().out
    assert text.isascii() and text.count(f"(Mistake, {COST} points). Better: play") == len(errors)


for_each_command = pytest.mark.parametrize(
    ("command", "analyser"), [("advise", "cli.advise.analyse"), ("review", "coach.review.analyse")]
)


@for_each_command
def test_a_daily_deal_is_judged_without_its_score_as_in_the_window(
    tmp_path, monkeypatch, command, analyser
):
    judged = []

    def analyse(seen, *arguments):
        judged.append(seen)
        return fussy_analysis(seen, *arguments)

    def cut_the_last_hand_short(game):
        del game["hands"][-1]["moves"][9:]

    monkeypatch.setattr(f"spades_desktop.{analyser}", analyse)
    file = put_daily(tmp_path, TODAY, hands=3)
    edit_json(file, cut_the_last_hand_short)
    assert main([command, str(file)]) == 0
    assert {(seen.hand_number, seen.totals) for seen in judged} == {(1, no_score(judged[0].rules))}


@for_each_command
def test_a_fault_in_one_file_does_not_stop_the_rest(
    tmp_path, capsys, monkeypatch, command, analyser
):
    def fails_without_partners(seen, *arguments):
        if not seen.rules.partners:
            raise IndexError("no such card")
        return fussy_analysis(seen, *arguments)

    monkeypatch.setattr(f"spades_desktop.{analyser}", fails_without_partners)
    files = []
    for name, rules in ("bad.json", SOLO), ("good.json", TWO_HANDS):
        game = replay(bots_record(rules))
        files.append(str(saved(tmp_path / name, game.with_moves(game.record.hands[-1].moves[:9]))))
    assert main([command, *files]) == 1
    printed, complained = capsys.readouterr()
    assert printed.startswith(files[1])
    assert complained.startswith(files[0]) and complained.count("\n") == 1
