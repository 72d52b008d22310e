// Reads Code 128, the barcode of the own fleet's labels, along lines across a picture.

// The widths of each value's three bars and three spaces, which add up to 11.
const SYMBOLS = `
  212222 222122 222221 121223 121322 131222 122213 122312 132212 221213 221312 231212 112232 122132 122231 113222
  123122 123221 223211 221132 221231 213212 223112 312131 311222 321122 321221 312212 322112 322211 212123 212321
  232121 111323 131123 131321 112313 132113 132311 211313 231113 231311 112133 112331 132131 113123 113321 133121
  313121 211331 231131 213113 213311 213131 311123 311321 331121 312113 312311 332111 314111 221411 431111 111224
  111422 121124 121421 141122 141221 112214 112412 122114 122411 142112 142211 241211 221114 413111 241112 134111
  111242 121142 121241 114212 124112 124211 411212 421112 421211 212141 214121 412121 111143 111341 131141 114113
  114311 411113 411311 113141 114131 311141 411131 211412 211214 211232 233111`;
const [TO_DIGITS, TO_TEXT, START_TEXT, START_DIGITS, STOP] = [99, 100, 104, 105, 106];
const SHORTEST = 6;
const LINES = 24;
const FURTHEST = 0.9;

// Blur and spreading ink widen a bar by what they take from the space after it. So each is measured with its neighbour.
const pairsOf = (widths) => [0, 1, 2, 3].map((place) => widths[place] + widths[place + 1]);
const PAIRS = SYMBOLS.trim().split(/\s+/).map((widths) => pairsOf([...widths].map(Number)));

// The nearest value from the least on, if one is near. A wrong guess fails the checksum.
function valueAt(runs, start, least = 0) {
  const widths = runs.slice(start, start + 6);
  if (widths.length < 6) return undefined;
  const unit = widths.reduce((sum, width) => sum + width) / 11;
  const pairs = pairsOf(widths).map((pair) => pair / unit);
  let nearest;
  let distance = FURTHEST;
  for (let value = least; value < PAIRS.length; value++) {
    const own = PAIRS[value].reduce((sum, pair, place) => sum + (pair - pairs[place]) ** 2, 0);
    if (own < distance) [nearest, distance] = [value, own];
  }
  return nearest;
}

function textOf([start, ...values]) {
  let digits = start === START_DIGITS;
  let text = "";
  for (const value of values) {
    if (value === (digits ? TO_TEXT : TO_DIGITS)) digits = !digits;
    else if (value > (digits ? 99 : 94)) return null;
    else text += digits ? String(value).padStart(2, "0") : String.fromCharCode(32 + value);
  }
  return text;
}

function codeIn(runs) {
  for (let start = 0; start < runs.length; start++) {
    const values = [valueAt(runs, start, START_TEXT)];
    if (values[0] !== START_TEXT && values[0] !== START_DIGITS) continue;
    do values.push(valueAt(runs, start + 6 * values.length));
    while (values.at(-1) < STOP);
    if (values.pop() !== STOP || values.length < SHORTEST) continue;
    const check = values.pop();
    if (values.reduce((sum, value, place) => sum + value * place) % 103 === check) return textOf(values);
  }
  return null;
}

// The widths of the dark and light stretches. An edge lies halfway between a peak and the next trough, to a part of a
// pixel, which holds in a shadow and for thin bars that blur has made grey.
function runsOf(light) {
  const least = Math.max(8, (Math.max(...light) - Math.min(...light)) / 10);
  const edges = [];
  let from = 0;
  let extreme = 0;
  let sign = 1;
  for (let x = 1; x <= light.length; x++) {
    if (sign * (light[x] - light[extreme]) > 0) extreme = x;
    else if (x === light.length || sign * (light[extreme] - light[x]) > least) {
      const middle = (light[from] + light[extreme]) / 2;
      let edge = from;
      while (edge + 1 < extreme && sign * (light[edge + 1] - middle) < 0) edge++;
      if (extreme > from) edges.push(edge + (middle - light[edge]) / (light[edge + 1] - light[edge]));
      [from, extreme, sign] = [extreme, x, -sign];
    }
  }
  return edges.slice(1).map((edge, place) => edge - edges[place]);
}

// Each point is the mean of three across the line, against the sensor's noise. Green stands for brightness.
function lightAlong(data, first, step, across, length) {
  const green = (pixel) => data[4 * pixel + 1];
  return Array.from({ length }, (_, place) => {
    const pixel = first + place * step;
    return (green(pixel - across) + green(pixel) + green(pixel + across)) / 3;
  });
}

// Undoes some blur, which makes a thin bar beside a wide one look wider than it is.
const sharpened = (light) => light.map((own, x) => 3 * own - (light[x - 1] ?? own) - (light[x + 1] ?? own));

// Takes an ImageData, in which the barcode may lie any of four ways round. Returns null if it has none.
export function findCode({ data, width, height }) {
  // The checksum lets one wrong reading in a hundred through, so a code must be read twice.
  const read = new Set();
  for (let line = 1; line <= LINES; line++) {
    const [x, y] = [width, height].map((length) => Math.floor((length * line) / (LINES + 1)));
    const lines = [lightAlong(data, y * width, 1, width, width), lightAlong(data, x, width, 1, height)];
    for (const light of [...lines, ...lines.map(sharpened)]) {
      const runs = runsOf(light);
      const code = codeIn(runs) ?? codeIn(runs.reverse());
      if (read.has(code)) return code;
      if (code) read.add(code);
    }
  }
  return null;
}
