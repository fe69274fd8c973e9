// Each game's speeches and words.

import { element, text } from "/static/dom.js";
import { get, post, words } from "./box.js";
import { folded, form } from "./parts.js";

export async function texts() {
  const files = await get("texts");
  return files.flatMap((file) => [
    text("h2", file.title),
    text("p.note", file.note),
    ...file.texts.map(editor),
  ]);
}

function editor({ name, label, own, usual }) {
  const area = element("textarea", { name, rows: 9, "aria-label": label }, own || usual);
  const badge = element("span.badge", {}, own ? words.edited : "");
  const save = async () => {
    // Left as it was, it stays the box's own, with its other versions and languages.
    const typed = area.value;
    const written = typed.trim() === usual ? "" : typed.trim();
    const news = await post("texts", { name, text: written });
    if (area.value === typed) area.value = written || usual;
    badge.textContent = written ? words.edited : "";
    return news;
  };
  return folded([text("span.label", label), badge], form([area], save));
}
