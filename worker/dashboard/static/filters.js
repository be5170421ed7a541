// The filter bar, which only reads and writes the address.

import { api, changed, current, go, withValue } from "./address.js";
import { h } from "./parts.js";

const [period, between, since, until, form, slot, value, values, active] = [
  "period", "between", "since", "until", "add-filter", "filter-slot", "filter-value", "filter-values", "active-filters",
].map(id => document.getElementById(id));

const toUtc = input => (input.value ? new Date(input.value).toISOString() : null);

function toLocal(text) {
  const time = new Date(/T[^Z+-]*$/.test(text) ? `${text}Z` : text);
  return text && !isNaN(time) ? new Date(time - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16) : "";
}

period.onchange = () => {
  between.hidden = period.value !== "custom";
  if (between.hidden) go(changed({ last: period.value || null, since: null, until: null }));
};
since.onchange = until.onchange = () => go(changed({ last: null, since: toUtc(since), until: toUtc(until) }), true);

async function suggestValues() {
  const found = await api(`suggestions?${new URLSearchParams({ slot: slot.value, search: value.value })}`);
  values.replaceChildren(...found.values.map(row => h("option", { value: row.value })));
}

slot.onchange = () => {
  value.hidden = form.querySelector("button").hidden = !slot.value;
  value.value = "";
  if (slot.value) {
    value.focus();
    suggestValues();
  }
};
value.oninput = suggestValues;
form.onsubmit = event => {
  event.preventDefault();
  go(withValue(slot.value, value.value));
  slot.value = "";
  slot.onchange();
};

export function offerSlots(slots) {
  if (slots.join() === [...slot.options].slice(1).map(option => option.value).join()) return;
  const chosen = slot.value;
  slot.replaceChildren(slot.options[0], ...slots.map(name => h("option", { value: name, selected: name === chosen }, name)));
}

export function showFilter() {
  const fields = current(), last = fields.get("last");
  if (last && ![...period.options].some(option => option.value === last)) period.add(h("option", { value: last }, `Last ${last}`));
  period.value = last ?? (fields.has("since") || fields.has("until") ? "custom" : "");
  between.hidden = period.value !== "custom";
  for (const input of [since, until]) if (input !== document.activeElement) input.value = toLocal(fields.get(input.id));
  active.replaceChildren(...[...fields].filter(([name]) => name.startsWith("is.")).map(([name, found]) =>
    h("a.chip", { href: withValue(name.slice(3), found, false), title: "Remove this filter" },
      h("span.slot", {}, name.slice(3)), ` ${found} ×`)));
}
