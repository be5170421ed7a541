// The review queue, and one conversation turn by turn with its labels.

import { api, current, go, viewAddress } from "./address.js";
import {
  badge, card, changeList, chips, chooser, conversationLink, counted, ending, h, link, moment, number, pager, percent, table,
} from "./parts.js";

const said = turn => [
  turn.system_text && h("p.system", { dir: "auto" }, turn.system_text),
  turn.text !== null && h("p.user", { dir: "auto" }, turn.text),
];
const download = (text, query) => h("a.button", { href: `api/labelled.jsonl${query}`, download: "" }, text);

export function review(data) {
  const limits = [...new Set([0.5, 0.6, 0.7, 0.8, 0.9, 0.95, data.below])].sort();
  const tools = [
    chooser("below", "Confidence", limits.map(limit => [String(limit), `Below ${percent(limit)}`]), String(data.below)),
    data.labelled > 0 && download(`Export ${number(data.labelled)} labelled`, viewAddress("review")),
  ];
  const title = `${counted(data.total, "turn")} to review`;
  return card({ csv: "turns", title, note: "The least sure first. Open one to correct it.", size: "full", tools },
    table(data.turns, [
      ["Conversation", row => [conversationLink(row), h("p.muted", {}, `Turn ${row.turn}`)], "name"],
      ...(data.turns.some(row => row.text !== null) ? [["Message", said, "message"]] : []),
      ["Changes", row => changeList(row.changes)],
    ], "The tracker is sure of every turn that has no label."), pager(data));
}

/** Corrections being made: a Map of each message's state by seq. While there is one, live updates wait. */
let draft = null;
export const isEditing = () => draft !== null;
export const stopEditing = () => (draft = null);

const stateOf = turn => new Map(Object.entries(turn.label ?? turn.state));

/** A state is whole, so a correction carries on to the later turns that had the same value, up to a reset. */
function correct(turns, from, slot, value) {
  const wrong = draft.get(from.seq).get(slot);
  for (const turn of turns.filter(turn => turn.seq >= from.seq)) {
    const state = draft.get(turn.seq);
    if (turn.cause === "reset" || (state && state.get(slot) !== wrong)) break;
    if (value) state?.set(slot, value);
    else state?.delete(slot);
  }
}

function editor(turns, turn, refill) {
  const set = (slot, value) => {
    correct(turns, turn, slot.trim(), value.trim());
    refill();
  };
  const rows = h("div"), inputs = new Map();
  const slot = h("input", { placeholder: "Slot", ariaLabel: "New slot", required: true, pattern: ".*\\S.*" });
  const value = h("input", { placeholder: "Value", ariaLabel: "New value", required: true });
  slot.setAttribute("list", "known-slots");
  const add = event => {
    event?.preventDefault();
    if (slot.value.trim() && value.value.trim()) {
      set(slot.value, value.value);
      slot.value = value.value = "";
    }
  };
  // Boxes are filled in place: rebuilding them would swallow the click that left one.
  const fill = () => {
    for (const name of draft.get(turn.seq).keys()) {
      if (inputs.has(name)) continue;
      inputs.set(name, h("input", { placeholder: "Not set", onchange: event => set(name, event.target.value) }));
      rows.append(h("label", {}, h("span.slot", {}, name), inputs.get(name)));
    }
    for (const [name, input] of inputs) input.value = draft.get(turn.seq).get(name) ?? "";
  };
  return { fill, add, element: h("div.editor", {}, rows, h("form", { onsubmit: add }, slot, value, h("button", {}, "Add"))) };
}

function labelTools(turns, cannotLabel, editors, redraw) {
  const query = `?conversation=${current().get("conversation")}`, failure = h("span.doubt", { role: "alert" });
  const button = (kind, text, onclick) => h(kind, { onclick }, text);
  const save = async states => {
    try {
      await api(`labels${query}`, { method: "PUT", body: JSON.stringify(Object.fromEntries(states)) });
      go(location.search, true);
    } catch (error) {
      failure.textContent = error.message;
    }
  };
  if (draft) {
    return [failure, button("button", "Cancel", () => go(location.search, true)), button("button.primary", "Save labels", () => {
      for (const each of editors.values()) each.add();
      save([...draft].map(([seq, state]) => [seq, Object.fromEntries(state)]));
    })];
  }
  return [
    failure,
    turns.some(turn => turn.label) && [button("button", "Remove labels", () => save([])), download("Export labelled", query)],
    !cannotLabel && button("button.primary", "Correct or confirm", () => {
      draft = new Map(turns.filter(turn => turn.cause === "message" && turn.status !== "rewound").map(turn => [turn.seq, stateOf(turn)]));
      redraw();
    }),
  ];
}

export function conversation({ about: [about], turns, cannot_label: cannotLabel }, redraw) {
  const editors = new Map(), refill = () => editors.forEach(each => each.fill());
  for (const turn of turns) if (draft?.has(turn.seq)) editors.set(turn.seq, editor(turns, turn, refill));
  refill();
  const outcome = turn => [
    turn.changes.length ? changeList(turn.changes) : h("span.muted", {}, "No change"),
    turn.label && h("p.label", {}, badge("labelled"), " ", chips(turn.label)),
  ];
  const events = { rewind: "The last message was taken back", reset: "The state was reset" };
  const rows = turns.map(turn => h(`li.${turn.status ?? "event"}`, {},
    h("span.turn", { title: moment(turn.time) }, turn.cause === "message" ? turn.turn : "↺"),
    h("div.message", {},
      turn.cause !== "message" ? h("p.muted", {}, events[turn.cause]) : turn.text === null ? h("p.muted", {}, moment(turn.time)) : said(turn),
      turn.status === "rewound" && badge("rewound", "taken back")),
    h("div", {}, editors.get(turn.seq)?.element ?? outcome(turn))));
  const last = turns.at(-1), slots = [...document.querySelectorAll("#filter-slot option")].slice(1);
  const note = draft ? "Each turn holds the whole state after it. A correction carries on to later turns; an empty value unsets." : cannotLabel;
  return [
    h("div.title", {}, link(viewAddress("conversations"), "Conversations"), h("span.muted", {}, "/"),
      h("h1", {}, about.conversation_id), ending(about.ended)),
    card({ csv: "turns", title: counted(about.turns, "turn"), note, size: "wide", tools: labelTools(turns, cannotLabel, editors, redraw) },
      h("ol.turns", {}, rows), h("datalist", { id: "known-slots" }, slots.map(option => h("option", { value: option.value })))),
    card({ id: "state", title: "Latest state", note: `${moment(about.last_at)} · ${about.model}`, size: "narrow.top" },
      table(Object.entries(last.state).sort(), [
        ["Slot", ([slot]) => slot, "muted"],
        ["Value", ([, value]) => value],
        ["Confidence", ([slot]) => percent(last.confidence[slot]), "number"],
      ], "Nothing is set.")),
  ];
}
