"""What the characters say. No line hints at a card: each is true of any hand."""

from enum import Enum, auto

from spades_desktop.bots.characters import Character
from spades_desktop.text.catalogue import Message, _


class TalkingPoint(Enum):
    BID = auto()
    NIL = auto()  # on bidding one
    GLAD = auto()
    DISMAYED = auto()
    WON = auto()  # the game
    LOST = auto()


LINES: dict[Character, dict[TalkingPoint, tuple[Message, ...]]] = {
    Character.RABBIT: {
        TalkingPoint.BID: (Message("Is that all right?"), Message("I counted twice.")),
        TalkingPoint.NIL: (Message("Oh dear, here goes."),),
        TalkingPoint.GLAD: (Message("Oh! Did that work?"), Message("Hop, hop, hooray!")),
        TalkingPoint.DISMAYED: (Message("Oh, my ears."), Message("I knew it, I knew it.")),
        TalkingPoint.WON: (Message("Is it over? Goodness!"),),
        TalkingPoint.LOST: (Message("Back to the burrow."),),
    },
    Character.DUCK: {
        TalkingPoint.BID: (Message("Why not?"), Message("Quack. I mean, that.")),
        TalkingPoint.NIL: (Message("Time to duck."),),
        TalkingPoint.GLAD: (Message("Just ducky!"), Message("What a splash!")),
        TalkingPoint.DISMAYED: (Message("Water off my back."), Message("Well, that sank.")),
        TalkingPoint.WON: (Message("Lovely weather for it!"),),
        TalkingPoint.LOST: (Message("I was only paddling."),),
    },
    Character.PIG: {
        TalkingPoint.BID: (Message("Tuck in, everyone."), Message("That will do nicely.")),
        TalkingPoint.NIL: (Message("None for me, thanks."),),
        TalkingPoint.GLAD: (Message("Delicious!"), Message("Seconds, please.")),
        TalkingPoint.DISMAYED: (Message("Oh, hogwash."), Message("There goes supper.")),
        TalkingPoint.WON: (Message("That calls for cake."),),
        TalkingPoint.LOST: (Message("Is there any cake left?"),),
    },
    Character.BEAR: {
        TalkingPoint.BID: (Message("Steady does it."), Message("Mm. That many.")),
        TalkingPoint.NIL: (Message("Wake me when it’s over."),),
        TalkingPoint.GLAD: (Message("Sweet as honey."), Message("That warms the paws.")),
        TalkingPoint.DISMAYED: (Message("Grr."), Message("Stung again.")),
        TalkingPoint.WON: (Message("A good day’s fishing."),),
        TalkingPoint.LOST: (Message("Time for a long nap."),),
    },
    Character.CAT: {
        TalkingPoint.BID: (Message("If I must."), Message("Since you ask.")),
        TalkingPoint.NIL: (Message("I shall simply watch."),),
        TalkingPoint.GLAD: (Message("Purrfect."), Message("Naturally.")),
        TalkingPoint.DISMAYED: (Message("I meant to do that."), Message("How tiresome.")),
        TalkingPoint.WON: (Message("You may applaud now."),),
        TalkingPoint.LOST: (Message("I have eight more lives."),),
    },
    Character.BULL: {
        TalkingPoint.BID: (Message("Stand back."), Message("Charge!")),
        TalkingPoint.NIL: (Message("Tiptoes, then."),),
        TalkingPoint.GLAD: (Message("Straight through!"), Message("Mind the china.")),
        TalkingPoint.DISMAYED: (Message("Snort."), Message("I saw red.")),
        TalkingPoint.WON: (Message("Who’s next?"),),
        TalkingPoint.LOST: (Message("Again. Right now."),),
    },
    Character.FOX: {
        TalkingPoint.BID: (Message("Make of that what you will."), Message("Shall we?")),
        TalkingPoint.NIL: (Message("Catch me if you can."),),
        TalkingPoint.GLAD: (Message("Outfoxed!"), Message("All part of the plan.")),
        TalkingPoint.DISMAYED: (Message("Sour grapes anyway."), Message("Hm. Noted.")),
        TalkingPoint.WON: (Message("No hard feelings?"),),
        TalkingPoint.LOST: (Message("Same time tomorrow?"),),
    },
    Character.BADGER: {
        TalkingPoint.BID: (Message("Duly declared."), Message("For the record.")),
        TalkingPoint.NIL: (Message("Not one."),),
        TalkingPoint.GLAD: (Message("Capital!"), Message("Most satisfactory.")),
        TalkingPoint.DISMAYED: (Message("Confound it!"), Message("Most irregular.")),
        TalkingPoint.WON: (Message("A sound night’s work."),),
        TalkingPoint.LOST: (Message("I shall write to the club."),),
    },
    Character.TORTOISE: {
        TalkingPoint.BID: (Message("No hurry."), Message("All in good time.")),
        TalkingPoint.NIL: (Message("Into the shell."),),
        TalkingPoint.GLAD: (Message("Slow and steady."), Message("Worth the wait.")),
        TalkingPoint.DISMAYED: (Message("Well. That was sudden."), Message("I’ve seen worse.")),
        TalkingPoint.WON: (Message("Ask the hare."),),
        TalkingPoint.LOST: (Message("There is always next year."),),
    },
    Character.OWL: {
        TalkingPoint.BID: (Message("Let us see."), Message("So be it.")),
        TalkingPoint.NIL: (Message("I shall keep still."),),
        TalkingPoint.GLAD: (Message("Quite so."), Message("A hoot!")),
        TalkingPoint.DISMAYED: (Message("Who would have thought?"), Message("Instructive.")),
        TalkingPoint.WON: (Message("Wisely played, all."),),
        TalkingPoint.LOST: (Message("I have learnt something."),),
    },
    Character.RAVEN: {
        TalkingPoint.BID: (Message("So it is written."), Message("Mark my words.")),
        TalkingPoint.NIL: (Message("Nothing more."),),
        TalkingPoint.GLAD: (Message("As foretold."), Message("A bright omen.")),
        TalkingPoint.DISMAYED: (Message("Nevermore."), Message("A dark hour.")),
        TalkingPoint.WON: (Message("The omens were right."),),
        TalkingPoint.LOST: (Message("The night is not over."),),
    },
    Character.TIGER: {
        TalkingPoint.BID: (Message("Let’s hunt."), Message("Come and get them.")),
        TalkingPoint.NIL: (Message("You won’t hear a step."),),
        TalkingPoint.GLAD: (Message("Pounce!"), Message("Earned my stripes.")),
        TalkingPoint.DISMAYED: (Message("Only a scratch."), Message("Grrr. Next time.")),
        TalkingPoint.WON: (Message("A fine hunt."),),
        TalkingPoint.LOST: (Message("You have earned a stripe."),),
    },
}


def quoted(name: str, line: str) -> str:
    return _("{name}: “{line}”", name=name, line=line)
