import { deepStrictEqual as equal, ok } from "node:assert";
import { along, WIDTH } from "../../static/js/child/axis.js";
import { deck as decimals } from "../../static/js/child/decks/decimals.js";
import { deck as fractions } from "../../static/js/child/decks/fractions.js";
import { deck as negative } from "../../static/js/child/decks/negative.js";
import { deck as perCento } from "../../static/js/child/decks/per-cento.js";
import { deck as tenThousand } from "../../static/js/child/decks/ten-thousand.js";
import { deck as thousand } from "../../static/js/child/decks/thousand.js";
import { aloud } from "../../static/js/child/dom.js";
import { explainClaim, explainNearest } from "../../static/js/child/games/cento/explaining.js";
import { APART, distanceLine, numberLine, rowLine } from "../../static/js/child/lines.js";
import { sortMistake } from "../../static/js/child/mistakes.js";
import { cardFrom, distance, inOrder, ratio, value } from "../../static/js/child/numbers.js";
import { explainSort } from "../../static/js/child/sort-explanation.js";
import "./english.js";

let seed = 1;
const below = (limit) => (seed = seed * 48271 % 2147483647) % limit;
/** Mostly near the last card, since close cards are the hard ones to draw. */
function near(last, lowest, highest) {
  const reach = [2, 12, 150, highest - lowest][below(4)];
  return Math.max(lowest, Math.min(highest, last + below(reach * 2 + 1) - reach));
}

const FRACTIONS = inOrder(
  Array.from({ length: 13 }, (_, bottom) => bottom).flatMap((bottom) =>
    Array.from({ length: bottom - 1 }, (_, top) => `${top + 1}/${bottom}`)
  ),
);
const FAMILIES = [
  [thousand, 1, 1000, (at) => at],
  [tenThousand, 1, 10000, (at) => at],
  [negative, -49, 50, (at) => at],
  [decimals, 1, 9999, (at) => String((at % 1000 ? at : at + 1) / 1000)],
  [decimals, 1, 299, (at) => String((at % 100 ? at : at + 1) / 100)],
  [fractions, 0, FRACTIONS.length - 1, (at) => FRACTIONS[at]],
  [perCento, 1, 100, (at) => [`${at}%`, `${at}/100`, String(at / 100)][below(at < 100 ? 3 : 2)]],
];

/** Rising cards of different values, from every deck. */
function* hands(size, each = 150) {
  for (const [deck, lowest, highest, write] of FAMILIES) {
    for (let hand = 0; hand < each; hand++) {
      const cards = new Map();
      for (let at = lowest + below(highest - lowest + 1); cards.size < size;) {
        const card = write(at = near(at, lowest, highest));
        cards.set(value(card), card);
      }
      yield [deck, inOrder([...cards.values()])];
    }
  }
}

function find(content, look) {
  return [content].flat(Infinity).filter((one) => one?.props).flatMap((one) =>
    one.props.class?.split(" ").includes(look) ? [one] : find(one.children, look)
  );
}
const textOf = (one) =>
  typeof one === "string"
    ? one
    : one.props.class === "unseen"
    ? ""
    : one.children.map(textOf).join("");
const texts = (content, look) => find(content, look).map(textOf);

/** The flags and the named ticks of one axis. */
function read(parts) {
  const figures = (all) => cardFrom(all.map(textOf).join("/").replace("−", "-").replace(",", ""));
  const flags = find(parts, "flag").map(({ children: [, dot, { props, children }] }) => {
    const [x, , shrink] = props.transform.match(/[\d.]+/g).map(Number);
    const half = children[0].props.width * shrink / 2;
    const card = figures(children.filter((one) => one.tag === "text"));
    return { card, at: dot.props.cx, left: x - half, right: x + half, shrink };
  });
  const named = Map.groupBy(find(parts, "tick"), (tick) => tick.props.x);
  return { flags, ticks: [...named].map(([at, all]) => ({ at, value: value(figures(all)) })) };
}

/** The line, and its magnified part if it has one. */
const axes = (line) =>
  [line.children.filter((one) => one.props.class !== "inset"), ...find(line, "inset")].map(read);

