// Taking every game away in one file, and bringing games back from one.

import { element, text } from "/static/dom.js";
import { download, post, Refusal, words } from "./box.js";
import { button, field, form, plate } from "./parts.js";

export function backups(overview) {
  if (overview.is_playing) return [plate(words.backups, text("p", words.backupInPlay))];
  const chooser = element("input", { type: "file", required: true });
  const restore = () => {
    const [file] = chooser.files;
    if (file.size > words.largestBackup) throw new Refusal(words.tooLarge);
    return post("restore", file);
  };
  return [
    plate(
      words.backups,
      text("p.note", words.backupNote),
      button(words.backup, () => download("backup")),
    ),
    plate(
      words.restore,
      text("p.note", words.restoreNote),
      form([field(words.backupFile, chooser)], restore, words.restore),
    ),
  ];
}
