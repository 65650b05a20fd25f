// Taps through the worked examples that it is given, for tests/test_worked_examples.py.

import { loadDeck } from "../../static/js/child/deck.js";
import { aloud, Described } from "../../static/js/child/dom.js";
import { exampleSteps } from "../../static/js/child/examples/index.js";
import { cardsOf, deckFor, decks } from "../../static/js/child/games/alone/decks.js";
import "./english.js";

await Promise.all(decks.map(loadDeck));

const MOST_TAPS = 30;
const elements = (content) =>
  [content].flat(Infinity).filter((one) => one instanceof Described)
    .flatMap((one) => [one, ...elements(one.children)]);
const having = (sheet, name) =>
  elements(sheet).filter((one) => one.props.class?.split(" ").includes(name));
const words = (one) =>
  typeof one === "string"
    ? one
    : one.props.class === "unseen"
    ? ""
    : one.children.map(words).join("");

/** Each step, tapped by always the first or always the last of what the hand shows. */
function work({ options, example, effects }, end) {
  const deck = deckFor(cardsOf(example), options);
  const steps = (tapped) => exampleSteps(options.aim, example, deck, effects, { tapped });
  return steps([]).map((step, at) => {
    const [tapped, drawn] = [[], [step]];
    while (step.point.length && tapped.length < MOST_TAPS) {
      const id = step.point.at(end);
      if (!elements(step.sheet).some((one) => one.props.id === id)) throw new Error(`No ${id}`);
      tapped.push(id);
      drawn.push(step = steps(tapped)[at]);
    }
    return {
      taps: tapped.length,
      prompt: aloud(step.prompt),
      reply: having(step.sheet, "note").map(words).join(""),
      order: having(step.sheet, "in-order").flatMap((one) => having(one, "stair")).map(words),
      drawn: JSON.stringify(drawn),
    };
  });
}

const boards = await new Response(Deno.stdin.readable).json();
console.log(JSON.stringify(boards.map((board) => [...work(board, 0), ...work(board, -1)])));
