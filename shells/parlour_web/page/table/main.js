// The page shows each frame in its turn. It knows no game.

import "../older.js";
import { showBars } from "../bars/bars.js";
import { Board, still } from "./board.js";
import { celebrate } from "./celebration.js";
import { showChat } from "../bars/chat.js";
import { showInvitations } from "../bars/invitations.js";
import { askName } from "../bars/dialogs.js";
import { byId } from "../elements.js";
import { Selection } from "./selection.js";
import { Keys } from "./keys.js";
import { follow, pause } from "../link.js";
import { showMoves } from "../bars/moves.js";
import { Pointer } from "./pointer.js";
import { showSeats } from "../bars/seats.js";
import { showResult } from "../bars/sheets.js";
import { learnWords, say } from "../words.js";

const BETWEEN_MOVES = 550; // so that one computer's move can be told from the next
const MOST_BEHIND = 6;

const board = new Board(byId("board"));
const selection = new Selection(mark);
const [pointer, keys] = [new Pointer(board, selection), new Keys(board, selection)];
const waiting = [];
let movedAt = -Infinity;

function mark() {
  keys.settle();
  board.mark(selection, keys.shown);
  pointer.holdOn();
  showBars(selection);
}

function show(frame) {
  const before = selection.frame;
  if (frame.turn !== before?.turn) movedAt = performance.now();
  selection.arrive(frame);
  document.body.style.setProperty("--felt", frame.felt);
  document.body.dataset.turn = frame.turn;
  showSeats(frame);
  showChat(frame);
  showBars(selection); // before the board, which takes the room that they leave
  board.show(frame);
  mark();
  showMoves(frame);
  showResult(frame, before);
  celebrate(board, frame, before);
  if (before) return;
  if (frame.owner && frame.guests && !frame.moves) showInvitations();
  else if (!frame.owner && frame.seat !== null && !frame.seats[frame.seat].named) askName(frame);
}

async function hear(frame) {
  await learnWords();
  if (waiting.push({ ...frame, heard: performance.now() }) > 1) return;
  while (waiting.length) {
    const [{ turn, events, seat }] = waiting;
    const isOthers = turn !== selection.frame?.turn && events.length > 0 && events.at(-1).seat !== seat;
    const isTimed = waiting[0].seats.some(({ clock }) => clock !== null); // a pause would cost the player time
    const unhurried = waiting.length < MOST_BEHIND && !document.hidden && !still.matches && !isTimed;
    if (isOthers && unhurried) await pause(movedAt + BETWEEN_MOVES - performance.now());
    show(waiting.shift());
  }
}

function report(trouble) {
  byId("trouble").textContent = trouble && say(trouble);
  byId("trouble").hidden = !byId("trouble").textContent;
  if (!trouble) selection.reconnected();
}

new ResizeObserver(() => {
  if (!selection.frame) return;
  board.show(selection.frame);
  mark();
}).observe(byId("cloth"));
follow(hear, report);
