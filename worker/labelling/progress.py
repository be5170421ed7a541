"""Counts off the steps of `discover` and `label` for whoever watches."""

from collections.abc import Callable

from turnstate.worker.backfill.report import Watcher


def counting(watcher: Watcher, step: str, total: int, detail: object = "") -> Callable[[int], None]:
    """Starts a step. Call the result with how many more are done; `detail` is shown as it then stands."""
    done = 0

    def finished(count: int) -> None:
        nonlocal done
        done += count
        watcher.step(f"{step} {done:,} of {total:,}. {detail}".rstrip(". "), done, total)

    finished(0)
    return finished
