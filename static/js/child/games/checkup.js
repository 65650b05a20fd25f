// The check-up's screen. Nothing on it depends on whether an answer was right.

import { button, icon } from "../art.js";
import { fill, h, nameOf } from "../dom.js";
import { onward } from "../sheets.js";
import { questionScene } from "./alone/questions.js";
import { progress, STYLES } from "./alone/shared.js";

export { beats, decks } from "./alone/shared.js";

export const stylesheet = STYLES;
export const title = () => gettext("Check-up");

/** @param {Content} inside */
const hero = (inside) => h(".hero", { "aria-hidden": true }, inside);

/** @param {Person} child */
const portrait = (child) => h(".portrait", hero(child.emblem), nameOf(child));

/** Two children at one tablet take it one after the other. @type {(play: AlonePlay, child: Person) => Scene} */
function whoseItIs(play, child) {
  return {
    name: "whose",
    prompt: fill(gettext("%(name)s, these questions are for you."), child),
    picture: "hand",
    sheet: [
      portrait(child),
      h("p.note", gettext("Answer them by yourself. Your partner has their own.")),
    ],
    actions: onward(gettext("I’m ready"), () => play.turnTo({ step: 1 })),
    point: ["onward"],
    insist: true,
  };
}

/** @type {AloneScreen["scene"]} */
export function scene(play) {
  const { answerer } = play.table;
  if (answerer && !play.board.answered && !play.draft.step) return whoseItIs(play, answerer);
  return { ...questionScene(play), judged: false, newTo: answerer?.name };
}

/** @type {AloneScreen["alone"]["ending"]} */
function ending({ table }, onAgain) {
  const shared = { name: "results", picture: "tick", quiet: true };
  const { answerer, up_next: partner } = table;
  if (!partner) {
    return {
      ...shared,
      prompt: gettext("All done. Thank you!"),
      sheet: [hero("🌻"), h("p.note", gettext("You worked all the way to the end."))],
      wayHome: true,
    };
  }
  return {
    ...shared,
    prompt: fill(gettext("All done. Now pass the tablet to %(name)s."), partner),
    picture: "swap",
    sheet: h(
      ".passing",
      { "aria-hidden": true },
      answerer && portrait(answerer),
      icon("next"),
      portrait(partner),
    ),
    actions: button("again", "next", gettext("Next"), onAgain, { class: "main" }),
    point: ["again"],
  };
}

/** @type {AloneScreen["alone"]} */
export const alone = {
  progress,
  ending,
  lobby: (me) => ({
    prompt: fill(gettext("Hello, %(name)s! Your questions start soon."), me),
    sheet: [
      hero(me.emblem),
      h("h2", title()),
      h("p.note", gettext("Some are easy and some are hard. Just try your best.")),
    ],
  }),
  ended: (me) => ({
    prompt: fill(gettext("Thank you, %(name)s!"), me),
    picture: "tick",
    sheet: [hero(me.emblem), h("p.note", gettext("That is all for now."))],
  }),
};
