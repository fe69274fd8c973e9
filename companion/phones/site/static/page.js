// A whole page. What can be tapped is at its top, or in the dock at the foot of the window, so
// that the words between them can change and move nothing. Long lists scroll with the page.

import { commandButton, drawOffers, totalOf } from "./controls.js";
import { element, image, text } from "./dom.js";
import { layout } from "./places.js";
import { canBuzz } from "./signal.js";
import { memory, onlyLooks, state, words } from "./state.js";
import { drawMember, drawWidget } from "./widgets.js";
import { drawWriting } from "./writing.js";

const READ_BEFORE_ACTING = ["Passage", "Die", "DiceRow"];
const LAMPS = { "your turn": "yourTurn", "got it": "gotIt" };

const part = (name, ...children) => element(`div.${name}`, {}, children);
const isANote = (widget) => widget.kind === "Notes" && !widget.is_aside;
const isAnAside = (widget) => widget.kind === "Notes" && widget.is_aside;
const isWide = () => matchMedia("(min-width: 900px)").matches;
const mayJoin = (page) => page.isWatching && page.story.length > 0;
// A phone's first sight of a game is the story so far. A television's is the game.
export const isJoining = (page) => mayJoin(page) && (memory.isJoining ?? !isWide());
const advice = () => [words.stayAwake, !canBuzz && words.noBuzz].filter(Boolean).join(" ");

export function drawPage() {
  const { page } = state;
  if (!page) return element("div", { id: "app" }, drawDoor());
  const { lead, rest } = sortWidgets(page);
  const isDocked = layout.isDocked && !page.isWatching;
  const looks = [page.moment && "in-a-moment", page.isWatching && "watching"];
  const main = element(
    "main",
    { class: looks.filter(Boolean).join(" "), "data-screen": page.screen },
    part("top", drawScenery(page), drawTools(page)),
    part("rules", state.showsRules && page.rules.length > 0 && drawRules(page)),
    part("joining", isJoining(page) && drawWaysIn(page)),
    drawHeading(page),
    part("lead", lead, drawLoneClock(page)),
    part("writing", page.write && drawWriting(page)),
    part("list", !isDocked && !page.isWatching && drawOffers(page)),
    part("widgets", page.chronicle && drawPreview(page.chronicle), rest, drawCharacter(page)),
    drawDock(page, isDocked),
  );
  return element("div", { id: "app" }, drawBar(page), main);
}

function drawDoor() {
  const icon = element("img", { src: "/static/icon.svg" });
  icon.alt = "";
  const why = element("p", { role: "alert" }, words[state.trouble]);
  return element("main.door", {}, icon, text("h1", words.title), why);
}

function drawBar(page) {
  const who = page.seat || (page.isWatching && !onlyLooks ? words.watching : words.title);
  const lamp = LAMPS[page.lamp];
  const { clock } = page;
  return element(
    "header.bar",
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

function drawScenery(page) {
  const { moment } = page;
  const shape = isWide() ? "screen" : "scene";
  return part("scenery", image(moment?.picture ?? page.scenery, shape, Boolean(moment)));
}

function drawTools(page) {
  const rules = commandButton("rules", "rules", words.rules);
  rules.setAttribute("aria-expanded", state.showsRules);
  const skip = commandButton("take", "skip", words.skipPart);
  return part("tools", page.canSkip && skip, page.rules.length > 0 && rules);
}

function drawRules(page) {
  const pages = page.rules.map((each) => text("p", each));
  const plate = element("section.plate", {}, pages, page.seat && text("p.small", advice()));
  return [plate, page.widgets.filter(isAnAside).map(drawWidget)];
}

function drawWaysIn(page) {
  const isWaiting = page.notice && page.offers.length === 0;
  const noWay = page.offers.length === 0 && !isWaiting && text("p.plate", words.noWayIn);
  return [drawOffers(page), noWay, page.story.map(drawWidget)];
}

// A countdown with nothing else to look at is the subject.
function drawLoneClock({ clock, widgets, write, moment }) {
  if (clock?.left == null || widgets.length > 0 || write || moment) return null;
  return element("p.lone-clock", { "aria-hidden": "true" }, clock.digits);
}

function drawHeading(page) {
  return part(
    "heading",
    element("p.title", {}, page.title !== words.title && page.title),
    element("h1", { "aria-live": "polite" }, page.moment?.headline ?? page.instruction),
  );
}

// What must be read before acting comes first: the subject, and the notes that bear on it.
function sortWidgets(page) {
  const { moment } = page;
  if (moment) {
    const lead = [text("p.caption", moment.caption), moment.widget && drawWidget(moment.widget)];
    const notes = page.widgets
      .filter(isANote)
      .map((each) => ({ ...each, lines: each.lines.filter((line) => line !== moment.caption) }));
    return { lead, rest: notes.filter((each) => each.lines.length > 0).map(drawWidget) };
  }
  const isUnderRules = (widget) => isAnAside(widget) && page.rules.length > 0;
  const shown = page.widgets.filter((each) => !isOnlyScenery(each) && !isUnderRules(each));
  if (totalOf(page)) return { lead: [], rest: [{ ...shown[0], headline: "" }].map(drawWidget) };
  const leads = (each, number) =>
    isANote(each) || (number === 0 && READ_BEFORE_ACTING.includes(each.kind));
  return {
    lead: shown.filter(leads).map(drawWidget),
    rest: shown.filter((each, number) => !leads(each, number)).map(drawWidget),
  };
}

function isOnlyScenery(widget) {
  if (widget.kind !== "Gallery" || widget.shown_in === "frames" || widget.caption) return false;
  return widget.exhibits.every((each) => !each.note && each.count === null);
}

function drawCharacter({ character, moment }) {
  const own = character &&
    !moment && [text("h2", words.yourCharacter), drawMember(character, "div")];
  return own && element("section.plate.own", {}, own);
}

function drawPreview(version) {
  const picture = element("img", { src: `/chronicle.png?${version}`, alt: words.picture });
  const contents = [text("h2", words.takeHome), !isWide() && part("preview", picture)];
  return element("section.plate", {}, contents, text("p.small", words.saveAdvice));
}

function drawDownloads(version) {
  const save = (kind, label) =>
    element("a.button", { href: `/chronicle.${kind}?${version}`, download: true }, label);
  return [save("png", words.savePicture), save("pdf", words.savePdf), save("html", words.savePage)];
}

// It grows upwards, so the news that comes and goes is above the controls.
function drawDock(page, isDocked) {
  const news = [page.notice, state.showsAdvice && advice()].filter(Boolean).join(" ");
  const joinIn = commandButton("joinIn", "joinIn", words[isJoining(page) ? "justWatch" : "joinIn"]);
  return element(
    "footer.dock",
    {},
    element("p.trouble", { role: "alert" }, words[state.trouble || state.sending]),
    element("p.notice", { role: "status" }, news),
    element("p.secret", { role: "status" }, state.showsSecret && page.secret),
    element("p.total", { role: "status" }, totalOf(page)),
    part("downloads", page.chronicle && drawDownloads(page.chronicle)),
    part("offers", isDocked && layout.groups.length > 0 && drawOffers(page)),
    part("peek", page.secret && commandButton("peek", "showsSecret", words.showSecret)),
    part("join-in", mayJoin(page) && joinIn),
  );
}
