"""Every fact that a card's reason may state, whatever the aim and the card compared with."""

import random

from spades_desktop.coach.means import means_of
from spades_desktop.coach.reasons import Aim, Evidence, Measure, Reason, Way
from spades_desktop.engine import SEATS, Phase, Play, view
from tests.support.claims import FACTS, untruths
from tests.support.house_rules import turns_under_many_rules


def possible_evidence(seen):
    own = seen.rules.side_of(seen.seat)
    rival = seen.rules.rivals_of(own)[0]
    yield Evidence(Aim.MAKE, Measure.MADE, own, 0.9, 0.5)
    yield Evidence(Aim.SET, Measure.MADE, rival, 0.5, 0.9)
    yield Evidence(Aim.FEWER_BAGS, Measure.BAGS, own, 1, 2)
    yield Evidence(Aim.BAG_THEM, Measure.PENALTY, rival, 0.9, 0.5)
    for seat in filter(seen.nil_stands, SEATS):
        aim = Aim.NIL if seat in own.seats else Aim.BREAK_NIL
        yield Evidence(aim, Measure.NIL_HOLDS, seat, 0.9, 0.5)


def test_each_is_true_of_the_full_deal():
    rng, ways = random.Random(1), set()
    for state, _ in turns_under_many_rules(40, slips=0.2):
        seen = view(state, state.turn)
        if state.phase is Phase.PLAY and len(seen.legal) > 1:
            for evidence in (None, *possible_evidence(seen)):
                move, against = map(Play, rng.sample(seen.playable, 2))
                means = means_of(seen, move, against, evidence)
                aim = evidence.aim if evidence else Aim.EVEN
                assert not untruths(state, Reason(seen, move, means, aim, against, evidence))
                ways.add(means.way)
    of_a_choice_of_cards = {way for way in Way if way.value >= Way.LEAVES_NIL_WINNING.value}
    assert of_a_choice_of_cards - ways == set()
    assert set(FACTS) == set(Way)
