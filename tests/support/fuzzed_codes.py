"""Damages challenge codes: their text, or what they carry under a checksum that fits."""

from dataclasses import replace

from msgspec import structs

from spades_desktop.bots.lineup import Lineup
from spades_desktop.engine import SHIPPED_RULES, SOLO, Deck, replay
from spades_desktop.formats.codes import numbers_in, write_code
from spades_desktop.formats.reading import Unreadable
from spades_desktop.play.challenges import (
    LONGEST_TEXT,
    CodeFault,
    FinalScore,
    Invitation,
    read_invitations,
    write_invitation,
)
from spades_desktop.play.kinds import Challenge, kind_of
from spades_desktop.storage.games import encode_game, read_game
from spades_desktop.text.challenges import result_words, word_fault
from spades_desktop.text.rules import summary
from tests.support.games import random_games

_HOUSE_RULES = replace(SOLO, deck=Deck.JOKERS, lose_at=-300, nil=None, hand_limit=3, bag_limit=7)
_SCORE = FinalScore(True, 538, -30, 9)
_SLIPS = [*"0123456789AOIXZ-. \n\0", "SPADES-", "ß", "²", "ﬃ", "😀", "\u200b", ""]


def invitations():
    every_rules = (*SHIPPED_RULES.values(), *[_HOUSE_RULES] * 4)
    return [Invitation(123456789012345, rules, Lineup(), _SCORE) for rules in every_rules]


def mistyped(invitation, rng):
    text = f"Beat this! {write_invitation(invitation)} Good luck."
    for _ in range(rng.choice((1, 1, 2, 5))):
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice(_SLIPS) + text[at + rng.choice((0, 1, 1, 6)) :]
    if rng.random() < 0.01:
        text = rng.choice(("7", "ﬃ", text)) * rng.choice((LONGEST_TEXT // len(text), LONGEST_TEXT))
    return text.encode()


def recoded(invitation, rng):
    """As another program, or a later version, might write one."""
    if rng.random() < 0.3:
        return write_invitation(_stretched(invitation, rng)).encode()
    [number] = numbers_in(write_invitation(invitation))
    for _ in range(rng.choice((1, 1, 2, 8))):
        number ^= 1 << rng.randrange(number.bit_length() + rng.choice((1, 1, 1, 400)))
    return write_code(number).encode()


def _stretched(invitation, rng):
    def extreme():
        return rng.choice((1, 1, -1)) * rng.choice((0, 1, 999, 10**12, 10**13, 10**30 - 1))

    if rng.random() < 0.5:
        return replace(invitation, number=extreme())
    field = rng.choice(("us", "them", "hands"))
    return replace(invitation, score=structs.replace(invitation.score, **{field: extreme()}))


def read_code(path):
    found = read_invitations(path.read_bytes().decode())
    if isinstance(found, CodeFault):
        raise Unreadable(word_fault(found))
    return found[0]


def is_as_sent(invitation, path):
    assert invitation in invitations()


def take_up(invitation, path):
    assert read_invitations(write_invitation(invitation)) == [invitation]
    assert result_words(invitation.score) and summary(invitation.rules)
    saved = Challenge.new_game(invitation)
    game, _ = replay(saved.record).deal_next(saved.seed)
    path.write_bytes(encode_game(replace(saved, record=game.record)))
    again, _ = read_game(path)
    assert (again.seed, kind_of(again)) == (saved.seed, kind_of(saved))
    *_, game = random_games(saved.record.rules, seed=1, hands=1)
    assert game.results
