// The number pad, and the place where its number appears.

import { icon } from "../../art.js";
import { h } from "../../dom.js";

const DIGITS = [..."1234567890"];

/** @type {(play: Play<Board, { typed?: string }>, typed: string, longest?: number) => Pick<Scene, "rack" | "point" | "onKey">} */
export function numberPad(play, typed, longest = 3) {
  /** @param {string} key */
  const press = (key) => {
    const next = key === "Backspace" ? typed.slice(0, -1) : String(Number(typed + key));
    if (next.length <= longest) play.edit({ typed: next });
  };
  /** @type {(name: string, props: Props, inside: Content) => Described} */
  const key = (name, props, inside) =>
    h("button.key", {
      id: `key-${name}`,
      type: "button",
      "data-repeats": "",
      onclick: () => press(name),
      ...props,
    }, inside);
  return {
    rack: h(
      ".pad",
      { role: "group", "aria-label": gettext("Number pad") },
      DIGITS.map((digit) => key(digit, {}, digit)),
      key("Backspace", { "aria-label": gettext("Rub out"), class: "erase" }, icon("erase")),
    ),
    point: DIGITS.map((digit) => `key-${digit}`),
    onKey(event) {
      if (!/^(\d|Backspace)$/.test(event.key)) return;
      press(event.key);
      document.getElementById("done")?.focus();
    },
  };
}

/** @param {string} typed */
export const display = (typed) =>
  h("output.dial.entry", {
    class: typed.length > 2 && "long",
    "aria-label": gettext("Your number"),
  }, typed || "?");
