// The scenes that every game shares. Each is a sheet of paper in place of the table.

import { button, icon } from "./art.js";
import { fill, h, nameOf, sure, times, unseen } from "./dom.js";

const MAIN = { class: "main" };
/** @param {Content} inside */
const hero = (inside) => h(".hero", { "aria-hidden": true }, inside);
/** @param {string} [text] */
const note = (text) => h("p.note", text);

/** @type {(words: string, onclick: () => void, iconName?: string) => Described} */
export const onward = (words, onclick, iconName = "next") =>
  button("onward", iconName, words, onclick, MAIN);

/** @type {() => Scene} */
export function connecting() {
  return {
    name: "connecting",
    prompt: gettext("Getting ready…"),
    picture: "clock",
    sheet: hero("🃏"),
  };
}

/**
 * `onGuide` is for a child who has not had the guided turn.
 * @type {(me: Person, title: string, onGuide: (() => void) | null) => Scene}
 */
export function lobby(me, title, onGuide) {
  return {
    name: "lobby",
    prompt: fill(gettext("Hello, %(name)s! The game starts soon."), me),
    picture: "clock",
    sheet: [hero(me.emblem), h("h2", title)],
    actions: onGuide && onward(gettext("Show me how"), onGuide),
    point: ["onward"],
    insist: true,
  };
}

/** @type {() => Scene} */
export function paused() {
  const prompt = gettext("Time to look at your teacher.");
  return {
    name: "paused",
    prompt,
    picture: "pause",
    sheet: [hero("👀"), note(gettext("Your cards will wait for you."))],
  };
}

/** @type {(onBack: () => void) => Scene} */
export function standIn(onBack) {
  return {
    name: "stand-in",
    prompt: gettext("A bot is playing for you."),
    picture: "bot",
    untimed: true,
    sheet: hero("🤖"),
    actions: onward(gettext("I’m back"), onBack, "hand"),
    point: ["onward"],
  };
}

/**
 * A child who is `alone` has questions, and no game.
 * @type {(onLeave: () => void, onStay: () => void, alone: boolean) => Scene}
 */
export function leaving(onLeave, onStay, alone) {
  const lost = alone
    ? gettext("If you stop, you start again next time.")
    : gettext("If you stop, you cannot finish it later.");
  return {
    name: "leave",
    prompt: alone
      ? gettext("Do you want to stop these questions?")
      : gettext("Do you want to stop this game?"),
    picture: "stop",
    sheet: [hero("🚪"), note(lost)],
    actions: [
      button("stop", "stop", gettext("Stop"), onLeave),
      onward(alone ? gettext("Keep going") : gettext("Keep playing"), onStay),
    ],
  };
}

/** @type {(me: Person, page: PlayPage) => Scene} */
export function ended(me, { homeUrl, homeLabel }) {
  return {
    name: "ended",
    prompt: fill(gettext("Well played, %(name)s!"), me),
    picture: "star",
    sheet: [confetti(), hero(me.emblem), note(gettext("That is all for now."))],
    actions: homeUrl && h("a.button.main", { href: homeUrl }, icon("next"), h("span", homeLabel)),
  };
}

export const movedOn = () => gettext("The game has moved on. That is all right.");

/**
 * A question on another's turn has lapsed. It is `late` if Done was tapped just after.
 * @type {(late: boolean) => Scene}
 */
export function lapsed(late) {
  return {
    name: "lapsed",
    prompt: movedOn(),
    picture: "next",
    sheet: [hero("🙂"), late && note(gettext("Your answer came a moment after."))],
  };
}

/** What to say to a child for whom this table waits. @param {Table | null} table */
export function call(table) {
  if (!table?.task) return "";
  return table.view.extra ? gettext("There is a question for you!") : gettext("It is your turn!");
}

export function confetti() {
  /** @param {number} at */
  const piece = (at) =>
    h("i", { "--x": `${(at * 37 + 3) % 100}%`, "--wait": `${at * 7 % 12 / 10}s` });
  return h(".confetti", times(24, piece));
}

/** @param {Player} player */
export const nameplate = (player) => [
  h("span.emblem", { "aria-hidden": true }, player.emblem),
  nameOf(player),
  player.bot && h("span.tag", gettext("bot")),
];

/** @type {(play: Play, screen: GameScreen, ranked?: boolean) => Described} */
export function scoreList({ view, players, board }, screen, ranked) {
  const seats = players.map((_, seat) => seat);
  if (ranked) seats.sort((a, b) => sure(view.ranks[a]) - sure(view.ranks[b]));
  const latest = !ranked && board.rounds?.latest;
  /** @param {number} seat */
  const line = (seat) => {
    const rank = view.ranks[seat];
    return h(
      "li",
      { key: seat, class: seat === view.seat && "mine" },
      ranked &&
        h(
          "b.medal",
          { class: `rank-${rank}` },
          h("span", { "aria-hidden": true }, rank),
          unseen(fill(gettext("Rank %(rank)s"), { rank })),
        ),
      h(
        "span.who",
        nameplate(players[seat]),
        players[seat].again && h("span.tag", gettext("ready")),
      ),
      latest && h("b.gain", `${view.scores[seat] - latest[seat]} + ${latest[seat]} =`),
      h("span.score", screen.score?.(view.scores[seat])),
      latest && screen.scored?.(board, seat),
    );
  };
  return h(
    "ul.scores",
    { class: seats.length > (latest && screen.scored ? 3 : 4) && "long" },
    seats.map(line),
  );
}

/**
 * The score sheet: at a round's end, or when the child asks for it.
 * @type {(play: Play, screen: GameScreen, name: "scores" | "round", onClose: () => void, calling?: string) => Scene}
 */
export function scores(play, screen, name, onClose, calling) {
  const { rounds, options } = play.board;
  const values = { round: rounds?.played, rounds: options.rounds, target: options.target };
  const next = play.view.finished ? gettext("Who won?") : gettext("Next round");
  const over = fill(gettext("Round %(round)s is over."), values);
  const asked = calling || gettext("Here are the scores so far.");
  const back = play.awaited ? gettext("Let’s play!") : gettext("OK");
  const end = options.rounds
    ? ngettext(
      "The game ends after %(rounds)s round, or at %(target)s points.",
      "The game ends after %(rounds)s rounds, or at %(target)s points.",
      options.rounds,
    )
    : gettext("The game ends when someone has %(target)s points.");
  return {
    name,
    prompt: name === "round" ? over : asked,
    calling: name !== "round" && play.awaited,
    forReading: name === "round",
    picture: "scores",
    sheet: [
      note(screen.scoring?.()),
      scoreList(play, screen),
      !play.view.finished && h("p.aside", fill(end, values)),
    ],
    actions: onward(name === "round" ? next : back, onClose),
    point: name === "round" || play.awaited ? ["onward"] : [],
  };
}

/** Leads from a wait to the side table. @type {(scene: Scene, onTap: () => void) => Scene} */
export const offering = (scene, onTap) => ({
  ...scene,
  actions: [scene.actions, button("meanwhile", "star", gettext("Questions while you wait"), onTap)],
});
