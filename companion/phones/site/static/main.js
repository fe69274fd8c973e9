// Joins the link, the drawing and the player's fingers.

import { update } from "./dom.js";
import { Link } from "./link.js";
import { drawPage, isJoining } from "./page.js";
import { fitsTheDock, guarded, layout, placeOffers } from "./places.js";
import { callToTurn, prepareOnTap } from "./signal.js";
import { draftFor, dropAcceptedDraft, kindOfWord, memory, save, state } from "./state.js";
import { applyTheme } from "./theme.js";
import { IDEAS_SHOWN } from "./writing.js";

const SHOWN_FOR = {
  armed: 4000,
  showsPick: 1500,
  showsSecret: 3000,
  showsAdvice: 12000,
  sending: 8000,
};
const AT_THE_DOOR = ["wrongCode", "noCode", "noCookies"];
const PICTURE_RETRY = 3000;

const app = document.getElementById("app");
const link = new Link({ onPage: show, onTrouble: showTrouble, onSending: showSending });
const timers = {};
let keyUnderFinger = null;

function draw({ isAfresh = false, isNewScreen = false } = {}) {
  const change = () => {
    update(app, drawPage());
    if (isAfresh && !fitsTheDock()) {
      layout.isDocked = false;
      update(app, drawPage());
    }
    if (isNewScreen && !state.page.isWatching) scrollTo(0, 0);
  };
  guarded(change, isNewScreen && !state.page.isWatching, draw);
  const box = document.getElementById("word");
  const typed = box && draftFor(state.page).text;
  if (box && box.value !== typed) box.value = typed;
  save();
}

function setForAWhile(name, value) {
  state[name] = value;
  clearTimeout(timers[name]);
  timers[name] = setTimeout(() => ((state[name] = false), draw()), SHOWN_FOR[name]);
}

function show(page) {
  const before = state.page;
  state.page = page;
  dropAcceptedDraft(page);
  const wasScrolling = !layout.isDocked;
  const isAfresh = placeOffers(page);
  const isNewScreen = page.screen !== before?.screen || (isAfresh && wasScrolling);
  if (isNewScreen) {
    state.armed = "";
    state.showsAdvice = false;
    if (document.activeElement.matches(".offer")) document.activeElement.blur(); // it is another now
  }
  if (page.lamp === "your turn" && before?.lamp !== page.lamp) {
    state.showsRules = false;
    callToTurn();
  }
  document.documentElement.lang = page.language;
  applyTheme(page.theme);
  draw({ isAfresh, isNewScreen });
  if (page.seat && !memory.isAdvised) advise();
}

// It makes the dock taller, so it waits for a screen whose controls are all in the dock.
function advise() {
  if (!layout.isDocked || state.page.write) return;
  memory.isAdvised = true;
  setForAWhile("showsAdvice", true);
  draw();
}

function showTrouble(trouble) {
  if (trouble === state.trouble) return;
  state.trouble = trouble;
  if (AT_THE_DOOR.includes(trouble)) state.page = null;
  draw();
}

function showSending(news) {
  if (!news && !state.sending) return;
  setForAWhile("sending", news);
  draw();
}

function take(key) {
  const offer = state.page.offers.find((each) => each.key === key);
  if (offer?.needs_two_taps && state.armed !== key) return setForAWhile("armed", key);
  state.armed = "";
  if (offer?.is_secret) setForAWhile("showsPick", true);
  if (offer?.shows_secret) setForAWhile("showsSecret", true);
  link.send({ screen: state.page.screen, key });
}

function answer(text) {
  const { page } = state;
  const draft = draftFor(page);
  draft.sentAs.push(link.send({ screen: page.screen, kind: kindOfWord(page).key, text }));
  draft.hasChanged = false;
}

function useIdea(idea) {
  Object.assign(draftFor(state.page), { text: idea, hasChanged: true });
}

const COMMANDS = {
  take,
  useIdea,
  said: () => answer(""),
  peek: (what) => setForAWhile(what, true),
  rules: () => (state.showsRules = !state.showsRules),
  joinIn: () => ((memory.isJoining = !isJoining(state.page)), scrollTo(0, 0)),
  backToMine: () => useIdea(draftFor(state.page).own),
  moreIdeas: () => (draftFor(state.page).firstIdea += IDEAS_SHOWN),
  kind: (number) => (draftFor(state.page).kind = Number(number)),
};

const controlAt = (event) => event.target.closest("[data-command]")?.dataset ?? {};

app.addEventListener("pointerdown", (event) => {
  const { command, value } = controlAt(event);
  keyUnderFinger = value;
  if (command !== "peek") return;
  clearTimeout(timers[value]);
  state[value] = true;
  draw();
});

for (const lifted of ["pointerup", "pointercancel"]) {
  addEventListener(lifted, () => {
    for (const what of ["showsPick", "showsSecret"]) if (state[what]) setForAWhile(what, true);
  });
}

app.addEventListener("click", (event) => {
  prepareOnTap();
  const { command, value } = controlAt(event);
  const isByFinger = event.detail > 0;
  if (!command || (isByFinger && value !== keyUnderFinger)) return; // it changed as they pressed
  COMMANDS[command](value);
  draw();
});

app.addEventListener("input", (event) => {
  const text = event.target.value.replaceAll("\n", " "); // from a paste
  Object.assign(draftFor(state.page), { text, own: text, hasChanged: true });
  draw();
});

function submit(event) {
  event.preventDefault();
  const { text } = draftFor(state.page);
  if (text.trim()) answer(text);
  else document.getElementById("word").focus();
  draw();
}

app.addEventListener("submit", submit);

// Enter sends a line of the story too, though its box has several rows.
app.addEventListener("beforeinput", (event) => {
  if (event.inputType === "insertLineBreak") submit(event);
});

const fetchAgain = ({ target }) => {
  const again = () => target.isConnected && target.setAttribute("src", target.getAttribute("src"));
  if (target.matches("img")) setTimeout(again, PICTURE_RETRY);
};
app.addEventListener("error", fetchAgain, true);

// Only a change of width: a keyboard or a browser's bar changes the height under a finger.
let width = innerWidth;
addEventListener("resize", () => {
  if (width === innerWidth || !state.page) return;
  width = innerWidth;
  layout.screen = "";
  if (state.showsAdvice) {
    state.showsAdvice = false; // it might now cover a control, so it waits for room again
    memory.isAdvised = false;
  }
  draw({ isAfresh: placeOffers(state.page) });
});
draw();
