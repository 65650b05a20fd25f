// Numbers to 10 and to 20, for a child alone: counters in frames of ten, which are larger than a
// card's ones blocks and need no place value.

import { card } from "../cards.js";
import { h, times } from "../dom.js";
import { value } from "../numbers.js";
import { deck as printed } from "./printed.js";

const [CELL, FRAME] = [20, 46];

/** Every card has as many frames, so that its counters are of one size. @type {(count: number, frames: number) => Described} */
function counters(count, frames) {
  /** @param {number} at */
  function cell(at) {
    const [x, y] = [1 + at % 5 * CELL, 1 + Math.floor(at / 10) * FRAME + (at % 10 > 4 ? CELL : 0)];
    const inFullTen = at < count - count % 10;
    return [
      h("rect", { x, y, width: CELL, height: CELL }),
      at < count &&
      h("circle", { cx: x + CELL / 2, cy: y + CELL / 2, r: 7.5, class: inFullTen && "full" }),
    ];
  }
  const viewBox = `0 0 ${CELL * 5 + 2} ${frames * FRAME - 4}`;
  return h("svg.blocks.counters", { viewBox, "aria-hidden": true }, times(frames * 10, cell));
}

/** @type {(last: 10 | 20) => Deck} */
export function numbersTo(last) {
  /** @param {Card} number */
  const picture = (number) => counters(value(number), last / 10);
  return {
    ...printed,
    ends: [1, last],
    values: () => printed.values().slice(0, last),
    lineEnds: [0, last],
    picture,
    hint: () => gettext("Count the dots. Fewer dots make a smaller number."),
    scale: () => ({
      first: 0,
      last,
      per: 1,
      step: 1,
      major: 5,
      name: (number) => number % (last / 10) ? null : number,
    }),
    habits: {},
    trap: (_large, _small, { task }) => task === "claim" ? null : "count",
    words: () => ({
      ask: gettext("Look at %(one)s and %(other)s. Which has fewer dots?"),
      rule: gettext("The smaller number goes first."),
    }),
    compare: (cards, { room, mine }) =>
      room !== "by a line" &&
      h(
        ".values.counted",
        { class: room !== "all" && "brief" },
        cards.map((number) =>
          h(
            ".value",
            room === "all" ? card(number, { look: number === mine && "gold" }) : h("b.big", number),
            picture(number),
          )
        ),
      ),
  };
}
