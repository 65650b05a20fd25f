import { deepStrictEqual as equal } from "node:assert";
import { loadDeck } from "../../static/js/child/deck.js";
import { cardsOf, deckFor, decks } from "../../static/js/child/games/alone/decks.js";
import { explain } from "../../static/js/child/games/alone/explaining.js";
import "./english.js";

await Promise.all(decks.map(loadDeck));

Deno.test("whole numbers get the smallest deck that holds them, whatever the table's", () => {
  const ends = (...cards) => deckFor(cards, { deck: "ten-thousand" }).ends;
  equal([ends(3, 10), ends(3, 11), ends(20, 1), ends(21, 1)], [[1, 10], [1, 20], [1, 20], [
    1,
    100,
  ]]);
  equal([ends(100, 7), ends(101, 7), ends(1001, 7)], [[1, 100], [1, 1000], [1, 10000]]);
  equal(ends(7, -1), [-49, 50]);
});

Deno.test("the table's deck decides only between two that hold the cards", () => {
  const key = (cards, deck) => deckFor(cards, { deck }).key;
  equal([key(["0.5", "0.45"]), key(["0.5", "0.45"], "per-cento")], ["decimals", "per-cento"]);
  equal([key(["1/2", "1/3"], "decimals"), key(["1/2", "7/20"])], ["fractions", "per-cento"]);
  equal([key(["1/2", "0.4"]), key(["5%", "40%"])], ["per-cento", "per-cento"]);
});

Deno.test("a question's cards include its ends, its target and a zero", () => {
  equal(cardsOf({ task: "claim", low: 90, high: 120, hand: [95] }), [90, 120, 95]);
  equal(cardsOf({ task: "nearest", drawn: -1, hand: [2, 5] }), [-1, 2, 5]);
  equal(cardsOf({ task: "fit", row: [null, 0, null], card: 4 }), [4, 0]);
});

const told = (aim, answer, culprits = []) =>
  explain({ answer, culprits, final: false, solution: null }, { board: { options: { aim } } })
    .prompt;

Deno.test("a row that falls is explained by the workout's aim", () => {
  const laid = (...cards) => ({ task: "sort", held: [], loose: cards, laid: cards });
  const stairs = "Start at the small end, with your smallest card.";
  equal(told("ones-first", laid(81, 72, 13)), "Look at 81 and 13. Which has fewer tens?");
  equal(told("to-100", laid(81, 72, 13)), stairs);
  equal(told("descending", laid(-3, -7, -12)), stairs);
});

Deno.test("a card at the wrong end is compared with its neighbour, unless ends are the aim", () => {
  const answer = { task: "fit", row: [null, 26, null, 62, null], card: 64, position: 0 };
  equal(told("ones-first", answer, [26, 62]), "Look at 64 and 26. Which is smaller?");
  equal(told("descending", answer, [26, 62]), "Your row must go from smallest to largest.");
});
