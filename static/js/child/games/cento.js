// Cento's screen. Cento Between uses it too.

import { button, icon } from "../art.js";
import { card, cardsHeld, example, hollow, liveCard, row, spot } from "../cards.js";
import { fill, h, sure, times, unseen } from "../dom.js";
import { numberLine } from "../maths.js";
import { playedFor } from "../news.js";
import { pastime } from "../pastime.js";
import { nameplate } from "../sheets.js";
import { explainSort, isSort, sortScene } from "../sorting.js";

const MOST_IN_RANGE = 4;

export const title = () => gettext("Cento");
/** @type {CentoScreen["status"]} */
export const status = (view, seat) => cardsHeld(view.board.counts[seat]);
/** @type {CentoScreen["score"]} */
export const score = (count) =>
  fill(ngettext("%(count)s card left", "%(count)s cards left", count), { count });

/** @type {CentoScreen["guide"]} */
export const guide = () => [
  [gettext("Put your cards in order, smallest first."), [
    example([42, 7, 25]),
    icon("next"),
    example([7, 25, 42], {}, { ends: true }),
  ]],
  [gettext("On your turn, draw a card and lay one of yours beside it."), [
    example([null, 20, null], { 1: "raised" }),
    icon("next"),
    example([20, 30], { 1: "gold" }),
  ]],
  [gettext("The others hand over their cards between those two."), [
    example([20, 25, 30], { 1: "gold raised" }),
    numberLine({ cards: [20, 30], marks: [25], band: true }),
  ]],
  [gettext("You take those cards. Be the first with no cards left!"), [
    example([7, 42]),
    icon("next"),
    example([42]),
    icon("next"),
    icon("star"),
  ]],
];

/** @type {CentoScreen["beats"]} */
export function beats(before, after) {
  if (after.turn === before.turn) return [];
  const { rounds, past } = after.board;
  const { seat, given } = sure(past);
  /** @type {TurnBeat<CentoBoard>} */
  const beat = { kind: "turn", seat, ms: given.flat().length ? 4000 : 3000 };
  if (rounds?.played === before.board.rounds?.played) return [beat];
  // After missed views, the last turn may not be the one that ended the round.
  if (after.turn > before.turn + 1) return [];
  // The next round is dealt already, and the child has yet to see how this one ended.
  const board = { ...before.board, counts: sure(rounds?.latest) };
  return [{ ...beat, view: { ...before, board } }];
}

/** @type {(one: number, other: number) => { low: number, high: number }} */
const ends = (one, other) => ({ low: Math.min(one, other), high: Math.max(one, other) });
/** @param {Described[]} items */
const yours = (items) => row(items, { label: gettext("Your cards") });

/** @param {CentoPlay} play */
function resting(play, hand = play.board.hand) {
  if (play.view.ranks[play.view.seat] !== null && !hand.length) {
    return pastime(play, gettext("No cards left. Well done!"));
  }
  const claimed = play.board.claimed ?? [];
  return yours(
    hand.map((number) =>
      liveCard(play, number, { look: claimed.includes(number) && "gold raised" })
    ),
  );
}

/**
 * The two cards of a range, smaller first, with `inside` between them.
 * @type {(play: CentoPlay, range: CentoRange, inside: Content, props?: Props) => Described}
 */
function range(play, { drawn, played, seat }, inside, props = {}) {
  const { low, high } = ends(drawn.card, played);
  /** @param {number} number */
  const end = (number) =>
    liveCard(play, number, { from: `seat-${number === played ? seat : drawn.source}` });
  return h(".range", end(low), h(".inside", props, inside), end(high));
}

/** @param {Described[]} cards */
function few(cards) {
  const more = cards.length - MOST_IN_RANGE;
  return more > 0 ? [cards.slice(0, MOST_IN_RANGE - 1), h("b.more", `+${more + 1}`)] : cards;
}

/** @type {CentoScreen["scene"]} */
function chooseSource(play) {
  /** @param {number} seat */
  const choice = (seat) =>
    h(
      "button.choice",
      {
        id: `source-${seat}`,
        type: "button",
        onclick: () => play.turnTo({ source: seat, position: null }),
      },
      nameplate(play.players[seat]),
      h("span.holds", cardsHeld(play.board.counts[seat])),
    );
  return {
    name: "source",
    prompt: gettext("Your turn! Who will you draw from?"),
    picture: "draw",
    stage: h(".choices", play.board.sources.map(choice)),
    rack: resting(play),
    move: null,
  };
}

