// Draws the charts. A chart outlives a refresh of the page, and takes its new numbers from its parent.

const plots = new Map();
const LEGEND_HEIGHT = 30;

// A variable holds both its light and its dark colour, so the browser is asked which one applies.
function colour(element, name) {
  element.style.outlineColor = `var(--${name})`;
  return getComputedStyle(element).outlineColor;
}

const number = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

function span(ms) {
  const [size, unit] = [
    [3600e3, "h"],
    [60e3, "min"],
    [1e3, "s"],
  ].find(([size]) => ms >= size * 2) ?? [1, "ms"];
  return ms === 0 ? "0" : `${+(ms / size).toFixed(1)} ${unit}`;
}

const clock = new Intl.DateTimeFormat("en-GB", { hour: "2-digit", minute: "2-digit" });
const day = new Intl.DateTimeFormat("en-GB", { weekday: "short", day: "numeric" });
const date = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });

// Stacked bars are running totals. The tallest is drawn first, and each of the others covers its foot.
function valuesOf({ times, lines, stacked }) {
  const fromHere = (index) => times.map((time, at) => lines.slice(index).reduce((sum, { values }) => sum + values[at], 0));
  return [times, ...lines.map((line, index) => (stacked ? fromHere(index) : line.values))];
}

function draw(element, chart) {
  const { unit, times, lines, stacked } = chart;
  const format = unit === "ms" ? span : number.format;
  const share = (plot, series, at) => (plot.data[series][at] - (plot.data[series + 1]?.[at] ?? 0)).toFixed(2);
  const moment = (at) => (stacked ? date.format(at) : `${day.format(at)}, ${clock.format(at)}`);
  const paint = (name) => () => colour(element, name);
  const axis = { stroke: paint("soft"), font: `11px ${getComputedStyle(element).fontFamily}`, ticks: { show: false } };
  const halfStep = (times[1] - times[0]) / 2;
  const bars = (tone) => ({
    paths: uPlot.paths.bars({ size: [0.72, 48] }),
    width: 0,
    fill: stacked ? paint(tone) : () => colour(element, tone).replace("rgb", "rgba").replace(")", ", 0.3)"),
    points: { show: false },
  });
  const options = {
    width: element.clientWidth,
    height: element.clientHeight - LEGEND_HEIGHT,
    padding: [8, 12, 0, 0],
    cursor: { y: false, drag: { x: false } },
    legend: { markers: { width: 0, fill: (plot, index) => `var(--${lines[index - 1]?.tone})` } },
    scales: {
      x: { range: (plot, min, max) => [min - halfStep, max + halfStep] },
      y: { range: (plot, min, max) => [0, Math.max(4, max * 1.1)] },
    },
    axes: [
      {
        ...axis,
        size: 26,
        space: 70,
        incrs: stacked
          ? [1, 2, 7, 14, 28].map((days) => days * 86400)
          : [1, 2, 5, 10, 30, 60, 120, 240, 360, 720, 1440, 2880].map((minutes) => minutes * 60),
        grid: { show: false },
        values: (plot, ticks, index, space, step) =>
          ticks.map((tick) => (stacked ? date : step >= 86400 ? day : clock).format(tick * 1000)),
      },
      {
        ...axis,
        size: 58,
        space: 36,
        grid: { stroke: paint("line"), width: 1 },
        values: (plot, ticks) => ticks.map(format),
      },
    ],
    series: [
      {
        label: "At",
        value: (plot, time) => (time == null ? "" : moment(time * 1000)),
        class: "u-time",
      },
      ...lines.map((line, index) => ({
        label: line.name,
        stroke: paint(line.tone),
        width: 1.6,
        points: { show: false, size: 5, fill: paint(line.tone), filter: lonePoints },
        value: (plot, value, series, at) => (value == null ? "" : stacked ? share(plot, series, at) : format(value)),
        ...((stacked || index === 0) && bars(line.tone)),
      })),
    ],
  };
  const plot = new uPlot(options, valuesOf(chart), element);
  new ResizeObserver(
    () => element.isConnected && plot.setSize({ width: element.clientWidth, height: options.height }),
  ).observe(element);
  return plot;
}

// A value between two gaps makes no line, so it gets a dot.
function lonePoints(plot, series) {
  const values = plot.data[series];
  return [...values.keys()].filter((at) => values[at] != null && values[at - 1] == null && values[at + 1] == null);
}

function showCharts() {
  for (const [element, plot] of plots) {
    if (element.isConnected) continue;
    plot.destroy();
    plots.delete(element);
  }
  for (const element of document.querySelectorAll(".chart")) {
    const chart = JSON.parse(element.parentElement.dataset.chart);
    if (plots.has(element)) plots.get(element).setData(valuesOf(chart));
    else plots.set(element, draw(element, chart));
  }
}

showCharts();
document.addEventListener("htmx:afterSettle", showCharts);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () =>
  plots.forEach((plot) => plot.redraw(false, true)),
);
