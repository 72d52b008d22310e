// The signature and the photo, each on a canvas, and as few bytes as will still prove something.

const LONGEST_SIDE = 1600;
// Below the 1 MB that a proxy often allows for a whole request.
const MOST_BYTES = 700_000;

const encoded = (canvas, type, quality) => new Promise((done) => canvas.toBlob(done, type, quality));

export function signaturePad(canvas) {
  const pen = canvas.getContext("2d");
  let last = null;
  let signed = false;
  const at = ({ offsetX, offsetY }) => [offsetX, offsetY].map((length) => (length * canvas.width) / canvas.clientWidth);

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    last = at(event);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!last) return;
    pen.beginPath();
    pen.moveTo(...last);
    last = at(event);
    pen.lineTo(...last);
    pen.stroke();
    signed = true;
  });
  canvas.addEventListener("lostpointercapture", () => (last = null));

  return {
    clear() {
      Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#111", lineWidth: 4, lineCap: "round" });
      pen.fillRect(0, 0, canvas.width, canvas.height);
      signed = false;
    },
    bytes: async () => (signed ? (await encoded(canvas, "image/png")).arrayBuffer() : null),
  };
}

// Drawing it anew also leaves behind what the camera noted, such as where it was. Rejects what is no picture.
export async function shrunk(file, canvas) {
  const photo = await createImageBitmap(file);
  for (let side = LONGEST_SIDE; ; side *= 0.75) {
    const scale = Math.min(1, side / Math.max(photo.width, photo.height));
    [canvas.width, canvas.height] = [photo.width, photo.height].map((length) => Math.max(1, Math.round(length * scale)));
    canvas.getContext("2d").drawImage(photo, 0, 0, canvas.width, canvas.height);
    const jpeg = await encoded(canvas, "image/jpeg", 0.75);
    if (jpeg.size <= MOST_BYTES) {
      photo.close();
      return jpeg.arrayBuffer();
    }
  }
}
