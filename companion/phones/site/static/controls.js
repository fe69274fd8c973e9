// A seat's offers: a hand of cards, rows that are each about one thing, or plain buttons.

import { element, image, text } from "./dom.js";
import { layout, runs, styleOf } from "./places.js";
import { state, words } from "./state.js";
import { says } from "./widgets.js";

const SHORT_LABEL = 14;

export function commandButton(command, value, ...children) {
  return element(
    "button",
    { type: "button", "data-command": command, "data-value": value },
    children,
  );
}

export function drawOffers(page) {
  const drawn = layout.groups.map((offers) => DRAW[styleOf(offers[0])](offers, page));
  return element("div.controls", {}, drawn);
}

const isPlain = (offer) => styleOf(offer) === "buttons" && !offer.note && !offer.needs_two_taps;

// The one button that is filled in. It is B, as on the box, or else the only one there is.
function isTheWayOn(offer, page) {
  if (page.write || page.chronicle || offer.isGone || !isPlain(offer)) return false;
  return offer.button === "b" || (!offer.button && page.offers.filter(isPlain).length === 1);
}

// Where the offers share something out, the headline of the page says how much is left.
export function totalOf(page) {
  const [first] = page.widgets;
  const areCounted = page.offers.some((each) => each.about && each.about.count !== null);
  return areCounted && first?.kind === "Passage" ? first.headline : undefined;
}

function tapButton(offer, ...children) {
  const button = commandButton("take", offer.key, ...children);
  button.disabled = Boolean(offer.isGone);
  if (offer.needs_two_taps) button.classList.add("careful");
  if (state.armed === offer.key) {
    button.classList.add("armed");
    button.append(text("span.again", words.tapAgain));
  }
  return button;
}

function offerButton(offer, shape) {
  const button = tapButton(offer, image(offer.picture, shape), says(offer.label, offer.note));
  button.classList.add("offer");
  return button;
}

function drawButtons(offers, page) {
  const isShort = (offer) => !offer.note && offer.label.length <= SHORT_LABEL;
  offers.areSideBySide ??= offers.every(isShort); // settled once, since their labels may change
  const buttons = offers.map((offer) => {
    const button = offerButton(offer);
    button.classList.toggle("way-on", isTheWayOn(offer, page));
    return button;
  });
  return element("div.buttons", { class: offers.areSideBySide && "side-by-side" }, buttons);
}

// A card keeps its letter, since a game's rules may speak of it.
function drawHand(offers, page) {
  const cards = offers.map((offer) => {
    const card = offerButton(offer, "card");
    card.append(text("span.letter", offer.button) ?? "");
    if (page.picked.includes(offer.key) && state.showsPick) {
      card.classList.add("picked");
      card.append(text("span.flag", words.yourPick));
    }
    return card;
  });
  const peek = commandButton("peek", "showsPick", words.showPick);
  peek.disabled = page.picked.length === 0;
  return element(
    "div.hand",
    {},
    element("div.cards", { class: cards.length <= 3 && "few" }, cards),
    peek,
  );
}

function drawRow(offers) {
  const { name, note, count, picture } = offers[0].about;
  const buttons = offers.map((offer) => {
    const button = tapButton(offer, offer.label);
    button.setAttribute("aria-label", `${name}: ${offer.label}`);
    return button;
  });
  if (count !== null) buttons.splice(1, 0, element("output", { "aria-label": name }, count));
  const taps = element("span.taps", {}, buttons);
  return element("div.row", {}, image(picture, "square"), says(name, note), taps);
}

const drawAll = (description, shape) => (offers) =>
  element(
    description,
    {},
    offers.map((each) => offerButton(each, shape)),
  );

const DRAW = {
  buttons: drawButtons,
  hand: drawHand,
  rows: (offers) => element("div.rows", {}, runs(offers, (each) => each.about.name).map(drawRow)),
  posters: drawAll("div.posters", "banner"),
  faces: drawAll("div.faces", "square"),
};
