// A frog that hops along a number line.

import { along, lineBox, ruler, widthOf } from "../axis.js";
import { h, times, withCards } from "../dom.js";
import { written } from "../numbers.js";

/** A tick every `step`, and a number every `named`. @type {(first: number, last: number, step?: number, named?: number) => Scale} */
export const stretch = (first, last, step = 1, named = step) => ({
  first,
  last,
  per: 1,
  step,
  major: named,
  name: (number) => number % named ? null : number,
});

/** Hops of `size`, and a shorter one to finish if need be. @type {(from: number, to: number, size?: number) => number[]} */
export const stops = (from, to, size = 1) => [
  ...times(Math.ceil(Math.abs(to - from) / size), (at) => from + Math.sign(to - from) * size * at),
  to,
];

/**
 * The frog has made `made` hops along `path`.
 * @type {(scale: Scale, path: number[], options?: HopOptions, made?: number) => Described}
 */
export function hopLine(scale, path, { labels, marks = [] } = {}, made = path.length - 1) {
  const x = along(scale);
  /** @param {number} at */
  function hop(at) {
    const [from, to] = [x(path[at]), x(path[at + 1])];
    const label = labels === "count" ? at + 1 : written(Math.abs(path[at + 1] - path[at]));
    return h(
      "g.hop",
      { class: Math.abs(to - from) < 26 && "short" },
      h("path", { d: `M${from} 78Q${(from + to) / 2} 42 ${to} 78` }),
      labels && h("text", { x: (from + to) / 2, y: 53 }, label),
    );
  }
  /** @param {number} number */
  const halfWidth = (number) => widthOf(number) / 2 + 4;
  /** @param {number} number */
  const mark = (number) =>
    h(
      "g.flag.mine",
      h("rect", {
        x: x(number) - halfWidth(number),
        y: 88,
        width: halfWidth(number) * 2,
        height: 22,
        rx: 6,
      }),
      h("text", { x: x(number), y: 105 }, written(number)),
    );
  /** @param {number} number */
  const covered = (number) =>
    marks.some((one) => Math.abs(x(one) - x(number)) < halfWidth(one) + widthOf(number) / 2 - 2);
  const label = withCards(gettext("A number line. The frog is on %(card)s."), { card: path[made] });
  return lineBox(
    { label, top: 36, bottom: 113, look: "hopping" },
    scale.first < 0 && h("rect.frozen", { x: 14, y: 73, width: x(0) - 14, height: 14 }),
    ruler({ ...scale, name: (number) => covered(number) ? null : scale.name(number) }),
    marks.map(mark),
    h("circle.start", { cx: x(path[0]), cy: 80, r: 4.5 }),
    times(made, hop),
    h("text.frog", { x: x(path[made]), y: 79 }, "🐸"),
  );
}

/** @type {(scale: Scale, path: number[], options?: HopOptions) => Growing} */
export const hopping = (scale, path, options) => ({
  taps: path.length - 1,
  draw: (made) => hopLine(scale, path, options, made),
});
