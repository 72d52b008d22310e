// Keeps what a person has typed when a form is drawn again, and names what has changed under it.
//
// A form with data-version is saved only if its record is still as it was drawn. If not, the page is read again, and
// the typing moves to the new form. Something that is shown and not typed takes part with data-watch="Its name". Rows
// are matched by data-row, and called by data-name. A list that the person arranges has data-kept and an id, and moves
// whole. A button is bound by the data-version on it or around it. When it is refused, the page is drawn again.

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const isTicked = (field) => field.type === "checkbox" || field.type === "radio";
const typedIn = (field) => (isTicked(field) ? field.checked : field.value);
const firstText = (node) => (node?.firstChild ? firstText(node.firstChild) : node?.textContent);
const selectorOf = (form) => `form[hx-post="${CSS.escape(form.getAttribute("hx-post"))}"]`;

function drawn(field) {
  if (isTicked(field)) return field.defaultChecked;
  if (!field.options) return field.defaultValue;
  return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value;
}

function inWords(field) {
  if (isTicked(field)) return field.defaultChecked ? "on" : "off";
  const text = field.options ? [...field.options].find((option) => option.value === drawn(field))?.text : drawn(field);
  return text ? `“${text}”` : "empty";
}

function nameOf(field) {
  const label = field.closest("label");
  const caption = (field.ariaLabel ?? firstText(label)?.trim()) || label?.textContent.trim() || field.name;
  const row = field.closest("[data-name]")?.dataset.name;
  return row && !caption.includes(row) ? `${row}: ${caption}` : caption;
}

/** The rows that the server drew, by key. One that occurs twice gets a mark, once and for good. */
function rowsOf(form) {
  const rows = new Map();
  for (const row of form.querySelectorAll("[data-row]")) {
    while (rows.has(row.dataset.row)) row.dataset.row += "\n";
    rows.set(row.dataset.row, row);
  }
  return rows;
}

/** By a key that holds from one drawing of the form to the next. */
function fieldsOf(form) {
  rowsOf(form);
  const fields = [...form.querySelectorAll("[name]:is(input, select, textarea):not([type=hidden], [type=file])")];
  return new Map(
    fields.map((field) => {
      const row = field.closest("[data-row]")?.dataset.row;
      const name = row === undefined ? field.name : field.name.replace(/\[\d+]/, () => `[=${row}]`);
      return [isTicked(field) ? `${name}=${field.value}` : name, field];
    }),
  );
}

function draftOf(form) {
  const fields = [...fieldsOf(form)].map(([key, field]) => {
    const group = field.type === "radio" ? [...form.elements].filter(({ name }) => name === field.name) : [field];
    const edited = group.some((each) => typedIn(each) !== drawn(each));
    const secret = field.type === "password";
    return { key, drawn: drawn(field), words: inWords(field), typed: typedIn(field), edited, secret };
  });
  return { selector: selectorOf(form), fields };
}

/** Types the draft into a newer drawing of its form, and returns what differs between the two. */
function retype(draft, form) {
  const fields = fieldsOf(form);
  return draft.fields.flatMap((old) => {
    const field = fields.get(old.key);
    if (!field) return [];
    if (old.edited) {
      field[isTicked(field) ? "checked" : "value"] = old.typed;
      field.dataset.edited = "";
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }
    if (drawn(field) === old.drawn) return [];
    const kept = old.edited && old.typed !== drawn(field) ? " The form has what you typed." : "";
    return `${nameOf(field)} was ${old.words}, and is now ${inWords(field)}.${kept}`;
  });
}

const removedRows = new WeakMap();

document.addEventListener("waybill:removing", ({ target }) => {
  const form = target.closest("form");
  const row = rowsOf(form).size > 0 && target.closest("[data-row]");
  if (row) removedRows.set(form, [...(removedRows.get(form) ?? []), row.dataset.row]);
});

