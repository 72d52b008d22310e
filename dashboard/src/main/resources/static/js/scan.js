// A barcode reader types a code and presses Enter, faster than the answers come. So each scan gets its row at once,
// the field is free for the next, and a row that is not recorded stays red.

const form = document.getElementById("scanner");

function record(values) {
  const row = document.getElementById("unanswered").content.firstElementChild.cloneNode(true);
  row.querySelector("code").textContent = values.trackingCode;
  document.getElementById("scans").prepend(row);
  row.addEventListener("htmx:afterRequest", () => {
    row.className = "banner bad";
    row.querySelector("b").textContent = "Not recorded. Scan it again.";
  });
  // Every scan is meant, even that of a code whose last scan has yet to be answered.
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  htmx.ajax("POST", "/scan", { source: row, target: row, swap: "outerHTML", values, headers }).catch(() => {});
}

if (form) {
  const { trackingCode, signedBy, note } = form.elements;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    record(Object.fromEntries(new FormData(form)));
    trackingCode.value = signedBy.value = note.value = "";
    trackingCode.focus();
  });
  form.addEventListener("click", ({ target, detail: clicks }) => {
    if (clicks > 0 && target.closest(".choices")) setTimeout(() => trackingCode.focus());
  });
  // Keystrokes belong to the field wherever the focus has wandered.
  document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
    if (/^\w$/.test(key) && !ctrlKey && !metaKey && !target.matches("input:not([type=radio])")) trackingCode.focus();
  });
}
