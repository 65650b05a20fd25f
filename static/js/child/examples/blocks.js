// Base-ten blocks in true proportion, under the places of a number.

import { digitAt, highest, nameOf } from "../decks/pictures/places.js";
import { fill, h, times } from "../dom.js";

const LOOKS = ["ones", "tens", "hundreds", "thousands"];
/** A thousand's depth is drawn as this share of its side. */
const DEPTH = 0.3;
const [HEIGHT, NARROWEST] = [76, 56];

/** @type {(place: number, count: number) => string} */
export const amount = (place, count) =>
  fill(
    [
      ngettext("%(count)s hundredth", "%(count)s hundredths", count),
      ngettext("%(count)s tenth", "%(count)s tenths", count),
      ngettext("%(count)s one", "%(count)s ones", count),
      ngettext("%(count)s ten", "%(count)s tens", count),
      ngettext("%(count)s hundred", "%(count)s hundreds", count),
      ngettext("%(count)s thousand", "%(count)s thousands", count),
    ][place + 2],
    { count },
  );

/**
 * Cubes of side `unit`, standing on x, y. A `deep` block is ten cubes from front to back.
 * @type {(x: number, y: number, across: number, up: number, unit: number, deep?: boolean) => string}
 */
function cubes(x, y, across, up, unit, deep) {
  const [wide, high, back] = [across * unit, up * unit, unit * 10 * DEPTH];
  const front = `M${x} ${y}h${wide}v${-high}h${-wide}z` +
    times(across - 1, (at) => `M${x + (at + 1) * unit} ${y}v${-high}`).join("") +
    times(up - 1, (at) => `M${x} ${y - (at + 1) * unit}h${wide}`).join("");
  if (!deep) return front;
  const side = times(
    up,
    (at) => `M${x + wide} ${y - at * unit}l${back} ${-back}v${-unit}l${-back} ${back}z`,
  );
  const top = times(10, (at) => {
    const shift = at * back / 10;
    return `M${x + shift} ${y - high - shift}h${wide}l${back / 10} ${-back / 10}h${-wide}z`;
  });
  return front + top.join("") + side.join("");
}

/** @type {(place: number, x: number, y: number, unit: number) => string} */
const block = (place, x, y, unit) =>
  cubes(x, y, place > 1 ? 10 : 1, place ? 10 : 1, unit, place > 2);

/** The room that one block takes, and how many stand in a column. @type {(place: number, unit: number) => number[]} */
function room(place, unit) {
  const [side, gap] = [unit * 10 * (place > 2 ? 1 + DEPTH : 1), Math.max(3, unit * 0.6)];
  const [wide, high] = [(place > 1 ? side : unit) + gap, (place ? side : unit) + gap];
  // One rod on another would look like a single long one.
  return [wide, high, [5, 1][place] ?? Math.floor((HEIGHT + gap) / high)];
}

/**
 * `number` in the columns that all of `cards` need. The place `lit` is framed, and if it is being
 * counted, only the `counted` blocks are bright. An `empty` chart has no blocks yet.
 * @type {(number: Card, cards: Card[], options?: { lit?: number, counted?: number, empty?: boolean }) => Described}
 */
export function placeChart(number, cards, { lit, counted, empty } = {}) {
  const top = Math.max(...cards.map(highest));
  const unit = [7, 7, 3.5, 2.8][top];
  let left = 2;
  /** @param {number} place */
  function column(place) {
    const [wide, high, stacked] = room(place, unit);
    const most = Math.max(...cards.map((one) => digitAt(one, place)));
    const needed = Math.ceil(most / stacked) * wide;
    const [x, width] = [left, Math.max(NARROWEST, needed + 8)];
    left += width;
    const count = empty ? 0 : digitAt(number, place);
    const bright = place === lit ? counted ?? count : count;
    const start = x + (width - needed) / 2 + 2;
    const blocks = times(count, (at) =>
      h(`path.${LOOKS[place]}`, {
        class: at >= bright && "uncounted",
        d: block(
          place,
          start + Math.floor(at / stacked) * wide,
          HEIGHT + 13 - at % stacked * high,
          unit,
        ),
      }));
    const written = !empty &&
      (place === lit && counted !== undefined ? bright || !count : place <= highest(number));
    return h(
      "g",
      { class: lit !== undefined && (place === lit ? "lit" : "aside-place") },
      h("rect.frame", { x: x + 1, y: 1, width: width - 2, height: HEIGHT + 35, rx: 5 }),
      h("text.place-name", { x: x + width / 2, y: 11 }, nameOf(place)),
      blocks,
      written && h("text.how-many", { x: x + width / 2, y: HEIGHT + 32 }, bright),
    );
  }
  const columns = times(top + 1, (at) => column(top - at));
  return h(
    "svg.chart",
    { viewBox: `0 0 ${left + 2} ${HEIGHT + 38}`, "aria-hidden": true },
    columns,
  );
}

/**
 * So many blocks of a `place`, packed into the outline of one block of the place `within`.
 * @type {(place: number, count: number, within: number) => Described}
 */
export function packed(place, count, within) {
  // A ten lies flat, so that it is large and its end can be seen to pass the ones.
  const [unit, x, y] = [7, 3, [10, 73, 94][within - 1]];
  /** @type {(place: number, count: number) => string} */
  function heap(place, count) {
    if (place === 0) return cubes(x, y, count, 1, unit);
    return place === 1 ? cubes(x, y, count, 10, unit) : cubes(x, y, 10, count, unit, true);
  }
  const whole = heap(within - 1, 10);
  return h(
    "svg.chart",
    { viewBox: `0 0 ${within > 2 ? 97 : 76} ${y + 3}`, "aria-hidden": true },
    h("path.room", { d: whole }),
    h(`path.${LOOKS[place]}`, { d: place === within ? whole : heap(place, count) }),
  );
}
