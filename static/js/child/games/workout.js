// The workout's screen: a worked example, then questions with two tries each.

import { button, icon } from "../art.js";
import { fill, h, sure } from "../dom.js";
import { exampleSteps } from "../examples/index.js";
import { progress as stepDots } from "../guide.js";
import { tally } from "../results.js";
import { confetti, onward } from "../sheets.js";
import { cardsOf, deckFor } from "./alone/decks.js";
import { questionScene } from "./alone/questions.js";
import { progress, STYLES } from "./alone/shared.js";

export { explain } from "./alone/explaining.js";
export { beats, decks } from "./alone/shared.js";

export const stylesheet = [...STYLES, "examples.css"];
export const title = () => gettext("Workout");

/** The step that the child has come to, or null after the last. @type {(play: AlonePlay, example: Question) => Scene | null} */
function exampleScene({ board, draft, edit, turnTo }, example) {
  const deck = deckFor(cardsOf(example), board.options);
  const { step: at = 0, worked: tapped = [] } = draft;
  const work = { tapped, tap: (/** @type {string} */ id) => edit({ worked: [...tapped, id] }) };
  const steps = exampleSteps(sure(board.options.aim), example, deck, board.effects, work);
  if (at >= steps.length) return null;
  const { prompt, sheet, point, mistaken } = steps[at];
  /** @param {number} step */
  const goTo = (step) => () => turnTo({ step, worked: [] });
  const next = at + 1 < steps.length ? gettext("Next") : gettext("Now I try");
  return {
    name: "example",
    step: at,
    prompt,
    picture: "eye",
    deck,
    sheet,
    actions: [
      stepDots({ steps, at }),
      at > 0 &&
      button("back", "back", gettext("Back"), goTo(at - 1), { class: "minor" }),
      // Back must not slide under the finger that has just tapped Next.
      point.length
        ? h("span.button.main.to-come", icon("next"), h("span", next))
        : onward(next, goTo(at + 1)),
    ],
    point: point.length ? point : ["onward"],
    // After a wrong tap the hand would cover the reply, and answer the question that it asks.
    insist: point.length > 0 && !mistaken,
  };
}

/** @type {AloneScreen["scene"]} */
export function scene(play) {
  const { example } = play.board;
  // A second try has a new draft, and must not begin the example again.
  const step = example && !play.retry && exampleScene(play, example);
  return step || { ...questionScene(play), judged: true };
}

/** @type {AloneScreen["alone"]["ending"]} */
function ending({ table, players }, onAgain) {
  const [count, me] = [table.right, players[0]];
  const offered = table.next === "again" && !me.again;
  const after = {
    again: gettext("Getting ready…"),
    deal: gettext("A game comes next."),
    stop: gettext("That is all for now."),
  }[table.next];
  return {
    name: "results",
    prompt: count
      ? fill(ngettext("You got %(count)s right!", "You got %(count)s right!", count), { count })
      : gettext("Every try helps you learn."),
    picture: "star",
    sheet: [
      confetti(),
      h(
        ".own",
        count ? tally(count) : h(".hero", { "aria-hidden": true }, "🌱"),
        h("p.note", fill(gettext("Good work, %(name)s!"), me)),
      ),
    ],
    actions: offered
      ? button("again", "again", gettext("Another round"), onAgain, { class: "main" })
      : h("p.after", after),
    wayHome: true,
    point: offered ? ["again", "home"] : ["home"],
  };
}

/** @type {AloneScreen["alone"]} */
export const alone = {
  progress,
  ending,
  lobby: (me) => ({ prompt: fill(gettext("Hello, %(name)s! Your questions start soon."), me) }),
};
