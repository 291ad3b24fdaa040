// The table is one stop for Tab. Arrows move a cursor round it, and Enter picks.

import { set } from "../elements.js";
import { centre } from "./layout.js";

const WAYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Keys {
  #cursor = null;
  #stop = null;
  #steering = false;

  constructor(board, selection) {
    Object.assign(this, { board, selection });
    board.element.addEventListener("keydown", (event) => this.#key(event));
    addEventListener("keyup", ({ key }) => key === "Tab" && this.#steer(board.element.contains(document.activeElement)));
    addEventListener("pointerdown", () => this.#steer(false), { capture: true });
  }

  // The pick to draw the cursor on, if the keys are in use.
  get shown() {
    return this.#steering ? this.#cursor : null;
  }

  // Keeps the cursor on something that is on the table.
  settle() {
    const stops = this.#stops();
    if (!stops.includes(this.#cursor)) this.#cursor = stops[0] ?? null;
    const element = this.board.elementOf(this.#cursor);
    if (this.#stop && this.#stop !== element) set(this.#stop, { tabindex: -1 });
    this.#stop = element && set(element, { tabindex: 0 });
    const free = document.activeElement === document.body || this.board.element.contains(document.activeElement);
    if (this.#steering && free) element?.focus({ preventScroll: true });
  }

  #stops() {
    const { layout } = this.board;
    const options = [...this.selection.options, ...this.selection.picks].filter((pick) => layout.find(pick).place);
    const places = layout.places.filter((place) => place.there && (place.stacked || !place.pieces.length));
    const loose = layout.places.flatMap((place) => (place.stacked ? [] : place.pieces.map((piece) => piece.pick)));
    return [...new Set([...options, ...loose.filter(Boolean), ...places.map((place) => place.id)])];
  }

  #steer(steering) {
    if (steering === this.#steering) return;
    this.#steering = steering;
    this.selection.changed();
  }

  #key(event) {
    const { key } = event;
    const pick = this.#cursor;
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    if (key in WAYS) this.#cursor = this.#towards(WAYS[key]) ?? pick;
    else if (key === "n" || key === "N") this.#cursor = this.#next(key === "n" ? 1 : -1);
    else if (key === "Enter" || key === " ") this.selection.report("key", () => pick);
    else if (key === "Escape") this.selection.report("cancel");
    else return;
    event.preventDefault();
    this.#steering = true;
    this.selection.changed();
  }

  #next(step) {
    const options = this.selection.options.filter((pick) => this.board.layout.find(pick).place);
    return options.at((options.indexOf(this.#cursor) + step) % options.length) ?? this.#cursor;
  }

  // The nearest stop that way. One that is off to the side counts as further.
  #towards([dx, dy]) {
    const spot = (pick) => centre(this.board.layout.outline(pick));
    const [x, y] = spot(this.#cursor);
    const ahead = this.#stops().flatMap((pick) => {
      const [a, b] = spot(pick);
      const along = (a - x) * dx + (b - y) * dy;
      return along > 1 ? [[along + 3 * Math.abs((a - x) * dy + (b - y) * dx), pick]] : [];
    });
    return ahead.sort(([one], [other]) => one - other)[0]?.[1];
  }
}
