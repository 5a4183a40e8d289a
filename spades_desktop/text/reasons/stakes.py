"""The sentences that say what hangs on a trick, each written whole for every stake."""

from spades_desktop.coach.reasons.values import Gain, Purpose, Slip

WINNERS = {
    Purpose.SURE_LEAD: {
        Gain.NOTHING: "Nothing still out can beat the {card}.",
        Gain.POINTS: "Nothing still out can beat the {card}, and every trick of this hand scores.",
        Gain.TEAM_CONTRACT: (
            "Nothing still out can beat the {card}, and your side needs {more_tricks}."
        ),
        Gain.OWN_CONTRACT: "Nothing still out can beat the {card}, and you need {more_tricks}.",
        Gain.SMALLER_MISS: (
            "Nothing still out can beat the {card}, and each trick makes your miss cheaper."
        ),
        Gain.SETS_TEAM: (
            "Nothing still out can beat the {card}, and one more trick sets the opponents."
        ),
        Gain.SETS_PLAYER: "Nothing still out can beat the {card}, and one more trick sets {rival}.",
        Gain.DENIES_TEAM: (
            "Nothing still out can beat the {card}, and the opponents still need {tricks}."
        ),
        Gain.DENIES_PLAYER: (
            "Nothing still out can beat the {card}, and {rival} still needs {tricks}."
        ),
    },
    Purpose.MASTER_LEAD: {
        Gain.NOTHING: "Only a trump can beat the {card}.",
        Gain.POINTS: "Only a trump can beat the {card}, and every trick of this hand scores.",
        Gain.TEAM_CONTRACT: "Only a trump can beat the {card}, and your side needs {more_tricks}.",
        Gain.OWN_CONTRACT: "Only a trump can beat the {card}, and you need {more_tricks}.",
        Gain.SMALLER_MISS: (
            "Only a trump can beat the {card}, and each trick makes your miss cheaper."
        ),
        Gain.SETS_TEAM: "Only a trump can beat the {card}, and one more trick sets the opponents.",
        Gain.SETS_PLAYER: "Only a trump can beat the {card}, and one more trick sets {rival}.",
        Gain.DENIES_TEAM: (
            "Only a trump can beat the {card}, and the opponents still need {tricks}."
        ),
        Gain.DENIES_PLAYER: "Only a trump can beat the {card}, and {rival} still needs {tricks}.",
    },
    Purpose.MASTER: {
        Gain.NOTHING: "No {led} still out can beat the {card}.",
        Gain.POINTS: "No {led} still out can beat the {card}, and every trick of this hand scores.",
        Gain.TEAM_CONTRACT: (
            "No {led} still out can beat the {card}, and your side needs {more_tricks}."
        ),
        Gain.OWN_CONTRACT: "No {led} still out can beat the {card}, and you need {more_tricks}.",
        Gain.SMALLER_MISS: (
            "No {led} still out can beat the {card}, and each trick makes your miss cheaper."
        ),
        Gain.SETS_TEAM: (
            "No {led} still out can beat the {card}, and one more trick sets the opponents."
        ),
        Gain.SETS_PLAYER: (
            "No {led} still out can beat the {card}, and one more trick sets {rival}."
        ),
        Gain.DENIES_TEAM: (
            "No {led} still out can beat the {card}, and the opponents still need {tricks}."
        ),
        Gain.DENIES_PLAYER: (
            "No {led} still out can beat the {card}, and {rival} still needs {tricks}."
        ),
    },
    Purpose.CHEAPEST_WINNER: {
        Gain.NOTHING: "The {card} is your lowest card that wins.",
        Gain.POINTS: (
            "The {card} is your lowest card that wins, and every trick of this hand scores."
        ),
        Gain.TEAM_CONTRACT: (
            "The {card} is your lowest card that wins, and your side needs {more_tricks}."
        ),
        Gain.OWN_CONTRACT: "The {card} is your lowest card that wins, and you need {more_tricks}.",
        Gain.SMALLER_MISS: (
            "The {card} is your lowest card that wins, and each trick makes your miss cheaper."
        ),
        Gain.SETS_TEAM: (
            "The {card} is your lowest card that wins, and one more trick sets the opponents."
        ),
        Gain.SETS_PLAYER: (
            "The {card} is your lowest card that wins, and one more trick sets {rival}."
        ),
        Gain.DENIES_TEAM: (
            "The {card} is your lowest card that wins, and the opponents still need {tricks}."
        ),
        Gain.DENIES_PLAYER: (
            "The {card} is your lowest card that wins, and {rival} still needs {tricks}."
        ),
    },
    Purpose.WINS: {
        Gain.NOTHING: "The {card} is sure to take this trick from {holder}’s {top}.",
        Gain.POINTS: (
            "The {card} is sure to take this trick from {holder}’s {top}, and every trick of this "
            "hand scores."
        ),
        Gain.TEAM_CONTRACT: (
            "The {card} is sure to take this trick from {holder}’s {top}, and your side needs "
            "{more_tricks}."
        ),
        Gain.OWN_CONTRACT: (
            "The {card} is sure to take this trick from {holder}’s {top}, and you need "
            "{more_tricks}."
        ),
        Gain.SMALLER_MISS: (
            "The {card} is sure to take this trick from {holder}’s {top}, and each trick makes "
            "your miss cheaper."
        ),
        Gain.SETS_TEAM: (
            "The {card} is sure to take this trick from {holder}’s {top}, and one more trick sets "
            "the opponents."
        ),
        Gain.SETS_PLAYER: (
            "The {card} is sure to take this trick from {holder}’s {top}, and one more trick sets "
            "{rival}."
        ),
        Gain.DENIES_TEAM: (
            "The {card} is sure to take this trick from {holder}’s {top}, and the opponents still "
            "need {tricks}."
        ),
        Gain.DENIES_PLAYER: (
            "The {card} is sure to take this trick from {holder}’s {top}, and {rival} still needs "
            "{tricks}."
        ),
    },
}

