"""The Key-Value Retrieval Network's canonical tokens, in which "5pm" becomes the time of the meeting."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from turnstate.models.replies.context import Context, Fact
from turnstate.models.replies.words import Word


def canonical_token(fact: Fact) -> str:
    return "_".join(filter(None, (fact.subject, fact.column, fact.label))).replace(" ", "_")


def link_facts(context: Context, words: Sequence[Word]) -> list[int | None]:
    """For each word, the fact that it stands for, if any.

    A value counts only if its row is named, here or in the conversation, or no other row has it. Among several facts
    with the value, the one wins whose row and column the text says most about.
    """
    holders: dict[str, list[int]] = defaultdict(list)
    for index, fact in enumerate(context.facts):
        holders[fact.value.key].append(index)
    columns = {fact.column for fact in context.facts}
    here = {word.key for word in words}
    named = {
        word.key: place for place, word in enumerate(word for message in context.messages for word in message.words)
    }
    support = Counter(row for key in here for row in {context.facts[index].row for index in holders.get(key, ())})

    def merit(index: int, place: int) -> tuple[int, ...]:
        fact = context.facts[index]
        distances = [abs(place - other) for other, word in enumerate(words) if word.key == fact.column]
        labelled = any(word.key.startswith(fact.label) for word in words[max(0, place - 4) : place] if fact.label)
        return (
            fact.subject in here,
            named.get(fact.subject, -1),
            support[fact.row],
            -min(distances, default=len(words)),
            fact.column in named,
            labelled,
        )

    links: list[int | None] = []
    for place, word in enumerate(words):
        found = [] if word.key in columns else holders.get(word.key, [])
        if len({context.facts[index].row for index in found}) > 1:
            found = [index for index in found if (name := context.facts[index].subject) in here or name in named]
        links.append(max(found, key=lambda index: merit(index, place), default=None))
    return links
