// Giving a name, confirming a command and reading the rules.

import { byId, closeOnRequest } from "../elements.js";
import { get, post } from "../link.js";
import { showRules } from "../rules.js";
import { reasonFor } from "../words.js";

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

byId("show-rules").addEventListener("click", () => showRules(byId("title").textContent, get("rules")));
closeOnRequest();
