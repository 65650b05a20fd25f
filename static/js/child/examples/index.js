// The steps of a workout's worked example.

/**
 * @type {(aim: string, question: Question, deck: Deck, effects: Record<string, Effect>,
 *   work: { tapped: string[], tap(id: string): void }) => (Explanation & { point?: string[] })[]}
 */
export const exampleSteps = () => [];
