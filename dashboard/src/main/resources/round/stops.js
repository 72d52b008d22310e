// Draws the stops as the shop last told them, with what was recorded since laid over them.

import { dismiss, ownReports, sendAgain, state } from "./sync.js";

const STATES = {
  open: ["To load", "plain"],
  loaded: ["On the van", "busy"],
  delivered: ["Delivered", "good"],
  attempted: ["Nobody home", "warn"],
  withdrawn: ["Called off", "bad"],
  removed: ["Taken off", "bad"],
};
const REPORTS = { out_for_delivery: "On the van", delivered: "Delivered", attempted: "Nobody home" };

const byId = (id) => document.getElementById(id);
export const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const isOpen = (stop) => stop.state === "open" || stop.state === "loaded";
export const wordsFor = (stop) => STATES[stop.state][0];

export function stops() {
  const { driver, clockError } = state.day ?? {};
  const recorded = ownReports("waiting", "sent");
  return (state.day?.stops ?? []).map((told) => {
    const own = recorded.filter(({ fields }) => fields.roundId === told.roundId && fields.shipmentId === told.shipmentId);
    const has = (status) => own.some(({ fields }) => fields.status === status);
    let now = told.state;
    if (now === "open" && (told.door.loaded || has("out_for_delivery"))) now = "loaded";
    if (told.state === "open" && has("attempted")) now = "attempted";
    if (told.door && has("delivered")) now = "delivered";
    const unsent = own.some((report) => report.stage === "waiting");
    return { ...told, state: now, unsent, driver, clockError };
  });
}

// Sets each named part's properties. A part that is given nothing is hidden.
function filled(template, parts) {
  const copy = byId(template).content.firstElementChild.cloneNode(true);
  for (const part of copy.querySelectorAll("[data-part]")) Object.assign(part, parts[part.dataset.part] || { hidden: true });
  return copy;
}

function card(stop, visit) {
  const { door } = stop;
  const due = stop.state === "delivered" ? null : door;
  const [words, tone] = STATES[stop.state];
  return filled("stop", {
    name: { textContent: `${stop.number}. ${door?.address[0] ?? stop.title}` },
    state: { textContent: stop.unsent ? `${words}, not sent yet` : words, className: `state ${tone}` },
    address: due && { textContent: due.address.slice(1).join("\n") },
    instructions: due?.instructions && { textContent: due.instructions },
    collect: due?.collect && { textContent: `Collect ${due.collect.amount} ${due.collect.currency}` },
    warning: !door && {},
    parcel: { textContent: [door?.express && "Express", stop.title, stop.trackingCode].filter(Boolean).join(" · ") },
    call: due?.call && { href: due.call },
    map: due && { href: due.map },
    attempted: isOpen(stop) && { onclick: () => visit(stop, "attempted") },
    delivered: due && { onclick: () => visit(stop, "delivered"), ...(isOpen(stop) || { textContent: "Deliver after all", className: "" }) },
  });
}

function refusal(report) {
  const time = new Date(report.fields.at).toLocaleTimeString([], { timeStyle: "short" });
  return filled("refusal", {
    what: { textContent: `Not accepted: “${REPORTS[report.fields.status]}” for ${report.title} at ${time}.` },
    why: { textContent: report.refusal },
    again: { onclick: () => sendAgain(report) },
    seen: { onclick: () => dismiss(report) },
  });
}

function signal() {
  const unsent = state.reports.filter((report) => report.stage === "waiting");
  const others = unsent.filter((report) => report.driver !== state.day?.driver);
  const own = unsent.length - (state.day ? others.length : 0);
  if (state.link === "loading") return ["Loading", "off"];
  if (state.link !== "up") return [`${state.link === "down" ? "No connection" : "Logged out"}${own ? ` · ${own} to send` : ""}`, "warn"];
  if (own > 0) return [`Sending ${own}`, "busy"];
  return others.length > 0 ? [`${others.length} to send as ${others[0].driver}`, "warn"] : ["Up to date", "good"];
}

// A list is replaced only when it has changed, so that a refresh takes no tap away.
const drawn = new Map();
function list(id, items, signature, element) {
  if (drawn.get(id) !== signature) byId(id).replaceChildren(...items.map(element));
  drawn.set(id, signature);
}

export function draw(visit) {
  const all = stops();
  const open = all.filter(isOpen);
  const toLoad = all.filter((stop) => stop.state === "open").length;
  const refused = ownReports("refused");
  const calledOff = all.filter((stop) => !stop.door);
  // The next door is at the top.
  const sorted = [...open, ...calledOff, ...all.filter((stop) => stop.door && !isOpen(stop))];
  const shown = JSON.stringify(sorted, (name, value) => (name === "clockError" ? undefined : value));
  list("stops", sorted, shown, (stop) => card(stop, visit));
  list("refusals", refused, refused.map((report) => report.fields.id).join(), refusal);

  const [words, tone] = signal();
  Object.assign(byId("signal"), { textContent: words, className: `state ${tone}` });
  Object.assign(byId("load-all"), { hidden: toLoad === 0, textContent: `I have loaded ${toLoad === 1 ? "the parcel" : `all ${toLoad} parcels`}` });
  const progress = `${count(open.length, "stop")} to go${calledOff.length > 0 ? `, ${calledOff.length} called off` : ""}`;
  byId("progress").textContent = state.day ? progress : "The stops are not known.";
  byId("driver").textContent = state.day?.driver ?? "";
  byId("nothing").hidden = !state.day || all.length > 0;
  byId("scanning").hidden = all.length === 0;
  byId("logged-out").hidden = state.link !== "logged-out";
  byId("log-out").hidden = !state.day;
}
