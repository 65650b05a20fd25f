// What the check-up's and the workout's screens have in common.

export { decks } from "./decks.js";

export const STYLES = ["cento.css", "switch.css", "hundred.css", "alone.css"];

/** @type {AloneScreen["beats"]} */
export const beats = () => [];

/** @type {AloneScreen["alone"]["progress"]} */
export const progress = ({ answered, most }) => answered / Math.max(1, most);
