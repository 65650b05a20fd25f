// A question's deck follows its cards: one check-up can go from numbers to 10 up to 10,000.

import { deckOf } from "../../deck.js";
import { numbersTo } from "../../decks/small.js";
import { form, ratio, value } from "../../numbers.js";

export const decks = ["thousand", "ten-thousand", "negative", "decimals", "fractions", "per-cento"];
const LARGEST_DENOMINATOR = 12;

/** The number cards of a question, or of an answer to one. @type {(shown: Question | Feedback["answer"]) => Card[]} */
export function cardsOf(shown) {
  switch (shown.task) {
    case "sort":
      return "cards" in shown ? shown.cards : shown.laid;
    case "claim":
      return [shown.low, shown.high, ...shown.hand];
    case "nearest":
      return [shown.drawn, ...shown.hand];
    case "say":
      return [];
    default:
      return [shown.card, ...shown.row.filter((card) => card !== null)];
  }
}

/**
 * 0.25 and 1/4 are each in two decks, and only there do the `options` decide.
 * @type {(cards: Card[], options: Options) => Deck}
 */
export function deckFor(cards, options) {
  const forms = new Set(cards.map(form).filter((one) => one !== "whole"));
  if (forms.size) {
    const fine = forms.has("fraction") && cards.some((one) => ratio(one)[1] > LARGEST_DENOMINATOR);
    if (options.deck === "per-cento" || forms.size > 1 || forms.has("percent") || fine) {
      return deckOf({ deck: "per-cento" });
    }
    return deckOf({ deck: forms.has("decimal") ? "decimals" : "fractions" });
  }
  const values = cards.map(value);
  const highest = Math.max(...values);
  if (Math.min(...values) < 0) return deckOf({ deck: "negative" });
  if (highest > 100) return deckOf({ deck: highest > 1000 ? "ten-thousand" : "thousand" });
  return highest > 20 || !cards.length ? deckOf({}) : numbersTo(highest > 10 ? 20 : 10);
}
