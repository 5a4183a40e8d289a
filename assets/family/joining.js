// The screens before a game: waiting to be let in, and choosing a name, a portrait and a seat.

import { el, words } from "./dom.js";
import { remember } from "./link.js";
import { icon, picture, plate } from "./parts.js";

/** @typedef {import("./main.js").Page} Page */
/** @typedef {import("./screens").Joining} Joining */

function wordmark() {
  return el("img.wordmark", { src: "/wordmark.svg", alt: "Spades" });
}

/**
 * @param {import("./screens").Offer[]} offers
 * @param {Page} page
 */
function reclaims(offers, page) {
  return el(".reclaims", {}, offers.map(({ seat, label }) => {
    const onclick = () => page.send({ type: "reclaim", seat });
    return el("button.plain", { "data-key": seat, type: "button", onclick }, label);
  }));
}

/**
 * @param {import("./screens").Notice} screen
 * @param {Page} page
 */
export function notice(screen, page) {
  return el(
    "main.notice", {},
    wordmark(),
    el("h1", {}, screen.title),
    screen.number && el("p.number", {}, screen.number),
    el("p.muted", {}, page.draft.refusal || screen.detail),
    reclaims(screen.reclaims, page),
  );
}

/**
 * @param {Joining} screen
 * @param {Page} page
 */
export function joining(screen, page) {
  const { draft } = page;
  const header = el("header", {}, wordmark(), el("h1.muted", {}, screen.title));
  if (screen.you && !draft.editing) return seated(screen, screen.you, header, page);

  const free = screen.portraits.filter((each) => !each.taken);
  const portrait = (free.find((each) => each.id === draft.portrait) ?? free[0]).id;
  const offer = screen.offers.find((each) => each.seat === draft.seat) ?? screen.offers[0];
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    remember("name", draft.name);
    remember("portrait", portrait);
    page.send({ type: "sit", seat: offer.seat, name: draft.name, portrait });
    page.change({ editing: false });
  };
  const players = screen.players.map((player) => {
    if (player.seat !== offer.seat) return player;
    const reader = { name: draft.name.trim() || words.you, portrait: `${portrait}-glad` };
    return { ...player, ...reader, bot: false, status: words.yourSeat };
  });
  return el("main.joining", {}, el(
    "form", { onsubmit },
    header,
    reclaims(screen.reclaims, page),
    el("section.who", {}, nameField(screen, page), portraits(screen, portrait, page)),
    el(
      "section.where", {},
      heading(words.yourSeat, ""),
      seats(players, screen, offer.seat, (seat) => page.change({ seat })),
    ),
    el(
      "footer", {},
      draft.refusal && el("p.refusal", {}, draft.refusal),
      el("button.gold", { type: "submit" }, offer.label),
    ),
  ));
}

/**
 * @param {Joining} screen
 * @param {import("./screens").Player} you
 * @param {Element} header
 * @param {Page} page
 */
function seated(screen, you, header, page) {
  const { name, portrait } = you;
  const move = (/** @type {number} */ seat) => page.send({ type: "sit", seat, name, portrait });
  const onclick = () => page.change({ editing: true, name, portrait, seat: you.seat });
  return el(
    "main.notice.seated", {},
    header,
    seats(screen.players, screen, you.seat, move),
    el("h2", {}, words.seated),
    el("p.muted", {}, words.hostStarts),
    el("button.plain", { onclick }, words.change),
  );
}

/**
 * @param {string} title
 * @param {string} aside
 */
function heading(title, aside) {
  return el("span.heading", {}, el("b", {}, title), el("span.muted", {}, aside));
}

/**
 * @param {Joining} screen
 * @param {Page} page
 */
function nameField(screen, page) {
  const input = el("input", {
    value: page.draft.name,
    maxlength: screen.longest_name,
    autocomplete: "given-name",
    autocapitalize: "words",
    enterkeyhint: "go",
    spellcheck: "false",
    oninput: (event) => page.change({ name: event.target.value }),
  });
  return el("label", {}, heading(words.yourName, ""), input);
}

/**
 * @param {Joining} screen
 * @param {string} chosen
 * @param {Page} page
 */
function portraits(screen, chosen, page) {
  const buttons = screen.portraits.map(({ id, name, taken }) => el(
    "button.pick",
    {
      "data-key": id, type: "button", disabled: taken, "aria-label": name,
      "aria-pressed": id === chosen, onclick: () => page.change({ portrait: id }),
    },
    picture(id),
    id === chosen && el("span.badge", {}, icon("tick")),
  ));
  const anyTaken = screen.portraits.some((each) => each.taken);
  const rows = [buttons.slice(0, 4), buttons.slice(4, 9), buttons.slice(9)];
  return el(
    "", {},
    heading(words.yourPortrait, anyTaken ? words.fadedAreTaken : ""),
    el(
      ".portraits", { role: "group", "aria-label": words.yourPortrait },
      rows.map((row) => el("", {}, row)),
    ),
  );
}

/**
 * @param {import("./screens").Player[]} players
 * @param {Joining} screen
 * @param {number} chosen
 * @param {(seat: number) => void} choose
 */
function seats(players, screen, chosen, choose) {
  const buttons = players.map((player) => el(
    `button.seat.${player.place}.${player.tone}`,
    {
      "data-key": player.seat, type: "button", "aria-pressed": player.seat === chosen,
      disabled: !screen.offers.some((offer) => offer.seat === player.seat),
      onclick: () => choose(player.seat),
    },
    plate(player),
  ));
  return el(".seats", { role: "group", "aria-label": words.yourSeat }, el(".felt"), buttons);
}
