import { deepStrictEqual as equal, ok } from "node:assert";
import { deck as printed } from "../../static/js/child/decks/printed.js";
import { digits } from "../../static/js/child/maths.js";
import { claimMistake, sortMistake } from "../../static/js/child/mistakes.js";

const numbers = (text) => text.split(" ").filter(Boolean).map(Number);
const rising = (cards) => [...cards].sort((a, b) => a - b);

function sorted(text, held = []) {
  const laid = numbers(text);
  const loose = laid.filter((number) => !held.includes(number));
  const { kind, cards } = sortMistake(printed, { held, loose, laid });
  return `${kind}: ${cards.join(" ")}`;
}

function claimed(picked) {
  const hand = numbers("12 25 41 50 61 85 90");
  const { kind, card, end } = claimMistake(printed, {
    hand,
    low: 43,
    high: 58,
    picked: numbers(picked),
  });
  return `${kind}: ${card} by ${end}`;
}

function* orders(cards) {
  if (!cards.length) yield [];
  for (const first of cards) {
    for (const rest of orders(cards.filter((other) => other !== first))) yield [first, ...rest];
  }
}

Deno.test("a hand laid backwards is shown its two ends, even with a slip in it", () => {
  equal(sorted("85 84 30 12"), "backwards: 85 12");
  equal(sorted("85 84 30 12 19"), "backwards: 85 19");
});

Deno.test("a wrong sort is explained by the digit that decides it", () => {
  equal(sorted("21 52 35 19"), "tens: 52 35");
  equal(sorted("12 38 31 85 84"), "ones: 38 31");
  equal(sorted("10 72 27 90"), "tens: 72 27");
  equal(sorted("10 58 42 90"), "pair: 58 42");
});

Deno.test("a stray is named only when no other card could be", () => {
  equal(sorted("10 71 28 40 60"), "stray: 71");
  equal(sorted("28 40 60 15 71"), "stray: 15");
  equal(sorted("10 58 42 90", [10, 58, 90]), "stray: 42");
});

Deno.test("Switch's pair is backwards when neither digit could have misled", () => {
  equal(sorted("85 23"), "backwards: 85 23");
  equal(sorted("31 19"), "tens: 31 19");
  equal(sorted("85 84"), "ones: 85 84");
});

Deno.test("what is said of any wrong order of five cards is true", () => {
  for (const laid of orders([7, 21, 28, 82, 100])) {
    if (String(laid) === String(rising(laid))) continue;
    const { kind, cards: [one, other] } = sortMistake(printed, { held: [], loose: laid, laid });
    const rest = laid.filter((number) => number !== one);
    if (kind === "stray") equal(rest, rising(rest));
    else ok(one > other && laid.indexOf(one) < laid.indexOf(other), String(laid));
    if (kind === "tens") ok(digits(one).tens > digits(other).tens, String(laid));
    if (kind === "ones") equal(digits(one).tens, digits(other).tens);
  }
});

Deno.test("a wrong claim is explained by one card, and the end that it has passed", () => {
  equal(claimed("50 61 85 90"), "one end: 90 by 58");
  equal(claimed("12 25 41 50"), "one end: 12 by 43");
  equal(claimed("12 25 41 61 85 90"), "outside: 12 by 43");
  equal(claimed("41 50"), "ones: 41 by 43");
  equal(claimed("25 50 85"), "tens: 25 by 43");
  equal(claimed("50 61"), "stray: 61 by 58");
  equal(claimed(""), "missed: 50 by 43");
});

Deno.test("cards of one ten that run backwards are explained by their ones", () => {
  equal(sorted("57 54 53"), "ones: 57 54");
  equal(sorted("57 54 23"), "backwards: 57 23");
});
