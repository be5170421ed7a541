"""An ordinary Faust app that prints every change of state.

BROKER=localhost:9092 python examples/faust_subscriber.py worker --without-web
"""

import os

import faust

app = faust.App(
    "state-printer",
    broker=f"kafka://{os.environ.get('BROKER', 'localhost:9092')}",
    processing_guarantee="exactly_once",  # Faust's only switch for reading just what has been committed
)
updates = app.topic(os.environ.get("TOPIC", "state-updates"), key_type=str, value_serializer="json")


@app.agent(updates)
async def print_changes(stream: faust.StreamT[dict]) -> None:
    # After a crash Faust may hand an update over again: `session` and `seq` tell a repeat.
    async for update in stream:
        if update["cause"] == "erase":
            print(f"{update['conversation_id']}: erased")  # delete whatever you keep about it
        for change in update["changes"]:
            print(f"{update['conversation_id']}: {change['slot']} is now {change['to'] or 'unset'}")


if __name__ == "__main__":
    app.main()
