// The check-up and the workout.

interface Questions {
  sort: { cards: Card[] };
  claim: { low: Card; high: Card; hand: Card[] };
  nearest: { drawn: Card; hand: Card[] };
  fit: { row: SwitchRow; card: Card };
  say: { before: number; card: string };
}

type Question<Task extends keyof Questions = keyof Questions> = {
  [Name in Task]: { task: Name } & Questions[Name];
}[Task];

interface AloneBoard extends Board {
  question: Question | null;
  help: "blocks" | "line" | null;
  example: Question | null;
  answered: number;
  /** There will be no more questions than this. It can fall. */
  most: number;
  effects: Record<string, Effect>;
}

interface AloneDraft extends SortDraft, ClaimDraft, PlacingDraft {
  typed?: string;
  /** The cards of a sort that were tapped last, for its number line. */
  tapped?: Card[];
  /** How many of the sheets before the question have been seen. */
  step?: number;
  /** The ids that have been tapped within that step of a worked example. */
  worked?: string[];
}

type AlonePlay = Play<AloneBoard, AloneDraft>;
type AloneScreen = Required<GameScreen<AloneBoard, AloneDraft, keyof Questions>>;
