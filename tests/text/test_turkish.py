"""The Turkish translation, as its sentences read once they are put together."""

import re

import pytest

from spades_desktop.engine import SHIPPED_RULES
from spades_desktop.text.catalogue import language, speaking
from spades_desktop.text.rules import sections, summary
from tests.support.house_rules import edited

# A word and then the same with any ending, as in "puan puana". "El" begins too many words for that.
_DOUBLED = re.compile(r"\b([^\W\d]{3,}) \1\w*|\bel el(?:e|i|de|den)?\b|\b(fazla el) \2")
_RULES = SHIPPED_RULES | {f"house-{seed}": edited(seed) for seed in range(20)}


@pytest.mark.parametrize("name", _RULES)
def test_the_rules_do_not_repeat_a_noun_that_a_blank_brings(name):
    rules = _RULES[name]
    with speaking(language("tr")):
        paragraphs = [each for section in sections(rules).values() for each in section]
        words = "\n".join([*paragraphs, summary(rules)])
    assert [found[0] for found in _DOUBLED.finditer(words)] == []
