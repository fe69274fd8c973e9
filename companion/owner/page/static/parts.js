// The buttons, fields and forms that the tabs are made of.

import { element, text } from "/static/dom.js";
import { attempt, words } from "./box.js";
import { saving } from "./drafts.js";

const ARMED_FOR = 4000;
const TOO_QUICK = 400; // a double tap is not a second thought

export function button(label, job) {
  const made = element("button", { type: "button" }, label);
  made.onclick = () => attempt(job);
  return made;
}

export function carefulButton(label, job) {
  const made = element("button.careful", { type: "button" }, label);
  let armedAt = 0;
  const disarm = () => {
    made.classList.remove("armed");
    made.textContent = label;
  };
  made.onclick = (event) => {
    if (!made.classList.contains("armed")) {
      armedAt = event.timeStamp;
      made.classList.add("armed");
      made.textContent = words.tapAgain;
      setTimeout(disarm, ARMED_FOR);
    } else if (event.timeStamp > armedAt + TOO_QUICK) {
      disarm();
      attempt(job);
    }
  };
  return made;
}

export const field = (label, control) =>
  element("label.field", {}, text("span.label", label), control);

export const select = (labels, chosen = 0) =>
  element(
    "select",
    {},
    labels.map((label, index) => element("option", { selected: index === chosen }, label)),
  );

export function form(children, job, label = words.save) {
  const submit = element("button", {}, label, element("span.if-unsaved", {}, ` (${words.unsaved})`));
  const made = element("form", {}, children, submit);
  made.onsubmit = (event) => {
    event.preventDefault();
    attempt(() => saving(made, job));
  };
  return made;
}

export const plate = (title, ...children) =>
  element("section.plate", {}, text("h2", title), ...children);

export const folded = (summary, ...children) =>
  element(
    "details.plate",
    {},
    element("summary", {}, summary),
    element("div.inside", {}, ...children),
  );

// A job after which the tab is drawn again, since more than one thing on it may have changed.
export const thenRedraw = (job, redraw) => async () => {
  const news = await job();
  await redraw();
  return news;
};
