// The analyst's views. Each takes the server's tables and gives the page's cards.

import { behind, changed, current, during, narrowing, pin, viewAddress } from "./address.js";
import { endingBars, lines, timeAxis } from "./charts.js";
import { comparison, fieldOf, subjectChooser, valueLink } from "./comparison.js";
import {
  ENDINGS, badge, bar, barOf, card, conversationTable, counted, domainName, empty, figures, h, link, moment, number,
  pager, percent, slotValue, stopName, table, tally,
} from "./parts.js";

const NO_VALUES = "No slot has been filled yet.";
const NEEDS_UPDATES = "Summaries have no turns: open the backfill’s file of updates too.";
const SILENT = { ended: "expired" };
const conversationCount = (fields, classes = "") => ["Conversations", row => tally(row.conversations, fields(row)), `number ${classes}`];

function noSilence(totals, status) {
  const lacksSummaries = !status.live && totals.open === totals.conversations && !current().has("ended");
  return lacksSummaries ? "Updates do not say who went silent: open the backfill’s file of summaries too." : "Nobody has gone silent.";
}

function stopsCard({ stops, totals: [totals], store, cut }, status, size) {
  const at = (row, fields) => row.stopped_at !== null && { stopped: row.stopped_at, ...fields };
  return card({ csv: "stops", title: "Where people are lost", note: "Each silent conversation, by what it filled last", size, cut },
    store.lacks_updates ? empty(NEEDS_UPDATES) : table(stops, [
      ["Last filled", barOf(stops, row => stopName(row.stopped_at), "expired"), "grow"],
      [ENDINGS.expired, row => tally(row.expired, at(row, SILENT)), "number"],
      ["Share", row => tally(row.expired, at(row, SILENT), percent(row.expired / totals.expired)), "number"],
      ...(size === "narrow" ? [] : [["Ended here", row => tally(row.ended, at(row, { ended: "end" })), "number minor"]]),
    ], noSilence(totals, status)));
}

export function overview(data, status) {
  const { period, totals: [totals], subject, timeline, domains, values, latest, store, cut } = data;
  const axis = timeAxis(period), closed = totals.ended + totals.expired;
  const closings = [totals.ended && "end", totals.expired && "expired"].filter(Boolean);
  return [
    subject && comparison(data, {
      title: "Why they write", tools: subjectChooser(subject, store, fields => viewAddress("slots", fields)),
    }),
    figures(
      ["Conversations", tally(totals.conversations, {}), tally(totals.open, { ended: "open" }, `${number(totals.open)} open`)],
      ["User turns", tally(totals.conversations, {}, number(totals.turns)), `Median ${number(totals.median_turns)} a conversation`],
      ["Went silent", tally(totals.expired, SILENT, percent(totals.expired / closed)),
        [tally(totals.expired, SILENT), " of ", tally(closed, { ended: closings }), " closed"]],
      ["Changed their mind", tally(totals.corrected, { corrected: "yes" }, percent(totals.corrected / totals.conversations)),
        tally(totals.corrected, { corrected: "yes" }, counted(totals.corrected, "conversation"))]),
    card({ csv: "timeline", title: "Conversations over time", note: `Started ${axis.each}`, size: "wide" },
      endingBars("Conversations over time", axis.labels, timeline,
        (index, ended) => behind({ ...during(timeline[index].since, timeline[index].until), ended }))),
    stopsCard(data, status, "narrow"),
    card({ csv: "latest", title: "Latest conversations", size: "wide.top", tools: link(behind(), "Show all") }, conversationTable(latest, store)),
    h("div.narrow.stack", { key: "side" },
      card({ csv: "values", title: "What people want", note: "The commonest values", cut }, table(values, [
        ["Value", barOf(values, row => valueLink(`is.${row.slot}`, row.value, slotValue(row.slot, row.value))), "grow"],
        conversationCount(row => ({ [`is.${row.slot}`]: row.value })),
      ], NO_VALUES)),
      domains.length > 0 && card({ csv: "domains", title: "Domains" }, table(domains, [
        ["Domain", barOf(domains, ({ domain }) => link(viewAddress("funnel", narrowing({ domain })), domainName(domain))), "grow"],
        conversationCount(({ domain }) => ({ domain })),
      ]))),
  ];
}

