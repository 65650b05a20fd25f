// One Hundred's screen: play a card, then say the new total.

import { button, icon } from "../art.js";
import { hollow, row, spot } from "../cards.js";
import { fill, h, sure, times, unseen } from "../dom.js";
import { axis, flag, placeValue } from "../maths.js";
import { playedFor } from "../news.js";
import { pastime } from "../pastime.js";

const LIMIT = 100;
// The variation selector keeps a suit from turning into an emoji.
/** @type {Record<string, string>} */
const SUITS = { S: "♠\ufe0e", H: "♥\ufe0e", D: "♦\ufe0e", C: "♣\ufe0e" };

export const stylesheet = "hundred.css";
export const title = () => gettext("One Hundred");
/** @type {HundredScreen["score"]} */
export const score = (count) =>
  fill(ngettext("%(count)s chip", "%(count)s chips", count), { count });

/** @type {HundredScreen["status"]} */
export const status = (view, seat) => [
  times(
    view.board.options.chips,
    (at) => h("span.chip", { class: at >= view.scores[seat] && "lost" }),
  ),
  unseen(score(view.scores[seat])),
];

/** @param {Effect} effect */
function meaning({ kind, amount = 0 }) {
  const words = {
    add: gettext("Add %(amount)s."),
    subtract: gettext("Take away %(amount)s."),
    double: gettext("Double the total."),
    set: gettext("The total becomes %(amount)s."),
    pick: gettext("Pick any total from 0 to 100."),
    keep: gettext("The total stays the same."),
    reverse: gettext("The total stays the same, and play turns round."),
  };
  return fill(words[kind], { amount });
}

/** @param {string} code */
function cardName(code) {
  const rank = code.slice(0, -1);
  /** @type {Record<string, string>} */
  const ranks = { A: gettext("Ace"), J: gettext("Jack"), Q: gettext("Queen"), K: gettext("King") };
  /** @type {Record<string, string>} */
  const suits = {
    S: gettext("%(rank)s of spades"),
    H: gettext("%(rank)s of hearts"),
    D: gettext("%(rank)s of diamonds"),
    C: gettext("%(rank)s of clubs"),
  };
  return fill(suits[code.slice(-1)], { rank: ranks[rank] ?? rank });
}

/** @type {(code: string, effect: Effect, options?: CardOptions & { value?: number | null }) => Described} */
function playingCard(code, effect, { value = null, fly, from } = {}) {
  const { kind, amount = 0 } = effect;
  const [rank, suit] = [code.slice(0, -1), code.slice(-1)];
  /** @type {Partial<Record<Effect["kind"], string>>} */
  const signs = {
    add: `+${amount}`,
    subtract: `−${amount}`,
    double: "×2",
    set: `→${amount}`,
    pick: `→${value ?? "?"}`,
  };
  const sign = signs[kind] ?? "+0";
  const special = kind !== "add" || String(amount) !== rank;
  const label = `${cardName(code)}. ${
    meaning(value === null ? effect : { kind: "set", amount: value })
  }`;
  /** @param {Look} [look] */
  const corner = (look) =>
    h("span.corner", { class: look, translate: "no" }, rank, h("i", SUITS[suit]));
  return h(
    "span.card.playing",
    {
      role: "img",
      "aria-label": label,
      key: fly,
      "data-card": code,
      "data-fly": fly,
      "data-from": from,
      class: "HD".includes(suit) && "red",
    },
    corner(),
    h(
      "span.sign",
      { class: [special && "special", sign.length > 3 && "long"] },
      sign,
      kind === "reverse" && icon("swap"),
    ),
    h("span.pip", SUITS[suit]),
  );
}

/** @type {(number: number | "?", look?: Look) => Described} */
const dial = (number, look) =>
  h("b.dial", { class: [look, Number(number) >= LIMIT && "long"] }, number);
/** @type {(before: number, face: Content, result: Content) => Described} */
const sum = (before, face, result) => h(".sum", dial(before), face, icon("next"), result);

/** @type {HundredScreen["guide"]} */
export function guide() {
  /** @type {(code: string, kind: Effect["kind"], amount?: number) => Described} */
  const face = (code, kind, amount) => playingCard(code, { kind, amount });
  const special = [
    face("JS", "subtract", 10),
    face("2S", "double"),
    face("10D", "set", 100),
    face("QH", "set", 0),
    face("KC", "keep"),
    face("4H", "reverse"),
  ];
  return [
    [
      gettext("Play a card, then say the new total."),
      sum(20, face("7C", "add", 7), dial(27, "gold")),
    ],
    [gettext("Some cards are special. Each shows what it does."), h(".gallery", special)],
    [gettext("If you go over 100, you lose a chip. Keep your chips to win!"), [
      sum(98, face("5S", "add", 5), dial(103, "over")),
      h("p.holds.big", h("span.chip"), h("span.chip"), h("span.chip.lost")),
    ]],
  ];
}

/** @type {HundredScreen["beats"]} */
export function beats(before, after) {
  if (after.turn === before.turn) return [];
  const { seat, result } = sure(after.board.past);
  return [{ kind: "turn", seat, ms: result > LIMIT ? 4500 : 3000 }];
}

