// Calls the city, the region and the postcode what the chosen country calls them, and asks only for what it needs.

document.addEventListener("change", ({ target }) => {
  const fields = target.matches("[data-country]") && target.selectedOptions[0].dataset.fields;
  if (!fields) return;
  const labels = target.form.querySelectorAll("[data-address-part]");
  fields.split("|").forEach((field, index) => {
    const label = labels[index];
    const [name, inThatCountry] = field.split(":");
    const need = label.dataset.always === "true" ? "NEEDED" : inThatCountry;
    label.querySelector("span > span").textContent = name;
    label.querySelector("small").hidden = need !== "OPTIONAL";
    label.querySelector("input").required = need === "NEEDED";
  });
});
