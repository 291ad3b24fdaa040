// A game's picture. It is fetched only when it is about to be seen, since the host must draw it.

import { html, retrying, set } from "../elements.js";
import { LINK } from "../link.js";

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      watcher.unobserve(target);
      target.append(retrying(html("img", { alt: "" }), "src", target.dataset.tile));
    }
  },
  { rootMargin: "200px" },
);

export function tileOf(id) {
  const frame = set(html("span", { class: "tile" }), { "data-tile": `${LINK}/tile/${encodeURIComponent(id)}` });
  watcher.observe(frame);
  return frame;
}
