// A report is stored first and sent afterwards, with or without a signal. Its id makes sending it again harmless.
// It goes from "waiting" to "sent", and is removed once the stops show it; or to "refused", until the driver has seen that.

import * as storage from "./storage.js";

const STOPS_KEPT_MS = 24 * 3600 * 1000;

// The link is "loading", "up", "down" or "logged-out".
export const state = { day: null, reports: [], link: "loading" };

let changed;
let running = false;
let wanted = false;

class LoggedOut extends Error {}

async function call(path, seconds, options) {
  const reply = await fetch(path, { redirect: "manual", signal: AbortSignal.timeout(seconds * 1000), ...options });
  if (reply.type === "opaqueredirect" || reply.status === 401 || reply.status === 403) throw new LoggedOut();
  return reply;
}

async function readStops() {
  const shown = state.reports.filter((report) => report.stage === "sent");
  const reply = await call("/round/stops", 20);
  if (!reply.ok) throw new Error(reply.statusText);
  const { now, ...day } = await reply.json();
  state.day = { ...day, readAt: Date.now(), clockError: Date.now() - Date.parse(now) };
  state.link = "up";
  await storage.day.write(state.day);
  await Promise.all(shown.map(storage.reports.remove));
  await reload();
}

// Returns whether the shop has had its last word on it.
async function send(report) {
  const body = new FormData();
  Object.entries(report.fields).forEach(([name, value]) => value && body.set(name, value));
  Object.entries(report.pictures).forEach(([name, bytes]) => bytes && body.set(name, new Blob([bytes]), name));
  const reply = await call("/round/reports", 120, { method: "POST", body, headers: { "X-CSRF-TOKEN": state.day.csrfToken } });
  if (reply.status >= 500 || reply.status === 408 || reply.status === 429) return false;
  const refusal = reply.ok ? (await reply.json()).refusal : `The shop's server answered with status ${reply.status}.`;
  await storage.reports.put(refusal ? { ...report, stage: "refused", refusal } : { ...report, stage: "sent", pictures: {} });
  await reload();
  return true;
}

// Reading comes first, since it tells who is logged in. Another driver's reports wait for that driver.
async function exchange() {
  await readStops();
  let answered = false;
  for (const report of ownReports("waiting")) answered = (await send(report)) || answered;
  if (answered) await readStops();
}

async function reload() {
  state.reports = await storage.reports.all();
  changed();
}

export const ownReports = (...stages) =>
  state.reports.filter((report) => report.driver === state.day?.driver && stages.includes(report.stage));

export async function forgetStops() {
  state.day = null;
  await storage.day.forget();
}

export async function sync() {
  wanted = true;
  if (running) return;
  running = true;
  while (wanted) {
    wanted = false;
    try {
      await exchange();
    } catch (failure) {
      state.link = failure instanceof LoggedOut ? "logged-out" : "down";
      if (failure instanceof LoggedOut) await forgetStops().catch(() => {});
    }
  }
  running = false;
  changed();
}

// Not randomUUID, which only a secure page has.
const newId = () =>
  "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => (crypto.getRandomValues(new Uint8Array(1))[0] % 16).toString(16));

// The stop is the one that was shown, which the session may not have outlasted. Rejects if the phone cannot store it.
export async function record(stop, status, details = {}, pictures = {}) {
  const { roundId, shipmentId, trackingCode, title, driver, clockError } = stop;
  const at = new Date(Date.now() - clockError).toISOString();
  const fields = { id: newId(), roundId, shipmentId, trackingCode, status, at, ...details };
  await storage.reports.put({ stage: "waiting", driver, title, fields, pictures });
  await reload();
  sync();
}

export async function sendAgain(report) {
  await storage.reports.put({ ...report, stage: "waiting" });
  await reload();
  sync();
}

export const dismiss = (report) => storage.reports.remove(report).then(reload);

export async function start(onChange) {
  changed = onChange;
  state.day = (await storage.day.read()) ?? null;
  if (Date.now() - state.day?.readAt > STOPS_KEPT_MS) await forgetStops();
  await reload();
  addEventListener("online", sync);
  document.addEventListener("visibilitychange", () => document.hidden || sync());
  (function again() {
    sync();
    setTimeout(again, state.reports.some((report) => report.stage === "waiting") ? 5000 : 20_000);
  })();
}
