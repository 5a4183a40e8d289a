"""What is said of a challenge."""

from spades_desktop.play.challenges import LONGEST_TEXT, FinalScore, Flaw, lead_over
from spades_desktop.text.wording import counted, figure

UNRATED = (
    "There are no hints or undo. As your friend knows the deals, it stays out of your rating, and "
    "the statistics keep it with the assisted games."
)
HOW_TO_SEND = (
    "Send this code. Your friend pastes it under Challenge on the home screen, and plays your "
    "cards under the same rules, at the same table."
)
HOW_TO_REPLY = (
    "Send this code back. Your friend pastes it under Challenge on the home screen, and sees both "
    "results."
)
HOW_TO_MAKE_ONE = "To send one, choose Challenge when a game ends, or on its page in History."
FLAWS = {
    Flaw.NO_CODE: "There is no challenge code in this. One starts with SPADES and a dash.",
    Flaw.DAMAGED: (
        "This code is damaged: part of it is missing, or a character is wrong. "
        "Check it, or ask for it again."
    ),
    Flaw.TOO_NEW: "This code was made by a newer version of Spades. Update to play it.",
    Flaw.YOUR_OWN: (
        "This code has your own result in it. Paste your friend’s code. If they sent you this "
        "very one, the two of you are level."
    ),
    Flaw.TOO_LONG: f"This has more than {LONGEST_TEXT:,} characters. Copy only the code.",
}


def result_words(score: FinalScore) -> str:
    words = "Won {us} to {them} in {hands}" if score.won else "Lost {us} to {them} in {hands}"
    hands = counted(score.hands, "hand")
    result = words.format(us=figure(score.us), them=figure(score.them), hands=hands)
    return f"{result}, assisted" if score.assisted else result


def verdict(ours: FinalScore, theirs: FinalScore) -> str:
    lead = lead_over(ours, theirs)
    if lead == 0:
        return "You and your friend are level"
    return f"You beat your friend by {lead}" if lead > 0 else f"Your friend beat you by {-lead}"
