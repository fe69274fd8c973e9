// The weekend in figures, and each saved game.

import { element, text } from "/static/dom.js";
import { download, get, post, words } from "./box.js";
import { restoreDrafts } from "./drafts.js";
import { button, carefulButton, field, folded, form, plate, select, thenRedraw } from "./parts.js";

export async function games(overview, redraw) {
  const [summaries, saved] = await Promise.all([get("summary"), get("games")]);
  if (!saved.length) return [plate(words.summary, text("p", words.noGames))];
  return [
    plate(words.summary, summaries.map(summary)),
    text("h2", words.savedGames),
    ...saved.map((each) => game(each, redraw)),
  ];
}

function summary({ title, figures, outcomes }) {
  const total = outcomes.reduce((sum, each) => sum + each.value, 0);
  const figure = ({ label, value }) =>
    element("li", {}, element("strong", {}, value), text("span.note", label));
  const outcome = ({ label, value }) =>
    element(
      "li.outcome",
      {},
      text("span", label),
      element("strong", {}, value),
      element("meter", { value, max: total, "aria-hidden": "true" }),
    );
  return element(
    "div.inside",
    {},
    text("h3", title),
    element("ul.figures", {}, figures.map(figure)),
    total ? [text("p.note", words.outcomes), element("ul", {}, outcomes.map(outcome))] : null,
  );
}

function game({ key, label, note, kind, has_a_story }, redraw) {
  const path = `games/${key}`;
  const isInPlay = kind === "in play";
  const heading = [text("span.label", label), text("span.note", note)];
  const act = (verb) => thenRedraw(() => post(`${path}/${verb}`), redraw);
  if (kind === "file") {
    return folded(heading, element("div.part", {}, carefulButton(words.deleteFile, act("delete"))));
  }
  const save = (kind) => button(words[kind], () => download(`${path}/chronicle.${kind}`));
  const chronicle = () =>
    element("div.part", {}, text("span.label", words.chronicle), ["png", "pdf", "html"].map(save));
  const rewording = element("div.part", {});
  const showWords = async () => {
    const written = await get(`${path}/words`);
    if (!written.length) return words.noWords;
    rewording.replaceChildren(rewordingForm(path, written, redraw));
    restoreDrafts(rewording);
    rewording.querySelector("select").focus();
  };
  rewording.append(button(words.changeWord, showWords));
  const last = isInPlay
    ? carefulButton(words.park, act("park"))
    : carefulButton(words.delete, act("delete"));
  return folded(heading, rewording, has_a_story ? chronicle() : null, element("div.part", {}, last));
}

function rewordingForm(path, written, redraw) {
  const isName = (word) => word.kind === "name";
  const listed = [...written.filter(isName), ...written.filter((word) => !isName(word))];
  const old = select(listed.map((word) => word.shown || word.text));
  const input = element("input", { name: path, required: true, autocomplete: "off" });
  const change = () =>
    post(`${path}/words`, { old: listed[old.selectedIndex].text, new: input.value });
  const fields = [field(words.whichWord, old), field(words.newWord, input)];
  return form(fields, thenRedraw(change, redraw));
}
