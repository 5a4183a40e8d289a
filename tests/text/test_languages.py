"""The translations that ship, and how one of them is chosen."""

import gettext
import io
import json
import os

import pygame
import pytest
from babel.messages import Catalog, mofile, pofile

from build.translations import faults, template
from spades_desktop.resources import asset
from spades_desktop.text.catalogue import language, language_code, languages, speaking
from spades_desktop.ui.platform.locale import system_language
from spades_desktop.ui.render import fonts
from tests.support.commands import saved, spades
from tests.support.games import dealt, played

TRANSLATIONS = sorted(path.parts[-3] for path in asset("languages").glob("*/*/spades.po"))


@pytest.fixture(scope="module")
def wanted():
    return template()


def test_each_translation_is_offered():
    assert languages() == ["en", *TRANSLATIONS]


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_no_message_is_missing_stale_or_broken_and_the_game_reads_the_same_ones(code, wanted):
    with (asset("languages") / code / "LC_MESSAGES/spades.po").open("rb") as file:
        source = pofile.read_po(file)
    assert list(faults(source, wanted)) == []
    compiled = language(code)
    for message in (each for each in source if each.id):
        if message.pluralizable:
            assert compiled.ngettext(*message.id, 1) == message.string[0]
            assert compiled.ngettext(*message.id, 2) in message.string
        elif message.context:
            assert compiled.pgettext(message.context, message.id) == message.string
        else:
            assert compiled.gettext(message.id) == message.string
    with speaking(compiled):
        assert language_code() == code


def test_a_country_in_the_header_is_no_part_of_the_code():
    compiled = io.BytesIO()
    mofile.write_mo(compiled, Catalog(locale="pt_BR", fuzzy=False))
    with speaking(gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))):
        assert language_code() == "pt"


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_every_letter_can_be_drawn(code):
    pygame.font.init()
    text = (asset("languages") / code / "LC_MESSAGES/spades.po").read_text(encoding="utf-8")
    assert fonts.has_shapes("".join(filter(str.isalpha, set(text))))


@pytest.mark.parametrize(
    ("preferred", "chosen"), [([], "en"), (["fi", "TR", "es"], "tr"), (["en", "tr"], "en")]
)
def test_the_game_starts_in_the_first_of_the_systems_languages_that_it_has(
    monkeypatch, preferred, chosen
):
    locales = [{"language": code, "country": None} for code in preferred]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    assert system_language(["en", "es", "tr"]) == chosen


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_advice_is_english_unless_asked_and_its_keys_and_notation_always_are(tmp_path, code):
    game = played(dealt(dealer="E"), "S bid 3, W bid 3, N bid 3, E bid 3")
    path = saved(tmp_path / "game.json", game)
    command, system = (
        ("advise", path, "--bot", "medium", "--json"),
        os.environ | {"LANG": f"{code}.UTF-8"},
    )
    usual = json.loads(spades(*command, env=system).stdout)
    asked = json.loads(spades(*command, "--language", code.upper()).stdout)
    assert usual == json.loads(spades(*command, "--language", "en").stdout)
    assert (asked.keys(), asked["move"]) == (usual.keys(), usual["move"])
    assert asked["why"] != usual["why"]
