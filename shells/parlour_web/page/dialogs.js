// Giving a name, confirming a command and reading the rules.

import { byId, html } from "./elements.js";
import { get, post } from "./link.js";
import { reasonFor } from "./words.js";

const naming = byId("naming");
const problem = naming.querySelector(".problem");

export function askName({ seats, seat }) {
  byId("name").value = seats[seat].named ? seats[seat].name : "";
  problem.textContent = "";
  naming.showModal();
}

naming.querySelector("form").addEventListener("submit", async (event) => {
  event.preventDefault();
  try {
    await post("name", { name: byId("name").value });
    naming.close();
  } catch (error) {
    problem.textContent = reasonFor(error);
  }
});

export function confirm([title, words, yes], act) {
  byId("question").querySelector("h2").textContent = title;
  byId("question").querySelector("p").textContent = words;
  Object.assign(byId("yes"), { textContent: yes, onclick: act });
  byId("question").showModal();
}

byId("show-rules").addEventListener("click", async () => {
  const { blocks } = await get("rules").catch((error) => ({ blocks: [reasonFor(error)] }));
  const title = html("h2", {}, byId("title").textContent);
  byId("rules").querySelector("article").replaceChildren(title, ...blocks.map(block));
  byId("rules").showModal();
});

function block(text) {
  if (text.startsWith("# ")) return html("h3", {}, text.slice(2));
  return text.startsWith("- ") ? html("p", { class: "item" }, text.slice(2)) : html("p", {}, text);
}

for (const each of document.querySelectorAll("[data-closes]")) {
  each.addEventListener("click", () => each.closest("dialog").close());
}
