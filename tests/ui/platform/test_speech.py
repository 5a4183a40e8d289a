import sys
from types import SimpleNamespace

from spades_desktop.ui.platform.speech import Speech
from tests.support.desktop import eventually


class Dispatcher:
    """Like speech-dispatcher with a slow voice: a stop ends one message, and the next begins."""

    name = "Speech Dispatcher"

    def __init__(self):
        self.queued = []

    def stop(self):
        del self.queued[:1]

    def output(self, text, interrupt):
        if interrupt:
            self.stop()
        self.queued.append(text)


def test_an_interruption_drops_every_line_that_is_still_to_be_spoken(monkeypatch):
    server = Dispatcher()
    context = SimpleNamespace(create_best=lambda: server)
    prism = SimpleNamespace(Context=lambda: context, PrismError=OSError)
    monkeypatch.setitem(sys.modules, "prism", prism)
    speech = Speech()
    for line in ("West plays.", "North plays.", "East plays.", "Your turn."):
        speech.say(line, interrupt=False)
        eventually(lambda line=line: line in server.queued, "the line", pause=0.001)
    speech.say("Ace of spades", interrupt=True)
    eventually(lambda: "Ace of spades." in server.queued, "the interruption")
    assert server.queued == ["Ace of spades."]
