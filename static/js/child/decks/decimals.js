// Decimals: a line that zooms in, and place-value columns.

import { h, times, withCards } from "../dom.js";
import { numberLine } from "../lines.js";
import { notation, value } from "../numbers.js";
import {
  columns,
  decidingPlace,
  digitAt,
  inThousandths,
  lowest,
  placeWords,
} from "./pictures/places.js";
import { baseTen } from "./pictures/scale.js";

/** @param {number} thousandths */
const decimal = (thousandths) => String(thousandths / 1000);
/** @param {Card} card */
const wholePart = (card) => digitAt(card, 0);
/** What follows the point, read as a whole number. @param {Card} card */
const tail = (card) => Number(String(card).split(".")[1]);

/** Every card to three places, in boxes. @type {DeckScreen["picture"]} */
const picture = (card) =>
  h(
    "svg.blocks",
    { viewBox: "0 0 104 40", "aria-hidden": true },
    h("text.small", { x: 14, y: 30 }, `${wholePart(card)}${notation().point}`),
    [-1, -2, -3].map((place, at) =>
      h(
        "g",
        { class: place < lowest(card) && "added" },
        h("rect.box", { x: 29 + at * 25, y: 3, width: 24, height: 35 }),
        h("text.small", { x: 41 + at * 25, y: 30 }, digitAt(card, place)),
      )
    ),
  );

/** @type {DeckScreen["trap"]} */
function trap(large, small) {
  if (wholePart(large) !== wholePart(small)) return null;
  if (lowest(large) > lowest(small) || tail(large) < tail(small)) return "longer";
  return lowest(large) < lowest(small) ? "shorter" : "place";
}

/** @type {DeckScreen["words"]} */
function words({ large, small }) {
  const said = placeWords(large, small);
  if (wholePart(large) !== wholePart(small) || lowest(large) === lowest(small)) return said;
  const [short, long] = lowest(large) > lowest(small) ? [large, small] : [small, large];
  const padded = String(short).padEnd(String(long).length, "0");
  const same = withCards(gettext("%(short)s is the same as %(padded)s."), { short, padded });
  return {
    ...said,
    rule: `${same} ${said.rule}`,
    because: decidingPlace(large, small) < lowest(small) ? `${same} ${said.because}` : said.because,
  };
}

/** @type {DeckScreen["compare"]} */
function compare(cards, options) {
  const table = columns(cards, options);
  if (options.room !== "all") return table;
  const reach = cards.flatMap((card) => [wholePart(card), wholePart(card) + 1]);
  return h(".pictures", numberLine(deck, { cards, reach, zoom: "all" }), table);
}

/** @type {Deck} */
export const deck = {
  key: "decimals",
  ends: [0, 10],
  open: true,
  values: () => times(10000, (at) => at / 1000).filter((one) => one % 1),
  lean: () => withCards(gettext("Most are less than %(card)s."), { card: 2 }),
  examples: {
    cento: ["0.1", "0.25", "1.2", "1.35", "1.5", "2.1", "3.5", "3.75", "4.5"],
    switch: ["0.2", "0.35", "1.125", "1.126", "1.127", "1.5", "2.75", "3.1", "6.04"],
  },
  lineEnds: [0, 10],
  picture,
  hint: () => gettext("The boxes line up the places. Compare the digits from the left."),
  scale: baseTen(1000, decimal),
  gap: (one, other) => decimal(Math.abs(inThousandths(one) - inThousandths(other))),
  habits: {
    longer: (card) => wholePart(card) * 1000 + tail(card),
    shorter: (card) => wholePart(card) * 100 + lowest(card) * 10 + value(card) % 1,
  },
  trap,
  words,
  compare,
};