/**
 * With two decks a hand can hold a card twice, and each copy needs a name of its own.
 * @type {(hand: string[], at: number) => string}
 */
const flyName = (hand, at) =>
  `${hand[at]}-${hand.slice(0, at).filter((code) => code === hand[at]).length}`;

/** @type {(play: HundredPlay, at: number) => Described} */
function heldCard({ board }, at) {
  const code = board.hand[at];
  return playingCard(code, board.effects[code], { fly: flyName(board.hand, at), from: "stock" });
}

/** @param {HundredPlay} play */
function resting(play) {
  if (!play.board.hand.length) return pastime(play, gettext("No chips left. Well played!"));
  return row(play.board.hand.map((_, at) => heldCard(play, at)), {
    label: gettext("Your cards"),
    look: "held",
  });
}

/** @type {(play: HundredPlay, played: PlayedCard, seat: number) => Described} */
function onPile(play, { card, value }, seat) {
  const from = seat === play.view.seat ? null : `seat-${seat}`;
  return playingCard(card, play.board.effects[card], { value, from, fly: `pile-${card}` });
}

/** @param {HundredPlay} play */
function direction({ board }) {
  const clockwise = board.direction === 1;
  const words = clockwise ? gettext("Play goes clockwise.") : gettext("Play goes anticlockwise.");
  return h("span.direction", { class: !clockwise && "back" }, icon("again"), unseen(words));
}

/** @param {HundredPlay} play */
const stock = (play) =>
  h("span.stock", h("span.card.down", { id: "stock" }), topCard(play), direction(play));
/** @param {HundredPlay} play */
const total = (play) => h("p.total", h("span", gettext("Total")), dial(play.board.total));

/** @param {HundredPlay} play */
function topCard(play) {
  const { past, top } = play.board;
  return top && past ? onPile(play, past.played, past.seat) : h("span.hollow.faint");
}

/** @type {(play: HundredPlay, typed: string) => Pick<Scene, "rack" | "onKey">} */
function numberPad(play, typed) {
  /** @param {string} key */
  const press = (key) => {
    const next = key === "Backspace" ? typed.slice(0, -1) : String(Number(typed + key));
    if (next.length <= 3) play.edit({ typed: next });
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
      [..."1234567890"].map((digit) => key(digit, {}, digit)),
      key("Backspace", { "aria-label": gettext("Rub out"), class: "erase" }, icon("erase")),
    ),
    onKey(event) {
      if (!/^(\d|Backspace)$/.test(event.key)) return;
      press(event.key);
      document.getElementById("done")?.focus();
    },
  };
}

/** @param {string} typed */
const display = (typed) =>
  h("output.dial.entry", {
    class: typed.length > 2 && "long",
    "aria-label": gettext("Your number"),
  }, typed || "?");

/** @type {(play: HundredPlay, code: string) => Scene} */
function pickScene(play, code) {
  const { typed = "" } = play.draft;
  return {
    name: "pick",
    prompt: meaning({ kind: "pick" }),
    picture: "play",
    stage: sum(play.board.total, playingCard(code, play.board.effects[code]), display(typed)),
    ...numberPad(play, typed),
    actions: button(
      "other",
      "back",
      gettext("Back"),
      () => play.turnTo({ picking: false, typed: "" }),
    ),
    move: typed && Number(typed) <= LIMIT
      ? { move: "play", card: code, value: Number(typed) }
      : null,
    missing: meaning({ kind: "pick" }),
  };
}

/** @type {HundredScreen["scene"]} */
function playScene(play) {
  const { hand, effects } = play.board;
  const { chosen = null, picking } = play.draft;
  const code = chosen === null ? null : hand[chosen];
  if (code && picking) return pickScene(play, code);
  /** @type {(code: string, at: number) => Described} */
  const held = (_, at) =>
    spot(`hand-${at}`, `${cardName(hand[at])}. ${meaning(effects[hand[at]])}`, {
      "aria-pressed": at === chosen,
      "data-drag": at,
      onclick: () =>
        at === chosen ? play.edit({ chosen: null }) : play.edit({ chosen: at }, "done"),
    }, at === chosen ? h("span.hollow.faint") : heldCard(play, at));
  const picks = code && effects[code].kind === "pick";
  return {
    name: "play",
    prompt: gettext("Your turn! Play a card."),
    picture: "play",
    stage: [
      h(
        ".piles",
        { onland: (at) => play.edit({ chosen: Number(at) }) },
        stock(play),
        total(play),
        code ? heldCard(play, sure(chosen)) : hollow("?"),
      ),
      h("p.caption", code ? meaning(effects[code]) : gettext("Try not to go over 100.")),
    ],
    rack: row(hand.map(held), { label: gettext("Your cards"), look: "held" }),
    move: picks ? () => play.edit({ picking: true }) : code ? { move: "play", card: code } : null,
    missing: gettext("Tap a card first."),
  };
}

/**
 * How to work it out: hops on a number line, or blocks. The end stays a "?" without `result`.
 * @type {(before: number, effect: Effect, value: number | null, result?: number | null) => Content}
 */
