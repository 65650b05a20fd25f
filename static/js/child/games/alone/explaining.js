// A workout explains a mistake as the card games do. The last explanation of a question comes with
// the next one, so all is drawn from the answer, and nothing from the board's question.

import { inOrder } from "../../numbers.js";
import { explainSort } from "../../sort-explanation.js";
import { explainClaim, explainNearest } from "../cento/explaining.js";
import { explainPlacing } from "../switch/explaining.js";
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

/** @type {(feedback: Feedback<keyof Questions>, deck: Deck, board: AloneBoard) => Explanation} */
function explanation(feedback, deck, board) {
  if (isAbout(feedback, "sort")) {
    return explainSort(feedback, board.options.aim === "descending" ? deck : byPlace(deck));
  }
  if (isAbout(feedback, "nearest")) return explainNearest(feedback, deck);
  if (isAbout(feedback, "say")) return explainSum(feedback, board.effects);
  if (isAbout(feedback, "claim")) {
    const answer = { ...feedback.answer, hand: inOrder(feedback.answer.hand) };
    return explainClaim({ ...feedback, answer }, deck);
  }
  return explainPlacing(feedback, deck, {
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
