// The show that greets the viewer's win: the pieces leap in a wave, under bursts of stars.

import { byId, html } from "../elements.js";
import { still } from "./board.js";

const COLOURS = ["#ffd76a", "#fdfbf4", "#ff7a63", "#6db9ff", "#7be3b0"];
const [ROCKETS, SPARKS] = [7, 14];

export function celebrate(board, frame, before) {
  const isFresh = before && !before.outcome && frame.outcome?.winners.includes(frame.seat);
  if (!isFresh || still.matches) return;
  const [left, , width] = board.layout.bounds;
  const leap = { transform: ["none", `translateY(${-board.layout.unit * 0.4}px) scale(1.25)`, "none", "none"] };
  for (const { piece, art } of board.pieces()) {
    const delay = 300 + (900 * (piece.at[0] - left)) / width;
    if ([null, frame.seat].includes(piece.seat)) art.animate(leap, { duration: 1100, iterations: 3, delay });
  }
  for (let rocket = 0; rocket < ROCKETS; rocket++) burst(rocket);
}

function burst(rocket) {
  for (let spark = 0; spark < SPARKS; spark++) {
    const star = html("span", { class: "spark", "aria-hidden": true }, "★");
    const [turn, far] = [(2 * Math.PI * spark) / SPARKS, spark % 2 ? 70 : 115];
    const place = { left: `${15 + ((rocket * 27) % 70)}%`, top: `${20 + ((rocket * 37) % 50)}%` };
    Object.assign(star.style, place, { color: COLOURS[rocket % COLOURS.length] });
    byId("felt").append(star);
    const transform = ["none", `translate(${far * Math.cos(turn)}px, ${far * Math.sin(turn) + 20}px)`];
    const timing = { duration: 1400, delay: rocket * 450, easing: "ease-out" };
    star.animate({ transform, opacity: [1, 1, 0] }, timing).onfinish = () => star.remove();
  }
}
