// Refreshes a page whose <main> has data-live="SECONDS", but never under the hands of its reader.

const pulse = document.getElementById("pulse");
const main = () => document.querySelector("main[data-live]");
const IN_USE =
  ":is([name=ids]:checked, details[open], :focus-visible, .htmx-request, [data-edited], :is(a, button):active)";

let pausedByHand = false;
let unreachable = false;
let outdated = false;

function isPaused() {
  return pausedByHand || document.querySelector(`main ${IN_USE}, dialog[open]`) !== null || !getSelection().isCollapsed;
}

// What a redraw would lose. A button that has left the page sends nothing, even once its question is answered.
function hasBegun() {
  return document.querySelector("main :is([data-edited], [name=ids]:checked, :is(a, button):active), dialog[open]") !== null;
}

function showPulse() {
  const [text, tone] = isPaused() ? ["Paused", "off"] : unreachable ? ["Not updating", "bad"] : ["Live", "good"];
  pulse.hidden = !main();
  pulse.textContent = text;
  pulse.className = `quiet small ${tone}`;
}

function redraw() {
  const request = { source: pulse, target: "#main", select: "#main", swap: "outerHTML" };
  return htmx.ajax("GET", location.pathname + location.search, request).catch(() => (unreachable = true));
}

async function refresh() {
  if (main() && !isPaused() && !document.hidden) await redraw();
  showPulse();
  schedule();
}

function schedule() {
  if (main()) setTimeout(refresh, main().dataset.live * 1000);
}

if (pulse) {
  document.addEventListener("htmx:beforeSwap", ({ detail }) => {
    if (detail.target.id !== "main") return;
    unreachable = detail.isError;
    // The reader may have begun something while the answer was on its way.
    if (outdated ? hasBegun() : isPaused()) detail.shouldSwap = false;
  });
  // A page that is known to be wrong is drawn again although it is paused, unless that would lose what was typed.
  document.addEventListener("waybill:outdated", async () => {
    if (hasBegun()) return;
    outdated = true;
    await redraw();
    outdated = false;
  });
  document.addEventListener("input", ({ target }) => {
    if (target.name !== "ids" && !target.matches("[data-select-all]")) target.dataset.edited = "";
  });
  pulse.addEventListener("click", () => (pausedByHand = !pausedByHand));
  for (const type of ["click", "change", "focusin"]) document.addEventListener(type, showPulse);
  showPulse();
  schedule();
}
