// Views can arrive faster than a child can follow. The table on show therefore lags a little: it
// stops for each beat (a turn's end, a round's scores) and for an explanation that is still open.

const BACKLOG = 4;
const RESULTS = { kind: "results", ms: 5000 };

export class Pace {
  table = null;
  beats = [];
  queue = [];
  timer = 0;

  /** `beatsBetween(before, after)` compares two tables; `reading(table)` holds everything still. */
  constructor({ beatsBetween, reading, onChange }) {
    Object.assign(this, { beatsBetween, reading, onChange });
  }

  /** A beat without `ms` lasts until `next()`. */
  get beat() {
    return this.beats[0] ?? null;
  }

  add(table) {
    const last = this.queue[this.queue.length - 1] ?? this.table;
    if (!table || !last || (table.id !== last.id && !last.view.finished)) return this.jump(table);
    if (last.view.finished && table.id === last.id) {
      // Only who is ready has changed.
      if (this.queue.length) this.queue[this.queue.length - 1] = table;
      else this.table = table;
    } else this.queue.push(table);
    // The oldest view gives way, but a game's results are kept.
    if (this.queue.length > BACKLOG) this.queue.splice(this.queue[0].view.finished ? 1 : 0, 1);
    this.flow();
  }

  jump(table) {
    clearTimeout(this.timer);
    Object.assign(this, { table, beats: [], queue: [], timer: 0 });
  }

  next() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.beats.shift();
    this.flow();
    this.onChange();
  }

  flow() {
    while (this.queue.length && !this.beat && !this.reading(this.table)) {
      const [before, after] = [this.table, this.queue.shift()];
      this.table = after;
      if (before.id !== after.id) continue;
      this.beats = this.beatsBetween(before, after);
      if (after.view.board.rounds?.played > before.view.board.rounds?.played) {
        this.beats.push({ kind: "round" });
      }
      if (after.view.finished && !before.view.finished) this.beats.push(RESULTS);
    }
    if (!this.beat?.ms || this.timer || this.reading(this.table)) return;
    // The server's clock does not wait for a beat.
    const timed = [this.table, ...this.queue].some((table) => table.seconds_left !== null);
    const behind = timed || (this.queue.length > 1 && this.beat !== RESULTS);
    this.timer = setTimeout(() => this.next(), this.beat.ms * (behind ? 0.5 : 1));
  }
}
