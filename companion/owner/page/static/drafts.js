// What the owner has typed and not yet saved. It outlasts a change of tab and a reload.

import { kept } from "/static/patience.js";

const [drafts, save] = kept("owner");
const fieldsIn = (element) => [...element.querySelectorAll("[name]")];

const hasDraft = (name) => drafts[name] !== undefined;
const mark = (form) =>
  form.classList.toggle(
    "unsaved",
    fieldsIn(form).some((each) => hasDraft(each.name)),
  );

// A PIN's fields have no name, so it is never kept.
addEventListener("input", ({ target }) => {
  if (!target.name) return;
  drafts[target.name] = target.value;
  mark(target.form);
  save();
});

export function restoreDrafts(element) {
  for (const field of fieldsIn(element).filter((each) => hasDraft(each.name))) {
    field.value = drafts[field.name];
    mark(field.form);
    field.closest("details")?.setAttribute("open", "");
  }
}

// The job saves the form. What was typed meanwhile, or was refused, is kept.
export async function saving(form, job) {
  const sent = fieldsIn(form).map(({ name }) => [name, drafts[name]]);
  for (const [name] of sent) delete drafts[name];
  try {
    return await job();
  } catch (refusal) {
    for (const [name, text] of sent) drafts[name] ??= text;
    throw refusal;
  } finally {
    mark(form);
    save();
  }
}
