// The move list, and the telling of each move to a screen reader.

import { byId, html } from "../elements.js";
import { get } from "../link.js";

const told = new Map(); // words, by the move's index
let telling = null; // it changes when what has been told may be out of date
let shown = { moves: 0, events: [] };

export function showMoves(frame) {
  const now = JSON.stringify([frame.turn - frame.moves, frame.seats.map((seat) => seat.name)]);
  if (telling !== null) announce(frame);
  if (now !== telling) told.clear();
  [telling, shown] = [now, frame];
  for (const { index, words } of frame.events) told.set(index, words);
  if (list() > 0 && frame.moves - first() <= frame.events.length) fetchEarlier(true);
}

byId("earlier").addEventListener("click", () => fetchEarlier(false));

function announce(frame) {
  const news = frame.events.filter(({ index }) => index >= shown.moves).map(({ words }) => words);
  if (news.length || frame.status !== shown.status) {
    const announcer = byId("announcer");
    announcer.append(html("p", {}, [...news, frame.status].join(" ")));
    if (announcer.children.length > 5) announcer.firstChild.remove();
  }
}

// The start of the unbroken run of moves that ends at the latest.
function first() {
  let index = shown.moves;
  while (told.has(index - 1)) index--;
  return index;
}

function list(toEnd = true) {
  const [from, history] = [first(), byId("history")];
  const fresh = shown.moves - Math.max(1, shown.events.filter(({ seat }) => seat !== shown.seat).length);
  const item = (index) => html("li", { dir: "auto", class: index >= fresh ? "latest" : null }, told.get(index));
  const below = history.scrollHeight - history.scrollTop;
  byId("moves").start = from + 1;
  byId("moves").replaceChildren(...Array.from({ length: shown.moves - from }, (_, n) => item(from + n)));
  byId("earlier").hidden = from === 0;
  history.scrollTop = history.scrollHeight - (toEnd ? 0 : below);
  return from;
}

async function fetchEarlier(toEnd) {
  const asked = telling;
  // If it fails, the button is still there.
  const { events } = await get(`moves?before=${first()}`).catch(() => ({ events: [] }));
  if (asked !== telling) return;
  for (const { index, words } of events) told.set(index, words);
  list(toEnd);
}
