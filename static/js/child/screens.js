// Each game's screen module and its look, and what the other decks need, loaded when a table first
// plays with them.

import { loadDeck } from "./deck.js";
import { loadWords } from "./numbers.js";

/** @type {Record<string, string>} */
const LOOKS = {
  cento: "cento",
  between: "between",
  switch: "switch",
  hundred: "hundred",
  checkup: "alone",
  workout: "alone",
};

/** @type {Record<string, GameScreen>} */
export const screens = {};

/** Several games share a sheet. @type {Record<string, Promise<unknown>>} */
const styles = {};

/** @param {string} file */
function loadStyles(file) {
  const href = new URL(`../../css/child/${file}`, import.meta.url);
  return styles[file] ??= new Promise((onload, onerror) => {
    const props = { rel: "stylesheet", href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), props));
  });
}

/** @param {string} game */
async function loadGame(game) {
  // Without its look a game is plainer, but whole.
  const look = game in LOOKS && loadStyles(`looks/${LOOKS[game]}.css`).catch(() => {});
  /** @type {GameScreen} */
  const screen = await import(`./games/${game}.js`);
  await Promise.all([
    screen.decks && loadDecks(),
    ...(screen.decks ?? []).map(loadDeck),
    ...[screen.stylesheet ?? []].flat().map(loadStyles),
  ]);
  await look;
  screens[game] = screen;
}

/** @type {Promise<unknown> | undefined} */
let decks;

const loadDecks = () =>
  decks ??= Promise.all([loadWords(), loadStyles("faces.css"), loadStyles("decks.css")]);

/** @type {(game: string, deck?: string | null) => Promise<unknown>} */
export const load = (game, deck) =>
  Promise.all([screens[game] ?? loadGame(game), deck && loadDecks(), deck && loadDeck(deck)]);
