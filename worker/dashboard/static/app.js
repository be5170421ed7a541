// Shows the view that the address names, and keeps it fresh.

import { api, current, go, viewAddress } from "./address.js";
import { conversations, corrections, funnel, overview, slots } from "./analytics.js";
import { dropUnusedCharts } from "./charts.js";
import { offerSlots, showFilter } from "./filters.js";
import { health } from "./health.js";
import { counted, h, link, number } from "./parts.js";
import { conversation, isEditing, review, stopEditing } from "./review.js";

const TABS = { overview, slots, funnel, corrections, conversations, review, health };
const VIEWS = new Map(Object.entries({ ...TABS, conversation }));
const POLL_MS = 250, HEALTH_MS = 1000, CLOCK_MS = 5000;
const [main, nav, statusLine, problem, filters] = ["main", "nav", "#status", "#problem", "#filters"].map(name => document.querySelector(name));

let status = {}, shown = {}, requests = 0, pressed = false, failure = null;
const viewName = () => current().get("view") ?? "overview";

function nothingToShow() {
  const filtered = [...current().keys()].some(name => /^(last|since|until|is\..*)$/s.test(name));
  const advice = filtered ? link(`?view=${viewName()}`, "Clear the filter")
    : status.live ? ["They appear here as a worker tracks them. To try it, run ", h("code", {}, "turnstate send LOG"), "."]
    : "The file holds no updates or summaries.";
  return h("section.card.full.nothing", {}, h("img", { src: "static/icon.svg", alt: "", width: 44 }),
    h("h1", {}, filtered ? "No conversations match this filter" : "No conversations yet"), h("p.muted", {}, advice));
}

function draw(data) {
  const focused = document.activeElement, scrolled = [...main.querySelectorAll(".scroll")].map(box => box.scrollLeft);
  const top = scrollY;
  main.replaceChildren(...[data.nothing ? nothingToShow() : VIEWS.get(viewName())(data, () => draw(data))].flat());
  dropUnusedCharts();
  main.querySelectorAll(".scroll").forEach((box, index) => (box.scrollLeft = scrolled[index] ?? 0));
  if (focused.id) document.getElementById(focused.id)?.focus({ preventScroll: true });
  scrollTo(0, top);
}

// Redrawing under the user's hand would lose a click, a selection or an open menu.
const isBusy = () => pressed || isEditing() || main.querySelector("a:focus-visible, button:focus-visible") ||
  (CSS.supports("selector(:open)") ? main.querySelector("select:open") : main.querySelector("select:focus")) ||
  (!getSelection().isCollapsed && main.contains(getSelection().anchorNode));

async function load(asked) {
  const request = ++requests, { revision } = status;
  try {
    if (!VIEWS.has(viewName())) throw new Error("There is no such view.");
    const data = await api(viewName() + location.search), text = JSON.stringify(data);
    if (request !== requests || (!asked && isBusy())) return;
    if (asked || text !== shown.text) draw(data);
    if (data.all_slots) offerSlots(data.all_slots);
    shown = { revision, text, time: Date.now() };
    failure = null;
  } catch (error) {
    if (request !== requests) return;
    main.replaceChildren();
    shown = { revision, time: Date.now() };
    failure = error.message;
  }
  main.ariaBusy = "false";
  showStatus();
}

function showStatus() {
  const trouble = failure ?? status.problem;
  const skipped = status.skipped > 0 && `Skipped ${counted(status.skipped, "record")} that no worker wrote.`;
  problem.hidden = !(problem.textContent = trouble || skipped || "");
  statusLine.className = status.problem ? "down" : status.live ? "live" : "";
  statusLine.title = status.source ?? "";
  statusLine.textContent = status.problem ? "Not live" : status.behind > 5000 ? `Catching up: ${number(status.behind)} to go`
    : status.live ? "Live" : status.source;
}

function navigate() {
  const name = viewName(), tab = name === "conversation" ? "conversations" : name;
  const title = text => text.charAt(0).toUpperCase() + text.slice(1);
  nav.replaceChildren(...Object.keys(TABS).map(each =>
    h("a", { href: viewAddress(each), ariaCurrent: String(each === tab) }, title(each))));
  document.title = `${title(tab)} · Turnstate`;
  filters.hidden = name === "health" || name === "conversation";
  main.ariaBusy = "true";
  stopEditing();
  showFilter();
  return load(true);
}

async function readStatus() {
  status = await api("status").catch(() => ({ ...status, problem: "The dashboard’s server is not answering." }));
  showStatus();
}

addEventListener("popstate", navigate);
addEventListener("pointerdown", event => (pressed = event.target.matches("main :is(a, button), main :is(a, button) *")));
for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => setTimeout(() => (pressed = false)));
addEventListener("click", event => {
  const address = event.target.closest("a")?.getAttribute("href");
  if (!address?.startsWith("?") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (isEditing() && !confirm("Leave without saving the labels?")) return;
  if (new URLSearchParams(address).get("view") !== current().get("view") || address.includes("page=")) scrollTo(0, 0);
  go(address);
});

await readStatus();
await navigate();
for (;;) {
  await new Promise(resolve => setTimeout(resolve, POLL_MS));
  if (document.hidden) continue;
  await readStatus();
  const lifetime = viewName() === "health" ? HEALTH_MS : current().has("last") || failure ? CLOCK_MS : Infinity;
  const stale = status.revision !== shown.revision || Date.now() - shown.time > lifetime;
  if (stale && main.ariaBusy === "false" && !isBusy()) await load(false);
}
