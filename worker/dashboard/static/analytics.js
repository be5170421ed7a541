// The analyst's views. Each takes the server's tables and gives the page's cards.

import { changed, current, go, viewAddress } from "./address.js";
import { endingBars, lines, timeAxis } from "./charts.js";
import {
  ENDINGS, badge, bar, card, chooser, conversationTable, counted, domainName, empty, figures, h, link, moment, number,
  pager, percent, table, valueLink,
} from "./parts.js";

const NO_VALUES = "No slot has been filled yet.";
const conversationCount = ["Conversations", row => number(row.conversations), "number"];
const barOf = (rows, label, column = "conversations") => row => bar(row[column] / rows[0][column], label(row));
const at = (rows, time) => rows.find(row => Date.parse(row.time) === time);

export function overview({ period, totals: [totals], timeline, domains, values, latest }) {
  const axis = timeAxis(period), closed = totals.ended + totals.expired;
  return [
    figures(
      ["Conversations", number(totals.conversations), `${number(totals.open)} open`],
      ["User turns", number(totals.turns), `Median ${number(totals.median_turns)} a conversation`],
      ["Went silent", percent(totals.expired / closed), `${number(totals.expired)} of ${number(closed)} closed`],
      ["Changed their mind", percent(totals.corrected / totals.conversations), counted(totals.corrected, "conversation")]),
    card({ csv: "timeline", title: "Conversations over time", note: `Started ${axis.each}`, size: "wide" },
      endingBars("Conversations over time", axis.labels, axis.times.map(time => at(timeline, time)))),
    card({ csv: "values", title: "What people want", note: "The commonest values", size: "narrow" },
      table(values, [["Value", barOf(values, row => valueLink(row.slot, row.value)), "grow"], conversationCount], NO_VALUES)),
    card({ csv: "latest", title: "Latest conversations", size: "wide" }, conversationTable(latest)),
    card({ csv: "domains", title: "Domains", size: "narrow" }, table(domains, [
      ["Domain", barOf(domains, ({ domain }) => link(viewAddress("funnel", { domain }), domainName(domain))), "grow"],
      conversationCount,
    ], NO_VALUES)),
  ];
}

export function slots({ period, recent_since: recentSince, slot, slots, values, trend, movers }) {
  const axis = timeAxis(period), filled = slots.find(row => row.slot === slot)?.conversations ?? 0;
  const series = values.map(row => [row.value, trend.filter(point => point.value === row.value)])
    .filter(([, points]) => points.length)
    .map(([value, points]) => [value, axis.times.map(time => at(points, time)?.conversations ?? 0)]);
  const value = row => valueLink(slot, row.value, row.value);
  const names = [...new Set([slot, ...slots.map(row => row.slot)])].sort();
  return [
    h("div.title", {}, chooser("slot", "Slot", names.map(name => [name, name]), slot),
      h("span.muted", {}, `filled in ${counted(filled, "conversation")}`)),
    card({ csv: "trend", title: "Trend of the top values", note: `Conversations started ${axis.each}`, size: "full" },
      series.length ? lines("Trend", axis.labels, series) : empty(NO_VALUES)),
    card({ csv: "values", title: "Top values", note: "In each conversation’s latest state" }, table(values, [
      ["Value", barOf(values, value), "grow"],
      conversationCount,
      ["Share", row => percent(row.conversations / filled), "number"],
      ["Confidence", row => percent(row.mean_confidence), "number minor"],
    ], NO_VALUES)),
    card({ csv: "movers", title: "New and rising", note: `Since ${moment(recentSince)}, against the time before` }, table(movers, [
      ["Value", row => [value(row), " ", badge(row.kind)], "grow"],
      ["Before", row => percent(row.earlier_share), "number"],
      ["Since", row => percent(row.recent_share), "number"],
      ["Conversations", row => number(row.recent), "number minor"],
    ], "No value is new or clearly rising.")),
  ];
}

export function funnel({ domain, domains, filled, stops, lengths, most_turns: most }) {
  const total = domains.find(row => row.domain === domain)?.conversations ?? 0;
  const turns = Array.from({ length: lengths.at(-1)?.turns ?? 0 }, (_, index) => index + 1);
  return [
    h("div.title", {}, domains.map(row => h("a.button", {
      href: changed({ domain: row.domain }), ariaCurrent: String(row.domain === domain),
    }, domainName(row.domain), " ", h("span.muted", {}, number(row.conversations))))),
    card({ csv: "filled", title: "Which slots get filled", note: `Of ${counted(total, "conversation")}` }, table(filled, [
      ["Slot", row => bar(row.conversations / total, link(viewAddress("slots", { slot: row.slot }), row.slot)), "grow"],
      [...conversationCount.slice(0, 2), "number minor"],
      ["Share", row => percent(row.conversations / total), "number"],
      ["Median turn", row => number(row.median_turn), "number"],
    ], NO_VALUES)),
    card({ csv: "stops", title: "Where conversations stop", note: "By the slots that they filled last" }, table(stops, [
      ["Last filled", barOf(stops, row => row.slot), "grow"],
      [ENDINGS.end, row => number(row.ended), "number"],
      [ENDINGS.expired, row => number(row.expired), "number"],
      [ENDINGS.open, row => number(row.open), "number minor"],
    ], "There are no turns to go by.")),
    card({ csv: "lengths", title: "After how many turns they stop", note: "Conversations by their user turns", size: "full" },
      turns.length ? endingBars("Lengths", turns.map(count => (count === most ? `${most}+` : String(count))),
        turns.map(count => lengths.find(row => row.turns === count))) : empty(NO_VALUES)),
  ];
}

export function corrections({ slot, slots, pairs }) {
  const none = "Nobody has changed a value.", count = ["Changes", row => number(row.corrections), "number"];
  return [
    card({ csv: "slots", title: "Which slots people change", note: "One value replaced by another", size: "half.top" }, table(slots, [
      ["Slot", barOf(slots, row => link(changed({ slot: row.slot }), row.slot), "corrections"), "grow"],
      count,
      conversationCount,
    ], none)),
    card({
      csv: "pairs", title: "From what to what", note: slot ?? "In every slot",
      tools: slot && link(changed({ slot: null }), "Show all"),
    }, table(pairs, [
      ["Slot", row => row.slot, "muted"],
      ["From", row => row.from_value],
      ["To", row => valueLink(row.slot, row.to_value, row.to_value)],
      count,
    ], none)),
  ];
}

const search = h("input", {
  id: "search", type: "search", placeholder: "Search ids", ariaLabel: "Search ids",
  oninput: () => go(changed({ search: search.value || null }), true),
});

export function conversations(data) {
  if (document.activeElement !== search) search.value = current().get("search") ?? "";
  const status = chooser("ended", "Status", [["", "Any status"], ...Object.entries(ENDINGS)], current().get("ended"));
  return card({ csv: "conversations", title: counted(data.total, "conversation"), size: "full", tools: [search, status] },
    conversationTable(data.conversations, "No conversation matches."), pager(data));
}
