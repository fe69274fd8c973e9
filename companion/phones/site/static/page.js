// A whole page. Each part keeps its place even when it is empty, so that none moves another.

import { commandButton, drawOffers, totalOf } from "./controls.js";
import { element, image, text } from "./dom.js";
import { state, words } from "./state.js";
import { drawMember, drawWidget } from "./widgets.js";
import { drawWriting } from "./writing.js";

const READ_BEFORE_ACTING = ["Passage", "Die", "Notes"];
const LAMPS = { "your turn": "yourTurn", "got it": "gotIt" };

const part = (name, ...children) => element(`div.${name}`, {}, children);
const isBigScreen = () => matchMedia("(min-width: 900px)").matches;

export function drawPage() {
  const { page, trouble } = state;
  const alert = element("p.trouble", { role: "alert" }, page && words[trouble]);
  if (!page) return element("div", { id: "app" }, element("header", {}, alert), drawDoor());
  const { lead, rest } = sortWidgets(page);
  const looks = [page.moment && "in-a-moment", page.isWatching && "watching"];
  const main = element(
    "main",
    { class: looks.filter(Boolean).join(" "), inert: Boolean(trouble), "data-screen": page.screen },
    drawHeading(page),
    element("p.notice", { role: "status" }, page.notice),
    part("join", !isBigScreen() && drawWaysIn(page)),
    part("lead", lead),
    part("chronicle", page.chronicle && drawChronicle(page.chronicle)),
    part("writing", page.write && drawWriting(page)),
    page.isWatching ? part("controls") : drawOffers(page),
    part("widgets", rest),
    part("extras", drawExtras(page)),
  );
  return element("div", { id: "app" }, element("header", {}, alert, drawBar(page)), main);
}

function drawDoor() {
  const icon = element("img", { src: "/static/icon.svg" });
  icon.alt = "";
  const why = element("p", { role: "alert" }, words[state.trouble]);
  return element("main.door", {}, icon, text("h1", words.title), why);
}

function drawBar(page) {
  const who = page.seat || (page.isWatching ? words.watching : words.title);
  const lamp = LAMPS[page.lamp];
  const { clock } = page;
  return element(
    "div.bar",
    { class: lamp },
    part("who", text("strong", who), text("span", words[lamp])),
    part("time", clock && drawClock(clock)),
    part("pause", page.canPause && commandButton("take", "pause", words.pause)),
    clock?.left != null && element("progress", { value: clock.left, "aria-hidden": "true" }),
  );
}

function drawClock(clock) {
  const attributes = { role: "timer", class: clock.urgent && "urgent" };
  return element(
    "div.clock",
    attributes,
    text("strong", clock.digits),
    text("span", clock.caption),
  );
}

function drawHeading(page) {
  const { moment } = page;
  const isAllPicture = moment ? !moment.widget : page.isWatching;
  let shape = isAllPicture ? "scene" : "banner";
  if (isBigScreen()) shape = "screen";
  return part(
    "heading",
    part("scenery", image(moment?.picture ?? page.scenery, shape, Boolean(moment))),
    text("p.title", page.title !== words.title && page.title),
    element("h1", { "aria-live": "polite" }, moment?.headline ?? page.instruction),
  );
}

// What must be read before acting goes above the controls, and the rest goes below.
function sortWidgets(page) {
  const { moment } = page;
  if (moment) {
    const lead = [text("p.caption", moment.caption), moment.widget && drawWidget(moment.widget)];
    return { lead, rest: [] };
  }
  const [first, ...others] = page.widgets.filter((each) => !isOnlyScenery(each));
  if (READ_BEFORE_ACTING.includes(first?.kind)) {
    const lead = drawWidget(totalOf(page) ? { ...first, headline: "" } : first);
    return { lead, rest: others.map(drawWidget) };
  }
  const isPlaying = page.offers.length > 0 && !page.isWatching;
  if (first?.kind === "Cards" && first.cards.some((card) => card.name) && isPlaying) {
    const ideas = others.filter((each) => each.kind === "Notes" && isTurnToSpeak(page));
    const rest = [{ ...first, caption: "" }, ...others.filter((each) => !ideas.includes(each))];
    const lead = [text("p.caption", first.caption), ...ideas.map(drawWidget)];
    return { lead, rest: rest.map(drawWidget) };
  }
  return { lead: null, rest: first ? [first, ...others].map(drawWidget) : [] };
}

// The turn asks for no tap, so a rash button must not be the first thing that it shows.
const isTurnToSpeak = (page) =>
  page.lamp === "your turn" && page.offers.every((each) => each.needs_two_taps);

function isOnlyScenery(widget) {
  if (widget.kind !== "Gallery" || widget.shown_in === "frames" || widget.caption) return false;
  return widget.exhibits.every((each) => !each.note && each.count === null);
}

function drawChronicle(version) {
  const file = (kind) => `/chronicle.${kind}?${version}`;
  const save = (kind, label) => element("a.button", { href: file(kind), download: true }, label);
  return element(
    "section.plate",
    {},
    text("h2", words.takeHome),
    !isBigScreen() && part("preview", element("img", { src: file("png"), alt: words.picture })),
    save("png", words.savePicture),
    save("pdf", words.savePdf),
    save("html", words.savePage),
    text("p.small", words.saveAdvice),
  );
}

function drawExtras(page) {
  const { character } = page;
  const own = character && [text("h2", words.yourCharacter), drawMember(character, "div")];
  const maySkip = page.canPause && !page.chronicle;
  return [
    maySkip && part("skip-part", commandButton("take", "skip", words.skipPart)),
    own && element("section.plate.own", {}, own),
    isBigScreen() && drawWaysIn(page),
    page.rules.length > 0 && drawFolded("rules", () => page.rules.map((each) => text("p", each))),
  ];
}

function drawWaysIn(page) {
  return page.isWatching && page.offers.length > 0 && drawFolded("joinIn", () => drawOffers(page));
}

function drawFolded(name, contents) {
  const isOpen = state.opened.has(name);
  const handle = commandButton("fold", name, words[name]);
  handle.setAttribute("aria-expanded", isOpen);
  return element("section.plate.folded", {}, handle, isOpen && contents());
}
