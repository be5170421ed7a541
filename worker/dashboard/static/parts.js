// What the views are made of. Strings only ever become text nodes, never markup.

import { apiAddress, behind, changed, current, go, nameOf, viewAddress, viewName } from "./address.js";
import { h as element } from "./vendor/preact.module.js";

/** Preact patches the page in place, so a live update leaves focus, selections and half-typed words alone. */
export function h(name, properties = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  return element(tag, classes.length ? { class: classes.join(" "), ...properties } : properties, ...children);
}

export const redraw = () => dispatchEvent(new Event("redraw"));

const formatter = options => {
  const format = new Intl.NumberFormat(undefined, options).format;
  return value => (Number.isFinite(value) ? format(value) : "–");
};
export const number = formatter({ maximumFractionDigits: 1 });
export const percent = formatter({ style: "percent" });
export const signed = formatter({ maximumFractionDigits: 1, signDisplay: "exceptZero" });
export const moment = time => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const domainName = domain => domain || "Slots with no domain";
export const stopName = slots => (slots === null ? "Not known" : slots || "Nothing set");

export const ENDINGS = { end: "Ended", expired: "Went silent", open: "Open" };
export const badge = (kind, text = kind) => h(`span.badge.${kind.replace(" ", "-")}`, {}, text);
export const ending = ended => badge(ended, ENDINGS[ended]);
export const empty = text => h("p.empty", {}, text);
export const link = (href, ...content) => h("a", { href }, content);

/** A figure that leads to the `count` conversations behind it, which `fields` select. */
export const tally = (count, fields, text = number(count)) =>
  (count && fields ? h("a.tally", { href: behind(fields), title: `Show ${counted(count, "conversation")}` }, text) : text);

export const slotValue = (slot, value) => [h("span.slot", {}, slot), " ", value];

export function chips(state, most = Infinity) {
  const entries = Object.entries(state);
  return h("span.chips", {},
    entries.slice(0, most).map(([slot, value]) => h("span.chip", {}, slotValue(slot, value))),
    entries.length > most && h("span.muted", {}, `+${entries.length - most}`),
    !entries.length && h("span.muted", {}, "Nothing set"));
}

export const confidence = share => h(share < 0.8 ? "span.doubt" : "span.muted", { title: "Confidence" }, percent(share));

export const changeList = changes => h("span.chips", {}, changes.map(change =>
  h("span.chip.change", {}, h("span.slot", {}, change.slot), " ",
    change.from !== null && [h("del", {}, change.from), " "],
    change.to !== null && h("b", {}, change.to),
    Number.isFinite(change.confidence) && [" ", confidence(change.confidence)])));

function more(table) {
  const rows = current().get("more") === table ? Number(current().get("rows")) : 0;
  return h("p.more.muted", {}, rows >= 1000 ? "The CSV has the rest."
    : h("a", { href: changed({ more: table, rows: rows ? 1000 : 100 }) }, "Show more"));
}

/** `csv` names the view's table that the card shows, and `cut` lists the tables that have more rows. */
export function card({ csv, id = csv, title, note, size = "half", tools, cut = [] }, ...content) {
  const href = apiAddress(`${viewName()}/${csv}.csv`);
  return h(`section.card.${size}`, { id, key: id },
    h("div.heading", {},
      h("div", {}, h("h2", {}, title), note && h("p.muted", {}, note)),
      h("div.tools", {}, tools, csv && h("a.export", { href, download: "", title: "Download every row" }, "CSV"))),
    content, cut.includes(csv) && more(csv));
}

export const figures = (...items) => h("section.figures", { key: "figures" }, items.map(([label, value, note]) =>
  h("div.card", {}, h("h2", {}, label), h("strong", {}, value), h("p.muted", {}, note))));

/**
 * Each column is a heading, a function of the row, and perhaps classes: `number` aligns it, `minor` hides it on a phone.
 * A row keeps its place in the page, and so the focus, for as long as its `key` is the same.
 */
export function table(rows, columns, whenEmpty, key = row => Object.values(row).filter(cell => typeof cell === "string")) {
  if (!rows.length) return empty(whenEmpty);
  return h("div.scroll", {}, h("table", {},
    h("thead", {}, h("tr", {}, columns.map(([title, , classes]) => h("th", { class: classes }, title)))),
    h("tbody", {}, rows.map(row => h("tr", { key: JSON.stringify(key(row)) },
      columns.map(([, show, classes]) => h("td", { class: classes }, show(row))))))));
}

/** A label over a bar whose length is `share`, from 0 to 1. */
export const bar = (share, ...label) =>
  h("div.bar", {}, h("i", { style: { width: `${100 * share}%` } }), h("span", {}, label));

export function barOf(rows, label, column = "conversations") {
  const most = Math.max(...rows.map(row => row[column]));
  return row => bar(row[column] / most, label(row));
}

export const options = pairs => pairs.map(([value, text = value]) => h("option", { value }, text));

export const chooser = (label, choices, value, address) =>
  h("select", { "aria-label": label, value, onChange: event => go(address(event.target.value)) }, choices);

export function pager({ page, pages }) {
  const step = (text, to) => h("a.button", { key: text, href: changed({ page: to }), "aria-disabled": to === page }, text);
  return pages > 1 && h("p.pager", {}, step("Previous", Math.max(page - 1, 1)),
    h("span.muted", {}, `Page ${number(page)} of ${number(pages)}`), step("Next", Math.min(page + 1, pages)));
}

const inOrder = (state, slots) => Object.fromEntries(Object.entries(state).sort(([a], [b]) => slots.indexOf(a) - slots.indexOf(b)));

export const conversationTable = (rows, { slots }) => table(rows, [
  ["Conversation", row => [
    link(viewAddress("conversation", nameOf(row)), row.conversation_id),
    row.labelled > 0 && [" ", badge("labelled")],
    row.message && h("p.muted.excerpt", { dir: "auto", title: row.message }, row.message),
  ], "lead"],
  ["Latest state", row => chips(inOrder(row.state, slots), 4), "minor"],
  ["Turns", row => number(row.turns), "number"],
  ["Status", row => ending(row.ended)],
  ["Last active", row => [{ dateStyle: "medium" }, { timeStyle: "short" }]
    .map(style => h("div", {}, new Date(row.last_at).toLocaleString(undefined, style))), "number muted minor"],
], "No conversation matches.", nameOf);
