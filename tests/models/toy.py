"""A tiny domain and a tiny untrained BERT, so that training can be tested in seconds with no download."""

import random
import string

import msgspec

from turnstate.schemas.labelled import Dialogue, LabelledTurn

SIZES = ("small", "medium", "large")
WORDS = "i want a pizza with please what size which topping and make it thanks anything else ?"


def dialogues(count, seed, toppings):
    rng, made = random.Random(seed), []
    for number in range(count):
        size, other, topping = *rng.sample(SIZES, 2), rng.choice(toppings)
        turns = [
            ("", f"i want a {size} pizza", {"size": size}),
            ("which topping ?", f"with {topping} please", {"size": size, "topping": topping}),
            ("anything else ?", "thanks", {"size": size, "topping": topping}),
            ("anything else ?", f"make it {other}", {"size": other, "topping": topping}),
        ]
        made.append(Dialogue(str(number), [LabelledTurn(system=s, user=u, state=state) for s, u, state in turns]))
    return made


def made_up_words(count, seed):
    rng = random.Random(seed)
    return ["".join(rng.choices(string.ascii_lowercase, k=4)) for _ in range(count)]


def write(path, made):
    path.write_bytes(msgspec.json.Encoder().encode_lines(made))
    return path


def write_encoder(folder, family="bert"):
    import torch
    import transformers

    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *string.ascii_lowercase, *SIZES, *WORDS.split()]
    pieces += [f"##{letter}" for letter in string.ascii_lowercase] + made_up_words(1000, 99)
    vocabulary = {piece: number for number, piece in enumerate(dict.fromkeys(pieces))}
    transformers.BertTokenizer(vocabulary).save_pretrained(folder)
    shape = {"hidden_size": 64, "num_hidden_layers": 1, "num_attention_heads": 2}
    shape["hidden_dim" if family == "distilbert" else "intermediate_size"] = 128
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(family, vocab_size=len(vocabulary), initializer_range=0.1, **shape)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    return str(folder)
