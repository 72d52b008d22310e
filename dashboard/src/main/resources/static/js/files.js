// Keeps a dry run true to the file and the choices above it.

const form = document.querySelector("form:has([data-check])");

form?.addEventListener("change", ({ target }) => {
  // Columns that are being matched are worth keeping while only a currency is typed.
  if (target.type === "file" || !document.querySelector("#check .matching")) document.getElementById("check").replaceChildren();
});

// A click, since that is how htmx learns which button's address to use.
document.addEventListener("columns-matched", () => form.querySelector("[data-check]").click());
