// The status, the game's buttons, requests and the menu.

import { button, byId, refill, set } from "./elements.js";
import { askName, confirm } from "./dialogs.js";
import { alone } from "./marks.js";
import { showPanel } from "./panel.js";
import { showLastTrick, showSheet } from "./sheets.js";
import { say } from "./words.js";

const ANSWERS = ["decline", "accept", "cancel"];
const URGENT = ["claim", "challenge"];

export function showBars(selection) {
  const { frame } = selection;
  const yours = frame.legal.length > 0;
  const watching = frame.seat === null && !frame.outcome ? say("watching") : "";
  document.title = yours ? `${say("yours")} · ${frame.title}` : frame.title;
  byId("title").textContent = frame.title;
  set(byId("status"), { class: frame.outcome ? "over" : yours ? "yours" : null });
  byId("status").textContent = [watching, frame.status].join(" ").trim();
  refill(byId("refusal"), selection.refusal, () => [selection.refusal ?? ""]);
  showButtons(selection);
  showPanel(selection);
  showRequest(selection);
  showMenu(selection);
}

function showButtons(selection) {
  const { frame, options, picks } = selection;
  const inPanel = new Set(frame.scene.panel.flatMap((row) => row.picks));
  const offered = (frame.legal.length ? frame.scene.buttons : []).filter(
    ({ id, marks, tool }) => !inPanel.has(id) && (tool || !marks.length || options.includes(id)),
  );
  const usable = ({ id, tool }) => tool || options.includes(id) || picks.includes(id);
  const likely = selection.choosing || frame.legal.length === 1;
  const press = (id) => (event) => selection.report("tap", () => id, event.detail ? [event.clientX, event.clientY] : null);
  const make = (each) =>
    button(each.marks.length && !each.tool ? alone(each.marks) : each.name, press(each.id), {
      "data-pick": each.id,
      "aria-label": each.name,
      "aria-pressed": each.tool || picks.includes(each.id) ? picks.includes(each.id) : null,
      class: likely && usable(each) ? "primary" : null,
      disabled: usable(each) ? null : "",
    });
  const urgent = frame.commands.filter(({ name }) => URGENT.includes(name));
  const [bar, focused] = [byId("buttons"), byId("buttons").contains(document.activeElement)];
  refill(bar, [offered, offered.map(usable), picks, likely, urgent], () => [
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
  const commands = selection.frame.commands.filter(({ name }) => !ANSWERS.includes(name));
  const { seat, hands, last_trick } = selection.frame;
  const own = [
    hands !== null && ["sheet", showSheet],
    last_trick && ["last", showLastTrick],
    seat !== null && ["rename", () => askName(selection.frame)],
  ].filter(Boolean);
  byId("menu").hidden = !own.length;
  refill(byId("commands"), [commands, own], () => [
    ...own.map(([word, press]) => button(say(word), press)),
    ...commands.map((command) => buttonFor(selection, command)),
  ]);
}

function buttonFor(selection, { name, label, question }, style = null) {
  const send = () => selection.send(name);
  return button(label, question ? () => confirm(question, send) : send, { class: style });
}

byId("commands").addEventListener("click", () => (byId("menu").open = false));
addEventListener("pointerdown", ({ target }) => (byId("menu").open &&= byId("menu").contains(target)));
addEventListener("keydown", ({ key }) => (byId("menu").open &&= key !== "Escape"));
