"""The Key-Value Retrieval Network's input: the conversation in canonical tokens, and a key for each fact."""

from turnstate.models.replies.context import Context
from turnstate.models.replies.kvrn.canonical import canonical_token, link_facts
from turnstate.models.replies.reading import Reading, Source, ids
from turnstate.models.replies.vocabulary import END, PAD, Vocabulary


def read(vocabulary: Vocabulary, context: Context, reply: str | None = None) -> Reading:
    keys = [[vocabulary.id(name) for name in (fact.subject, fact.column, fact.label)] for fact in context.facts]
    canonical = [canonical_token(fact) for fact in context.facts]
    first: dict[str, int] = {}  # two dinners share one token for their time
    tokens = [len(vocabulary.spoken) + first.setdefault(token, index) for index, token in enumerate(canonical)]
    entries = [[token, vocabulary.entries.get(name, 0)] for token, name in zip(tokens, canonical, strict=True)]

    history = []
    for index, message in enumerate(context.messages):
        links = link_facts(context._replace(messages=context.messages[:index]), message.words)
        for word, link in zip(message.words, links, strict=True):
            history.append([vocabulary.id(word.key), PAD, PAD] if link is None else keys[link])
        history.append([END, PAD, PAD])

    inputs = [ids(history), ids(keys or [[PAD, PAD, PAD]]), ids(entries or [[PAD, 0]])]
    sources = [Source(token, fact.value.text, fact.row) for token, fact in zip(tokens, context.facts, strict=True)]
    if reply is None:
        return Reading(inputs, sources, [])
    words = context.words(reply)
    linked = zip(words, link_facts(context, words), strict=True)
    target = [vocabulary.spoken_id(word.key) if link is None else tokens[link] for word, link in linked]
    return Reading(inputs, sources, [ids([*target, END])])
