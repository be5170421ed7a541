"""The `turnstate` command with stand-in models: `python -m tests.standin_worker run …`.

`--model NAME:SLOT,SLOT` names the stand-in and its slots.
"""

from tests.standin import StandInReplier, StandInTracker
from turnstate.models import loading
from turnstate.worker.cli import main


def load_stand_in(reference, *_):
    name, _, slots = reference.partition(":")
    return StandInTracker(name, slots.split(",")) if slots else StandInTracker()


loading.load_tracker = load_stand_in
loading.load_reply_model = lambda _: StandInReplier()

if __name__ == "__main__":
    main()
