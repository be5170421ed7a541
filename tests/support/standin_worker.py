"""The `turnstate` command with stand-in models: `python -m tests.support.standin_worker run …`.

`--model NAME:SLOT,SLOT` names the stand-in and its slots.
"""

from tests.support.standin import StandInReplier, StandInTracker
from turnstate import cli
from turnstate.models import loading


def load_stand_in(reference, *_):
    name, _, slots = (reference or "").partition(":")
    return StandInTracker(name, slots.split(",")) if slots else StandInTracker()


def use_stand_ins():
    loading.load_tracker = load_stand_in
    loading.load_reply_model = lambda _: StandInReplier()


def main():
    use_stand_ins()
    cli.main()


if __name__ == "__main__":
    main()
elif __name__ == "__mp_main__":  # one of backfill's processes
    use_stand_ins()
