// Looks for barcodes in what the rear camera sees. Safari has no BarcodeDetector, so every phone reads them the same way.

import { findCode } from "./code128.js";

const PAUSE_MS = 80;

// Calls back for each frame that has a code, until the signal is aborted. Rejects if there is no camera, or it is refused.
export async function watch(video, signal, onCode) {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment", width: { ideal: 1920 }, height: { ideal: 1080 } },
  });
  try {
    video.srcObject = stream;
    await video.play();
    const canvas = document.createElement("canvas");
    const frame = canvas.getContext("2d", { willReadFrequently: true });
    while (!signal.aborted) {
      if (video.videoWidth > 0) {
        [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
        frame.drawImage(video, 0, 0);
        const code = findCode(frame.getImageData(0, 0, canvas.width, canvas.height));
        if (code) onCode(code);
      }
      await new Promise((done) => setTimeout(done, PAUSE_MS));
    }
  } finally {
    stream.getTracks().forEach((track) => track.stop());
  }
}
