import importlib

import numpy as np
import pytest
import torch

from tests.models.replies.diary import write_diary
from turnstate.models.interface import ReplyRequest
from turnstate.models.loading import load_reply_model
from turnstate.models.replies.decoding import write_replies
from turnstate.models.replies.in_car import read_examples
from turnstate.models.replies.kvrn import training as kvrn
from turnstate.models.replies.networks import load_network, torch_engine
from turnstate.models.replies.reading import stack
from turnstate.models.replies.scoring import score_replies
from turnstate.models.replies.settings import ReplySettings
from turnstate.models.replies.vocabulary import END, learn_vocabulary
from turnstate.models.training.job import train_bundle
from turnstate.models.training.recipe import Recipe

EPOCHS = {"kvrn": 8, "mem2seq": 8, "rowcopy": 3}


@pytest.fixture(scope="module")
def diary(tmp_path_factory):
    return write_diary(tmp_path_factory.mktemp("diary"))


@pytest.fixture(scope="module", params=EPOCHS)
def bundle(request, diary, tmp_path_factory):
    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # on a busy machine, threads wait for each other far longer than they work
    recipe = Recipe(request.param, epochs=EPOCHS[request.param], device="cpu")
    yield train_bundle([diary], tmp_path_factory.mktemp("bundle"), recipe)
    torch.set_num_threads(threads)


def first_chances(engine, readings, drafts):
    encoded = engine.encode(*stack([reading.inputs for reading in readings]))
    states = [state[:, [0] * drafts] for state in encoded[: engine.states]]
    return engine.step(np.full((len(readings), drafts), END), *states, *encoded[engine.states :])[0]


def test_it_learns_to_look_a_value_up(bundle, diary):
    # Picking any row's time would score about 0.4.
    assert score_replies(load_reply_model(bundle.folder), diary)["entity_f1"] > 0.75
    assert not (bundle.folder / "checkpoint.safetensors").exists()


def test_the_graphs_give_what_a_padded_batch_gives_in_torch(bundle, diary):
    served = load_reply_model(bundle.folder)
    read, _, drafts = served.decoding
    requests = [example.request for example in read_examples(diary, "test")[:6]]
    requests += [ReplyRequest([("", "")], []), ReplyRequest([("", "When " * 50)], [{"event": "new"}])]
    readings = [read(served.vocabulary, served.vocabulary.context(request)) for request in requests]
    build = importlib.import_module(f"turnstate.models.replies.{bundle.config.arch}.training").build
    engine = torch_engine(served.decoding, load_network(bundle, build))
    for reading, padded in zip(readings, first_chances(engine, readings, drafts), strict=True):
        (alone,) = first_chances(served.engine, [reading], drafts)
        np.testing.assert_allclose(alone, padded[:, : alone.shape[1]], rtol=1e-2, atol=1e-7)
    together = write_replies(engine, served.vocabulary, readings[:6], drafts)
    assert together == [write_replies(served.engine, served.vocabulary, [one], drafts)[0] for one in readings[:6]]


@pytest.mark.parametrize("attends", [True, False])
def test_the_ablation_takes_the_key_scores_out(diary, attends):
    examples = read_examples(diary, "dev")
    vocabulary = learn_vocabulary(examples, speak_values=True, canonical=True)
    network = kvrn.build(vocabulary, ReplySettings(1, 0, knowledge_attention=attends))
    reading = kvrn.DECODING.read(vocabulary, vocabulary.context(examples[0].request), examples[0].reply)
    network.loss(*map(torch.from_numpy, stack([reading.inputs + reading.targets]))).backward()
    assert (network.over_keys.w.weight.grad is not None) == attends
