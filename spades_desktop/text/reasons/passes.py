"""What a pass does, or what was wrong with it."""

from spades_desktop.coach.reasons.values import PassReason, Swap
from spades_desktop.text.cards import card_name, the_cards
from spades_desktop.text.people import People

_SENTENCES = {
    Swap.TO_NIL: (
        "Give {partner} {passed} to lose tricks with, and keep your {best} for covering the nil."
    ),
    Swap.TOP_SPADE: (
        "Pass {passed}: your highest spade can only be covered by a higher one, so it is safer "
        "with {partner}."
    ),
    Swap.FROM_NIL: "Pass {passed}, so that {partner} holds them instead of your nil.",
    Swap.BETWEEN_NILS: (
        "You and {partner} are both on nil, so passing {passed} only moves the risk across."
    ),
    Swap.KEPT_DANGER: "Your nil had more to fear from {kept} than from {passed}.",
    Swap.GAVE_DANGER: "{partner}’s nil would have been better off with {kept} than with {passed}.",
}
_FOR_ONE_CARD = _SENTENCES | {
    Swap.FROM_NIL: "Pass {passed}, so that {partner} holds it instead of your nil.",
}


def word_pass(reason: PassReason, people: People) -> str:
    sentences = _FOR_ONE_CARD if len(reason.passed) == 1 else _SENTENCES
    return sentences[reason.kind].format(
        partner=people.name(reason.partner),
        passed=the_cards(reason.passed),
        kept=reason.kept and the_cards(reason.kept),
        best=reason.kept and card_name(reason.kept[0]),
    )
