// A barcode reader types a code and presses Enter, faster than the answers come. So each scan gets its row at once,
// the field is free for the next, and a row that is not recorded stays red.

const form = document.getElementById("scanner");
const sound = (tone) => document.dispatchEvent(new CustomEvent("waybill:sound", { detail: tone }));
const CODE = /[A-Z0-9][A-Z0-9-]{7,}$/;
const PAUSE_MILLIS = 200;

function record(values) {
  const row = document.getElementById("unanswered").content.firstElementChild.cloneNode(true);
  row.querySelector("code").textContent = values.trackingCode;
  document.getElementById("scans").prepend(row);
  row.addEventListener("htmx:afterRequest", () => {
    row.className = "banner bad";
    row.querySelector("b").textContent = "Not recorded. Scan it again.";
    if (row.isConnected) sound("bad");
  });
  // Every scan is meant, even that of a code whose last scan has yet to be answered.
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  htmx.ajax("POST", "/scan", { source: row, target: row, swap: "outerHTML", values, headers }).catch(() => {});
}

/** A code that is scanned into a field for words is taken out again: it is what came since the last pause, in capitals. */
function catchCodes(field) {
  let last = 0;
  let start = 0;
  field.addEventListener("keydown", (event) => {
    if (event.timeStamp - last > PAUSE_MILLIS) start = field.selectionStart;
    last = event.timeStamp;
    if (event.key !== "Enter") return;
    event.preventDefault();
    const end = field.selectionStart;
    const [code] = CODE.exec(field.value.slice(start, end)) ?? [];
    last = 0;
    form.elements.trackingCode.focus();
    if (code) {
      field.setRangeText("", end - code.length, end);
      form.elements.trackingCode.value = code;
    }
    if (form.elements.trackingCode.value) form.requestSubmit();
  });
}

if (form) {
  const { trackingCode, signedBy, note, status } = form.elements;
  [signedBy, note].forEach(catchCodes);
  // The mode lives in the URL, where Back and a reload find it.
  status.value = new URLSearchParams(location.search).get("status") ?? status.value;
  form.addEventListener("change", () => history.replaceState(history.state, "", `?status=${status.value}`));
  document.getElementById("scans").addEventListener("htmx:load", ({ target }) => sound(target.classList[1]));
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
