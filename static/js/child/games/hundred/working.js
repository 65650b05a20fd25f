// Pictures of how to work a total out. None writes the result unless it is given one.

import { along, flag, inTens, lineBox, ruler } from "../../axis.js";
import { fill, h, times } from "../../dom.js";
import { placeValue } from "../../maths.js";
import { meaning } from "./cards.js";

/** @param {string} text */
export const note = (text) => h("p.note", text);

/** @type {(before: number, effect: Effect) => string} */
export function counting(before, { kind, amount = 0 }) {
  if (kind === "subtract" && amount > before) return gettext("The total never goes below 0.");
  const words = kind === "add"
    ? gettext("Start at %(before)s and count on %(amount)s.")
    : gettext("Start at %(before)s and count back %(amount)s.");
  return fill(words, { before, amount });
}

/**
 * Numbered hops on a number line. `stress` picks out the first hop, or the way that they go.
 * @type {(before: number, effect: Effect, result: number | null, stress?: "first" | "way") => Described}
 */
export function hops(before, effect, result, stress) {
  const { kind, amount = 0 } = effect;
  const step = kind === "add" ? 1 : -1;
  const count = step > 0 ? amount : Math.min(amount, before);
  const end = before + step * count;
  const first = Math.max(0, Math.min(before, end) - 1);
  const last = first + Math.max(count + 2, 8);
  /** @param {number} number */
  const named = (number) =>
    number !== end && (number % 10 === 0 || (stress === "first" && number === before + step));
  /** @type {Scale} */
  const scale = { ...inTens(first, last), name: (number) => named(number) ? number : null };
  const x = along(scale);
  /** @param {number} at */
  function hop(at) {
    const [from, to] = [x(before + step * at), x(before + step * (at + 1))];
    return h(
      "g.hop",
      { class: stress === "first" && at === 0 && "stressed" },
      h("path", { d: `M${from} 78Q${(from + to) / 2} 52 ${to} 78` }),
      h("text", { x: (from + to) / 2, y: 60 }, at + 1),
    );
  }
  const [tail, tip] = [x(before) + step * 24, x(end) - step * 24];
  const arrow = `M${tail} 33H${tip}m${-step * 8} -7l${step * 8} 7l${-step * 8} 7`;
  return lineBox({ label: counting(before, effect), top: 16, bottom: 108 }, [
    times(count, hop),
    stress === "way" && count > 1 && h("path.way", { d: arrow }),
    count > 0 && flag(before, x(before), x(before), 20),
    flag(result ?? "?", x(end), x(end), 20, "mine"),
    ruler(scale),
  ]);
}

/**
 * The blocks of a sum, as columns of cubes from the bottom up. Ones stack as high as a ten, so
 * that a new ten is seen to form, and a broken one to come apart.
 * @type {(before: number, effect: Effect) => Cube[][]}
 */
export function columns(before, { kind, amount = 0 }) {
  /** @type {(count: number, cube: Cube) => Cube[]} */
  const cubes = (count, cube) => times(count, () => cube);
  const [ones, change] = [before % 10, kind === "double" ? before : amount];
  /** @type {Cube[]} */
  const all = [];
  if (kind !== "subtract") {
    all.push(...cubes(before - ones, "ten"), ...cubes(change - change % 10, "added ten"));
    all.push(...cubes(ones, "one"), ...cubes(change % 10, "added one"));
  } else if (change === 10) {
    all.push(...cubes(before - ones - 10, "ten"), ...cubes(10, "gone ten"), ...cubes(ones, "one"));
  } else {
    const whole = before - ones - (ones < change ? 10 : 0);
    all.push(...cubes(whole, "ten"), ...cubes(before - whole - change, "one"));
    all.push(...cubes(change, "gone one"));
  }
  return times(Math.ceil(all.length / 10), (at) => all.slice(at * 10, at * 10 + 10));
}

/** @type {(before: number, effect: Effect) => Described} */
export function changedBlocks(before, effect) {
  const stacks = columns(before, effect);
  /** @type {(cubes: Cube[], at: number) => Described} */
  function column(cubes, at) {
    const x = 6 + at * 17;
    /** @type {(cube: Cube, up: number) => Described} */
    function drawn(cube, up) {
      const y = 94 - up * 10;
      const mark = cube.startsWith("gone")
        ? `M${x} ${y}l10 10m0 -10l-10 10`
        : cube.startsWith("added") && `M${x + 2} ${y + 5}h6m-3 -3v6`;
      return h(
        "g",
        { class: cube },
        h("rect", { x, y, width: 10, height: 10 }),
        mark && h("path", { d: mark }),
      );
    }
    const whole = cubes.filter((cube) => !cube.startsWith("gone")).length === 10;
    const regrouped = cubes.length === 10 && cubes[0].endsWith("one");
    return h(
      "g",
      regrouped && h("rect.ring", { x: x - 3, y: 1, width: 16, height: 106, rx: 5 }),
      cubes.map(drawn),
      whole && h("text", { x: x + 5, y: 118 }, 10),
    );
  }
  const viewBox = `0 0 ${stacks.length * 17 + 5} 121`;
  return h("svg.cubes", { viewBox, "aria-hidden": true }, stacks.map(column));
}

/**
 * For a hint, and for a mistake of no known kind.
 * @type {(before: number, effect: Effect, value: number | null, result?: number | null) => Content}
 */
export function working(before, effect, value, result = null) {
  if (effect.kind === "double") {
    return [
      h(".values.brief", times(2, () => placeValue(before))),
      note(gettext("Add the tens, then the ones.")),
    ];
  }
  if (effect.kind !== "add" && effect.kind !== "subtract") return note(meaning(effect, value));
  return [hops(before, effect, result), note(counting(before, effect))];
}
