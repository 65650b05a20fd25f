// Cento Switch's screen: set up a row, then turn it face up, card by card.

import { button, icon } from "../art.js";
import { card, countOfCards, example, hollow, liveCard, row, spot } from "../cards.js";
import { fill, h, sure, times, unseen } from "../dom.js";
import { numberLine } from "../maths.js";
import { playedFor } from "../news.js";
import { nameplate, onward } from "../sheets.js";
import { explainSort, isSort, sortScene } from "../sorting.js";

export const stylesheet = "switch.css";
export const title = () => gettext("Cento Switch");
export const scoring = () =>
  gettext("A full row scores 15. Other rows score their longest line of face-up cards.");
/** @type {SwitchScreen["score"]} */
export const score = (count) =>
  fill(ngettext("%(count)s point", "%(count)s points", count), { count });
/** @type {Required<SwitchScreen>["scored"]} */
export const scored = (board, seat) => strip(sure(board.scored_rows)[seat]);

/** @type {SwitchScreen["status"]} */
export function status({ board, scores }, seat) {
  const size = board.options.hand_size;
  const up = board.rows[seat]?.filter(Boolean).length ?? 2;
  return [
    h("b", { "aria-hidden": true }, `${up}/${size}`),
    h("b.points", { "aria-hidden": true }, scores[seat]),
    unseen(fill(gettext("%(up)s of %(size)s cards are face up."), { up, size })),
    unseen(score(scores[seat])),
  ];
}

/** @type {SwitchScreen["guide"]} */
export const guide = () => [
  [
    gettext("Your row must go from smallest to largest."),
    example([null, 12, null, 35, null], {}, { ends: true }),
  ],
  [gettext("Take a card, and lay it on a face-down card where it fits."), [
    example([20], ["gold"]),
    icon("next"),
    example([12, 20, 35], { 1: "gold" }),
  ]],
  [gettext("Next-door numbers side by side give you another turn."), [
    example([34, 35], ["gold"]),
    icon("again"),
  ]],
  [gettext("Be the first with every card face up!"), [example([4, 12, 20, 35, 41]), icon("star")]],
];

/** @type {SwitchScreen["beats"]} */
export function beats(before, after) {
  if (after.turn === before.turn) return [];
  const { seat, extra_turn } = sure(after.board.past);
  if (after.board.rounds.played === before.board.rounds.played) {
    return [{ kind: "turn", seat, ms: extra_turn ? 4000 : 3000 }];
  }
  // The next round is dealt already, and the child has yet to see how this one ended.
  const board = { ...before.board, rows: sure(after.board.scored_rows) };
  // After missed views, the last turn may not be the one that ended the round.
  const winner = board.rows.findIndex((cards) => cards.every(Boolean));
  const moved = after.turn === before.turn + 1;
  return [{ kind: "turn", seat: winner, ms: 4000, moved, view: { ...before, board } }];
}

/** @param {SwitchRow} cards */
const rowLabel = (cards) => cards.map((number) => number ?? gettext("face down")).join(", ");

/**
 * A whole row on one line. `moved` is the position that has just changed.
 * @type {(cards: SwitchRow, moved?: number, from?: string) => Described}
 */
function strip(cards, moved, from) {
  /** @type {(number: number | null, at: number) => Described} */
  const one = (number, at) =>
    card(number, at === moved ? { look: "gold raised", fly: number, from } : {});
  return h(".strip", { role: "img", "aria-label": rowLabel(cards) }, cards.map(one));
}

/** @type {(play: SwitchPlay, items: Described[], look?: Look) => Described} */
function yours(play, items, look) {
  // Without knowing how high the deck goes, a child cannot tell how much room an end needs.
  const ends = [gettext("from 1"), fill(gettext("up to %(highest)s"), play.board.options)];
  return row(items, { ends, look, label: gettext("Your row") });
}
/** @type {(play: SwitchPlay, number: number | null, look?: Look) => Described} */
const face = (play, number, look) =>
  number
    ? liveCard(play, number, { look })
    : h("span", { role: "img", "aria-label": gettext("face down") }, card(null, { look }));
/** @param {SwitchPlay} play */
const ownRow = (play) => sure(play.board.rows[play.view.seat]);
/** @param {SwitchPlay} play */
const resting = (play, cards = ownRow(play)) =>
  yours(play, cards.map((number) => face(play, number)));
/** @param {SwitchPlay} play */
const rowsButton = (play) =>
  button("rows", "eye", gettext("All rows"), () => play.turnTo({ rows: true }), { class: "minor" });