/** @type {CentoScreen["scene"]} */
function drawScene(play) {
  const { sources, counts } = play.board;
  const source = sources.length === 1 ? sources[0] : play.draft.source ?? null;
  if (source === null) return chooseSource(play);
  const position = play.draft.position ?? null;
  const count = counts[source];
  /** @param {number} at */
  const back = (at) =>
    spot(
      `back-${at}`,
      fill(gettext("Card %(position)s of %(count)s, counting from the smallest"), {
        position: at + 1,
        count,
      }),
      {
        "aria-pressed": at === position,
        "data-drag": at,
        onclick: () => play.edit({ position: at }, "done"),
      },
      card(null, { fly: at === position && `theirs-${at}` || null }),
    );
  return {
    name: "draw",
    prompt: fill(gettext("Your turn! Draw a card from %(name)s."), play.players[source]),
    picture: "draw",
    stage: [
      h("p.owner", nameplate(play.players[source])),
      row(times(count, back), { ends: true, look: ["theirs", play.table.real_table && "behind"] }),
    ],
    rack: h("div", { onland: (at) => play.edit({ position: Number(at) }) }, resting(play)),
    actions: sources.length > 1 &&
      button("other", "back", gettext("Back"), () => play.turnTo({ source: null })),
    move: position === null ? null : { move: "draw", from: source, position },
    missing: gettext("Tap a card first."),
  };
}

/** @type {CentoScreen["scene"]} */
function playScene(play) {
  const { hand } = play.board;
  const drawn = sure(play.board.drawn);
  const { chosen } = play.draft;
  /** @param {number} number */
  const held = (number) =>
    spot(`hand-${number}`, number, {
      "aria-pressed": number === chosen,
      "data-drag": number,
      onclick: () =>
        number === chosen ? play.edit({ chosen: null }) : play.edit({ chosen: number }, "done"),
    }, number === chosen ? h("span.hollow.faint") : liveCard(play, number));
  return {
    name: "play",
    prompt: fill(gettext("Lay one of your cards beside %(card)s."), drawn),
    picture: "play",
    stage: [
      h(
        ".range",
        { onland: (number) => play.edit({ chosen: Number(number) }) },
        liveCard(play, drawn.card, { from: `seat-${drawn.source}` }),
        chosen ? liveCard(play, chosen, { look: "gold" }) : hollow("?"),
      ),
      play.hinted &&
      h(".slip", numberLine({ cards: [drawn.card], marks: neighbours(hand, drawn.card) })),
    ],
    rack: yours(hand.map(held)),
    move: chosen ? { move: "play", card: chosen } : null,
    missing: gettext("Tap a card first."),
    hint: gettext("A close card makes a small range."),
  };
}

/** @type {(hand: number[], number: number) => number[]} */
function neighbours(hand, number) {
  return [
    ...hand.filter((other) => other < number).slice(-1),
    ...hand.filter((other) => other > number).slice(0, 1),
  ];
}

/** @type {CentoScreen["scene"]} */
function claimScene(play) {
  const { hand } = play.board;
  const [drawn, played] = [sure(play.board.drawn), sure(play.board.played)];
  // A second try starts with nothing ticked. Unticking only the wrong cards would answer it.
  const { picked = [], none = false } = play.draft;
  const { low, high } = ends(drawn.card, played);
  /** @param {number} number */
  const others = (number) => picked.filter((other) => other !== number);
  /** @param {number} number */
  const pick = (number) => play.edit({ picked: [...others(number), number], none: false });
  /** @param {number} number */
  const held = (number) => {
    const on = picked.includes(number);
    const look = on && play.retry?.culprits.includes(number) && "doubted";
    return spot(`hand-${number}`, number, {
      "aria-pressed": on,
      "data-drag": number,
      onclick: () => on ? play.edit({ picked: others(number) }) : pick(number),
    }, liveCard(play, number, { look }));
  };
  const copies = few(
    picked.map((number) =>
      card(number, { fly: `picked-${number}`, from: `hand-${number}`, look: "gold" })
    ),
  );
  const inside = none ? icon("none") : picked.length ? copies : h("b.more", "?");
  return {
    name: "claim",
    prompt: fill(gettext("Which of your cards are between %(low)s and %(high)s?"), { low, high }),
    picture: "claim",
    stage: [
      range(play, { drawn, played, seat: play.view.active }, inside, {
        onland: (number) => pick(Number(number)),
        "aria-hidden": true,
      }),
      play.hinted && h(".slip", numberLine({ cards: [low, high], band: true })),
    ],
    rack: yours(hand.map(held)),
    actions: button(
      "none",
      "none",
      pgettext("no cards", "None"),
      () => play.edit({ picked: [], none: !none }, "done"),
      { "aria-pressed": none },
    ),
    move: none || picked.length ? { move: "claim", cards: picked } : null,
    missing: gettext("Tap the cards that are between, or tap None."),
    judged: true,
    hint: gettext("Look for numbers in the shaded part of the line."),
  };
}

