"""Rebuilds the `sentences` bundle: tunes all-MiniLM-L6-v2, exports it in int8 and calibrates contact reasons."""

import argparse
import random
from pathlib import Path

from turnstate.models.bundle import amend_bundle
from turnstate.models.datasets.reasons import catalogues
from turnstate.models.nn.embedder import SentenceTokenizer, load_embedder
from turnstate.models.nn.embedder_network import MeanPooled, write_embedder
from turnstate.models.nn.pretrained import load_pretrained
from turnstate.models.training.sentences.calibration import RememberingEmbedder, calibrate
from turnstate.models.training.sentences.tuning import tune
from turnstate.schemas.slots import Value

SOURCE = "sentence-transformers/all-MiniLM-L6-v2"
_LONGEST_CHATTER = 11  # words; longer messages often state a reason after all
_DEV_MESSAGES = 8  # of each reason
_DEV_CHATTER = 600
_TYPICAL_TEXTS = 500


def write_tuned(data: Path, out: Path) -> None:
    shape, encoder, tokenizer = load_pretrained(SOURCE)
    network, rng = MeanPooled(shape, encoder), random.Random(0)
    train = [*catalogues.close_reasons(), *catalogues.domain_reasons(), *catalogues.seal_tools(data)]
    chatter = [text for text in catalogues.multidogo(data, "train")[1] if len(text.split()) <= _LONGEST_CHATTER]
    home = {name: Value(examples=v.examples[:_DEV_MESSAGES]) for name, v in catalogues.home_assistant(data).items()}
    tune(network, SentenceTokenizer(tokenizer), train, chatter, [home, *catalogues.close_reasons(held_out=True)])
    texts = [text for catalogue in train for name, value in catalogue.items() for text in (name, *value.examples)]
    write_embedder(network, tokenizer, rng.sample(texts, _TYPICAL_TEXTS) + chatter[:100], out)


def add_calibration(data: Path, out: Path) -> None:
    embedder, rng = RememberingEmbedder(load_embedder("cpu", reference=out)), random.Random(0)
    chatter = rng.sample(catalogues.multidogo(data, "dev")[1], _DEV_CHATTER)
    calibration = calibrate(embedder, catalogues.held_out_groups(data), chatter)
    amend_bundle(embedder.bundle, embedder.bundle.config.settings | {"reasons": calibration})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with multidogo.zip, home-assistant.zip and seal-tools.zip")
    parser.add_argument("out", type=Path, help="the bundle's folder")
    options = parser.parse_args()
    write_tuned(options.data, options.out)
    add_calibration(options.data, options.out)


if __name__ == "__main__":
    main()
