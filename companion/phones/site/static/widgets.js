// The widgets of `companion/api/widgets.py`, which know nothing of any game.

import { element, image, text } from "./dom.js";
import { state, words } from "./state.js";

// Which of the nine places on a die's face have a pip.
const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const STRUCK_SHOWN = 6;
const FITS_HALF_A_ROW = 9; // letters

const list = (description, items) => element(description, {}, items);
const isBrief = ({ name = "", note = "" }) => Math.max(name.length, note.length) <= FITS_HALF_A_ROW;
export const says = (name, note) =>
  element("span.says", {}, text("span.label", name), text("span.note", note));

export function drawWidget(widget) {
  const contents = (WIDGETS[widget.kind]?.(widget) ?? []).flat().filter(Boolean);
  return contents.length ? element(`section.plate.${widget.kind}`, {}, contents) : null;
}

export function drawMember(member, tag = "li") {
  const attributes = { class: `${member.tone} ${member.lit ? "lit" : ""}` };
  return element(
    `${tag}.member`,
    attributes,
    image(member.picture, "square"),
    says(
      member.name,
      [member.note, member.marks > 0 && member.marks_in_words].filter(Boolean).join(", "),
    ),
  );
}

function drawCard(card) {
  const attributes = { class: `side${card.side} ${card.lit ? "lit" : ""}` };
  const owner = text("span.owner", card.owner);
  return element(
    "li",
    attributes,
    image(card.picture, "card"),
    element("div", {}, owner, says(card.name, card.note)),
  );
}

function drawTally(side, number) {
  const summary =
    side.summary || [`${side.count} ${side.unit}`, side.status].filter(Boolean).join(", ");
  const attributes = { class: `side${number} ${side.alert ? "alert" : ""}` };
  const strength = side.strength === null ? null : element("strong", {}, side.strength);
  return element(
    "li",
    attributes,
    element("h2", {}, side.name, strength),
    says(summary, side.detail),
  );
}

function drawExhibit(exhibit, isChosen) {
  const count = exhibit.count === null ? null : element("strong", {}, exhibit.count);
  const picture = image(exhibit.picture, "square", true);
  return element(
    "li",
    { class: isChosen && "lit" },
    picture,
    says(exhibit.name, exhibit.note),
    count,
  );
}

function drawDie({ value, shape, hasPips }) {
  const places = [...Array(9).keys()].map((place) => {
    return element("i", { class: PIPS[hasPips ? value : 0]?.includes(place) && "pip" });
  });
  const looks = value === null ? "rolling" : !hasPips && "numbered";
  const attributes = { role: "img", "aria-label": value ?? words.rolling, class: looks };
  return element(`div.die.d${shape}`, attributes, looks === "numbered" ? value : places);
}

function drawWordList({ title, words: live, struck, when_empty: whenEmpty }) {
  const spent = struck.slice(-STRUCK_SHOWN).map((word) => element("li", {}, text("s", word)));
  return [
    text("h2", title),
    live.length
      ? list(
          "ul.chips",
          live.map((word) => text("li", word)),
        )
      : text("p", whenEmpty),
    spent.length > 0 && element("ul.chips.spent", { "aria-label": words.crossedOut }, spent),
  ];
}

// The last two are what someone is doing on the box's buttons, for those who watch.
const WIDGETS = {
  Passage: (each) => [
    text("h2", each.headline),
    text("p.body", each.body),
    text("p.small", each.small),
  ],
  Notes: (each) => (each.repeats_offers ? [] : each.lines.map((line) => text("p", line))),
  Figure: (each) => [
    image(each.picture, each.wide ? "strip" : "scene", true),
    text("p", each.caption),
  ],
  Cards: (each) => [text("p.caption", each.caption), list("ul", each.cards.map(drawCard))],
  Board: (each) => [
    each.picture.name !== state.page.scenery?.name && image(each.picture, "banner"),
    text("p.small", each.picture.words),
    list("ul", each.sides.map(drawTally)),
  ],
  Die: (each) => [
    drawDie(each),
    element("div", {}, text("h2", each.headline), text("p", each.meaning)),
  ],
  DiceRow: (each) => [
    element("div.dice", {}, each.dice.map(drawDie)),
    ...each.dice.map((die) => [text("h2", die.headline), text("p", die.meaning)]),
  ],
  WordList: drawWordList,
  Roster: (each) => [
    text("h2", each.title),
    list(
      each.members.every(isBrief) ? "ul.brief" : "ul",
      each.members.map((one) => drawMember(one)),
    ),
  ],
  Gallery: (each) => [
    text("p.caption", each.caption),
    list(
      "ul",
      each.exhibits.map((one, number) => drawExhibit(one, number === each.cursor)),
    ),
  ],
  Choices: (each) => [
    list(
      "ul",
      each.items.map((item, n) => element("li", { class: n === each.cursor && "lit" }, item)),
    ),
    text("p.small", each.note),
  ],
  WordEntry: (each) => [
    text("h2", each.typed),
    !each.is_spelling &&
      list(
        "ul.chips",
        each.options.map((option) => text("li", option)),
      ),
  ],
};
