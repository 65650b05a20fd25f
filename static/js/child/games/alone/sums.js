// A sum, written as in a maths book: 47 + 6 = ?

import { fill, h } from "../../dom.js";
import { blocks } from "../../maths.js";
import { explainTotal } from "../hundred/explaining.js";
import { display, numberPad } from "../hundred/pad.js";
import { dial } from "../hundred/table.js";
import { changedBlocks, counting, hops, note, working } from "../hundred/working.js";

/** More cubes than this are too small to count on a phone. */
const MOST_CUBES = 120;

/** @type {(before: number, effect: Effect, result: Content) => Described} */
export function equation(before, { kind, amount = 0 }, result) {
  const change = kind === "double" ? "× 2" : `${kind === "add" ? "+" : "−"} ${amount}`;
  return h(".sum.equation", h("b.terms", `${before} ${change} =`), result);
}

/** In words, since not every voice reads the signs. @type {(before: number, effect: Effect) => string} */
function asked(before, { kind, amount }) {
  let words = gettext("What is double %(before)s?");
  if (kind === "add") words = gettext("What is %(before)s plus %(amount)s?");
  if (kind === "subtract") words = gettext("What is %(before)s take away %(amount)s?");
  return fill(words, { before, amount });
}

/** @type {(play: AlonePlay, before: number, effect: Effect) => Content} */
function help({ board, blocks: supported }, before, effect) {
  const { kind, amount = 0 } = effect;
  const countable = before <= MOST_CUBES;
  if (!board.help) {
    // As in One Hundred, a support shows each number's blocks and leaves the sum to the child.
    const terms = kind === "double" ? [before] : [before, amount];
    const values = terms.map((number) => h(".value", blocks(number), h("b", number)));
    return supported && countable && h(".slip.cubed", h(".values.brief", values));
  }
  if (kind === "double") return h(".slip", working(before, effect, null));
  if (board.help === "blocks" && countable) return h(".slip.cubed", changedBlocks(before, effect));
  const stress = board.options.aim === "off-by-one" ? "first" : undefined;
  return h(".slip", hops(before, effect, null, stress), note(counting(before, effect)));
}

/** @type {(play: AlonePlay, question: Question<"say">) => Scene} */
export function sumScene(play, { before, card }) {
  const { typed = "" } = play.draft;
  const effect = play.board.effects[card];
  return {
    name: "say",
    prompt: asked(before, effect),
    picture: effect.kind === "subtract" ? "minus" : "plus",
    stage: [equation(before, effect, display(typed)), help(play, before, effect)],
    ...numberPad(play, typed, Math.max(3, String(before).length + 1)),
    move: typed ? { move: "say", total: Number(typed) } : null,
    missing: gettext("Tap the numbers first."),
  };
}

/** @type {(feedback: Feedback<"say">, effects: AloneBoard["effects"]) => Explanation} */
export function explainSum(feedback, effects) {
  const effect = effects[feedback.answer.card];
  const written = equation(feedback.answer.before, effect, dial(feedback.solution ?? "?", "gold"));
  const words = effect.kind === "add"
    ? { way: gettext("Adding makes the number larger."), ones: gettext("Add ones, not tens.") }
    : {
      way: gettext("Taking away makes the number smaller."),
      ones: gettext("Take away ones, not tens."),
    };
  return explainTotal(feedback, effect, written, words);
}
