// Taps and drags on the table, as picks.

import { around, distance, isHand, overlap } from "./layout.js";

const DRAG_STARTS = 8; // pixels

export class Pointer {
  #grip = null;

  constructor(board, grasp) {
    Object.assign(this, { board, grasp });
    const on = (kind, act) => board.element.addEventListener(kind, (event) => board.layout && act(event));
    on("pointerdown", (event) => this.#press(event));
    on("pointermove", (event) => this.#move(event));
    on("pointerup", (event) => this.#release(event));
    on("pointercancel", () => this.#letGo());
    // A screen reader clicks with no pointer.
    on("click", ({ detail, target }) => {
      const pick = target.closest("[data-pick]")?.dataset.pick;
      if (!detail && pick) grasp.offer("tap", () => pick);
    });
  }

  // Call it after the table has been marked, which sends every piece home.
  holdOn() {
    const grip = this.#grip;
    if (grip && grip.turn !== this.grasp.frame.turn) this.#grip = null;
    else if (grip?.offset) this.board.carry(grip.pieces, grip.offset);
  }

  #press(event) {
    if (!event.isPrimary || event.button) return this.#letGo();
    const start = this.board.pointOf(event);
    const { place, piece } = this.board.layout.hit(start);
    const top = place?.pieces.at(-1);
    const held = piece ?? (place?.shape === "card" ? null : top);
    const from = held ? place.pieces.indexOf(held) : 0;
    const carries = place?.stacked && place.shape === "card";
    const pieces = !held ? [] : carries ? place.pieces.slice(from) : [place.stacked ? top : held];
    const pixel = [event.clientX, event.clientY];
    const pick = piece?.pick || place?.id;
    this.#grip = { start, pixel, place, pieces, pick, turn: this.grasp.frame.turn };
    this.board.element.setPointerCapture(event.pointerId);
  }

  #move(event) {
    const grip = this.#grip;
    if (!grip?.pieces.length || !this.grasp.frame.legal.length) return;
    if (!grip.offset) {
      if (distance(grip.pixel, [event.clientX, event.clientY]) < DRAG_STARTS) return;
      if (!grip.pieces[0].pick && !this.grasp.options.includes(grip.pick)) return;
      this.grasp.offer("lift", () => grip.pick);
    }
    const [x, y] = this.board.pointOf(event);
    grip.offset = [x - grip.start[0], y - grip.start[1]];
    this.board.carry(grip.pieces, grip.offset);
  }

  async #release(event) {
    const { grasp, board } = this;
    const [grip, point] = [this.#grip, board.pointOf(event)];
    if (!grip) return;
    if (!grip.offset) {
      this.#grip = null;
      if (grip.pick || !grasp.choosing) grasp.offer("tap", () => grip.pick, grip.pixel);
      return;
    }
    await grasp.offer("lift", () => grip.pick); // it may not have been judged yet
    if (grasp.choosing && !grasp.picks.includes(grip.pick)) await grasp.offer("tap", () => grip.pick);
    else if (grasp.picks.length && !grasp.choosing) await grasp.offer("drop", () => this.#target(grip, point));
    if (this.#grip === grip) this.#letGo();
  }

  #letGo() {
    this.#grip = null;
    this.board.putDown();
    this.grasp.changed();
  }

  // A card is dropped where its body is, and one from a hand wherever it can only go.
  #target({ place: source, pieces: [{ at, size }], offset, pick }, point) {
    const { layout } = this.board;
    const under = layout.hit(point).place;
    const open = layout.places.filter((place) => this.grasp.options.includes(place.id));
    if (open.includes(under)) return under.id;
    if (under?.id === source.id) return null;
    const body = around([at[0] + offset[0], at[1] + offset[1]], ...size);
    const covered = (place) => overlap(place.reach, body) / (size[0] * size[1]);
    const best = open.sort((one, other) => covered(other) - covered(one))[0];
    if (best && source.shape === "card" && covered(best) > 0.2) return best.id;
    if (isHand(source) && open.length < 2) return best?.id ?? pick;
    return under?.id;
  }
}
