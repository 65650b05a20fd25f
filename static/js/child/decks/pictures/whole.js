// What the two decks of larger whole numbers share: place-value columns, with blocks.

import { h, times, withCards } from "../../dom.js";
import { distance, value } from "../../numbers.js";
import { columns, digitAt, highest, placeWords } from "./places.js";
import { baseTen } from "./scale.js";

/** Each place's block, in a square of ten: a small cube, a rod, a flat and a large cube. */
const SHAPES = [
  "m3.4 3.6h2.8v2.8h-2.8z",
  "m3.8 1.4h2v7.2h-2z",
  "m1.2 1.4h7.2v7.2h-7.2z",
  "m.3 3h7.2v7.4h-7.2zl2.4 -2.8h7.2v7.4l-2.4 2.8v-7.4l2.4 -2.8l-2.4 2.8z",
];
const LOOKS = ["ones", "tens", "hundreds", "thousands"];

/** @type {(place: number, count: number, where: (at: number) => number[]) => Described} */
const pile = (place, count, where) =>
  h(`path.${LOOKS[place]}`, {
    d: times(count, (at) => `M${where(at).join(" ")}${SHAPES[place]}`).join(""),
  });

/** No block is larger than a thousand, so 10,000 is ten of those. @type {(place: number, count: number) => Described} */
function inColumn(place, count) {
  const [shape, many] = place > 3 ? [3, count * 10] : [place, count];
  return h(
    "svg.heap",
    { viewBox: "0 0 55 22" },
    pile(shape, many, (at) => [at % 5 * 11, at > 4 ? 11 : 0]),
  );
}

/**
 * A box for each place up to `top`, under one block of that size: a card has no room for blocks
 * that can be counted. The deck's last card has ten in its first box.
 * @type {(number: number, top: number) => Described}
 */
function onCard(number, top) {
  const width = 102 / (top + 1);
  /** @param {number} place */
  function box(place) {
    const left = 1 + (top - place) * width;
    const digit = place < top ? digitAt(number, place) : Math.floor(number / 10 ** top);
    const has = place <= highest(number);
    return h(
      "g",
      { class: !has && "added", transform: `translate(${left + width / 2})` },
      has && h("g", { transform: "scale(2.1)" }, pile(place, 1, () => [-5, 0.4])),
      h("rect.box", { x: 0.5 - width / 2, y: 26, width: width - 1, height: 35 }),
      has && h("text.small", { y: 54, transform: digit > 9 ? "scale(0.6 1)" : null }, digit),
    );
  }
  return h(
    "svg.blocks.by-place",
    { viewBox: "0 0 104 62", "aria-hidden": true },
    times(top + 1, (at) => box(top - at)),
  );
}

/** @param {string} digits */
const readFromTheLeft = (digits) => Number(`0.${digits}`);

/** @type {DeckScreen["habits"]} */
const habits = {
  "first digit": (card) => readFromTheLeft(String(card)),
  "last digit": (card) => readFromTheLeft([...String(card)].reverse().join("")),
  "no ones": (card) => Math.floor(value(card) / 10),
};

/** @type {DeckScreen["trap"]} */
function trap(large, small) {
  const [one, other] = [String(large), String(small)];
  if (one.length > other.length) return one[0] <= other[0] ? "length" : null;
  return one[0] === other[0] || habits["last digit"](large) < habits["last digit"](small)
    ? "place"
    : null;
}

/** @type {(last: number) => Omit<Deck, "key" | "examples">} */
export const wholeNumbersTo = (last) => ({
  ends: [1, last],
  values: () => times(last, (at) => at + 1),
  lean: () => withCards(gettext("About a third are less than %(card)s."), { card: last / 10 }),
  lineEnds: [0, last],
  picture: (card) => onCard(value(card), highest(last) - 1),
  hint: () => gettext("Compare the boxes from the left. An empty box counts as 0."),
  scale: baseTen(1, (number) => number),
  gap: distance,
  habits,
  trap,
  words: ({ large, small }) => placeWords(large, small),
  compare: (cards, options) =>
    columns(cards, options, options.room === "all" ? inColumn : undefined),
});