function assertTrue(line, cards) {
  const about = String(cards);
  equal(inOrder(axes(line).flatMap(({ flags }) => flags.map((flag) => flag.card))), cards);
  for (const { flags, ticks } of axes(line)) {
    const [first, last] = [ticks[0], ticks[ticks.length - 1]];
    const where = (number) =>
      first.at + (number - first.value) / (last.value - first.value) * (last.at - first.at);
    for (const tick of ticks) ok(Math.abs(tick.at - where(tick.value)) < 1e-6, about);
    flags.forEach(({ card, at, left, right }, index) => {
      ok(Math.abs(at - where(value(card))) < 1e-6, about);
      ok(at > 23.9 && at < 316.1 && left >= 0 && right <= WIDTH, about);
      ok(!index || flags[index - 1].right <= left, about);
    });
  }
}

function wrongSort(deck, text, final = false) {
  const laid = text.split(" ").map(cardFrom);
  const at = laid.findIndex((card, index) => value(card) > value(laid[index + 1]));
  const answer = { held: [], loose: laid, laid };
  const feedback = { answer, culprits: laid.slice(at, at + 2), final, solution: inOrder(laid) };
  const { prompt, sheet } = explainSort(feedback, deck);
  const said = [aloud(prompt), ...texts(sheet, "note")].join(" ");
  return { said, sheet, kind: sortMistake(deck, answer).kind };
}
const says = ({ said }, words) => ok(said.includes(words), said);
const framed = ({ sheet }) => find(sheet, "deciding")[0].children.map(textOf);

Deno.test("a shorter whole number is seen to lack a place", () => {
  says(wrongSort(thousand, "120 89"), "89 has no hundreds.");
  equal(framed(wrongSort(thousand, "120 345 89")), ["hundreds", "3", ""]);
  equal(framed(wrongSort(tenThousand, "4700 4070")), ["hundreds", "7", "0"]);
  says(wrongSort(tenThousand, "4071 4070", true), "The ones decide: 0 is less than 1.");
});

Deno.test("a hint puts each digit of a whole number in its place's box", () => {
  const boxes = (deck, card) => deck.picture(card).children.map(textOf);
  equal(boxes(thousand, 95), ["", "9", "5"]);
  equal(boxes(thousand, 407), ["4", "0", "7"]);
  equal(boxes(thousand, 1000), ["10", "0", "0"]);
  equal(boxes(tenThousand, 7), ["", "", "", "7"]);
  equal(boxes(tenThousand, 10000), ["10", "0", "0", "0"]);
});

Deno.test("negatives are compared by how far below zero they are", () => {
  says(wrongSort(negative, "-3 -7 5"), "Look at −3 and −7. Which is further below zero?");
  says(wrongSort(negative, "2 -7 9"), "Which is below zero?");
  says(wrongSort(negative, "0 -7", true), "−7 is below zero, and 0 is not.");
});

Deno.test("decimals are compared place by place, whichever is longer", () => {
  equal(framed(wrongSort(decimals, "0.5 0.45")), ["tenths", "5", "4"]);
  equal(framed(wrongSort(decimals, "0.45 0.4")), ["hundredths", "5", "0"]);
  says(wrongSort(decimals, "0.45 0.4"), "0.4 is the same as 0.40.");
  equal(find(wrongSort(decimals, "0.46 0.458").sheet, "inset").length, 1);
});

Deno.test("fractions are shown the size of their parts, or how many", () => {
  says(wrongSort(fractions, "1/3 1/8"), "Which has smaller parts?");
  says(wrongSort(fractions, "7/8 1/3"), "Many small parts can make more");
  // Here the smaller parts happen to make less, but that is no rule.
  says(wrongSort(fractions, "1/2 3/8"), "Look at their size, and at how many are shaded.");
  ok(texts(wrongSort(fractions, "3/7 5/12", true).sheet, "bars")[0].includes("= 35/84"));
});

Deno.test("a hundred square is counted for the child only after the last try", () => {
  const counts = (final) => texts(wrongSort(perCento, "0.3 25%", final).sheet, "squares")[0];
  equal(counts(false), ["0.3", "25%"].join(""));
  equal(counts(true), ["25%", "25 squares", "0.3", "30 squares"].join(""));
});

