// The sockets, as docs/protocol.md describes them. Each game's board is in games/.

type ChildMessage =
  | { type: "move"; task: string; move: Move }
  | { type: "hint"; task: string }
  | { type: "help"; on: boolean }
  | { type: "again"; game: number }
  | { type: "back" }
  | { type: "side" }
  | { type: "ping"; number: number };

/** A whole number, or text such as "0.45", "3/4" or "25%". See static/js/child/numbers.js. */
type Card = number | string;

type ServerMessage = View | Gone | SideView | Refused | { type: "pong"; number: number };

/** Each game adds its own moves, and the answer and solution of each of its tasks, by name. */
interface Moves {
  sort: { cards: Card[] };
}
interface Tasks {
  sort: { answer: { held: Card[]; loose: Card[]; laid: Card[] }; solution: Card[] };
}

type Move = { [Name in keyof Moves]: { move: Name } & Moves[Name] }[keyof Moves];

interface Refused {
  type: "refused";
  cause: "malformed" | "illegal" | "stale" | "paused" | "busy";
  reason: string;
  task: string | null;
}

interface Gone {
  type: "view";
  number: number;
  screen: "gone";
}

interface View {
  type: "view";
  number: number;
  screen: "lobby" | "table" | "ended";
  kind: "lesson" | "practice" | "trial";
  game: string;
  me: Person;
  paused: boolean;
  wants_teacher: boolean;
  stand_in: boolean;
  together: boolean;
  /** The table's, or in the lobby the session's. Empty for the printed deck. */
  deck: string;
  silent: boolean;
  support: Support;
  table: Table | null;
}

interface SideView {
  type: "side";
  number: number;
  table: Table | null;
}

interface Support {
  read_aloud: boolean;
  blocks: boolean;
  language: string;
}

interface Person {
  name: string;
  emblem: string;
}

type StandIn = "clock" | "bot" | "teacher";

interface Player extends Person {
  bot: boolean;
  online: boolean;
  stand_in: boolean;
  again: boolean;
  played_for_by: StandIn | null;
  /** 2 for a pair, which takes a plural verb. */
  people: number;
}

interface Table<B extends Board = Board> {
  table_id: number;
  number: number | null;
  id: number;
  game: string;
  real_table: boolean;
  players: Player[];
  task: string | null;
  last_move: { task: string; by: "child" | "lapse" | StandIn } | null;
  hinted: boolean;
  seconds_left: number | null;
  seconds_for_task: number | null;
  lapses_in: number | null;
  right: number;
  answerer: Person | null;
  /** The one of a pair who has still to take the check-up. */
  up_next?: Person;
  next: "again" | "deal" | "stop";
  view: SeatView<B>;
}

interface SeatView<B extends Board = Board> {
  seat: number;
  asked: keyof Moves | null;
  extra: boolean;
  handed_in: Move | null;
  waiting: number[];
  active: number;
  turn: number;
  finished: boolean;
  ranks: (number | null)[];
  scores: number[];
  feedback: Feedback | null;
  board: B;
}

/** What the shell may read of any game's board. */
interface Board {
  options: Options;
  rounds?: Rounds | null;
}

interface Options {
  hand_size?: number;
  highest?: number;
  target?: number;
  rounds?: number;
  chips?: number;
  end_at_first_out?: boolean;
  together?: boolean;
  deck?: string;
  aim?: string;
}

interface Rounds {
  starter: number;
  totals: number[];
  played: number;
  latest: number[] | null;
}

type Feedback<Task extends keyof Tasks = keyof Tasks> = {
  [Name in Task]:
    & { answer: { task: Name } & Tasks[Name]["answer"]; culprits: Card[] }
    & ({ final: false; solution: null } | { final: true; solution: Tasks[Name]["solution"] });
}[Task];

/** What a teacher's live page is sent. */
type LiveMessage = LiveUpdate | { type: "pong" } | { type: "gone" };

interface LiveUpdate {
  type: "snapshot" | "changes";
  number: number;
  /** The server's clock, in seconds. */
  now: number;
  /** HTML by name. Null is a part that has gone. */
  parts: Record<string, string | null>;
  notice: string;
}
