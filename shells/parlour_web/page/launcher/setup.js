// The set-up form, which the host makes from a game's seats and options.

import { button, byId, html } from "../elements.js";
import { LINK, post } from "../link.js";
import { showRules } from "../rules.js";
import { remember } from "../way_back.js";
import { reasonFor, say } from "../words.js";

const dialog = byId("setup");
const problem = dialog.querySelector(".problem");
const report = (error) => (problem.textContent = reasonFor(error));
let answers = null; // `game`, `options`, `seats`, `clock` and `deal`, as they are posted
let asked = Promise.resolve();

export async function openTable(route, fields) {
  const { table } = await post(route, fields);
  remember(LINK);
  location.assign(table);
}

export async function setUp(game, { title, blurb }) {
  answers = { game, seats: [] };
  [byId("chosen").textContent, byId("blurb").textContent] = [title, blurb];
  for (const id of ["resume", "chairs", "options"]) byId(id).replaceChildren();
  byId("start").textContent = say("start");
  await ask();
  if (!dialog.open) dialog.showModal();
}

// An option may change the number of seats, or make no game at all.
function ask() {
  const own = answers;
  asked = asked
    .then(() => post("form", { game: own.game, options: own.options }))
    .then((form) => own === answers && show(form))
    .catch(report);
  return asked;
}

function show({ options, seats, kinds, clock, deal, saved }) {
  const isFirst = !answers.options;
  problem.textContent = "";
  answers.seats = seats.map(({ kind }, index) => answers.seats[index] ?? kind);
  byId("chairs").replaceChildren(
    ...(seats.length > 1 ? [html("h3", {}, say("seats")), ...seats.map((seat, index) => chair(seat, index, kinds))] : []),
  );
  if (!isFirst) return;
  answers.options = Object.fromEntries(options.map(({ name, value }) => [name, value]));
  answers.clock = clock?.value;
  const change = (name) => (value) => {
    answers.options[name] = value;
    ask();
  };
  const rows = options.map((option) => row(option, change(option.name)));
  if (clock) rows.unshift(row(clock, (value) => (answers.clock = value)));
  if (deal) rows.unshift(row(deal, (value) => (answers.deal = value)));
  byId("options").replaceChildren(...(rows.length ? [html("h3", {}, say("options")), ...rows] : []));
  if (!saved) return;
  const resume = () => openTable("continue", { id: saved.id }).catch(report);
  const made = button(html("b", {}, say("continue")), resume, { type: "button", class: "saved" });
  made.append(html("small", { dir: "auto" }, saved.details));
  byId("resume").append(made);
  byId("start").textContent = say("new");
}

function chair({ name, colour }, index, kinds) {
  const counter = html("i");
  counter.style.background = colour;
  const control = select(kinds, answers.seats[index], (kind) => (answers.seats[index] = kind));
  return html("label", { class: "chair" }, counter, html("b", { dir: "auto" }, name), control);
}

function row(option, change) {
  const words = html("span", {}, html("b", {}, option.label), html("small", {}, option.help));
  return html("label", { "data-option": option.name }, words, controlFor(option, change));
}

function controlFor({ value, choices, typed }, change) {
  if (typeof value !== "boolean" && !typed) return select(choices, value, change);
  const input = html("input", typed ? { value, maxlength: 20 } : { type: "checkbox", role: "switch" });
  if (!typed) input.checked = value;
  input.addEventListener("change", () => change(typed ? input.value : input.checked));
  return input;
}

function select(choices, value, change) {
  const made = html("select", {}, ...choices.map(([, label]) => html("option", {}, label)));
  made.selectedIndex = choices.findIndex(([each]) => each === value);
  made.addEventListener("change", () => change(choices[made.selectedIndex][0]));
  return made;
}

dialog.querySelector("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  byId("start").disabled = true;
  await asked.then(() => openTable("start", answers)).catch(report);
  byId("start").disabled = false;
});
byId("show-rules").addEventListener("click", () => showRules(byId("chosen").textContent, post("rules", answers)));
