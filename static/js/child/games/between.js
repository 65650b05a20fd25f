// Cento Between is played on Cento's screen, with penalty points.

import { icon } from "../art.js";
import { example } from "../cards.js";
import { fill, h, unseen } from "../dom.js";
import * as cento from "./cento.js";

export { beats, explain, scene } from "./cento.js";

export const title = () => gettext("Cento Between");
export const scoring = () => gettext("Each card left is one point. The fewest points win.");
/** @type {CentoScreen["score"]} */
export const score = (count) =>
  fill(ngettext("%(count)s point", "%(count)s points", count), { count });

/** @type {CentoScreen["status"]} */
export const status = (view, seat) => [
  cento.status(view, seat),
  h("b.points", { "aria-hidden": true }, view.scores[seat]),
  unseen(score(view.scores[seat])),
];

/** @type {CentoScreen["guide"]} */
export const guide = () => [
  ...cento.guide().slice(0, 2),
  [gettext("The others put aside their cards between those two."), cento.guide()[2][1]],
  [scoring(), [example([7, 42, 60]), icon("next"), h("b.big", "+3")]],
];