/** Adds and removes in the newer form the rows that the person did, and returns those that somebody else did. */
function mergeRows(mine, fresh) {
  const [before, now, removed] = [rowsOf(mine), rowsOf(fresh), removedRows.get(mine) ?? []];
  const changes = [
    ...[...now].filter(([key]) => !before.has(key) && !removed.includes(key)).map(([, row]) => [row, "was added"]),
    ...[...before].filter(([key]) => !now.has(key)).map(([, row]) => [row, "is gone"]),
  ];
  removed.forEach((key) => now.get(key)?.remove());
  removedRows.set(fresh, removed);
  for (const adder of mine.querySelectorAll("[data-add-row]")) {
    const [from, to] = [mine, fresh].map((form) => form.querySelector(`#${adder.dataset.addRow}`));
    to.append(...from.querySelectorAll(":scope > :not([data-row])"));
    to.dispatchEvent(new Event("waybill:rows", { bubbles: true }));
  }
  return changes.map(([row, what]) => `${row.dataset.name} ${what}.`);
}

function mergeWatched(page) {
  return [...document.querySelectorAll("[data-watch]")].flatMap((mine) => {
    const theirs = page.querySelector(`[data-watch="${CSS.escape(mine.dataset.watch)}"]`);
    const [was, now] = [mine, theirs].map((shown) => shown?.textContent.trim().replace(/\s+/g, " "));
    if (!theirs || was === now) return [];
    mine.replaceWith(theirs.cloneNode(true));
    return `${mine.dataset.watch} was “${was}”, and is now “${now}”.`;
  });
}

function tell(form, headline, changes) {
  form.querySelector("[data-stale]")?.remove();
  const banner = element("div", { className: "banner warn", role: "alert", tabIndex: -1 });
  banner.dataset.stale = "";
  banner.append(
    element("b", { textContent: headline }),
    ...changes.map((change) => element("p", { textContent: change })),
  );
  form.prepend(banner);
  return banner;
}

async function merge(mine) {
  const reply = await fetch(location.href, { headers: { Accept: "text/html" } });
  if (!reply.ok && reply.status !== 404) return;
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const watched = mergeWatched(page);
  const fresh = page.querySelector(selectorOf(mine));
  document.getElementById("notices").replaceChildren();
  if (!fresh) {
    return tell(mine, "Not saved: this was changed meanwhile, and the form no longer applies.", watched).focus();
  }
  const draft = draftOf(mine);
  mine.querySelectorAll("[data-kept]").forEach((kept) => fresh.querySelector(`#${kept.id}`).replaceWith(kept));
  mine.replaceWith(fresh);
  const changes = [...watched, ...retype(draft, fresh), ...mergeRows(mine, fresh)];
  htmx.process(fresh);
  tell(fresh, "Not saved: this was changed meanwhile. Check it, and send it again.", changes).focus();
}

document.addEventListener("htmx:configRequest", ({ detail }) => {
  const version = detail.elt.closest("[data-version]")?.dataset.version;
  if (version && detail.verb !== "get") detail.headers["If-Match"] = version;
});

// If the page cannot be read again, the service's own refusal stays on the screen.
document.addEventListener("waybill:stale", ({ target }) => {
  const form = target.closest("form[data-version][hx-post]");
  if (form) merge(form).catch(() => {});
  else document.dispatchEvent(new Event("waybill:outdated"));
});

// A change loads its page again. What was typed into the page's other forms is carried over that load, secrets apart.
const DRAFTS = `waybill-drafts ${location.pathname}`;

document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, elt } }) => {
  if (xhr.getResponseHeader("HX-Refresh") === null) return;
  const drafts = [...document.querySelectorAll("main form[hx-post]")]
    .filter((form) => form !== elt.closest("form"))
    .map(draftOf)
    .map((draft) => ({ ...draft, fields: draft.fields.filter(({ secret }) => !secret) }))
    .filter(({ fields }) => fields.some(({ edited }) => edited));
  sessionStorage.setItem(DRAFTS, JSON.stringify(drafts));
});

for (const draft of JSON.parse(sessionStorage.getItem(DRAFTS) ?? "[]")) {
  const form = document.querySelector(draft.selector);
  const changes = form ? retype(draft, form) : [];
  if (changes.length > 0) tell(form, "This was changed meanwhile. What you typed here is not saved yet.", changes);
}
sessionStorage.removeItem(DRAFTS);
