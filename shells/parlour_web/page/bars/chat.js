// The chat among the seated. A new message shows over the table for a moment.

import { byId, html, refill } from "../elements.js";
import { post } from "../link.js";
import { reasonFor, say } from "../words.js";

const SHOWN_FOR = 6000;
const [dialog, field, bubble] = [byId("chat"), byId("message"), byId("bubble")];
let [read, heard, timer] = [0, null, 0];

export const unread = ({ chat }) => (chat ?? []).filter(({ number }) => number > read).length;

export function showChat({ chat }) {
  const [latest, list] = [chat?.at(-1), byId("remarks")];
  const item = ({ name, text }) => html("li", {}, html("b", { dir: "auto" }, name), html("p", { dir: "auto" }, text));
  refill(list, chat, () => (chat ?? []).map(item));
  if (latest && latest.number !== heard) list.scrollTop = list.scrollHeight;
  if (latest && heard !== null && latest.number !== heard && !dialog.open) {
    bubble.textContent = say("remark", latest);
    clearTimeout(timer);
    timer = setTimeout(() => (bubble.textContent = ""), SHOWN_FOR);
  }
  heard = latest?.number ?? 0;
  if (dialog.open || heard < read) read = heard;
}

export function openChat() {
  [read, bubble.textContent] = [heard, ""];
  dialog.showModal();
  byId("remarks").scrollTop = byId("remarks").scrollHeight;
}

dialog.querySelector("form").addEventListener("submit", async (event) => {
  const [text, problem] = [field.value, dialog.querySelector(".problem")];
  event.preventDefault();
  if (!text.trim()) return;
  [field.value, problem.textContent] = ["", ""];
  await post("chat", { text }).catch((error) => {
    field.value ||= text;
    problem.textContent = reasonFor(error);
  });
});
