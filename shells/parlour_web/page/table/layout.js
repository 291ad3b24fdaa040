// Where a scene's pieces lie on this screen. Rectangles are [x, y, width, height].
//
// For an upright screen the host has already moved the places. What depends on the exact height is
// done here: columns are lengthened, and the player's own hand is spread along the foot.

const IN_ROW = 7; // cards, in a hand that is spread for a thumb
const STEP = 0.66;
const ROW = 0.56;
const [MOST_FOR_ROW, MOST_FOR_ROWS] = [0.21, 0.34]; // of the height
const FINGER = 40; // pixels
const STRIP = 14.5; // the pixels that show of each face in a column, at the least
const LOOSEST = 0.8; // of a card's width, in a column
const BACK = 0.16;

export const centre = ([x, y, width, height]) => [x + width / 2, y + height / 2];
export const around = ([x, y], width, height) => [x - width / 2, y - height / 2, width, height];
export const distance = ([x, y], [a, b]) => Math.hypot(x - a, y - b);
const contains = ([x, y, width, height], [a, b]) => a >= x && a <= x + width && b >= y && b <= y + height;
const bottom = (rect) => rect[1] + rect[3];
const beyond = ([x, y, width, height], [a, b]) =>
  Math.hypot(Math.max(x - a, 0, a - x - width), Math.max(y - b, 0, b - y - height));

export function overlap([x, y, width, height], [a, b, across, down]) {
  const shared = (from, length, start, extent) =>
    Math.max(0, Math.min(from + length, start + extent) - Math.max(from, start));
  return shared(x, width, a, across) * shared(y, height, b, down);
}

export const isHand = (place) => place.shape === "card" && !place.stacked;
const isColumn = (place) => place.shape === "card" && place.stacked && place.fan === "down" && place.seat === null;

export class Layout {
  // `before` is this game's last layout, so that the table keeps still as things come and go.
  constructor({ scene, seat, upright }, width, height, before = null) {
    this.bounds = scene.bounds;
    this.unit = scene.unit;
    this.rows = 0;
    this.overflow = 0; // the pixels by which a column runs off the screen
    this.labels = scene.labels.map((label) => ({ ...label, lift: 0 }));
    this.places = scene.places.map((place) => ({
      ...place,
      pieces: place.pieces.map((piece) => ({ ...piece, size: place.top.slice(2), scale: 1 })),
    }));
    const hand = this.places.find((place) => isHand(place) && seat !== null && place.seat === seat);
    const cramped = (width * scene.unit) / this.bounds[2] / 2 < FINGER && height > width * 0.9;
    if (hand && (upright || cramped) && height > 0) this.#spread(hand, before?.rows ?? 0, height / width);
    else if (upright && this.places.some(isColumn)) this.#lengthen(width, height);
    else if (upright && this.places.some(({ shape }) => shape === "card")) this.#addMargin();
    else if (upright && before) this.#keepWidth(before.bounds);
  }

