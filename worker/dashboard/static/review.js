// The review queue: one turn in view, confirm or correct, next.

import { behind, changed, current, filterFields, nameOf, pin, refiltered, viewAddress } from "./address.js";
import { EDITOR_KEYS, action, download, turnList, undoButton } from "./conversation.js";
import { editor } from "./editor.js";
import { bindKeys, reload, visit } from "./page.js";
import { bar, card, chooser, counted, empty, h, link, number, options, percent, table } from "./parts.js";

const MOST_SKIPPED = 300;

/** The turns that this tab has passed over, as the server names them. */
export const skipped = () => sessionStorage.skipped ?? "";

function skip(about, seq) {
  sessionStorage.skipped = [...skipped().split("_").filter(Boolean), `${about.conversation}.${seq}`].slice(-MOST_SKIPPED).join("_");
  return visit(refiltered({}));
}

function unskip() {
  sessionStorage.skipped = "";
  return visit(refiltered({}));
}

function inView({ current: shown, has_text: hasText, store }) {
  if (!shown) {
    bindKeys({ u: EDITOR_KEYS.u });
    const why = store.lacks_updates ? "Summaries have no turns: open the backfill’s file of updates too."
      : hasText || filterFields().length ? "No turn is left to review."
      : "Labels need the messages’ text, which is only kept when they are tracked with --include-text.";
    return card({ id: "turns", title: "Nothing to review", size: "wide", tools: undoButton() }, empty(why));
  }
  const { about, seq } = shown;
  if (!current().has("id")) pin({ ...nameOf(about), seq });
  bindKeys({ ...EDITOR_KEYS, s: () => skip(about, seq) });
  const editing = turn => editor(about, turn, store, {
    reload, next: () => visit(refiltered({})), buttons: [action("Skip", "S", () => skip(about, seq)), undoButton()],
  });
  const title = link(viewAddress("conversation", { ...nameOf(about), seq }), about.conversation_id);
  return card({ id: "turns", title, note: shown.cannot_label ?? "Is this the whole state after the message?", size: "wide.top" },
    turnList(shown, seq, editing));
}

function accuracyCard({ accuracy }) {
  const models = [...Map.groupBy(accuracy, row => row.model)];
  const name = row => link(behind(row.slot === null ? { labelled: "yes" } : { misread: row.slot }), row.slot ?? h("b", {}, "Whole state"));
  return card({ csv: "accuracy", title: "How often the tracker was right", note: "In all reviewed turns, which lean to the doubtful" },
    models.length ? models.map(([model, rows]) => table(rows, [
      [model, row => bar(row.right / row.turns, name(row)), "grow"],
      ["Right", row => percent(row.right / row.turns), "number"],
      ["Turns", row => number(row.turns), "number"],
    ])) : empty("No turn has been reviewed yet."));
}

export function review(data) {
  const { doubtful, blank, below, labelled, all_labelled: all, current: shown, cut } = data;
  const main = inView(data), limits = [...new Set([0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 1, below])].sort();
  const queue = data.queue.filter(row => row.conversation !== shown?.about.conversation || row.seq !== shown.seq);
  return [
    h("div.title", { key: "title" },
      h("h1", {}, `${counted(doubtful, "doubtful turn")} to review`), h("span.muted", {}, `and ${number(blank)} where nothing was set`),
      h("div.tools", {},
        chooser("Confidence", options(limits.map(limit => [String(limit), `Below ${percent(limit)}`])), String(below), limit => refiltered({ below: limit })),
        labelled > 0 && download(`Export ${counted(labelled, "label")}`, viewAddress("review", { labelled: "yes" })),
        all > labelled && download(`Export all ${counted(all, "label")}`, ""))),
    main,
    h("div.narrow.stack", { key: "side" },
      card({ csv: "queue", title: "Up next", cut, tools: skipped() && action("Bring back skipped", null, unskip) }, table(queue, [
        ["Message", row => h("a.excerpt", { href: changed({ ...nameOf(row), seq: row.seq }), dir: "auto" }, row.text || "(empty)"), "grow"],
        ["Confidence", row => (row.lowest_confidence === null ? h("span.muted", {}, "Nothing set") : percent(row.lowest_confidence)), "number"],
      ], "Nothing else is waiting.", row => [row.conversation, row.seq])),
      accuracyCard(data)),
  ];
}
