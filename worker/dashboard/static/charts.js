// Charts outlive a redraw of the page, so that a live update neither flickers nor drops a tooltip.

import { ENDINGS, h } from "./parts.js";

const COLOURS = ["#5b67e0", "#1fa98c", "#eb9b2d", "#d9578b", "#3fa3dc"];
const ENDING_COLOURS = { ended: COLOURS[0], expired: COLOURS[2], open: COLOURS[1] };
const charts = new Map();

Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
Chart.defaults.color = "#7b8296";

export function dropUnusedCharts() {
  for (const [name, { box, chart }] of charts) {
    if (!box.isConnected) {
      chart.destroy();
      charts.delete(name);
    }
  }
}

function draw(name, type, labels, datasets, whole = true) {
  if (!charts.has(name)) {
    const canvas = h("canvas", { role: "img", ariaLabel: name }), stacked = type === "bar";
    const box = h("div.chart", {}, canvas);
    const options = {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "index", intersect: false },
      datasets: { bar: { maxBarThickness: 40, categoryPercentage: 0.9, barPercentage: 0.85 } },
      elements: { line: { borderWidth: 2, cubicInterpolationMode: "monotone" } },
      plugins: { legend: { position: "bottom", labels: { usePointStyle: true, boxWidth: 7, boxHeight: 7, padding: 16 } } },
      scales: {
        x: { stacked, grid: { display: false }, ticks: { maxRotation: 0, autoSkipPadding: 28 } },
        y: {
          stacked, beginAtZero: true, suggestedMax: 1, border: { display: false }, grid: { color: "#8891a825" },
          ticks: { maxTicksLimit: 6, precision: whole ? 0 : undefined },
        },
      },
    };
    charts.set(name, { box, chart: new Chart(canvas, { type, options }) });
  }
  const { box, chart } = charts.get(name);
  const hidden = chart.data.datasets.filter((_, index) => !chart.isDatasetVisible(index)).map(set => set.label);
  chart.data = { labels, datasets: datasets.map(set => ({ ...set, hidden: hidden.includes(set.label) })) };
  chart.options.plugins.legend.display = datasets.length > 1;
  chart.update();
  return box;
}

/** A stacked bar for each label, from its row of counts by ending, if it has one. */
export const endingBars = (name, labels, rows) => draw(name, "bar", labels,
  Object.entries(ENDING_COLOURS).map(([column, backgroundColor]) => ({
    label: ENDINGS[column] ?? ENDINGS.end, data: rows.map(row => row?.[column] ?? 0), backgroundColor,
  })));

export const lines = (name, labels, series, whole) => draw(name, "line", labels,
  series.map(([label, data], index) => ({
    label, data, borderColor: COLOURS[index], backgroundColor: COLOURS[index], spanGaps: false,
    // A point with no neighbour would otherwise be invisible.
    pointRadius: data.map((_, at) => ((data[at - 1] ?? data[at + 1] ?? null) === null ? 3 : 0)),
  })), whole);

const BUCKET_ORIGIN = Date.UTC(2000, 0, 3);  // DuckDB's, which starts weeks on a Monday
const DAY = 86_400_000;

/** Every bucket of a period, empty ones too: their times and labels, and their length in words. */
export function timeAxis(period) {
  const step = period.step_seconds * 1000, start = Date.parse(period.start), end = Date.parse(period.end), times = [];
  for (let time = BUCKET_ORIGIN + Math.floor((start - BUCKET_ORIGIN) / step) * step; time <= end; time += step) times.push(time);
  const day = { month: "short", day: "numeric" }, clock = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
  const format = step >= DAY ? { ...day, timeZone: "UTC", year: end - start > 300 * DAY ? "numeric" : undefined }
    : end - start > DAY ? { ...day, ...clock } : { ...clock, second: step < 60_000 ? "2-digit" : undefined };
  const [size, unit] = [[DAY, "day"], [3_600_000, "hour"], [60_000, "minute"], [1000, "second"]].find(([size]) => step >= size);
  return {
    times,
    labels: times.map(time => new Date(time).toLocaleString(undefined, format)),
    each: step === size ? `each ${unit}` : `every ${step / size} ${unit}s`,
  };
}
