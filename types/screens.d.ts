// The child's screen, as docs/screens.md describes it.

type Described = import("../static/js/child/dom.js").Described;
type Rehearsal = import("../static/js/child/rehearsal.js").Rehearsal;
type Tablet = import("../static/js/child/tablet.js").Tablet;
type Waiting = import("../static/js/child/waiting.js").Waiting;
type SideTable = import("../static/js/child/side-table.js").SideTable;
type Actions = ReturnType<typeof import("../static/js/child/actions.js").actionsFor>;
type Nothing = null | undefined | false;
type Content = Described | string | number | Nothing | Content[];
/** Class names. */
type Look = string | 0 | Nothing | Look[];
type Attribute = string | number | boolean | null | undefined;

interface Props {
  key?: string | number | null;
  id?: string;
  class?: Look;
  onclick?: () => void;
  /** Called with the `data-drag` of what is dropped here. */
  onland?: (dragged: string) => void;
  [attribute: string]: Attribute | Look | ((dragged: string) => void);
}

interface CardOptions {
  fly?: string | number | null;
  from?: string | null;
  to?: string | null;
  /** Drawn under its number. */
  picture?: Described | false;
  look?: Look;
}

interface RowOptions {
  ends?: boolean | string[];
  label?: string;
  look?: Look;
  count?: number;
}

interface GameScreen<
  B extends Board = Board,
  Draft = object,
  Task extends keyof Tasks = keyof Tasks,
> {
  stylesheet?: string | string[];
  /** The decks to load, where its cards need not be of the table's. */
  decks?: string[];
  /** For a child with no table around them. It takes the place of `guide`, `status` and `score`. */
  alone?: {
    /** From 0 to 1. */
    progress(board: B): number;
    /** What differs from a card game's lobby, and from its sheet for a session that has ended. */
    lobby(me: Person): Partial<Scene>;
    ended?(me: Person): Partial<Scene>;
    ending(play: Play<B, Draft>, onAgain: () => void): Scene;
  };
  title(): string;
  guide?(together: boolean, deck: Deck): GuideStep<B>[];
  status?(view: SeatView<B>, seat: number): Content;
  score?(count: number): string;
  scene(play: Play<B, Draft>): Scene;
  /** Left out where no answer gets feedback. */
  explain?(feedback: Feedback<Task>, play: Play<B, Draft>): Explanation;
  beats(before: SeatView<B>, after: SeatView<B>): TurnBeat<B>[];
  scoring?(): string;
  scored?(board: B, seat: number): Content;
}

/** A card game's. */
type TableScreen<B extends Board, Draft, Task extends keyof Tasks> =
  & GameScreen<B, Draft, Task>
  & Required<Pick<GameScreen<B, Draft, Task>, "guide" | "status" | "score" | "explain">>;

/** One step of the guided turn, at a table of the child (seat 0) and two bots. */
interface GuideStep<B extends Board = Board> {
  view: Partial<SeatView<B>> & Pick<SeatView<B>, "asked" | "board">;
  beat?: Beat<B>;
  /** The ids that the hand shows, in order. With none, the step moves on by itself. */
  taps: string[];
}

interface Explanation {
  deck?: Deck;
  prompt: string;
  sheet: Content;
}

interface Play<B extends Board = Board, Draft = object> {
  deck: Deck;
  nudge(sentence: string): void;
  table: Table<B>;
  view: SeatView<B>;
  board: B;
  players: Player[];
  active: Player;
  hinted: boolean;
  blocks: boolean;
  draft: Draft;
  edit(changes: Draft, focus?: string | null): void;
  turnTo(changes: Draft): void;
  retry: Feedback | null;
  beat: Beat<B> | null;
  awaited: boolean;
}

interface SortDraft {
  laid?: (Card | null)[];
  chosen?: Card | null;
}

interface Beat<B extends Board = Board> {
  kind: "turn" | "round" | "results";
  seat?: number;
  ms?: number;
  view?: SeatView<B>;
  /** Whether the last turn in `view` is the one that led to it. */
  moved?: boolean;
}

interface TurnBeat<B extends Board = Board> extends Beat<B> {
  kind: "turn";
  seat: number;
  ms: number;
}

