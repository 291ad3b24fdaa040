// The icons on buttons, as paths in a box 100 a side.

import { svg } from "./elements.js";

const PATHS = {
  back: "M62 14 L71 23 L44 50 L71 77 L62 86 L26 50 Z",
  undo: "M6 38 L36 10 V32 H62 C98 32 98 88 62 88 H34 V76 H62 C82 76 82 44 62 44 H36 V66 Z",
  redo: "M94 38 L64 10 V32 H38 C2 32 2 88 38 88 H66 V76 H38 C18 76 18 44 38 44 H64 V66 Z",
  hint: "M36 70 C36 56 22 52 22 34 C22 -2 78 -2 78 34 C78 52 64 56 64 70 Z M37 77 H63 V86 L56 95 H44 L37 86 Z",
  invite: "M50 8 C77 8 77 48 50 48 C23 48 23 8 50 8 Z M12 92 C12 44 88 44 88 92 Z",
  chat: "M18 12 H82 Q94 12 94 24 V60 Q94 72 82 72 H46 L22 94 V72 H18 Q6 72 6 60 V24 Q6 12 18 12 Z",
};

export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 100 100", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
