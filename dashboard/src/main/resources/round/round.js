// The driver's page: scanning, loading the van, and logging out.

import { watch } from "./camera.js";
import { visit } from "./door.js";
import { count, draw, stops, wordsFor } from "./stops.js";
import { forgetStops, record, start, state } from "./sync.js";

// The camera sees one label in many frames.
const SAME_LABEL_MS = 2500;
const SHORTEST_ENDING = 4;

const byId = (id) => document.getElementById(id);
const scanner = byId("scanner");
const typed = scanner.querySelector("input");

let loading;
let camera;
let audio;
let last = {};

function cannotStore(failure) {
  console.error(failure);
  const textContent = "This phone cannot store what you record. Free some space or leave private browsing, and reload.";
  Object.assign(byId("trouble"), { textContent, hidden: false });
  scanner.close();
}

function tell(text, tone) {
  Object.assign(byId("scanned"), { textContent: text, className: `banner ${tone}` });
  if (tone === "plain") return;
  const right = tone === "good";
  const beep = new OscillatorNode(audio, { frequency: right ? 1320 : 220 });
  beep.connect(audio.destination);
  beep.start();
  beep.stop(audio.currentTime + (right ? 0.1 : 0.5));
}

async function scanned(code) {
  const [stop, rival] = stops().filter(({ trackingCode }) => trackingCode.endsWith(code));
  if (rival || code.length < SHORTEST_ENDING) return tell("Type more of the code.", "warn");
  if (!stop) return tell(`${code} is not on your round.`, "bad");
  const name = `Stop ${stop.number}, ${stop.title}`;
  if (!stop.door) return tell(`${name}: ${wordsFor(stop).toLowerCase()}. Do not deliver it.`, "bad");
  if (loading ? stop.state !== "open" : stop.state === "delivered") {
    return tell(`${name}: recorded already as “${wordsFor(stop)}”.`, "warn");
  }
  if (loading) {
    await record(stop, "out_for_delivery");
    const left = stops().filter((other) => other.state === "open").length;
    return tell(`${name}: on the van. ${count(left, "parcel")} to load.`, "good");
  }
  tell(name, "good");
  scanner.close();
  visit(stop, "delivered");
}

function seen(code) {
  const again = code === last.code && Date.now() - last.at < SAME_LABEL_MS;
  last = { code, at: Date.now() };
  if (!again && scanner.open) scanned(code).catch(cannotStore);
}

function openScanner(mode) {
  // A browser lets a page make sounds only from a tap on.
  audio ??= new AudioContext();
  audio.resume();
  loading = mode === "load";
  last = {};
  byId("scanner-title").textContent = loading ? "Scan each parcel into the van" : "Scan the parcel at the door";
  tell("Hold the barcode across the picture.", "plain");
  scanner.showModal();
  const { signal } = (camera = new AbortController());
  watch(scanner.querySelector("video"), signal, seen).catch(() => {
    if (!signal.aborted) tell("The camera cannot be used. Allow it for this site, or type the end of the code.", "plain");
  });
}

document.addEventListener("click", ({ target }) => {
  if (target.dataset.scan) openScanner(target.dataset.scan);
  target.closest("[data-close]")?.closest("dialog").close();
});

scanner.addEventListener("close", () => scanner.open || camera.abort());

scanner.addEventListener("submit", (event) => {
  event.preventDefault();
  scanned(typed.value.trim().toUpperCase()).catch(cannotStore);
  typed.value = "";
});

byId("load-all").addEventListener("click", async ({ target }) => {
  target.disabled = true;
  const waiting = stops().filter((stop) => stop.state === "open");
  await Promise.all(waiting.map((stop) => record(stop, "out_for_delivery"))).catch(cannotStore);
  target.disabled = false;
});

// The addresses leave the phone with the driver. What is not sent yet waits for their next log-in.
byId("log-out").addEventListener("submit", async (event) => {
  event.preventDefault();
  if (state.link !== "up") return alert("Logging out needs a connection.");
  byId("log-out").elements._csrf.value = state.day.csrfToken;
  await forgetStops();
  byId("log-out").submit();
});

byId("insecure").hidden = isSecureContext;
navigator.serviceWorker?.register("/round/worker.js", { scope: "/round" }).catch(() => {});
start(() => draw(visit)).catch(cannotStore);
