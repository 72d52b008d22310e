// A sound for right and one for wrong, for somebody who is not looking at the screen. Other scripts ask for one with
// the event waybill:sound, whose detail is a tone.

const TUNES = {
  good: { wave: "sine", notes: [1320], each: 0.09 },
  warn: { wave: "triangle", notes: [660, 660], each: 0.14 },
  bad: { wave: "square", notes: [220, 165, 220, 165], each: 0.16 },
};

let audio;

document.addEventListener("waybill:sound", ({ detail: tone }) => {
  const tune = TUNES[tone];
  // A browser stays silent until its page has had a keystroke or a click.
  if (!tune || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  const volume = new GainNode(audio, { gain: 0.2 });
  volume.connect(audio.destination);
  tune.notes.forEach((frequency, index) => {
    const note = new OscillatorNode(audio, { type: tune.wave, frequency });
    note.connect(volume);
    note.start(audio.currentTime + index * tune.each);
    note.stop(audio.currentTime + (index + 0.8) * tune.each);
  });
});

// A call-back that is new to this page is heard once.
const callBacks = document.getElementById("call-backs");
const heard = new Set();
let drawn;

// A screen reader would read an unchanged list out again.
callBacks?.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.serverResponse === drawn) detail.shouldSwap = false;
  drawn = detail.serverResponse;
});

callBacks?.addEventListener("htmx:afterSwap", () => {
  const calls = [...callBacks.querySelectorAll("[data-call]")].map((banner) => banner.dataset.call);
  if (calls.some((call) => !heard.has(call))) document.dispatchEvent(new CustomEvent("waybill:sound", { detail: "bad" }));
  heard.clear();
  calls.forEach((call) => heard.add(call));
});
