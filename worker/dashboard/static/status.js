// The header says Live only when the page is known to show what is happening now.

import { counted, number } from "./parts.js";

const LATE_RECORDS = 5000;

/** A class and the header's words, and perhaps a sentence for the banner. */
export function liveness({ live, source, problem, behind, flowing, workers }, isStale) {
  if (problem) return ["down", "Not live", problem];
  if (!live) return ["", source];
  if (isStale) return ["late", "Not up to date"];
  if (behind > LATE_RECORDS) return ["late", `Catching up: ${number(behind)} to go`];
  if (!workers.has_answered) return flowing ? ["live", "Live"] : ["late", "No worker heard from"];
  if (!workers.ready) return ["down", "No worker is tracking"];
  if (workers.ready < workers.watched) return ["late", `${number(workers.ready)} of ${counted(workers.watched, "worker")} ready`];
  return workers.behind ? ["late", `Workers are ${counted(workers.behind, "record")} behind`] : ["live", "Live"];
}
