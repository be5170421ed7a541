// The address holds everything that the page shows, so any view can be bookmarked or sent on.

export const current = () => new URLSearchParams(location.search);

const isFilter = name => ["last", "since", "until"].includes(name) || name.startsWith("is.");

/** This address with some fields replaced; null removes one. Any change but paging goes back to page 1. */
export function changed(fields, from = current()) {
  for (const [name, value] of Object.entries({ page: null, ...fields })) {
    if (value === null) from.delete(name);
    else from.set(name, value);
  }
  return `?${from}`;
}

/** Another view under the same filter. */
export const viewAddress = (view, fields = {}) =>
  changed({ view, ...fields }, new URLSearchParams([...current()].filter(([name]) => isFilter(name))));

export function withValue(slot, value, wanted = true) {
  const others = [...current()].filter(([name, found]) => name !== `is.${slot}` || found !== value);
  return changed({}, new URLSearchParams(wanted ? [...others, [`is.${slot}`, value]] : others));
}

export function go(address, replace = false) {
  history[replace ? "replaceState" : "pushState"](null, "", address);
  dispatchEvent(new Event("popstate"));
}

export async function api(path, options) {
  // A relative address would inherit a password typed into the page's own, which fetch refuses.
  const response = await fetch(new URL(`api/${path}`, location.origin + location.pathname), options);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
