import numpy as np
import pytest
import torch

from tests.models.replies.diary import write_diary
from turnstate.models.interface import ReplyRequest
from turnstate.models.replies.architectures import ARCHITECTURES, ReplySettings
from turnstate.models.replies.decoding import write_replies
from turnstate.models.replies.in_car import read_examples
from turnstate.models.replies.networks import build_network, load_network, torch_engine
from turnstate.models.replies.reading import stack
from turnstate.models.replies.scoring import score_replies
from turnstate.models.replies.serving import Replier
from turnstate.models.replies.training import train_replies
from turnstate.models.replies.vocabulary import END, learn_vocabulary
from turnstate.schemas.errors import TurnstateError

EPOCHS = {"kvrn": 8, "mem2seq": 8, "rowcopy": 3}


@pytest.fixture(scope="module")
def diary(tmp_path_factory):
    return write_diary(tmp_path_factory.mktemp("diary"))


@pytest.fixture(scope="module", params=ARCHITECTURES)
def bundle(request, diary, tmp_path_factory):
    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # on a busy machine, threads wait for each other far longer than they work
    yield train_replies(
        diary, tmp_path_factory.mktemp("bundle"), request.param, epochs=EPOCHS[request.param], device="cpu"
    )
    torch.set_num_threads(threads)


def first_chances(engine, readings, drafts):
    encoded = engine.encode(*stack([reading.inputs for reading in readings]))
    states = [state[:, [0] * drafts] for state in encoded[: engine.states]]
    return engine.step(np.full((len(readings), drafts), END), *states, *encoded[engine.states :])[0]


def test_it_learns_to_look_a_value_up(bundle, diary):
    # Picking any row's time would score about 0.4.
    assert score_replies(Replier(bundle), diary)["entity_f1"] > 0.75
    assert not (bundle.folder / "checkpoint.safetensors").exists()


def test_the_graphs_give_what_a_padded_batch_gives_in_torch(bundle, diary):
    served = Replier(bundle)
    read, _, drafts = served.architecture
    requests = [example.request for example in read_examples(diary, "test")[:6]]
    requests += [ReplyRequest([("", "")], []), ReplyRequest([("", "When " * 50)], [{"event": "new"}])]
    readings = [read(served.vocabulary, served.vocabulary.scene(request)) for request in requests]
    engine = torch_engine(bundle.config.arch, load_network(bundle))
    for reading, padded in zip(readings, first_chances(engine, readings, drafts), strict=True):
        (alone,) = first_chances(served.engine, [reading], drafts)
        np.testing.assert_allclose(alone, padded[:, : alone.shape[1]], rtol=1e-2, atol=1e-7)
    together = write_replies(engine, served.vocabulary, readings[:6], drafts)
    assert together == [write_replies(served.engine, served.vocabulary, [one], drafts)[0] for one in readings[:6]]


@pytest.mark.parametrize("attends", [True, False])
def test_the_ablation_takes_the_key_scores_out(diary, attends):
    examples = read_examples(diary, "dev")
    vocabulary = learn_vocabulary(examples, speak_values=True, canonical=True)
    network = build_network("kvrn", vocabulary, ReplySettings(1, 0, knowledge_attention=attends))
    reading = ARCHITECTURES["kvrn"].read(vocabulary, vocabulary.scene(examples[0].request), examples[0].reply)
    network.loss(*map(torch.from_numpy, stack([reading.inputs + reading.targets]))).backward()
    assert (network.over_keys.w.weight.grad is not None) == attends


@pytest.mark.parametrize(
    ("arch", "options", "cause"),
    [
        ("kvrn", {"hops": 2}, "--hops"),
        ("rowcopy", {"knowledge_attention": False}, "kvrn only"),
        ("gpt", {}, "no reply"),
    ],
)
def test_an_option_of_another_architecture_is_refused(diary, tmp_path, arch, options, cause):
    with pytest.raises(TurnstateError, match=cause):
        train_replies(diary, tmp_path, arch, **options)
