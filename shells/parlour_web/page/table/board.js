// The table on the page. Each place and piece keeps its element, so that it can move and hold focus.

import { refill, set, svg } from "../elements.js";
import { Layout, around, centre, distance, isHand } from "./layout.js";
import { box, drawn, paint } from "./marks.js";
import { say } from "../words.js";

const FLIGHT = { duration: 280, easing: "ease-out" };
export const still = matchMedia("(prefers-reduced-motion: reduce)");
const placed = ({ at: [x, y], scale }) => `translate(${x}px, ${y}px) scale(${scale})`;
const hasOwnPick = (piece, place) => piece.pick && piece.pick !== place.id;
const decoration = () => svg("g", { "aria-hidden": true });

export class Board {
  #places = new Map();
  #pieces = new Map();
  #frame = null;
  #landing = 0;

  constructor(element) {
    this.element = element;
    this.layers = {
      shapes: decoration(),
      places: svg("g"),
      labels: svg("g"),
      beneath: decoration(),
      pieces: svg("g"),
      above: decoration(),
      marks: set(decoration(), { class: "marks" }),
      aim: set(decoration(), { class: "aim" }),
    };
    element.append(...Object.values(this.layers));
  }

  show(frame) {
    const { clientWidth: width, clientHeight: height } = this.element.parentElement;
    const isSame = ["game", "upright", "seat"].every((key) => this.#frame?.[key] === frame[key]);
    const { scene } = (this.#frame = frame);
    this.layout = new Layout(frame, width, height, isSame ? this.layout : null);
    const { bounds, overflow } = this.layout;
    set(this.element, { viewBox: bounds.join(" "), class: overflow > 1 ? "long" : null });
    this.element.style.height = overflow > 1 ? `${height + overflow}px` : "";
    paint(this.layers.shapes, scene.shapes);
    paint(this.layers.beneath, scene.beneath);
    paint(this.layers.above, [...this.layout.places.flatMap((place) => place.count), ...scene.above]);
    refill(this.layers.labels, this.layout.labels, () => this.layout.labels.map(label));
    this.#showPlaces();
    this.#showPieces();
    this.#keepWordsInside();
  }

  // The host cannot know how wide the browser's letters are.
  #keepWordsInside() {
    const [left, width] = [this.layout.bounds[0] + 2, this.layout.bounds[2] - 4];
    const texts = [this.layers.labels, this.layers.places].flatMap((layer) => [...layer.querySelectorAll("text:not([dx])")]);
    const shifts = texts.map((text) => {
      const { x, width: own } = text.getBBox();
      return Math.max(0, left - x) - Math.max(0, x + own - left - width);
    });
    texts.forEach((text, index) => set(text, { dx: shifts[index] }));
  }

  pieces() {
    return [...this.#pieces.values()].map(({ lying, art }) => ({ piece: lying, art }));
  }

  elementOf(pick) {
    const { place, piece } = this.layout.find(pick);
    const own = piece && piece.pick !== place.id;
    return own ? this.#pieces.get(piece.id).element : this.#places.get(place?.id);
  }

  // The length of one of the screen's pixels on the table.
  get pixel() {
    return 1 / this.element.getScreenCTM().a;
  }

  pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.element.getScreenCTM().inverse());
    return [x, y];
  }

  // Holds pieces away from home. The next `mark` sends them back.
  carry(pieces, [dx, dy]) {
    for (const piece of pieces) {
      const actor = this.#pieces.get(piece.id);
      this.#put(actor, { ...piece, at: [piece.at[0] + dx, piece.at[1] + dy] }, false);
    }
    this.#stack(new Set(pieces.map((piece) => piece.id)));
  }

  // Cross-hairs on a place that is small enough for a finger to hide.
  aim(place) {
    const [left, top, width, height] = this.layout.bounds;
    const [x, y] = place ? centre(place.top) : [];
    this.layers.aim.replaceChildren(...(place ? [svg("path", { d: `M${left} ${y}h${width}M${x} ${top}v${height}` })] : []));
  }

  putDown() {
    this.#stack(new Set());
  }

