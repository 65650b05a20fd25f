// The worked example of each workout. Its cards come from the aim's course, on the server.

import { belowZero, tensBelowZero } from "./below-zero.js";
import { teens, toTen } from "./counting.js";
import { everyPlaceAdds, tenthsFirst } from "./decimals.js";
import { closeCalls } from "./distances.js";
import { fences } from "./fences.js";
import { howManyParts, smallerParts } from "./fractions.js";
import { bigPlacesFirst, digitsWorth, onesCountToo, zeros } from "./places.js";
import { stairs } from "./stairs.js";
import { countingHops, newTen } from "./sums.js";

/** Blocks cannot show a number below zero. @type {(example: Example) => Example} */
const orBelowZero = (example) => (question, deck, effects) =>
  (deck.key === "negative" ? tensBelowZero : example)(question, deck, effects);

/** @type {Record<string, Example>} */
const EXAMPLES = {
  "ones-first": orBelowZero(bigPlacesFirst),
  "tens-only": orBelowZero(onesCountToo),
  "descending": stairs,
  "one-bound": fences,
  "no-carry": newTen,
  "off-by-one": countingHops,
  "first-digit": digitsWorth,
  "ignores-sign": belowZero,
  "longer-is-larger": tenthsFirst,
  "shorter-is-larger": everyPlaceAdds,
  "larger-denominator": smallerParts,
  "smaller-denominator": howManyParts,
  "to-10": toTen,
  "to-20": teens,
  "to-100": bigPlacesFirst,
  "to-1000": zeros,
  "to-10000": zeros,
  "beyond": closeCalls,
};

/** @type {(aim: string, question: Question, deck: Deck, effects: AloneBoard["effects"], work: Work) => ExampleStep[]} */
export const exampleSteps = (aim, question, deck, effects, work) =>
  EXAMPLES[aim](question, deck, effects).map((step) => step(work));