  #addMargin() {
    this.bounds = around(centre(this.bounds), this.bounds[2] + 8, this.bounds[3] + 8);
  }

  // A mark that comes and goes beside a board would otherwise resize it each time.
  #keepWidth([left, , wide]) {
    const [x, y, width, height] = this.bounds;
    const [from, to] = [Math.min(x, left), Math.max(x + width, left + wide)];
    if (to - from < width + this.unit * 0.7) this.bounds = [from, y, to - from, height];
  }

  #lengthen(pixelsAcross, pixelsDown) {
    const [x, y, width, height] = this.bounds;
    const pixel = Math.max(width / pixelsAcross, height / pixelsDown);
    const foot = y + pixelsDown * pixel;
    let lowest = foot;
    for (const place of this.places.filter(isColumn)) {
      const [left, top, wide] = place.reach;
      const beneath = [left, bottom(place.reach), wide, Infinity];
      const isLast = !this.places.some((other) => other !== place && overlap(other.reach, beneath) > 1);
      const room = (isLast ? foot - 2 * pixel : bottom(place.reach)) - top - place.top[3];
      const end = this.#fanDown(place, room, isLast ? STRIP * pixel : 0, Math.min(this.unit * LOOSEST, FINGER * pixel));
      place.reach = [left, top, wide, Math.max(end - top, room + place.top[3])];
      lowest = Math.max(lowest, end);
    }
    this.overflow = (lowest - foot) / pixel;
    this.bounds = [x, y, width, lowest - y];
  }

  // Backs close up before faces do. Returns where the column ends.
  #fanDown(place, room, least, loosest) {
    const covered = place.pieces.slice(0, -1).map(({ code }) => code === "??");
    const backs = covered.filter(Boolean).length;
    const faces = covered.length - backs;
    const back = Math.max(this.unit * 0.05, Math.min(this.unit * BACK, (room - faces * this.unit * 0.45) / (backs || 1)));
    const face = Math.max(least, Math.min(loosest, (room - backs * back) / (faces || 1)));
    const [across, tall] = [centre(place.top)[0], place.top[3]];
    let top = place.reach[1];
    place.pieces.forEach((piece, index) => {
      piece.at = [across, top + tall / 2];
      if (index < covered.length) top += covered[index] ? back : face;
    });
    place.top = [place.top[0], top, place.top[2], tall];
    return top + tall;
  }

  // On an upright phone the player's own hand is larger, in rows beneath the table.
  #spread(hand, rows, tall) {
    const [cardWidth, cardHeight] = hand.top.slice(2);
    const [step, row] = hand.apart ? [1.07, 1.04] : [STEP, ROW];
    const needed = Math.ceil(hand.pieces.length / IN_ROW);
    this.rows = Math.max(1, rows, needed);
    const depth = cardHeight * (1 + row * (this.rows - 1));
    // The hand's depth, in widths of the screen. On a short screen the table shrinks before it does.
    const share = Math.min(tall * (this.rows > 1 ? MOST_FOR_ROWS : MOST_FOR_ROW), (0.97 * depth) / cardWidth / (1 + step * (IN_ROW - 1)));
    const lowest = this.places.every((other) => other === hand || bottom(other.reach) <= hand.reach[1]);
    const closed = lowest ? hand.reach[3] : 0; // the gap that it leaves
    const [y, least] = [this.bounds[1], bottom(this.bounds) - closed + this.unit * 0.3];
    const width = Math.max(this.bounds[2], (least + 6 - y) / (tall - share));
    const [x, deep] = [centre(this.bounds)[0] - width / 2, share * width];
    const scale = deep / depth;
    const size = [cardWidth * scale, cardHeight * scale];
    // Of any height to spare, the table gets half above it, and the hand stays by the thumb.
    const spare = Math.max(0, width * tall - (least + deep + 6 - y));
    const top = least + spare / 2;
    for (const label of this.labels) if (label.at[1] > bottom(hand.reach)) label.lift = closed - spare / 2;
    const each = Math.ceil(hand.pieces.length / (needed || 1));
    const pitch = Math.min(Math.max(step, 1.04) * size[0], (width * 0.97 - size[0]) / (each - 1 || 1));
    hand.pieces.forEach((piece, index) => {
      const line = Math.floor(index / each);
      const across = ((index % each) - (Math.min(each, hand.pieces.length - line * each) - 1) / 2) * pitch;
      Object.assign(piece, { at: [x + width / 2 + across, top + size[1] * (0.5 + line * row)], size, scale });
    });
    hand.reach = hand.top = [x, top, width, deep];
    hand.marks = hand.count = [];
    this.bounds = [x, y - spare / 2, width, top + deep + 6 - y + spare / 2];
  }

  // The place and the piece that a pick names.
  find(pick) {
    for (const place of this.places) {
      const piece = place.pieces.findLast((each) => each.pick === pick);
      if (piece) return { place, piece };
    }
    return { place: this.places.find((place) => place.id === pick) };
  }

  outline(pick) {
    const { place, piece } = this.find(pick);
    return piece ? around(piece.at, ...piece.size) : place?.top;
  }

  // The part of it that no later card of its place covers, or for a run all of it.
  showing(pick) {
    const [{ place, piece }, rect] = [this.find(pick), this.outline(pick)];
    if (!piece || place.shape !== "card") return rect;
    const next = place.pieces[place.pieces.indexOf(piece) + 1];
    if (isColumn(place)) return [rect[0], rect[1], rect[2], bottom(place.top) - rect[1]];
    const isBeside = isHand(place) && next?.at[1] === piece.at[1];
    return isBeside ? [rect[0], rect[1], Math.min(rect[2], next.at[0] - piece.at[0]), rect[3]] : rect;
  }

  // A finger that lands on nothing is taken to mean whatever is `within` its reach.
  hit(point, within = 0) {
    const pieceIn = (place) => place.pieces.findLast((each) => contains(around(each.at, ...each.size), point));
    const card = this.places.findLast((place) => place.shape === "card" && pieceIn(place));
    const away = (place) => beyond(place.reach, point) * 1000 + distance(centre(place.reach), point);
    const near = (place) => beyond(place.reach, point) <= (isHand(place) ? 0 : within);
    const under = this.places.filter((place) => place.there && near(place));
    const place = card ?? under.sort((one, other) => away(one) - away(other))[0];
    return { place, piece: place && pieceIn(place) };
  }
}
