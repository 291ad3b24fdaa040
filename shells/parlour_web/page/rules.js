// A game's rules in a dialog, for the table and for the launcher.

import { byId, html } from "./elements.js";
import { reasonFor } from "./words.js";

export async function showRules(title, asking) {
  const { blocks } = await asking.catch((error) => ({ blocks: [reasonFor(error)] }));
  byId("rules").querySelector("article").replaceChildren(html("h2", {}, title), ...blocks.map(block));
  byId("rules").showModal();
}

function block(text) {
  if (text.startsWith("# ")) return html("h3", {}, text.slice(2));
  return text.startsWith("- ") ? html("p", { class: "item" }, text.slice(2)) : html("p", {}, text);
}
