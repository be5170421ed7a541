"""Keeps personal data out of text that is taken from conversations. In doubt, a word goes."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile

from turnstate.models.discovery.wording import WORD, folded, is_plain, is_value
from turnstate.models.nn.embedder import Embedder
from turnstate.schemas.labelled import PRIVATE, Dialogue

GAP = "…"
ASKS_NAME = re.compile(r"\byour (?:(?:full|first|last|family) |first and last )?(?:sur)?name\b|who am i \w+ing", re.I)
_SHARED_BY = 3  # conversations, for a word that the embedder does not know
_BRAND_SHARED_BY = 5
_NAME_WORD, _CAPITALISED = r"[^\W\d_][\w'’-]*", r"[A-ZÀ-ÖØ-Þ][\w'’-]+"
_OWN_NAME = re.compile(
    rf"(?i:\bmy (?:\w+ )?(?:sur)?name(?: is|['’]s|:) ({_NAME_WORD}(?: {_NAME_WORD}){{0,2}}))"
    rf"|(?i:\b(?:i am|i['’]m|this is|regards,?|sincerely,?|thanks,|cheers,)\s)"
    rf"({_CAPITALISED}(?: {_CAPITALISED}){{0,2}})"
)
_TOLD = re.compile(  # what follows these is someone's name, secret or address
    r"(?i:\b(?:password|passcode|passphrase|username|login|address|maiden name)(?: is| was|:) ([^,.?!\n]{1,40}))"
    rf"|(?i:\b(?:mrs?|ms|miss|dr|prof)\b\.? ({_NAME_WORD}))"
    rf"|(?i:\b(?:hi|hello|dear|thanks|thank you|named|called)\b,? )({_CAPITALISED}(?: {_CAPITALISED})?)"
    rf"|(?i:\b\d+\w? ((?:{_NAME_WORD} ){{1,3}})(?:street|st|road|rd|avenue|ave|lane|drive|close|way|court|place)\b)"
)
_NUMBER_WORDS = re.compile(r"\b(?:(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)\b[ ,-]*){3,}", re.IGNORECASE)
_MONTHS = "january|february|march|april|june|july|august|september|october|november|december"
# A word's embedding lies nearer to the first of these than to the second if it is a name, in any case.
_NAMES = """james mary david sarah michael emma ahmed fatima priya raj wei yuki carlos sofia ivan olga hans pierre kwame
    chloe tom kate smith johnson garcia patel nguyen kowalski schmidt rossi murphy wilson"""
_OTHERS = """order payment delivery broken account change late cancel help problem ticket book room money card phone
    shoes weather music food doctor school street happy quickly because where should working online price visa"""
_PEOPLE = frozenset(["person", "doctor", "dentist", "identity", "identification", "beneficiary", "agent", "human"])
_LIKE_A_NAME, _LIKE_A_NAME_IF_RARE = 0.1, 0.03


def stated_names(dialogue: Dialogue) -> set[str]:
    """What the user calls themself, unasked or in a short answer to the question."""
    names = set()
    for turn in dialogue.turns:
        found = [match[1] or match[2] for match in _OWN_NAME.finditer(turn.user)]
        if not found and ASKS_NAME.search(turn.system) and len(answer := WORD.findall(turn.user)) <= 8:
            answer = [word for word in answer if _may_be_name(word)]
            found = [" ".join(answer)] if len(answer) <= 3 or " ".join(answer).istitle() else []
        for name in found:
            words = list(takewhile(_may_be_name, name.split()))
            names.update([" ".join(words), *words])
    return {name for name in names if len(name) > 1}


def _may_be_name(word: str) -> bool:
    return word == "Will" or not (is_plain(folded(word)) or is_value(word) or word == PRIVATE[1:-1])


class Scrubber:
    """Leaves only words that are ordinary, or common to several people, and not a name."""

    def __init__(self, dialogues: Iterable[Dialogue], embedder: Embedder) -> None:
        self._embedder, self._likeness = embedder, dict[str, float]()
        self._conversations, self._told = Counter[str](), Counter[str]()
        for dialogue in dialogues:
            text = "\n".join(text for turn in dialogue.turns for text in (turn.system, turn.user))
            self._conversations.update(set(map(folded, set(WORD.findall(text)))))
            told = [*stated_names(dialogue), *(match[match.lastindex or 0] for match in _TOLD.finditer(text))]
            self._told.update({folded(word) for phrase in told for word in WORD.findall(phrase)})
        names, others = (embedder.embed(words.split()).mean(0) for words in (_NAMES, _OTHERS))
        self._axis = (names - others) / float(((names - others) ** 2).sum() ** 0.5)

    def scrubbed(self, texts: Sequence[str], topic: Sequence[str] = ()) -> list[str]:
        """A capitalised word stays if it is what many of the `topic`'s messages are about, as a product's name is."""
        self._weigh(folded(word) for text in texts for word in WORD.findall(text))
        about = Counter(word for text in topic for word in set(map(folded, WORD.findall(text))))
        brands = {word for word, count in about.items() if count >= max(_BRAND_SHARED_BY, len(topic) / 5)}
        return [self._scrubbed(text, brands) for text in texts]

    def _scrubbed(self, text: str, brands: set[str]) -> str:
        def kept(found: re.Match[str]) -> str:
            word, key = found[0], folded(found[0])
            mid_sentence = text[: found.start()].rstrip()[-1:] not in ("", ".", "!", "?")
            is_proper = word[0].isupper() and not word.isupper() and mid_sentence and word[:2] not in ("I'", "I’")
            return word if self._is_safe(key) and (not is_proper or key in brands) else GAP

        text = "".join(character if character.isprintable() else " " for character in text)
        text = _TOLD.sub(lambda told: told[0].replace(told[told.lastindex or 0], self._if_common(told)), text)
        text = re.sub(rf"\b(?:{_MONTHS})\b", GAP, _NUMBER_WORDS.sub(f"{GAP} ", text), flags=re.IGNORECASE)
        text = re.sub(rf"[#$€£+(@]?{GAP}(?:[\s()/,@:-]*{GAP})*", GAP, WORD.sub(kept, text))
        return " ".join(text.split())

    def _if_common(self, told: re.Match[str]) -> str:
        """Keeps "my password is not working", which many say."""
        phrase = told[told.lastindex or 0]
        words = list(map(folded, WORD.findall(phrase)))
        return phrase if words and is_plain(words[0]) else f"{GAP} "

    def _is_safe(self, word: str) -> bool:
        if is_plain(word):
            return True
        shared_by = self._conversations[word]
        if is_value(word) or 2 * self._told[word] >= max(shared_by, 1):
            return False
        if shared_by >= _SHARED_BY:
            return word in _PEOPLE or self._likeness[word] < _LIKE_A_NAME
        stems = (word.removesuffix(ending) for ending in ("", "s", "d", "ed", "ing"))
        return word.isascii() and any(map(self._embedder.knows, stems)) and self._likeness[word] < _LIKE_A_NAME_IF_RARE

    def _weigh(self, words: Iterable[str]) -> None:
        if new := sorted(set(words) - self._likeness.keys()):
            self._likeness.update(zip(new, (self._embedder.embed(new) @ self._axis).tolist(), strict=True))
