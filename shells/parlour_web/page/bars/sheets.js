// The score sheet, the last trick, and a hand's result when it ends.

import { byId, html } from "../elements.js";
import { get, shape } from "../link.js";
import { alone } from "../table/marks.js";
import { reasonFor, say } from "../words.js";

export const showSheet = () => show(({ hands }) => [say("sheet"), hands.reverse()]);
export const showLastTrick = () => show(({ last_trick }) => untitled(last_trick));

export function showResult(frame, before) {
  const hasEnded = frame.seat !== null && frame.hands > (before?.hands ?? Infinity);
  if (hasEnded) show(({ hands }) => untitled(hands[frame.hands - 1]));
}

const untitled = (sheet) => [sheet.title, [{ ...sheet, title: "" }]];

async function show(choose) {
  const [title, sheets] = await get(`sheets${shape()}`)
    .then(choose)
    .catch((error) => [reasonFor(error), []]);
  const parts = sheets.length ? sheets.flatMap(drawn) : [html("p", {}, say("unscored"))];
  byId("sheets").querySelector("article").replaceChildren(html("h2", {}, title), ...parts);
  if (!byId("sheets").open) byId("sheets").showModal();
}

function drawn({ title, rows, totals }) {
  const piece = ({ name, marks }) => html("span", { role: "img", "aria-label": name }, alone(marks));
  const row = ({ who, words, points, pieces }) =>
    html(
      "tr",
      { class: who ? "first" : null },
      html("th", { dir: "auto" }, who),
      html("td", { dir: "auto" }, html("div", { class: "pieces" }, ...pieces.map(piece)), words),
      html("td", { class: "points" }, points),
    );
  return [html("h3", {}, title), html("table", {}, ...rows.map(row)), html("p", { dir: "auto" }, totals)];
}
