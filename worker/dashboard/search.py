"""The search box: what is stored for it, and how a query meets that. Both sides are folded alike."""

from collections.abc import Iterable
from unicodedata import normalize


def fold(text: str, space: str = " ") -> str:
    return space.join(normalize("NFKC", text).casefold().split())


def searchable(text: str | None, names: Iterable[str] = ()) -> str:
    """Ids and values are kept with no spaces at all, as people write phone and order numbers in any grouping."""
    return "\n".join([fold(text or ""), *(fold(name, "") for name in names)])


def matching(query: str) -> tuple[str, dict[str, object]]:
    """A condition on table `words`, and its parameters."""
    phrase, name = fold(query), fold(query, "")
    condition = "contains(user_words, $phrase) OR contains(system_words, $phrase)"
    if name == phrase:
        return f"({condition})", {"phrase": phrase}
    return f"({condition} OR contains(user_words, $name))", {"phrase": phrase, "name": name}