export function slots(data) {
  const { period, recent_since: recentSince, subject, compared, trend, movers, store, cut } = data;
  if (subject.name && !current().has(subject.kind)) pin({ [subject.kind]: subject.name });
  const axis = timeAxis(period), field = fieldOf(subject);
  const series = compared.filter(row => trend.some(point => point.value === row.value)).map(({ value }) => [
    value,
    axis.labels.map((_, bucket) => trend.find(point => point.value === value && point.bucket === bucket)?.conversations ?? 0),
    bucket => behind({ [field]: value, ...during(period.edges[bucket], period.edges[bucket + 1]) }),
  ]);
  const earlier = row => ({ [field]: row.value, ...during(period.edges[0], recentSince) });
  const recent = row => ({ [field]: row.value, ...during(recentSince, period.edges.at(-1)) });
  return [
    h("div.title", { key: "title" }, subjectChooser(subject, store, changed), h("span.muted", {}, subject.kind === "slot" && store.descriptions[subject.name])),
    comparison(data, { title: "Values compared" }),
    card({ csv: "trend", title: "Trend of the top values", note: `Conversations started ${axis.each}` },
      series.length ? lines("Trend", axis.labels, series) : empty(NO_VALUES)),
    card({ csv: "movers", title: "New and rising", note: `Since ${moment(recentSince)}, against the time before`, cut }, table(movers, [
      ["Value", row => [valueLink(field, row.value), " ", badge(row.kind)], "grow"],
      ["Before", row => tally(row.earlier, earlier(row), percent(row.earlier_share)), "number"],
      ["Since", row => tally(row.recent, recent(row), percent(row.recent_share)), "number"],
      ["Conversations", row => tally(row.recent, recent(row)), "number minor"],
    ], "No value is new or clearly rising.")),
  ];
}

export function funnel(data, status) {
  const { totals: [totals], domains, filled, unanswered, lengths, most_turns: most, store, cut } = data;
  const turns = Array.from({ length: (lengths.at(-1)?.turns ?? 0) + 1 }, (_, index) => index).slice(lengths[0]?.turns ? 1 : 0);
  const lastWord = (title, count, speaker) => [title, tally(count, { ...SILENT, last_speaker: speaker }), `${percent(count / totals.expired)} of the silent`];
  const chosen = current().getAll("domain");
  const choice = (text, domain) => h("a.button", { href: changed({ domain }), "aria-current": domain === null ? !chosen.length : chosen.includes(domain) }, text);
  return [
    domains.length > 0 && h("div.title", { key: "title" }, choice("All domains", null), store.domains.map(domain => choice(domain, domain))),
    figures(
      ["Went silent", tally(totals.expired, SILENT), ["Of ", tally(totals.conversations, {}, counted(totals.conversations, "conversation"))]],
      ...(totals.after_system + totals.after_user ? [
        lastWord("The user did not answer", totals.after_system, "system"), lastWord("The user got no answer", totals.after_user, "user"),
      ] : [])),
    stopsCard(data, status, "half"),
    card({ csv: "unanswered", title: "Messages that go unanswered", note: "The system’s last words to those who went silent", cut }, table(unanswered, [
      ["Message", barOf(unanswered, row => h("span", { dir: "auto" }, row.message), "expired"), "grow"],
      [ENDINGS.expired, row => tally(row.expired, { ...SILENT, unanswered: row.message }), "number"],
    ], totals.expired ? "None is known. Messages are kept when they are tracked with --include-text." : noSilence(totals, status))),
    card({ csv: "filled", title: "Which slots get filled", note: `Of ${counted(totals.conversations, "conversation")}`, cut }, table(filled, [
      ["Slot", row => bar(row.conversations / totals.conversations, link(viewAddress("slots", { slot: row.slot }), row.slot)), "grow"],
      conversationCount(row => ({ filled: row.slot }), "minor"),
      ["Share", row => tally(row.conversations, { filled: row.slot }, percent(row.conversations / totals.conversations)), "number"],
      ["Median turn", row => number(row.median_turn), "number"],
    ], NO_VALUES)),
    card({ csv: "lengths", title: "After how many turns they stop", note: "Conversations by their user turns" },
      endingBars("Lengths", turns.map(count => (count === most ? `${most}+` : String(count))),
        turns.map(count => lengths.find(row => row.turns === count)),
        (index, ended) => behind({ [turns[index] === most ? "min_turns" : "turns"]: turns[index], ended }))),
  ];
}

export function corrections({ slot, slots, pairs, store, cut }) {
  const none = store.lacks_updates ? NEEDS_UPDATES : "Nobody has changed a value.";
  const counts = fields => [["Changes", row => tally(row.conversations, fields(row), number(row.corrections)), "number"], conversationCount(fields, "minor")];
  const pair = row => ({ [`changed.${row.slot}`]: JSON.stringify([row.from_value, row.to_value]) });
  return [
    card({ csv: "slots", title: "Which slots people change", note: "One value replaced by another", size: "half.top", cut }, table(slots, [
      ["Slot", barOf(slots, row => link(changed({ slot: row.slot }), row.slot), "corrections"), "grow"],
      ...counts(row => ({ changed: row.slot })),
    ], none)),
    card({
      csv: "pairs", title: "From what to what", note: slot ?? "In every slot", cut, tools: slot && link(changed({ slot: null }), "Show all"),
    }, table(pairs, [
      ["Slot", row => row.slot, "muted"],
      ["From", row => row.from_value],
      ["To", row => link(behind(pair(row)), row.to_value)],
      ...counts(pair),
    ], none)),
  ];
}

export function conversations(data) {
  if (current().has("page") && Number(current().get("page")) !== data.page) pin({ page: data.page });
  return card({ csv: "conversations", title: counted(data.total, "conversation"), size: "full" },
    conversationTable(data.conversations, data.store), pager(data));
}
