// Sends a form with hx-ext="lines" as JSON. An order's 2,000 lines are more than the server takes as a plain form.

// The field lines[0].sku becomes {lines: [{sku}]}. An empty field is left out.
function nested(form) {
  const whole = {};
  for (const [name, typed] of new FormData(form)) {
    const path = name.match(/[^.[\]]+/g);
    const leaf = path.pop();
    const parent = path.reduce((outer, step, i) => (outer[step] ??= /^\d+$/.test(path[i + 1]) ? [] : {}), whole);
    if (typed.trim()) parent[leaf] = typed.trim();
  }
  return whole;
}

htmx.defineExtension("lines", {
  onEvent(name, { detail }) {
    if (name === "htmx:configRequest") detail.headers["Content-Type"] = "application/json";
  },
  encodeParameters: (xhr, parameters, form) => JSON.stringify(nested(form)),
});
