// The launcher: saved games to continue, shelves of games, and a search.

import "../older.js";
import { button, byId, closeOnRequest, html, set } from "../elements.js";
import { Refused, get, pause } from "../link.js";
import { learnWords, reasonFor, say } from "../words.js";
import { openTable, setUp } from "./setup.js";
import { tileOf } from "./tiles.js";

const AT_FIRST = 2; // saved games
const TYPING = 150;
let [games, shelves, shelf, searches] = [{}, [], 0, 0];

function report(error) {
  const isGone = error instanceof Refused && error.status === 404;
  byId("trouble").textContent = isGone ? say("gone") : reasonFor(error);
}

function showGames(heading, ids) {
  const card = (id) => {
    const { title, blurb, players } = games[id];
    const made = button(tileOf(id), () => setUp(id, games[id]), { class: "game", "data-game": id, title: blurb });
    made.append(html("b", { dir: "auto" }, title), html("small", {}, players));
    return made;
  };
  byId("heading").textContent = ids.length ? heading : say("nothing");
  byId("games").replaceChildren(...ids.filter((id) => id in games).map(card));
}

function showShelf(index) {
  [shelf, byId("search").value] = [index, ""];
  searches++;
  mark(index);
  showGames(shelves[index].title, shelves[index].games);
}

function mark(chosen) {
  [...byId("shelves").children].forEach((each, index) => set(each, { "aria-pressed": index === chosen }));
  byId("unfinished").hidden = chosen !== 0 || !byId("saved").children.length;
  scrollTo(0, 0);
}

async function search() {
  const [text, own] = [byId("search").value.trim(), ++searches];
  if (!text) return showShelf(shelf);
  await pause(TYPING);
  const found = own === searches && (await get(`search?for=${encodeURIComponent(text)}`));
  if (own !== searches) return;
  mark(null);
  showGames(say("games"), found.games);
}

async function showSaved(from, most = Infinity) {
  const { saved, count } = await get(`saved?from=${from}`);
  const row = ({ id, game, title, details }) => {
    const made = button(game ? tileOf(game) : "", () => openTable("continue", { id }).catch(report), { class: "saved" });
    made.append(html("span", {}, html("b", { dir: "auto" }, title), html("small", { dir: "auto" }, details)));
    return made;
  };
  if (!from) byId("saved").replaceChildren();
  byId("saved").append(...saved.slice(0, most).map(row));
  byId("more").hidden = byId("saved").children.length >= count;
  byId("more").textContent = from ? say("more") : say("all", { count });
}

async function load() {
  await learnWords();
  byId("search").placeholder = say("search");
  [{ games, shelves }] = await Promise.all([get("games"), showSaved(0, AT_FIRST).catch(report)]);
  byId("shelves").replaceChildren(...shelves.map(({ title }, index) => button(title, () => showShelf(index))));
  await search(); // which shows the first shelf, unless something has been typed meanwhile
  byId("search").addEventListener("input", () => search().catch(report));
}

closeOnRequest();
byId("more").addEventListener("click", () => showSaved(byId("saved").children.length).catch(report));
// Back from a table, a browser may show this page as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
load().catch(report);
