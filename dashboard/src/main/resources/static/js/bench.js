// The bench. A reader types faster than the answers come, so lines wait in a queue, and each is sent with the screen
// that the one before it left. The server says what they mean.

const screen = document.getElementById("screen");
const form = document.getElementById("keys");
const field = form.elements.keys;
const printing = document.getElementById("printing");
const work = () => document.getElementById("work")?.dataset ?? {};
const sound = (tone) => document.dispatchEvent(new CustomEvent("waybill:sound", { detail: tone }));
const STOPS = ["take_out", "put_aside", "called_back", "withdrawn"];

const queue = [];
const printed = new Set();
let sending = false;
let sent = 0;
let timer;

function fields(names) {
  return new URLSearchParams(names.filter((name) => work()[name]).map((name) => [name, work()[name]]));
}

const shown = () => fields(["parcel", "batch", "box", "step", "calledBack"]);

function say(verdict) {
  const old = document.getElementById("verdict");
  old.className = verdict.className;
  old.textContent = verdict.textContent;
  sound(verdict.classList[1]);
}

const trouble = (textContent, tone = "bad") =>
  Object.assign(document.createElement("p"), { className: `banner ${tone}`, textContent });

async function ask(url, { headers, ...request } = {}) {
  const reply = await fetch(url, { ...request, headers: { "HX-Request": "true", ...headers } });
  if (reply.headers.has("HX-Refresh")) location.reload();
  const page = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (!page.getElementById("verdict")) throw new Error(`Status ${reply.status}`);
  return { verdict: page.getElementById("verdict"), next: page.getElementById("work") };
}

function draw(next) {
  const old = document.getElementById("work");
  if (!next || next.isEqualNode(old)) return;
  if (old?.contains(document.activeElement)) field.focus();
  if (old) old.replaceWith(next);
  else screen.append(next);
  history.replaceState(history.state, "", work().parcel ? `?${fields(["parcel"])}` : location.pathname);
}

/** A label prints by itself, once. */
function printIfReady() {
  const { step, label } = work();
  if (step !== "print" || printed.has(label)) return;
  printed.add(label);
  queue.unshift("P");
}

function notPrinted(why) {
  say(trouble(`Nothing was printed. ${why ?? "Ask for it again."}`));
}

/** Fetched first, so that a refusal is told and does not replace the page. */
async function save(url) {
  const reply = await fetch(url);
  if (!reply.ok) {
    return notPrinted(new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("h1")?.textContent);
  }
  const download = /filename="(.+?)"/.exec(reply.headers.get("Content-Disposition"))[1];
  const href = URL.createObjectURL(await reply.blob());
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function print({ file, label }) {
  const url = new URL(file, location.href);
  url.searchParams.set("save", label ? printing.value : "pdf");
  save(url).catch(() => notPrinted("The dashboard is not answering."));
}

async function send(keys) {
  const body = shown();
  body.set("keys", keys);
  if (work().quote) body.set("quote", work().quote);
  const headers = {
    "X-CSRF-TOKEN": document.querySelector("meta[name=csrf-token]").content,
    "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-"),
    ...(work().shown && { "If-Match": work().shown }),
  };
  const { verdict, next } = await ask("/bench/keys", { method: "POST", body, headers }).catch(() => ({
    verdict: trouble("The dashboard is not answering. Whether that counted is not known. Look at the screen once it is back."),
  }));
  // What was scanned behind a failure was meant for a screen that did not come.
  const dropped = verdict.classList.contains("bad") ? queue.splice(0).length : 0;
  if (dropped) verdict.append(dropped === 1 ? " The next scan did not count." : ` The next ${dropped} scans did not count.`);
  draw(next);
  say(verdict);
  if (verdict.dataset.file) print(verdict.dataset);
}

async function drain() {
  if (sending) return;
  sending = true;
  screen.ariaBusy = "true";
  for (printIfReady(); queue.length > 0; printIfReady()) {
    sent++;
    await send(queue.shift());
  }
  sending = false;
  screen.ariaBusy = null;
  clearTimeout(timer);
  timer = setTimeout(look, work().step === "await_label" ? 400 : 4000);
}

/** The order may change, and a label may come, while nobody scans. */
async function look() {
  const before = { sent, ...work() };
  const { verdict, next } = await ask(`/bench/screen?${shown()}`).catch(() => ({
    verdict: trouble("The dashboard is not answering. The bench goes on by itself when it is back.", "off"),
  }));
  if (sending || sent !== before.sent) return;
  // Rates stay on the screen for as long as the parcel is as it was.
  if (!before.quote || next?.dataset.shown !== before.shown || next?.dataset.step !== before.step) draw(next);
  const now = work();
  const said = document.getElementById("verdict");
  if (verdict.textContent) {
    // A failed step stays on the screen through the outage that caused it.
    if (next || !said.classList.contains("bad")) say(verdict);
  } else if (now.step !== before.step && STOPS.includes(now.step)) {
    say(trouble("Stop: this parcel cannot go on as it is."));
  } else if (now.shown !== before.shown) {
    say(trouble("This parcel was changed just now. Go by the screen.", "warn"));
  } else if (said.classList.contains("off")) {
    say(verdict);
  }
  drain();
}

function enter(keys) {
  if (keys.trim()) queue.push(keys);
  field.focus();
  drain();
}

printing.value = localStorage.getItem("waybill-printing") ?? "pdf";
printing.addEventListener("change", () => localStorage.setItem("waybill-printing", printing.value));
form.addEventListener("submit", (event) => {
  event.preventDefault();
  enter(field.value);
  field.value = "";
});
screen.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-keys]");
  if (button) enter(button.dataset.keys);
});
// Keystrokes belong to the field wherever the focus has wandered.
document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
  if (/^[\w+]$/.test(key) && !ctrlKey && !metaKey && !target.matches("input")) field.focus();
});
drain();
