// The links that a table's owner hands out, each with its QR code.

import { button, byId, html, svg } from "../elements.js";
import { get, post } from "../link.js";
import { reasonFor, say } from "../words.js";
import { confirm } from "./dialogs.js";

const dialog = byId("invitations");
const problem = dialog.querySelector(".problem");

// `chosen` is the index of the link to show.
export async function showInvitations(chosen = 0) {
  try {
    const { guests, local } = await get(`guests?origin=${encodeURIComponent(location.origin)}`);
    problem.textContent = local ? say("local") : "";
    show(guests, chosen);
  } catch (error) {
    problem.textContent = reasonFor(error);
  }
  if (!dialog.open) dialog.showModal();
}

function show(guests, chosen) {
  const { seat, link, code, name } = guests[chosen];
  const tab = (guest, index) =>
    button(guest.connected ? `${guest.name} ✓` : guest.name, () => show(guests, index), {
      "aria-pressed": index === chosen,
      title: guest.connected ? say("connected") : null,
    });
  const field = html("input", { readonly: "", value: link, "aria-label": name });
  // The clipboard's own interface is closed to a page that came by plain HTTP.
  const copy = ({ target }) => {
    field.select();
    if (document.execCommand("copy")) target.textContent = say("copied");
  };
  const withdraw = () =>
    post("withdraw", { seat }).then(
      () => showInvitations(chosen),
      (error) => (problem.textContent = reasonFor(error)),
    );
  const ask = () => confirm([say("withdrawing"), say("shut"), say("withdraw")], withdraw);
  dialog.querySelector("article").replaceChildren(
    html("div", { class: "tabs" }, ...guests.map(tab)),
    qrCode(code),
    field,
    html("div", { class: "tabs" }, button(say("copy"), copy), button(say("withdraw"), ask)),
  );
}

function qrCode(rows) {
  const squares = rows.flatMap((row, y) => [...row].map((dark, x) => (dark === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const viewBox = `0 0 ${rows.length} ${rows.length}`;
  return svg("svg", { class: "code", viewBox, "aria-hidden": true }, svg("path", { d: squares.join("") }));
}
