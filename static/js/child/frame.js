// What surrounds every scene: the child's name, the tools, the other players and the sentence.

import { button, icon, picture } from "./art.js";
import { fill, h, nameOf, times, unseen } from "./dom.js";
import { holdsUp, progress } from "./guide.js";
import { soundButton } from "./sounds.js";
import { narrator, voice } from "./speech.js";

/** @type {(parts: FrameParts, play: Play, at: number) => Content} */
function seat({ screen, scene }, play, at) {
  const { view } = play;
  const player = play.players[at];
  const live = !view.finished && !play.beat;
  const { turn: marked = view.active } = scene;
  const turn = !view.finished && at === (play.beat?.seat ?? marked);
  const out = !view.finished && view.ranks[at] !== null;
  const bot = player.bot || player.stand_in;
  const away = !bot && !player.online && at !== view.seat;
  const thinking = live && at !== view.seat && view.waiting.includes(at);
  return h(
    ".seat",
    { id: `seat-${at}`, class: [turn && "turn", (out || away) && "resting"] },
    h("span.emblem", { "aria-hidden": true }, player.emblem),
    h(
      ".about",
      nameOf(player),
      h(
        "span.holds",
        out
          ? h("span", { role: "img", "aria-label": gettext("finished") }, "🏁")
          : screen.status?.(play.beat?.view ?? view, at),
      ),
    ),
    bot && h("span.tag", gettext("bot")),
    away && h("span.tag", gettext("away")),
    turn && unseen(gettext("Has the turn.")),
    thinking && h("span.thinking", times(3, () => h("i")), unseen(gettext("Thinking."))),
  );
}

/**
 * The others sit clockwise from the child's left.
 * @type {(parts: FrameParts, play: Play) => Content}
 */
function others(parts, play) {
  const count = play.players.length - 1;
  const seats = times(
    count,
    (step) => seat(parts, play, (play.view.seat + step + 1) % (count + 1)),
  );
  const side = count > 5 ? 2 : Math.min(1, count - 1);
  return h(
    "section.seats",
    { "aria-label": gettext("The other players"), class: count > 3 && "full" },
    h(".left", seats.slice(0, side)),
    h(".top", seats.slice(side, count - side)),
    h(".right", seats.slice(count - side)),
  );
}

/**
 * In the place of the other players, how far a child alone has come. It has no figures, since the
 * number of questions is not settled.
 * @param {number} share
 */
function trail(share) {
  const percent = Math.round(share * 100);
  const props = { role: "progressbar", "aria-valuenow": percent, "--done": `${percent}%` };
  return h(
    ".seats",
    h(".left"),
    h(".top", h(".trail", { ...props, "aria-label": gettext("How far you have come") }, h("i"))),
    h(".right"),
  );
}

/** @type {(parts: FrameParts, latest: View) => Content} */
function whoAmI(parts, latest) {
  const { play, page } = parts;
  const notYou = latest.kind !== "trial" && latest.screen !== "ended" &&
    h("a.not-you", { href: page.joinUrl }, gettext("Not you?"));
  const plain = () =>
    h(
      ".seat",
      h("span.emblem", { "aria-hidden": true }, latest.me.emblem),
      h(".about", nameOf(latest.me)),
    );
  return h(
    ".me",
    play && !parts.screen.alone ? seat(parts, play, play.view.seat) : plain(),
    notYou,
  );
}

/** @type {(parts: FrameParts, latest: View) => Content} */
function tools({ play, page, act, rehearsal, screen }, latest) {
  if (latest.screen === "ended") return null;
  const teacher = latest.kind === "lesson" &&
    button("teacher", "hand", gettext("Ask the teacher"), act.teacher, {
      "aria-pressed": latest.wants_teacher,
    });
  if (rehearsal) {
    const look = holdsUp(rehearsal, latest.table) && "calling";
    const skip = button("skip", "skip", gettext("Skip"), act.skip, { class: look });
    return h(".tools", progress(rehearsal), teacher, skip);
  }
  return h(
    ".tools",
    soundButton(act.redraw),
    play?.board.rounds && !play.view.finished &&
      button("scores", "scores", gettext("Scores"), act.scores),
    screen.guide && button("guide", "guide", gettext("How to play"), act.guide),
    teacher,
    page.canLeave && button("leave", "stop", gettext("Stop"), act.leave),
  );
}

