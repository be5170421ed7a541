import copy
import dataclasses
import json
import random
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from tests.models import toy
from turnstate.models.datasets import read_dialogues
from turnstate.models.loading import load_tracker
from turnstate.models.nn.layouts import Even, Interleaved
from turnstate.models.nn.pretrained import load_pretrained
from turnstate.models.runtime.eager import network_inputs
from turnstate.models.text.tokens import TurnTokenizer
from turnstate.models.trackers import scoring
from turnstate.models.trackers.evaluation import evaluate_tracker
from turnstate.models.trackers.open.loss import Augmented
from turnstate.models.trackers.open.training import OpenTrainer
from turnstate.models.trackers.q2sm.training import Q2SMTrainer
from turnstate.models.training import loop
from turnstate.models.training.language import is_english
from turnstate.models.training.recipe import ENGLISH_ENCODER, MULTILINGUAL_ENCODER, Recipe
from turnstate.models.training.slimming import slim
from turnstate.models.training.splits import read_splits
from turnstate.schemas.errors import TurnstateError
from turnstate.schemas.labelled import Dialogue, LabelledTurn

CASES, FORMAT_1 = Path(__file__).with_name("cases"), Path(__file__).with_name("format-1")
TOPPINGS = toy.made_up_words(12, 0)


@pytest.fixture(autouse=True)
def one_thread(monkeypatch):
    """On a busy machine, torch's threads spend their time waiting for each other."""
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    torch.set_num_threads(1)


@pytest.fixture(scope="module")
def encoder(tmp_path_factory):
    return toy.write_encoder(tmp_path_factory.mktemp("encoder"))


def test_the_commands_learn_a_new_domain_and_read_values_that_they_never_saw(tmp_path, encoder):
    train = toy.write(tmp_path / "pizza.jsonl", toy.dialogues(60, 0, TOPPINGS))
    test = toy.write(tmp_path / "new.jsonl", toy.dialogues(20, 1, toy.made_up_words(20, 1)))
    out, turnstate = tmp_path / "pizza", [sys.executable, "-m", "turnstate"]
    options = ["--encoder", encoder, "--inner", "96", "--epochs", "14", "--learning-rate", "3e-3"]
    said = subprocess.run([*turnstate, "train", train, "--out", out, *options], capture_output=True, text=True)
    assert said.returncode == 0, said.stderr
    assert "Holding out 6 dialogues" in said.stderr
    assert "too few to tell" in said.stderr
    assert not (out / loop.CHECKPOINT).exists()
    assert not any(sys.prefix.encode() in graph.read_bytes() for graph in out.glob("*.onnx"))
    scores = json.loads(subprocess.check_output([*turnstate, "eval", test, "--model", out, "--json"]))
    assert (scores["turns"], scores["unseen"]["labels"]) == (80, 60)
    assert scores["joint_accuracy"] > 0.9
    assert "topping" in subprocess.check_output([*turnstate, "eval", test, "--model", out], text=True)


def test_q2sm_serves_in_int8_what_it_learned_in_floats(tmp_path, encoder):
    data = toy.write(tmp_path / "pizza.jsonl", made := toy.dialogues(60, 0, TOPPINGS[:3]))
    trainer = Q2SMTrainer(*read_splits(data), Recipe("q2sm", encoder, epochs=40, learning_rate=5e-4))
    bundle = trainer.run(tmp_path / "out")
    assert evaluate_tracker(bundle.folder, data)["joint_accuracy"] > 0.9
    exact, served = (scoring.predict(m, made) for m in (trainer.tracker(trainer.network), load_tracker(bundle.folder)))
    assert scoring.joint_accuracy([b.state for b in served], [b.state for b in exact]) > 0.98


