"""What is said of a challenge."""

from spades_desktop.play.challenges import LONGEST_TEXT, CodeFault, FinalScore, lead_over
from spades_desktop.text.catalogue import Message, _, number, with_commas
from spades_desktop.text.wording import figure

UNRATED = Message(
    "There are no hints or undo. As your friend knows the deals, it stays out of your rating, and "
    "the statistics keep it with the assisted games."
)
HOW_TO_SEND = Message(
    "Send this code. Your friend pastes it under More games, Play a code, and plays your cards "
    "under the same rules, at the same table."
)
HOW_TO_REPLY = Message(
    "Send this code back. Your friend pastes it under More games, Play a code, and sees both "
    "results."
)
HOW_TO_MAKE_ONE = Message(
    "To send one, choose Challenge when a game ends. Every game’s page, under Progress, has its "
    "code and its number."
)
_FAULTS = {
    CodeFault.NO_CODE: Message(
        "There is no code in this. A challenge starts with SPADES and a dash, and a game’s number "
        "has digits only."
    ),
    CodeFault.DAMAGED: Message(
        "This code is damaged: part of it is missing, or a character is wrong. "
        "Check it, or ask for it again."
    ),
    CodeFault.TOO_NEW: Message(
        "This code was made by a newer version of Spades. Update to play it."
    ),
    CodeFault.YOUR_OWN: Message(
        "This code has your own result in it. Paste your friend’s code. If they sent you this "
        "very one, the two of you are level."
    ),
    CodeFault.TOO_LONG: Message("This has more than {longest} characters. Copy only the code."),
}


def word_fault(fault: CodeFault) -> str:
    return _FAULTS[fault](longest=number(LONGEST_TEXT))


def result_words(score: FinalScore) -> str:
    won = Message("Won {us} to {them} in {count} hand", "Won {us} to {them} in {count} hands")
    lost = Message("Lost {us} to {them} in {count} hand", "Lost {us} to {them} in {count} hands")
    words = won if score.won else lost
    result = words(us=figure(score.us), them=figure(score.them), count=score.hands)
    return with_commas([result, _("assisted")]) if score.assisted else result


def verdict(ours: FinalScore, theirs: FinalScore) -> str:
    lead = lead_over(ours, theirs)
    if lead == 0:
        return _("You and your friend are level")
    if lead > 0:
        return _("You beat your friend by {points}", points=lead)
    return _("Your friend beat you by {points}", points=-lead)
