// The line to the box. Phones lock, requests go astray and streams die quietly.

import { pause } from "./patience.js";

const HERE_EVERY = 5000;
const SILENCE = 12000; // the box beats every five seconds
const LOST_AFTER = 3000; // of trying to get back, before the player is troubled with it
const PATIENCE = 10000;
const SLOW_AFTER = 1500;
const GIVE_UP_AFTER = 20000;
const RETRY_AFTER = { lost: 700, full: 5000, tooManyTries: 20000 };
const REFUSALS = { 403: "wrongCode", 429: "tooManyTries", 503: "full" };

// It gives null where there is no answer. The query tells a big screen from a phone.
function post(path, body = {}, patience = PATIENCE) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), patience);
  const options = { method: "POST", body: JSON.stringify(body), signal: giveUp.signal };
  return fetch(path + location.search, options).catch(() => null);
}

export class Link {
  #stream = null;
  #attempt = 0;
  #retry = 0;
  #losing = 0;
  #heardAt = 0;
  #taps = Promise.resolve();

  // onTrouble and onSending are given the name of some words to show, or "" once all is well.
  constructor({ onPage, onTrouble, onSending }) {
    Object.assign(this, { onPage, onTrouble, onSending });
    // A browser allows a site only six connections, so a hidden tab gives its own up.
    document.addEventListener("visibilitychange", () => this.#connect());
    addEventListener("pageshow", (event) => event.persisted && this.#connect());
    addEventListener("hashchange", () => this.#connect());
    addEventListener("online", () => this.#connect());
    addEventListener("offline", () => this.#fail("lost"));
    setInterval(() => this.#check(), HERE_EVERY);
    this.#connect();
  }

  // Taps go one at a time, so that the last pick is the last to arrive. Returns the tap's id.
  send(tap) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const giveUpAt = Date.now() + GIVE_UP_AFTER;
    this.#taps = this.#taps.then(() => this.#deliver({ id, ...tap }, giveUpAt));
    return id;
  }

  // The box knows a tap by its id, and acts once however often it comes.
  async #deliver(tap, giveUpAt) {
    const slow = setTimeout(() => this.onSending("slow"), SLOW_AFTER);
    let answer = null;
    for (let patience = 2000; !answer && Date.now() < giveUpAt; patience += 2000) {
      answer = await post("/tap", tap, patience);
      if (!answer) await pause(300);
    }
    clearTimeout(slow);
    this.onSending(answer?.ok ? "" : "notSent");
  }

  async #connect() {
    const attempt = this.#disconnect();
    if (document.hidden) return;
    const code = location.hash.slice(1, 33);
    const answer = await post("/join", { code });
    if (attempt !== this.#attempt) return;
    if (answer?.status === 403 && !code) return this.#fail("noCode");
    if (!answer?.ok) return this.#fail(REFUSALS[answer?.status] ?? "lost");

    this.#heardAt = Date.now();
    const parts = {}; // the first event has them all, and the rest have those that changed
    this.#stream = new EventSource(`/stream${location.search}`);
    this.#stream.addEventListener("beat", () => (this.#heardAt = Date.now()));
    this.#stream.onerror = () => (parts.widgets ? this.#fail("lost") : this.#findOutWhy());
    this.#stream.onmessage = (event) => {
      this.#heardAt = Date.now();
      this.#tell("");
      Object.assign(parts, JSON.parse(event.data));
      this.onPage({ ...parts, widgets: parts.widgets.map((name) => parts[name]) });
    };
  }

  // A box that has just let this phone in, and now does not know it, was sent no cookie.
  async #findOutWhy() {
    const attempt = this.#disconnect();
    const answer = await post("/here");
    if (attempt === this.#attempt) this.#fail(answer?.status === 403 ? "noCookies" : "lost");
  }

  // An answer that is slow or lost proves nothing while the stream still beats.
  async #check() {
    if (!this.#stream) return;
    if (Date.now() > this.#heardAt + SILENCE) return this.#fail("lost");
    const attempt = this.#attempt;
    const answer = await post("/here");
    if (attempt === this.#attempt && answer && !answer.ok) this.#fail("lost");
  }

  #fail(trouble) {
    this.#disconnect();
    if (trouble === "lost") this.#losing ||= setTimeout(() => this.onTrouble("lost"), LOST_AFTER);
    else this.#tell(trouble);
    if (trouble in RETRY_AFTER) {
      this.#retry = setTimeout(() => this.#connect(), RETRY_AFTER[trouble]);
    }
  }

  #tell(trouble) {
    clearTimeout(this.#losing);
    this.#losing = 0;
    this.onTrouble(trouble);
  }

  #disconnect() {
    clearTimeout(this.#retry);
    this.#stream?.close();
    this.#stream = null;
    return ++this.#attempt;
  }
}
