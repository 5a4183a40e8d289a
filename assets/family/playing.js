// A hand in play. From the top: the score, the felt, the prompt and the reader's cards.

import { el, words } from "./dom.js";
import { hand } from "./hand.js";
import { menuButton, pips, plate, playedCard, portrait, standing } from "./parts.js";

/** @typedef {import("./main.js").Page} Page */
/** @typedef {import("./screens").Playing} Playing */

/**
 * @param {Playing} screen
 * @param {Page} page
 */
export function playing(screen, page) {
  return el(
    "main.playing", { "data-bidding": screen.choices.length > 0 },
    el("header", { "data-sides": screen.scores.length }, screen.scores.map(score), menuButton(page)),
    el(".facts.muted", {}, el("h1", {}, screen.title), el("span", {}, screen.note)),
    felt(screen),
    question(screen, page),
    hand(screen, page),
  );
}

/** @param {import("./screens").Score} side */
function score({ name, tone, points, tricks, bags, spoken }) {
  return el(
    `.score.${tone}`, { role: "img", "aria-label": spoken },
    el("div", {}, el("b.side", {}, el("bdi", {}, name)), el("b.tricks", {}, tricks)),
    el("div", {}, el("b.points", {}, points), el("span.bags.muted", {}, bags)),
  );
}

/** @param {Playing} screen */
function felt({ players, trick, slot, moment }) {
  const others = players.slice(1).map((player) => el(
    `.seat.${player.place}.${player.tone}`,
    { "data-key": player.seat, "data-lit": player.lit, role: "img", "aria-label": player.spoken },
    plate(player),
  ));
  return el(
    "section.table", {},
    el(".felt"),
    others,
    el(".trick", {}, slot && el(`.slot.${slot.caption}`, {}, slot.value), trick.map(playedCard)),
    moment && el(".moment", {}, el("b", {}, moment.caption), moment.value),
  );
}

/**
 * @param {Playing} screen
 * @param {Page} page
 */
function question(screen, page) {
  const { raised, refusal } = page.draft;
  const act = (/** @type {string} */ move) => page.send({ type: "act", at: screen.at, move });
  const chosen = screen.choices.find((choice) => choice.move === raised[0]);
  const controls = buttons(screen, chosen, act, page);
  const playsACard = screen.asked && !controls.length;
  const hint = playsACard && (raised.length ? words.tapAgain : screen.detail || words.tapACard);
  const detail = refusal || chosen?.meaning || hint || screen.detail;
  const text = el(
    ".words", {},
    el("h2", {}, screen.lead && el("em", {}, `${screen.lead} `), screen.prompt),
    el(refusal || chosen?.warns ? "p.refusal" : "p.muted", {}, detail),
  );
  if (controls.length) return el("section.question.panel", {}, text, controls);
  const [you] = screen.players;
  return el(
    `section.prompt.panel.${you.tone}`, { "data-lit": screen.asked },
    portrait(you),
    text,
    el(".own", { role: "img", "aria-label": you.spoken }, standing(you), pips(you)),
  );
}

/**
 * @param {Playing} screen
 * @param {import("./screens").Choice | undefined} chosen
 * @param {(move: string) => void} act
 * @param {Page} page
 */
function buttons(screen, chosen, act, page) {
  const { look, choices, to_pass } = screen;
  const { raised } = page.draft;
  if (screen.standing_in) return [gold(words.resume, () => page.send({ type: "resume" }))];
  if (to_pass) {
    const pass = () => act(["pass", ...raised].join(" "));
    return [gold(words.pass, raised.length === to_pass ? pass : undefined, false)];
  }
  if (look) {
    const blind = choices.map((choice) => el(
      "button.plain",
      {
        "data-key": choice.move, "aria-pressed": choice === chosen,
        onclick: () => page.change({ raised: choice === chosen ? [] : [choice.move] }),
      },
      choice.label,
    ));
    const { confirm, move } = chosen ?? look;
    return [el(".pair", { role: "group" }, blind, gold(confirm, () => act(move)))];
  }
  if (!choices.length) return [];
  const chips = choices.map((choice, index) => el(
    "button.chip",
    {
      "data-key": choice.move, "data-word": !/^\d+$/.test(choice.label), "data-first": !index,
      "aria-label": choice.confirm, "aria-pressed": choice === chosen,
      // A second Enter bids, but a second tap may be a slip of the finger.
      onclick: (event) => choice === chosen && !event.detail
        ? act(choice.move) : page.change({ raised: [choice.move] }),
    },
    choice.label,
  ));
  return [
    el(".chips", { role: "group", "aria-label": screen.prompt }, chips),
    gold(chosen?.confirm ?? words.bid, chosen && (() => act(chosen.move)), false),
  ];
}

/**
 * @param {string} label
 * @param {(() => void) | undefined} onclick without which it is disabled
 * @param {boolean} first whether the keyboard starts on it
 */
function gold(label, onclick, first = true) {
  return el("button.gold", { onclick, disabled: !onclick, "data-first": first }, label);
}
