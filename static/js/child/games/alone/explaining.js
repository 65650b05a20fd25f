// A workout explains a mistake as the card games do. The last explanation of a question comes with
// the next one, so all is drawn from the answer, and nothing from the board's question.

import { sortMistake } from "../../mistakes.js";
import { inOrder } from "../../numbers.js";
import { explainSort } from "../../sort-explanation.js";
import { explainClaim, explainNearest } from "../cento/explaining.js";
import { explainPlacing } from "../switch/explaining.js";
import { mistakeIn } from "../switch/mistakes.js";
import { cardsOf, deckFor } from "./decks.js";
import { explainSum } from "./sums.js";

/** @type {<Task extends keyof Questions>(feedback: Feedback, task: Task) => feedback is Extract<Feedback, { answer: { task: Task } }>} */
const isAbout = (feedback, task) => feedback.answer.task === task;

/**
 * In a game, a pair that nothing makes misleading was probably laid from the wrong end. A workout's
 * child is still learning such numbers, and is shown what they are made of.
 * @type {(deck: Deck) => Deck}
 */
const byPlace = (deck) => ({ ...deck, trap: (...pair) => deck.trap(...pair) ?? "tens" });

/**
 * A row that falls may have been begun at the wrong end, or misread. The aim tells which.
 * @type {(feedback: Feedback<"sort">, deck: Deck, aim: Options["aim"]) => Explanation}
 */
function wrongOrder(feedback, deck, aim) {
  if (aim === "descending") return explainSort(feedback, { ...deck, habits: {} });
  const { kind, cards } = sortMistake(deck, feedback.answer);
  const misread = aim === "ones-first" && kind === "backwards";
  const answer = misread ? { ...feedback.answer, laid: cards } : feedback.answer;
  return explainSort({ ...feedback, answer }, byPlace(deck));
}

/** @type {(feedback: Feedback<keyof Questions>, deck: Deck, board: AloneBoard) => Explanation} */
function explanation(feedback, deck, board) {
  const { aim } = board.options;
  if (isAbout(feedback, "sort")) return wrongOrder(feedback, deck, aim);
  if (isAbout(feedback, "nearest")) return explainNearest(feedback, deck);
  if (isAbout(feedback, "say")) return explainSum(feedback, board.effects);
  if (isAbout(feedback, "claim")) {
    const answer = { ...feedback.answer, hand: inOrder(feedback.answer.hand) };
    if (!feedback.final) return explainClaim({ ...feedback, answer }, deck);
    return explainClaim({ ...feedback, answer, solution: inOrder(feedback.solution) }, deck);
  }
  // In a row of two, one misread comparison is enough to put a card at the wrong end.
  const compared = aim !== "descending" && feedback.culprits.length > 1;
  const culprits = compared
    ? [mistakeIn(deck, feedback.answer, feedback.culprits).other]
    : feedback.culprits;
  return explainPlacing({ ...feedback, culprits }, deck, {
    free: gettext("empty place"),
    tryEach: gettext("Try each empty place, one at a time."),
    noneThere: gettext("No empty place is there, so %(card)s fits nowhere."),
  });
}

/** @type {AloneScreen["explain"]} */
export function explain(feedback, { board }) {
  const deck = deckFor(cardsOf(feedback.answer), board.options);
  return { ...explanation(feedback, deck, board), deck };
}
