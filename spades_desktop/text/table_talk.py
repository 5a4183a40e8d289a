"""What the characters say. No line hints at a card: each is true of any hand."""

from enum import Enum, auto

from spades_desktop.bots.characters import Character


class TalkingPoint(Enum):
    BID = auto()
    NIL = auto()  # on bidding one
    GLAD = auto()
    DISMAYED = auto()
    WON = auto()  # the game
    LOST = auto()


LINES: dict[Character, dict[TalkingPoint, tuple[str, ...]]] = {
    Character.RABBIT: {
        TalkingPoint.BID: ("Is that all right?", "I counted twice."),
        TalkingPoint.NIL: ("Oh dear, here goes.",),
        TalkingPoint.GLAD: ("Oh! Did that work?", "Hop, hop, hooray!"),
        TalkingPoint.DISMAYED: ("Oh, my ears.", "I knew it, I knew it."),
        TalkingPoint.WON: ("Is it over? Goodness!",),
        TalkingPoint.LOST: ("Back to the burrow.",),
    },
    Character.DUCK: {
        TalkingPoint.BID: ("Why not?", "Quack. I mean, that."),
        TalkingPoint.NIL: ("Time to duck.",),
        TalkingPoint.GLAD: ("Just ducky!", "What a splash!"),
        TalkingPoint.DISMAYED: ("Water off my back.", "Well, that sank."),
        TalkingPoint.WON: ("Lovely weather for it!",),
        TalkingPoint.LOST: ("I was only paddling.",),
    },
    Character.PIG: {
        TalkingPoint.BID: ("Tuck in, everyone.", "That will do nicely."),
        TalkingPoint.NIL: ("None for me, thanks.",),
        TalkingPoint.GLAD: ("Delicious!", "Seconds, please."),
        TalkingPoint.DISMAYED: ("Oh, hogwash.", "There goes supper."),
        TalkingPoint.WON: ("That calls for cake.",),
        TalkingPoint.LOST: ("Is there any cake left?",),
    },
    Character.BEAR: {
        TalkingPoint.BID: ("Steady does it.", "Mm. That many."),
        TalkingPoint.NIL: ("Wake me when it’s over.",),
        TalkingPoint.GLAD: ("Sweet as honey.", "That warms the paws."),
        TalkingPoint.DISMAYED: ("Grr.", "Stung again."),
        TalkingPoint.WON: ("A good day’s fishing.",),
        TalkingPoint.LOST: ("Time for a long nap.",),
    },
    Character.CAT: {
        TalkingPoint.BID: ("If I must.", "Since you ask."),
        TalkingPoint.NIL: ("I shall simply watch.",),
        TalkingPoint.GLAD: ("Purrfect.", "Naturally."),
        TalkingPoint.DISMAYED: ("I meant to do that.", "How tiresome."),
        TalkingPoint.WON: ("You may applaud now.",),
        TalkingPoint.LOST: ("I have eight more lives.",),
    },
    Character.BULL: {
        TalkingPoint.BID: ("Stand back.", "Charge!"),
        TalkingPoint.NIL: ("Tiptoes, then.",),
        TalkingPoint.GLAD: ("Straight through!", "Mind the china."),
        TalkingPoint.DISMAYED: ("Snort.", "I saw red."),
        TalkingPoint.WON: ("Who’s next?",),
        TalkingPoint.LOST: ("Again. Right now.",),
    },
    Character.FOX: {
        TalkingPoint.BID: ("Make of that what you will.", "Shall we?"),
        TalkingPoint.NIL: ("Catch me if you can.",),
        TalkingPoint.GLAD: ("Outfoxed!", "All part of the plan."),
        TalkingPoint.DISMAYED: ("Sour grapes anyway.", "Hm. Noted."),
        TalkingPoint.WON: ("No hard feelings?",),
        TalkingPoint.LOST: ("Same time tomorrow?",),
    },
    Character.BADGER: {
        TalkingPoint.BID: ("Duly declared.", "For the record."),
        TalkingPoint.NIL: ("Not one.",),
        TalkingPoint.GLAD: ("Capital!", "Most satisfactory."),
        TalkingPoint.DISMAYED: ("Confound it!", "Most irregular."),
        TalkingPoint.WON: ("A sound night’s work.",),
        TalkingPoint.LOST: ("I shall write to the club.",),
    },
    Character.TORTOISE: {
        TalkingPoint.BID: ("No hurry.", "All in good time."),
        TalkingPoint.NIL: ("Into the shell.",),
        TalkingPoint.GLAD: ("Slow and steady.", "Worth the wait."),
        TalkingPoint.DISMAYED: ("Well. That was sudden.", "I’ve seen worse."),
        TalkingPoint.WON: ("Ask the hare.",),
        TalkingPoint.LOST: ("There is always next year.",),
    },
    Character.OWL: {
        TalkingPoint.BID: ("Let us see.", "So be it."),
        TalkingPoint.NIL: ("I shall keep still.",),
        TalkingPoint.GLAD: ("Quite so.", "A hoot!"),
        TalkingPoint.DISMAYED: ("Who would have thought?", "Instructive."),
        TalkingPoint.WON: ("Wisely played, all.",),
        TalkingPoint.LOST: ("I have learnt something.",),
    },
    Character.RAVEN: {
        TalkingPoint.BID: ("So it is written.", "Mark my words."),
        TalkingPoint.NIL: ("Nothing more.",),
        TalkingPoint.GLAD: ("As foretold.", "A bright omen."),
        TalkingPoint.DISMAYED: ("Nevermore.", "A dark hour."),
        TalkingPoint.WON: ("The omens were right.",),
        TalkingPoint.LOST: ("The night is not over.",),
    },
    Character.TIGER: {
        TalkingPoint.BID: ("Let’s hunt.", "Come and get them."),
        TalkingPoint.NIL: ("You won’t hear a step.",),
        TalkingPoint.GLAD: ("Pounce!", "Earned my stripes."),
        TalkingPoint.DISMAYED: ("Only a scratch.", "Grrr. Next time."),
        TalkingPoint.WON: ("A fine hunt.",),
        TalkingPoint.LOST: ("You have earned a stripe.",),
    },
}


def quoted(name: str, line: str) -> str:
    return f"{name}: “{line}”"
