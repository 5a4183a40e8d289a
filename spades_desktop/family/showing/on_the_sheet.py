"""The screen between two hands, and after the last."""

from msgspec.structs import replace

from spades_desktop.engine import HandResult, Seat, Side, Table, View
from spades_desktop.family.game import FamilyGame
from spades_desktop.family.screens import Line, Player, Sheet, SideSheet
from spades_desktop.family.showing.in_play import player
from spades_desktop.family.showing.parts import menu, score_of
from spades_desktop.family.showing.roster import Roster
from spades_desktop.play.highlights import Ending, why_it_ended
from spades_desktop.text import family as words
from spades_desktop.text import results, review
from spades_desktop.text.catalogue import _, sentences
from spades_desktop.text.failures import REVIEW_FAILED
from spades_desktop.text.wording import figure, signed


def screen(game: FamilyGame, roster: Roster) -> Sheet:
    reader, table = roster.reader, game.position(roster.reader).view
    result = table.result
    assert result
    title, detail = _headline(game, table, result, roster)
    best = max(roster.sides, key=lambda side: result.sheets[side].points)
    if result.winner is None:
        onward = _("I’m ready")
        waiting = _("Hand {number} is dealt when everyone is ready", number=table.hand_number + 1)
    else:
        onward, waiting = _("Rematch"), _("A rematch starts when everyone is ready")
    winners = () if result.winner is None else result.winner.seats
    return Sheet(
        at="" if reader is None else game.decision(table),
        title=title,
        detail=detail,
        tone=roster.tone(best if result.winner is None else result.winner),
        winners=[_glad(roster.player(seat)) for seat in winners],
        sides=[_side(table, result, side, roster) for side in roster.sides],
        review=None if reader is None else _review(game, table, roster),
        waiting=waiting,
        players=[_readiness(game, seat, roster) for seat in roster.seats],
        onward=_("Waiting for the others") if reader in game.ready else onward,
        ready=reader in game.ready,
        menu=menu(table, game.results, roster),
    )


def _headline(
    game: FamilyGame, table: Table, result: HandResult, roster: Roster
) -> tuple[str, str]:
    people = roster.people
    if result.winner is not None:
        # On the shared screen, "They fell" would read as the winners just named.
        is_unclear = roster.reader is None and why_it_ended(game.match.game) is Ending.FLOOR
        why = "" if is_unclear else results.why_it_is_over(game.match.game, people)
        return results.winner_headline(result.winner, people), why
    if roster.reader is None:
        return _("Hand {number}", number=table.hand_number), words.who_leads(table, people)
    return results.outcome(table, result, people), results.standing(table, result, people)


def _glad(shown: Player) -> Player:
    return replace(shown, portrait=f"{shown.portrait}-glad")


def _side(table: Table, result: HandResult, side: Side, roster: Roster) -> SideSheet:
    people, points = roster.people, result.sheets[side].points
    players = [
        replace(
            player(table, seat, roster),
            name=people.who(seat),
            status=results.bid_and_tricks(table, seat),
        )
        for seat in roster.seats
        if seat in side.seats
    ]
    lines = results.sheet_lines(table, result.sheets[side], people)
    return SideSheet(
        score=score_of(table, side, roster, result),
        before=figure(table.totals[side].score),
        players=list(map(_glad, players)) if points > 0 else players,
        lines=[Line(caption, signed(value)) for caption, value in lines],
        total=Line(_("This hand"), signed(points)),
    )


def _readiness(game: FamilyGame, seat: Seat, roster: Roster) -> Player:
    shown = roster.player(seat)
    ready = shown.bot or seat in game.ready
    status = _("Ready") if ready else words.RECONNECTING() if shown.away else _("Reading")
    return replace(shown, name=roster.people.who(seat), lit=ready, status=status)


def _review(game: FamilyGame, seen: View, roster: Roster) -> Line:
    """The reader's own costliest move. Those that a bot made meanwhile are left out."""
    caption, progress = _("Your costliest move"), game.reviews.get(seen.seat)
    if progress is None:
        return Line(caption, _("The coach is looking at your moves…"))
    if progress.review is None:
        return Line(caption, REVIEW_FAILED())
    made = game.stand_ins.made
    errors = [each for each in progress.review.errors if (seen.hand_number, each.place) not in made]
    if not errors:
        return Line(_("Your moves"), _("The coach found no clear error in this hand."))
    worst = max(errors, key=lambda verdict: verdict.cost)
    done = review.what_was_done(seen.seat, worst.move, roster.people)
    when = review.moment(worst.reason.seen)
    return Line(f"{caption} · {when}", sentences(done, review.judgement(worst)))