PASSED_UP = {
    Slip.PASSED_UP_WIN: {
        Gain.NOTHING: (
            "The {played} passed up a trick that the {better} would have won, and left you holding "
            "it to win a later one."
        ),
        Gain.POINTS: (
            "The {played} passed up a trick that the {better} would have won, in a hand where "
            "every trick scores."
        ),
        Gain.TEAM_CONTRACT: (
            "The {played} passed up a trick that the {better} would have won, when your side "
            "needed {more_tricks}."
        ),
        Gain.OWN_CONTRACT: (
            "The {played} passed up a trick that the {better} would have won, when you needed "
            "{more_tricks}."
        ),
        Gain.SMALLER_MISS: (
            "The {played} passed up a trick that the {better} would have won, when each trick made "
            "your miss cheaper."
        ),
        Gain.SETS_TEAM: (
            "The {played} passed up a trick that the {better} would have won, and that trick would "
            "have set the opponents."
        ),
        Gain.SETS_PLAYER: (
            "The {played} passed up a trick that the {better} would have won, and that trick would "
            "have set {rival}."
        ),
        Gain.DENIES_TEAM: (
            "The {played} passed up a trick that the {better} would have won, while the opponents "
            "could still be set."
        ),
        Gain.DENIES_PLAYER: (
            "The {played} passed up a trick that the {better} would have won, while {rival} could "
            "still be set."
        ),
    },
    Slip.PASSED_UP_CHANCE: {
        Gain.NOTHING: (
            "The {played} passed up a trick that the {better} would have tried for, and left you "
            "holding it to win a later one."
        ),
        Gain.POINTS: (
            "The {played} passed up a trick that the {better} would have tried for, in a hand "
            "where every trick scores."
        ),
        Gain.TEAM_CONTRACT: (
            "The {played} passed up a trick that the {better} would have tried for, when your side "
            "needed {more_tricks}."
        ),
        Gain.OWN_CONTRACT: (
            "The {played} passed up a trick that the {better} would have tried for, when you "
            "needed {more_tricks}."
        ),
        Gain.SMALLER_MISS: (
            "The {played} passed up a trick that the {better} would have tried for, when each "
            "trick made your miss cheaper."
        ),
        Gain.SETS_TEAM: (
            "The {played} passed up a trick that the {better} would have tried for, and that trick "
            "would have set the opponents."
        ),
        Gain.SETS_PLAYER: (
            "The {played} passed up a trick that the {better} would have tried for, and that trick "
            "would have set {rival}."
        ),
        Gain.DENIES_TEAM: (
            "The {played} passed up a trick that the {better} would have tried for, while the "
            "opponents could still be set."
        ),
        Gain.DENIES_PLAYER: (
            "The {played} passed up a trick that the {better} would have tried for, while {rival} "
            "could still be set."
        ),
    },
}
