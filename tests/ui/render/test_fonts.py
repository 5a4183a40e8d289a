from hypothesis import example, given
from hypothesis import strategies as st

from spades_desktop.ui.render import fonts

FACE = fonts.Typeface(16, "Medium")


@given(st.text(st.characters(), max_size=80), st.integers(40, 400))
@example("\0\u200b\ufe0f\xad", 40)
@example("<img src=x> \ud800 \u0301", 40)
def test_any_text_is_drawn_within_its_width(words, limit):
    for line in (*fonts.wrap(words, FACE, limit), fonts.shorten(words, FACE, limit)):
        assert fonts.render(line, FACE, (0, 0, 0)).width <= limit or len(line) <= 2


def test_wrapping_loses_no_letter():
    words = "Supercalifragilistic words wrap"
    lines = fonts.wrap(words, FACE, 60)
    assert len(lines) > 3
    assert "".join(lines).replace(" ", "") == words.replace(" ", "")


def test_latin_greek_and_cyrillic_have_their_own_shapes():
    assert fonts.has_shapes("İığş ŁßΩλάЖйїә−±✓✗…›←↑→")
    assert not any(map(fonts.has_shapes, ["Ada 太郎", "علي", "😀"]))


def test_balanced_text_leaves_no_word_on_its_own():
    words = "one two three four five six"
    limit = fonts.width(words, FACE) - 1
    assert fonts.wrap(words, FACE, limit)[1] == "six"
    assert fonts.balanced(words, FACE, limit) == ("one two three", "four five six")
