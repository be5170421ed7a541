// What a view may ask of the page around it.

import { go } from "./address.js";

/** Goes to an address, and resolves once it is drawn. */
export function visit(address, replace = false) {
  go(address, replace);
  return new Promise(resolve => addEventListener("loaded", resolve, { once: true }));
}

export const reload = () => visit(location.search, true);

let keys = {};

/** These hold until the next redraw, and only outside boxes. */
export const bindKeys = bound => (keys = bound);

addEventListener("keydown", event => {
  const { key, target } = event;
  // A key held down would confirm turns that nobody has read.
  if (event.repeat && key === "Enter") return event.preventDefault();
  if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  if (target.matches("input, select")) return void (key === "Escape" && target.blur());
  const act = keys[key === "Enter" ? key : key.toLowerCase()];
  if (!act || (key === "Enter" && target.matches("a, button")) || document.querySelector("main").ariaBusy === "true") return;
  event.preventDefault();
  act();
});
