// The two things that a child does in a worked example: build a picture, and choose an answer.

import { icon } from "../art.js";
import { card } from "../cards.js";
import { face, fill, h, named, withCards } from "../dom.js";
import { inOrder } from "../numbers.js";

/** @type {<Task extends keyof Questions>(question: Question, task: Task) => Question<Task>} */
export function asTask(question, task) {
  if (question.task !== task) throw new TypeError(`This example needs a ${task}.`);
  return /** @type {never} */ (question);
}

/** @param {Question} question */
export const cardsToSort = (question) => asTask(question, "sort").cards;

/**
 * The reply keeps its room while it is empty, so that nothing moves under a finger.
 * @type {(pictures: Content, reply: string | false, more?: { answers?: Content, look?: Look, below?: Content, pair?: boolean }) => Described}
 */
export const laidOut = (pictures, reply, { answers, look, below, pair } = {}) =>
  h(
    ".worked",
    { class: pair && "two-lanes" },
    h(".shown", pictures),
    h(
      ".said",
      answers && h(".answers", answers),
      h(".reply", { role: "status" }, reply && h("p.note", { class: look }, reply)),
      below,
    ),
  );

/** @type {(work: Work, id: string, label: string) => Props} */
export const tappable = (work, id, label) => ({
  id,
  type: "button",
  "aria-label": label,
  onclick: () => work.tap(id),
});

/**
 * A picture beside its card. With `props` it is a button.
 * @type {(number: Card | undefined, picture: Content, props: Props | false, after?: Content, look?: Look) => Described}
 */
export const specimen = (number, picture, props, after, look) =>
  h(
    props ? "button.specimen" : ".specimen",
    { ...props, class: look },
    number !== undefined && card(number),
    h("span.drawn", picture),
    after,
  );

/**
 * Each tap adds to a picture. `then` is said when all are whole.
 * @type {(prompt: string, pictures: Growing[], then: string, above?: (whole: boolean) => Content) => Step}
 */
export const building = (prompt, pictures, then, above) => (work) => {
  const ids = pictures.map((_, at) => `build-${at}`);
  const made = pictures.map(({ taps }, at) =>
    Math.min(taps, work.tapped.filter((id) => id === ids[at]).length)
  );
  const left = ids.filter((_, at) => made[at] < pictures[at].taps);
  const rows = pictures.map(({ card: number, draw, tally, inWords }, at) => {
    const label = number === undefined ? prompt : `${named(number)}. ${prompt}`;
    const props = left.includes(ids[at]) &&
      { ...tappable(work, ids[at], label), "data-repeats": true };
    const count = tally &&
      h("b.so-far", { "aria-live": "polite", class: inWords && "in-words" }, tally(made[at]));
    return h(".lane", { key: at }, specimen(number, draw(made[at]), props, count));
  });
  const whole = !left.length;
  return {
    prompt,
    sheet: laidOut([above?.(whole), rows], whole && then, { pair: rows.length > 1 }),
    point: left.slice(0, 1),
  };
};

/**
 * A wrong tap is answered, and the child chooses again.
 * @type {(prompt: string, choices: Choice[], right: number, replies: Replies, around?: AroundChoices) => Step}
 */
export const choosing = (prompt, choices, right, replies, around = {}) => (work) => {
  const { above, below, name = "choice" } = around;
  const ids = choices.map((_, at) => `${name}-${at}`);
  const open = ids.filter((id) => !work.tapped.includes(id));
  const solved = !open.includes(ids[right]);
  const drawn = choices.map(({ label, card: number, picture, icon: sign, unlabelled }, at) => {
    const props = !solved && open.includes(ids[at]) && tappable(work, ids[at], label);
    const look = !open.includes(ids[at]) && (at === right ? "passes" : "fails");
    const mark = h("span.verdict", look && icon(at === right ? "tick" : "again"));
    if (picture) {
      const words = number === undefined && !unlabelled && h("b.so-far.in-words", label);
      return h(".lane", { key: at }, specimen(number, picture, props, [words, mark], look));
    }
    // An icon beside the label would be taken for a second verdict.
    const inside = [sign && !look && icon(sign), label, mark];
    return h(props ? "button.answer" : "span.answer", { ...props, class: look, key: at }, inside);
  });
  const pictured = Boolean(choices[0].picture);
  const reply = solved ? replies.right : open.length < ids.length && replies.wrong;
  return {
    prompt,
    sheet: laidOut([above?.(solved), pictured && drawn], reply, {
      answers: !pictured && drawn,
      below: below?.(solved),
      pair: pictured,
      look: solved ? "passes" : "fails",
    }),
    point: solved ? [] : open,
    mistaken: !solved && open.length < ids.length,
  };
};

/** @returns {Choice[]} Yes is first. */
export const yesOrNo = () => [
  { label: gettext("Yes"), icon: "tick" },
  { label: gettext("No"), icon: "none" },
];

/** @type {(numbers: Card[]) => Choice[]} */
export const among = (numbers) => numbers.map((number) => ({ label: named(number) }));

/** Something stands on each step. @type {(standing: Content[], rises?: number[]) => Described} */
export const flight = (standing, rises = standing.map((_, at) => at + 1)) =>
  h(
    "span.flight",
    standing.map((one, at) =>
      h("span.stair", { key: at }, one, h("i", { "--rise": rises[at] / standing.length }))
    ),
  );

/**
 * Every comparison asks for the smaller, as a sort does, so a child who cannot read is never
 * tricked. The replies may name `small` and `large`.
 * @type {(cards: Card[], picture: (card: Card) => Content, replies: Replies, prompt?: string) => Step}
 */
export function whichIsSmaller(cards, picture, { right, wrong }, prompt) {
  const [small, large] = inOrder(cards);
  /** @param {string} sentence */
  const say = (sentence) => withCards(sentence, { small, large });
  /** @param {boolean} solved */
  const below = (solved) =>
    h(
      ".in-order",
      { "aria-hidden": true },
      flight([h("b", solved ? face(small) : "?"), h("b", solved && face(large))]),
    );
  return choosing(
    prompt ?? gettext("Tap the smaller number."),
    cards.map((number) => ({ label: named(number), card: number, picture: picture(number) })),
    cards.indexOf(small),
    { right: say(right), wrong: say(wrong) },
    { below },
  );
}

/**
 * Many small pieces are less than one large piece. Each is a label and a picture.
 * @type {(one: Choice, many: Choice, wrong: string) => Step}
 */
export const oneAgainstMany = (one, many, wrong) =>
  choosing(gettext("Which is less? Tap it."), [one, many], 1, {
    right: fill(gettext("%(less)s is less than %(more)s."), { less: many.label, more: one.label }),
    wrong,
  });

export const newNumbers = () => gettext("New numbers! Tap the smaller one.");
