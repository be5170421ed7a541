import random

import pytest

from deploy.demo_conversations import SLOTS, made_up
from tests.models.test_shipped import shuffled_dialogues
from turnstate.models import DEFAULT_MODEL
from turnstate.models.loading import load_tracker
from turnstate.models.nn.embedder import load_embedder
from turnstate.models.runtime.devices import uses_gpu
from turnstate.models.trackers import scoring
from turnstate.schemas.labelled import Dialogue, LabelledTurn

pytestmark = pytest.mark.skipif(not uses_gpu("auto"), reason="needs an NVIDIA GPU")


@pytest.fixture(scope="module")
def model():
    return load_tracker(DEFAULT_MODEL)


def test_the_gpu_is_chosen_and_agrees_with_the_cpu(model):
    assert model.runtime.device.type == "cuda"
    dialogues = shuffled_dialogues(200)
    gpu, cpu = ([b.state for b in scoring.predict(m, dialogues)] for m in (model, load_tracker(DEFAULT_MODEL, "cpu")))
    assert scoring.slot_f1(gpu, cpu) > 0.98


def test_results_do_not_depend_on_batch_mates(model):
    long = Dialogue("long", [LabelledTurn(user="a cheap hotel " * 200, state={})] * 6)
    dialogues = shuffled_dialogues(1500) + [long] * 30  # overflows the graph's turns, its tokens, and a pass
    together = scoring.predict(model, dialogues)
    for index in range(0, len(dialogues), 19):
        assert scoring.predict(model, [dialogues[index]]) == together[6 * index : 6 * index + 6]


def test_sentence_embeddings_agree_with_the_cpu_in_any_batch():
    texts = ["Where is my parcel?", "thanks", "I want my money back " * 40]
    gpu = load_embedder("cuda")
    assert (gpu.embed(texts) * load_embedder("cpu").embed(texts)).sum(1).min() > 0.95  # the CPU rounds to int8
    assert (gpu.embed(texts)[0] == gpu.embed(texts[:1])[0]).all()


def test_the_described_tracker_agrees_with_the_cpu_and_ignores_batch_mates():
    rng = random.Random(0)
    chats = ([LabelledTurn(system=s, user=u, state=None) for s, u in made_up(rng, False)[0]] for _ in range(100))
    dialogues = [Dialogue("chat", turns) for turns in chats]
    gpu, cpu = (scoring.predict(load_tracker(None, device, slots=SLOTS), dialogues) for device in ("cuda", "cpu"))
    assert scoring.slot_f1([belief.state for belief in gpu], [belief.state for belief in cpu]) > 0.97
    assert scoring.predict(load_tracker(None, "cuda", slots=SLOTS), dialogues[:1]) == gpu[: len(dialogues[0].turns)]
