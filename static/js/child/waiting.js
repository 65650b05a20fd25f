// When a waiting child is at the side table, where a workout is played: see docs/screens.md.
// There is no DOM here.

/** The milliseconds for which each kind of wait lasts before there are questions. */
const PATIENCE = { lobby: 3000, turn: 8000, out: 8000, results: 10_000, soon: 4000 };
/** These come over a wait without ending it. */
const INTERRUPTIONS = ["paused", "leave"];

/** @type {(latest: View, table: Table, alone: boolean) => Wait["kind"] | null} */
function afterTheGame({ kind }, { next, players, view }, alone) {
  // Outside a lesson there is nobody to wait for.
  if (kind !== "lesson") return null;
  if (next === "stop") return "results";
  return (alone ? next === "deal" : players[view.seat].again) ? "soon" : null;
}

/**
 * What the child is waiting for, or null if they have something to do.
 * @type {(latest: View, chosen: Chosen, screen: GameScreen) => Wait | null}
 */
export function waitIn(latest, { scene, play }, screen) {
  /** @type {Wait["kind"] | null} */
  let kind = null;
  if (latest.table?.task || latest.table?.id !== play?.table.id) return null;
  // The invitation to the guided turn comes first, and no teaching comes before a check-up.
  if (scene.name === "lobby" && !scene.actions && latest.game !== "checkup") kind = "lobby";
  if (scene.name === "watch" && play && !play.view.finished) {
    kind = play.view.ranks[play.view.seat] === null ? "turn" : "out";
  }
  if (scene.name === "results" && play) {
    kind = afterTheGame(latest, play.table, Boolean(screen.alone));
  }
  const game = play?.table.id ?? null;
  // Where everyone answers, a table that is moving is about to ask the child something.
  const moment = kind === "turn" && latest.together ? scene.prompt : "";
  return kind && { kind, game, moment, key: [kind, game ?? latest.game, latest.me.name].join() };
}

export class Waiting {
  /** @type {Wait | null} */
  wait = null;
  /** Whether the side table is on show. */
  away = false;
  /** Whether the real table has the button that leads there. */
  offered = false;
  /** @type {"here" | "asked" | "there"} */
  #stage = "here";
  #since = 0;
  /** The last wait in which questions were opened, which they do by themselves only once. */
  #opened = "";
  /** The last wait in which the server had none to give. */
  #refused = "";
  #page;

  /**
   * @param {object} page
   * @param {() => void} page.ask Asks the server for the side table.
   * @param {(ms: number) => void} page.lookAgainIn
   */
  constructor(page) {
    this.#page = page;
  }

  /**
   * Called before each drawing, with the name of the real table's scene.
   * @type {(wait: Wait | null, scene: string) => void}
   */
  follow(wait, scene) {
    this.away = this.offered = false;
    if (INTERRUPTIONS.includes(scene)) return this.touched();
    if (wait?.key !== this.wait?.key) [this.#stage, this.#since] = ["here", performance.now()];
    if (wait?.moment !== this.wait?.moment) this.#since = performance.now();
    this.wait = wait;
    if (!wait || wait.key === this.#refused) return;
    this.away = this.#stage === "there";
    const left = this.#since + PATIENCE[wait.kind] - performance.now();
    const byItself = wait.kind !== "turn" && wait.key !== this.#opened;
    if (left > 0 && (byItself || wait.kind === "turn")) this.#page.lookAgainIn(left + 5);
    else if (byItself) this.open();
    else this.offered = this.#stage === "here" || (wait.kind === "turn" && !this.away);
  }

  /** Questions do not come by themselves under a child's finger. */
  touched() {
    if (this.wait?.kind !== "turn") this.#since = performance.now();
  }

  open() {
    this.#opened = this.wait?.key ?? "";
    this.#stage = "asked";
    this.#page.ask();
  }

  close() {
    this.#stage = "here";
  }

  /** The request or its answer may have been lost. If `anyway`, the table may have been replaced. */
  askAgain(anyway = false) {
    if (this.#stage === "asked" || (anyway && this.#stage === "there")) this.#page.ask();
  }

  /** The server has answered, and what it sent can be drawn. @param {boolean} dealt */
  answered(dealt) {
    if (this.#stage === "here") return;
    this.#stage = dealt ? "there" : "here";
    if (!dealt) this.#refused = this.wait?.key ?? "";
  }
}
