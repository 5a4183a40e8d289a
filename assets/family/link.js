// The socket to the table. It comes back by itself after a lock, a drop or a restart.

const SILENCE_MS = 8000; // the table sends a heartbeat every three seconds
const RETRY_MS = [100, 500, 1000, 2000];

/**
 * A browser may forbid storage, and then the page has only its own memory.
 * @param {string} key
 */
export function recall(key) {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {}
}

function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Link {
  /**
   * @param {(message: import("./screens").Screen | import("./screens").Refused) => void} heard
   * @param {() => void} lost
   */
  constructor(heard, lost) {
    this.heard = heard;
    this.lost = lost;
    this.token = recall("token") || newToken();
    this.secret = location.hash.slice(1);
    this.failures = 0;
    this.timer = 0;
    /** @type {WebSocket | null} */
    this.socket = null;
    remember("token", this.token);
    addEventListener("online", () => this.connect());
    addEventListener("hashchange", () => {
      this.secret = location.hash.slice(1) || this.secret;
      this.connect();
    });
    // A phone that was locked may have lost its socket without being told.
    document.addEventListener("visibilitychange", () => document.hidden || this.connect());
    this.connect();
  }

  /** @param {object} request */
  send(request) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(request));
  }

  connect() {
    this.drop();
    const socket = (this.socket = new WebSocket(`ws://${location.host}/table`));
    socket.onopen = () => this.send({ type: "hello", token: this.token, secret: this.secret });
    socket.onclose = () => this.retry();
    socket.onmessage = ({ data }) => {
      this.after(SILENCE_MS, () => this.retry());
      if (data) this.receive(JSON.parse(data));
    };
    this.after(SILENCE_MS, () => this.retry());
  }

  /** @param {import("./screens").Message} message */
  receive(message) {
    this.failures = 0;
    if (message.type !== "welcome") return this.heard(message);
    this.secret = message.secret;
    history.replaceState(null, "", `#${this.secret}`);
  }

  retry() {
    this.drop();
    this.after(RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)], () => this.connect());
  }

  drop() {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
    this.lost();
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} action which takes the place of the one that was waiting
   */
  after(milliseconds, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, milliseconds);
  }
}
