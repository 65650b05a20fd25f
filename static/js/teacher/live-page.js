// A page made of named parts, which the server sends whole at first and then as they change.
import { morph } from "./morph.js";

export class LivePage {
  /** @param {Element} root */
  constructor(root) {
    this.root = root;
    /** @type {Map<string, string>} */
    this.parts = new Map();
    /** @type {WeakMap<Element, string>} */
    this.drawn = new WeakMap();
    this.number = 0;
    /** Seconds by which the server's clock is ahead of ours. */
    this.ahead = 0;
  }

  /**
   * False if an update has been missed, and only a new snapshot can put the page right.
   * @param {LiveUpdate} update
   */
  take({ type, number, now, parts }) {
    if (type === "snapshot") this.parts.clear();
    else if (number !== this.number + 1) return false;
    this.number = number;
    this.ahead = now - Date.now() / 1000;
    for (const [name, html] of Object.entries(parts)) {
      if (html === null) this.parts.delete(name);
      else this.parts.set(name, html);
    }
    for (const place of [this.root, ...placesIn(this.root)]) this.draw(place);
    this.countSeconds();
    return true;
  }

  /** @param {Element} place */
  draw(place) {
    const html = this.parts.get(place.getAttribute("data-part") ?? "");
    if (html === undefined || html === this.drawn.get(place)) return;
    morph(place, html);
    this.drawn.set(place, html);
    for (const inner of placesIn(place)) this.draw(inner);
  }

  /** How long each table has waited, which grows with nothing being sent. */
  countSeconds() {
    for (const wait of this.number ? this.root.querySelectorAll("[data-since]") : []) {
      const seconds = Date.now() / 1000 + this.ahead - Number(wait.getAttribute("data-since"));
      wait.textContent = (wait.textContent ?? "").replace(/\d+/, String(Math.floor(seconds)));
    }
  }
}

/** @param {Element} element */
const placesIn = (element) => element.querySelectorAll("[data-part]");
