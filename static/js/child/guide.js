// The guided first turn: who is due for it, and what marks it as an example.

import { icon } from "./art.js";
import { card } from "./cards.js";
import { deckKey, deckOf } from "./deck.js";
import { fill, h, sure } from "./dom.js";
import { keep, recall } from "./memory.js";
import { Rehearsal } from "./rehearsal.js";
import { screens } from "./screens.js";
import { onward } from "./sheets.js";

/** After this long, a first guided turn says that other children are waiting. */
const UNHURRIED = 45_000;

/** @param {View} latest */
const gameOf = (latest) => latest.table?.game ?? latest.game;
/** @param {View} latest */
const isTogether = (latest) => Boolean((latest.table?.view.board.options ?? latest).together);

/** @param {View} latest */
export function markGuided(latest, together = isTogether(latest)) {
  keep(`guide ${gameOf(latest)}`, latest.me.name, true);
  if (together) keep(`guide ${gameOf(latest)} together`, latest.me.name, true);
}

/** The server says what this child has played lately, on any tablet. @param {string} part */
const playedLately = (part) =>
  document.getElementById("play").dataset.knownGames.split(" ").includes(part);

/**
 * What this child has yet to be shown: "all", only the "extra" questions, or nothing.
 * @param {View} latest
 */
export function guideDue(latest) {
  const [game, { name }] = [gameOf(latest), latest.me];
  if (!screens[game].guide) return null;
  if (!recall(`guide ${game}`, name) && !playedLately(game)) return "all";
  const shown = recall(`guide ${game} together`, name) || playedLately(`${game}+together`);
  return isTogether(latest) && !shown ? "extra" : null;
}

/**
 * The questions on another's turn, each with the result that follows it.
 * @param {GuideStep[]} steps
 */
const extraSteps = (steps) =>
  steps.filter((step, at) => step.view.extra || (!step.taps.length && steps[at - 1]?.view.extra));

/** @type {(latest: View, whole: boolean, later: (ms: number, action: () => void) => void) => Rehearsal} */
export function rehearse(latest, whole, later) {
  const [game, together] = [gameOf(latest), isTogether(latest)];
  const all = sure(screens[game].guide)(together, deckOf({ deck: deckKey(latest) }));
  const due = guideDue(latest);
  const steps = !whole && due === "extra" ? extraSteps(all) : all;
  const bots = [gettext("Bolt"), gettext("Pixel")].map((name) => ({ name, emblem: "🤖" }));
  return new Rehearsal(steps, { game, together, people: [latest.me, ...bots], again: !due, later });
}

/**
 * Whether to call the child back to the real table.
 * @type {(rehearsal: Rehearsal, table: Table | null) => boolean}
 */
export function holdsUp(rehearsal, table) {
  if (!table?.task || table.view.extra) return false;
  if (rehearsal.again) return true;
  const children = table.players.filter((player) => !player.bot);
  return children.length > 1 && table.view.waiting.length === 1 &&
    performance.now() - rehearsal.began > UNHURRIED;
}

/**
 * A game's own scene, with the hand on the one thing to tap.
 * @type {(rehearsal: Rehearsal, scene: Scene) => Scene}
 */
export function guided({ at, wanted }, scene) {
  return {
    ...scene,
    name: "guide",
    shows: scene.name,
    step: at,
    hint: undefined,
    forReading: true,
    point: wanted ? [wanted] : [],
    insist: true,
    onKey: (event) => document.getElementById(`key-${event.key}`)?.click(),
  };
}

/** @type {(onClose: () => void) => Scene} */
export function guideOver(onClose) {
  return {
    name: "guide",
    step: -1,
    prompt: gettext("That was an example. Your own cards come next."),
    picture: "star",
    forReading: true,
    sheet: h(
      ".example-over",
      { "aria-hidden": true },
      h("span.were", card(null), icon("tick")),
      icon("next"),
      h("span.dealt", card(null), card(null), card(null)),
    ),
    actions: onward(gettext("Let’s play!"), onClose),
    point: ["onward"],
    insist: true,
  };
}

/** @param {{ steps: unknown[], at: number }} example */
export function progress({ steps, at }) {
  const values = { step: Math.min(at + 1, steps.length), steps: steps.length };
  return h(
    ".progress",
    h("b", gettext("Example")),
    h(".dots", steps.map((_, step) => h("i", { class: step <= at && "on" }))),
    h("p.unseen", fill(gettext("Step %(step)s of %(steps)s"), values)),
  );
}