  // Shows what has been picked, what may be next, and what a refusal points at.
  mark({ picks, options, choosing, marks, premove }, cursor) {
    const { layout } = this;
    const raised = new Map();
    const ring = (pick, kind) => {
      const rect = raised.get(pick) ?? (kind === "cursor" ? layout.outline(pick) : layout.showing(pick));
      return rect ? [svg("rect", { ...box(rect), rx: layout.unit * 0.08, class: kind })] : [];
    };
    for (const place of layout.places) {
      const offers = isHand(place) && place.pieces.some((piece) => this.#frame.options.includes(piece.pick));
      for (const piece of place.pieces) {
        const actor = this.#pieces.get(piece.id);
        const picked = picks.includes(piece.pick);
        const lift = isHand(place) && picked ? layout.unit * 0.28 : 0;
        const at = [piece.at[0], piece.at[1] - lift];
        if (lift) raised.set(piece.pick, around(at, ...piece.size));
        this.#put(actor, { ...piece, at }, true);
        const playable = options.includes(piece.pick) || this.#frame.options.includes(piece.pick);
        const isButton = hasOwnPick(piece, place);
        set(actor.element, {
          class: playable ? "option" : offers && !picked ? "idle" : null,
          "aria-pressed": isButton ? picked : null,
          "aria-disabled": isButton ? !playable && !picked : null,
        });
        // Safari heeds no filter of CSS's on a part of an SVG.
        set(actor.art, { filter: offers && !picked && !playable ? "url(#dim)" : null });
        set(actor.ring, { class: picked && isHand(place) ? "ring marks picked" : "ring" });
      }
      set(this.#places.get(place.id), {
        class: options.includes(place.id) ? "option" : null,
        "aria-pressed": picks.includes(place.id),
        "aria-disabled": !options.includes(place.id),
      });
    }
    const targets = picks.length && !choosing ? options : [];
    const { picks: hinted = [], guess, several } = this.#frame.advice ?? {};
    const route = (way, kind, joined) => [
      ...way.flatMap((pick) => ring(pick, kind)),
      ...(joined ? way.slice(1).flatMap((pick, index) => this.#arrow(way[index], pick, kind)) : []),
    ];
    this.layers.marks.replaceChildren(
      ...route(hinted, guess ? "guess" : "hint", !several),
      ...route(premove ?? [], "premove", true),
      ...picks.filter((pick) => !raised.has(pick)).flatMap((pick) => ring(pick, "picked")),
      ...targets.flatMap((pick) => this.#dot(pick) ?? ring(pick, "target")),
      ...marks.flatMap((pick) => ring(pick, "refused")),
      ...(cursor ? ring(cursor, "cursor") : []),
    );
  }

  #arrow(from, to, kind) {
    const ends = [from, to].map((pick) => this.layout.outline(pick));
    if (!ends.every(Boolean)) return [];
    const [[x, y], [a, b]] = ends.map(centre);
    const [length, wide] = [distance([x, y], [a, b]), this.layout.unit * 0.06];
    const half = [[0, wide], [length - 5 * wide, wide], [length - 5 * wide, 3 * wide]];
    const points = [...half, [length, 0], ...half.map(([along, aside]) => [along, -aside]).reverse()].join(" ");
    const transform = `translate(${x} ${y}) rotate(${(Math.atan2(b - y, a - x) * 180) / Math.PI})`;
    return length > 1 ? [svg("polygon", { points, transform, class: `arrow ${kind}` })] : [];
  }

  #dot(pick) {
    const { place } = this.layout.find(pick);
    if (!place || place.shape === "card" || place.pieces.length) return null;
    const [cx, cy] = centre(place.top);
    return [svg("circle", { cx, cy, r: this.layout.unit * 0.15, class: "dot" })];
  }

  #showPlaces() {
    const before = this.#places;
    this.#places = new Map();
    for (const place of this.layout.places) {
      const element = before.get(place.id) ?? svg("g", { role: "button", "data-pick": place.id });
      const pieces = place.pieces.at(-1)?.name ?? say("empty");
      const words = place.pieces.length > 1 ? "heap" : "holding";
      refill(element, [place.marks, place.reach], () => [
        ...drawn(place.marks),
        svg("rect", { ...box(place.reach), class: "reach" }),
      ]);
      set(element, {
        "aria-label": say(words, { place: place.name, piece: pieces, count: place.pieces.length }),
        display: place.there ? null : "none",
      });
      this.#places.set(place.id, element);
    }
    arrange(this.layers.places, [...this.#places.values()]);
  }

  #showPieces() {
    const before = this.#pieces;
    const now = this.layout.places.flatMap((place) => place.pieces.map((piece) => [place, piece]));
    const ids = new Set(now.map(([, piece]) => piece.id));
    const gone = [...before].filter(([id]) => !ids.has(id)).map(([, actor]) => actor);
    const moving = new Set();
    this.#pieces = new Map();
    for (const [place, piece] of now) {
      const actor = before.get(piece.id) ?? this.#enter(place, gone, before.size > 0);
      if (actor.place !== place.id) moving.add(piece.id);
      Object.assign(actor, { place: place.id, isCard: place.shape === "card" });
      paint(actor.art, piece.marks);
      set(actor.ring, { ...box(around([0, 0], ...piece.size.map((side) => side / piece.scale))), rx: 3 });
      const isButton = hasOwnPick(piece, place);
      set(actor.element, {
        role: isButton ? "button" : "img",
        "aria-label": piece.name,
        "data-pick": isButton ? piece.pick : null,
      });
      this.#put(actor, piece, true);
      this.#pieces.set(piece.id, actor);
    }
    this.#stack(before.size ? moving : new Set());
    this.#landing = setTimeout(() => this.putDown(), FLIGHT.duration);
    gone.forEach((actor) => this.#fade(actor.element));
  }

  // A card that was hidden comes with a new id, so it flies from where one has just gone.
  #enter(place, gone, gradually) {
    const own = gone.findLastIndex((actor) => actor.place === place.id);
    const other = gone.findLastIndex((actor) => actor.isCard && place.shape === "card");
    const found = own >= 0 && place.shape === "card" ? own : other;
    if (found >= 0) return gone.splice(found, 1)[0];
    const [art, ring] = [svg("g"), svg("rect", { class: "ring" })];
    const element = svg("g", {}, art, ring);
    if (gradually && !still.matches) element.animate({ opacity: [0, 1] }, FLIGHT);
    return { element, art, ring, place: place.id };
  }

  #put(actor, piece, gradually) {
    const { element, lying } = actor;
    if (lying && distance(lying.at, piece.at) < 0.01 && lying.scale === piece.scale) return;
    actor.lying = piece;
    element.style.transform = placed(piece);
    if (lying && gradually && !still.matches) {
      element.animate({ transform: [placed(lying), placed(piece)] }, FLIGHT);
    }
  }

  #fade(element) {
    if (still.matches) return;
    set(element, { "aria-hidden": true, "data-pick": null, role: null, tabindex: null });
    this.layers.marks.before(element);
    element.animate({ opacity: [1, 0] }, FLIGHT).onfinish = () => element.remove();
  }

  // Pieces that are in the air go over the rest until they land.
  #stack(aloft) {
    const actors = [...this.#pieces].sort(([one], [other]) => aloft.has(one) - aloft.has(other));
    arrange(this.layers.pieces, actors.map(([, actor]) => actor.element));
    clearTimeout(this.#landing);
  }
}

function label({ marks, meaning, lift }) {
  const title = meaning ? [svg("title", {}, meaning)] : [];
  return svg("g", { role: meaning ? "img" : null, transform: `translate(0 ${-lift})` }, ...title, ...drawn(marks));
}

// Moving an element takes its focus away, so as few as can be are moved.
function arrange(parent, elements) {
  const [wanted, focused] = [new Set(elements), document.activeElement];
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  elements.forEach((element, index) => {
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
  });
  if (wanted.has(focused) && document.activeElement !== focused) focused.focus({ preventScroll: true });
}
