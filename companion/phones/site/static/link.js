// The line to the box. Phones lock and streams die quietly, so it trusts nothing for long.

const HERE_EVERY = 5000;
const SILENCE = 12000; // the box beats every five seconds
const PATIENCE = 4000;
const RETRY_AFTER = { lost: 1500, full: 5000, tooManyTries: 20000 };
const REFUSALS = { 403: "wrongCode", 429: "tooManyTries", 503: "full" };

function post(path, body = {}) {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), PATIENCE);
  return fetch(path, { method: "POST", body: JSON.stringify(body), signal: giveUp.signal });
}

export class Link {
  #stream = null;
  #attempt = 0;
  #retry = 0;
  #heardAt = 0;

  // onTrouble is given the name of some words to show, or "" once all is well.
  constructor(onPage, onTrouble) {
    this.onPage = onPage;
    this.onTrouble = onTrouble;
    // A browser allows a site only six connections, so a hidden tab gives its own up.
    document.addEventListener("visibilitychange", () => this.#connect());
    addEventListener("pageshow", (event) => event.persisted && this.#connect());
    addEventListener("hashchange", () => this.#connect());
    addEventListener("online", () => this.#connect());
    addEventListener("offline", () => this.#fail("lost"));
    setInterval(() => this.#check(), HERE_EVERY);
    this.#connect();
  }

  // A tap whose answer is lost is sent once more. The box knows it by its id, and acts once.
  async send(tap) {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const once = () => post("/tap", { id, ...tap });
    try {
      await once().catch(once);
    } catch {
      this.#fail("lost");
    }
  }

  async #connect() {
    const attempt = this.#disconnect();
    if (document.hidden) return;
    const code = location.hash.slice(1, 33);
    const answer = await post("/join", { code }).catch(() => null);
    if (attempt !== this.#attempt) return;
    if (answer?.status === 403 && !code) return this.#fail("noCode");
    if (!answer?.ok) return this.#fail(REFUSALS[answer?.status] ?? "lost");

    this.#heardAt = Date.now();
    const parts = {}; // the first event has them all, and the rest have those that changed
    this.#stream = new EventSource("/stream");
    this.#stream.addEventListener("beat", () => (this.#heardAt = Date.now()));
    this.#stream.onerror = () => this.#fail("lost");
    this.#stream.onmessage = (event) => {
      this.#heardAt = Date.now();
      this.onTrouble("");
      Object.assign(parts, JSON.parse(event.data));
      this.onPage({ ...parts, widgets: parts.widgets.map((name) => parts[name]) });
    };
  }

  async #check() {
    if (!this.#stream) return;
    const attempt = this.#attempt;
    const answer = await post("/here").catch(() => null);
    const isSilent = Date.now() > this.#heardAt + SILENCE;
    if (attempt === this.#attempt && (isSilent || !answer?.ok)) this.#fail("lost");
  }

  #fail(trouble) {
    this.#disconnect();
    this.onTrouble(trouble);
    if (trouble in RETRY_AFTER) {
      this.#retry = setTimeout(() => this.#connect(), RETRY_AFTER[trouble]);
    }
  }

  #disconnect() {
    clearTimeout(this.#retry);
    this.#stream?.close();
    this.#stream = null;
    return ++this.#attempt;
  }
}
