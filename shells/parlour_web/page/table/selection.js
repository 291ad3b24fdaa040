// What the guest has picked so far. What each tap, drag or key means is the host's to say.

import { distance } from "./layout.js";
import { Refused, post } from "../link.js";
import { reasonFor } from "../words.js";

const FINGER = 24; // pixels

export class Selection {
  #busy = Promise.resolve();
  #waiting = 0;
  #unheard = false;
  #tapped = [-Infinity, 0];

  constructor(changed) {
    this.changed = changed;
  }

  // A frame that leaves the position as it was leaves the picks too.
  arrive(frame) {
    const before = this.frame;
    const same = ["turn", "seat", "to_move"].every((key) => before?.[key] === frame[key]) && !frame.outcome;
    const [lifted] = before?.premove && frame.moves > before.moves ? this.picks : [];
    this.frame = frame;
    if (same) return;
    this.#clear();
    // A piece that was lifted for a premove stays in hand.
    if (lifted) this.report("lift", () => lifted);
  }

  // Its picks, or null where none can be made.
  get premove() {
    return this.frame.premove;
  }

  // The host answers again, so whatever said that it did not is out of date.
  reconnected() {
    if (!this.#unheard) return;
    [this.#unheard, this.refusal] = [false, null];
    this.changed();
  }

  // `how` is "tap", "lift", "drop", "carry", "key" or "cancel". `choose` gives the pick, once earlier
  // ones have been judged. A tap may have a `spot` on the screen, and a carry names its card in `more`.
  report(how, choose = () => "", spot = null, more = {}) {
    const { turn: seen, seat, outcome, premove } = this.frame;
    const timing = spot && { when: performance.now() / 1000, same_spot: distance(spot, this.#tapped) < FINGER };
    this.#tapped = spot ?? this.#tapped;
    if (seat === null || outcome) return this.#busy;
    return this.#inTurn(async () => {
      if (seen !== this.frame.turn && !premove) return;
      // A premove is meant for whatever position comes, so it is never out of date.
      const fields = { turn: seen, ahead: Boolean(premove), picks: this.picks, pick: choose() ?? "", how };
      const { turn, ...answer } = await post("pick", { ...fields, ...timing, ...more });
      if (answer.move) await post("move", { turn, move: answer.move });
      else if (turn >= this.frame.turn) this.#take(answer);
    });
  }

  // Anything else that is sent to the host, so that its refusal shows in the same place.
  send(route, fields = {}) {
    const { turn } = this.frame;
    return this.#inTurn(() => post(route, { turn, ...fields }));
  }

  #inTurn(act) {
    const before = this.frame;
    this.#waiting++;
    document.body.setAttribute("aria-busy", true);
    this.#busy = this.#busy
      .then(act)
      .catch((error) => {
        this.#clear();
        this.#unheard = !(error instanceof Refused);
        // What came too late for a game that has just ended is no news beside its result.
        if (before.outcome || !this.frame.outcome) this.refusal = reasonFor(error);
      })
      .then(() => {
        document.body.setAttribute("aria-busy", --this.#waiting > 0);
        this.changed();
      });
    return this.#busy;
  }

  #take({ picks, options, choosing, refusal, marks }) {
    Object.assign(this, { picks, options, choosing, refusal, marks });
  }

  #clear() {
    const { chosen, options } = this.frame;
    this.#take({ picks: chosen, options, choosing: chosen.length > 0, refusal: null, marks: [] });
  }
}