/** @type {CentoScreen["scene"]} */
function turnOver(play) {
  const { rounds } = play.board;
  const past = sure(play.board.past);
  const { hand } = (play.beat?.view ?? play.view).board;
  const count = past.given.flat().length;
  const values = {
    count,
    name: play.players[past.seat].name,
    ...ends(past.drawn.card, past.played),
  };
  let prompt = ngettext("%(name)s takes %(count)s card.", "%(name)s takes %(count)s cards.", count);
  if (past.seat === play.view.seat) {
    prompt = ngettext("You take %(count)s card.", "You take %(count)s cards.", count);
  }
  if (rounds) {
    prompt = ngettext("%(count)s card is put aside.", "%(count)s cards are put aside.", count);
  }
  if (!count) prompt = gettext("No cards were handed over.");
  const to = rounds ? null : `seat-${past.seat}`;
  const given = past.given.flatMap((cards, giver) =>
    cards.map((number, at) =>
      card(number, {
        fly: number ?? `given-${giver}-${at}`,
        from: `seat-${giver}`,
        to,
        look: number && "gold",
      })
    )
  );
  const givers = past.given.map((cards, giver) =>
    cards.length > 0 &&
    h(
      "span.giver",
      h("span", { "aria-hidden": true }, play.players[giver].emblem),
      unseen(play.players[giver].name),
      cardsHeld(cards.length),
    )
  );
  const onTable = [past.drawn.card, past.played, ...past.given.flat()];
  return {
    name: "watch",
    prompt: fill(prompt, values),
    picture: "claim",
    stage: [range(play, past, count ? few(given) : icon("none")), h("p.givers", givers)],
    rack: resting(play, hand.filter((number) => !onTable.includes(number))),
  };
}

/** @type {CentoScreen["scene"]} */
function watch(play) {
  const { drawn, played, counts, past, rounds } = play.board;
  const { view, active } = play;
  const scene = { name: "watch", picture: "eye", rack: resting(play) };
  if (drawn && played) {
    const prompt = gettext("Who has cards between %(low)s and %(high)s?");
    const stage = range(play, { drawn, played, seat: view.active }, h("b.more", "…"));
    return {
      ...scene,
      stage,
      prompt: play.board.claimed
        ? gettext("Waiting for the others.")
        : fill(prompt, ends(drawn.card, played)),
    };
  }
  if (drawn) {
    const mine = drawn.source === view.seat;
    const prompt = mine
      ? gettext("%(name)s drew your %(card)s, and is choosing a card.")
      : gettext("%(name)s drew %(card)s, and is choosing a card.");
    const stage = h(
      ".range",
      liveCard(play, drawn.card, { from: `seat-${drawn.source}` }),
      hollow("?"),
    );
    return {
      ...scene,
      stage,
      prompt: playedFor(play, view.active) ?? fill(prompt, { name: active.name, card: drawn.card }),
    };
  }
  const [seat, ...more] = view.waiting;
  let prompt = more.length ? gettext("Waiting for the others.") : gettext("Waiting for %(name)s.");
  // Only in Cento's later turns is it plain from the view what the other player is doing.
  if (past && !rounds) {
    prompt = seat === view.active
      ? gettext("%(name)s is drawing a card.")
      : gettext("%(name)s is fitting in the new cards.");
  }
  const fan = h(".fan", times(Math.min(5, counts[seat]), () => card(null)));
  const stage = [!more.length && h("p.owner", nameplate(play.players[seat])), fan];
  return {
    ...scene,
    stage,
    turn: past && !rounds ? seat : null,
    prompt: fill(prompt, play.players[seat]),
  };
}

/** @type {CentoScreen["scene"]} */
export function scene(play) {
  if (play.beat) return turnOver(play);
  if (play.view.asked === "sort") return sortScene(play, play.board.hand, play.board.loose);
  /** @type {Record<string, typeof watch>} */
  const scenes = { draw: drawScene, play: playScene, claim: claimScene };
  return (scenes[play.view.asked ?? ""] ?? watch)(play);
}

/** @type {CentoScreen["explain"]} */
export function explain(feedback) {
  if (isSort(feedback)) return explainSort(feedback);
  const { answer, culprits, final, solution } = feedback;
  const { low, high } = answer;
  const missed = !answer.picked.includes(culprits[0]);
  const prompt = missed
    ? gettext("Look: %(card)s is between %(low)s and %(high)s.")
    : gettext("Look: %(card)s is not between %(low)s and %(high)s.");
  const sheet = [numberLine({ cards: [low, high], marks: culprits.slice(0, 4), band: true })];
  if (!final) {
    sheet.push(
      h(
        "p.note",
        fill(gettext("A card must be more than %(low)s and less than %(high)s."), { low, high }),
      ),
    );
  } else if (!solution.length) {
    sheet.push(h("p.note", gettext("None of your cards was between them.")));
  } else {
    const words = ngettext(
      "This card was between them:",
      "These cards were between them:",
      solution.length,
    );
    sheet.push(h("p.note", words), example(solution, solution.map(() => "gold")));
  }
  return { prompt: fill(prompt, { card: culprits[0], low, high }), sheet };
}
