// Nothing moves under a finger. While a screen lasts, each offer keeps its place, one that has
// gone leaves its place behind, and a new one goes where it pushes no other aside.

const SETTLING = 500; // milliseconds in which a tap was probably meant for what was there before
const DOCKS_SHARE = 0.62; // of the window's height, past which the offers scroll with the page

export const layout = { screen: "", groups: [], isDocked: true };
const settlesAt = new Map();

export function styleOf(offer) {
  if (offer.about) return "rows";
  if (offer.is_secret) return "hand";
  if (!offer.picture) return "buttons";
  return offer.note ? "posters" : "faces";
}

// Neighbours for which `nameOf` gives the same name go together.
export function runs(items, nameOf) {
  const groups = [];
  for (const item of items) {
    const last = groups.at(-1);
    if (last && nameOf(last[0]) === nameOf(item)) last.push(item);
    else groups.push([item]);
  }
  return groups;
}

const groupOf = (offer) => `${styleOf(offer)} ${Boolean(offer.button)}`;
const shapeOf = (offer) => [offer.about?.name ?? offer.picture?.name, offer.button].join();

// Returns true if the offers are laid out afresh.
export function placeOffers(page) {
  const places = page.screen === layout.screen ? layout.groups.flat() : [];
  const waiting = new Set(page.offers);
  const fill = (isFit) => {
    for (const place of places.filter((each) => each.isGone)) {
      const offer = [...waiting].find((each) => isFit(place, each));
      if (offer) Object.assign(place, offer, { isGone: false, note: offer.note });
      waiting.delete(offer);
    }
  };
  for (const place of places) place.isGone = true;
  fill((place, offer) => place.key === offer.key);
  const isAfresh = places.every((each) => each.isGone);
  if (isAfresh) Object.assign(layout, { screen: page.screen, groups: [], isDocked: true });
  else fill((place, offer) => shapeOf(place) === shapeOf(offer) && isAsCareful(place, offer));

  const added = runs(
    [...waiting].map((each) => ({ ...each })),
    groupOf,
  );
  if (layout.isDocked && !page.isWatching) layout.groups.unshift(...added);
  else layout.groups.push(...added);
  while (layout.isDocked && !page.isWatching && layout.groups[0]?.every((each) => each.isGone)) {
    layout.groups.shift();
  }
  return isAfresh;
}

const isAsCareful = (place, offer) => place.needs_two_taps === offer.needs_two_taps;

export function fitsTheDock() {
  const controls = document.querySelector(".dock .controls");
  if (!controls) return true;
  const headingEnds = document.querySelector("main h1").getBoundingClientRect().bottom + scrollY;
  return (
    controls.offsetHeight <= Math.min(DOCKS_SHARE * innerHeight, innerHeight - headingEnds - 8)
  );
}

function whereControlsAre() {
  const controls = [...document.querySelectorAll("main :is(button, .button)")];
  return controls.map((control) => {
    const { left, top } = control.getBoundingClientRect();
    const name = `${control.dataset.value ?? control.textContent} ${control.matches(".armed")}`;
    return { control, name, place: `${Math.round(left)} ${Math.round(top)} ${control.disabled}` };
  });
}

// Makes a change to the page. Whatever appears or moves in it ignores a finger for a moment.
export function guarded(change, isNewScreen, drawAgain) {
  const before = new Map(whereControlsAre().map(({ name, place }) => [name, place]));
  change();
  const now = performance.now();
  for (const [name, at] of settlesAt) if (at <= now) settlesAt.delete(name);
  let hasAnyMoved = false;
  for (const { control, name, place } of whereControlsAre()) {
    if (isNewScreen || before.get(name) !== place) {
      settlesAt.set(name, now + SETTLING);
      hasAnyMoved = true;
    }
    control.toggleAttribute("data-settling", settlesAt.has(name));
  }
  if (hasAnyMoved) setTimeout(drawAgain, SETTLING + 20);
}
