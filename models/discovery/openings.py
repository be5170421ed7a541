"""Finds the words in which a user says what they came for."""

import re

from turnstate.models.discovery.personal import stated_names
from turnstate.models.discovery.wording import WORD, folded, is_content
from turnstate.schemas.labelled import Dialogue

_MESSAGES = 5  # that are searched
_ENOUGH_WORDS = 2
_MOST_CHARACTERS = 300
_SENTENCE = re.compile(r"(?<=[.!?])\s+|\n")
_GREETING = re.compile(r"^(?:hi|hey|hello|good (?:morning|afternoon|evening))\b(?: there)?[\s,!-]*", re.IGNORECASE)
_INTRODUCTION = re.compile(r"\b(?:my name is|my name['’]s|this is|it['’]s|i am|i['’]m) \0(?: and)?,?|\0 here,?", re.I)
_IDENTIFIER = re.compile(r"@|://|\d.*\d.*\d")
_ONLY_A_VALUE = re.compile(
    r"(?:\w+\W+){0,3}(?:number|no|id|code|reference|e-?mail|address|phone)\W+(?:is\W+)?\S*[\d@]\S*", re.IGNORECASE
)


def opening(dialogue: Dialogue) -> str:
    """Without greetings, the user's name and ids, which would make unlike requests look alike. It may be empty."""
    start = Dialogue(dialogue.id, dialogue.turns[:_MESSAGES])
    names = {folded(word) for name in stated_names(start) for word in WORD.findall(name)}
    kept: list[str] = []
    words = 0
    for turn in start.turns:
        for sentence in _SENTENCE.split(turn.user[: 4 * _MOST_CHARACTERS]):
            if _ONLY_A_VALUE.fullmatch(sentence):
                continue
            sentence = re.sub(
                r"\0(?: \0)+", "\0", WORD.sub(lambda w: "\0" if folded(w[0]) in names else w[0], sentence)
            )
            sentence = _INTRODUCTION.sub("", _GREETING.sub("", sentence.strip())).replace("\0", "…")
            sentence = " ".join(_without_identifier(word) for word in sentence.split()).lstrip(",.! ")
            if content := [word for word in WORD.findall(sentence) if is_content(folded(word))]:
                kept.append(sentence)
                words += len(content)
        # One word is enough if it is all that a sentence is about, as in "I want a refund".
        if words >= _ENOUGH_WORDS or (kept and (len(kept[-1].split()) > 2 or len(kept[-1]) > 12)):
            break
    text = " ".join(kept)
    return text if len(text) <= _MOST_CHARACTERS else text[:_MOST_CHARACTERS].rsplit(" ", 1)[0]


def _without_identifier(word: str) -> str:
    if not word.isascii() and not word[1:].isascii():  # in a script without spaces, this is a whole clause
        return re.sub(r"[!-~]+", lambda run: _without_identifier(run[0]), word)
    return "…" + word[len(word.rstrip(",.?!")) :] if _IDENTIFIER.search(word) else word
