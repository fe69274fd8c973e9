// A seat's offers: a hand of cards, rows that are each about one thing, or plain buttons.

import { element, image, text } from "./dom.js";
import { state, words } from "./state.js";

const MOST_PINNED = 2; // so few buttons stay in reach while a long speech is scrolled
const SHORT_LABEL = 16;

export function commandButton(command, value, ...children) {
  return element(
    "button",
    { type: "button", "data-command": command, "data-value": value },
    children,
  );
}

function styleOf(offer) {
  if (offer.about) return "rows";
  if (!offer.picture) return "buttons";
  if (offer.is_secret) return "hand";
  return offer.note ? "posters" : "faces";
}

export function drawOffers(page) {
  const groups = runs(page.offers, styleOf);
  const isPinned =
    page.offers.length <= MOST_PINNED && page.offers.every(isPlain) && wayOn(page.offers, page);
  const drawn = groups.map((offers) => DRAW[styleOf(offers[0])](offers, page));
  return element("div.controls", { class: isPinned && !page.chronicle && "pinned" }, drawn);
}

const isPlain = (offer) => styleOf(offer) === "buttons" && !offer.note;

// The one button that is filled in. It is B, as on the box, or else the only one there is.
function wayOn(offers, page) {
  const plain = offers.filter((each) => isPlain(each) && !each.needs_two_taps);
  if (page.write) return undefined;
  return plain.find((each) => each.button === "b" || (!each.button && plain.length === 1));
}

// Where the offers share something out, the headline of the page says how much is left.
export function totalOf(page) {
  const [first] = page.widgets;
  const areCounted = page.offers.some((each) => each.about && each.about.count !== null);
  return areCounted && first?.kind === "Passage" ? first.headline : undefined;
}

// Neighbours for which `nameOf` gives the same name go together.
function runs(offers, nameOf) {
  const groups = [];
  for (const offer of offers) {
    const last = groups.at(-1);
    if (last && nameOf(last[0]) === nameOf(offer)) last.push(offer);
    else groups.push([offer]);
  }
  return groups;
}

function offerButton(offer, shape, hasLetter = true) {
  const isArmed = state.armed === offer.key;
  const letter =
    hasLetter && offer.button && element("span.letter", { "aria-hidden": "true" }, offer.button);
  const note = text("span.note", isArmed ? words.tapAgain : offer.note);
  const label = element("span.says", {}, text("span.label", offer.label), note);
  const button = commandButton("take", offer.key, image(offer.picture, shape), letter, label);
  button.classList.add("offer");
  if (isArmed) button.classList.add("armed");
  if (offer.needs_two_taps) button.classList.add("careful");
  return button;
}

function drawButtons(offers, page) {
  const areShort = offers.every((each) => !each.note && each.label.length <= SHORT_LABEL);
  const attributes = { class: areShort && offers.length > 1 && "side-by-side" };
  // On the box, a hold may share its button with a press. Here the press keeps the letter.
  const pressed = offers.filter((each) => !each.needs_two_taps).map((each) => each.button);
  const hasLetter = (offer) => !(offer.needs_two_taps && pressed.includes(offer.button));
  const buttons = offers.map((offer) => offerButton(offer, "", hasLetter(offer)));
  buttons[offers.indexOf(wayOn(offers, page))]?.classList.add("way-on");
  return element("div.buttons", attributes, buttons);
}

function drawHand(offers, page) {
  const cards = offers.map((offer) => {
    const card = offerButton(offer, "card");
    if (page.picked.includes(offer.key) && !state.hidesPick) {
      card.classList.add("picked");
      card.append(text("span.flag", words.yourPick));
    }
    return card;
  });
  const hide = commandButton("hidePick", "pick", state.hidesPick ? words.showPick : words.hidePick);
  return element("div.hand", {}, cards, hide);
}

function drawRow(offers) {
  const { name, note, count, picture } = offers[0].about;
  const buttons = offers.map((offer) => {
    const button = commandButton("take", offer.key, offer.label);
    button.setAttribute("aria-label", `${name}: ${offer.label}`);
    return button;
  });
  if (count !== null) buttons.splice(1, 0, element("output", { "aria-label": name }, count));
  const says = element("span.says", {}, text("span.label", name), text("span.note", note));
  return element("div.row", {}, image(picture, "square"), says, buttons);
}

function drawRows(offers, page) {
  const rows = runs(offers, (each) => each.about.name).map(drawRow);
  return element("div.rows", {}, rows, element("p.total", { role: "status" }, totalOf(page)));
}

const DRAW = {
  buttons: drawButtons,
  hand: drawHand,
  rows: drawRows,
  posters: (offers) =>
    element(
      "div.posters",
      {},
      offers.map((each) => offerButton(each, "banner")),
    ),
  faces: (offers) =>
    element(
      "div.faces",
      {},
      offers.map((each) => offerButton(each, "square")),
    ),
};
