// Builds elements, and brings the page up to date with them. Strings only ever become text.

export function element(description, attributes, ...children) {
  const [tag, ...classes] = description.split(".");
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) made.setAttribute(name, "");
    else if (value || value === 0) made.setAttribute(name, value);
  }
  if (classes.length) made.classList.add(...classes);
  made.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return made;
}

// An element for some text, or nothing if there is no text.
export const text = (description, words) => (words ? element(description, {}, words) : null);

export function image(picture, shape, isDescribed = false) {
  if (!picture) return null;
  const source = `/art/${picture.name}/${shape}.svg`;
  const made = element(`img.${shape}`, { src: source });
  made.alt = isDescribed ? picture.words : "";
  return made;
}

// Changes only what differs, so that a finger, a caret and a screen reader keep their places.
export function update(shown, wanted) {
  for (const { name } of [...shown.attributes]) {
    if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  const children = [...wanted.childNodes];
  children.forEach((child, index) => {
    const old = shown.childNodes[index];
    if (!old) shown.append(child);
    else if (old.nodeName !== child.nodeName) old.replaceWith(child);
    else if (old.nodeType === Node.ELEMENT_NODE) update(old, child);
    else if (old.data !== child.data) old.data = child.data;
  });
  while (shown.childNodes.length > children.length) shown.lastChild.remove();
}
