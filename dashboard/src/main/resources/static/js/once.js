// Gives every change the key of this visit to the page, so that one which is sent twice is made once. The key is kept
// in the history, where Back finds it again.

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const keep = (formKey) => history.replaceState({ formKey }, "");

let key = history.state?.formKey ?? newKey();
let reloading = false;

document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "get") return;
  detail.headers["Idempotency-Key"] ??= key;
  if (!reloading) keep(key);
});

// A person who is shown a success and stays on the page may mean the same change again. After a failure, whose change
// may have been made, or a move to another page, the key stays.
document.addEventListener("htmx:beforeOnLoad", ({ detail: { xhr, requestConfig } }) => {
  const says = (header) => xhr.getResponseHeader(header) !== null;
  if (requestConfig.verb === "get" || xhr.status >= 300 || says("HX-Retarget") || says("HX-Redirect")) return;
  const next = newKey();
  keep(next);
  // Until the page has been loaded again, a further click is still part of a double click.
  reloading ||= says("HX-Refresh");
  if (!reloading) key = next;
});
