// Confirms or corrects one turn. What has been typed outlasts a reload or a visit to another view.

import { api, nameOf } from "./address.js";
import { confidence, h, options, redraw } from "./parts.js";

const MOST_EMPTY_BOXES = 8;

const drafts = new Map(JSON.parse(sessionStorage.drafts ?? "[]"));
const offered = new Map();
let shown = null, saving = false, notice = null, lastSaved = null;

const turnName = (about, turn) => JSON.stringify([about.conversation_id, about.session, about.namesake, turn.seq]);
const seen = turn => ({ seq: turn.seq, seen_text: turn.text, seen_label: turn.label, seen_proposed: turn.proposed });

/** `values` holds what was typed over the turn's state, and `slot` and `value` the row for adding one. */
const draftOf = ({ about, turn }) => drafts.get(turnName(about, turn)) ?? { seen: seen(turn), values: [], slot: "", value: "" };

function keep({ about, turn }, draft) {
  if (draft) drafts.set(turnName(about, turn), draft);
  else drafts.delete(turnName(about, turn));
  sessionStorage.drafts = JSON.stringify([...drafts]);
  redraw();
}

const valuesOf = (turn, draft) => new Map([...Object.entries(turn.label ?? turn.proposed), ...draft.values]);
export const hasDraft = (about, turn) => drafts.has(turnName(about, turn));

function tell(text) {
  notice = text && { text, name: shown && turnName(shown.about, shown.turn) };
  redraw();
}

/** Stores `edits`, then calls `next`. Until the page shows the outcome, no key or click saves again. */
export async function save(about, edits, next, onConflict) {
  if (saving) return;
  saving = true;
  try {
    const name = Object.entries(nameOf(about)).filter(([, value]) => value !== null);
    const states = await api("labels", name, { method: "PUT", body: JSON.stringify(edits) });
    const reversed = edits.map((edit, index) => ({ ...edit, state: edit.seen_label, seen_label: states[index], seen_proposed: null }));
    lastSaved = { about, reversed, address: location.search };
    notice = null;
    await next();
  } catch (error) {
    if (error.status === 409) await onConflict?.();
    tell(error.message);
  } finally {
    saving = false;
  }
}

export const removal = turns => turns.filter(turn => turn.label).map(turn => ({ ...seen(turn), state: null }));

export const canUndo = () => lastSaved !== null;
export function undo(show) {
  const { about, reversed, address } = lastSaved ?? {};
  return about && save(about, reversed, () => {
    lastSaved = null;
    return show(address);
  });
}

export function confirmTurn() {
  if (!shown || document.querySelector("main").ariaBusy === "true") return;
  const editing = shown, draft = draftOf(editing), values = valuesOf(editing.turn, draft);
  if (!draft.slot.trim() !== !draft.value.trim()) return tell("The last row needs both a slot and a value, or neither.");
  values.set(draft.slot.trim(), draft.value);
  const state = Object.fromEntries([...values].filter(([, value]) => value.trim()));
  const saved = () => {
    keep(editing, null);
    document.activeElement.blur();
    return editing.next();
  };
  return save(editing.about, [{ ...draft.seen, state }], saved, async () => {
    await editing.reload();
    if (shown && hasDraft(shown.about, shown.turn)) keep(shown, { ...draft, seen: seen(shown.turn) });
  });
}

async function suggest(slot, search) {
  if (!slot.trim()) return;
  offered.set(slot, (await api("suggestions", { slot: slot.trim(), search })).values);
  redraw();
}

/** The boxes for the slots that are set, and for the others if they are few. */
function boxNames(turn, values, slots) {
  const few = slots.filter(slot => !(slot in turn.proposed)).length <= MOST_EMPTY_BOXES;
  const names = new Set([...(few ? slots : []), ...Object.keys(turn.state), ...Object.keys(turn.proposed), ...values.keys()]);
  return [...slots.filter(slot => names.delete(slot)), ...names];
}

export const noEditor = () => (shown = null);
export const problem = () => notice && notice.name === (shown && turnName(shown.about, shown.turn)) && notice.text;

/** `next` and `reload` give promises of the page as it should be after saving, and after a conflict. */
export function editor(about, turn, store, { next, reload, buttons }) {
  const editing = (shown = { about, turn, next, reload }), draft = draftOf(editing), values = valuesOf(turn, draft);
  const change = fields => keep(editing, { ...draftOf(editing), ...fields });
  const valueBox = (slot, index, properties, set) => [
    h("input", {
      list: `values-${index}`, autocomplete: "off", maxLength: 500, dir: "auto", ...properties,
      onFocus: event => (event.target.select(), suggest(slot, "")),
      onInput: ({ target: { value } }) => (set(value), suggest(slot, value)),
    }),
    h("datalist", { id: `values-${index}` }, options((offered.get(slot) ?? []).map(value => [value, ""]))),
  ];
  const box = (slot, index) => {
    const value = values.get(slot) ?? "", isTrackers = value === (turn.state[slot] ?? "");
    const isNew = turn.changes.some(each => each.slot === slot);
    return h(`label${isTrackers ? (isNew ? ".new" : "") : ".corrected"}`, { key: slot, title: store.descriptions[slot] },
      h("kbd", { "aria-hidden": true }, index < 9 && index + 1), h("span.slot", {}, slot),
      valueBox(slot, index, { value, placeholder: "Not set", "aria-label": slot },
        typed => change({ values: [...new Map([...draftOf(editing).values, [slot, typed]])] })),
      h("span.was", {}, isTrackers ? value && confidence(turn.confidence[slot]) : h("del", { title: "The tracker’s" }, turn.state[slot] ?? "not set")));
  };
  const addRow = () => {
    const slot = store.slots.find(name => name.toLowerCase() === draft.slot.trim().toLowerCase()) ?? draft.slot.trim();
    if (slot) change({ values: [...new Map([...draft.values, [slot, draft.value]])], slot: "", value: "" });
  };
  const isCorrected = hasDraft(about, turn);
  return h("form.editor", { key: turnName(about, turn), onSubmit: event => (event.preventDefault(), confirmTurn()) },
    boxNames(turn, values, store.slots).map(box),
    h("div.adding", {}, h("kbd", {}, "A"),
      h("input", {
        id: "new-slot", list: "known-slots", placeholder: "Slot", "aria-label": "New slot", autocomplete: "off", value: draft.slot,
        onInput: event => change({ slot: event.target.value }),
      }),
      h("datalist", { id: "known-slots" }, options(store.slots.map(slot => [slot, store.descriptions[slot] ?? ""]))),
      valueBox(draft.slot, "new", { value: draft.value, placeholder: "Value", "aria-label": "New value" }, value => change({ value })),
      h("button", { type: "button", onClick: addRow }, "Add")),
    problem() && h("p.doubt", { role: "alert" }, problem()),
    h("div.actions", {},
      // The second click of a double one would land on a turn that nobody has read.
      h("button.primary", { onClick: event => event.detail > 1 && event.preventDefault() }, isCorrected ? "Save" : "Confirm", h("kbd", {}, "Enter")),
      isCorrected && h("button", { type: "button", onClick: () => keep(editing, null) }, "Discard changes"),
      buttons));
}

addEventListener("beforeunload", event => drafts.size > 0 && event.preventDefault());
