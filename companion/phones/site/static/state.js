// The little that this phone knows and the box does not.

import { fetchUntilItComes, kept } from "./patience.js";

export const words = await fetchUntilItComes("/words");
export const onlyLooks = new URLSearchParams(location.search).has("screen");

export const state = {
  page: null,
  trouble: "", // these two name some of the words
  sending: "",
  armed: "", // the key of an offer that waits for its second tap
  showsPick: false,
  showsSecret: false,
  showsRules: false,
  showsAdvice: false,
};

const [memory, save] = kept("table");
memory.drafts ??= {}; // by question, so that a pause or an undo loses no typing
export { memory, save };

export function draftFor(page) {
  const question = `${page.title}\n${page.instruction}`;
  return (memory.drafts[question] ??= { text: "", own: "", kind: 0, firstIdea: 0, sentAs: [] });
}

// A draft goes only once the box has said that it took the word.
export function dropAcceptedDraft(page) {
  for (const [question, draft] of Object.entries(memory.drafts)) {
    if (draft.sentAs.includes(page.accepted)) delete memory.drafts[question];
  }
}

export function kindOfWord(page) {
  const { kinds } = page.write;
  return kinds[draftFor(page).kind % kinds.length];
}
