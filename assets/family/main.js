// Shows the latest screen that the table has sent. The page itself knows no rules.

import { byId, el, patch, words } from "./dom.js";
import { joining, notice } from "./joining.js";
import { Link, recall } from "./link.js";
import { menu } from "./menu.js";
import { playing } from "./playing.js";
import { sheet } from "./sheet.js";

/**
 * What the reader has chosen or opened, and has not yet sent.
 * @typedef {object} Draft
 * @property {string} name
 * @property {string} portrait
 * @property {number} seat
 * @property {boolean} editing whether a seated person has the form open again
 * @property {string[]} raised the codes of cards, or one move of the bidding
 * @property {string} refusal
 * @property {boolean} menu
 */

/**
 * @typedef {object} Page
 * @property {Draft} draft
 * @property {(changes: Partial<Draft>) => void} change
 * @property {(request: {type: string, at?: string} & Record<string, unknown>) => void} send
 */

const NEWS_KEPT = 6;

/** @type {import("./screens").Screen | null} */
let screen = null;
/**
 * A move that the table may not have had. It is sent again after a drop.
 * @type {{at?: string} | null}
 */
let unanswered = null;
let online = false;
let byKeyboard = false;

/** @type {Page} */
const page = {
  draft: {
    name: recall("name"), portrait: recall("portrait"), seat: -1, editing: false,
    raised: [], refusal: "", menu: false,
  },
  change(changes) {
    Object.assign(page.draft, { refusal: "" }, changes);
    announce(page.draft.refusal);
    render();
  },
  send(request) {
    if (request.at && unanswered) return; // a tap too many
    if (request.at) unanswered = request;
    link.send(request);
  },
};

/** @param {import("./screens").Screen | import("./screens").Refused} message */
function heard(message) {
  if (message.type === "refused") {
    unanswered = null;
    return page.change({ refusal: message.words, editing: screen?.type === "joining" });
  }
  const before = screen;
  screen = message;
  if (decision(before) !== decision(message)) {
    Object.assign(page.draft, { raised: [], refusal: "" });
    unanswered = null;
  } else if (unanswered && !online) {
    link.send(unanswered);
  }
  setOnline(true);
  if (message.type === "playing") tell(message, before?.type === "playing" ? before : null);
  else if (before?.type !== message.type) announce(message.title);
  render();
}

/** @param {import("./screens").Screen | null} shown */
function decision(shown) {
  if (shown?.type === "playing") return `${shown.at} ${shown.face_down}`;
  return shown?.type === "sheet" ? `${shown.at} sheet` : shown?.type;
}

/**
 * @param {import("./screens").Playing} now
 * @param {import("./screens").Playing | null} before
 */
function tell(now, before) {
  if (now.news !== before?.news) announce(now.news);
  if (now.asked && !before?.asked) {
    page.draft.refusal = "";
    announce(`${now.lead} ${now.prompt}`);
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  }
}

/** @param {string} line for a screen reader */
function announce(line) {
  const log = byId("news");
  if (line) log.append(el("p", {}, line));
  if (log.childElementCount > NEWS_KEPT) log.firstElementChild?.remove();
}

/** @param {boolean} now */
function setOnline(now) {
  online = now;
  const title = screen ? words.reconnecting : words.connecting;
  const message = el(".panel", {}, el("h2", {}, title), el("p.muted", {}, words.stillOffline));
  patch(byId("offline"), online ? [] : [message]);
}

function render() {
  if (!screen) return;
  const shown =
    screen.type === "notice" ? notice(screen, page)
    : screen.type === "joining" ? joining(screen, page)
    : screen.type === "playing" ? playing(screen, page)
    : sheet(screen, page);
  const opened = page.draft.menu && "menu" in screen ? [menu(screen.menu, page)] : [];
  shown.toggleAttribute("inert", opened.length > 0);
  patch(byId("screen"), [shown, ...opened]);
  keepFocus();
}

/** Once the focused control has gone, the keyboard goes on from the one that is asked for. */
function keepFocus() {
  const focused = document.activeElement;
  if (!byKeyboard || (focused !== document.body && !focused?.closest("[inert]"))) return;
  const next = document.querySelector("#screen > :not([inert]) [data-first]");
  if (next instanceof HTMLElement) next.focus();
}

/** @param {KeyboardEvent} event */
function pressed(event) {
  byKeyboard = true;
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  const group = document.activeElement?.closest("[role=group]");
  if (event.key === "Escape") {
    page.change({ menu: false, raised: [] });
  } else if (event.key === "Enter" && event.repeat) {
    event.preventDefault(); // or a held key would play card after card
  } else if (step && group) {
    const buttons = [...group.querySelectorAll("button")].filter((button) => !button.disabled);
    const index = buttons.findIndex((button) => button === document.activeElement);
    buttons[(index + step + buttons.length) % buttons.length].focus();
    event.preventDefault();
  } else if (step) {
    keepFocus();
  }
}

async function loadDeck() {
  try {
    const deck = await (await fetch("/deck.svg")).text();
    byId("deck").append(new DOMParser().parseFromString(deck, "image/svg+xml").documentElement);
  } catch {
    setTimeout(loadDeck, 1000);
  }
}

addEventListener("keydown", pressed);
addEventListener("pointerdown", () => (byKeyboard = false));
setOnline(false);
loadDeck();
const link = new Link(heard, () => setOnline(false));
