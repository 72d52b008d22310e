// A change that marks labels printed names their file. That is fetched once the page has been loaded again, since the
// loading would cut a download off.

const KEY = "waybill-file";

document.addEventListener("htmx:beforeOnLoad", ({ detail }) => {
  const file = detail.xhr.getResponseHeader("Waybill-File");
  if (file) sessionStorage.setItem(KEY, file);
});

const href = sessionStorage.getItem(KEY);
if (href) {
  sessionStorage.removeItem(KEY);
  addEventListener("load", () => setTimeout(() => location.assign(href)));
}
