// One conversation turn by turn, with the editor at the chosen turn.

import { apiAddress, changed, current, go, nameOf, viewAddress } from "./address.js";
import { canUndo, confirmTurn, editor, hasDraft, problem, removal, save, undo } from "./editor.js";
import { badge, card, changeList, chips, confidence, counted, ending, h, link, moment, number, table } from "./parts.js";
import { bindKeys, reload, visit } from "./page.js";

const said = turn => [
  turn.system_text && h("p.system", { dir: "auto" }, turn.system_text),
  h("p.user", { dir: "auto" }, turn.text),
];

export const action = (text, key, onClick) =>
  h("button", { type: "button", onClick: event => event.detail < 2 && onClick() }, text, key && h("kbd", {}, key));
export const undoButton = () => canUndo() && action("Undo", "U", () => undo(visit));
export const download = (text, fields) => h("a.button", { href: apiAddress("labelled.jsonl", fields), download: "" }, text);

const focus = selector => () => document.querySelector(selector)?.focus();
export const EDITOR_KEYS = {
  Enter: confirmTurn,
  u: () => undo(visit),
  a: focus("#new-slot"),
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map(digit => [digit, focus(`.editor label:nth-of-type(${digit}) input`)])),
};

const differences = (before, after) => Object.keys({ ...before, ...after }).filter(slot => before[slot] !== after[slot])
  .map(slot => ({ slot, from: before[slot] ?? null, to: after[slot] ?? null }));

function outcome(about, turn) {
  const fixes = turn.label ? differences(turn.state, turn.label) : [];
  const outdated = turn.label && differences(turn.proposed, turn.label).some(({ slot }) => turn.label[slot] === turn.state[slot]);
  return [
    turn.changes.length ? changeList(turn.changes) : h("span.muted", {}, "No change"),
    turn.label && h("p.label", {}, badge("labelled", fixes.length ? "corrected" : "confirmed"), " ", changeList(fixes)),
    outdated && h("p.doubt", {}, "This label keeps a value that an earlier turn’s label corrects."),
    hasDraft(about, turn) && h("p.doubt", {}, "Has changes that are not saved."),
  ];
}

function content(turn) {
  if (turn.cause === "message") return turn.text === null ? h("p.muted", {}, moment(turn.time)) : said(turn);
  const rewind = turn.took_back ? "The last message was taken back" : "A rewind, with no message to take back";
  return h("p.muted", {}, turn.cause === "reset" ? "The state was reset" : rewind);
}

/** `editing` makes the editor for turn `seq`. */
export function turnList({ about, turns }, seq, editing) {
  const row = turn => h(`li.${turn.status ?? "event"}`, { key: `${about.conversation} ${turn.seq}`, "aria-current": turn.seq === seq },
    h("span.turn", { title: moment(turn.time) }, turn.cause === "message" ? turn.turn : "↺"),
    h("div.message", {}, content(turn), turn.status === "rewound" && badge("rewound", "taken back")),
    h("div.outcome", {}, h("div", {}, outcome(about, turn)),
      turn.can_label && turn.seq !== seq && h("a.edit", { href: changed({ ...nameOf(about), seq: turn.seq }) }, turn.label ? "Edit" : "Review")),
    turn.can_label && turn.seq === seq && editing(turn));
  return h("ol.turns", {}, turns.map(row), about.unanswered && h("li.unanswered", { key: "unanswered" }, h("span"),
    h("div.message", {}, h("p.system", { dir: "auto" }, about.unanswered)),
    h("div", {}, about.ended === "expired" && badge("expired", "never answered"))));
}

/** Back to the list that led here, as it was left. */
function breadcrumb() {
  const [address, top] = history.state?.from ?? [viewAddress("conversations"), 0];
  const view = new URLSearchParams(address).get("view") ?? "overview";
  return h("a", { href: address || "?", "data-top": top }, view.charAt(0).toUpperCase() + view.slice(1));
}

export function conversation(data) {
  const { about, turns, attributes, store, cannot_label: cannotLabel } = data;
  const seq = Number(current().get("seq")), open = turns.filter(turn => turn.can_label);
  const [earlier, later] = [open.findLast(turn => turn.seq < seq), open.find(turn => turn.seq > seq)];
  const move = turn => visit(changed({ seq: turn?.seq }), true);
  const step = turn => () => turn && go(changed({ seq: turn.seq }), true);
  bindKeys({ ...EDITOR_KEYS, j: step(later), k: step(earlier) });
  const remove = labelled => save(about, removal(labelled), reload, reload);
  const editing = turn => editor(about, turn, store, {
    reload,
    next: () => move(later),
    buttons: [later && action("Next turn", "J", step(later)), turn.label && action("Remove label", null, () => remove([turn]))],
  });
  const labelled = turns.filter(turn => turn.label), messages = turns.filter(turn => turn.cause === "message").length;
  const tools = [
    undoButton(),
    labelled.length > 0 && [
      action("Remove labels", null, () => confirm(`Remove ${counted(labelled.length, "label")}?`) && remove(labelled)),
      download("Export labelled", changed(nameOf(about), new URLSearchParams())),
    ],
  ];
  const title = messages === about.turns ? counted(messages, "turn") : `${counted(messages, "message")}, of which ${number(about.turns)} still count`;
  const last = turns.at(-1), latest = last.label ?? last.proposed;
  return [
    h("div.title", { key: "title" }, breadcrumb(), h("span.muted", {}, "/"), h("h1", {}, about.conversation_id), ending(about.ended),
      attributes.length > 0 && chips(Object.fromEntries(attributes.map(row => [row.name, row.value])))),
    card({ csv: "turns", title, note: cannotLabel, size: "wide", tools },
      !open.some(turn => turn.seq === seq) && problem() && h("p.doubt", { role: "alert" }, problem()), turnList(data, seq, editing)),
    card({ id: "state", title: "Latest state", note: `${moment(about.last_at)} · ${about.model}`, size: "narrow.top" },
      table(Object.entries(latest).sort(), [
        ["Slot", ([slot]) => slot, "muted"],
        ["Value", ([, value]) => value],
        ["Confidence", ([slot, value]) => (value === last.state[slot] ? confidence(last.confidence[slot]) : badge("labelled", "corrected")), "number"],
      ], "Nothing is set.")),
  ];
}
