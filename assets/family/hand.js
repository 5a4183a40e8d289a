// The reader's cards. A tap raises one, and a second tap or a flick plays it.

import { el, words } from "./dom.js";
import { face, icon } from "./parts.js";

/** @typedef {import("./main.js").Page} Page */
/** @typedef {import("./screens").Card} Card */
/** @typedef {import("./screens").Playing} Playing */

const LONGEST_ROW = 7;
const FLICK_PIXELS = 40;

let pressedAt = 0;

/**
 * @param {Playing} screen
 * @param {Page} page
 */
export function hand(screen, page) {
  const backs = Array.from({ length: screen.face_down }, () => el("span.card", {}, face("back")));
  const cards = [...backs, ...screen.hand.map((card) => button(card, screen, page))];
  const split = backs.length ? LONGEST_ROW : firstRowLength(screen.hand);
  const rows = [cards.slice(0, split), cards.slice(split)];
  return el(
    "section.hand", { role: "group", "aria-label": words.yourCards },
    rows.map((row) => el(".row", {}, row)),
  );
}

/**
 * Splits between two suits if it can, and as near to the middle as it can.
 * @param {Card[]} cards
 */
function firstRowLength(cards) {
  if (cards.length <= LONGEST_ROW) return 0;
  const fault = (/** @type {number} */ length) =>
    (cards[length - 1].suit === cards[length].suit ? cards.length : 0)
    + Math.abs(length - cards.length / 2);
  let best = LONGEST_ROW;
  for (let length = best; length >= cards.length - LONGEST_ROW; length--) {
    if (fault(length) < fault(best)) best = length;
  }
  return best;
}

/**
 * @param {Card} card
 * @param {Playing} screen
 * @param {Page} page
 */
function button(card, screen, page) {
  const { raised } = page.draft;
  const isRaised = raised.includes(card.code);
  const choosing = screen.asked && !screen.choices.length;
  const play = () => page.send({ type: "act", at: screen.at, move: `play ${card.code}` });
  const onclick = () => {
    if (card.refusal) {
      page.change({ refusal: card.refusal, raised: choosing ? [] : raised });
    } else if (screen.to_pass) {
      const others = raised.filter((code) => code !== card.code);
      page.change({ raised: isRaised ? others : [...others, card.code].slice(-screen.to_pass) });
    } else if (isRaised) {
      play();
    } else {
      page.change({ raised: [card.code] });
    }
  };
  const onpointerdown = (/** @type {PointerEvent} */ event) => {
    pressedAt = event.clientY;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
  };
  const onpointerup = (/** @type {PointerEvent} */ event) => {
    if (pressedAt - event.clientY < FLICK_PIXELS) return;
    if (card.refusal) page.change({ refusal: card.refusal });
    else if (!screen.to_pass) play();
  };
  const playable = screen.hand.filter((each) => !each.refusal);
  return el(
    "button.card",
    {
      "data-key": card.code, "data-dimmed": choosing && !!card.refusal,
      "data-received": card.received, "data-first": card === playable[playable.length - 1],
      "aria-label": words[card.code], "aria-pressed": isRaised, "aria-disabled": !!card.refusal,
      onclick, onpointerdown, onpointerup,
    },
    face(card.face),
    isRaised && el("span.badge", {}, icon(screen.to_pass ? "tick" : "up")),
  );
}
