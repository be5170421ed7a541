"""Scores suggested replies against those that people gave: BLEU, and the entities that the two have in common."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sacrebleu.metrics.bleu import BLEU

from turnstate.models.interface import ReplyModel
from turnstate.models.replies.context import Context, build_context, row_facts
from turnstate.models.replies.in_car import Example, read_entities, read_examples
from turnstate.models.replies.kvrn.canonical import canonical_token, link_facts
from turnstate.models.replies.words import PLURAL, Phrases, Word, phrase_key


class _Text(NamedTuple):
    """One reply, as each of the measures sees it."""

    real: str
    entities: set[str]
    joined: str
    canonical: str
    canonical_entities: set[str]


class Scorer:
    """Entities are the values in the data's entity list and in the dialogue's own rows, each counted once a reply."""

    def __init__(self, examples: Sequence[Example], entities: Sequence[str]) -> None:
        self.examples = examples
        listed = Phrases(map(phrase_key, entities))
        self.contexts = []
        for example in examples:
            context = build_context(example.request, [example.subject_column], listed)
            own = Phrases(fact.value.key for row in example.request.rows for fact in row_facts(0, row, ()))
            self.contexts.append(context._replace(phrases=(own, listed)))
        self.gold = [_text(context, example.reply) for context, example in zip(self.contexts, examples, strict=True)]

    def merit(self, replies: Sequence[str]) -> float:
        """Entity F1 plus BLEU as a fraction, by which training picks its best epoch."""
        found = [
            _entities(context, context.words(reply)) for context, reply in zip(self.contexts, replies, strict=True)
        ]
        f1 = _micro([(set(ours) - {""}, gold.entities) for ours, gold in zip(found, self.gold, strict=True)])[2]
        return f1 + _bleu([(ours, gold.real) for ours, gold in zip(replies, self.gold, strict=True)], "13a") / 100

    def score(self, replies: Sequence[str]) -> dict[str, Any]:
        pairs = [
            (_text(context, reply), gold)
            for context, reply, gold in zip(self.contexts, replies, self.gold, strict=True)
        ]
        domains: dict[str, list[tuple[_Text, _Text]]] = {}
        for example, pair in zip(self.examples, pairs, strict=True):
            domains.setdefault(example.domain, []).append(pair)
        overall = _on_real_text(pairs)
        return overall | {
            "domains": {domain: _on_real_text(domains[domain]) for domain in sorted(domains)},
            "as_kvrn_paper": {
                "bleu": _bleu([(ours.canonical, gold.canonical) for ours, gold in pairs], "none"),
                "entity_f1": _micro([(ours.canonical_entities, gold.canonical_entities) for ours, gold in pairs])[2],
            },
            "as_mem2seq_paper": {
                "bleu": _bleu([(ours.joined, gold.joined) for ours, gold in pairs], "none"),
                "entity_f1": overall["entity_recall"],  # its published code never counts a false positive
            },
            "as_dfnet_paper": {
                "entity_f1": _micro([(ours.entities, gold.entities) for ours, gold in pairs if gold.entities])[2]
            },
        }


def score_replies(model: ReplyModel, data: Path, split: str = "test") -> dict[str, Any]:
    """BLEU runs from 0 to 100, as is usual; the entity measures run from 0 to 1."""
    examples = read_examples(data, split)
    suggestions = model.suggest([example.request for example in examples])
    return Scorer(examples, read_entities(data)).score([suggestion.reply for suggestion in suggestions])


def _text(context: Context, reply: str) -> _Text:
    words = [word for word in context.words(reply) if word != PLURAL]
    entities = _entities(context, words)
    words = [Word(entity or word.key, word.text) for word, entity in zip(words, entities, strict=True)]
    canonical = [
        word.key.replace(" ", "_") if link is None else canonical_token(context.facts[link])
        for word, link in zip(words, link_facts(context, words), strict=True)
    ]
    joined = [
        entity.replace(" ", "_") or word.text.replace("'", " ")
        for word, entity in zip(words, entities, strict=True)
        if word.key != "."
    ]
    return _Text(
        real=reply,
        entities=set(entities) - {""},
        joined=" ".join(joined),
        canonical=" ".join(canonical),
        canonical_entities={token for token, entity in zip(canonical, entities, strict=True) if entity},
    )


def _entities(context: Context, words: Sequence[Word]) -> list[str]:
    """Each word's entity, or "". A bare 60 is the entity 60F."""

    def known(key: str) -> str:
        return key if any(key in phrases.keys for phrases in context.phrases) else ""

    return [known(word.key) or (known(f"{word.key}f") if word.key.isdigit() else "") for word in words]


def _on_real_text(pairs: Sequence[tuple[_Text, _Text]]) -> dict[str, Any]:
    precision, recall, f1 = _micro([(ours.entities, gold.entities) for ours, gold in pairs])
    return {
        "replies": len(pairs),
        "bleu": _bleu([(ours.real, gold.real) for ours, gold in pairs], "13a"),
        "entity_precision": precision,
        "entity_recall": recall,
        "entity_f1": f1,
    }


def _bleu(pairs: Sequence[tuple[str, str]], tokenizer: str) -> float:
    ours, gold = zip(*pairs, strict=True)
    return BLEU(lowercase=True, tokenize=tokenizer, force=True).corpus_score(ours, [gold]).score


def _micro(pairs: Sequence[tuple[set[str], set[str]]]) -> tuple[float, float, float]:
    """Precision, recall and F1."""
    right = sum(len(ours & gold) for ours, gold in pairs)
    given, wanted = sum(len(ours) for ours, _ in pairs), sum(len(gold) for _, gold in pairs)
    return right / max(given, 1), right / max(wanted, 1), 2 * right / max(given + wanted, 1)
