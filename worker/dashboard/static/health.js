// The operator's view.

import { lines } from "./charts.js";
import { badge, card, figures, h, number, table } from "./parts.js";

const milliseconds = seconds => (Number.isFinite(seconds) ? Math.round(seconds * 1000) : null);
const withUnit = (value, unit) => (value === null ? "–" : `${number(value)} ${unit}`);

export function health({ summed_seconds: span, now: [now = {}], history, workers }) {
  const list = card({ csv: "workers", title: "Workers", note: "Totals are since each one started", size: "full" }, table(workers, [
    ["Address", row => row.address, "name"],
    ["State", row => badge(row.state)],
    ["Model", row => row.model ?? "–", "name"],
    ["Partitions", row => number(row.partitions), "number"],
    ["Lag", row => number(row.lag), "number"],
    ["Updates", row => number(row.updates), "number"],
    ["Rejected", row => number(row.rejected), "number"],
    ["Memory", row => withUnit(row.memory_bytes && Math.round(row.memory_bytes / 1e6), "MB"), "number"],
  ], "No workers are watched."));
  if (workers.every(row => row.state === "unreachable")) {
    list.append(h("p.muted", {}, "Give the workers’ metrics addresses with ", h("code", {}, "--workers HOST:PORT,…")));
    if (history.every(row => row.lag === null)) return list;
  }
  const labels = history.map(row => new Date(row.time).toLocaleTimeString(undefined, { hourCycle: "h23" }));
  const chart = (id, title, note, ...series) => card({ id, csv: "history", title, note },
    lines(title, labels, series.map(([label, read]) => [label, history.map(read)]), id !== "throughput"));
  return [
    figures(
      ["Throughput", number(now.updates_a_second), `Updates a second, over ${span} s`],
      ["Lag", number(now.lag), "Records waiting"],
      ["Latency", withUnit(milliseconds(now.median_latency_seconds), "ms"), `Median; p99 ${withUnit(milliseconds(now.p99_latency_seconds), "ms")}`],
      ["Batch size", number(now.batch_size), "Turns, on average"],
      ["Rejections", number(now.rejected), `In the last ${span} seconds`]),
    list,
    chart("throughput", "Throughput", "A second", ["Updates", row => row.updates_a_second]),
    chart("latency", "Latency", "Milliseconds from Kafka to commit",
      ["Median", row => milliseconds(row.median_latency_seconds)], ["p99", row => milliseconds(row.p99_latency_seconds)]),
    chart("lag", "Lag and rejections", "Records", ["Waiting", row => row.lag], ["Rejected", row => row.rejected]),
    chart("batches", "Batch size", "Turns", ["Turns", row => row.batch_size]),
  ];
}
