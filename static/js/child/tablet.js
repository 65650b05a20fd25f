// All that the child's page knows, and how the socket changes it. There is no DOM here.

import { deckKey } from "./deck.js";
import { Pace } from "./pace.js";

const RESEND_AFTER = 1000;
const TO_ENJOY = 1000;
/** With the pause that follows any change of scene, it outlasts a double tap on Done. */
const TO_PUT_AWAY = 400;
/** The server adds as much to a time limit. */
const TO_HEAR_OF_A_LAPSE = 5000;
/** For how long before a question lapses the child is told so. */
const LAST_SECONDS = 7;

/** @param {Table | null | undefined} table */
const taskOf = (table) => table?.task && `${table.task} ${table.view.seat} ${table.view.asked}`;
/** @param {Table} table */
const feedbackOf = (table) => JSON.stringify([table.id, table.view.feedback]);

/** @param {number | null | undefined} seconds */
const timeIn = (seconds) => typeof seconds === "number" ? performance.now() + seconds * 1000 : null;

export class Tablet {
  /** The server's last word. The table on show is `pace.table`. @type {View | null} */
  latest = null;
  /** @type {boolean | null} */
  connected = null;
  /** @type {OpenedSheet | null} */
  opened = null;
  /** About the last drawing. @type {{ key?: string, game?: string, calling?: string, prompt?: string }} */
  shown = {};
  #page;
  #returning = true;
  /** @type {number | null} */
  #deadline = null;
  /** @type {number | null} */
  #lapsesAt = null;
  /** The last question that lapsed. */
  #lapsed = "";
  #deafUntil = 0;
  #arrivals = Promise.resolve();
  /** @type {Record<string, number>} */
  #timers = {};

  /**
   * @param {Scene} scene
   * @param {TabletPage} page
   */
  constructor(scene, page) {
    this.scene = scene;
    this.#page = page;
    this.pace = new Pace({
      beatsBetween: page.beatsBetween,
      reading: (table) => this.#isReading(table),
      onChange: page.onChange,
    });
  }

