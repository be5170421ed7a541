// The address holds everything that the page shows, so any view can be bookmarked or sent on.

export const current = () => new URLSearchParams(location.search);
export const viewName = () => current().get("view") ?? "overview";

const CHOICES = ["view", "slot", "attribute", "more", "rows", "page", "below", "id", "session", "namesake", "seq", "conversation"];
export const PERIOD = ["last", "since", "until"];
export const filterFields = () => [...current()].filter(([name]) => !CHOICES.includes(name));

/** A conversation must meet all of these fields' values. Any other's values are alternatives. */
const addsUp = name => ["domain", "filled", "changed", "misread"].includes(name) || name.startsWith("changed.");

/** This address with some fields replaced; null removes one. Any change but paging goes back to page 1. */
export function changed(fields, from = current()) {
  for (const [name, value] of Object.entries({ page: null, ...fields })) {
    from.delete(name);
    for (const each of [value ?? []].flat()) from.append(name, each);
  }
  return `?${from}`;
}

/** Another view under the same filter. */
export const viewAddress = (view, fields = {}) => changed({ view, ...fields }, new URLSearchParams(filterFields()));

/** The fields that leave, of the present filter's conversations, only those that also match `fields`. */
export const narrowing = fields => Object.fromEntries(Object.entries(fields).map(([name, value]) =>
  [name, addsUp(name) ? [...new Set([...current().getAll(name), value])] : value]));

export const behind = (fields = {}) => viewAddress("conversations", narrowing(fields));
export const during = (since, until) => ({ last: null, since, until });

/** In the review queue, another filter has another first turn. */
export const refiltered = fields => changed({ id: null, session: null, namesake: null, seq: null, ...fields });
export const withValue = (name, value) => refiltered({ [name]: [...new Set([...current().getAll(name), value])] });
export const withoutValue = (name, value) => refiltered({ [name]: current().getAll(name).filter(each => each !== value) });

export const nameOf = row => ({ id: row.conversation_id, session: row.session, namesake: row.namesake > 1 ? row.namesake : null });

/** Note in the address what the view chose by itself, so that the next click or update cannot change it. */
export const pin = fields => history.replaceState(history.state, "", changed({ page: current().get("page"), ...fields }));

/** Each step in the history keeps how far down its page was, and the view that led to it. */
export function go(address, replace = false, top = undefined) {
  history.replaceState({ ...history.state, top: scrollY }, "");
  const to = new URLSearchParams(address), sameView = (to.get("view") ?? "overview") === viewName();
  history[replace ? "replaceState" : "pushState"]({
    top: Number(top ?? (sameView && to.get("page") === current().get("page") ? scrollY : 0)),
    from: sameView ? history.state.from : [location.search, scrollY],
  }, "", address);
  dispatchEvent(new Event("popstate"));
}

const ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

export function apiAddress(path, fields = location.search) {
  // A relative address would inherit a password typed into the page's own, which fetch refuses.
  const address = new URL(`api/${path}?${new URLSearchParams(fields)}`, location.origin + location.pathname);
  if (ZONE && !address.searchParams.has("zone")) address.searchParams.set("zone", ZONE);
  return address.href;
}

export async function api(path, fields, options) {
  const response = await fetch(apiAddress(path, fields), options).catch(() => {
    throw new Error("The dashboard’s server is not answering.");
  });
  if (!response.ok) throw Object.assign(new Error(await response.text()), { status: response.status });
  return response.json();
}
