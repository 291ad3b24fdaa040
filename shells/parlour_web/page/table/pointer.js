// Taps and drags on the table, as picks.

import { around, distance, isHand, overlap } from "./layout.js";

const DRAG_STARTS = 8; // pixels
const SMALL = 34; // a place that is narrower than this is aimed at
const REACH = 16; // by which a finger may miss

export class Pointer {
  #grip = null;

  constructor(board, selection) {
    Object.assign(this, { board, selection });
    const on = (kind, act) => board.element.addEventListener(kind, (event) => board.layout && act(event));
    on("pointerdown", (event) => this.#press(event));
    on("pointermove", (event) => this.#move(event));
    on("pointerup", (event) => this.#release(event));
    on("pointercancel", () => this.#letGo());
    // A screen reader clicks with no pointer.
    on("click", ({ detail, target }) => {
      const pick = target.closest("[data-pick]")?.dataset.pick;
      if (!detail && pick) selection.report("key", () => pick);
    });
  }

  // Call it after the table has been marked, which sends every piece home.
  holdOn() {
    const grip = this.#grip;
    const { place } = this.board.layout.find(grip?.place?.id);
    // A drag that began as a premove outlasts the other's move, unless that took the piece.
    const lasts = grip?.isAhead && grip.pieces.every(({ id }) => place?.pieces.some((piece) => piece.id === id));
    if (grip && grip.turn !== this.selection.frame.turn && !lasts) this.#grip = null;
    else if (grip?.offset) this.board.carry(grip.pieces, grip.offset);
  }

  #press(event) {
    if (!event.isPrimary || event.button) return this.#letGo();
    const start = this.board.pointOf(event);
    const { place, piece } = this.board.layout.hit(start, event.pointerType === "touch" ? REACH * this.board.pixel : 0);
    const top = place?.pieces.at(-1);
    const held = piece ?? (place?.shape === "card" ? null : top);
    const from = held ? place.pieces.indexOf(held) : 0;
    const carries = place?.stacked && place.shape === "card";
    const pieces = !held ? [] : carries ? place.pieces.slice(from) : [place.stacked ? top : held];
    const pixel = [event.clientX, event.clientY];
    const pick = piece?.pick || place?.id;
    // A card of one's own hand may only be going to another place in it.
    const isOwn = Boolean(piece?.pick) && isHand(place) && place.seat === this.selection.frame.seat;
    const { turn, premove } = this.selection.frame;
    this.#grip = { start, pixel, place, pieces, pick, isOwn, turn, isAhead: Boolean(premove) };
    const isSmall = place && place.shape !== "card" && !place.fan && place.top[2] < SMALL * this.board.pixel;
    this.#grip.isAiming = event.pointerType === "touch" && isSmall && !held?.pick && this.selection.frame.legal.length > 0;
    if (this.#grip.isAiming) this.board.aim(place);
    this.board.element.setPointerCapture(event.pointerId);
  }

  #move(event) {
    const grip = this.#grip;
    if (grip?.isAiming) return this.#aim(grip, event);
    if (!grip?.pieces.length || !(grip.isOwn || grip.isAhead || this.selection.frame.legal.length)) return;
    if (!grip.offset) {
      if (distance(grip.pixel, [event.clientX, event.clientY]) < DRAG_STARTS) return;
      if (!grip.pieces[0].pick && !grip.isAhead && !this.selection.options.includes(grip.pick)) return;
      if (!grip.isOwn) this.selection.report("lift", () => grip.pick);
    }
    const [x, y] = this.board.pointOf(event);
    grip.offset = [x - grip.start[0], y - grip.start[1]];
    this.board.carry(grip.pieces, grip.offset);
  }

  // The finger may slide to the place that it means, or off the board to mean none.
  #aim(grip, event) {
    const { place } = this.board.layout.hit(this.board.pointOf(event), REACH * this.board.pixel);
    grip.pick = place?.id;
    this.board.aim(place);
  }

  async #release(event) {
    this.board.aim(null);
    const { selection, board } = this;
    const [grip, point] = [this.#grip, board.pointOf(event)];
    if (!grip) return;
    if (!grip.offset) {
      this.#grip = null;
      selection.report("tap", () => grip.pick, grip.pixel);
      return;
    }
    const under = board.layout.hit(point);
    if (grip.isOwn && under.place?.id === grip.place.id) {
      const away = (piece) => distance(piece.at, point);
      const onto = under.piece ?? [...under.place.pieces].sort((a, b) => away(a) - away(b))[0];
      await selection.send("arrange", { pick: grip.pick, onto: onto.pick });
    } else if (grip.isOwn) {
      await selection.report("carry", () => under.place?.id, null, { card: grip.pick });
    } else await selection.report("drop", () => this.#target(grip, point));
    if (this.#grip === grip) this.#letGo();
  }

  #letGo() {
    this.#grip = null;
    this.board.aim(null);
    this.board.putDown();
    this.selection.changed();
  }

  // A card is dropped where its body is.
  #target({ place: source, pieces: [{ at, size }], offset }, point) {
    const { layout } = this.board;
    const under = layout.hit(point).place;
    const open = layout.places.filter((place) => this.selection.options.includes(place.id));
    if (open.includes(under) || under?.id === source.id) return under.id;
    const body = around([at[0] + offset[0], at[1] + offset[1]], ...size);
    const covered = (place) => overlap(place.reach, body) / (size[0] * size[1]);
    const best = open.sort((one, other) => covered(other) - covered(one))[0];
    if (best && source.shape === "card" && covered(best) > 0.2) return best.id;
    return under?.id;
  }
}
