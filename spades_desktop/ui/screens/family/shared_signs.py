"""The shared screen's scores, name plates and corners. They grow and shrink with the window."""

from functools import partial

from pygame import Rect

from spades_desktop.family.screens import Player, Playing, Score
from spades_desktop.text import family as words
from spades_desktop.text.catalogue import _
from spades_desktop.ui.render import fonts, shapes
from spades_desktop.ui.render.art import tokens
from spades_desktop.ui.render.art.portraits import portrait
from spades_desktop.ui.render.fonts import Typeface
from spades_desktop.ui.render.painter import Layer, Painter
from spades_desktop.ui.render.theme import CREAM, WHITE, Colour, Theme, Tone, mix
from spades_desktop.ui.screens.family.pictures import qr_code
from spades_desktop.ui.toolkit.widgets import Widget

_DESIGN_SIZE = (1280, 720)


class Signs(Widget):
    """All of the shared screen but the trick. Its lengths are for a window of 1280x720."""

    def __init__(
        self,
        shown: Playing,
        invitation: tuple[str, str] | None,
        menu: Widget,
        stand_in_buttons: dict[int, Widget],
    ) -> None:
        """``invitation`` is the link and the address. ``stand_in_buttons`` are by seat."""
        super().__init__([menu, *stand_in_buttons.values()])
        self._shown, self._invitation = shown, invitation
        self._menu, self._stand_in_buttons = menu, stand_in_buttons
        self._scale = 1.0
        self._layers: list[Layer] = []

    def px(self, length: float) -> int:
        return round(length * self._scale)

    def reading(self) -> list[str]:
        shown = self._shown
        return [shown.title, *(side.spoken for side in shown.scores), shown.prompt]

    def arrange(self, theme: Theme) -> None:
        self._scale = min(self.rect.width / _DESIGN_SIZE[0], self.rect.height / _DESIGN_SIZE[1])
        corner = self._corner("bottomright").inflate(-self.px(28), 0)
        self._menu.place(theme, self._menu.measure(theme).move_to(midright=corner.midright))
        for player in self._shown.players:
            if button := self._stand_in_buttons.get(player.seat):
                plate, rect, gap = self._plate(player), button.measure(theme), self.px(8)
                if player.place in ("left", "right"):
                    rect.midtop = plate.move(0, gap).midbottom
                elif player.place == "top":
                    rect.topleft = self.rect.centerx + self.px(90), plate.bottom + gap
                else:
                    rect.bottomleft = self.rect.centerx + self.px(90), plate.top - gap
                button.place(theme, rect.clamp(self.rect))

    def draw(self, painter: Painter) -> None:
        if not self._layers:  # the signs stay as they are while the cards move
            self._draw_signs(once := Painter(painter.theme))
            self._layers = once.layers
        painter.layers += self._layers
        super().draw(painter)

    def write(
        self,
        painter: Painter,
        line: str,
        size: int,
        colour: Colour,
        room: int,
        **anchor: tuple[int, int],
    ) -> Rect:
        """One line, which shrinks to fit ``room`` for as long as it stays legible."""
        smallest = painter.theme.smallest_text
        face = Typeface(max(smallest, self.px(size)), "Bold" if size > 20 else "Medium")
        fitting = face.size * room // max(1, fonts.width(line, face))
        face = face._replace(size=max(smallest, min(face.size, fitting)))
        return painter.text(fonts.shorten(line, face, room), face, colour, **anchor)

    def _corner(self, corner: str) -> Rect:
        room = self.rect.inflate(-self.px(32), -self.px(32))
        width = min(self.px(400), room.width // 2 - self.px(284))
        return Rect(0, 0, width, self.px(128)).move_to(**{corner: getattr(room, corner)})

    def _plate(self, player: Player) -> Rect:
        room, px = self.rect.inflate(-self.px(32), -self.px(52)), self.px
        if player.place in ("left", "right"):
            width = min(px(300), max(px(236), room.width // 2 - px(400)))
            plate = Rect(room.left, room.centery - px(36), width, px(128))
            return plate if player.place == "left" else plate.move_to(right=room.right)
        plate = Rect(room.centerx - px(120), room.top, px(310), px(96))
        return plate if player.place == "top" else plate.move_to(bottom=room.bottom)

    def _draw_signs(self, painter: Painter) -> None:
        scores = self._shown.scores
        half = len(scores) // 2
        self._draw_scores(painter, scores[:half], self._corner("topleft"))
        self._draw_scores(painter, scores[half:], self._corner("topright"))
        for player in self._shown.players:
            self._draw_player(painter, player)
        if self._invitation:
            self._draw_invitation(painter, *self._invitation)
        self._draw_facts(painter)

    def _draw_scores(self, painter: Painter, scores: list[Score], panel: Rect) -> None:
        """Draws a panel of scores: one team's, or two players' in a game without partners."""
        px, theme, muted = self.px, painter.theme, painter.theme.colour(Tone.MUTED)
        painter.sign(panel, px(16))
        write, inner = partial(self.write, painter), panel.inflate(-px(40), -px(20))
        for row, side in enumerate(scores):
            tone, third = theme.colour(Tone[side.tone.upper()]), inner.width // 3
            if len(scores) == 1:
                write(side.name, 25, tone, inner.width, topleft=inner.topleft)
                write(
                    side.points,
                    68,
                    WHITE,
                    inner.width * 3 // 5,
                    midleft=(inner.x, inner.y + px(72)),
                )
                write(side.tricks, 32, tone, third, midright=(inner.right, inner.y + px(54)))
                write(side.bags, 20, muted, third, bottomright=inner.bottomright)
            else:
                y = inner.top + px(27 + 54 * row)
                write(side.name, 24, tone, third + px(20), midleft=(inner.left, y))
                write(side.points, 38, WHITE, third - px(20), midright=(inner.right - third, y))
                write(side.bags, 20, muted, third - px(10), midright=(inner.right, y))

    def _draw_player(self, painter: Painter, player: Player) -> None:
        px, theme, plate = self.px, painter.theme, self._plate(player)
        gold, tone = theme.colour(Tone.GOLD), theme.colour(Tone[player.tone.upper()])
        if player.lit:
            painter.shaded(plate, px(18), mix(gold, WHITE, 0.3), gold)
        else:
            painter.sign(plate, px(18))
        if player.place in ("left", "right"):
            centre, inner = (plate.centerx, plate.top - px(46)), plate.inflate(-px(36), -px(24))
            inner = inner.move(0, px(4))
        else:
            centre = plate.midleft
            inner = Rect(plate.left + px(72), plate.top + px(8), plate.width - px(92), plate.height)
        self._draw_standing(painter, player, inner, Theme.INK if player.lit else tone)
        painter.centre(portrait(player.portrait, px(116), gold if player.lit else tone), centre)
        if player.away:
            painter.centre(shapes.rounded((px(116),) * 2, px(58), theme.panel, alpha=140), centre)
        if player.dealer:
            badge = (centre[0] - px(44), centre[1] + px(34))
            painter.centre(shapes.disc(px(36), CREAM), badge)
            self.write(painter, words.DEALER(), 21, Theme.INK, px(30), center=badge)

    def _draw_standing(self, painter: Painter, player: Player, inner: Rect, tone: Colour) -> None:
        """The name, and under it the bid or the tricks."""
        px, write = self.px, partial(self.write, painter)
        ink = Theme.INK if player.lit else WHITE
        muted = Theme.INK if player.lit else painter.theme.colour(Tone.MUTED)
        write(player.name, 30, ink, inner.width, midleft=(inner.left, inner.top + px(20)))
        left, right = (inner.left, inner.top + px(59)), (inner.right, inner.top + px(59))
        note = _("Bot") if player.bot else words.RECONNECTING() if player.away else ""
        if player.place in ("left", "right"):
            write(note, 18, muted, inner.width, midleft=(inner.left, inner.top + px(90)))
        elif player.away and not player.bot:
            write(note, 20, muted, inner.width, midleft=left)
            return
        if player.nil or player.owed is None:
            count = str(player.taken) if player.nil and player.taken else ""
            write(player.status, 24, tone, inner.width - px(30 if count else 0), midleft=left)
        else:
            count = f"{player.taken}/{player.owed}"
            pips = tokens.trick_pips(player.taken, player.owed, px(19), inner.width - px(84), tone)
            painter.blit(pips, pips.get_rect(midleft=left))
        write(count, 32, ink, px(76), midright=right)

    def _draw_invitation(self, painter: Painter, link: str, address: str) -> None:
        px, panel = self.px, self._corner("bottomleft")
        painter.sign(panel, px(16))
        code = qr_code(link, max(panel.height - px(4), round(82 * painter.theme.density)))
        left = code.get_rect(bottomleft=panel.move(px(4), -px(2)).bottomleft)
        painter.blit(code, left)
        x, room = left.right + px(12), panel.right - left.right - px(22)
        self.write(painter, _("Scan to rejoin"), 21, WHITE, room, bottomleft=(x, panel.centery))
        muted = painter.theme.colour(Tone.MUTED)
        self.write(painter, address, 20, muted, room, topleft=(x, panel.centery + px(2)))

    def _draw_facts(self, painter: Painter) -> None:
        px, panel, shown = self.px, self._corner("bottomright"), self._shown
        painter.sign(panel, px(16))
        x, muted = panel.left + px(20), painter.theme.colour(Tone.MUTED)
        room = self._menu.rect.left - x - px(8)
        y = panel.centery - (px(16) if shown.note else 0)
        self.write(painter, shown.title, 22, WHITE, room, midleft=(x, y))
        self.write(painter, shown.note, 20, muted, room, midleft=(x, y + px(32)))
