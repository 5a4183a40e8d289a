import sys
import time
from types import SimpleNamespace

import pytest

from spades_desktop.ui.platform import voices
from spades_desktop.ui.platform.speech import Speech
from tests.support.desktop import eventually

NO_VOICES = SimpleNamespace(supports_set_voice=False)


class Dispatcher:
    """Like speech-dispatcher with a slow voice: a stop ends one message, and the next begins."""

    name = "Speech Dispatcher"
    features = NO_VOICES

    def __init__(self):
        self.queued = []

    def stop(self):
        del self.queued[:1]

    def output(self, text, interrupt):
        if interrupt:
            self.stop()
        self.queued.append(text)


class OneCore:
    """Like Windows' own voice: a message replaces the one that is playing."""

    name = "OneCore"
    features = SimpleNamespace(
        supports_set_voice=True, supports_get_voice=True, supports_get_voice_language=True
    )
    locales = ("en-US", "en-GB", "es-MX", "tr-TR")
    voices_count, voice, get_voice_language = len(locales), 1, locales.__getitem__

    def __init__(self):
        self.started, self.speaking = [], False

    def output(self, text, interrupt):
        self.speaking = True
        self.started.append(text)


@pytest.fixture
def speech_on(monkeypatch):
    def speech_on(platform, **context):
        prism = SimpleNamespace(
            Context=lambda: SimpleNamespace(**context),
            PrismError=OSError,
            BackendId=SimpleNamespace(VOICE_OVER="VoiceOver"),
        )
        monkeypatch.setitem(sys.modules, "prism", prism)
        monkeypatch.setattr(voices, "sys", SimpleNamespace(platform=platform))
        return Speech()

    return speech_on


def test_an_interruption_drops_every_line_that_is_still_to_be_spoken(speech_on):
    server = Dispatcher()
    speech = speech_on("linux", create_best=lambda: server)
    for line in ("West plays.", "North plays.", "East plays.", "Your turn."):
        speech.say(line, interrupt=False)
        eventually(lambda line=line: line in server.queued, "the line", pause=0.001)
    speech.say("Ace of spades", interrupt=True)
    eventually(lambda: "Ace of spades." in server.queued, "the interruption")
    assert server.queued == ["Ace of spades."]


def test_windows_own_voice_finishes_a_line_unless_it_is_interrupted(speech_on):
    voice = OneCore()
    speech = speech_on("win32", create_best=lambda: voice)
    speech.say("West plays", interrupt=False)
    eventually(lambda: voice.started, "the first line")
    speech.say("North plays", interrupt=False)
    speech.say("East plays", interrupt=False)
    time.sleep(0.2)
    assert voice.started == ["West plays."]
    voice.speaking = False
    eventually(lambda: len(voice.started) == 2, "the lines that waited")
    speech.say("Your turn", interrupt=False)
    speech.say("Ace of spades", interrupt=True)
    eventually(lambda: len(voice.started) == 3, "the interruption")
    assert voice.started[1:] == ["North plays. East plays.", "Ace of spades."]


def test_a_mac_without_voiceover_speaks_through_its_say_command(speech_on, monkeypatch, tmp_path):
    def not_running(backend):
        raise OSError(f"{backend} is not available")

    heard = tmp_path / "heard"
    heard.touch()
    note = "import sys; open(sys.argv[1], 'ab').write(sys.stdin.buffer.read())"
    monkeypatch.setattr(voices.SayCommand, "program", (sys.executable, "-c", note, str(heard)))
    speech = speech_on("darwin", create=not_running)
    speech.say("-o Zoë bids 3", interrupt=False)
    speech.say("Your turn", interrupt=False)
    eventually(lambda: heard.read_bytes().endswith(b"turn."), "both lines")
    assert heard.read_text("utf-8").startswith("-o Zoë bids 3.")


def test_voiceover_is_given_time_to_finish_a_line_unless_it_is_interrupted(speech_on, monkeypatch):
    clock, voice = SimpleNamespace(now=100.0), OneCore()
    voice.name = "VoiceOver (macOS)"
    monkeypatch.setattr(voices, "time", SimpleNamespace(monotonic=lambda: clock.now))
    speech = speech_on("darwin", create=lambda backend: voice)
    speech.say("West plays the ace of spades", interrupt=False)
    eventually(lambda: voice.started, "the first line")
    speech.say("North plays", interrupt=False)
    time.sleep(0.2)
    assert len(voice.started) == 1
    clock.now += 3
    eventually(lambda: len(voice.started) == 2, "the line that waited")
    speech.say("Two of clubs", interrupt=True)
    eventually(lambda: voice.started[2:] == ["Two of clubs."], "the interruption")


@pytest.mark.parametrize(
    ("language", "locale"), [("tr", "tr-TR"), ("en", "en-GB"), ("fi", "en-GB")]
)
def test_a_voice_in_the_games_language_is_asked_for(speech_on, monkeypatch, language, locale):
    monkeypatch.setattr("spades_desktop.ui.platform.speech.language_code", lambda: language)
    voice = OneCore()
    speech_on("win32", create_best=lambda: voice).say("Maça ası", interrupt=True)
    eventually(lambda: voice.started, "the line")
    assert voice.locales[voice.voice] == locale
