// The end of a game: first the child's own maths, then the ranks.

import { button, icon } from "./art.js";
import { fill, h, times } from "./dom.js";
import { confetti, scoreList } from "./sheets.js";

/** With more than this, one large star stands for each ten. */
const MOST_SMALL_STARS = 40;

/** A star for each right answer, in rows of ten. @param {number} right */
export function tally(right) {
  const [tens, ones] = [Math.floor(right / 10), right % 10];
  /** @param {number} count */
  const stars = (count) => h(".ten", times(count, () => icon("star")));
  const large = () => h(".large", icon("star"), h("b", 10));
  return h(
    ".tally",
    { "aria-hidden": true },
    h("b.figure", icon("tick"), h("span", right)),
    h(
      ".stars",
      right > MOST_SMALL_STARS ? h(".tens", times(tens, large)) : times(tens, () => stars(10)),
      ones > 0 && stars(ones),
    ),
  );
}

/** @type {(play: Play, screen: GameScreen, onAgain: () => void) => Scene} */
export function results(play, screen, onAgain) {
  if (screen.alone) return screen.alone.ending(play, onAgain);
  const { view, players, table } = play;
  const me = players[view.seat];
  const asked = table.next !== "stop" && !me.again;
  const after = {
    again: gettext("Waiting for the others."),
    deal: gettext("A new game starts in a moment."),
    stop: gettext("That was the last game."),
  }[table.next];
  const count = table.right;
  const maths = count
    ? fill(ngettext("You got %(count)s right!", "You got %(count)s right!", count), { count })
    : gettext("Every game helps you learn.");
  const won = view.ranks[view.seat] === 1;
  const praise = won ? gettext("You won, %(name)s!") : gettext("Well played, %(name)s!");
  return {
    name: "results",
    prompt: maths,
    picture: "star",
    sheet: [
      confetti(),
      h(
        ".own",
        { class: players.length > 4 && "brief" },
        count ? tally(count) : h(".hero", { "aria-hidden": true }, "🌱"),
        h("p.note", won && h("span", { "aria-hidden": true }, "🏆 "), fill(praise, me)),
      ),
      scoreList(play, screen, true),
      asked && table.next === "deal" && h("p.aside", after),
    ],
    actions: asked
      ? button("again", "again", gettext("Play again"), onAgain, { class: "main" })
      : h("p.after", after),
    point: ["again"],
  };
}
