// Each game's screen module, loaded when a table first plays that game.

/** @type {Record<string, GameScreen>} */
export const screens = {};

/** @param {string} game */
export async function load(game) {
  /** @type {GameScreen} */
  const screen = await import(`./games/${game}.js`);
  if (screen.stylesheet) {
    const href = new URL(`../../css/child/${screen.stylesheet}`, import.meta.url);
    await new Promise((onload, onerror) => {
      const props = { rel: "stylesheet", href, onload, onerror };
      document.head.append(Object.assign(document.createElement("link"), props));
    });
  }
  screens[game] = screen;
}
