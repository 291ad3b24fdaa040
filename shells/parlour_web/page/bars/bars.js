// The status, the game's buttons, requests and the menu.

import { button, byId, html, refill, set } from "../elements.js";
import { icon } from "../icons.js";
import { askName, confirm } from "./dialogs.js";
import { alone } from "../table/marks.js";
import { showPanel } from "./panel.js";
import { showLastTrick, showSheet } from "./sheets.js";
import { onTheBar, showTools } from "./tools.js";
import { goBack } from "../way_back.js";
import { say } from "../words.js";

const ANSWERS = ["decline", "accept", "cancel"];
const URGENT = ["claim", "challenge", "handover"];
const AT_THE_END = ["again", "rematch", "new"];

export function showBars(selection) {
  const { frame } = selection;
  const yours = frame.legal.length > 0;
  const watching = frame.seat === null && !frame.owner && !frame.outcome ? say("watching") : "";
  const aside = selection.premove?.length ? say("premove") : frame.advice?.words;
  document.title = yours ? `${say("yours")} · ${frame.title}` : frame.title;
  byId("title").textContent = frame.title;
  set(byId("status"), { class: aside ? "aside" : frame.outcome ? "over" : yours ? "yours" : null });
  byId("status").textContent = aside ?? [watching, frame.status].join(" ").trim();
  // Alone on a phone there is no move list, so the last move fills a status that is empty.
  byId("status").dataset.last = frame.events.at(-1)?.words ?? "";
  refill(byId("refusal"), selection.refusal, () => [selection.refusal ?? ""]);
  showButtons(selection);
  showPanel(selection);
  showRequest(selection);
  showMenu(selection);
  showTools(selection);
  refill(byId("notes"), frame.notes, () => frame.notes.map((note) => html("span", {}, note)));
  byId("leave").hidden = !frame.owner;
  byId("leave").onclick = () => selection.send("leave").then(goBack);
}

function showButtons(selection) {
  const { frame, options, picks } = selection;
  const inPanel = new Set(frame.scene.panel.flatMap((row) => row.picks));
  const offered = (frame.legal.length ? frame.scene.buttons : []).filter(
    ({ id, marks, tool }) => !inPanel.has(id) && (tool || !marks.length || options.includes(id)),
  );
  const usable = ({ id, tool }) => tool || options.includes(id) || picks.includes(id);
  const hinted = frame.advice?.picks ?? [];
  const likely = selection.choosing || frame.legal.length === 1;
  const press = (id) => (event) => selection.report("tap", () => id, event.detail ? [event.clientX, event.clientY] : null);
  const make = (each) =>
    button(each.marks.length && !each.tool ? alone(each.marks) : each.name, press(each.id), {
      "data-pick": each.id,
      "aria-label": each.name,
      "aria-pressed": each.tool || picks.includes(each.id) ? picks.includes(each.id) : null,
      class: hinted.includes(each.id) ? "hinted" : likely && usable(each) ? "primary" : null,
      disabled: usable(each) ? null : "",
    });
  const next = frame.outcome && !frame.guests ? AT_THE_END.filter((name) => name !== "again" || frame.seats.length < 2) : [];
  const urgent = frame.commands.filter(({ name }) => [...URGENT, ...next].includes(name));
  const [bar, focused] = [byId("buttons"), byId("buttons").contains(document.activeElement)];
  refill(bar, [offered, offered.map(usable), picks, likely, urgent, hinted], () => [
    ...offered.map(make),
    ...urgent.map((command) => buttonFor(selection, command, "primary")),
  ]);
  if (focused && !bar.contains(document.activeElement)) {
    (bar.querySelector("button:enabled") ?? byId("board").querySelector("[tabindex='0']"))?.focus();
  }
}

function showRequest(selection) {
  const { request, commands } = selection.frame;
  const [words, row] = byId("request").children;
  const answers = commands.filter(({ name }) => ANSWERS.includes(name));
  byId("request").hidden = !request;
  refill(words, request, () => [request?.words ?? ""]);
  refill(row, answers, () => answers.map((each) => buttonFor(selection, each, each.name === "accept" ? "primary" : null)));
}

function showMenu(selection) {
  const elsewhere = [...ANSWERS, ...onTheBar(selection.frame), "handover"];
  const commands = selection.frame.commands.filter(({ name }) => !elsewhere.includes(name));
  const { seat, hands, last_trick } = selection.frame;
  const own = [
    hands !== null && ["sheet", showSheet],
    last_trick && ["last", showLastTrick],
    seat !== null && ["rename", () => askName(selection.frame)],
  ].filter(Boolean);
  byId("menu").hidden = !own.length && !commands.length;
  refill(byId("commands"), [commands, own], () => [
    ...own.map(([word, press]) => button(say(word), press)),
    ...commands.map((command) => buttonFor(selection, command)),
  ]);
}

function buttonFor(selection, { name, label, question }, style = null) {
  const send = () => selection.send(name).then(() => name === "abandon" && !selection.refusal && goBack());
  return button(label, question ? () => confirm(question, send) : send, { class: style });
}

byId("leave").append(icon("back"));
byId("commands").addEventListener("click", () => (byId("menu").open = false));
addEventListener("pointerdown", ({ target }) => (byId("menu").open &&= byId("menu").contains(target)));
addEventListener("keydown", ({ key }) => (byId("menu").open &&= key !== "Escape"));
