// What the doctor finds, with the faults first.

import { element, text } from "/static/dom.js";
import { get, words } from "./box.js";

export async function health() {
  const findings = await get("health");
  const faults = findings.filter((each) => each.verdict === "FAULT");
  const others = findings.filter((each) => each.verdict !== "FAULT");
  const parts = [...new Set(others.map((each) => each.part))];
  const partCard = (part) => {
    const found = others.filter((each) => each.part === part);
    const description = found[0].verdict === "ok" ? "section.plate.working" : "section.plate.idle";
    return card(description, found);
  };
  return [
    text("h2", faults.length ? words.health : words.healthy),
    ...faults.map((each) => card("section.plate.fault", [each])),
    ...parts.map(partCard),
  ];
}

const card = (description, findings) =>
  element(
    description,
    {},
    text("h3", findings[0].heading),
    findings.map((each) => text("p.note", each.text)),
  );
