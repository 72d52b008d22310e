// What goes with every change: the CSRF token, the question before it, and the reason if it is refused.

const notices = document.getElementById("notices");
const dialog = document.getElementById("confirm");
const isChange = (event) => event.detail.requestConfig.verb !== "get";

document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["X-CSRF-TOKEN"] = document.querySelector("meta[name=csrf-token]").content;
});

// In a question, {n} stands for the number of selected rows. Under it stand the data-names of what it is about.
document.addEventListener("htmx:confirm", (event) => {
  const { elt, question, issueRequest } = event.detail;
  // A second click while the first is on its way would be sent after it.
  if (elt.classList.contains("htmx-request")) return event.preventDefault();
  if (!question) return;
  event.preventDefault();
  const chosen = elt.closest("[data-selection]")?.querySelectorAll("[name=ids]:checked").length;
  dialog.querySelector("p").textContent = chosen
    ? question.replace("{n}", chosen).replace("(s)", chosen === 1 ? "" : "s")
    : question;
  Object.assign(dialog.querySelector("#names"), { textContent: elt.dataset.names ?? "", hidden: !elt.dataset.names });
  dialog.querySelector("[value=yes]").textContent = elt.dataset.yes ?? elt.textContent;
  dialog.returnValue = "no";
  dialog.addEventListener("close", () => dialog.returnValue === "yes" && issueRequest(true), { once: true });
  dialog.showModal();
});

let form;

document.addEventListener("htmx:beforeRequest", (event) => {
  if (!isChange(event)) return;
  form = event.target.closest("form");
  notices.replaceChildren();
  document.querySelectorAll(".field-error").forEach((error) => error.remove());
  document.querySelectorAll("[aria-invalid]").forEach((field) => field.removeAttribute("aria-invalid"));
});

// The pointer /lines/0/sku belongs to the field lines[0].sku.
notices?.addEventListener("htmx:afterSwap", () => {
  for (const error of notices.querySelectorAll("[data-pointer]")) {
    const name = error.dataset.pointer
      .slice(1)
      .replace(/\/(\d+)/g, "[$1]")
      .replaceAll("/", ".");
    const field = form?.elements.namedItem(name);
    const label = field?.labels?.[0];
    if (!label) continue;
    const detail = error.dataset.detail;
    const textContent = detail.charAt(0).toUpperCase() + detail.slice(1);
    label.append(Object.assign(document.createElement("span"), { className: "field-error", textContent }));
    field.setAttribute("aria-invalid", "true");
    error.remove();
  }
  form?.querySelector("[aria-invalid]")?.focus();
});

function report(text) {
  const notice = document.getElementById("trouble").content.cloneNode(true);
  notice.querySelector("p").textContent = text;
  notices.replaceChildren(notice);
}

// A browser will not send a file that was saved again after it was chosen, and reports that as a fault of the network.
const isReadable = (file) =>
  file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => true,
      () => false,
    );

document.addEventListener("htmx:sendError", async (event) => {
  if (!isChange(event)) return;
  const chooser = event.target.closest("form")?.querySelector("[type=file]");
  if (!chooser?.files.length || (await isReadable(chooser.files[0]))) {
    return report("The dashboard is not answering. The change may not have been made.");
  }
  chooser.value = "";
  chooser.dispatchEvent(new Event("change", { bubbles: true }));
  chooser.focus();
  report("The file has changed since you chose it, so nothing was sent. Choose the file again.");
});

document.addEventListener("htmx:responseError", (event) => {
  if (!isChange(event)) return;
  const { status } = event.detail.xhr;
  report(
    status === 403
      ? "That was not allowed. Reload the page, and log in as an admin."
      : `The dashboard failed with status ${status}. Its log says why.`,
  );
});

document.addEventListener("htmx:xhr:progress", ({ target, detail }) => {
  const bar = target.closest("form")?.querySelector("progress[data-upload]");
  if (!bar || !detail.lengthComputable) return;
  bar.value = detail.loaded / detail.total;
  bar.hidden = bar.value === 1;
});
