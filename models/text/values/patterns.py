"""Values that match a slot's own regular expression."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from turnstate.models.text.values import contacts
from turnstate.models.text.values.reader import Candidate, Claims, Span, ValueReader, fold
from turnstate.schemas.slots import Slot, Slots, compile_pattern

# RE2 is linear for one search, but each of many searches could read to the end of the text.
_WINDOW, _LONGEST_VALUE = 1024, 256
_EDGE = r"[^\p{Latin}\p{Greek}\p{Cyrillic}\pN]"  # Chinese sets no spaces around an id
_ANCHOR = re.compile(r"\\[Az]|[$^]|(\\[pP]\{[^}]*\}|\\.|\[\^?\]?(?:\[:\w+:\]|\\.|[^\]])*\])", re.S)
_JOINED_BEFORE = re.compile(r"(?<=[^\W_][-_@])|(?<=\d[.])\d")
_JOINED_AFTER = re.compile(r"[-_@][^\W_]|(?<=\d)[.]\d")


class PatternReader(ValueReader):
    def __init__(self, slot: Slot, slots: Slots, rivals: Sequence[Claims]) -> None:
        super().__init__(slot, slots, rivals)
        self._takes_phones = contacts.is_about_phones(self.wording)
        # People anchor a pattern to the value, and the text around it is a whole message.
        unanchored = _ANCHOR.sub(lambda found: found[1] or "", slot.pattern or "")
        self._between_edges = compile_pattern(f"{_EDGE}(?:{unanchored}){_EDGE}")

    def find(self, text: str) -> Iterator[Candidate]:
        folded, phones = fold(text), None
        for start, end in self._whole_tokens(text):
            phones = {phone[:2] for phone in contacts.phones(folded)} if phones is None else phones
            # The slot's ids may be shaped like phone numbers, so a whole one yields only when it is called one.
            is_whole = (start, end) in phones
            is_own = is_whole and (self._takes_phones or not contacts.follows_phone_word(folded, start))
            yield Candidate(start, end, bare=text[start].isdigit() and not is_own)

    def _whole_tokens(self, text: str) -> Iterator[Span]:
        padded = f" {text} ".encode(errors="replace").decode()  # RE2 refuses a lone surrogate
        place = 0
        while place < len(text):
            found = self._between_edges.search(padded[place : place + _WINDOW])
            if not found or found.start() > _WINDOW - _LONGEST_VALUE:
                place += _WINDOW - _LONGEST_VALUE
                continue
            start, end = place + found.start(), place + found.end() - 2  # in `text`, and less the edges
            if start < end and not _JOINED_BEFORE.match(text, start) and not _JOINED_AFTER.match(text, end):
                yield start, end
            place = end + 1

    def read(self, text: str, start: int, end: int, now: datetime | None) -> str:
        return text[start:end]
