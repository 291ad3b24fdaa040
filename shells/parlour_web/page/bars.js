// The status, the game's buttons, requests and the menu.

import { button, byId, refill, set } from "./elements.js";
import { askName, askToResign } from "./dialogs.js";
import { alone } from "./marks.js";
import { say } from "./words.js";

export function showBars(grasp) {
  const { frame } = grasp;
  const yours = frame.legal.length > 0;
  const watching = frame.seat === null && !frame.outcome ? say("watching") : "";
  document.title = yours ? `${say("yours")} · ${frame.title}` : frame.title;
  byId("title").textContent = frame.title;
  set(byId("status"), { class: frame.outcome ? "over" : yours ? "yours" : null });
  byId("status").textContent = [watching, frame.status].join(" ").trim();
  refill(byId("refusal"), grasp.refusal, () => [grasp.refusal ?? ""]);
  showButtons(grasp);
  showRequest(grasp);
  showMenu(grasp);
}

function showButtons(grasp) {
  const { frame, options, picks } = grasp;
  const offered = (frame.legal.length ? frame.scene.buttons : []).filter(
    ({ id, marks, tool }) => tool || !marks.length || options.includes(id),
  );
  const usable = ({ id, tool }) => tool || options.includes(id) || picks.includes(id);
  const likely = grasp.choosing || frame.legal.length === 1;
  const press = (id) => (event) => grasp.offer("tap", () => id, event.detail ? [event.clientX, event.clientY] : null);
  const make = (each) =>
    button(each.marks.length && !each.tool ? alone(each.marks) : each.name, press(each.id), {
      "data-pick": each.id,
      "aria-label": each.name,
      "aria-pressed": each.tool || picks.includes(each.id) ? picks.includes(each.id) : null,
      class: likely && usable(each) ? "primary" : null,
      disabled: usable(each) ? null : "",
    });
  const deeds = ["claim", "rematch"].filter((deed) => frame.may.includes(deed));
  const [bar, focused] = [byId("buttons"), byId("buttons").contains(document.activeElement)];
  refill(bar, [offered, offered.map(usable), picks, likely, deeds], () => [
    ...offered.map(make),
    ...deeds.map((deed) => button(say(deed), () => act(grasp, deed), { class: "primary" })),
  ]);
  if (focused && !bar.contains(document.activeElement)) {
    (bar.querySelector("button:enabled") ?? byId("board").querySelector("[tabindex='0']"))?.focus();
  }
}

function showRequest(grasp) {
  const { request, seat } = grasp.frame;
  const [words, answers] = byId("request").children;
  byId("request").hidden = !request;
  refill(words, request, () => [request?.words ?? ""]);
  refill(answers, request, () => {
    const decline = (word) => button(say(word), () => grasp.send("decline"));
    if (request?.awaits.includes(seat)) {
      return [decline("decline"), button(say("accept"), () => act(grasp, request.for), { class: "primary" })];
    }
    return request?.awaits.length && request.seat === seat ? [decline("cancel")] : [];
  });
}

function showMenu(grasp) {
  const { seat, may } = grasp.frame;
  const menu = byId("menu");
  const choose = (deed) => () => {
    menu.open = false;
    act(grasp, deed);
  };
  menu.hidden = seat === null;
  refill(byId("deeds"), may, () => ["rename", ...may].map((deed) => button(say(deed), choose(deed))));
}

function act(grasp, deed) {
  if (deed === "rename") askName(grasp.frame);
  else if (deed === "resign") askToResign(grasp.frame, () => grasp.send("resign"));
  else if (deed === "claim") grasp.send("claim");
  else grasp.send("ask", { for: deed });
}

addEventListener("pointerdown", ({ target }) => (byId("menu").open &&= byId("menu").contains(target)));
addEventListener("keydown", ({ key }) => (byId("menu").open &&= key !== "Escape"));
