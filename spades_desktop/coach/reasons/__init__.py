"""Why a move makes sense, as a value that holds only what its seat can know."""

from spades_desktop.bots.forecast import Forecast
from spades_desktop.bots.heuristic import estimate
from spades_desktop.coach.reasons.calls import call_fault, call_reason
from spades_desktop.coach.reasons.faults import play_fault
from spades_desktop.coach.reasons.follows import follow_reason
from spades_desktop.coach.reasons.leads import lead_reason
from spades_desktop.coach.reasons.nils import nil_reason
from spades_desktop.coach.reasons.passes import pass_fault, pass_reason
from spades_desktop.coach.reasons.situation import Situation
from spades_desktop.coach.reasons.values import CardReason, Purpose, Reason
from spades_desktop.engine import Move, Pass, Play, View

__all__ = ["Reason", "explain", "fault"]


def explain(view: View, move: Move, forecast: Forecast | None = None) -> Reason:
    """For any legal move. A bid's figures come from ``forecast``, or else from ``medium``."""
    if isinstance(move, Play):
        return _play_reason(Situation(view, move.card))
    if isinstance(move, Pass):
        return pass_reason(view, move)
    return call_reason(view, move, forecast or estimate(view))


def fault(view: View, played: Move, better: Move) -> Reason:
    """Looking back, what ``better`` had over ``played``. Both must have been legal."""
    if isinstance(played, Play) and isinstance(better, Play):
        mine, best = Situation(view, played.card), Situation(view, better.card)
        return play_fault(mine, best) or _play_reason(best)
    if isinstance(played, Pass) and isinstance(better, Pass):
        return pass_fault(view, played, better)
    return call_fault(view, played, better)


def _play_reason(play: Situation) -> CardReason:
    if len(play.legal) == 1:
        opens_the_play = not play.view.plays and play.view.rules.first_lead == "low-club"
        return play.reason(Purpose.LOW_CLUB if opens_the_play else Purpose.FORCED)
    reason = nil_reason(play) or (follow_reason(play) if play.best else lead_reason(play))
    return reason or play.reason(Purpose.GENERIC)