Deno.test("a hand is backwards unless one of the deck's habits turned it round", () => {
  equal(wrongSort(negative, "30 4 -2 -17").kind, "backwards");
  equal(wrongSort(negative, "-3 -7 -12").kind, "no sign");
  equal(wrongSort(fractions, "3/4 1/2 1/8").kind, "backwards");
  equal(wrongSort(fractions, "1/2 1/3 1/8").kind, "size");
  equal(wrongSort(decimals, "0.5 0.45 0.125").kind, "longer");
});

Deno.test("what is said of any two cards is true", () => {
  for (const [deck, [small, large]] of hands(2)) {
    const [[a, b], [c, d]] = [ratio(small), ratio(large)];
    const { ask, rule, because } = deck.words({ large, small, kind: "pair", task: "sort" });
    const said = aloud(`${ask} ${rule} ${because}`);
    const claims = (pattern, truth) => {
      const found = said.match(pattern);
      ok(!found || truth(...found.slice(1)), `${small}, ${large}: ${said}`);
    };
    const SIZES = { ones: 1, tens: 10, hundreds: 100, thousands: 1000, "ten thousands": 10000 };
    const parts = (card, place) => {
      const size = SIZES[place] ?? { tenths: 0.1, hundredths: 0.01, thousandths: 0.001 }[place];
      return Math.floor(value(card) / size + 1e-9);
    };
    claims(/undefined|NaN/, () => false);
    claims(/has no ([a-z ]+)\./, (place) => !parts(small, place) && parts(large, place));
    claims(
      /The ([a-z ]+) decide: (\d) is less than (\d)/,
      (place, less, more) =>
        less < more && parts(small, place) % 10 === Number(less) &&
        parts(large, place) - parts(small, place) === more - less,
    );
    claims(/([\d.]+) is the same as ([\d.]+)\./, (one, other) => Number(one) === Number(other));
    claims(/further below zero/, () => large < 0);
    claims(/Which is below zero/, () => small < 0 && large >= 0);
    claims(/parts are the same size/, () => b === d);
    claims(/smaller parts|same number of/, () => a === c);
    claims(/Many small parts/, () => d > b && c > a);
  }
});

Deno.test("a first try at a claim or a closest card names no card that answers it", () => {
  for (const [deck, [outside, low, inside, high]] of hands(4, 20)) {
    const answer = { hand: [outside, inside], low, high, picked: [outside] };
    const [line] = find(explainClaim({ answer, final: false }, deck).sheet, "line");
    assertTrue(line, [outside, low, high]);
    const tried = { hand: [outside, low], drawn: inside, card: outside };
    const { sheet } = explainNearest({ answer: tried, final: false }, deck);
    assertTrue(find(sheet, "line")[0], [outside, inside]);
  }
});

Deno.test("an explanation's flags stand at true positions, and visibly apart", () => {
  for (const size of [2, 3]) {
    for (const [deck, cards] of hands(size)) {
      const line = numberLine(deck, { cards, zoom: "close" });
      assertTrue(line, cards);
      for (const { flags } of axes(line)) {
        flags.slice(1).forEach(({ at }, index) => ok(at - flags[index].at >= APART, String(cards)));
      }
    }
  }
});

Deno.test("a long row's line keeps its flags whole, with both neighbours of the sought card", () => {
  for (const [deck, hand] of hands(10, 40)) {
    const at = below(10);
    const line = rowLine(deck, hand.toSpliced(at, 1), hand[at]);
    const [{ flags }] = axes(line);
    const shown = flags.map((flag) => flag.card);
    assertTrue(line, shown);
    ok(flags.every((flag) => flag.shrink === 1) && !shown.includes(hand[at]));
    for (const card of [hand[at - 1], hand[at + 1]]) ok(card === undefined || shown.includes(card));
  }
});

Deno.test("a distance is written exactly, or not at all", () => {
  for (const [deck, [target, far]] of hands(2)) {
    const [written] = texts(distanceLine(deck, target, { far }), "distance");
    if (deck === fractions) equal(written, "");
    else equal(value(cardFrom(written)), distance(target, far));
  }
});

Deno.test("a line of negatives goes through zero", () => {
  for (const [low, high] of [[-49, -48], [-3, 8], [41, 50]]) {
    const zero = along(negative.scale(low, high))(0);
    ok(zero > 24 && zero < 316);
  }
});