  /**
   * Replaces whatever was waiting under the same name.
   * @type {(name: string, ms: number, action: () => void) => void}
   */
  later(name, ms, action) {
    clearTimeout(this.#timers[name]);
    this.#timers[name] = setTimeout(action, ms);
  }

  /** Whether taps are ignored. */
  get deaf() {
    const answered = "move" in this.scene && !this.rehearsing &&
      (this.unanswered ?? this.pace.held);
    return performance.now() < this.#deafUntil || Boolean(answered);
  }

  /** The guided turn, while one of its steps is on show. */
  get rehearsing() {
    return this.scene.shows ? this.opened?.rehearsal : undefined;
  }

  /** @param {number} ms */
  deafen(ms) {
    this.#deafUntil = Math.max(this.#deafUntil, performance.now() + ms);
    this.later("deaf", this.#deafUntil - performance.now() + 5, this.#page.onHearing);
  }

  /** Null when no clock is running, and while the time allowed for reading this scene lasts. */
  secondsLeft() {
    if (this.#deadline === null || this.scene.untimed) return null;
    const left = Math.max(0, this.#deadline - performance.now());
    if (left) this.later("clock", left % 1000 + 5, this.#page.onChange);
    const seconds = Math.ceil(left / 1000);
    const forTask = this.latest?.table?.seconds_for_task ?? 0;
    return this.scene.forReading && seconds > forTask ? null : seconds;
  }

  /** Whether the question on another's turn is in its last seconds. */
  lapsesSoon() {
    if (this.#lapsesAt === null) return false;
    const calm = this.#lapsesAt - LAST_SECONDS * 1000 - performance.now();
    if (calm > 0) this.later("lapse", calm + 5, this.#page.onChange);
    return calm <= 0;
  }

  /** @param {Table} table */
  hasLapsed(table) {
    return table.task === this.#lapsed;
  }

  /** An explanation is not snatched away when its question lapses. @param {Table} table */
  #isReading(table) {
    const feedback = this.unread(table);
    return Boolean(feedback && (feedback.final || this.hasLapsed(table)));
  }

  /** @param {Table} table */
  draftAt(table) {
    return this.#page.memory.recall("draft", taskOf(table)) ?? {};
  }

  /** @type {(table: Table, draft: object) => void} */
  keepDraft(table, draft) {
    this.#page.memory.keep("draft", taskOf(table), draft);
  }

  /** The feedback, until the child closes its explanation. @param {Table} table */
  unread(table) {
    const { feedback } = table.view;
    return feedback && !this.#page.memory.recall("read", feedbackOf(table)) ? feedback : null;
  }

  /** @param {Table} table */
  markRead(table) {
    this.#page.memory.keep("read", feedbackOf(table), true);
    this.pace.flow();
  }

  markUnread() {
    this.#page.memory.keep("read", null, null);
  }

  /** The move that was sent for the task which the server still names. */
  get unanswered() {
    return this.#page.memory.recall("move", taskOf(this.latest?.table));
  }

  /** Answers the task on show, and sends it again until the server has. @param {SentMove} sent */
  answer(sent) {
    this.#page.memory.keep("move", taskOf(this.pace.table), sent);
    this.#page.memory.keep("answerer", this.pace.table?.id, this.pace.table?.answerer ?? null);
    this.#sendMove();
  }

  /** The one of a pair who last answered. The view names only who answers next. @param {Table} table */
  lastAnswerer(table) {
    return this.#page.memory.recall("answerer", table.id);
  }

  #sendMove = () => {
    const [sent, task] = [this.unanswered, this.latest?.table?.task];
    if (sent && task) this.#page.send({ type: "move", task, move: sent.move });
  };

  /** @param {boolean} online */
  setConnected(online) {
    this.#returning = true;
    if (online === this.connected) return;
    this.connected = online;
    this.#deadline = this.#lapsesAt = null;
    this.#page.onConnection(online);
    this.#page.onChange();
  }

  /** Messages keep their order while a game's screen loads. @param {ServerMessage} message */
  receive(message) {
    const handle = () => this.#handle(message);
    return this.#arrivals = this.#arrivals.then(handle, handle);
  }

  /** @param {ServerMessage} message */
  async #handle(message) {
    if (message.type === "view") {
      if (message.screen === "gone") this.#page.onGone();
      else await this.#onView(message);
    } else if (message.type === "refused") this.#onRefused(message);
    // Frames are answered in order, so a move that is still unanswered now may have been lost.
    else if (message.type === "pong") this.later("resend", RESEND_AFTER, this.#sendMove);
  }

  /** @param {View} view */
  async #onView(view) {
    // A new connection's first view always counts: a backup may have been restored meanwhile.
    if (!this.#returning && this.latest && view.number < this.latest.number) return;
    const { table } = view;
    if (!await this.#page.load(table?.game ?? view.game, deckKey(view))) return;

    const sent = this.unanswered;
    const before = this.latest?.table ?? null;
    const by = before?.task && table?.last_move?.task === before.task && table.last_move.by;
    const right = by === "child" && Boolean(sent?.judged) && !table?.view.feedback;
    this.#page.onNews(before, view, { right, returning: this.#returning });
    if (by === "lapse") this.#lapsed = before?.task ?? "";
    if (before && table) this.#linger(before, table, right, Boolean(sent));
    this.latest = view;
    if (sent && !this.unanswered) this.#page.memory.keep("move", null, null);
    if (this.#returning) this.#sendMove();
    this.#returning = false;
    this.#deadline = timeIn(table?.seconds_left);
    this.#lapsesAt = timeIn(table?.lapses_in);
    if (view.stand_in) this.pace.jump(table);
    else this.pace.add(table);
    if (this.pace.table && !this.pace.table.view.feedback) this.markUnread();
    if (this.opened?.scores && !this.pace.table?.view.board.rounds) this.opened = null;
    this.#page.onChange();
  }

  /**
   * One question must not turn into the next under a child's finger, or under the cheer.
   * @type {(before: Table, after: Table, right: boolean, sent: boolean) => void}
   */
  #linger(before, after, right, sent) {
    const onShow = "move" in this.scene && !this.rehearsing && !this.pace.held &&
      this.pace.table?.task === before.task;
    if (!onShow) return;
    if (this.hasLapsed(before)) this.pace.hold(sent ? "late" : "lapsed", TO_HEAR_OF_A_LAPSE);
    else if (sent && "question" in after.view.board && after.task !== before.task) {
      if (right) this.pace.hold("right", TO_ENJOY);
      else if (!after.view.feedback) this.pace.hold("sent", TO_PUT_AWAY);
    } else if (right && after.view.turn === before.view.turn) {
      if (after.task || after.view.board.options.together) this.pace.hold("right", TO_ENJOY);
    }
  }

  /** @param {Refused} refusal */
  #onRefused({ cause, reason, task }) {
    if (cause === "busy") {
      // Time in which nothing can be saved is not counted.
      this.#deadline = this.#lapsesAt = null;
      this.later("resend", RESEND_AFTER, this.#sendMove);
    } else if (task === this.latest?.table?.task) this.#page.memory.keep("move", null, null);
    if (cause !== "stale" && cause !== "paused") this.#page.onRefusal(reason);
    this.#page.onChange();
  }
}