/** @type {SwitchScreen["scene"]} */
function allRows(play) {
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
  };
}

/** @type {SwitchScreen["scene"]} */
function spreadScene(play) {
  const [low, high, ...hidden] = ownRow(play);
  const { gaps = [0, 0, 0] } = play.draft;
  const left = hidden.length - gaps[0] - gaps[1] - gaps[2];
  const labels = [
    fill(gettext("Before %(card)s"), { card: low }),
    fill(gettext("Between %(low)s and %(high)s"), { low, high }),
    fill(gettext("After %(card)s"), { card: high }),
  ];

  /** @type {(gap: number, by: number) => void} */
  function change(gap, by) {
    if (by > left) return play.nudge(gettext("All your cards have a place."));
    const changed = gaps.map((count, at) => at === gap ? Math.max(0, count + by) : count);
    play.edit({ gaps: changed }, by === left ? "done" : null);
  }

  /** @param {number} gap */
  const bin = (gap) =>
    h(
      ".bin",
      { role: "group", "aria-label": labels[gap] },
      spot(
        `more-${gap}`,
        `${labels[gap]}: ${countOfCards(gaps[gap])}`,
        { "data-repeats": "", onclick: () => change(gap, 1), onland: () => change(gap, 1) },
        hollow(
          h(
            "span.heap",
            times(
              gaps[gap],
              (at) => card(null, { fly: `down-${gap}-${at}`, from: "spare", to: "spare" }),
            ),
          ),
          h("b", gaps[gap] || icon("down")),
        ),
      ),
      h("button.button", {
        id: `fewer-${gap}`,
        type: "button",
        "data-repeats": "",
        "aria-label": gettext("Take one back"),
        onclick: () => change(gap, -1),
      }, icon("up")),
    );
  const spare = h("span", { "data-drag": "down" }, card(null));
  return {
    name: "spread",
    prompt: left
      ? gettext("Tap the gaps to share out your face-down cards.")
      : gettext("Check your cards, then tap Done."),
    picture: "spread",
    stage: [
      h(".spare", { id: "spare" }, left ? times(left, () => spare) : h("span.hollow.faint")),
      h(
        "p.caption",
        { role: "status" },
        fill(ngettext("%(count)s card left", "%(count)s cards left", left), { count: left }),
      ),
      h("p.caption", fill(gettext("The cards go from 1 to %(highest)s."), play.board.options)),
    ],
    rack: h(
      ".spread",
      bin(0),
      liveCard(play, sure(low)),
      bin(1),
      liveCard(play, sure(high)),
      bin(2),
    ),
    move: left ? null : { move: "spread", gaps },
    missing: gettext("Every card needs a place first."),
  };
}

/** @param {SwitchBoard} board */
const pile = (board) =>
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
function market(first, discards, look) {
  return row([...first ? [first] : [], ...discards.reverse()], {
    look: ["market", look],
    label: gettext("The pile and the discards"),
  });
}

/** @type {SwitchScreen["scene"]} */
function takeScene(play) {
  const { board } = play;
  const { source } = play.draft;
  /** @type {(name: number | "pile", label: string | number, inside: Content) => Described} */
  const choice = (name, label, inside) =>
    spot(`take-${name}`, label, {
      "aria-pressed": source === name,
      "data-drag": name,
      onclick: () => play.edit({ source: name }, "done"),
    }, inside);
  const fromPile = board.pile > 0 && choice("pile", gettext("Pile"), pile(board));
  let prompt = gettext("Your turn! Take from the pile, or a face-up card.");
  if (!board.discards.length) prompt = gettext("Your turn! Take a card from the pile.");
  if (!board.pile) prompt = gettext("Your turn! Take a face-up card.");
  return {
    name: "take",
    prompt,
    picture: "draw",
    stage: market(
      fromPile,
      board.discards.map((number) => choice(number, number, liveCard(play, number))),
    ),
    rack: h(
      "div",
      { onland: (name) => play.edit({ source: Number(name) || "pile" }) },
      resting(play),
    ),
    actions: [
      rowsButton(play),
      button(
        "shift",
        "swap",
        gettext("Move a card"),
        () => play.turnTo({ shifting: true, source: null }),
        { class: "wordy" },
      ),
    ],
    move: source ? { move: "take", card: source === "pile" ? undefined : source } : null,
    missing: gettext("Tap a card first."),
  };
}

/** @type {(number: number | null, at: number) => string} */
function placeLabel(number, at) {
  const words = number
    ? gettext("Place %(position)s: %(card)s")
    : gettext("Place %(position)s: face down");
  return fill(words, { position: at + 1, card: number });
}

