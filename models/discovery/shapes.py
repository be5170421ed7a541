"""Generalises ids to a pattern, without keeping any one of them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable

_RUN = re.compile(r"\d+|[A-Za-z]+|.")
_LONGEST_PREFIX = 4


def shape(id: str) -> str:
    """ "AB-12345" is "A-9". A part in which letters and digits alternate freely is "X"."""
    return "".join(kind for kind, _ in _parts(id))


def pattern(ids: Collection[str]) -> str:
    """One that all of `ids` match."""
    by_shape = defaultdict[str, list[list[tuple[str, str]]]](list)
    mixed = [id for id in ids if "X" in shape(id)]
    covering = re.compile("|".join(_alternatives([list(map(_parts, mixed))])) if len({*map(shape, mixed)}) == 1 else "")
    for id in sorted(ids):
        if id in mixed or not covering.fullmatch(id):
            by_shape[shape(id)].append(_parts(id))
    return "|".join(_alternatives(sorted(by_shape.values(), key=len, reverse=True)))


def _alternatives(families: Iterable[list[list[tuple[str, str]]]]) -> list[str]:
    return [
        "".join(_piece(column[0][0], [text for _, text in column]) for column in zip(*family, strict=True))
        for family in families
    ]


def _parts(id: str) -> list[tuple[str, str]]:
    parts = []
    for segment in filter(None, re.split(r"([^A-Za-z0-9])", id)):
        runs = _RUN.findall(segment)
        if len(runs) > 2 or (len(runs) == 2 and runs[0].isdigit()):
            parts.append(("X", segment))
        else:
            parts += [("9" if run.isdigit() else "A" if run.isalpha() else run, run) for run in runs]
    return parts


def _piece(kind: str, texts: list[str]) -> str:
    if kind not in "9AX":
        return kind
    letters = "A-Z" * any(map(re.compile("[A-Z]").search, texts)) + "a-z" * any(map(re.compile("[a-z]").search, texts))
    prefixes = {text.upper() for text in texts}
    if kind == "A" and len(prefixes) == 1 and len(texts) >= 3 and len(texts[0]) <= _LONGEST_PREFIX and "A-Z" in letters:
        return prefixes.pop() if letters == "A-Z" else f"(?i:{prefixes.pop()})"
    shortest, longest = min(map(len, texts)), max(map(len, texts))
    times = f"{{{shortest},{longest}}}" if shortest < longest else f"{{{longest}}}" * (longest > 1)
    return {"9": r"\d", "A": f"[{letters}]", "X": f"[{letters}0-9]"}[kind] + times
