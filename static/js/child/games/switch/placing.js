// Finding a taken card's place in the row: for real on the child's turn, and in mind on another's.

import { icon } from "../../art.js";
import { card, hollow, liveCard, spot } from "../../cards.js";
import { h, sure, withCards } from "../../dom.js";
import { rowLine } from "../../lines.js";
import { heldBy } from "../../others.js";
import { faceDownAt, faceUp } from "./room.js";
import { ghostOver, ownRow, placeLabel, yourRow } from "./table.js";

/**
 * The props of a place that `taken` can be put in.
 * @type {(play: Play<Board, PlacingDraft>, taken: Card) => (at: SwitchTarget) => Props}
 */
export const aiming = ({ draft: { target }, edit }, taken) => (at) => ({
  "aria-pressed": target === at,
  "data-drag": target === at ? taken : null,
  onclick: () => target === at ? edit({ target: null }) : edit({ target: at }, "done"),
  onland: () => edit({ target: at }),
});

/**
 * What both scenes share. `laid` is drawn on the chosen place, and `away` names the other answer.
 * @type {(play: SwitchPlay, laid: Described, away: "discard" | "nowhere") => {
 *   aim: (at: SwitchTarget) => Props, line: Content, parts: Partial<Scene> }}
 */
function choosing(play, laid, away) {
  const taken = sure(play.board.taken);
  const { target = null } = play.draft;
  const cards = ownRow(play);
  const aim = aiming(play, taken);
  /** @type {(number: Card | null, at: number) => Described} */
  const place = (number, at) =>
    number !== null
      ? liveCard(play, number, { look: play.retry?.culprits.includes(number) && "doubted" })
      : spot(`place-${at}`, placeLabel(null, at), aim(at), target === at ? laid : card(null));
  const hint = play.deck.key
    ? gettext("Find where %(card)s goes on the number line.")
    : gettext("Find %(card)s on the number line. Look at the tens first.");
  return {
    aim,
    // The taken card is left off the line, for the child to find.
    line: play.hinted && h(".slip", rowLine(play.deck, faceUp(cards), taken)),
    parts: {
      rack: yourRow(play, cards.map(place)),
      point: [...faceDownAt(cards).map((at) => `place-${at}`), away],
      hint: withCards(hint, { card: taken }),
    },
  };
}

/** @type {(thing: Content, words: string) => Described} */
const captioned = (thing, words) => h("div", thing, h("p.caption", { "aria-hidden": true }, words));

/** @type {SwitchScreen["scene"]} */
export function placeScene(play) {
  const taken = sure(play.board.taken);
  const { target = null } = play.draft;
  const held = liveCard(play, taken, { from: "pile", look: "gold" });
  const { aim, line, parts } = choosing(play, held, "discard");
  const inHand = spot("taken", withCards(gettext("Your card: %(card)s"), { card: taken }), {
    "data-drag": taken,
    onclick: () => play.edit({ target: null }),
  }, target === null ? held : h("span.hollow.faint"));
  const discard = spot(
    "discard",
    gettext("Discard"),
    aim("away"),
    target === "away" ? held : hollow(icon("none")),
  );
  /** @type {Move | null} */
  let move = typeof target === "number" ? { move: "place", position: target } : null;
  if (target === "away") move = { move: "discard" };
  return {
    ...parts,
    name: "place",
    prompt: withCards(gettext("Where does %(card)s fit in your row?"), { card: taken }),
    picture: "fit",
    stage: [
      h(
        ".range.placing",
        { class: line && "helped" },
        captioned(inHand, gettext("Your card")),
        captioned(discard, gettext("Discard")),
      ),
      line,
    ],
    move,
    missing: gettext("Tap a face-down card, or tap Discard."),
    judged: target !== "away",
  };
}

/** @type {SwitchScreen["scene"]} */
export function fitScene(play) {
  const taken = sure(play.board.taken);
  const { target = null } = play.draft;
  const values = { card: taken };
  const { aim, line, parts } = choosing(play, ghostOver(play, taken), "nowhere");
  const missing = gettext("Tap a face-down card, or tap Nowhere.");
  const theirs = spot(
    "taken",
    withCards(
      ngettext("%(name)s has %(card)s.", "%(name)s have %(card)s.", play.active.people),
      values,
      play.active,
    ),
    {
      "data-drag": taken,
      onclick: () => play.nudge(missing),
    },
    heldBy(play.active, liveCard(play, taken, { from: "pile", look: "gold" })),
  );
  const nowhere = spot("nowhere", gettext("Nowhere"), aim("away"), hollow(icon("none")));
  return {
    ...parts,
    name: "fit",
    prompt: withCards(
      ngettext(
        "%(name)s has %(card)s. Where would it go in your row?",
        "%(name)s have %(card)s. Where would it go in your row?",
        play.active.people,
      ),
      values,
      play.active,
    ),
    picture: "imagine",
    stage: [
      h(
        ".range.placing",
        { class: line && "helped" },
        theirs,
        captioned(nowhere, gettext("Nowhere")),
      ),
      line,
    ],
    move: target === null ? null : { move: "fit", position: target === "away" ? null : target },
    missing,
    judged: true,
  };
}