function working(before, effect, value, result = null) {
  const { kind, amount = 0 } = effect;
  if (kind === "double") {
    return [
      h(".values.brief", times(2, () => placeValue(before))),
      h("p.note", gettext("Add the tens, then the ones.")),
    ];
  }
  if (kind !== "add" && kind !== "subtract") {
    return h("p.note", meaning(value === null ? effect : { kind: "set", amount: value }));
  }
  const step = kind === "add" ? 1 : -1;
  const hops = step > 0 ? amount : Math.min(amount, before);
  const end = before + step * hops;
  const first = Math.max(0, Math.min(before, end) - 1);
  const last = first + Math.max(hops + 2, 8);
  const words = step > 0
    ? gettext("Start at %(before)s and count on %(amount)s.")
    : gettext("Start at %(before)s and count back %(amount)s.");
  const label = hops < amount
    ? gettext("The total never goes below 0.")
    : fill(words, { before, amount });
  const line = axis({
    first,
    last,
    label,
    named: (n) => n % 10 === 0 && n !== end,
    top: 16,
    bottom: 108,
  }, (x) => [
    times(hops, (hop) => {
      const [from, to] = [x(before + step * hop), x(before + step * (hop + 1))];
      return h(
        "g.hop",
        h("path", { d: `M${from} 78Q${(from + to) / 2} 52 ${to} 78` }),
        h("text", { x: (from + to) / 2, y: 60 }, hop + 1),
      );
    }),
    hops > 0 && flag(before, x(before), x(before), 20),
    flag(result ?? "?", x(end), x(end), 20, "mine"),
  ]);
  return [line, h("p.note", label)];
}

/** @type {HundredScreen["scene"]} */
function sayScene(play) {
  const { total: before, effects } = play.board;
  const played = sure(play.board.played);
  const { typed = "" } = play.draft;
  return {
    name: "say",
    prompt: gettext("What is the new total?"),
    picture: "plus",
    spoken: [
      fill(gettext("The total is %(total)s."), play.board),
      meaning(played.value === null ? effects[played.card] : { kind: "set", amount: played.value }),
    ],
    stage: [
      sum(before, onPile(play, played, play.view.seat), display(typed)),
      play.hinted && h(".slip", working(before, effects[played.card], played.value)),
    ],
    ...numberPad(play, typed),
    move: typed ? { move: "say", total: Number(typed) } : null,
    missing: gettext("Tap the numbers first."),
    judged: true,
    hint: gettext("Here is some help."),
  };
}

/** @param {HundredPlay} play */
function turnOver(play) {
  const { effects } = play.board;
  const past = sure(play.board.past);
  const mine = past.seat === play.view.seat;
  const over = past.result > LIMIT;
  let prompt = mine ? gettext("You made %(result)s.") : gettext("%(name)s made %(result)s.");
  const helper = playedFor(play, past.seat);
  if (helper || (mine && play.view.feedback?.final)) prompt = gettext("It makes %(total)s.");
  if (over) {
    prompt = mine
      ? gettext("Over 100! You lose a chip.")
      : gettext("Over 100! %(name)s loses a chip.");
  }
  let caption = effects[past.played.card].kind === "reverse" && gettext("Play turns round!");
  if (over) caption = fill(gettext("The total stays at %(total)s."), play.board);
  const values = { name: play.players[past.seat].name, result: past.result, total: past.result };
  return {
    prompt: [helper, fill(prompt, values)].filter(Boolean).join(" "),
    stage: [
      sum(
        past.before,
        onPile(play, past.played, past.seat),
        dial(past.result, over ? "over" : "gold"),
      ),
      h("p.caption", caption),
    ],
  };
}

/** @param {HundredPlay} play */
function watch(play) {
  const { played } = play.board;
  if (!played) {
    return {
      prompt: fill(gettext("%(name)s is choosing a card."), play.active),
      stage: [h(".piles", stock(play), total(play), hollow()), h("p.caption")],
    };
  }
  return {
    prompt: fill(gettext("%(name)s is working it out. Can you?"), play.active),
    stage: [
      sum(play.board.total, onPile(play, played, play.view.active), dial("?")),
      h("p.caption"),
    ],
  };
}

/** @type {HundredScreen["scene"]} */
export function scene(play) {
  if (!play.beat && play.view.asked) {
    return play.view.asked === "say" ? sayScene(play) : playScene(play);
  }
  return {
    name: "watch",
    picture: "eye",
    rack: resting(play),
    ...(play.beat ? turnOver : watch)(play),
  };
}

/** @type {HundredScreen["explain"]} */
export function explain({ answer, final, solution }, { board }) {
  const { before, card, value, said } = answer;
  const effect = board.effects[card];
  return {
    prompt: final
      ? fill(gettext("It makes %(total)s."), { total: solution })
      : fill(gettext("It is not %(said)s. Let’s look together."), { said }),
    sheet: [
      sum(before, playingCard(card, effect, { value }), dial(solution ?? "?", "gold")),
      working(before, effect, value, solution),
    ],
  };
}