@pytest.mark.parametrize("kind", [OpenTrainer, Q2SMTrainer])
def test_a_turn_with_no_label_is_read_and_not_learned_from(encoder, kind):
    made = toy.dialogues(8, 0, TOPPINGS[:2])
    for dialogue in made:
        dialogue.turns[1].state = None
    trainer = kind(made, made, Recipe(encoder=encoder))
    objective = trainer.objective()

    def loss(**changes):
        example = list(trainer.ontology.examples[0])
        example[1] = example[1]._replace(**changes)
        return objective.loss(trainer.network.eval(), [Augmented(example, {}) if kind is OpenTrainer else example])

    assert loss(state={}).item() == pytest.approx(loss().item())
    assert loss(labelled=True).item() != pytest.approx(loss().item())
    assert loss(user=[" large"]).item() != pytest.approx(loss().item())


@pytest.mark.parametrize("family", ["bert", "distilbert", "xlm-roberta"])
def test_the_encoder_computes_what_transformers_does(tmp_path, family):
    import transformers

    _, ours, _ = load_pretrained(toy.write_encoder(tmp_path, family))
    ids = torch.randint(5, 1000, (2, 7), generator=torch.Generator().manual_seed(0))
    inputs = torch.stack([ids.flatten(), torch.arange(7).repeat(2), torch.zeros(14, dtype=torch.int64)])
    theirs = transformers.AutoModel.from_pretrained(tmp_path)(ids).last_hidden_state
    torch.testing.assert_close(ours.eval()(inputs, Even(2, 7)), theirs.flatten(0, 1), atol=1e-4, rtol=0)


def test_an_encoder_of_another_kind_is_refused(tmp_path):
    with pytest.raises(TurnstateError, match="not built like BERT"):
        load_pretrained(toy.write_encoder(tmp_path, "mpnet"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A cheap café, please, somewhere in the north of town", ENGLISH_ENCODER),
        ("便宜的酒店", MULTILINGUAL_ENCODER),
        ("Ik zoek een goedkoop hotel in het centrum", MULTILINGUAL_ENCODER),
        ("Tisch fuer 2 am Freitag im Zentrum bitte", MULTILINGUAL_ENCODER),
    ],
)
def test_the_default_encoder_follows_the_language(text, expected):
    dialogues = [Dialogue("d", [LabelledTurn(user=text, state={})])] * 10
    assert Recipe().completed(10, is_english(dialogues)).encoder == expected


def test_a_tracker_of_another_language_reads_and_trains_without_english_rules(encoder):
    turn = LabelledTurn(user="Einen Tisch für 2 am Freitag im Zentrum bitte", state={"personen": "2"})
    trainer = OpenTrainer(made := [Dialogue("d", [turn])] * 20, made, Recipe(encoder=encoder))
    batch = trainer.settings.tokenizer(trainer.tokenizer_json).encode_text([("", "2 am im")])
    assert batch.inputs[0].tolist() == [*(ids := trainer.tokenizer.tokenizer.encode("2 am im").ids), ids[-1]]
    objective, rng = trainer.objective(), random.Random(0)
    assert {len(objective.example(0, rng).example) for _ in range(100)} == {1}  # no English small talk or corrections


@pytest.mark.parametrize("kind", [OpenTrainer, Q2SMTrainer])
def test_a_bundle_keeps_no_name_id_address_or_one_off_value(encoder, kind):
    orders = read_dialogues(CASES / "orders-train.jsonl")
    made = [*orders, *toy.dialogues(60, 0, TOPPINGS), *toy.dialogues(1, 0, ["truffle"])]
    settings = kind(made, made, Recipe(encoder=encoder)).settings
    assert settings.verbatim_slots == ["customer-email", "customer-name", "order-id"]
    kept = {
        *settings.values,
        *settings.known_values(),
        *(v for values in settings.closed_sets.values() for v in values),
    }
    assert kept == {"dontcare", *toy.SIZES, *TOPPINGS}


def test_a_typo_of_a_word_that_many_users_say_is_read_as_that_word_and_no_name_is_such_a_word(encoder):
    turn = LabelledTurn(user="Marguerite would like a delivery", state={"name": "Marguerite"})
    made = [Dialogue(str(number), [turn]) for number in range(20)] + toy.dialogues(1, 0, TOPPINGS)
    trainer = OpenTrainer(made, made, Recipe(encoder=encoder))
    assert trainer.settings.common_words == ["delivery", "would"]
    slip, meant = (trainer.tokenizer.encode_text([("", word)]).inputs.tolist() for word in ("delviery", "delivery"))
    assert slip == meant


