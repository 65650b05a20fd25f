// Cento and Cento Between.

interface Moves {
  draw: { from: number; position: number };
  play: { card: Card; value?: number };
  claim: { cards: Card[] };
  nearest: { card: Card };
}

interface Tasks {
  claim: {
    answer: { hand: Card[]; low: Card; high: Card; picked: Card[] };
    solution: Card[];
  };
  nearest: { answer: { hand: Card[]; drawn: Card; card: Card }; solution: Card[] };
}

interface SortMistake {
  /** "backwards", "stray", "pair", or one of the deck's habits or traps. */
  kind: string;
  cards: Card[];
}

interface ClaimMistake {
  /** "missed", "one end", "outside", "stray", or if `trapped`, one of the deck's traps. */
  kind: string;
  trapped: boolean;
  card: Card;
  end: Card;
}

interface Beat<B extends Board = Board> {
  /** The range has just been made, and the turn goes on. */
  laid?: true;
}

interface CentoBoard extends Board {
  hand: Card[];
  loose: Card[];
  counts: number[];
  sources: number[];
  drawn: CentoRange["drawn"] | null;
  played: Card | null;
  claimed: Card[] | null;
  past: (CentoRange & { given: (Card | null)[][] }) | null;
  rounds: Rounds | null;
  /** In the guided turn, where a number line shows why the hand taps what it does. */
  worked?: true;
}

interface CentoRange {
  seat: number;
  drawn: { card: Card; source: number; position: number };
  played: Card;
}

interface ClaimDraft {
  picked?: Card[];
  none?: boolean;
}

interface CentoDraft extends SortDraft, ClaimDraft {
  source?: number | null;
  position?: number | null;
}

type CentoPlay = Play<CentoBoard, CentoDraft>;
type CentoScreen = TableScreen<CentoBoard, CentoDraft, "sort" | "claim" | "nearest">;
