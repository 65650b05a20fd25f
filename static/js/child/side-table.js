// The workout that a child does while waiting. It has a `Tablet` of its own, and shares the socket.
// This is loaded only when it is first wanted, so that joining stays cheap.

import { actionsFor } from "./actions.js";
import { button } from "./art.js";
import { chooseAtTheSide } from "./choosing.js";
import { fill, h } from "./dom.js";
import * as memory from "./memory.js";
import { waitingSentence } from "./others.js";
import { connecting } from "./sheets.js";
import { chime } from "./sounds.js";
import { Tablet } from "./tablet.js";
import { cheer, toast } from "./toast.js";

export class SideTable {
  #page;

  /** @param {SidePage} page */
  constructor(page) {
    const { real, waiting, send, draw } = this.#page = page;
    /** @type {Tablet} */
    this.tablet = new Tablet(connecting(), {
      memory: memory.within("side"),
      send,
      load: page.load,
      beatsBetween: () => [],
      onNews: (before, { table }, { right }) => {
        if (!waiting.away || !table || table.id !== before?.id) return;
        if (table.hinted && table.task === before.task && !before.hinted) this.act.sayHint();
        if (right) cheer(gettext("That’s right!"));
        if (table.right > before.right) chime();
      },
      onRefusal: (reason) => waiting.away && toast(reason),
      onConnection: (online) => online && waiting.askAgain(true),
      onGone() {},
      onHearing: page.onHearing,
      onChange: () => draw(),
    });
    this.tablet.connected = real.connected;
    const own = actionsFor(this.tablet, page);
    const again = own.leading(() => {
      waiting.askAgain(true);
      this.tablet.pace.next();
    });
    /** @type {Actions} */
    this.act = { ...own, again, teacher: page.act.teacher, leave: page.act.leave };
  }

  /** Returns whether the message is for this table alone. @param {ServerMessage} message */
  takes(message) {
    const { tablet } = this;
    const { waiting } = this.#page;
    if (message.type === "side") void this.#show(message);
    else if (message.type === "pong") {
      void tablet.receive(message);
      waiting.askAgain();
      return false;
    } else if (message.type === "refused" && message.task === tablet.latest?.table?.task) {
      void tablet.receive(message);
      if (message.cause === "stale") waiting.askAgain(true);
    } else return false;
    return true;
  }

  /** @param {SideView} message */
  async #show({ number, table }) {
    const { real, waiting, draw } = this.#page;
    if (table && real.latest) {
      // Another round can be had for as long as the child waits, even after the last game.
      const endless = { ...table, next: /** @type {const} */ ("again") };
      await this.tablet.receive({ ...real.latest, stand_in: false, number, table: endless });
      if (!this.tablet.pace.table) return;
    }
    waiting.answered(Boolean(table));
    draw();
  }

  /** @param {Wait} wait */
  choose({ kind }) {
    return chooseAtTheSide(this.tablet, this.act, kind === "turn" || kind === "soon");
  }

  /**
   * Says what the child is waiting for, and leads back there. `real` is the real table's scene.
   * @type {(wait: Wait, real: Chosen, onBack: () => void) => Described}
   */
  strip(wait, real, onBack) {
    const [emblem, sentence] = awaited(wait, real);
    const watching = wait.kind === "turn" || wait.kind === "out";
    return h(
      ".meanwhile",
      h(
        "p",
        h("span.emblem", { "aria-hidden": true }, emblem),
        h("span", h("b", gettext("While you wait")), " ", h("span", { id: "awaited" }, sentence)),
      ),
      watching
        ? button("stop-waiting", "eye", gettext("Watch"), onBack)
        : button("stop-waiting", "back", gettext("Go back"), onBack),
    );
  }
}

/** A picture, and a sentence that is true without the table in view. @type {(wait: Wait, real: Chosen) => string[]} */
function awaited({ kind }, { scene, play }) {
  if (!play || kind === "results") return ["⏳", gettext("Waiting for your teacher.")];
  if (kind === "soon") return ["⏳", gettext("Your next game is coming.")];
  const { turn: seat = play.view.active } = scene;
  if (seat === null || seat === play.view.seat) return ["⏳", waitingSentence(play)];
  const player = play.players[seat];
  const words = ngettext("%(name)s is playing.", "%(name)s are playing.", player.people);
  return [player.emblem, fill(words, player)];
}
