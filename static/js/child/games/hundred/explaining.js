// After a wrong total: the picture that shows what went amiss.

import { fill } from "../../dom.js";
import { playingCard } from "./cards.js";
import { mistakeIn } from "./mistakes.js";
import { dial, sum } from "./table.js";
import { changedBlocks, hops, note, working } from "./working.js";

/** @type {(kind: WrongTotal, before: number, effect: Effect, result: number | null, words: SumWords) => Content} */
function picture(kind, before, effect, result, { way, ones }) {
  const adds = effect.kind === "add";
  /** @param {string} words */
  const withBlocks = (words) => [changedBlocks(before, effect), note(fill(words, { before }))];
  switch (kind) {
    case "way":
      return [hops(before, effect, result, "way"), note(way)];
    case "first-hop": {
      const words = gettext("Do not count %(before)s. The first hop lands on %(next)s.");
      const next = before + (adds ? 1 : -1);
      return [hops(before, effect, result, "first"), note(fill(words, { before, next }))];
    }
    case "over":
      return [hops(before, effect, result), note(gettext("Keep counting, even past 100."))];
    case "new-ten":
      return withBlocks(gettext("The ones make a new ten. Count it too."));
    case "broken-ten":
      return withBlocks(gettext("There are too few ones, so break up a ten."));
    case "whole-ten":
      return withBlocks(gettext("10 is one whole ten. The ones stay the same."));
    case "ones":
      return withBlocks(ones);
    case "digits":
      return withBlocks(gettext("Write the tens first, then the ones."));
    case "twice":
      return [
        note(fill(gettext("Double means %(before)s + %(before)s."), { before })),
        working(before, effect, null),
      ];
  }
}

/**
 * `written` is the sum, which stands over the picture.
 * @type {(feedback: Feedback<"say">, effect: Effect, written: Content, words: SumWords) => Explanation}
 */
export function explainTotal({ answer, final, solution }, effect, written, words) {
  const { before, value, said } = answer;
  const kind = mistakeIn(before, effect, said);
  return {
    prompt: final
      ? fill(gettext("It makes %(total)s."), { total: solution })
      : fill(gettext("It is not %(said)s. Let’s look together."), { said }),
    sheet: [
      written,
      kind
        ? picture(kind, before, effect, solution, words)
        : working(before, effect, value, solution),
    ],
  };
}

/**
 * Drawn from the answer alone, as the table may have moved on.
 * @type {HundredScreen["explain"]}
 */
export function explain(feedback, { board }) {
  const { before, card, value } = feedback.answer;
  const effect = board.effects[card];
  const result = dial(feedback.solution ?? "?", "gold");
  const words = effect.kind === "add"
    ? {
      way: gettext("This card adds, so the total gets larger."),
      ones: gettext("This card adds ones, not tens."),
    }
    : {
      way: gettext("This card takes away, so the total gets smaller."),
      ones: gettext("This card takes away ones, not tens."),
    };
  const written = sum(dial(before), playingCard(card, effect, { value }), result);
  return explainTotal(feedback, effect, written, words);
}
