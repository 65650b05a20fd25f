// Soft sounds, for the child's own doings only: a classroom holds 28 tablets. A mistake has none,
// since the neighbours would hear it.

import { h } from "./dom.js";
import { toast } from "./toast.js";

/** @typedef {[hertz: number, start: number, seconds: number]} Note */

// Any two of these go together, so tablets that sound at once do not clash.
const [G4, C5, D5, E5, G5, A5, C6] = [392, 523, 587, 659, 784, 880, 1047];
/** @satisfies {Record<string, { loudness: number, notes: Note[] }>} */
const SOUNDS = {
  tap: { loudness: 0.04, notes: [[D5, 0, 0.09]] },
  lay: { loudness: 0.05, notes: [[G4, 0, 0.14]] },
  right: { loudness: 0.06, notes: [[G5, 0, 0.35], [C6, 0.11, 0.6]] },
  end: {
    loudness: 0.06,
    notes: [
      [C5, 0.4, 0.4],
      [E5, 0.58, 0.4],
      [G5, 0.76, 0.4],
      [A5, 1.12, 0.4],
      [G5, 1.3, 0.4],
      [C6, 1.66, 1.1],
      [E5, 1.66, 1.1],
    ],
  },
};
// A note that began at full strength would click.
const SWELL = 0.012;
const KEY = "hundredfold muted";
const NOTES = "M9 18V5l11-2v13M9 18a3 3 0 11-6 0 3 3 0 016 0M20 16a3 3 0 11-6 0 3 3 0 016 0";
const CROSSED_NOTE = "M12 18v-6M12 7V3q1 3 6 4M12 18a3 3 0 11-6 0 3 3 0 016 0M3 4l18 17";

/** @type {AudioContext | null} */
let audio = null;
let roomSilent = false;
let muted = false;
try {
  muted = localStorage.getItem(KEY) !== null;
} catch { /* Where the browser refuses storage, the choice lasts as long as the page. */ }
/** @type {Table | null} */
let lastTable = null;
// Only a game that this page has seen under way ends with the tune, so a reload plays nothing.
let tuneOwed = false;

/** iOS lets sound start only within a tap, and stops it again whenever the tablet sleeps. */
function wake() {
  if (muted || roomSilent) return;
  try {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  } catch { /* The game needs no sound. */ }
}

function fallSilent() {
  audio?.close().catch(() => {});
  audio = null;
}

/** @param {keyof typeof SOUNDS} name */
function sound(name) {
  // Notes given to sleeping audio would all come out when it woke.
  if (audio?.state !== "running" || document.hidden) return;
  const { loudness, notes } = SOUNDS[name];
  for (const [hertz, after, seconds] of notes) {
    const start = audio.currentTime + after;
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    tone.frequency.value = hertz;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(loudness, start + SWELL);
    volume.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}

export const chime = () => sound("right");

/**
 * Called before each drawing, with the name of the scene.
 * @type {(latest: View | null, scene: string) => void}
 */
export function followWithSounds(latest, scene) {
  roomSilent = Boolean(latest?.silent);
  if (roomSilent) fallSilent();
  const table = latest?.table ?? null;
  if (table && table.id === lastTable?.id && table.right > lastTable.right) chime();
  lastTable = table;
  if (scene === "results") {
    if (tuneOwed) sound("end");
    tuneOwed = false;
  } else if (table && !table.view.finished) tuneOwed = true;
}

function toggleMuted() {
  muted = !muted;
  if (muted) fallSilent();
  wake();
  try {
    if (muted) localStorage.setItem(KEY, "yes");
    else localStorage.removeItem(KEY);
  } catch { /* It is still in `muted`. */ }
}

/** @param {() => void} redraw */
export function soundButton(redraw) {
  const byTeacher = gettext("Your teacher has turned the sounds off.");
  const change = muted ? gettext("Turn sounds on") : gettext("Turn sounds off");
  const off = muted || roomSilent;
  const onclick = () => {
    if (roomSilent) return toast(byTeacher);
    toggleMuted();
    toast(muted ? gettext("Sounds are off.") : gettext("Sounds are on."));
    redraw();
  };
  return h(
    "button.button",
    {
      id: "sound",
      type: "button",
      class: off && "off",
      "aria-label": roomSilent ? byTeacher : change,
      onclick,
    },
    h(
      "svg.icon",
      { viewBox: "0 0 24 24", "aria-hidden": true },
      h("path", { d: off ? CROSSED_NOTE : NOTES }),
    ),
  );
}

for (const touch of ["pointerup", "touchend", "keydown"]) {
  document.addEventListener(touch, wake, true);
}
const root = document.getElementById("play");
// The path, since what was tapped may have left the page by now. Ignored taps never get this far.
root.addEventListener("click", (event) => {
  const tapped = event.composedPath().find((one) => one instanceof HTMLButtonElement);
  if (tapped instanceof Element && tapped.matches(".spot, .key, .choice")) sound("tap");
});
root.addEventListener("pointerup", () => {
  if (root.querySelector("[data-over]")) sound("lay");
});
