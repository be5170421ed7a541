"""Made-up dialogues in the In-Car layout, simple enough to learn in seconds."""

import json
import random

EVENTS = ["dinner", "yoga class", "lunch", "concert", "exam"]
TIMES = ["1pm", "2pm", "3pm", "9am", "10am", "11am"]


def dialogue(rows, *said, domain="schedule", columns=("event", "time")):
    turns = [{"turn": ("driver", "assistant")[n % 2], "data": {"utterance": text}} for n, text in enumerate(said)]
    return {"dialogue": turns, "scenario": {"kb": {"items": rows, "column_names": columns}, "task": {"intent": domain}}}


def write_diary(folder, sizes=(("train", 96), ("dev", 8), ("test", 24))):
    chance = random.Random(0)
    for split, size in sizes:
        dialogues = []
        for _ in range(size):
            count = chance.randint(2, 3)
            pairs = zip(chance.sample(EVENTS, count), chance.sample(TIMES, count), strict=True)
            rows = [{"event": event, "time": time} for event, time in pairs]
            event, time = chance.choice(rows).values()
            dialogues.append(dialogue(rows, f"When is my {event}?", f"It is at {time}.", "Thanks", "Any time!"))
        (folder / f"{split}.json").write_text(json.dumps(dialogues))
    return folder