def test_going_on_from_a_bundle_begins_with_its_answers_whatever_slots_are_added():
    made = toy.dialogues(10, 1, TOPPINGS)
    same = OpenTrainer(made, made, Recipe(start=str(FORMAT_1)))
    assert [belief.state for belief in scoring.predict(same.tracker(same.network.eval()), made)] == scoring.labels(made)
    crust = Dialogue("d", [LabelledTurn(user="a small thin one", state={"crust": "thin", "size": "small"})])
    wider = OpenTrainer([*made, crust, crust], made, Recipe(start=str(FORMAT_1)))
    assert wider.settings.slots == ["crust", "size", "topping"]
    states = [belief.state for belief in scoring.predict(wider.tracker(wider.network.eval()), made)]
    assert (
        scoring.slot_f1([{s: v for s, v in state.items() if s != "crust"} for state in states], scoring.labels(made))
        > 0.9
    )


def test_a_slimmed_encoder_keeps_close_to_the_whole_one_on_new_text(encoder):
    _, whole, tokenizer = load_pretrained(encoder)
    sample, new = (
        TurnTokenizer(tokenizer).encode_text(("", " ".join(toy.made_up_words(3, seed + n))) for n in range(200))
        for seed in (0, 1000)
    )
    slimmed, cut = copy.deepcopy(whole), copy.deepcopy(whole)
    slim(slimmed, 64, sample)
    cut.blocks[0].narrow.weight.data[:, 64:] = 0
    wanted, *others = (each.eval()(*network_inputs(new, torch.device("cpu"))) for each in (whole, slimmed, cut))
    slimmed_error, cut_error = ((other - wanted).square().mean() for other in others)
    assert slimmed.blocks[0].widen.out_features == 64
    assert slimmed_error < cut_error * 0.7


def test_interleaved_rows_attend_as_rows_end_to_end_do():
    generator, even, interleaved = torch.Generator().manual_seed(0), Even(3, 5), Interleaved(3, 5)
    rows, queries = torch.randn(3, 15, 8, generator=generator), torch.randn(4, 8, generator=generator)
    plain = [interleaved.end_to_end(each) for each in rows]
    torch.testing.assert_close(interleaved.end_to_end(interleaved.attend(*rows, 2)), even.attend(*plain, 2))
    torch.testing.assert_close(interleaved.pool(queries, *rows[:2], 2), even.pool(queries, *plain[:2], 2))
    torch.testing.assert_close(interleaved.first(rows[0]), even.first(plain[0]))


def _fit(folder, scores, identity="same"):
    torch.manual_seed(0)
    network, snapshots = torch.nn.Linear(2, 1), []

    def dev_score(candidate):
        snapshots.append(candidate.weight.clone())
        return next(scores)

    plan = loop.TrainingPlan(identity, 4, 3, lambda _: torch.rand(3, 2), lambda net, x: net(x).sum() ** 2, dev_score)
    loop.fit(network, torch.optim.AdamW(network.parameters(), 0.1), dataclasses.replace(plan, bfloat16=False), folder)
    return network.weight, snapshots


def test_an_interrupted_run_resumes_to_the_same_best_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "SECONDS_BETWEEN_CHECKPOINTS", 0)
    whole, snapshots = _fit(None, iter([0.1, 0.2, 0.9, 0.3]))
    assert torch.equal(whole, snapshots[2])
    with pytest.raises(StopIteration):
        _fit(tmp_path, iter([0.1, 0.2]))
    with pytest.raises(TurnstateError, match="other data or options"):
        _fit(tmp_path, iter([]), identity="other")
    resumed, snapshots = _fit(tmp_path, iter([0.9, 0.3]))
    assert len(snapshots) == 2
    assert torch.equal(resumed, whole)
