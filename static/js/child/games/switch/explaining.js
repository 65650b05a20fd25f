// Why a card does not go where the child put it, and after two tries where it does.

import { icon } from "../../art.js";
import { card } from "../../cards.js";
import { h, times, withCards } from "../../dom.js";
import { numberLine, rowLine } from "../../lines.js";
import { inOrder, value } from "../../numbers.js";
import { explainSort, lineWith, note, smallEnd } from "../../sort-explanation.js";
import { isSort } from "../../sorting.js";
import { mistakeIn } from "./mistakes.js";
import { faceUp } from "./room.js";
import { strip } from "./table.js";

/**
 * A step above each card, which shows the row's small end without words.
 * @type {(count: number, cards: Described) => Described}
 */
const upStairs = (count, cards) =>
  h(
    ".stairs.over-row",
    h(".rising", times(count, (at) => h("i", { "--rise": (at + 1) / count }))),
    cards,
    h("p", h("b", gettext("smallest")), icon("next"), h("b", gettext("largest"))),
  );

/**
 * The row with the card at `position`, and a question mark on `doubted`.
 * @type {(answer: Placing, position: number | null, words: FreePlaceWords, doubted?: Card) => Described}
 */
function rowWith(answer, position, words, doubted) {
  const cards = answer.row.map((held, at) => at === position ? answer.card : held);
  return strip(cards, (at) => ({
    look: at === position ? "gold" : cards[at] === doubted && "doubted",
  }), words.free);
}

/** @type {(deck: DeckScreen, answer: Placing, culprits: Card[], task: "place" | "fit", words: FreePlaceWords) => Explanation} */
function wrongPlace(deck, answer, culprits, task, words) {
  const { kind, other } = mistakeIn(deck, answer, culprits);
  const tried = rowWith(answer, answer.position, words, other);
  const [small, large] = inOrder([answer.card, other]);
  // In the order in which the child laid them.
  const pair = [large, small];
  const orElse = task === "place"
    ? gettext("Find its place. If it has none, discard it.")
    : gettext("Find its place. If it has none, tap Nowhere.");
  if (kind === "wrong-end") {
    // A row of longer numbers wraps on a phone, and has no one line for stairs to stand on.
    const stairs = deck.youngest
      ? upStairs(answer.row.length, tried)
      : h(".reason", smallEnd(deck, pair), tried);
    return {
      prompt: gettext("Your row must go from smallest to largest."),
      sheet: [stairs, note(orElse)],
    };
  }
  const { ask, rule } = deck.words({ large, small, kind, task: "place" });
  const prompt = withCards(ask, { one: large, other: small });
  const options = { kind, mine: answer.card };
  if (kind !== "order") {
    return { prompt, sheet: [deck.compare(pair, { ...options, room: "some" }), tried, note(rule)] };
  }
  const line = numberLine(deck, { cards: [other], marks: [answer.card] });
  const picture = deck.compare(pair, { ...options, room: "by a line" });
  return { prompt, sheet: [lineWith(line, picture), tried, note(orElse)] };
}

/** @type {(deck: DeckScreen, answer: Placing, words: FreePlaceWords) => Explanation} */
function overlooked(deck, { card: sought, row }, words) {
  return {
    prompt: withCards(gettext("There is a place for %(card)s. Can you find it?"), { card: sought }),
    sheet: [
      h(".sought", card(sought, { look: "gold" }), rowLine(deck, faceUp(row), sought)),
      strip(row, (at) => ({ look: row[at] === null && "doubted" }), words.free),
      note(words.tryEach),
    ],
  };
}

/** @type {(deck: DeckScreen, answer: Placing, places: number[], words: FreePlaceWords) => Explanation} */
function whereItGoes(deck, answer, places, words) {
  const mine = answer.card;
  const cards = faceUp(answer.row);
  const low = cards.filter((number) => value(number) < value(mine)).pop();
  const high = cards.find((number) => value(number) > value(mine));
  let prompt = gettext("%(card)s goes between %(low)s and %(high)s.");
  if (low === undefined) prompt = gettext("%(card)s is smaller, so it goes before %(other)s.");
  if (high === undefined) prompt = gettext("%(card)s is larger, so it goes after %(other)s.");
  const neighbours = [low, high].filter((number) => number !== undefined);
  // The card is drawn once, however many places it had.
  const outcome = places.length
    ? [
      note(gettext("It would fit here:")),
      rowWith(answer, places[Math.floor(places.length / 2)], words),
    ]
    : [
      note(withCards(words.noneThere, { card: mine })),
      strip(answer.row, (at) => ({
        look: answer.row[at] === high
          ? "shut-before"
          : high === undefined && answer.row[at] === low && "shut-after",
      }), words.free),
    ];
  return {
    prompt: withCards(prompt, { card: mine, low, high, other: low ?? high }),
    sheet: [
      lineWith(
        numberLine(deck, { cards: neighbours, marks: [mine], zoom: "close" }),
        deck.compare(inOrder([...neighbours, mine]), { room: "by a line", mine, final: true }),
        true,
      ),
      outcome,
    ],
  };
}

/** @type {(feedback: Feedback<"place" | "fit">, deck: DeckScreen, words: FreePlaceWords) => Explanation} */
export function explainPlacing({ answer, culprits, final, solution }, deck, words) {
  if (final) return whereItGoes(deck, answer, solution, words);
  if (answer.position === null) return overlooked(deck, answer, words);
  return wrongPlace(deck, answer, culprits, answer.task, words);
}

/**
 * Drawn from the answer alone, as the table may have moved on.
 * @type {SwitchScreen["explain"]}
 */
export function explain(feedback, { deck }) {
  if (isSort(feedback)) return explainSort(feedback, deck);
  return explainPlacing(feedback, deck, {
    free: gettext("face down"),
    tryEach: gettext("Try each face-down card, one at a time."),
    noneThere: gettext("No face-down card is there, so %(card)s has no place."),
  });
}
