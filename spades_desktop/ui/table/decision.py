"""One decision of the player's, from being asked to being made."""

from collections.abc import Callable

import pygame

from spades_desktop.coach.advice import Advice
from spades_desktop.engine import BlindNil, Move, Phase
from spades_desktop.text.narration import read_received
from spades_desktop.text.wording import command, personalise, sentence
from spades_desktop.ui.table.bidder import BID, Bidder
from spades_desktop.ui.table.director import Director
from spades_desktop.ui.table.panels import BLIND_NIL, LOOK, blind_nil_panels, exchange_panels
from spades_desktop.ui.table.picker import HAND, Picker
from spades_desktop.ui.toolkit.shell import Shell
from spades_desktop.ui.toolkit.widgets import Button, Label, Row, Style, Widget


class Question:
    def __init__(
        self,
        shell: Shell,
        director: Director,
        propose: Callable[[Move], None],
        claim: Callable[[], None],
    ) -> None:
        self.shell, self.director, self.view = shell, director, director.view
        self.propose, self.claim = propose, claim
        self.picker: Picker | None = None
        self.bidder: Bidder | None = None
        if self.view.phase is not Phase.BIDDING:
            self.picker = Picker(self.view, shell.settings, propose)
        elif self.view.hand is not None:
            self.bidder = Bidder(self.view, shell.settings.names, propose)
        self._lead = self._note = ""
        self._wanted: Move | None = None
        if guide := director.guide:
            self._note = self._personal(guide.prompt(self.view))
            self._wanted = guide.scripted(self.view)
            if self._wanted and not guide.is_quiz(self.view):
                self._select(self._wanted)  # a raised card must not contradict the prompt

    @property
    def control(self) -> str:
        """The name of the control that answers it."""
        if self.picker or self.bidder:
            return HAND if self.picker else BID
        advice = self.director.advice
        return BLIND_NIL if advice and advice.move == BlindNil() else LOOK

    @property
    def spoken(self) -> str:
        if self.view.phase is not Phase.PLAY:
            return " ".join(map(sentence, self.panels()[0].reading()))
        claim = " The rest are yours: press A to claim them." if self.director.can_claim else ""
        return f"{self._turn()} {self._note or self._duty()}{claim}".strip()

    def resume(self) -> None:
        """Another screen was open, and may have taken the click's end or changed the sort order."""
        if self.picker:
            self.picker.let_go()
            self.picker.follow(self.shell.settings)

    def key(self, event: pygame.Event) -> bool:
        return self.bidder is not None and self.bidder.key(event, self.shell.time)

    def advise(self, advice: Advice) -> None:
        self._tell(command(advice.move), advice.reason.text)
        self._select(advice.move)

    def refuse(self, why: str) -> None:
        self._tell("Not quite." if self._wanted else "", why)
        if self._wanted:
            self._select(self._wanted)

    def message(self) -> Widget | None:
        """What goes under the trick."""
        if self.view.phase is not Phase.PLAY:
            return None
        note = self._note_label()
        if self.director.can_claim:
            tricks = self.view.tricks_left
            words = note or Label(f"You take the last {tricks} tricks whatever happens.")
            return Row(words.grow(basis=100), Button("Claim", self.claim, small=True), gap=16)
        if note:
            return note
        duty = self._duty()
        if self.view.received and not self.view.tricks:  # at speed they were gone in a moment
            duty = f"{duty} {read_received(self.view, self.shell.settings.names)}".strip()
        return Label(duty, align="centre", lead=self._turn())

    def panels(self) -> list[Widget]:
        note = self._note_label()
        if self.bidder:
            return self.bidder.panels(note)
        if self.picker is None:
            return blind_nil_panels(self.shell, self.view, note, self.propose)
        if self.picker.to_pass:
            return exchange_panels(self.view, self.shell.settings.names, note, self.picker)
        return []

    def _select(self, move: Move) -> None:
        if self.picker:
            self.picker.suggest(move)
        if self.bidder:
            self.bidder.select(move)

    def _turn(self) -> str:
        return "Your turn." if self.view.trick.cards else "Your lead."

    def _duty(self) -> str:
        led = self.view.trick.led
        if led is None:
            return ""
        follows = any(card.suit is led for card in self.view.playable)
        return f"Follow {led.plural}." if follows else f"You have no {led.plural}."

    def _note_label(self) -> Widget | None:
        if self.director.hinting:
            return Label("Thinking…", align="centre")
        prominent = self.view.phase is Phase.PLAY or self.director.guide
        style = Style.BODY if prominent else Style.SMALL
        return Label(self._note, style, align="centre", lead=self._lead) if self._note else None

    def _tell(self, lead: str, note: str) -> None:
        self._lead, self._note = lead, self._personal(note)
        self.shell.say(f"{lead} {self._note}".strip())

    def _personal(self, words: str) -> str:
        return personalise(words, self.shell.settings.names)
