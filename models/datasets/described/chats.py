"""The project's own chats, whose format chats/README.md gives."""

import re
from collections.abc import Iterator
from zlib import crc32

import msgspec

from turnstate.models.datasets.described.annotated import AnnotatedDialogue, AnnotatedTurn, DescribedSlot, Values
from turnstate.models.datasets.described.fillers import TYPES
from turnstate.models.datasets.written_files import documents
from turnstate.models.text.words import DONTCARE

_KINDS = {"text", "person", "company", "city", "code", "boolean", *TYPES}
_WORDS = re.compile(r"\[([^\[\]|]+)\|([^\[\]]+)\]")
_VALUE = re.compile(r" *\{([^{}=]+)=([^{}]*)\}")
_VERDICT = re.compile(r" *\{(accept|decline)\}")
_HELD_OUT_EVERY = 24  # by name, so that adding domains moves none


class ChatDomain(msgspec.Struct, forbid_unknown_fields=True):
    domain: str
    slots: dict[str, list[str]]
    chats: list[str]

    def dialogues(self) -> list[AnnotatedDialogue]:
        slots = {name: self._slot(name, *entry) for name, entry in self.slots.items()}
        return [AnnotatedDialogue(slots, list(_turns(chat, slots))) for chat in self.chats]

    def _slot(self, name: str, kind: str, *descriptions: str) -> DescribedSlot:
        options = ["yes", "no"] if kind == "boolean" else kind.split("/") if "/" in kind else []
        if not descriptions or not (options or kind in _KINDS):
            raise ValueError(f"The slot {name} of {self.domain} needs a known kind and a description.")
        wordings = [(name, description) for description in descriptions]
        alike = "" if options else "phrase" if kind == "text" else kind  # a title's capitals are no names to swap
        return DescribedSlot(wordings, self.domain, TYPES.get(kind, ""), options, kind=alike)


def chat_domains(*, held_out: bool = False) -> list[ChatDomain]:
    """The domains to train on, or the few that are kept for choosing."""
    domains = _domains("chats")
    return [domain for domain in domains if (crc32(domain.domain.encode()) % _HELD_OUT_EVERY == 0) == held_out]


def reranker_domains() -> list[ChatDomain]:
    """BERT never learns from these, so its mistakes on them are those that it makes on a stranger's chats."""
    return _domains("chats/held-out")


def _domains(folder: str) -> list[ChatDomain]:
    return msgspec.convert([domain for listed in documents(folder) for domain in listed], list[ChatDomain])


def _turns(chat: str, slots: dict[str, DescribedSlot]) -> Iterator[AnnotatedTurn]:
    system, state, offers, open_offers = "", Values(), Values(), Values()
    for line in chat.splitlines():
        speaker, _, marked = line.replace(r"\n", "\n").partition(": ")
        text = _VERDICT.sub("", _VALUE.sub("", _WORDS.sub(r"\2", marked)))
        if speaker not in ("S", "U") or re.search(r"[{}]|\[[^\]]*\|", text):
            raise ValueError(f"Cannot read the line: {line}")
        values = _values(marked, slots, system)
        if speaker == "S":
            system, offers = f"{system} {text}".strip(), offers | values
            continue
        verdicts, open_offers = _VERDICT.findall(marked), open_offers | offers
        if "accept" in verdicts and not open_offers:
            raise ValueError(f"Nothing is on offer: {line}")
        values = (open_offers if "accept" in verdicts else {}) | values
        state = {name: value for name, value in (state | values).items() if value}
        declined = "decline" in verdicts
        yield AnnotatedTurn(system, text, state, {} if declined else offers, discussed=list(offers) if declined else ())
        open_offers = {} if verdicts else {name: value for name, value in open_offers.items() if name not in values}
        system, offers = "", {}


def _values(marked: str, slots: dict[str, DescribedSlot], system: str) -> Values:
    values = Values()
    for name, words in _WORDS.findall(marked):
        if name not in slots or (slots[name].options and words.lower() not in map(str.lower, slots[name].options)):
            raise ValueError(f"[{name}|{words}] names no slot, or no value of it: {marked}")
        values[name] = [next((option for option in slots[name].options if option.lower() == words.lower()), words)]
    for name, value in _VALUE.findall(marked):
        if name not in slots or not (value in ("", DONTCARE) or value in (slots[name].options or system)):
            raise ValueError(
                f"{{{name}={value}}} names no slot, no listed value or none of the system's words: {marked}"
            )
        values[name] = [value] if value else []
    return values
