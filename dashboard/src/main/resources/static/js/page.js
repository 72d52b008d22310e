// Small behaviours that any page may use: the time zone, the search key, selections and repeated rows.

const zone = `waybill-zone=en/${Intl.DateTimeFormat().resolvedOptions().timeZone}`;
if (!document.cookie.split("; ").includes(zone)) {
  document.cookie = `${zone}; path=/; max-age=31536000; samesite=lax`;
}

document.addEventListener("keydown", (event) => {
  const search = document.getElementById("search");
  if (event.key === "/" && search && !event.target.matches("input, textarea, select")) {
    event.preventDefault();
    search.select();
    search.focus();
  }
});

function showSelection(group) {
  const boxes = [...group.querySelectorAll("[name=ids]")];
  const chosen = boxes.filter((box) => box.checked).length;
  const all = group.querySelector("[data-select-all]");
  all.checked = chosen === boxes.length;
  all.indeterminate = chosen > 0 && !all.checked;
  group.querySelectorAll("[data-chosen]").forEach((count) => (count.textContent = chosen));
  group.querySelectorAll("[data-needs-choice]").forEach((button) => (button.disabled = chosen === 0));
}

function selectAll(group, checked) {
  group.querySelectorAll("[name=ids]").forEach((box) => (box.checked = checked));
  showSelection(group);
}

document.addEventListener("change", ({ target }) => {
  const group = target.closest("[data-selection]");
  if (group && target.matches("[data-select-all]")) selectAll(group, target.checked);
  else if (group) showSelection(group);
});

// A download leaves the page as it is. Letting go of the selection lets it refresh again.
document.addEventListener("submit", ({ target }) => {
  if (target.matches("[data-selection]"))
    setTimeout(() => {
      selectAll(target, false);
      document.activeElement.blur();
    });
});

// What was worked out from a field, such as the rates for a weight, goes when that field changes.
document.addEventListener("input", ({ target }) => {
  if (!target.dataset.clears) return;
  target.form.querySelectorAll("[hx-get].htmx-request").forEach((asking) => htmx.trigger(asking, "htmx:abort"));
  document.getElementById(target.dataset.clears).replaceChildren();
});

function renumber(rows) {
  [...rows.children].forEach((row, index) =>
    row.querySelectorAll("[name]").forEach((field) => (field.name = field.name.replace(/\[\d+]/, `[${index}]`))),
  );
}

document.addEventListener("waybill:rows", ({ target }) => renumber(target));

document.addEventListener("click", ({ target }) => {
  const adder = target.closest("[data-add-row]");
  if (adder) {
    const rows = document.getElementById(adder.dataset.addRow);
    const row = document.getElementById(`blank-${rows.id}`).content.firstElementChild.cloneNode(true);
    rows.append(row);
    renumber(rows);
    row.querySelector("input").focus();
  }
  const remover = target.closest("[data-remove-row]");
  if (remover) {
    const rows = remover.parentElement.parentElement;
    const neighbour = remover.parentElement.nextElementSibling ?? remover.parentElement.previousElementSibling;
    remover.dispatchEvent(new Event("waybill:removing", { bubbles: true }));
    remover.parentElement.remove();
    renumber(rows);
    neighbour.querySelector("input").focus();
  }
});
