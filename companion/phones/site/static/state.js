// The little that this phone knows and the box does not.

export const words = await (await fetch("/words")).json();

export const state = {
  page: null,
  trouble: "",
  armed: "", // the key of an offer that waits for its second tap
  hidesPick: false,
  opened: new Set(), // the folded sections that are open
  drafts: new Map(), // by question, so that a pause or an undo loses no typing
};

const questionOf = (page) => `${page.title}\n${page.instruction}`;

export function draftFor(page) {
  if (!state.drafts.has(questionOf(page))) {
    state.drafts.set(questionOf(page), { text: "", kind: 0, firstIdea: 0, isSent: false });
  }
  return state.drafts.get(questionOf(page));
}

export const dropDraft = (page) => state.drafts.delete(questionOf(page));

export function kindOfWord(page) {
  const { kinds } = page.write;
  return kinds[draftFor(page).kind % kinds.length];
}
