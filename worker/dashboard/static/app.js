// Shows the view that the address names, and keeps it fresh.

import { api, current, filterFields, go, viewAddress, viewName } from "./address.js";
import { conversations, corrections, funnel, overview, slots } from "./analytics.js";
import { conversation } from "./conversation.js";
import { noEditor } from "./editor.js";
import { filterBar } from "./filters.js";
import { health } from "./health.js";
import { bindKeys } from "./page.js";
import { counted, h, link } from "./parts.js";
import { review, skipped } from "./review.js";
import { liveness } from "./status.js";
import { render } from "./vendor/preact.module.js";

const VIEWS = new Map(Object.entries({ overview, slots, funnel, corrections, conversations, review, health, conversation }));
const TABS = {
  overview: "Overview", slots: "Compare", funnel: "Funnel", corrections: "Corrections", conversations: "Conversations",
  review: "Review", health: "Health",
};
const POLL_MS = 250, HEALTH_MS = 1000, CLOCK_MS = 5000, PATIENCE_MS = 5000;

let status = {}, shown = {}, store = { slots: [], domains: [], attributes: [] };
let requests = 0, busy = true, refreshing = false, pressedAt = -Infinity, freshAt = Date.now(), cards = null, threshold = null;

function nothingToShow() {
  const filtered = !store.is_empty && filterFields().length > 0;
  const advice = filtered ? link(`?view=${viewName()}`, "Clear the filter")
    : status.live ? ["They appear here as a worker tracks them. To try it, run ", h("code", {}, "turnstate send LOG"), "."]
    : "The file holds no updates or summaries.";
  return h("section.card.full.nothing", {}, h("img", { src: "static/icon.svg", alt: "", width: 44 }),
    h("h1", {}, filtered ? "No conversations match this filter" : "No conversations yet"), h("p.muted", {}, advice));
}

/** While another address loads, the cards of the last one stay. */
function drawCards() {
  if (!busy) {
    bindKeys({});
    noEditor();
    const isBare = shown.data?.nothing || (viewName() === "review" && store.is_empty && !shown.data?.all_labelled);
    cards = shown.data && (isBare ? nothingToShow() : VIEWS.get(viewName())(shown.data, status));
  }
  drawPage();
}

let drawnStatus;
const header = () => liveness(status, shown.failure || Date.now() - freshAt > PATIENCE_MS);

function drawPage() {
  const name = viewName(), tab = name === "conversation" ? "conversations" : name;
  const [kind, words, trouble] = header();
  const problem = trouble ?? shown.failure ?? (status.skipped > 0 && `Skipped ${counted(status.skipped, "record")} that no worker wrote.`);
  if (name === "review") threshold = current().get("below");
  const tabLink = ([view, title]) =>
    h("a", { href: viewAddress(view, { below: view === "review" ? threshold : null }), "aria-current": view === tab }, title);
  document.title = `${TABS[tab] ?? "Not found"} · Turnstate`;
  render([
    h("header", {},
      h("a.brand", { href: "?" }, h("img", { src: "static/icon.svg", alt: "", width: 24, height: 24 }), "Turnstate"),
      h("nav", { "aria-label": "Views" }, Object.entries(TABS).map(tabLink)),
      h("span", { id: "status", role: "status", class: kind, title: status.source }, words)),
    name !== "health" && name !== "conversation" && filterBar(store),
    h("p", { id: "problem", role: "alert", hidden: !problem }, [...new Set([problem, shown.failure])].filter(Boolean).join(" ")),
    h("main", { "aria-busy": busy }, cards),
  ], document.getElementById("page"));
}

async function load() {
  const request = ++requests, { revision } = status, started = Date.now(), fields = current();
  if (viewName() === "review") fields.set("skipped", skipped());
  const outcome = await (VIEWS.has(viewName()) ? api(viewName(), fields) : Promise.reject(new Error("There is no such view.")))
    // An outage leaves what was shown, with any correction under way.
    .then(data => ({ data }), error => ({ failure: error.message, data: !busy && !error.status && shown.data }));
  if (request !== requests) return false;
  shown = { ...outcome, revision, time: Date.now(), took: Date.now() - started };
  [store, freshAt, busy] = [shown.data?.store ?? store, Date.now(), false];
  drawCards();
  return true;
}

async function navigate() {
  const top = history.state?.top ?? scrollY;
  busy = true;
  drawPage();
  if (!(await load())) return;
  scrollTo(0, top);
  const turn = document.querySelector(".turns [aria-current=true]");
  if (turn) {
    document.activeElement.closest("a, button")?.blur();  // or Enter would press it, and not confirm
    turn.scrollIntoView({ block: "center" });
  }
  dispatchEvent(new Event("loaded"));
}

async function readStatus() {
  status = await api("status", "", { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(error => ({ ...status, problem: error.message }));
}

function refresh() {
  const lifetime = viewName() === "health" ? HEALTH_MS : current().has("last") || shown.failure ? CLOCK_MS : Infinity;
  const age = Date.now() - shown.time;
  if (status.revision === shown.revision && age < lifetime) freshAt = Date.now();
  // A slow view leaves the server time for others, and a row that moves under the pointer would lose its click.
  else if (!busy && !refreshing && age > Math.min(shown.took, 2000) && Date.now() - pressedAt > 1000) {
    refreshing = true;
    load().finally(() => (refreshing = false));
  }
}

history.scrollRestoration = "manual";
addEventListener("popstate", navigate);
addEventListener("redraw", drawCards);
addEventListener("scrollend", () => busy || history.replaceState({ ...history.state, top: scrollY }, ""));
addEventListener("pointerdown", () => (pressedAt = Date.now()));
addEventListener("click", event => {
  pressedAt = -Infinity;
  const anchor = event.target.closest("a"), address = anchor?.getAttribute("href");
  if (!address?.startsWith("?") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (anchor.ariaDisabled !== "true") go(address, false, anchor.dataset.top);
});

await readStatus();
await navigate();
for (;;) {
  await new Promise(resolve => setTimeout(resolve, POLL_MS));
  if (!document.hidden) {
    await readStatus();
    refresh();
  }
  const now = JSON.stringify([header(), status.skipped]);
  if (now !== drawnStatus) drawPage();
  drawnStatus = now;
}
