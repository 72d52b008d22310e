// Plans a round: rows move between the waiting parcels and the stops, whose order is that of their hidden fields.

const chosen = document.getElementById("chosen");
const waiting = () => document.querySelector("#waiting ul");

function place(row, onTheRound) {
  row.querySelector("input").disabled = !onTheRound;
  if (onTheRound) chosen.append(row);
  else waiting().prepend(row);
}

const MOVES = {
  all: () => [...waiting().children].forEach((row) => place(row, true)),
  on: (row) => place(row, true),
  off: (row) => place(row, false),
  up: (row) => row.previousElementSibling?.before(row),
  down: (row) => row.nextElementSibling?.after(row),
};

document.addEventListener("click", ({ target }) => {
  if (target.closest("[data-print]")) print();
  const button = target.closest("#planner [data-move]");
  if (!button) return;
  const { move } = button.dataset;
  const row = button.closest("li");
  const neighbour = row?.nextElementSibling ?? row?.previousElementSibling;
  MOVES[move](row);
  // The keyboard stays where the next such move would be made.
  (move === "on" || move === "off" ? neighbour?.querySelector(`[data-move=${move}]`) : button)?.focus();
});

// A search knows only what is saved, so it finds again what has been added since.
document.addEventListener("htmx:afterSwap", () => {
  for (const { dataset } of chosen?.children ?? []) waiting().querySelector(`[data-parcel="${dataset.parcel}"]`)?.remove();
});
