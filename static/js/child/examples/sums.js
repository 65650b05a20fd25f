// Adding: ones that make a new ten, and hops that do not count the start.

import { fill, h } from "../dom.js";
import { equation } from "../games/alone/sums.js";
import { changedBlocks } from "../games/hundred/working.js";
import { digits } from "../maths.js";
import { listed } from "../numbers.js";
import { amount as blocks } from "./blocks.js";
import { hopLine, hopping, stops, stretch } from "./hops.js";
import { among, asTask, building, choosing, yesOrNo } from "./steps.js";

/**
 * Its result shows once the step is `solved`. A child who cannot read takes any numbers under it
 * for its answers, so a step that asks for another number leaves it out.
 * @type {(before: number, change: number, solved?: boolean) => Content}
 */
const sum = (before, change, solved) =>
  equation(
    before,
    { kind: change > 0 ? "add" : "subtract", amount: Math.abs(change) },
    h("b.terms", solved ? before + change : "?"),
  );

/** @type {(before: number, amount: number) => Content} */
const cubes = (before, amount) => h("span.heaped", changedBlocks(before, { kind: "add", amount }));

/** A sum that goes past a ten. @type {Example} */
export function newTen(question, _deck, effects) {
  const { before, card } = asTask(question, "say");
  const { amount = 0 } = effects[card];
  const total = before + amount;
  const { tens, ones } = digits(total);
  const values = { before, amount, total, tens, ones, lost: total - 10 };
  const staying = before - digits(before).ones + 1;
  const rods = [tens - 1, tens].map((count) => ({ label: blocks(1, count) }));
  return [
    building(
      fill(gettext("Here is %(before)s. Tap, tap, tap to add %(amount)s."), values),
      [{ taps: amount, draw: (taps) => cubes(before, taps), tally: (taps) => `+${taps}` }],
      gettext("The ones have reached ten!"),
      () => sum(before, amount),
    ),
    building(
      gettext("Tap to swap ten ones for a ten."),
      [{ taps: 1, draw: (taps) => taps ? cubes(total, 0) : cubes(before, amount) }],
      gettext("Ten ones make a new ten."),
      () => sum(before, amount),
    ),
    choosing(gettext("How many tens are there now?"), rods, 1, {
      right: gettext("One more ten than before."),
      wrong: gettext("Count the new ten too."),
    }, { above: () => cubes(total, 0) }),
    choosing(
      fill(gettext("What is %(before)s plus %(amount)s?"), values),
      among([total, total - 10]),
      0,
      {
        right: fill(gettext("Keep the new ten, and you have %(total)s."), values),
        wrong: fill(gettext("%(lost)s is less than %(before)s. It has lost the new ten."), values),
      },
      { above: (solved) => [sum(before, amount, solved), cubes(before, amount)] },
    ),
    choosing(gettext("A new sum! Does it make a new ten?"), yesOrNo(), 1, {
      right: gettext("No new ten this time, so the tens stay the same."),
      wrong: gettext("Look at the ones. They do not reach ten."),
    }, { above: (solved) => [sum(staying, amount, solved), cubes(staying, amount)] }),
  ];
}

/** A small addition. The same hops are then made backwards. @type {Example} */
export function countingHops(question, _deck, effects) {
  const { before, card } = asTask(question, "say");
  const { amount = 0 } = effects[card];
  const sitting = gettext("The frog has not moved yet. Sitting is not a hop.");
  /** @type {(change: number, prompt: string, asked: string) => Step[]} */
  function hopThenSay(change, prompt, asked) {
    const [way, total] = [Math.sign(change), before + change];
    const scale = stretch(Math.min(before, total) - 1, Math.max(before, total) + 1);
    const path = stops(before, total);
    const values = { before, amount, total, short: total - way };
    const answers = [total, total - way].sort((one, other) => one - other);
    return [
      building(
        fill(prompt, values),
        [hopping(scale, path, { labels: "count" })],
        fill(gettext("Do not count %(before)s. Say: %(numbers)s."), {
          before,
          numbers: listed(path.slice(1)),
        }),
        () => sum(before, change),
      ),
      choosing(fill(asked, values), among(answers), answers.indexOf(total), {
        right: fill(gettext("The last hop lands on %(total)s."), values),
        wrong: fill(gettext("%(short)s is one hop short. Where is the frog?"), values),
      }, {
        above: (solved) => [sum(before, change, solved), hopLine(scale, path, { labels: "count" })],
      }),
    ];
  }
  return [
    choosing(
      fill(gettext("The frog sits on %(before)s. How many hops has it made?"), { before }),
      among([0, 1]),
      0,
      { right: sitting, wrong: sitting },
      { above: () => hopLine(stretch(before - 1, before + amount + 1), [before]) },
    ),
    ...hopThenSay(
      amount,
      gettext("Tap to make %(amount)s hops. Count each one."),
      gettext("What is %(before)s plus %(amount)s?"),
    ),
    ...hopThenSay(
      -amount,
      gettext("Now tap to make %(amount)s hops back."),
      gettext("What is %(before)s take away %(amount)s?"),
    ),
  ];
}