interface Scene {
  name: string;
  prompt: string;
  picture: string;
  step?: number;
  stage?: Content;
  rack?: Content;
  sheet?: Content;
  actions?: Content;
  move?: Move | (() => void) | null;
  missing?: string;
  hint?: string;
  judged?: boolean;
  untimed?: boolean;
  forReading?: boolean;
  calling?: boolean;
  /** The seat to mark, if not the active one. Null marks none. */
  turn?: number | null;
  spoken?: string[];
  /** The ids of all that may be tapped next. */
  point?: string[];
  insist?: boolean;
  /** In the guided turn, the name of the game's scene that is on show. */
  shows?: string;
  /** The one of a pair whom the shell names. */
  answerer?: Person | null;
  /** That of its cards, if it may not be the table's. */
  deck?: Deck;
  /** The one of a pair who has not seen the other's scenes, and gets the hand afresh. */
  newTo?: string;
  /** Results without their tune. */
  quiet?: boolean;
  /** Offers to leave, where the child may. */
  wayHome?: boolean;
  onKey?(event: KeyboardEvent): void;
}

/** What choosing.js gives. In the guided turn, `play` is at the example table. */
interface Chosen {
  scene: Scene;
  play: Play | null;
  rehearsal?: Rehearsal;
}

/** What frame.js draws. */
interface FrameParts extends Chosen {
  latest: View | null;
  screen: GameScreen;
  page: PlayPage;
  seconds: number | null;
  /** The question on show is about to lapse. */
  soon: boolean;
  act: Actions;
}

type PlayPage = Record<"socketPath" | "joinUrl" | "homeUrl" | "homeLabel", string> & {
  canLeave: boolean;
};

/** A sheet that the child asked for. */
interface OpenedSheet {
  rehearsal?: Rehearsal;
  scores?: true;
  leave?: true;
}

/** A question is over: it was answered rightly or without a verdict, it lapsed, or it lapsed just before Done. */
type Hold = "right" | "sent" | "lapsed" | "late";

/** What a `Narrator` needs of the browser. */
interface Voice {
  speak(text: string, onEnd: () => void): void;
  hush(): void;
}

/** How a language says numbers. `places` are the digits after the point. */
interface Reading {
  minus: string;
  whole(number: number): string;
  fraction(top: number, bottom: number): string;
  percent(number: number): string;
  decimal(whole: number, places: string): string;
}

interface SentMove {
  move: Move;
  judged?: boolean;
}

/** What memory.js keeps, by name. */
interface Remembered {
  move: SentMove;
  answerer: Person;
  draft: object;
  read: true;
  told: true;
  unfinished: number;
  met: string[];
  [guide: `guide ${string}`]: true;
}

/** What is known of a new view, beside the view itself. */
interface Arrival {
  /** It follows this tablet's own right answer. */
  right: boolean;
  /** It is the first view of a connection. */
  returning: boolean;
}

/** All that a `Tablet` needs of the page. */
interface TabletPage {
  memory: Pick<typeof import("../static/js/child/memory.js"), "keep" | "recall">;
  send(message: ChildMessage): void;
  /** Resolves to whether the game's screen is ready, with all that the deck needs. */
  load(game: string, deck?: string | null): Promise<boolean>;
  beatsBetween(before: Table, after: Table): Beat[];
  onNews(before: Table | null, view: View, arrival: Arrival): void;
  onRefusal(reason: string): void;
  onConnection(online: boolean): void;
  onGone(): void;
  /** Taps may count again. */
  onHearing(): void;
  onChange(): void;
}

/** A stretch of time in which the child has nothing to do. */
interface Wait {
  /** `soon` is after a game, when another is on its way, and `results` when none is. */
  kind: "lobby" | "turn" | "out" | "results" | "soon";
  /** The id of the game on the real table. */
  game: number | null;
  /** Stays the same for as long as it lasts. */
  key: string;
  /** When this changes, the time until questions are offered starts again. */
  moment: string;
}

/** All that a `SideTable` needs of the page. */
interface SidePage extends Pick<TabletPage, "load" | "onHearing"> {
  real: Tablet;
  /** The real table's. */
  act: Actions;
  waiting: Waiting;
  send(message: ChildMessage): boolean;
  draw(focus?: string | null): void;
  onLeading(): void;
}
