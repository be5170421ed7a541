// The filter bar, which only reads and writes the address.

import { PERIOD, api, changed, current, filterFields, go, refiltered, viewAddress, viewName, withValue, withoutValue } from "./address.js";
import { ENDINGS, chooser, domainName, h, moment, options, redraw, stopName } from "./parts.js";

const PERIODS = { "15m": "Last 15 minutes", "1h": "Last hour", "24h": "Last 24 hours", "7d": "Last 7 days", "30d": "Last 30 days" };
const TYPING_MS = 200;

/** What each field's chip says. */
const WORDINGS = {
  since: time => ["From", moment(time)],
  until: time => ["Before", moment(time)],
  ended: ended => ["Outcome", ENDINGS[ended]],
  domain: domain => ["Domain", domainName(domain)],
  filled: slot => ["Filled", slot],
  stopped: slots => ["Last filled", stopName(slots)],
  last_speaker: speaker => ["Last to speak", speaker],
  unanswered: message => ["Unanswered", message],
  corrected: answer => ["Changed their mind", answer],
  changed: slot => ["Changed", slot],
  turns: count => ["Turns", count],
  min_turns: count => ["Turns", `${count} or more`],
  labelled: answer => ["Labelled", answer],
  misread: slot => ["Tracker was wrong about", slot],
};

function wording(name, value) {
  const [, kind, subject] = name.match(/^(is|attr|changed)\.(.*)$/s) ?? [];
  if (kind) return [subject, kind === "changed" ? value.replace(/^\["|"\]$/g, "").replace('","', " → ") : value || "Not set"];
  return Object.hasOwn(WORDINGS, name) && WORDINGS[name](value);
}

const isDay = text => /^\d{4}-\d\d-\d\d$/.test(text);
export const localDay = time => new Date(time - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** What is being chosen or typed, and is not in the address yet. */
let choosingDays = false, field = "", offered = [], typing;

function period() {
  const last = current().get("last"), custom = choosingDays || (!last && PERIOD.some(name => current().has(name)));
  const onChange = ({ target: { value } }) => {
    choosingDays = value === "custom";
    go(refiltered({ last: choosingDays ? null : value || null, since: null, until: null }));
  };
  const day = (name, label) => h("input", {
    type: "date", "aria-label": label, max: "2999-12-31",
    ref: following(isDay(current().get(name)) ? current().get(name) : ""),
    // A year is 0002 and then 0020 while it is being typed.
    onChange: ({ target: { value } }) => (!value || value > "1700") && go(refiltered({ last: null, [name]: value || null }), true),
  });
  const known = last ? { [last]: `Last ${last}`, ...PERIODS } : PERIODS;
  return [
    h("select", { "aria-label": "Period", value: last ?? (custom ? "custom" : ""), onChange },
      options([["", "All time"], ...Object.entries(known), ["custom", "Between…"]])),
    custom && !last && h("span", {}, day("since", "From"), day("until", "Until")),
  ];
}

/** A box takes the address's value only while nobody is typing in it. */
const following = value => input => {
  if (input && input !== document.activeElement) input.value = value;
};

function search() {
  const ask = event => {
    clearTimeout(typing);
    const text = event.target.value || null, listing = viewName() === "conversations";
    const address = listing ? changed({ search: text }) : text ? viewAddress("conversations", { search: text }) : refiltered({ search: null });
    if (!event.isComposing) typing = setTimeout(() => go(address, listing), TYPING_MS);
  };
  return h("input", {
    id: "search", type: "search", placeholder: "Search ids, values and text", "aria-label": "Search", maxLength: 500,
    ref: following(current().get("search") ?? ""), onInput: ask, oncompositionend: ask,
  });
}

async function suggest(text) {
  const [, kind, name] = field.match(/^(is|attr)\.(.*)$/s);
  offered = (await api("suggestions", { [kind === "is" ? "slot" : "attribute"]: name, search: text })).values;
  redraw();
}

function addition({ slots, domains, attributes }) {
  const choose = ({ target }) => {
    const [, name, value] = target.value.match(/^(\w+)=(.*)$/s) ?? [];
    [field, offered] = [name ? "" : target.value, []];
    if (name) go(["corrected", "labelled", "stopped"].includes(name) ? refiltered({ [name]: value }) : withValue(name, value));
    redraw();
    if (field) {
      target.form.elements.value.focus();
      suggest("");
    }
  };
  const add = event => {
    event.preventDefault();
    const typed = event.target.elements.value.value.trim(), name = field;
    field = "";
    go(withValue(name, offered.find(value => value === typed) ?? offered.find(value => value.toLowerCase() === typed.toLowerCase()) ?? typed));
  };
  const group = (label, pairs) => pairs.length > 0 && h("optgroup", { label }, options(pairs));
  return h("form", { onSubmit: add },
    h("select", { id: "filter-by", "aria-label": "Filter by", value: field, onChange: choose }, options([["", "Filter by…"]]),
      group("Outcome", Object.entries(ENDINGS).map(([ended, text]) => [`ended=${ended}`, text])),
      group("Conversation", [["corrected=yes", "Changed their mind"], ["labelled=yes", "Labelled"], ["labelled=no", "Not labelled"]]),
      group("Attribute", attributes.map(name => [`attr.${name}`, name])),
      group("Domain", domains.map(name => [`domain=${name}`, name])),
      group("Slot’s value", slots.map(name => [`is.${name}`, name])),
      group("Last filled", ["", ...slots].map(name => [`stopped=${name}`, `Stopped after: ${stopName(name)}`])),
      group("Correction", slots.map(name => [`changed=${name}`, `Changed: ${name}`]))),
    field && [
      h("input", {
        key: field, name: "value", list: "filter-values", "aria-label": "Filter value", placeholder: "Value", autocomplete: "off",
        required: true, onInput: event => suggest(event.target.value),
      }),
      h("datalist", { id: "filter-values" }, options(offered.map(value => [value, ""]))),
      h("button", {}, "Add"),
    ]);
}

export function filterBar(store) {
  const chip = ([name, value]) => {
    const [label, text] = (!(PERIOD.includes(name) && isDay(value)) && wording(name, value)) || [];
    return label && h("a.chip", { href: withoutValue(name, value), title: "Remove this filter" }, h("span.slot", {}, label), ` ${text} ×`);
  };
  return h("section", { id: "filters", "aria-label": "Filter" },
    period(), addition(store), search(), h("span", { id: "active-filters" }, filterFields().map(chip)));
}

addEventListener("popstate", event => {
  if (event.isTrusted || current().has("last")) choosingDays = false;
});
