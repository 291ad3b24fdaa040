// Who is playing, with their scores and clocks.

import { byId, html, refill } from "../elements.js";
import { alone } from "../table/marks.js";
import { say } from "../words.js";

let ticking = 0;

export function showSeats(frame) {
  const { seats, scene, seat: own, to_move: mover, outcome, teams } = frame;
  const source = [seats, scene.scores, scene.counters, scene.captured, own, mover, outcome];
  const row = (seat, index) => {
    const scores = seats.length > 1 ? scene.scores.slice(index, index + 1) : scene.scores;
    const partners = teams.find((team) => team.includes(index)).filter((other) => other !== index);
    const partner = partners.length === 1 ? say("partner", { name: seats[partners[0]].name }) : "";
    const standing = scores.map(({ words }) => words).join(" · ") || scene.counters[index].name;
    const note = (words, kind) => (words ? html("span", { class: `note ${kind}` }, words) : "");
    const notes = [note(seat.left && say("left"), "gone"), note(seat.level, "level"), note(partner, "partner")];
    return html(
      "li",
      { "aria-current": index === mover, class: outcome?.winners.includes(index) ? "won" : seat.left ? "left" : null },
      alone(scene.counters[index].marks),
      html(
        "span",
        { class: "who" },
        html("b", { dir: "auto" }, index === own ? say("you", { name: seat.name }) : seat.name),
        html("small", {}, html("span", { class: scores.length ? "score" : null }, standing), ...notes),
        seats.length === 2 ? trophies(scene.captured.filter((piece) => piece.seat !== index)) : "",
      ),
      seat.clock === null ? "" : html("time", { id: `clock ${index}` }, minutes(seat.clock)),
    );
  };
  refill(byId("seats"), source, () => seats.map(row));
  // Somebody who plays alone needs no seat, so their score goes under the title.
  document.body.classList.toggle("alone", seats.length === 1);
  byId("tally").textContent = seats.length > 1 ? "" : scene.scores.map(({ words }) => words).join(" · ");
  runClock(frame);
}

const trophies = (pieces) =>
  pieces.length ? html("span", { class: "trophies" }, ...pieces.map(({ marks }) => alone(marks))) : "";

// The host alone says when a flag falls.
function runClock({ seats, to_move: mover, moves, heard }) {
  clearInterval(ticking);
  const clock = byId(`clock ${mover}`);
  if (!clock || !moves) return;
  ticking = setInterval(() => {
    clock.textContent = minutes(Math.max(0, Math.ceil(seats[mover].clock - (performance.now() - heard) / 1000)));
  }, 250);
}

const minutes = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
