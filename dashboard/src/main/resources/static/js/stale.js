// A form with data-version is saved only if its record is still as it was drawn. If not, the form is read again and
// merged: what the person typed stays, the rest takes the new values, and each change is named above the form.
// Something that is shown and not typed takes part with data-watch="Its name". A button is bound by the
// data-version on it or around it. When it is refused, the page is drawn again under the refusal.

const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const isTicked = (field) => field.type === "checkbox" || field.type === "radio";
const fieldsOf = (form) => [...form.querySelectorAll("[name]:is(input, select, textarea):not([type=hidden])")];
const keyOf = (field) => (isTicked(field) ? `${field.name}=${field.value}` : field.name);
const firstText = (node) => (node?.firstChild ? firstText(node.firstChild) : node?.textContent);
const captionOf = (field) => field.ariaLabel ?? firstText(field.closest("label"))?.trim();
const nameOf = (field) => captionOf(field) || field.closest("label")?.textContent.trim() || field.name;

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

function mergeField(mine, theirs) {
  const typed = isTicked(mine) ? mine.checked : mine.value;
  const group = mine.type === "radio" ? [...mine.form.elements].filter(({ name }) => name === mine.name) : [];
  const keep = typed !== drawn(mine) || group.some((other) => other.hasAttribute("data-edited"));
  const change = `${nameOf(theirs)} was ${inWords(mine)}, and is now ${inWords(theirs)}.`;
  if (isTicked(mine)) mine.defaultChecked = theirs.defaultChecked;
  else if (mine.options) mine.replaceChildren(...theirs.cloneNode(true).options);
  else mine.defaultValue = theirs.defaultValue;
  mine[isTicked(mine) ? "checked" : "value"] = keep ? typed : drawn(theirs);
  return keep && typed !== drawn(theirs) ? `${change} The form has what you typed.` : change;
}

function mergeWatched(page) {
  return [...document.querySelectorAll("[data-watch]")].flatMap((mine) => {
    const theirs = page.querySelector(`[data-watch="${CSS.escape(mine.dataset.watch)}"]`);
    const [was, now] = [mine, theirs].map((shown) => shown?.textContent.trim().replace(/\s+/g, " "));
    if (!theirs || was === now) return [];
    mine.replaceWith(theirs);
    return `${mine.dataset.watch} was “${was}”, and is now “${now}”.`;
  });
}

function tell(form, headline, changes = []) {
  form.querySelector("[data-stale]")?.remove();
  const banner = element("div", { className: "banner warn", role: "alert", tabIndex: -1 });
  banner.dataset.stale = "";
  banner.append(
    element("b", { textContent: headline }),
    ...changes.map((change) => element("p", { textContent: change })),
  );
  form.prepend(banner);
  document.getElementById("notices").replaceChildren();
  banner.focus();
}

async function merge(form) {
  const reply = await fetch(location.href, { headers: { Accept: "text/html" } });
  if (!reply.ok && reply.status !== 404) return;
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  const fresh = page.querySelector(`form[data-version][hx-post="${CSS.escape(form.getAttribute("hx-post"))}"]`);
  if (!fresh) return tell(form, "Not saved: this was changed meanwhile, and the form no longer applies.");

  const mine = new Map(fieldsOf(form).map((field) => [keyOf(field), field]));
  // Rows that came cannot be matched by position, so such a form keeps its old version and stays refused.
  const added = fieldsOf(fresh).filter((field) => !mine.has(keyOf(field)));
  if (added.length > 0) {
    const changes = added.map((field) => `${nameOf(field)} is now ${inWords(field)}.`);
    return tell(form, "Not saved: this was changed meanwhile. Reload the page to go on.", changes);
  }
  const changes = fieldsOf(fresh)
    .filter((theirs) => drawn(theirs) !== drawn(mine.get(keyOf(theirs))))
    .map((theirs) => mergeField(mine.get(keyOf(theirs)), theirs));
  form.dataset.version = fresh.dataset.version;
  tell(form, "Not saved: this was changed meanwhile. Check it, and send it again.", [
    ...mergeWatched(page),
    ...changes,
  ]);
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
