// Joins the link, the drawing and the player's fingers.

import { IDEAS_SHOWN } from "./writing.js";
import { update } from "./dom.js";
import { Link } from "./link.js";
import { drawPage } from "./page.js";
import { draftFor, dropDraft, kindOfWord, state } from "./state.js";
import { applyTheme } from "./theme.js";

const SETTLING = 350; // milliseconds in which a tap was probably meant for the screen before
const ARMED_FOR = 4000;
const BUZZ = [80, 60, 80];

const app = document.getElementById("app");
const link = new Link(show, showTrouble);
let settling = 0;
let disarming = 0;
let keyUnderFinger = null;

function draw() {
  update(app, drawPage());
  const box = document.getElementById("word");
  const typed = box && draftFor(state.page).text;
  if (box && box.value !== typed) box.value = typed;
}

function show(page) {
  const before = state.page;
  state.page = page;
  if (page.screen !== before?.screen) {
    if (before?.write && draftFor(before).isSent) dropDraft(before);
    state.armed = "";
    scrollTo(0, 0);
    settle();
  } else if (page.write && page.refusal) {
    draftFor(page).isSent = false;
  }
  if (page.lamp === "your turn" && before?.lamp !== page.lamp) buzz();
  document.documentElement.lang = page.language;
  applyTheme(page.theme);
  draw();
}

function showTrouble(trouble) {
  if (trouble === state.trouble) return;
  state.trouble = trouble;
  if (trouble === "wrongCode" || trouble === "noCode") state.page = null;
  draw();
}

function settle() {
  clearTimeout(settling);
  document.body.dataset.settling = "";
  settling = setTimeout(() => delete document.body.dataset.settling, SETTLING);
}

function buzz() {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ);
}

function take(key) {
  const offer = state.page.offers.find((each) => each.key === key);
  clearTimeout(disarming);
  if (offer?.needs_two_taps && state.armed !== key) {
    state.armed = key;
    disarming = setTimeout(() => ((state.armed = ""), draw()), ARMED_FOR);
    return;
  }
  state.armed = "";
  link.send({ screen: state.page.screen, key });
}

function answer(text) {
  const { page } = state;
  draftFor(page).isSent = true;
  link.send({ screen: page.screen, kind: kindOfWord(page).key, text });
}

const COMMANDS = {
  take,
  skip: () => answer(""),
  hidePick: () => (state.hidesPick = !state.hidesPick),
  fold: (name) => state.opened.delete(name) || state.opened.add(name),
  useIdea: (idea) => (draftFor(state.page).text = idea),
  moreIdeas: () => (draftFor(state.page).firstIdea += IDEAS_SHOWN),
  kind: (number) => (draftFor(state.page).kind = Number(number)),
};

const controlAt = (event) => event.target.closest("[data-command]");

app.addEventListener("pointerdown", (event) => (keyUnderFinger = controlAt(event)?.dataset.value));

app.addEventListener("click", (event) => {
  const { command, value } = controlAt(event)?.dataset ?? {};
  const isByFinger = event.detail > 0;
  if (!command || (isByFinger && value !== keyUnderFinger)) return; // it changed as they pressed
  COMMANDS[command](value);
  draw();
});

app.addEventListener("input", (event) => {
  draftFor(state.page).text = event.target.value.replaceAll("\n", " "); // from a paste
});

function submit(event) {
  event.preventDefault();
  const { text } = draftFor(state.page);
  if (text.trim()) answer(text);
  else document.getElementById("word").focus();
}

app.addEventListener("submit", submit);

// Enter sends a line of the story too, though its box has several rows.
app.addEventListener("beforeinput", (event) => {
  if (event.inputType === "insertLineBreak") submit(event);
});

matchMedia("(min-width: 900px)").addEventListener("change", draw);
draw();
