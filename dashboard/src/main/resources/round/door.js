// The form at the door, for a delivery and for nobody being home. It records the stop as it was when the form opened.

import { shrunk, signaturePad } from "./pictures.js";
import { record } from "./sync.js";

const byId = (id) => document.getElementById(id);
const dialog = byId("door");
const form = dialog.querySelector("form");
const fields = form.elements;
const signature = signaturePad(byId("signature"));

let visiting;

const complain = (text) => Object.assign(byId("door-trouble"), { textContent: text, hidden: !text });

export function visit(stop, status) {
  const delivery = status === "delivered";
  const collect = delivery ? stop.door.collect : null;
  visiting = { stop, status, collect, photo: null };
  form.reset();
  signature.clear();
  complain("");
  byId("door-title").textContent = `${delivery ? "Deliver" : "Nobody home for"} ${stop.title}`;
  byId("door-address").textContent = stop.door.address.join(", ");
  byId("record").textContent = delivery ? "Record the delivery" : "Record the attempt";
  byId("photo").hidden = true;
  byId("collect").hidden = !collect;
  byId("collect").querySelector("b").textContent = collect ? `I have collected ${collect.amount} ${collect.currency}` : "";
  form.querySelectorAll("[data-delivery]").forEach((part) => (part.hidden = !delivery));
  dialog.showModal();
  // Otherwise the keyboard would come up, and cover the place for the signature.
  document.activeElement.blur();
}

async function save() {
  const { stop, status, collect } = visiting;
  const pictures = { signature: await signature.bytes(), photo: await visiting.photo };
  const signedBy = fields.signedBy.value.trim();
  if (collect && !fields.collected.checked) return complain(`Collect ${collect.amount} ${collect.currency} first, and tick the box.`);
  if (status === "delivered" && !signedBy && !pictures.signature && !pictures.photo) {
    return complain("Take a name, a signature or a photo.");
  }
  await record(stop, status, { signedBy, note: fields.note.value.trim(), ...collect }, pictures);
  dialog.close();
}

fields.photo.addEventListener("change", () => {
  const [file] = fields.photo.files;
  if (!file) return;
  complain("");
  byId("photo").hidden = false;
  visiting.photo = shrunk(file, byId("photo")).catch(() => {
    byId("photo").hidden = true;
    complain("That file is not a picture that this phone can read.");
    return null;
  });
});

byId("wipe").addEventListener("click", signature.clear);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  byId("record").disabled = true;
  await save().catch(() => complain("Not recorded: this phone cannot store it. Free some space, and try again."));
  byId("record").disabled = false;
});
