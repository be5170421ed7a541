"""Plots where each of Mem2Seq's hops looks while it writes one reply.

python -m benchmarks.reply_attention MEM2SEQ_BUNDLE docs/mem2seq-attention.png
"""

import sys

import numpy as np
from matplotlib.figure import Figure

from turnstate.models.bundle import open_bundle
from turnstate.models.interface import ReplyRequest
from turnstate.models.replies.decoding import write_replies
from turnstate.models.replies.mem2seq.serving import serve

COLUMNS = ("poi", "poi_type", "distance", "traffic_info", "address")
PLACES = [
    ("Starbucks", "coffee or tea place", "4 miles", "heavy traffic", "792 Bedoin Street"),
    ("Valero", "gas station", "2 miles", "no traffic", "200 Alester Ave"),
    ("Safeway", "grocery store", "5 miles", "moderate traffic", "452 Arcadia Pl"),
]
QUESTION = "Where is the nearest gas station?"


def main() -> None:
    model, attention = serve(open_bundle(sys.argv[1])), []
    request = ReplyRequest([("", QUESTION)], [dict(zip(COLUMNS, place, strict=True)) for place in PLACES])
    reading = model.decoding.read(model.vocabulary, model.vocabulary.context(request))

    def step(*inputs):
        outputs = model.engine.step(*inputs)
        attention.append(outputs[-1][0])
        return outputs

    (words,) = write_replies(model.engine._replace(step=step), model.vocabulary, [reading])
    hops = np.stack(attention[: len(words)], -1)
    memory = [f"{'said' if one.row is None else f'row {one.row + 1}'}: {one.text}" for one in reading.sources[1:]]
    figure = Figure(figsize=(2.5 + 3 * len(hops), 6), layout="constrained")
    panels = figure.subplots(1, len(hops), sharey=True, squeeze=False)[0]
    for number, (panel, weights) in enumerate(zip(panels, hops, strict=True), 1):
        image = panel.imshow(weights, vmin=0, vmax=1, cmap="Blues", aspect="auto")
        panel.set_title(f"Hop {number}" + (": the pointer" if number == len(hops) else ""))
        panel.set_xticks(
            range(len(words)), [word.text for word in words], rotation=60, ha="right", rotation_mode="anchor"
        )
    panels[0].set_yticks(range(len(memory) + 1), ["sentinel", *memory])
    figure.colorbar(image, ax=panels, label="attention")
    figure.savefig(sys.argv[2], dpi=90)


if __name__ == "__main__":
    main()
