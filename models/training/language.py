"""Tells whether dialogues are in English, which has its own encoder, spellings and templates."""

import random
from collections.abc import Sequence

from py3langid import langid

from turnstate.schemas.labelled import Dialogue

_SAMPLE = 200  # dialogues
_LEAST_ENGLISH = 0.85  # of them; a terse one, or one that is mostly names, may pass for another language


def is_english(dialogues: Sequence[Dialogue]) -> bool:
    sample = random.Random(0).sample(dialogues, min(len(dialogues), _SAMPLE))
    texts = [" ".join(f"{turn.system} {turn.user}" for turn in dialogue.turns)[:2000] for dialogue in sample]
    # Short dialogues are judged several at a time.
    passages = [""]
    for text in texts:
        if len(passages[-1]) >= 200:
            passages.append("")
        passages[-1] += f" {text}"
    english = sum(len(passage) for passage in passages if langid.classify(passage)[0] == "en")
    return english >= _LEAST_ENGLISH * sum(map(len, passages))
