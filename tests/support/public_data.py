"""Public dialogues and logs live beside the checkout, not in it."""

import os
from pathlib import Path

import pytest

SHARED = Path(os.environ.get("TURNSTATE_SHARED", Path(__file__).resolve().parents[3] / "shared"))


def public(relative):
    """The path of a public file; skips the test where there is no copy."""
    path = SHARED / relative
    if not path.exists():
        pytest.skip(f"needs the public file {relative}; set TURNSTATE_SHARED to the folder that holds it")
    return path
