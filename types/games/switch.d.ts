// Cento Switch.

interface Moves {
  spread: { gaps: number[] };
  take: { card?: Card };
  shift: { position: number; to: number };
  place: { position: number };
  discard: unknown;
  fit: { position: number | null };
}

interface Tasks {
  place: { answer: Placing; solution: number[] };
  fit: { answer: Placing; solution: number[] };
}

interface Placing {
  row: SwitchRow;
  card: Card;
  /** Null is the answer "nowhere". */
  position: number | null;
}

/** Null is a face-down card. */
type SwitchRow = (Card | null)[];

interface SwitchBoard extends Board {
  options: Options & { hand_size: number };
  rows: (SwitchRow | null)[];
  pile: number;
  discards: Card[];
  holding: boolean;
  taken: Card | null;
  past: {
    seat: number;
    did: "place" | "discard" | "shift";
    card?: Card;
    position?: number;
    to?: number;
    extra_turn?: boolean;
  } | null;
  rounds: Rounds;
  scored_rows: SwitchRow[] | null;
}

/** What an explanation says of the places that a card could take. `noneThere` may name `card`. */
interface FreePlaceWords {
  free: string;
  tryEach: string;
  noneThere: string;
}

interface PlacingDraft {
  target?: SwitchTarget | null;
}

interface SwitchDraft extends SortDraft, PlacingDraft {
  rows?: boolean;
  gaps?: number[];
  /** A discard, or "pile". */
  source?: Card | null;
  shifting?: boolean;
  from?: number | null;
  to?: number | null;
}

/** A position in the row, or none: the discards on the child's turn, and "nowhere" on another's. */
type SwitchTarget = number | "away";

type SwitchPlay = Play<SwitchBoard, SwitchDraft>;
type SwitchScreen = TableScreen<SwitchBoard, SwitchDraft, "sort" | "place" | "fit">;
