// The panel of bids and bets: rows of keys, and dials.

import { button, byId, html, refill, set } from "../elements.js";
import { say } from "../words.js";

export function showPanel(selection) {
  const { frame, options } = selection;
  const rows = frame.legal.length ? frame.scene.panel : [];
  const names = new Map(frame.scene.buttons.map(({ id, name }) => [id, name]));
  const key = (pick) =>
    button(names.get(pick), ({ target }) => selection.report("key", () => target.dataset.pick), {
      "data-pick": pick,
      disabled: options.includes(pick) ? null : "",
    });
  const row = ({ picks, dial }) => html("div", {}, ...(dial ? dialled(picks, names, key(picks[0])) : picks.map(key)));
  refill(byId("panel"), [frame.turn, rows, rows.length && options], () => rows.map(row));
}

function dialled(picks, names, key) {
  const slider = html("input", { type: "range", min: 0, max: picks.length - 1, value: 0, "aria-label": key.textContent });
  const turn = (by) => {
    slider.value = Number(slider.value) + by;
    key.textContent = names.get(picks[slider.value]);
    set(key, { "data-pick": picks[slider.value] });
    set(slider, { "aria-valuetext": key.textContent });
  };
  slider.addEventListener("input", () => turn(0));
  const arrow = (sign, by, word) => button(sign, () => turn(by), { class: "arrow", "aria-label": say(word) });
  return [arrow("−", -1, "less"), key, arrow("+", 1, "more"), slider];
}
