// The last trick, the scores so far and the rules, over the table.

import { el, words } from "./dom.js";
import { icon, playedCard } from "./parts.js";

/**
 * @param {import("./screens").Menu} contents
 * @param {import("./main.js").Page} page
 */
export function menu({ last_trick, scores, rules }, page) {
  const onclick = () => page.change({ menu: false });
  const [headings, ...hands] = scores;
  const row = (/** @type {string} */ tag, /** @type {string[]} */ cells) =>
    el("tr", {}, cells.map((cell) => el(tag, {}, cell)));
  return el(
    ".menu", { role: "dialog", "aria-modal": true, "aria-label": words.menu },
    el("button.square", { "aria-label": words.close, "data-first": true, onclick }, icon("close")),
    last_trick.length > 0 && el(
      "section.last.panel", {},
      el("h2", {}, words.lastTrick),
      el(".trick", {}, last_trick.map(playedCard)),
    ),
    hands.length > 0 && el(
      "section.scores.panel", {},
      el("h2", {}, words.scores),
      el("table", {}, row("th", headings), hands.map((cells) => row("td", cells))),
    ),
    el(
      "section.rules.panel", {},
      el("h2", {}, words.rules),
      el("ul.muted", {}, rules.map((rule) => el("li", {}, rule))),
    ),
  );
}
