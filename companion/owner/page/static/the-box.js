// The links, the PIN, the button test, and switching off.

import { element, text } from "/static/dom.js";
import { post, Refusal, words } from "./box.js";
import { button, carefulButton, field, form, plate, thenRedraw } from "./parts.js";

export function theBox(overview, redraw) {
  const act = (path) => () => post(path);
  const leave = async () => {
    await post("leave");
    location.reload();
  };
  return [
    ...Object.entries(overview.links).map(link),
    pin(overview.has_pin, redraw),
    plate(
      words.box,
      carefulButton(words.testButtons, act("test-buttons")),
      carefulButton(words.forget, act("forget")),
      text("p.note", words.forgetNote),
      carefulButton(words.switchOff, act("switch-off")),
      text("p.note", words.switchOffNote),
      button(words.leave, leave),
    ),
  ];
}

const link = ([name, href]) =>
  plate(
    words[name],
    element("a", { href, target: "_blank" }, href),
    text("p.note", words[`${name}Note`]),
  );

function pin(isSet, redraw) {
  const input = () => element("input", { type: "password", required: true, autocomplete: "off" });
  const [first, second] = [input(), input()];
  const send = (presses) => post("pin", { presses });
  const set = () => {
    if (first.value !== second.value) throw new Refusal(words.pinsDiffer);
    return send(first.value);
  };
  const remove = thenRedraw(() => send(""), redraw);
  return plate(
    isSet ? words.changePin : words.setPin,
    text("p.note", words.pinNote),
    form([field(words.newPin, first), field(words.pinAgain, second)], thenRedraw(set, redraw)),
    isSet ? carefulButton(words.removePin, remove) : null,
  );
}
