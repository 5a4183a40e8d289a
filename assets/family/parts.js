// The pieces that several screens share.

import { el, words } from "./dom.js";

/** @typedef {import("./screens").Player} Player */

const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  up: "M6 15l6-6l6 6",
  bot: "M7 8h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-5a3 3 0 0 1 3-3ZM12 8V4.5M9 12.5v2M15 12.5v2",
  away: "M3 9.5a13 13 0 0 1 18 0M6.3 13a8.5 8.5 0 0 1 11.4 0M9.5 16.3a4 4 0 0 1 5 0M12 19.5v.1",
};

/** @param {keyof ICONS} name */
export function icon(name) {
  const drawing = el("path", { d: ICONS[name] });
  return el("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, drawing);
}

/** @param {string} symbol a card's face, or "back" */
export function face(symbol) {
  const drawing = el("use", { href: `#card-${symbol}` });
  return el("svg.face", { viewBox: "-63 -88.2 126 176.4", "aria-hidden": true }, drawing);
}

/** @param {string} name */
export function picture(name) {
  return el("img", { src: `/portraits/${name}.svg`, alt: "", draggable: "false" });
}

/**
 * @param {Player} player
 * @param {boolean} ticked
 */
export function portrait(player, ticked = false) {
  const mark = ticked ? "tick" : player.bot ? "bot" : player.away && "away";
  return el(
    `span.portrait.${player.tone}`, { "data-away": player.away },
    picture(player.portrait),
    player.dealer && el("span.dealer", { "aria-hidden": true }, words.dealer),
    mark && el(`span.badge.${mark}`, {}, icon(mark)),
  );
}

/** @param {Player} player */
export function name(player) {
  return el("bdi.name", {}, player.name);
}

/**
 * A seat's bid, or once the play begins its tricks.
 * @param {Player} player
 */
export function standing(player) {
  if (player.nil) return el("span.nil", { "data-broken": player.taken > 0 }, player.status);
  if (player.owed === null) return el("span.status", {}, player.status);
  return el("b.count", {}, `${player.taken}`, el("span", {}, `/${player.owed}`));
}

/**
 * A small card for each trick that is taken or owed.
 * @param {Player} player
 */
export function pips({ taken, owed }) {
  const pip = (/** @type {unknown} */ _, /** @type {number} */ index) =>
    el(index >= taken ? "i.owed" : index < (owed ?? taken) ? "i.taken" : "i.extra");
  return el("span.pips", {}, Array.from({ length: Math.max(taken, owed ?? 0) }, pip));
}

/** @param {Player} player */
export function plate(player) {
  return [portrait(player), el("span.plate", {}, name(player), standing(player), pips(player))];
}

/** @param {import("./screens").Played} played */
export function playedCard({ place, card, tone, tag, player }) {
  const spoken = [player, words[card.code], tag].filter(Boolean).join(". ");
  const attributes = { "data-key": card.code, "data-winning": !!tag, role: "img" };
  return el(
    `.played.${place}.${tone}`, { ...attributes, "aria-label": spoken },
    face(card.face),
    tag && el("span.tag", {}, tag),
  );
}

/** @param {import("./main.js").Page} page */
export function menuButton(page) {
  const onclick = () => page.change({ menu: true });
  return el("button.square", { "aria-label": words.menu, onclick }, icon("menu"));
}
