"""The screen of a hand that is being bid or played."""

from msgspec.structs import replace

from spades_desktop.engine import (
    HAND_SIZE,
    BlindSix,
    Call,
    Card,
    Look,
    Pass,
    Phase,
    Play,
    Seat,
    Suit,
    Table,
    View,
)
from spades_desktop.family import screens
from spades_desktop.family.game import FamilyGame, ShownPosition
from spades_desktop.family.screens import Choice, Line, Player, Playing
from spades_desktop.family.showing.parts import card_shown, menu, score_of, trick_shown
from spades_desktop.family.showing.roster import Roster
from spades_desktop.play.automatic import plays_itself
from spades_desktop.play.moments import tricks_owed
from spades_desktop.text import family as words
from spades_desktop.text import narration, prompts
from spades_desktop.text.cards import suit_name
from spades_desktop.text.catalogue import _, plural, sentences
from spades_desktop.text.kinds import hand_titles
from spades_desktop.text.moments import bag_warning, word_moment
from spades_desktop.text.people import People
from spades_desktop.text.refusals import word_refusal
from spades_desktop.text.wording import call_name, short_call_name, tricks_text


def screen(game: FamilyGame, roster: Roster) -> Playing:
    position, people = game.position(roster.reader), roster.people
    table = position.view
    turn = None if position.holds_trick else table.turn
    public = Playing(
        at="",
        title=hand_titles(table, game.match.kind, assisted=False)[0],
        note=words.spades_note(table),
        scores=[score_of(table, side, roster) for side in roster.sides],
        players=[player(table, seat, roster, lit=seat is turn) for seat in roster.seats],
        trick=trick_shown(table.tricks[-1] if position.holds_trick else table.trick, roster),
        slot=None if turn is None else _slot(table, turn, roster),
        moment=Line(*word_moment(position.moment, table, people)) if position.moment else None,
        news=sentences(*(narration.describe(event, table, people) for event in position.events)),
        prompt=_what_is_happening(position, people),
        menu=menu(table, game.results, roster),
    )
    if roster.reader is None:
        return public
    standing_in = table.seat in roster.standing_in
    asked = turn is table.seat and not (standing_in or plays_itself(table, forced_cards=False))
    waiting = replace(
        public,
        at=game.decision(table),
        detail=words.RECONNECTING() if turn in roster.away else _received(table, people),
        hand=_hand(table, people, asked=asked),
        face_down=HAND_SIZE if table.hand is None else 0,
        look=None if table.why_illegal(Look()) else _look(),
    )
    if standing_in:
        return replace(waiting, standing_in=True, detail=_("A bot is playing for you."), look=None)
    return _asking(replace(waiting, asked=True), table, people) if asked else waiting


def player(table: Table, seat: Seat, roster: Roster, *, lit: bool = False) -> Player:
    shown, status = roster.player(seat), words.bid_status(table, seat)
    bidding, taken = table.phase is Phase.BIDDING, table.taken[seat]
    facts = (shown.name, status, "" if bidding else tricks_text(taken))
    return replace(
        shown,
        status=tricks_text(taken) if table.bids_itself else status,
        lit=lit,
        dealer=bidding and seat is table.dealer,
        nil=table.bid_nil(seat),
        taken=taken,
        owed=None if bidding or table.bids_itself else tricks_owed(table, seat),
        spoken=". ".join(filter(None, (*facts, words.RECONNECTING() if shown.away else ""))),
    )


def _slot(table: Table, turn: Seat, roster: Roster) -> Line | None:
    if table.phase is not Phase.PLAY:
        return None
    caption = _("Your card") if turn is roster.reader else ""
    if roster.reader is None and table.trick.led:
        caption = _("{Suit} were led", suit=suit_name(table.trick.led))
    return Line(roster.place(turn), caption)


def _what_is_happening(position: ShownPosition, people: People) -> str:
    table = position.view
    if position.holds_trick or table.turn is None:
        winner = table.tricks[-1].winner
        return people.about(winner, "You take the trick.", "{name} takes the trick.")
    return "" if table.turn is people.you else words.waiting_for(table, table.turn, people)


def _received(seen: View, people: People) -> str:
    return narration.read_received(seen, people) if seen.received and not seen.tricks else ""


def _hand(seen: View, people: People, *, asked: bool) -> tuple[screens.Card, ...]:
    not_yet = _("Wait for your turn.")

    def refusal(card: Card) -> str:
        if not asked:
            return not_yet
        why = None if seen.phase is Phase.EXCHANGE else seen.why_illegal(Play(card))
        return word_refusal(why, people) if why else ""

    new = () if seen.tricks else seen.received
    held = seen.hand or ()
    suits = "SHCD" if any(card.suit is Suit.HEARTS for card in held) else "SDC"  # black, red, black
    cards = sorted(held, key=lambda card: suits.index(card.suit))
    return tuple(card_shown(card, refusal(card), received=card in new) for card in cards)


def _look() -> Choice:
    caption = _("Look at my cards")
    return Choice(str(Look()), caption, caption, "")


def _asking(shown: Playing, seen: View, people: People) -> Playing:
    """Adds the question of the reader's turn, and the answers that the rules allow."""
    first = seen.legal[0]
    if isinstance(first, Play):
        side = seen.rules.side_of(seen.seat)
        detail = sentences(bag_warning(seen, side), _received(seen, people))
        return replace(shown, lead=prompts.turn(seen), prompt=prompts.duty(seen), detail=detail)
    if isinstance(first, Pass):
        count, name = len(first.cards), people.name(seen.seat.partner)
        ask = plural(
            "Pass {count} card to {name}.", "Pass {count} cards to {name}.", count, name=name
        )
        detail = prompts.why_exchange(seen, people)
        return replace(shown, lead=ask, prompt="", detail=detail, to_pass=count)
    choices = tuple(_choice(seen, move, people) for move in seen.legal if isinstance(move, Call))
    if seen.hand is None:
        prompt, detail = _("Your cards are face down."), _("Once you look, you cannot bid blind.")
    else:
        prompt, detail = prompts.tricks_bid_so_far(seen), prompts.bid_question(seen, people)
    return replace(shown, lead=_("Your bid."), prompt=prompt, detail=detail, choices=choices)


def _choice(seen: View, call: Call, people: People) -> Choice:
    name = call_name(call)
    if seen.hand is None:
        terms = prompts.blind_six_terms if isinstance(call, BlindSix) else prompts.blind_nil_terms
        meaning = prompts.Meaning(terms(seen))
    else:
        meaning = prompts.bid_meaning(seen, call, people)
    label = name if seen.hand is None else short_call_name(call)
    return Choice(str(call), label, _("Bid {call}", call=name), *meaning)
