"""Challenge codes, as people really pass them on."""

from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from spades_desktop.bots.characters import Character
from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import RULES_500, SOLO, Deck, replay
from spades_desktop.formats.codes import numbers_in, write_code
from spades_desktop.play.challenges import (
    LONGEST_TEXT,
    CodeFault,
    FinalScore,
    Invitation,
    read_invitations,
    write_invitation,
)
from spades_desktop.play.kinds import Challenge, kind_of
from spades_desktop.progress.challenges import friends_invitation, invitation_to
from tests.support.games import any_rules, totals
from tests.support.saved_games import put_game, saved_game, scanned

SENT = Invitation(123456789012345, RULES_500, Lineup(), FinalScore(True, 538, -30, 9))
CODE = "SPADES-0XXKA-69F3W-KAE90-YAQQV-VV3RV-TXKR7"
BODY = CODE.removeprefix("SPADES-")


def read_invitation(text):
    found = read_invitations(text)
    return found if isinstance(found, CodeFault) else found[0]


def test_codes_that_people_hold_keep_their_meaning():
    house = replace(
        SOLO,
        deck=Deck.JOKERS_DEUCES,
        lose_at=-300,
        nil=None,
        missed_contract="short",
        first_hand_bids_itself=True,
    )
    assert write_invitation(SENT) == CODE
    code = "SPADES-4QH53-TKKRN-685Y9-Q71PQ-NRWFR-85ARK-Y1RTD-RTJQ9"
    assert read_invitation(code) == replace(SENT, rules=house)
    low_club = replace(RULES_500, first_lead="low-club", bag_points=0)
    code = "SPADES-08MDQ-2AJKQ-JDV3N-MR5HH-K2R20-WR20J-TF14H"
    assert read_invitation(code) == replace(SENT, rules=low_club)


scores = st.integers(-(10**12), 10**12)


@given(
    st.integers(1 - 10**30, 10**30 - 1),
    any_rules,
    st.sampled_from(list(permutations(Character, 3))),
    st.builds(FinalScore, st.booleans(), scores, scores, st.integers(1, 10**6), st.booleans()),
)
def test_any_game_comes_through_whole(number, rules, table, score):
    sent = Invitation(number, rules, Lineup(*table), score)
    assert read_invitation(write_invitation(sent)) == sent


@pytest.mark.parametrize(
    "pasted",
    [
        CODE.lower(),
        BODY,
        CODE.replace("-", ""),
        CODE.replace("-", " \N{EN DASH} "),
        "\N{ZERO WIDTH SPACE}".join(CODE),
        f"> {CODE[:20]}\r\n> {CODE[20:]}\r\n",
        f"I got 538 at Spades, beat that: “{CODE}”. See you at 8!",
        f"code{CODE}ok",
        CODE.replace("0", "O").replace("6", "G").replace("V", "u"),
        CODE.replace("0XX", "0\N{MULTIPLICATION SIGN}x"),
        CODE.replace("A", "\N{CYRILLIC SMALL LETTER A}").replace(
            "K", "\N{GREEK CAPITAL LETTER KAPPA}"
        ),
        "".join(chr(ord(letter) + 0xFEE0) for letter in CODE),  # full width, from an input method
        f"{CODE}\n\nOn Monday you wrote:\n> {write_invitation(replace(SENT, number=7))}",
    ],
)
def test_it_survives_pasting(pasted):
    assert read_invitation(pasted) == SENT


def test_every_slip_of_one_character_is_refused_as_damage():
    symbols = BODY.replace("-", "")
    places = range(len(symbols))
    slips = {
        *(symbols[:at] + other + symbols[at + 1 :] for at in places for other in "0379ACKXY"),
        *(symbols[:at] + symbols[at + 1 :] for at in places),
        *(symbols[:at] + symbols[at : at + 2][::-1] + symbols[at + 2 :] for at in places),
        *(symbols[:at] for at in places),
    } - {symbols}
    assert {read_invitation(f"SPADES-{slip}") for slip in slips} == {CodeFault.DAMAGED}


def test_each_refusal_names_its_cause():
    [number] = numbers_in(CODE)
    assert read_invitation(write_code(number + 1)) is CodeFault.TOO_NEW
    assert read_invitation(BODY[:-3]) is CodeFault.DAMAGED
    assert (
        read_invitation("") is read_invitation("Fancy a game of spades later?") is CodeFault.NO_CODE
    )
    assert read_invitation(CODE + " " * LONGEST_TEXT) is CodeFault.TOO_LONG


@given(st.integers(0, 2**300))
def test_a_right_checksum_on_nonsense_gives_a_refusal_or_a_game_that_deals(number):
    read = read_invitation(write_code(number * 8))
    if read is not CodeFault.TOO_NEW:
        assert replay(Challenge.new_game(read).record).deal_next(read.number)


def test_the_friend_gets_the_same_cards_and_it_stays_out_of_their_rating():
    saved = saved_game("sent", SOLO, seed=5, assisted_hands=frozenset({1}))
    invitation = read_invitation(write_invitation(invitation_to(saved, replay(saved.record))))
    theirs = Challenge.new_game(invitation)
    game, _ = replay(theirs.record).deal_next(theirs.seed)
    assert game.record.hands[0] == replace(saved.record.hands[0], moves=())
    assert (theirs.record.rules, theirs.seating.lineup) == (SOLO, saved.seating.lineup)
    assert not kind_of(theirs).rated and kind_of(theirs).to_beat.assisted


def test_no_code_is_made_where_the_number_would_not_give_the_same_game():
    whole = saved_game("whole")
    head_start = replace(whole, record=replace(whole.record, start=totals(ns=50)))
    for saved in (saved_game("unfinished", moves=9), replace(whole, seed=2), head_start):
        assert invitation_to(saved, replay(saved.record)) is None


@pytest.mark.parametrize(
    "message", ["> {own}\n\nBeat you: {theirs}", "{theirs}\nYou wrote:\n> {own}"]
)
def test_in_a_reply_the_code_that_is_not_the_players_own_is_taken(reopen, tmp_path, message):
    put_game(tmp_path, "sent", seed=4)
    history = scanned(reopen())
    own = invitation_to(*history.load("sent"))
    theirs = replace(own, score=structs.replace(own.score, us=own.score.us + 40))

    def read(code):
        return friends_invitation(history, message.format(own=write_invitation(own), theirs=code))

    code = write_invitation(theirs)
    assert read(code) == theirs
    assert read(code[:-4]) is read(code.replace("-", "-7", 2)) is CodeFault.DAMAGED
    assert read("") is read("Spades is fun") is CodeFault.YOUR_OWN
