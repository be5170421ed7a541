// A chart outlives a redraw of the page, so that a live update neither flickers nor drops a tooltip.

import { go } from "./address.js";
import { ENDINGS, h } from "./parts.js";
import { Component, h as element } from "./vendor/preact.module.js";

const COLOURS = ["#5b67e0", "#1fa98c", "#eb9b2d", "#d9578b", "#3fa3dc"];
const ENDING_SERIES = [["end", "ended", COLOURS[0]], ["expired", "expired", COLOURS[2]], ["open", "open", COLOURS[1]]];

Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
Chart.defaults.color = "#7b8296";

/** A dataset's `address` gives, for a point's index, the conversations behind it. */
class Plot extends Component {
  componentDidMount() {
    const { type, whole = true } = this.props, stacked = type === "bar";
    const addressAt = event => {
      const [point] = this.chart.getElementsAtEventForMode(event, "nearest", { intersect: stacked }, false);
      return point && this.props.datasets[point.datasetIndex].address?.(point.index);
    };
    const options = {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "index", intersect: false },
      onClick: event => addressAt(event) && go(addressAt(event)),
      onHover: event => (this.chart.canvas.style.cursor = addressAt(event) ? "pointer" : ""),
      datasets: { bar: { maxBarThickness: 40, categoryPercentage: 0.9, barPercentage: 0.85 } },
      elements: { line: { borderWidth: 2, cubicInterpolationMode: "monotone" } },
      plugins: { legend: { display: false } },  // Chart.js's own cuts long labels
      scales: {
        x: { stacked, grid: { display: false }, ticks: { maxRotation: 0, autoSkipPadding: 28 } },
        y: {
          stacked, beginAtZero: true, suggestedMax: 1, border: { display: false }, grid: { color: "#8891a825" },
          ticks: { maxTicksLimit: 6, precision: whole ? 0 : undefined },
        },
      },
    };
    this.chart = new Chart(this.base.querySelector("canvas"), { type, options });
    this.componentDidUpdate();
  }

  componentDidUpdate() {
    const datasets = this.props.datasets.map(({ address, ...set }) => ({ ...set, hidden: this.state[`hide ${set.label}`] }));
    const data = { labels: this.props.labels, datasets }, text = JSON.stringify(data);
    if (text === this.drawn) return;
    [this.chart.data, this.drawn] = [data, text];
    this.chart.update();
  }

  componentWillUnmount() {
    this.chart.destroy();
  }

  render({ name, datasets }, state) {
    const key = ({ label, backgroundColor: color }) => h("button", {
      "aria-pressed": !state[`hide ${label}`], onClick: () => this.setState({ [`hide ${label}`]: !state[`hide ${label}`] }),
    }, h("i", { style: { color } }, "●"), label);
    return h("div.plot", {}, h("div.chart", {}, h("canvas", { role: "img", "aria-label": name })),
      datasets.length > 1 && h("div.legend", {}, datasets.map(key)));
  }
}

/** A stacked bar for each label, from its row of counts by ending, if it has one. */
export const endingBars = (name, labels, rows, address) => element(Plot, {
  name, labels, type: "bar",
  datasets: ENDING_SERIES.map(([ended, column, backgroundColor]) => ({
    label: ENDINGS[ended], data: rows.map(row => row?.[column] ?? 0), backgroundColor, address: index => address(index, ended),
  })),
});

export const lines = (name, labels, series, whole) => element(Plot, {
  name, labels, whole, type: "line",
  datasets: series.map(([label, data, address], index) => ({
    label, data, address, borderColor: COLOURS[index], backgroundColor: COLOURS[index], spanGaps: false,
    // A point with no neighbour would otherwise be invisible.
    pointRadius: data.map((_, at) => ((data[at - 1] ?? data[at + 1] ?? null) === null ? 3 : 0)),
  })),
});

const DAY = 86_400_000;

/** The labels of a period's buckets, and their length in words. */
export function timeAxis({ start, end, step_seconds: seconds, edges }) {
  const step = seconds * 1000, span = Date.parse(end) - Date.parse(start);
  const day = { month: "short", day: "numeric" }, clock = { hour: "2-digit", minute: "2-digit", hourCycle: "h23" };
  const format = step >= DAY ? { ...day, year: span > 300 * DAY ? "numeric" : undefined }
    : span > DAY ? { ...day, ...clock } : { ...clock, second: step < 60_000 ? "2-digit" : undefined };
  const [size, unit] = [[DAY, "day"], [3_600_000, "hour"], [60_000, "minute"], [1000, "second"]].find(([size]) => step >= size);
  return {
    labels: edges.slice(0, -1).map(time => new Date(time).toLocaleString(undefined, format)),
    each: step === size ? `each ${unit}` : `every ${step / size} ${unit}s`,
  };
}