/** @param {Play} play */
function where({ table, board, view, beat }) {
  const name = table.number === null
    ? gettext("Warm-up with bots")
    : fill(gettext("Table %(number)s"), table);
  const over = view.finished || beat?.view || beat?.kind === "round";
  const round = board.rounds && !over &&
    fill(gettext("Round %(round)s"), { round: board.rounds.played + 1 });
  return h(
    "p.where",
    { class: table.number === null && "warm" },
    h("b", name),
    round && h("span", round),
  );
}

/** What is said, but not written, before a scene's sentence. @param {Scene} scene */
export const leadIn = ({ answerer, sheet, spoken = [] }) => [
  ...answerer && !sheet ? [fill(gettext("%(name)s, this one is yours."), answerer)] : [],
  ...spoken,
];

/** Not every language puts a space between a pair's names. @type {(child: Person, pair: Person) => boolean} */
const isFirst = ({ name }, pair) =>
  pair.name.startsWith(name) && !/^[\p{L}\p{N}]/u.test(pair.name.slice(name.length));

/**
 * Whose question it is, of two children at one tablet. Each keeps one colour.
 * @type {(child: Person, pair: Person | undefined) => Described}
 */
const answering = (child, pair) =>
  h(
    ".answerer",
    {
      key: `answerer ${child.name}`,
      class: pair && isFirst(child, pair) && "first",
      "aria-hidden": true,
    },
    h("span.emblem", child.emblem),
    nameOf(child),
  );

/** @param {FrameParts} parts */
function sentence({ scene, seconds, soon, latest }) {
  const said = leadIn(scene);
  return h(
    ".prompt",
    { class: ["move" in scene && "asking", scene.calling && "calling"] },
    scene.answerer ? answering(scene.answerer, latest?.me) : picture(scene.picture),
    h(
      "h1",
      { id: "prompt", tabindex: -1 },
      said.length > 0 && unseen(`${said.join(" ")} `),
      scene.prompt,
    ),
    soon &&
      h("p.soon", { role: "status" }, icon("sand"), h("span", gettext("The game goes on soon."))),
    seconds !== null &&
      h(
        "span.seconds",
        {
          role: "timer",
          "aria-label": fill(ngettext("%(count)s second left", "%(count)s seconds left", seconds), {
            count: seconds,
          }),
        },
        icon("clock"),
        h("span", seconds),
      ),
    voice() && button("read", "speak", gettext("Read aloud"), () => narrator.again()),
  );
}

/** @param {FrameParts} parts */
function actions({ scene, play, act, page }) {
  const asking = "move" in scene;
  return h(
    ".actions",
    asking && play?.retry &&
      button("why", "eye", gettext("Look again"), act.why, { class: "minor" }),
    scene.hint &&
      button("hint", "hint", gettext("Hint"), act.hint, {
        class: "minor",
        "aria-pressed": play?.hinted,
      }),
    scene.wayHome && page.canLeave && button("home", "stop", gettext("Finish"), act.leave),
    scene.actions,
    scene.name === "watch" && play?.awaited &&
      button("catch-up", "next", gettext("Next"), act.catchUp),
    scene.missing && button("done", "tick", gettext("Done"), act.done, {
      class: scene.move ? "main" : "main idle",
    }),
  );
}

/** @param {FrameParts} parts */
export function frame(parts) {
  const { scene, latest, play, screen } = parts;
  const onTable = !scene.sheet;
  return [
    onTable && h(".felt", scene.shows && h(".stripes")),
    latest && whoAmI(parts, latest),
    latest && tools(parts, latest),
    play && !parts.rehearsal && (screen.alone ? h("p.where", h("b", screen.title())) : where(play)),
    onTable && play &&
    (screen.alone ? trail(screen.alone.progress(play.board)) : others(parts, play)),
    sentence(parts),
    onTable
      ? h(".stage", h(".middle", scene.stage))
      : h(".sheet", { key: `sheet ${scene.name}` }, h(".middle", scene.sheet)),
    onTable && h(".rack", scene.rack),
    actions(parts),
  ];
}
