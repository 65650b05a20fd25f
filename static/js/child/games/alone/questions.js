// The five questions of a child alone, made of the card games' pieces. With `board.help` the cards
// have their pictures, or there is a number line, which never shows a whole answer.

import { button } from "../../art.js";
import { hollow, liveCard, row, spot } from "../../cards.js";
import { h, sure, times, withCards } from "../../dom.js";
import { numberLine, rowLine } from "../../lines.js";
import { sortScene } from "../../sorting.js";
import { claiming } from "../cento/claim.js";
import { aimedAt, pointingOut } from "../cento/nearest.js";
import { aiming } from "../switch/placing.js";
import { faceDownAt, faceUp } from "../switch/room.js";
import { cardsOf, deckFor } from "./decks.js";
import { sumScene } from "./sums.js";

/** A longer row may wrap on a phone. */
const MOST_UNDER_STAIRS = 5;

/** The help that is on show, with what to do with it. @type {(play: AlonePlay, line: () => Described, words: string) => Content} */
function help({ board, deck }, line, words) {
  if (board.help === "line") return h(".slip", line(), h("p.note", words));
  return board.help && h("p.caption", deck.hint());
}

/** A step over each place shows the small end to a child who cannot read. @type {(count: number, places: Content) => Content} */
function upStairs(count, places) {
  if (count > MOST_UNDER_STAIRS) return places;
  const steps = times(count, (at) => h("i", { "--rise": (at + 1) / count }));
  return h(".staired", row(steps, { look: ["steps", count === 2 && "pair"] }), places);
}

/** @type {(play: AlonePlay, question: Question<"sort">) => Scene} */
function sort(play, { cards }) {
  // At most two cards are on the line, so the child still has to put them all in order.
  const { tapped = cards.slice(0, 1) } = play.draft;
  /** @type {AlonePlay["edit"]} */
  function edit(changes, focus) {
    const { chosen = null } = changes;
    const others = tapped.filter((other) => other !== chosen);
    const last = chosen === null ? tapped : [...others.slice(-1), chosen];
    play.edit({ ...changes, tapped: last }, focus);
  }
  const scene = sortScene({ ...play, edit }, [], cards);
  const shown = { cards: tapped.slice(0, -1), marks: tapped.slice(-1), reach: cards };
  const words = gettext("Tap a card to see it on the line. Smaller numbers are on the left.");
  return {
    ...scene,
    stage: [scene.stage, help(play, () => numberLine(play.deck, shown), words)],
    rack: upStairs(cards.length, scene.rack),
  };
}

/** @type {(play: AlonePlay, question: Question<"claim">) => Scene} */
function claim(play, question) {
  const { low, high, hand } = question;
  // With larger numbers, a line that reached every card could leave no room between the ends.
  const shown = { cards: [low, high], band: true, reach: play.deck.youngest && hand };
  const words = gettext("Look for numbers in the shaded part of the line.");
  return claiming(play, question, (inside, props) => [
    h(".range", liveCard(play, low), h(".inside", props, inside), liveCard(play, high)),
    help(play, () => numberLine(play.deck, shown), words),
  ]);
}

/** @type {(play: AlonePlay, question: Question<"nearest">) => Scene} */
function nearest(play, { drawn, hand }) {
  const { chosen = null } = play.draft;
  const scene = pointingOut(play, hand, drawn);
  const marks = chosen === null ? [] : [chosen];
  const shown = { cards: [drawn], marks, reach: hand };
  return {
    ...scene,
    stage: [
      aimedAt(liveCard(play, drawn)),
      play.board.help === "line" &&
      help(play, () => numberLine(play.deck, shown), sure(scene.hint)),
    ],
    missing: gettext("Tap a card first."),
  };
}

/** @type {(play: AlonePlay, question: Question<"fit">) => Scene} */
function fit(play, { row: cards, card }) {
  const { target = null } = play.draft;
  const aim = aiming(play, card);
  const held = liveCard(play, card, { look: "gold" });
  const missing = gettext("Tap an empty place, or tap Nowhere.");
  /** @type {(number: Card | null, at: number) => Described} */
  function place(number, at) {
    if (number !== null) {
      return liveCard(play, number, { look: play.retry?.culprits.includes(number) && "doubted" });
    }
    const label = withCards(gettext("Place %(position)s: empty"), {}, { position: at + 1 });
    return spot(`place-${at}`, label, aim(at), target === at ? held : hollow());
  }
  const lying = target === null || target === "away";
  const loose = spot("taken", withCards(gettext("Your card: %(card)s"), { card }), {
    "data-drag": card,
    onclick: () => lying ? play.nudge(missing) : play.edit({ target: null }),
  }, lying ? held : h("span.hollow.faint"));
  const words = withCards(gettext("Find where %(card)s goes on the number line."), { card });
  return {
    name: "fit",
    prompt: withCards(gettext("Where does %(card)s fit in your row?"), { card }),
    picture: "fit",
    stage: [
      h(".range", loose),
      help(play, () => rowLine(play.deck, faceUp(cards), card), words),
    ],
    rack: upStairs(cards.length, row(cards.map(place), { ends: true, label: gettext("Your row") })),
    // On the table, it would look like one more empty place to a child who cannot read.
    actions: button("nowhere", "none", gettext("Nowhere"), sure(aim("away").onclick), {
      "aria-pressed": target === "away",
    }),
    point: [...faceDownAt(cards).map((at) => `place-${at}`), "nowhere"],
    move: target === null ? null : { move: "fit", position: target === "away" ? null : target },
    missing,
  };
}

/** @type {{ [Task in keyof Questions]: (play: AlonePlay, question: Question<Task>) => Scene }} */
const SCENES = { sort, claim, nearest, fit, say: sumScene };

/** @type {<Task extends keyof Questions>(play: AlonePlay, question: Question<Task>) => Scene} */
const sceneOf = (play, question) => SCENES[question.task](play, question);

/** How many cards lie side by side. @param {Question} question */
const widest = (question) => ("hand" in question ? question.hand : cardsOf(question)).length;

/** @param {AlonePlay} play */
export function questionScene(play) {
  const { board, view } = play;
  const question = sure(board.question);
  const deck = deckFor(cardsOf(question), board.options);
  const blocks = play.blocks || board.help === "blocks";
  const scene = sceneOf({ ...play, deck, blocks, hinted: false }, question);
  // Drawn afresh, so that a question is seen to be new even where it is much like the last.
  const props = { key: view.turn, "data-help": board.help, "--cards": widest(question) };
  /** @param {Content} part */
  const fresh = (part) => h(".question", props, part);
  return { ...scene, deck, stage: fresh(scene.stage), rack: fresh(scene.rack), hint: undefined };
}
