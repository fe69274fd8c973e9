// What outlasts a bad connection or a reload. The owner's page uses it too.

export const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

// For what a page cannot be drawn without.
export async function fetchUntilItComes(path) {
  for (let patience = 3000; ; patience += 1000) {
    const asking = fetch(path).then((answer) => answer.json());
    const data = await Promise.race([asking.catch(() => pause(700)), pause(patience)]);
    if (data) return data;
  }
}

// An object that this tab keeps through a reload or Back. Blocking cookies blocks this too.
export function kept(name) {
  let values = {};
  try {
    values = JSON.parse(sessionStorage.getItem(name)) ?? {};
    return [values, () => sessionStorage.setItem(name, JSON.stringify(values))];
  } catch {
    return [values, () => {}];
  }
}
