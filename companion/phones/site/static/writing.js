// A name, a Trait or a line of the story, on the phone's own keyboard.

import { commandButton } from "./controls.js";
import { element } from "./dom.js";
import { draftFor, kindOfWord, words } from "./state.js";

export const IDEAS_SHOWN = 3;
const LONGEST_ON_ONE_LINE = 40;

export function drawWriting(page) {
  const { write } = page;
  const kind = kindOfWord(page);
  const draft = draftFor(page);
  const box = element(write.longest > LONGEST_ON_ONE_LINE ? "textarea" : "input", {
    id: "word",
    maxlength: 2 * write.longest, // a long one is refused with a reason, and never cut short
    autocomplete: "off",
    autocapitalize: write.kinds.length > 1 ? "none" : "sentences",
    enterkeyhint: "send",
    "aria-describedby": "refusal",
  });
  const refusal = element(
    "p.refusal",
    { id: "refusal", role: "alert" },
    !draft.hasChanged && page.refusal,
  );
  const send = element("button.send", { type: "submit" }, words.send);
  const said = commandButton("said", "said", words.saidIt);
  said.disabled = draft.own.trim() !== "" && draft.own === draft.text; // it would lose their typing
  return element(
    "form.plate",
    {},
    write.optional && element("div.said", {}, said),
    element("div.kinds", {}, write.kinds.length > 1 && write.kinds.map(drawKind(kind))),
    element("label", { for: "word" }, kind.askedAs),
    element("div.line", {}, refusal, box, send),
    element("div.others", {}, kind.suggestions.length > 0 && drawOthers(kind, draft)),
    element("div.ideas", {}, drawIdeas(kind.suggestions, draft.firstIdea)),
  );
}

const drawKind = (chosen) => (kind, number) => {
  const button = commandButton("kind", number, kind.label);
  button.setAttribute("aria-pressed", kind === chosen);
  return button;
};

// An idea takes the place of what was typed, which is kept.
function drawOthers(kind, draft) {
  const more = commandButton("moreIdeas", "more", words.moreIdeas);
  const mine = commandButton("backToMine", "mine", words.backToMine);
  more.disabled = kind.suggestions.length <= IDEAS_SHOWN;
  mine.disabled = !draft.own || draft.own === draft.text;
  return [more, mine];
}

function drawIdeas(suggestions, first) {
  return suggestions.slice(0, IDEAS_SHOWN).map((_each, number) => {
    const idea = suggestions[(first + number) % suggestions.length];
    return commandButton("useIdea", idea, idea);
  });
}
