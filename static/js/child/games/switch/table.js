// What lies on a Switch table: the rows, the pile and the discards.

import { button } from "../../art.js";
import { card, hollow, liveCard, row } from "../../cards.js";
import { h, named, sure, withCards } from "../../dom.js";
import { nameplate, onward } from "../../sheets.js";

/** On a phone, with a deck of longer numbers. */
const MOST_ON_A_LINE = 6;

/** @param {SwitchRow} cards */
export const isLong = (cards) => cards.length > MOST_ON_A_LINE;

/** @param {SwitchPlay} play */
export const ownRow = (play) => sure(play.board.rows[play.view.seat]);

/**
 * A whole row, on one line where there is room. `options(at)` are for each card, and `free` names a null.
 * @type {(cards: SwitchRow, options?: (at: number) => CardOptions, free?: string) => Described}
 */
export function strip(cards, options, free = gettext("face down")) {
  const label = cards.map((number) => number === null ? free : named(number)).join(
    ", ",
  );
  const count = cards.length;
  const across = isLong(cards) ? Math.ceil(count / 2) : count;
  return h(
    ".strip",
    { role: "img", "aria-label": label, "--count": count, "--across": across },
    cards.map((number, at) => card(number, options?.(at))),
  );
}

/** @type {(play: SwitchPlay, items: Described[]) => Described} */
export function yourRow(play, items) {
  // Without knowing how far the deck goes, a child cannot tell how much room an end needs.
  const [lowest, highest] = play.deck.ends;
  const words = play.deck.open
    ? [gettext("above %(lowest)s"), gettext("below %(highest)s")]
    : [gettext("from %(lowest)s"), gettext("up to %(highest)s")];
  const ends = words.map((end) => withCards(end, { lowest, highest }));
  return row(items, { ends, label: gettext("Your row") });
}

/**
 * A card of the child's row that cannot be tapped.
 * @type {(play: SwitchPlay, number: Card | null, look?: Look) => Described}
 */
export const lying = (play, number, look) =>
  number !== null
    ? liveCard(play, number, { look })
    : h("span", { role: "img", "aria-label": gettext("face down") }, card(null, { look }));

/**
 * The outline of another's card, over a face-down one that stays where it is.
 * @type {(play: SwitchPlay, number: Card) => Described}
 */
export const ghostOver = (play, number) =>
  h(
    "span.haunted",
    card(null),
    liveCard(play, number, { fly: `ghost-${number}`, from: "taken", look: "ghost" }),
  );

/** @type {(number: Card | null, at: number) => string} */
export function placeLabel(number, at) {
  const words = number !== null
    ? gettext("Place %(position)s: %(card)s")
    : gettext("Place %(position)s: face down");
  return withCards(words, { position: at + 1, card: number });
}

/** @param {SwitchBoard} board */
export const pile = (board) =>
  h(
    "span.pile",
    { id: "pile" },
    board.pile ? card(null) : hollow(),
    h("span.count", gettext("Pile")),
  );

/**
 * The newest discard comes first, so that it is in view however many there are.
 * @type {(first: Described | false, discards: Described[], look?: Look) => Described}
 */
export function market(first, discards, look) {
  return row([...first ? [first] : [], ...discards.reverse()], {
    look: ["market", look],
    label: gettext("The pile and the discards"),
  });
}

/** @param {SwitchPlay} play */
export const rowsButton = (play) =>
  button("rows", "eye", gettext("All rows"), () => play.turnTo({ rows: true }), { class: "minor" });

/** @type {SwitchScreen["scene"]} */
export function allRows(play) {
  /** @type {(player: Player, seat: number) => Described} */
  const line = (player, seat) =>
    h(
      "li",
      { class: seat === play.view.seat && "mine" },
      h("span.who", nameplate(player)),
      play.board.rows[seat] && strip(play.board.rows[seat]),
    );
  return {
    name: "rows",
    prompt: gettext("Here is everyone’s row."),
    picture: "eye",
    sheet: h("ul.scores", { class: play.players.length > 3 && "long" }, play.players.map(line)),
    actions: onward(gettext("Back"), () => play.turnTo({ rows: false }), "back"),
    point: ["onward"],
  };
}
