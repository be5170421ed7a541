// What the views are made of. Strings only ever become text nodes, never markup.

import { changed, current, go, viewAddress, withValue } from "./address.js";

export function h(name, properties = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = Object.assign(document.createElement(tag), properties);
  if (classes.length) element.classList.add(...classes);
  element.append(...children.flat(Infinity).filter(child => child !== null && child !== undefined && child !== false));
  return element;
}

const formatter = options => {
  const format = new Intl.NumberFormat(undefined, options).format;
  return value => (Number.isFinite(value) ? format(value) : "–");
};
export const number = formatter({ maximumFractionDigits: 1 });
export const percent = formatter({ style: "percent" });
export const moment = time => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const domainName = domain => domain || "Slots with no domain";

export const ENDINGS = { end: "Ended", expired: "Went silent", open: "Open" };
export const badge = (kind, text = kind) => h(`span.badge.${kind.replace(" ", "-")}`, {}, text);
export const ending = ended => badge(ended, ENDINGS[ended]);
export const empty = text => h("p.empty", {}, text);
export const link = (href, ...content) => h("a", { href }, content);

export const conversationLink = row =>
  link(viewAddress("conversation", { conversation: row.conversation }), row.conversation_id);

const slotValue = (slot, value) => [h("span.slot", {}, slot), " ", value];
export const valueLink = (slot, value, ...content) =>
  h("a", { href: withValue(slot, value), title: "Filter by this value" }, content.length ? content : slotValue(slot, value));

export function chips(state, most = Infinity) {
  const entries = Object.entries(state);
  return h("span.chips", {},
    entries.slice(0, most).map(([slot, value]) => h("span.chip", {}, slotValue(slot, value))),
    entries.length > most && h("span.muted", {}, `+${entries.length - most}`),
    !entries.length && h("span.muted", {}, "Nothing set"));
}

export const changeList = changes => h("span.chips", {}, changes.map(change =>
  h("span.chip.change", {}, h("span.slot", {}, change.slot), " ",
    change.from !== null && [h("del", {}, change.from), " "],
    change.to !== null && h("b", {}, change.to),
    change.confidence !== null && [" ", h(change.confidence < 0.8 ? "span.doubt" : "span.muted", { title: "Confidence" }, percent(change.confidence))])));

/** `csv` names the view's table that the card shows. */
export function card({ id, title, note, csv, size = "half", tools }, ...content) {
  const href = `api/${current().get("view") ?? "overview"}/${csv}.csv${location.search}`;
  return h(`section.card.${size}`, { id: id ?? csv },
    h("div.heading", {},
      h("div", {}, h("h2", {}, title), note && h("p.muted", {}, note)),
      h("div.tools", {}, tools, csv && h("a.export", { href, download: "", title: "Download every row" }, "CSV"))),
    content);
}

export const figures = (...items) => h("section.figures", {}, items.map(([label, value, note]) =>
  h("div.card", {}, h("h2", {}, label), h("strong", {}, value), h("p.muted", {}, note))));

/** Each column is a heading, a function of the row, and perhaps classes: `number` aligns it, `minor` hides it on a phone. */
export function table(rows, columns, whenEmpty) {
  if (!rows.length) return empty(whenEmpty);
  const cell = (tag, classes, content) => h(tag, { className: classes ?? "" }, content);
  return h("div.scroll", {}, h("table", {},
    h("thead", {}, h("tr", {}, columns.map(([title, , classes]) => cell("th", classes, title)))),
    h("tbody", {}, rows.map(row => h("tr", {}, columns.map(([, show, classes]) => cell("td", classes, show(row))))))));
}

/** A label over a bar whose length is `share`, from 0 to 1. */
export function bar(share, ...label) {
  const fill = h("i");
  fill.style.width = `${100 * share}%`;
  return h("div.bar", {}, fill, h("span", {}, label));
}

export function chooser(field, label, options, chosen) {
  const onchange = event => go(changed({ [field]: event.target.value || null }));
  return h("select", { id: `choose-${field}`, ariaLabel: label, onchange },
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)));
}

export function pager({ total, page_rows: rows }) {
  const page = Number(current().get("page") ?? 1), pages = Math.ceil(total / rows);
  return pages > 1 && h("p.pager", {},
    page > 1 && h("a.button", { href: changed({ page: page - 1 }) }, "Previous"),
    h("span.muted", {}, `Page ${number(page)} of ${number(pages)}`),
    page < Math.min(pages, 1000) && h("a.button", { href: changed({ page: page + 1 }) }, "Next"));
}

export const conversationTable = (rows, whenEmpty) => table(rows, [
  ["Conversation", conversationLink, "name"],
  ["Latest state", row => chips(row.state, 4), "minor"],
  ["Turns", row => number(row.turns), "number"],
  ["Status", row => ending(row.ended)],
  ["Last active", row => moment(row.last_at), "number muted minor"],
], whenEmpty);
