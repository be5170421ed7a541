"""Runs trainings side by side and keeps each one's result, so that an interrupted benchmark goes on where it was."""

import json
import multiprocessing
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

RESULTS = Path("build/results")
Result = dict[str, Any]


def run_all(
    function: Callable[[Any], Result], runs: dict[str, Any], only: Sequence[str], jobs: int
) -> dict[str, Result]:
    """Do the runs that have no result yet (if `only` is given, those whose names start with one of its words)."""
    RESULTS.mkdir(parents=True, exist_ok=True)
    paths = {name: RESULTS / f"{name}.json" for name in runs}
    wanted = [name for name in runs if not paths[name].exists() and name.startswith(tuple(only) or "")]
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
        for future in [pool.submit(_run, function, runs[name], paths[name]) for name in wanted]:
            future.result()
    return {name: json.loads(path.read_text()) for name, path in paths.items() if path.exists()}


def _run(function: Callable[[Any], Result], run: Any, path: Path) -> None:
    path.write_text(json.dumps(function(run)))
