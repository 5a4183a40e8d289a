"""What one card had over another, told after the event."""

from spades_desktop.coach.reasons.situation import Situation
from spades_desktop.engine import Suit
from spades_desktop.text.cards import singular, spelt


def play_fault(played: Situation, better: Situation) -> str | None:
    """None where the two cards have no plain difference to point to."""
    if played.me in played.nils:
        return _own_nil(played, better)
    if text := _other_nils(played, better):
        return text
    if not played.best:
        return _lead(played, better)
    if played.goes_ahead and better.goes_ahead:
        return _wrong_winner(played, better)
    if played.goes_ahead:
        return _should_have_ducked(played, better)
    if better.goes_ahead:
        return _should_have_won(played, better)
    return _wrong_loser(played, better)


def _own_nil(played: Situation, better: Situation) -> str | None:
    if played.goes_ahead and not better.goes_ahead:
        harm = "broke" if played.wins_for_sure else "risked"
        return (
            f"The {played.name} beat {played.top} and {harm} your nil, "
            f"when the {better.name} was safe."
        )
    if not better.goes_ahead:
        return (
            f"The {better.name} was just as safe on this trick, "
            f"and more dangerous to keep than the {played.name}."
        )
    if len(better.higher_out) > len(played.higher_out):
        return f"More cards were out to go over the {better.name} than over the {played.name}."
    return None


def _other_nils(played: Situation, better: Situation) -> str | None:
    partner = played.partner.title
    if played.holder in played.nils and played.goes_ahead != better.goes_ahead:
        if better.goes_ahead and played.holder is played.partner:
            return (
                f"The {played.name} left {played.top} uncovered, "
                f"when the {better.name} would have saved the nil."
            )
        if played.goes_ahead and played.opponent_holds:
            return (
                f"The {played.name} took {played.top} off the top and rescued the nil; "
                f"the {better.name} would have left it there."
            )
    if played.partner in played.nils and played.partner in played.behind and better.goes_ahead:
        roomier = better.trumps or len(better.higher_out) < len(played.higher_out)
        if not played.goes_ahead or (roomier and not played.trumps):
            return (
                f"The {better.name} would have given {partner}'s "
                f"nil more room than the {played.name} did."
            )
    return None


def _lead(played: Situation, better: Situation) -> str | None:
    if played.would_be_bag and not played.higher_out and better.higher_out:
        return (
            f"You needed no more tricks, and the {better.name} was "
            f"a better way to lose the lead than the {played.name}."
        )
    if better.higher_out or not played.higher_out:
        return None
    return (
        f"The {better.name} was the top {singular(better.led)} and ready to cash, "
        f"while the {played.name} could be beaten in its suit."
    )


def _wrong_winner(played: Situation, better: Situation) -> str | None:
    if better.card < played.card:
        outcome = "won the trick" if better.wins_for_sure else f"beaten {played.top}"
        return f"The {better.name} would have {outcome} too, and kept the {played.name} for later."
    if played.behind and len(better.higher_out) < len(played.higher_out):
        return (
            f"The {played.name} was easier to beat than the {better.name}, "
            f"with {played.me.left.title} still to play."
        )
    return (
        f"The {better.name} would have done the same job, "
        f"and left you the lower {played.name} to lose a trick with."
    )


def _should_have_ducked(played: Situation, better: Situation) -> str:
    view, name = played.view, played.name
    if played.holder is played.partner:
        verb = (
            "trumped"
            if played.trumps and played.best and played.best.suit is not Suit.SPADES
            else "overtook"
        )
        return (
            f"The {name} {verb} {played.top}, which was already winning; "
            f"the {better.name} would have saved it."
        )
    if played.need:
        return (
            f"The {name} was worth more on a later trick, and the {better.name} would have kept it."
        )
    if not played.wins_for_sure:
        return (
            "You needed no more tricks, "
            f"and the {name} risked a bag that the {better.name} avoided."
        )
    team, limit = played.me.team, view.rules.bag_limit
    taken = sum(view.taken[seat] for seat in team.seats)
    bags = view.totals[team].bags + taken - (view.contract(team) or 0) + 1
    if limit and view.rules.bag_penalty and bags % limit == 0:
        return (
            "You needed no more tricks, "
            f"and the {name} took the bag that costs {view.rules.bag_penalty} points."
        )
    return f"You needed no more tricks, and the {name} took a bag that the {better.name} avoided."


def _should_have_won(played: Situation, better: Situation) -> str | None:
    if not played.opponent_holds:
        if not played.behind:
            return None
        return (
            f"{played.top} could still be beaten, "
            f"and the {better.name} would have made that harder."
        )
    verb = "won" if better.wins_for_sure else "tried for"
    start = f"The {played.name} passed up a trick that the {better.name} would have {verb}"
    if played.wants_tricks:
        return f"{start}, when your side needed {spelt(played.need, 'more trick')}."
    if played.setting_trick:
        return f"{start}, and that trick would have set the opponents."
    if played.can_set:
        return f"{start}, while the opponents could still be set."
    return f"{start}, and left you holding it to win a later one."


def _wrong_loser(played: Situation, better: Situation) -> str:
    if len(better.higher_out) < len(played.higher_out):
        return (
            "Neither card could win, so it was the moment to be rid "
            f"of the {better.name} rather than the {played.name}."
        )
    return (
        "Neither card could win, "
        f"and the {played.name} was more use to keep than the {better.name}."
    )
