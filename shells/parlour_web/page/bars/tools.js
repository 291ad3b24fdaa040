// The bar under the thumb: undo, redo, hint, chat and invitations.

import { button, byId, html, refill } from "../elements.js";
import { icon } from "../icons.js";
import { say } from "../words.js";
import { openChat, unread } from "./chat.js";
import { showInvitations } from "./invitations.js";

// Where these need nobody's consent they are on the bar, and keep their places while unusable.
export const onTheBar = ({ chat, owner, seat, guests }) =>
  chat || (seat === null && !owner) ? [] : owner && !guests ? ["undo", "redo", "hint"] : ["undo", "hint"];

export function showTools(selection) {
  const { frame } = selection;
  const allowed = frame.commands.map(({ name }) => name);
  const news = unread(frame);
  const chat = () => {
    openChat();
    selection.changed();
  };
  const tools = [
    ...onTheBar(frame).map((name) => [name, say(name), allowed.includes(name), () => selection.send(name)]),
    frame.chat && ["chat", news ? say("unread", { count: news }) : say("chat"), true, chat],
    frame.owner && frame.guests && ["invite", say("invite"), true, () => showInvitations()],
  ].filter(Boolean);
  const make = ([name, label, usable, press]) => {
    const look = { id: `tool-${name}`, class: name === "chat" && news ? "news" : null, disabled: usable ? null : "" };
    const made = button(icon(name), press, look);
    made.append(html("span", {}, label));
    return made;
  };
  const focused = byId("tools").contains(document.activeElement) && document.activeElement.id;
  refill(byId("tools"), tools, () => tools.map(make));
  if (focused) byId(focused)?.focus();
}
