// The host's marks, which are the window's own painting, as SVG.

import { refill, retrying, svg } from "../elements.js";
import { LINK } from "../link.js";

const ANCHORS = { left: "start", centre: "middle", right: "end" };

export const box = ([x, y, width, height]) => ({ x, y, width, height });

const KINDS = {
  art: (name, rect, opacity) =>
    retrying(svg("image", { ...box(rect), opacity, preserveAspectRatio: "none" }), "href", `${LINK}/art/${name}`),
  panel(colour, [x, y, width, height], rx, line) {
    const rect = box([x + line / 2, y + line / 2, width - line, height - line]);
    const paint = line ? { fill: "none", stroke: colour, "stroke-width": line } : { fill: colour };
    return svg("rect", { ...rect, ...paint, rx, "shape-rendering": rx ? null : "crispEdges" });
  },
  polygon: (fill, points) => svg("polygon", { fill, points: points.join(" ") }),
  text: (fill, [x, y], size, align, text) =>
    svg("text", { x, y, fill, "font-size": size, "text-anchor": ANCHORS[align] }, text),
};

export const drawn = (marks) => marks.map(([kind, ...rest]) => KINDS[kind](...rest));

export const paint = (element, marks) => refill(element, marks, () => drawn(marks));

// A piece by itself, as in a button.
export function alone(marks) {
  const side = Math.max(1, ...marks.flatMap(([kind, , rect]) => (kind === "art" ? rect.slice(2) : [])));
  const viewBox = [-side / 2, -side / 2, side, side].join(" ");
  return svg("svg", { viewBox, "aria-hidden": true }, ...drawn(marks));
}
