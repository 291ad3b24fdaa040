// Making elements. Text only ever goes in as text.

export const byId = (id) => document.getElementById(id);

export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  return element;
}

const maker = (space) => (tag, attributes = {}, ...children) => {
  const element = set(document.createElementNS(`http://www.w3.org/${space}`, tag), attributes);
  element.append(...children);
  return element;
};
export const html = maker("1999/xhtml");
export const svg = maker("2000/svg");

export function button(label, press, attributes = {}) {
  const element = html("button", attributes, label);
  element.addEventListener("click", press);
  return element;
}

// A picture that was refused for being one too many is asked for again.
export function retrying(image, attribute, address) {
  let tries = 0;
  const again = () => set(image, { [attribute]: `${address}?try=${tries}` });
  image.addEventListener("error", () => ++tries <= 8 && setTimeout(again, 2 ** tries * (100 + 200 * Math.random())));
  return set(image, { [attribute]: address });
}

// A dialog closes by its own button, and a sheet also by a tap beside it.
export function closeOnRequest() {
  for (const each of document.querySelectorAll("[data-closes]")) {
    each.addEventListener("click", () => each.closest("dialog").close());
  }
  for (const sheet of document.querySelectorAll("dialog.sheet")) {
    sheet.addEventListener("click", ({ target, clientY }) => {
      if (target === sheet && clientY < sheet.getBoundingClientRect().top) sheet.close();
    });
  }
}

const drawnFrom = new WeakMap();

// Replaces the children only if `source` has changed, so that focus and pictures stay.
export function refill(element, source, children) {
  const key = JSON.stringify(source);
  if (drawnFrom.get(element) !== key) element.replaceChildren(...children());
  drawnFrom.set(element, key);
}