/**
 * Face-down cards are all alike, so a shift changes a row only by passing a face-up one.
 * @type {(cards: SwitchRow, from: number, to: number) => boolean}
 */
const changesRow = (cards, from, to) =>
  cards.slice(Math.min(from, to), Math.max(from, to) + 1).some(Boolean);

/** @type {SwitchScreen["scene"]} */
function shiftScene(play) {
  const { from = null, to = null } = play.draft;
  const cards = ownRow(play);
  const order = cards.map((_, at) => at);
  if (from !== null && to !== null) order.splice(to, 0, ...order.splice(from, 1));

  /** @type {(position: number, at: number) => void} */
  function shift(position, at) {
    if (changesRow(cards, position, at)) return play.edit({ from: position, to: at }, "done");
    if (at !== position) play.nudge(gettext("Move it past a face-up card, or nothing changes."));
    play.edit({ from: position, to: null });
  }

  /** @param {number} at */
  function tap(at) {
    if (from !== null && order[at] !== from) shift(from, at);
    else if (from !== null) play.edit({ from: null, to: null });
    else if (cards[at]) play.nudge(gettext("Only a face-down card can move."));
    else play.edit({ from: at });
  }

  /** @type {(was: number, at: number) => Described} */
  const place = (was, at) =>
    spot(`place-${at}`, placeLabel(cards[was], at), {
      "aria-pressed": was === from,
      "data-drag": cards[was] ? null : was,
      onclick: () => tap(at),
      onland: (moved) => shift(Number(moved), at),
    }, card(cards[was], { fly: cards[was] ?? `down-${was}` }));
  let prompt = from === null
    ? gettext("Tap the face-down card that you want to move.")
    : gettext("Tap where it goes.");
  if (to !== null) prompt = gettext("Check your cards, then tap Done.");
  return {
    name: "shift",
    prompt,
    picture: "swap",
    stage: [
      h(
        ".demo",
        { "aria-hidden": true },
        example([5, null, 6], { 1: "raised" }),
        icon("next"),
        example([5, 6, null], { 2: "raised" }),
      ),
      h("p.caption", gettext("Moving a card uses your turn.")),
    ],
    rack: yours(play, order.map(place)),
    actions: button(
      "other",
      "back",
      gettext("Back"),
      () => play.turnTo({ shifting: false, from: null, to: null }),
    ),
    move: from === null || to === null ? null : { move: "shift", position: from, to },
    missing: prompt,
  };
}

/** @type {SwitchScreen["scene"]} */
function placeScene(play) {
  const taken = sure(play.board.taken);
  const { target = null } = play.draft;
  const held = liveCard(play, taken, { from: "pile", look: "gold" });
  /** @type {(at: number | "discard") => Props} */
  const aim = (at) => ({
    "aria-pressed": target === at,
    "data-drag": target === at ? taken : null,
    onclick: () => target === at ? play.edit({ target: null }) : play.edit({ target: at }, "done"),
    onland: () => play.edit({ target: at }),
  });
  /** @type {(number: number | null, at: number) => Described} */
  const place = (number, at) =>
    number
      ? liveCard(play, number, { look: play.retry?.culprits.includes(number) && "doubted" })
      : spot(`place-${at}`, placeLabel(null, at), aim(at), target === at ? held : card(null));
  const inHand = spot("taken", fill(gettext("Your card: %(card)s"), { card: taken }), {
    "data-drag": taken,
    onclick: () => play.edit({ target: null }),
  }, target === null ? held : h("span.hollow.faint"));
  const discard = spot(
    "discard",
    gettext("Discard"),
    aim("discard"),
    target === "discard" ? held : hollow(icon("none")),
  );
  /** @type {Move | null} */
  let move = typeof target === "number" ? { move: "place", position: target } : null;
  if (target === "discard") move = { move: "discard" };
  return {
    name: "place",
    prompt: fill(gettext("Where does %(card)s fit in your row?"), { card: taken }),
    picture: "fit",
    stage: h(
      ".range.placing",
      h("div", inHand, h("p.caption", { "aria-hidden": true }, gettext("Your card"))),
      h("div", discard, h("p.caption", { "aria-hidden": true }, gettext("Discard"))),
    ),
    rack: yours(play, ownRow(play).map(place)),
    move,
    missing: gettext("Tap a face-down card, or tap Discard."),
    judged: target !== "discard",
    hint: gettext("Look at the tens first, then the ones."),
  };
}

