"""Mem2Seq's memory: a bag of ids for the sentinel, for each fact and for each word of the conversation."""

from collections import defaultdict

from turnstate.models.replies.context import Context
from turnstate.models.replies.reading import Reading, Source, ids
from turnstate.models.replies.vocabulary import END, PAD, Vocabulary

SHORT_ROW = 4  # values beside its name
BAG = 2 + SHORT_ROW
TURN_TAGS = 8
TAGS = 3 + TURN_TAGS  # numbered after the vocabulary: the sentinel, two speakers, the turns
SENTINEL = 0  # memory has no order, so the sentinel may stand where padding cannot move it


def read(vocabulary: Vocabulary, context: Context, reply: str | None = None) -> Reading:
    first_tag = len(vocabulary.keys)
    rows: dict[int, list[str]] = defaultdict(list)
    for fact in context.facts:
        if not fact.names_row:
            rows[fact.row].append(fact.value.key)
    bags = [[first_tag]]
    cells: list[tuple[str, str, int | None]] = [("", "$", None)]
    for fact in context.facts:
        # A short row's name is stored with all its values, so that "gas station" can find Valero.
        beside = rows[fact.row] if fact.names_row and len(rows[fact.row]) <= SHORT_ROW else [fact.subject, fact.label]
        bags.append([vocabulary.id(key) for key in (fact.value.key, fact.column, *beside)])
        cells.append((fact.value.key, fact.value.text, fact.row))
    for message in context.messages:
        tags = [first_tag + 1 + message.from_user, first_tag + 3 + min(message.turn, TURN_TAGS - 1)]
        for word in message.words:
            bags.append([vocabulary.id(word.key), *tags])
            cells.append((word.key, word.text, None))
    memory = ids([bag + [PAD] * (BAG - len(bag)) for bag in bags])
    sources = [Source(len(vocabulary.spoken) + index, text, row) for index, (_, text, row) in enumerate(cells)]
    inputs = [memory, memory[[SENTINEL, *range(1 + len(context.facts), len(memory))]]]
    if reply is None:
        return Reading(inputs, sources, [])
    keys = [word.key for word in context.words(reply)]
    latest = {key: index for index, (key, _, _) in enumerate(cells)}
    words = [*map(vocabulary.id, keys), END]
    return Reading(inputs, sources, [ids(words), ids([*(latest.get(key, SENTINEL) for key in keys), SENTINEL])])
