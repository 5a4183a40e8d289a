// The sheet at the end of a hand, which is also the ending of a game.

import { el } from "./dom.js";
import { menuButton, name, pips, portrait } from "./parts.js";

/**
 * @param {import("./screens").Sheet} screen
 * @param {import("./main.js").Page} page
 */
export function sheet(screen, page) {
  const { review, ready, winners } = screen;
  const onclick = () => page.send({ type: "ready", at: screen.at });
  const readers = screen.players.map((player) => el(
    "li", {}, portrait(player, player.lit), name(player), el("span.muted", {}, player.status),
  ));
  return el(
    "main.sheet", {},
    winners.length > 0 && el(".winners", {}, winners.map((player) => portrait(player))),
    el(`header.ribbon.${screen.tone}`, {}, el("h1", {}, screen.title), el("p", {}, screen.detail)),
    el(".sides", {}, screen.sides.map(side)),
    review && el("section.review.panel", {}, el("h2", {}, review.caption), el("p", {}, review.value)),
    el("p.muted", {}, screen.waiting),
    el("ul.readers", {}, readers),
    el(
      "footer", {},
      menuButton(page),
      el("button.gold", { onclick, disabled: ready, "data-first": !ready }, screen.onward),
    ),
  );
}

/** @param {import("./screens").SideSheet} side */
function side({ score, before, players, lines, total }) {
  const who = players.map((player) => el(
    ".player", {},
    portrait(player),
    el("", {}, name(player), el("p.muted", {}, player.status), pips(player)),
  ));
  const rows = [...lines, total].map(({ caption, value }) => (
    el("", {}, el("dt", {}, caption), el("dd", {}, value))
  ));
  return el(
    `section.side.panel.${score.tone}`, {},
    el(".players", {}, who),
    el("dl", {}, rows),
    el(
      ".standing", { role: "img", "aria-label": score.spoken },
      el("", {}, el("h2", {}, el("bdi", {}, score.name)), el("p.muted", {}, score.bags)),
      el("span.muted", {}, `${before} →`),
      el("b", {}, score.points),
    ),
  );
}