/** @type {(play: SwitchPlay, beat: Beat) => string} */
function whatHappened(play, beat) {
  const { board, view } = play;
  const { did, extra_turn } = sure(board.past);
  const mine = beat.seat === view.seat;
  if (beat.view) return mine ? gettext("Your row is full!") : gettext("%(name)s has a full row!");
  if (extra_turn) {
    return mine
      ? gettext("Next-door numbers! You get another turn.")
      : gettext("Next-door numbers! %(name)s gets another turn.");
  }
  if (playedFor(play, sure(beat.seat))) {
    return {
      shift: gettext("A card was moved."),
      place: gettext("%(card)s was placed."),
      discard: gettext("%(card)s was discarded."),
    }[did];
  }
  if (mine && view.feedback?.final) return gettext("After two tries, %(card)s is discarded.");
  if (did === "shift") {
    return mine ? gettext("You moved a card.") : gettext("%(name)s moved a card.");
  }
  if (did === "place") {
    return mine ? gettext("You placed %(card)s.") : gettext("%(name)s placed %(card)s.");
  }
  return mine ? gettext("You discarded %(card)s.") : gettext("%(name)s discarded %(card)s.");
}

/** @type {SwitchScreen["scene"]} */
function watch(play) {
  const { board, beat, view } = play;
  const { rows, discards: thrown } = (beat?.view ?? view).board;
  const seat = beat?.seat ?? view.active;
  const player = play.players[seat];
  const ready = rows.every(Boolean);
  let prompt = board.holding
    ? gettext("%(name)s is looking for a place.")
    : gettext("%(name)s is choosing a card.");
  if (beat) prompt = whatHappened(play, beat);
  else if (!ready) prompt = gettext("Waiting for the others.");
  const lastTurn = beat && (!beat.view || beat.moved);
  const moved = lastTurn ? board.past?.to ?? board.past?.position : undefined;
  const helper = beat && !beat.view && playedFor(play, seat);
  const held = !beat && board.holding &&
    card(board.taken, { fly: board.taken ?? "held", from: "pile", look: board.taken && "gold" });
  const discards = thrown.map((number) => card(number, { fly: number, from: `seat-${seat}` }));
  return {
    name: "watch",
    prompt: [helper, fill(prompt, { name: player.name, card: board.past?.card })].filter(Boolean)
      .join(" "),
    picture: "eye",
    stage: [
      ready && seat !== view.seat &&
      h(
        ".theirs-row",
        h("p.whose", nameplate(player), held),
        strip(sure(rows[seat]), moved, `seat-${seat}`),
      ),
      market(pile(board), discards, "watched"),
    ],
    rack: resting(play, sure(rows[view.seat])),
    actions: rowsButton(play),
  };
}

/** @type {SwitchScreen["scene"]} */
export function scene(play) {
  if (play.draft.rows) return allRows(play);
  if (play.beat) return watch(play);
  if (play.view.asked === "sort") return sortScene(play, [], ownRow(play).slice(0, 2).map(sure));
  /** @type {Record<string, typeof watch>} */
  const scenes = {
    spread: spreadScene,
    take: play.draft.shifting ? shiftScene : takeScene,
    place: placeScene,
  };
  return (scenes[play.view.asked ?? ""] ?? watch)(play);
}

/** @type {SwitchScreen["explain"]} */
export function explain(feedback) {
  if (isSort(feedback)) return explainSort(feedback);
  const { answer, culprits, final, solution } = feedback;
  const { card: number, position } = answer;
  const larger = culprits[0] < number;
  const other = culprits[larger ? culprits.length - 1 : 0];
  const prompt = larger
    ? gettext("%(card)s is larger, so it goes after %(other)s.")
    : gettext("%(card)s is smaller, so it goes before %(other)s.");
  /** @param {number | null} place */
  const tried = (place) => {
    const cards = answer.row.map((held, at) => at === place ? number : held);
    return example(
      cards,
      cards.map((held) => held === number ? "gold" : !final && held === other && "doubted"),
    );
  };
  const sheet = [numberLine({ cards: [other], marks: [number] })];
  if (!final) {
    const note = gettext("Find its place. If it has none, discard it.");
    sheet.push(tried(position), h("p.note", note));
  } else if (solution.length) {
    // The card is drawn once, however many places it had.
    const middle = solution[Math.floor(solution.length / 2)];
    sheet.push(h("p.note", gettext("It would fit here:")), tried(middle));
  } else {
    const note = fill(gettext("Your row had no place for %(card)s."), answer);
    sheet.push(h("p.note", note), tried(null));
  }
  return { prompt: fill(prompt, { card: number, other }), sheet };
}
