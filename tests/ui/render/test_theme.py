import pytest

from spades_desktop.storage import Felt
from spades_desktop.ui.render.theme import WHITE, Theme, Tone


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(colour):
        shares = (level / 255 for level in colour)
        linear = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
        return sum(w * level for w, level in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def test_the_formula_gives_the_known_extreme():
    assert contrast(WHITE, (0, 0, 0)) == pytest.approx(21)


@pytest.mark.parametrize("high_contrast", [False, True])
@pytest.mark.parametrize("felt", Felt)
def test_all_text_has_enough_contrast(felt, high_contrast):
    theme = Theme((1280, 800), felt, high_contrast)
    grounds = [theme.panel, theme.inset, theme.control, theme.hover]
    pairs = [(theme.colour(tone), ground) for tone in Tone for ground in grounds]
    pairs += [(theme.INK, theme.colour(tone)) for tone in Tone]
    pairs += [(WHITE, theme.cloth[0]), (theme.disabled, theme.inset)]
    assert min(contrast(*pair) for pair in pairs) >= 4.5
