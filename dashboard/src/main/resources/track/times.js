// Shows each time in the reader's own zone.
const format = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });
document.querySelectorAll("time").forEach((time) => (time.textContent = format.format(new Date(time.dateTime))));
