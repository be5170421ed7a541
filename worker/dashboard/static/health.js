// The operator's view.

import { lines } from "./charts.js";
import { badge, card, figures, h, number, table } from "./parts.js";

const milliseconds = seconds => (Number.isFinite(seconds) ? Math.round(seconds * 1000) : null);
const duration = seconds => (!Number.isFinite(seconds) ? "–" : seconds < 1 ? `${number(seconds * 1000)} ms` : `${number(seconds)} s`);
const withUnit = (value, unit) => (value === null ? "–" : `${number(value)} ${unit}`);

export function health({ summed_seconds: span, has_answered: hasAnswered, now: [now = {}], history, workers }) {
  const advice = hasAnswered ? "The workers have stopped answering: see their logs, and start them again."
    : ["No worker has answered. Start one, or if they run elsewhere, give their metrics addresses with ", h("code", {}, "--workers HOST:PORT,…")];
  const list = card({ csv: "workers", title: "Workers", note: "Totals are since each one started", size: "full" }, table(workers, [
    ["Address", row => row.address, "whole"],
    ["State", row => badge(row.state)],
    ["Model", row => row.model ?? "–", "whole"],
    ["Partitions", row => number(row.partitions), "number"],
    ["Lag", row => number(row.lag), "number"],
    ["Updates", row => number(row.updates), "number"],
    ["Rejected", row => number(row.rejected), "number"],
    ["Memory", row => withUnit(row.memory_bytes && Math.round(row.memory_bytes / 1e6), "MB"), "number"],
  ], "No workers are watched.", row => row.address), workers.every(row => row.state === "unreachable") && h("p.muted", {}, advice));
  if (!hasAnswered) return list;
  const labels = history.map(row => new Date(row.time).toLocaleTimeString(undefined, { hourCycle: "h23" }));
  const chart = (id, title, note, ...series) => card({ id, csv: "history", title, note },
    lines(title, labels, series.map(([label, read]) => [label, history.map(read)]), id !== "throughput"));
  return [
    figures(
      ["Throughput", number(now.updates_a_second), `Updates a second, over ${span} s`],
      ["Lag", number(now.lag), "Records waiting"],
      ["Latency", duration(now.mean_latency_seconds), now.p99_at_most_seconds ? `Mean; 99% within ${duration(now.p99_at_most_seconds)}` : "Mean"],
      ["Batch size", number(now.batch_size), "Turns, on average"],
      ["Rejections", number(now.rejected), `In the last ${span} seconds`]),
    list,
    chart("throughput", "Throughput", "A second", ["Updates", row => row.updates_a_second]),
    chart("latency", "Latency", "Mean milliseconds from Kafka to commit", ["Mean", row => milliseconds(row.mean_latency_seconds)]),
    chart("lag", "Lag and rejections", "Records", ["Waiting", row => row.lag], ["Rejected", row => row.rejected]),
    chart("batches", "Batch size", "Turns", ["Turns", row => row.batch_size]),
  ];
}
