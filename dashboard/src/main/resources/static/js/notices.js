// The notice of a change. One that is under way is asked about until it has ended, and a plain success then fades.

const notices = document.getElementById("notices");
const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

async function read(path) {
  const reply = await fetch(path, { headers: { "HX-Request": "true" } });
  return new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("body > .notice");
}

function notKnown(notice) {
  const doubt = notice.cloneNode(true);
  doubt.className = "notice off";
  doubt.querySelector("p").textContent = "The dashboard is not answering, so how your change ended is not known.";
  return doubt;
}

async function follow(notice) {
  for (let wait = 300; notice.dataset.follow; wait = Math.min(wait * 1.3, 3000)) {
    await pause(wait);
    const next = (await read(notice.dataset.follow).catch(() => null)) ?? notKnown(notice);
    if (!notice.isConnected) return;
    // A screen reader would read an unchanged notice out again.
    if (next.isEqualNode(notice)) continue;
    notice.replaceWith(next);
    notice = next;
    if (!notice.dataset.follow && document.querySelector("main[data-live]")) {
      document.dispatchEvent(new Event("waybill:outdated"));
    }
  }
  if (notice.dataset.fades) setTimeout(() => notice.remove(), 8000);
}

notices?.addEventListener("click", ({ target }) => target.closest("[data-dismiss]") && notices.replaceChildren());
if (notices?.firstElementChild) follow(notices.firstElementChild);
