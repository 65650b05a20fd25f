// Prints what the child's screen takes each deck to be, for tests/test_screen_twins.py.

import { deckOf, loadDeck } from "../../static/js/child/deck.js";
import { listed, value, written } from "../../static/js/child/numbers.js";

const { languages, decks, cards } = await new Response(Deno.stdin.readable).json();
const writing = {};
for (const lang of languages) {
  globalThis.document = { documentElement: { lang } };
  writing[lang] = [...cards.map(written), listed(cards), listed(cards.filter(Number.isInteger))];
}

const described = {};
for (const key of decks) {
  if (key) await loadDeck(key);
  const deck = deckOf({ deck: key });
  described[key] = { ...deck, values: deck.values() };
}
console.log(JSON.stringify({ writing, values: cards.map(value), decks: described }));
