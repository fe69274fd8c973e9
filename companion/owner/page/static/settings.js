// The same settings as the owner's menu has.

import { element, text } from "/static/dom.js";
import { attempt, post, words } from "./box.js";
import { field, form, plate, select } from "./parts.js";

export const settings = (overview) =>
  overview.groups.map((group) => plate(group.label, group.fields.map(setting)));

function setting(each) {
  return each.kind === "pick" ? picked(each) : written(each);
}

function picked({ name, label, note, choices, value }) {
  const list = select(
    choices.map((choice) => choice.label),
    value,
  );
  let chosen = value;
  list.onchange = () =>
    attempt(async () => {
      try {
        const news = await post("pick", { name, choice: choices[list.selectedIndex].key });
        chosen = list.selectedIndex;
        return news;
      } finally {
        list.selectedIndex = chosen;
      }
    });
  return element("form", {}, field(label, list), text("p.note", note));
}

function written({ name, label, note, kind, value, longest }) {
  const isList = kind === "words";
  const input = isList
    ? element("textarea", { name, rows: 3, autocapitalize: "off" }, value.join("\n"))
    : element("input", { name, value, maxlength: longest, autocomplete: "off" });
  const notes = [text("p.note", note), isList ? text("p.note", words.oneALine) : null];
  return form([field(label, input), ...notes], () => post("write", { name, text: input.value }));
}
