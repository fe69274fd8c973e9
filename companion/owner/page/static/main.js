// Spends the link's code, and shows one tab at a time.

import { element, text } from "/static/dom.js";
import { backups } from "./backups.js";
import { attempt, get, request, words } from "./box.js";
import { restoreDrafts } from "./drafts.js";
import { games } from "./games.js";
import { health } from "./health.js";
import { settings } from "./settings.js";
import { texts } from "./texts.js";
import { theBox } from "./the-box.js";

const TABS = { games, settings, texts, backups, health, box: theBox };
const app = document.getElementById("app");
let wanted = "";

async function show(name) {
  wanted = name;
  const overview = await get("overview");
  const content = await TABS[name](overview, () => show(wanted));
  if (wanted !== name) return;
  const hadFocus = document.activeElement.matches("nav button");
  app.replaceChildren(header(overview.title, name), element("main", {}, content));
  restoreDrafts(app);
  history.replaceState(null, "", `/owner?${name}`);
  if (hadFocus) app.querySelector("[aria-current]").focus();
}

function header(title, current) {
  const tabs = Object.keys(TABS).map((name) => {
    const tab = element("button", { "aria-current": name === current && "page" }, words[name]);
    tab.onclick = () => attempt(() => show(name));
    return tab;
  });
  const nav = element("nav", {}, tabs);
  return element("header", {}, text("p.note", title), text("h1", words.title), nav);
}

async function enter() {
  const code = location.hash.slice(1, 33);
  const tab = location.search.slice(1);
  try {
    await request("enter", { method: "POST", body: JSON.stringify({ code }) });
  } catch (refusal) {
    const door = element("main.door", {}, text("h1", words.title), text("p", refusal.message));
    return app.replaceChildren(door);
  }
  await attempt(() => show(Object.hasOwn(TABS, tab) ? tab : "games"));
}

document.title = words.title;
document.documentElement.lang = words.language;
addEventListener("hashchange", enter);
enter();
