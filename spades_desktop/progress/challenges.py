"""The player's own side of a challenge: the game to send, and the reply that is not their own."""

from msgspec.structs import replace

from spades_desktop.engine import Game, first_dealer, no_score
from spades_desktop.formats.codes import without_codes
from spades_desktop.formats.game_number import MAX_DIGITS
from spades_desktop.play.challenges import CodeFault, FinalScore, Invitation, read_invitations
from spades_desktop.progress.history import History
from spades_desktop.progress.summary import Summary
from spades_desktop.storage import SavedGame, Seating


def final_score(game: Summary) -> FinalScore:
    """The score to send a friend. Any lead is a win in it, even after a ladder match."""
    return FinalScore(game.us > game.them, game.us, game.them, game.tally.hands, game.assisted)


def invitation_to(saved: SavedGame, game: Game) -> Invitation | None:
    """A challenge to send, if the game was played out and its number gives the very same start.

    The daily deal is everyone's already, and a code for it would spoil the friend's attempt.
    """
    record, summary, lineup = saved.record, Summary.of(saved, game), saved.seating.lineup
    if game.winner is None or summary.kind.duplicate or not record.has_deals_of(saved.seed):
        return None
    if record.start != no_score(record.rules) or abs(saved.seed) >= 10**MAX_DIGITS:
        return None
    is_a_usual_table = saved.seating == Seating.alone(lineup) and lineup.are_three
    if record.hands[0].dealer is not first_dealer(saved.seed) or not is_a_usual_table:
        return None
    return Invitation(saved.seed, record.rules, lineup, final_score(summary))


def own_games(history: History, invitation: Invitation) -> list[Summary]:
    """The player's games on the same deals, under the same rules and at the same table."""
    table = (invitation.rules, invitation.lineup)
    games = history.with_number(invitation.number)
    return [game for game in games if (game.rules, game.lineup) == table and game.is_own]


def friends_invitation(history: History, text: str) -> Invitation | CodeFault:
    """The first code in a message that is not the player's own, which a reply often quotes."""
    found = read_invitations(text)
    if isinstance(found, CodeFault):
        return found
    for invitation in found:
        own = [final_score(game) for game in own_games(history, invitation) if game.played_out]
        if not any(replace(invitation.score, assisted=each.assisted) == each for each in own):
            return invitation
    rest = read_invitations(without_codes(text))
    return rest if rest is CodeFault.DAMAGED else CodeFault.YOUR_OWN
