"""Turnstate: what each user wants so far."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from turnstate.schemas.errors import BadEventError, TurnstateError
    from turnstate.schemas.events import Event
    from turnstate.schemas.outputs import Change, Summary, Update
    from turnstate.tracker import Tracker

__all__ = ["BadEventError", "Change", "Event", "Summary", "Tracker", "TurnstateError", "Update"]


def __getattr__(name: str) -> Any:
    # Imported on first use, so that the command line starts quickly.
    if name in __all__:
        for module in ("schemas.errors", "schemas.events", "schemas.outputs", "tracker"):
            if found := getattr(import_module(f"turnstate.{module}"), name, None):
                return found
    raise AttributeError(f"module 'turnstate' has no attribute {name!r}")
