// One Hundred. A card is its rank and suit, as in "10D".

interface Moves {
  say: { total: number };
}

interface Tasks {
  say: { answer: PlayedCard & { before: number; said: number }; solution: number };
}

interface PlayedCard {
  card: string;
  value: number | null;
}

interface Effect {
  kind: "add" | "subtract" | "double" | "set" | "pick" | "keep" | "reverse";
  amount?: number;
}

interface PlayingCardOptions extends Pick<CardOptions, "fly" | "from"> {
  value?: number | null;
  withBlocks?: boolean;
}

interface HundredTurn {
  seat: number;
  played: PlayedCard;
  before: number;
  result: number;
}

type Cube = `${"" | "added " | "gone "}${"ten" | "one"}`;

/** What the explanation of a wrong total is to show. */
type WrongTotal =
  | "way"
  | "first-hop"
  | "over"
  | "new-ten"
  | "broken-ten"
  | "whole-ten"
  | "ones"
  | "digits"
  | "twice";

/** What an explanation says of a sum that went the wrong way, and of ones taken for tens. */
interface SumWords {
  way: string;
  ones: string;
}

interface HundredBoard extends Board {
  options: Options & { chips: number };
  hand: string[];
  counts: number[];
  stock: number;
  total: number;
  direction: 1 | -1;
  top: string | null;
  played: PlayedCard | null;
  past: HundredTurn | null;
  effects: Record<string, Effect>;
}

interface HundredDraft {
  chosen?: number | null;
  picking?: boolean;
  typed?: string;
}

type HundredPlay = Play<HundredBoard, HundredDraft>;
type HundredScreen = TableScreen<HundredBoard, HundredDraft, "say">;
