import subprocess
import sys

import pytest

from turnstate.models.loading import load_tracker
from turnstate.models.nn.embedder import Embedder, load_embedder
from turnstate.models.nn.embedder_network import load_network
from turnstate.models.runtime.eager import EagerRuntime
from turnstate.models.trackers.described.reasons import Reasons
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.slots import Slot, Value

SHOP = {
    "refund": Value("wants money back"),
    "delivery": Value("asks where an order is", ["My parcel has not come"]),
    "resetPassword": Value(),
}
ASKED = {
    "I'd like to be reimbursed for this jacket": "refund",
    "Hi, this is Ana. My package still hasn't turned up": "delivery",
    "I forgot my password and can't log in": "resetPassword",
}
NO_REASON = ["Hello!", "thanks a lot", "QZ-40417", "Lena Fischer", "yes", "no sorry", "7 Birch Close, York", ""]
UNCOVERED = ["Will it rain in Oslo at the weekend?", "Are you hiring warehouse staff?", "play some jazz"]
THINGS = ["sofa", "lamp", "desk", "oven", "fridge", "kettle", "mirror", "carpet", "mattress", "wardrobe"]
TROUBLES = [
    "assemble",
    "clean",
    "recycle",
    "repair",
    "paint",
    "measure",
    "insure",
    "collect",
    "reserve",
    "review",
    "rent",
    "install",
    "compare",
    "store",
    "inspect",
    "engrave",
    "donate",
    "wrap",
    "auction",
]
MANY = SHOP | {f"{trouble}_{thing}": Value() for trouble in TROUBLES for thing in THINGS}


@pytest.fixture(scope="module")
def embedder():
    return load_embedder("cpu", 2)


def match(embedder, values, texts):
    return Reasons(Slot("reason", values=values), embedder).match(texts, embedder.embed(texts))


@pytest.fixture(scope="module")
def slots(embedder):
    return {len(values): Reasons(Slot("reason", values=values), embedder) for values in (SHOP, MANY)}


# What the shipped embedder gets wrong. The marks are strict, so a better one must strike them out.
MISSES = {
    (3, "Are you hiring warehouse staff?"),
    (193, "Are you hiring warehouse staff?"),
    (193, "Hi, this is Ana. My package still hasn't turned up"),
}


@pytest.mark.parametrize(
    ("size", "text"),
    [
        pytest.param(size, text, marks=pytest.mark.xfail((size, text) in MISSES, reason="a known miss", strict=True))
        for size in (3, 193)
        for text in [*ASKED, *NO_REASON, *UNCOVERED]
    ],
)
def test_a_reason_is_set_only_where_one_fits(embedder, slots, size, text):
    (likely,) = slots[size].match([text], embedder.embed([text]))
    assert (next(iter(likely)) if sum(likely.values()) >= 0.5 else None) == ASKED.get(text)


def test_a_slot_may_list_what_is_otherwise_no_reason(embedder):
    values = SHOP | {"thanks": Value(examples=["thank you", "cheers"]), "greeting": Value(examples=["hi", "hello"])}
    thanks, greeting = match(embedder, values, ["thanks a lot", "Hello!"])
    assert thanks["thanks"] > 0.5 and greeting["greeting"] > 0.5


def test_a_message_is_matched_alike_in_any_batch(embedder):
    texts = [*ASKED, *NO_REASON, *UNCOVERED, "word " * 5000, "[SEP] \ud83d"]
    reasons = Reasons(Slot("reason", values=SHOP), embedder)
    together = reasons.match(texts, embedder.embed(texts))
    assert together == [reasons.match([text], embedder.embed([text]))[0] for text in texts]
    assert reasons.match([], embedder.embed([])) == []


@pytest.fixture(scope="module")
def cosines(embedder):
    """Between the int8 graph's vectors and those of the network that a GPU runs."""
    reference = Embedder(embedder.bundle, EagerRuntime(load_network(embedder.bundle)))
    return embedder.embed([*ASKED, *NO_REASON]) @ reference.embed([*ASKED, *NO_REASON]).T


def test_int8_moves_no_vector_by_more_than_a_hundredth(cosines):
    assert cosines.diagonal().min() > 0.99


def test_the_bundle_is_small_and_is_no_tracker(embedder):
    assert sum(file.stat().st_size for file in embedder.bundle.folder.iterdir()) < 25e6
    with pytest.raises(TurnstateError, match="not a bundle of sentence embeddings"):
        load_embedder("cpu", 1, "multiwoz")
    with pytest.raises(TurnstateError, match="holds sentence embeddings"):
        load_tracker("sentences", "cpu")


def test_serving_needs_no_torch():
    code = (
        "import sys, turnstate.models.trackers.described.reasons as r, turnstate.models.nn.embedder as e;"
        "e.load_embedder('cpu', 1).embed(['hi']); sys.exit('torch' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
