// Talking to the box, and telling the owner what it said.

import { fetchUntilItComes } from "/static/patience.js";

export const words = await fetchUntilItComes("/owner/words");

const TOLD_FOR = 5000;
const FAILURES = { 403: words.noCode, 413: words.tooLong, 429: words.tooManyTries };
let clearing = 0;

export class Refusal extends Error {}

export function tell(news, isRefusal = false) {
  const status = document.getElementById("status");
  status.textContent = news;
  status.classList.toggle("refused", isRefusal);
  clearTimeout(clearing);
  if (news && news !== words.working) {
    clearing = setTimeout(() => tell(""), isRefusal ? 2 * TOLD_FOR : TOLD_FOR);
  }
}

// Throws a Refusal, whose message is fit to show.
export async function request(path, options) {
  const answer = await fetch(`/owner/${path}`, options).catch(() => null);
  if (answer?.ok) return answer;
  const isExplained = answer?.headers.get("Content-Type")?.includes("json");
  throw new Refusal(isExplained ? await answer.json() : (FAILURES[answer?.status] ?? words.lost));
}

export const get = async (path) => (await request(path)).json();

export async function post(path, body = {}) {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  return (await request(path, { method: "POST", body: sent })).json();
}

// It is fetched first, so that a refusal is shown and not saved as the file.
export async function download(path) {
  const answer = await request(path);
  const link = document.createElement("a");
  link.download = answer.headers.get("Content-Disposition").split('"')[1];
  link.href = URL.createObjectURL(await answer.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  return words.downloaded;
}

// Does a job, and shows the news that it returns or the reason why it was refused.
export async function attempt(job) {
  tell(words.working);
  try {
    tell((await job()) ?? "");
  } catch (error) {
    tell(error instanceof Refusal ? error.message : words.lost, true);
    if (!(error instanceof Refusal)) throw error;
  }
}
