"""How training varies dialogues, and what it teaches on the side."""

import random
from pathlib import Path

import numpy as np
import pytest
import torch

from tests.models import toy
from tests.support.public_data import public
from turnstate.models.datasets import read_dialogues
from turnstate.models.loading import load_tracker
from turnstate.models.nn.pretrained import load_pretrained
from turnstate.models.text import english, words
from turnstate.models.text.tokens import TurnTokenizer
from turnstate.models.trackers.open.tagging import NameTagging
from turnstate.models.training.augment.chat import ChatAugmenter
from turnstate.models.training.augment.lexicon import Lexicon
from turnstate.models.training.augment.multiwoz.scripts import read_scripts, retold
from turnstate.models.training.augment.multiwoz.writer import DialogueWriter
from turnstate.models.training.augment.swaps import Swapper
from turnstate.models.training.ontology import Ontology, find, news, prefixes
from turnstate.schemas.labelled import Dialogue, LabelledTurn

TOPPINGS = toy.made_up_words(12, 0)


@pytest.fixture(scope="module")
def lexicon():
    vocabulary = {word: id for id, word in enumerate(toy.made_up_words(50, 5))}
    return Lexicon(vocabulary, torch.randn(50, 8, generator=torch.Generator().manual_seed(0)))


def test_varied_dialogues_still_say_their_labels(lexicon):
    ontology = Ontology.of(toy.dialogues(100, 0, TOPPINGS))
    swapper, chat_augmenter, rng, values = (
        Swapper(ontology, lexicon),
        ChatAugmenter(ontology, lexicon),
        random.Random(0),
        set(),
    )
    for index in range(100):
        example, new_names = swapper.swapped(index, rng)
        assert {**swapper.homes, **new_names}[example[-1].state["topping"]] == "topping"
        example = chat_augmenter.add(example, new_names, rng)
        for number, _, key in news(example):
            assert any(find({key}, prefixes([key]), example[number].user))
            values.add(key)
    assert len(values - {*TOPPINGS, *toy.SIZES}) > 5


def test_similar_words_come_from_near_the_word():
    vocabulary = {word: id for id, word in enumerate(toy.made_up_words(60, 5))}
    vectors = torch.randn(60, 8, generator=torch.Generator().manual_seed(0))
    vectors[:30, 0] += 50
    lexicon, rng, near = Lexicon(vocabulary, vectors), random.Random(0), list(vocabulary)[:30]
    similar = {lexicon.similar(near[0], rng) for _ in range(100)}
    assert len(similar) > 10
    assert similar <= set(near)
    assert lexicon.similar("unheard", rng) == "unheard"


@pytest.mark.parametrize(("business", "alarms_are_small_talk"), [("set an alarm for", False), ("deliver it by", True)])
def test_small_talk_leaves_out_what_is_business_in_the_domain(lexicon, business, alarms_are_small_talk):
    turn = LabelledTurn(user=f"{business} 07:00", state={"time": "07:00"})
    ontology = Ontology.of([Dialogue("d", [turn])])
    chat_augmenter, rng = ChatAugmenter(ontology, lexicon), random.Random(0)
    varied = (exchange for _ in range(20_000) for exchange in chat_augmenter.add(ontology.examples[0], (), rng))
    chat = ["".join(exchange.user) for exchange in varied if not exchange.state]
    assert any(line.startswith(" set an alarm for") for line in chat) == alarms_are_small_talk


def test_names_are_tagged_whole_with_their_slot(tmp_path):
    tokenizer = TurnTokenizer(load_pretrained(toy.write_encoder(tmp_path))[2])
    batch = tokenizer.encode_text([("large pizza ?", "i want xyz"), ("", "xyz pizza")])
    homes = {words.key(words.split("large pizza")): "dish", "pizza": "dish"}
    tags = NameTagging(["dish", "topping"], homes).tags(batch, [{"xyz": "topping"}, {}])
    first, second = np.split(tags, batch.offsets[1:2])
    assert first.tolist() == [8, 8, 8, 5, 4, 6, 8, 1, 2, 8, 8]  # [CLS] i want x ##y ##z [SEP] large pizza ? [SEP]
    assert second.tolist() == [8, 8, 8, 8, 3, 8, 8]


def test_swapped_ids_and_addresses_keep_their_manner_and_their_labels(lexicon):
    ontology = Ontology.of(read_dialogues(Path(__file__).with_name("cases") / "orders-train.jsonl"))
    swapper, rng, addresses = Swapper(ontology, lexicon), random.Random(0), set()
    for index in range(len(ontology.examples)):
        example, _ = swapper.swapped(index, rng)
        for number, _, key in news(example):
            assert any(find({key}, prefixes([key]), example[number].user))
        addresses.add(example[-1].state["customer-email"])
    assert all("@" in address for address in addresses)
    assert len(addresses - set(ontology.uses["customer-email"])) > 5


def test_written_multiwoz_dialogues_say_what_their_labels_gain():
    writer = DialogueWriter(read_dialogues(public("data/multiwoz"), "dev") * 3, random.Random(0))
    writer.real = [Dialogue("", [LabelledTurn(user="hello", state={})])]  # real and scripted labels may be unsaid
    writer.scripts, writer.openings = [writer.real[0].turns], {domain: [] for domain in writer.openings}
    examples = Ontology.of([writer.dialogue("") for _ in range(600)]).examples
    for example in examples:
        for number, slot, key in news(example):
            turn, (domain, _, name) = example[number], slot.partition("-")
            roundabout = writer.say.slots(domain).get(name, {}).get("roundabout", {})
            ways = roundabout.get(int(key), "").split("|") if key.isdigit() else []
            keys = {key, *(words.key(words.split(way)) for way in ways if way)}
            assert key == "yes" or any(find(keys, prefixes(keys), turn.user + turn.system)), turn
    assert sum(len(example[-1].state) < len(example[0].state) for example in examples) > 30  # some take things back


def test_a_script_is_retold_with_its_labels_and_keeps_a_value_that_it_only_implies():
    script = [
        LabelledTurn(
            user="Not Monday, Friday. On a budget, nothing expensive", state={"day": "friday", "price": "cheap"}
        )
    ]
    kinds = [english.WEEKDAYS, ["cheap", "moderate", "expensive"]]
    turns = [retold(script, kinds, random.Random(seed))[0] for seed in range(20)]
    for turn in turns:
        assert turn.user.endswith(f", {turn.state['day']}. On a budget, nothing expensive")
        assert turn.user.count(turn.state["day"]) == 1
        assert turn.state["price"] == "cheap"
    assert len({turn.state["day"] for turn in turns}) > 3


def test_scripts_use_only_the_shipped_trackers_slots_and_some_empty_a_whole_domain():
    scripts, slots = read_scripts(), set(load_tracker("multiwoz", "cpu").slots)
    assert {slot for script in scripts for turn in script for slot in turn.state} <= slots
    assert sum(len(script[0].state) > 1 and not script[-1].state for script in scripts) > 30
