// A workout's worked examples: static/js/child/examples/.

/** What the child has tapped within the step on show. */
interface Work {
  tapped: string[];
  tap(id: string): void;
}

interface ExampleStep extends Explanation {
  /** What may be tapped next. With nothing left, the child can go on. */
  point: string[];
  /** The last tap was wrong, and the reply to it is on show. */
  mistaken?: boolean;
}

type Step = (work: Work) => ExampleStep;

/** The steps that teach an aim with one question. */
type Example = (question: Question, deck: Deck, effects: AloneBoard["effects"]) => Step[];

/** A picture that changes with each tap. */
interface Growing {
  card?: Card;
  taps: number;
  draw(taps: number): Content;
  /** Where it has got to, which is shown beside it. */
  tally?(taps: number): Content;
  inWords?: boolean;
}

/** One of a step's answers. With a picture it takes a whole line. */
interface Choice {
  label: string;
  card?: Card;
  picture?: Content;
  icon?: string;
  /** The picture has the label's numbers in it. */
  unlabelled?: boolean;
}

/** What is said after a right tap, and after a wrong one. */
interface Replies {
  right: string;
  wrong: string;
}

interface AroundChoices {
  above?(solved: boolean): Content;
  below?(solved: boolean): Content;
  /** Begins the choices' ids, where one step asks twice. */
  name?: string;
}

interface HopOptions {
  /** What is written over each hop. */
  labels?: "count" | "size";
  /** Numbers that are picked out under the line. */
  marks?: number[];
}
