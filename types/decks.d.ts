// How a deck's cards are drawn and explained: static/js/child/decks/.

interface Deck extends DeckScreen {
  /** Empty for the printed deck. */
  key: string;
  /** Its lowest and highest cards, or if it is `open`, numbers that no card reaches. */
  ends: [Card, Card];
  open?: true;
  /** Every value that a deal could hold. */
  values(): number[];
  /** Where its cards gather, if they are not spread evenly. */
  lean?(): string;
  /**
   * Nine rising cards for each guided turn. In Cento's, the fifth is closer to the third than the
   * second is. In Switch's, only the fourth can lie between the third and the fifth.
   */
  examples: Record<"cento" | "switch", Card[]>;
}

interface DeckScreen {
  /** Of a number line that has room for every card. */
  lineEnds: number[];
  /** Its players may not know which end is small, and get one plain picture at a time. */
  youngest?: true;
  /** Goes on a card after a hint, or always. */
  picture(card: Card): Described;
  /** What to do with those pictures. */
  hint(): string;
  /** A number line that holds both values. If `close`, it gives up its landmarks for room. */
  scale(low: number, high: number, close?: boolean): Scale;
  /** The exact distance, if the deck's players could read it. */
  gap?(one: Card, other: Card): Card;
  /** Wrong ways to order a hand, each as the number that a child would sort by. */
  habits: Record<string, (card: Card) => number>;
  /** What makes `large` look the smaller, if anything does. */
  trap(large: Card, small: Card, setting: TrapSetting): string | null;
  words(mixed: MixUp): MixUpWords;
  /** The cards side by side. Beside a number line, it may have nothing to add. */
  compare(cards: Card[], options: Comparing): Content;
}

/** Every number is a count of parts, `per` to the whole. */
interface Scale {
  first: number;
  last: number;
  per: number;
  /** From one tick to the next, and from one long tick to the next. */
  step: number;
  major: number;
  /** What is written under a tick. */
  name(parts: number): Card | null;
}

/** In a claim, `accounted` is whether a misreading of "between" fits all that was picked. */
type TrapSetting =
  | { task: "sort" | "place" }
  | { task: "claim"; card: Card; low: Card; high: Card; accounted: boolean };

/** Two cards that a child took the wrong way round. */
interface MixUp {
  large: Card;
  small: Card;
  kind: string;
  task: TrapSetting["task"];
}

interface MixUpWords {
  /** For a first try. It may name `one` and `other`; in a claim, also `card` and `end`. */
  ask: string;
  rule: string;
  /** For the last try: a sort's own prompt, which may name `small` and `large`, and the reason. */
  verdict?: string;
  because?: string;
}

interface Comparing {
  /** Whether the picture has the sheet to itself, shares it, or shares it with a number line. */
  room: "all" | "some" | "by a line";
  /** How a pair was mixed up, if it was. */
  kind?: string;
  /** The child's own card. */
  mine?: Card;
  /** The answer may be shown. */
  final?: boolean;
}

interface FlagSize {
  width: number;
  height: number;
  shrink: number;
  /** The radius of its dot on the line. */
  dot: number;
}

interface LineOptions {
  /** What the line must also reach. */
  reach?: Card[];
  /** Where there is room for a second line: "close" cards go on it, or "all" of them. */
  zoom?: "close" | "all";
}
