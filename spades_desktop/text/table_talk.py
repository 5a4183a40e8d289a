"""What the characters say. No line hints at a card: each is true of any hand."""

from enum import Enum, auto

from spades_desktop.bots.characters import Character


class Topic(Enum):
    BID = auto()
    NIL = auto()  # on bidding one
    GLAD = auto()
    DISMAYED = auto()
    WON = auto()  # the game
    LOST = auto()


LINES: dict[Character, dict[Topic, tuple[str, ...]]] = {
    Character.RABBIT: {
        Topic.BID: ("Is that all right?", "I counted twice."),
        Topic.NIL: ("Oh dear, here goes.",),
        Topic.GLAD: ("Oh! Did that work?", "Hop, hop, hooray!"),
        Topic.DISMAYED: ("Oh, my ears.", "I knew it, I knew it."),
        Topic.WON: ("Is it over? Goodness!",),
        Topic.LOST: ("Back to the burrow.",),
    },
    Character.DUCK: {
        Topic.BID: ("Why not?", "Quack. I mean, that."),
        Topic.NIL: ("Time to duck.",),
        Topic.GLAD: ("Just ducky!", "What a splash!"),
        Topic.DISMAYED: ("Water off my back.", "Well, that sank."),
        Topic.WON: ("Lovely weather for it!",),
        Topic.LOST: ("I was only paddling.",),
    },
    Character.PIG: {
        Topic.BID: ("Tuck in, everyone.", "That will do nicely."),
        Topic.NIL: ("None for me, thanks.",),
        Topic.GLAD: ("Delicious!", "Seconds, please."),
        Topic.DISMAYED: ("Oh, hogwash.", "There goes supper."),
        Topic.WON: ("That calls for cake.",),
        Topic.LOST: ("Is there any cake left?",),
    },
    Character.BEAR: {
        Topic.BID: ("Steady does it.", "Mm. That many."),
        Topic.NIL: ("Wake me when it’s over.",),
        Topic.GLAD: ("Sweet as honey.", "That warms the paws."),
        Topic.DISMAYED: ("Grr.", "Stung again."),
        Topic.WON: ("A good day’s fishing.",),
        Topic.LOST: ("Time for a long nap.",),
    },
    Character.CAT: {
        Topic.BID: ("If I must.", "Since you ask."),
        Topic.NIL: ("I shall simply watch.",),
        Topic.GLAD: ("Purrfect.", "Naturally."),
        Topic.DISMAYED: ("I meant to do that.", "How tiresome."),
        Topic.WON: ("You may applaud now.",),
        Topic.LOST: ("I have eight more lives.",),
    },
    Character.BULL: {
        Topic.BID: ("Stand back.", "Charge!"),
        Topic.NIL: ("Tiptoes, then.",),
        Topic.GLAD: ("Straight through!", "Mind the china."),
        Topic.DISMAYED: ("Snort.", "I saw red."),
        Topic.WON: ("Who’s next?",),
        Topic.LOST: ("Again. Right now.",),
    },
    Character.FOX: {
        Topic.BID: ("Make of that what you will.", "Shall we?"),
        Topic.NIL: ("Catch me if you can.",),
        Topic.GLAD: ("Outfoxed!", "All part of the plan."),
        Topic.DISMAYED: ("Sour grapes anyway.", "Hm. Noted."),
        Topic.WON: ("No hard feelings?",),
        Topic.LOST: ("Same time tomorrow?",),
    },
    Character.BADGER: {
        Topic.BID: ("Duly declared.", "For the record."),
        Topic.NIL: ("Not one.",),
        Topic.GLAD: ("Capital!", "Most satisfactory."),
        Topic.DISMAYED: ("Confound it!", "Most irregular."),
        Topic.WON: ("A sound night’s work.",),
        Topic.LOST: ("I shall write to the club.",),
    },
    Character.TORTOISE: {
        Topic.BID: ("No hurry.", "All in good time."),
        Topic.NIL: ("Into the shell.",),
        Topic.GLAD: ("Slow and steady.", "Worth the wait."),
        Topic.DISMAYED: ("Well. That was sudden.", "I’ve seen worse."),
        Topic.WON: ("Ask the hare.",),
        Topic.LOST: ("There is always next year.",),
    },
    Character.OWL: {
        Topic.BID: ("Let us see.", "So be it."),
        Topic.NIL: ("I shall keep still.",),
        Topic.GLAD: ("Quite so.", "A hoot!"),
        Topic.DISMAYED: ("Who would have thought?", "Instructive."),
        Topic.WON: ("Wisely played, all.",),
        Topic.LOST: ("I have learnt something.",),
    },
    Character.RAVEN: {
        Topic.BID: ("So it is written.", "Mark my words."),
        Topic.NIL: ("Nothing more.",),
        Topic.GLAD: ("As foretold.", "A bright omen."),
        Topic.DISMAYED: ("Nevermore.", "A dark hour."),
        Topic.WON: ("The omens were right.",),
        Topic.LOST: ("The night is not over.",),
    },
    Character.TIGER: {
        Topic.BID: ("Let’s hunt.", "Come and get them."),
        Topic.NIL: ("You won’t hear a step.",),
        Topic.GLAD: ("Pounce!", "Earned my stripes."),
        Topic.DISMAYED: ("Only a scratch.", "Grrr. Next time."),
        Topic.WON: ("A fine hunt.",),
        Topic.LOST: ("You have earned a stripe.",),
    },
}


def quoted(name: str, line: str) -> str:
    return f"{name}: “{line}”"
