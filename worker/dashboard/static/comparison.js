// A slot's or an attribute's values side by side, and against the period before.

import { changed, during, withValue } from "./address.js";
import { localDay } from "./filters.js";
import { barOf, card, chooser, h, link, number, options, percent, signed, table, tally } from "./parts.js";

export const fieldOf = ({ kind, name }) => `${kind === "slot" ? "is" : "attr"}.${name}`;
export const valueLink = (field, value, text = value) => h("a", { href: withValue(field, value), title: "Filter by this value" }, text);

export function subjectChooser(subject, { slots, attributes }, address) {
  const group = (label, kind, names) => {
    const all = new Set(kind === subject.kind ? [...names, subject.name] : names);
    return all.size > 0 && h("optgroup", { label }, options([...all].map(name => [`${kind}:${name}`, name])));
  };
  return chooser("Compare by", [group("Slots", "slot", slots), group("Attributes", "attribute", attributes)],
    `${subject.kind}:${subject.name}`, choice => {
      const [, kind, name] = choice.match(/^(\w+):(.*)$/s);
      return address({ slot: null, attribute: null, more: null, rows: null, [kind]: name });
    });
}

function periodNote(before, period) {
  if (before) {
    const days = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: period.step_seconds < 1800 ? "short" : undefined });
    return `Changes are against ${days.formatRange(Date.parse(before.since), Date.parse(before.until) - 1)}`;
  }
  const last = new Date(period.end), first = new Date(last);
  first.setDate(last.getDate() - 6);
  return link(changed(during(localDay(first), localDay(last))), "Compare the latest 7 days with the 7 before");
}

export function comparison({ subject, compared, before, period, cut }, { title, tools }) {
  const field = fieldOf(subject);
  const name = ({ value }) => valueLink(field, value ?? "", value === null ? h("span.muted", {}, "Not set")
    : value === "dontcare" ? h("span.muted", {}, "No preference") : value);
  /** `part` counts the conversations behind the figure. Where a rise is bad, `worst` is what it may yet become. */
  const column = (heading, { part, read, show, change, fields = {}, worst, classes = "" }) => [heading, row => {
    const [now, then] = ["", "_before"].map(suffix => read(key => row[key + suffix] ?? NaN));
    const selecting = { [field]: row.value ?? "", ...fields }, moved = change(now, then);
    const tone = !worst || !/[1-9]/.test(moved) ? "muted" : now > then ? "worse" : worst(row) < then ? "better" : "muted";
    return [tally(row[part], selecting, show(now)), before && h(`small.${tone}`, { title: `Before: ${show(then)}` },
      tally(row[`${part}_before`], { ...selecting, ...during(before.since, before.until) }, moved))];
  }, `number ${classes}`];
  const points = (now, then) => (Number.isFinite(now - then) ? `${signed(Math.round(100 * now) - Math.round(100 * then))} pt` : "–");
  const growth = (now, then) => (then ? `${signed(Math.round(100 * (now / then - 1)))}%` : "new");
  const hasEarlier = compared.some(row => row.conversations_before) || cut.includes("compared");
  const mayRise = before && hasEarlier && compared.some(row => row.closed && row.closed < row.conversations);
  const note = before && !hasEarlier ? "The period before has no conversations"
    : [periodNote(before, period), mayRise && ". Some conversations are still open, and may yet go silent."];
  if (!hasEarlier) before = null;
  return card({ csv: "compared", title, note, tools, cut, size: "full" }, table(compared, [
    [subject.name, barOf(compared, name), "grow"],
    column("Conversations", { part: "conversations", read: cell => cell("conversations"), show: number, change: growth }),
    column("Share", { part: "conversations", read: cell => cell("share"), show: percent, change: points, classes: "minor" }),
    column("Went silent", {
      part: "expired", read: cell => cell("expired") / cell("closed"), show: percent, change: points, fields: { ended: "expired" },
      worst: row => (row.expired + row.conversations - row.closed) / row.conversations,
    }),
    column("Turns", { part: "conversations", read: cell => cell("mean_turns"), show: number, change: (now, then) => signed(now - then) }),
    column("Corrected", {
      part: "corrected", read: cell => cell("corrected") / cell("conversations"), show: percent, change: points, fields: { corrected: "yes" },
      worst: row => row.corrected / row.conversations,
    }),
  ]));
}
