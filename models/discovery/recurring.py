"""Finds the ids, addresses, amounts and dates that users keep giving, and what they were asked just before."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from turnstate.models.discovery import shapes
from turnstate.models.discovery.personal import ASKS_NAME, GAP, Scrubber, stated_names
from turnstate.models.discovery.wording import WORD, folded, is_content, is_plain
from turnstate.models.text.values import value_reader
from turnstate.schemas.labelled import Dialogue
from turnstate.schemas.slots import Slot, Slots, SlotType

_FEWEST, _LEAST_SHARE = 3, 0.005  # of conversations, for a kind of value to recur
_LEAST_PART = 0.1  # of a kind's mentions, for a wording to get a slot of its own
_MOST_SLOTS = 20
_SHOWN_QUESTIONS = 2
_ID = re.compile(r"(?<![\w.,:/$€£-])[A-Za-z0-9]+(?:[-_/][A-Za-z0-9]+){0,5}(?![\w%]|[.,:]\d)", re.ASCII)
_MEASURE = re.compile(r"\d+[-]?(?:st|nd|rd|th|s|[a-z]{1,5})|(?:19|20)\d\d")  # 21st, 500ml, 2027
_CURRENCY = re.compile(
    r"[$€£¥₹]|\b(?:usd|eur|gbp|[ac][au]d|chf|inr)\b|dollar|euro|pound|buck|quid|cent|rupee|yen", re.I
)
_CLOCK = re.compile(r"\d:\d\d|\d ?[ap]\.?m\b|o['’]clock|noon|midnight|half past|quarter", re.IGNORECASE)
_WRITTEN_DATE = re.compile(r"\d[-/.]\d+[-/.]\d|[a-z]{3}", re.IGNORECASE)
_SECRET = re.compile(r"\b(?:birth|born|dob|ssn|social|security|passport|pin|password|card|iban|account|licen[cs]e)\b")


class _Kind(NamedTuple):
    name: str
    description: str
    heads: str  # nouns that end a phrase for it, as "number" does in "order number"


_KINDS: dict[SlotType, _Kind] = {
    "email": _Kind("email", "the user's e-mail address", ""),
    "money": _Kind("amount", "the amount of money", "amount|price|budget|total|balance|fee|limit"),
    "date": _Kind("date", "the date", "date|day"),
    "time": _Kind("time", "the time of day", "time"),
    "phone": _Kind("phone", "the user's phone number", ""),
    "pattern": _Kind("id", "the id that the user gives", "number|id|code|reference|ref|no"),
    "text": _Kind("name", "the user's name", ""),
}


class _Mention(NamedTuple):
    conversation: int
    kind: SlotType
    value: str
    called: str  # what the user or the system called it, if anything
    question: str


@dataclass
class Recurring:
    slot: Slot
    conversations: int
    questions: list[str]  # without personal data; the commonest first


def find_recurring(dialogues: Sequence[Dialogue], scrubber: Scrubber) -> list[Recurring]:
    """The commonest first."""
    fewest = max(_FEWEST, _LEAST_SHARE * len(dialogues))
    by_kind = defaultdict[SlotType, list[_Mention]](list)
    for mention in _mentions(dialogues):
        by_kind[mention.kind].append(mention)
    found: dict[str, Recurring] = {}
    for kind, mentions in by_kind.items():
        for called, own in _divided(kind, mentions, fewest, scrubber).items():
            conversations = len({mention.conversation for mention in own})
            if conversations >= fewest and (slot := _slot(kind, called, own)):
                while slot.name in found or slot.name == "reason":
                    slot.name = f"other {slot.name}"
                found[slot.name] = Recurring(slot, conversations, _questions(own, scrubber))
    return sorted(found.values(), key=lambda one: -one.conversations)[:_MOST_SLOTS]


def _mentions(dialogues: Sequence[Dialogue]) -> Iterator[_Mention]:
    typed: list[SlotType] = ["email", "money", "date", "time", "phone"]  # an earlier one wins the text
    finders = {kind: value_reader(Slot(kind, type=kind), Slots()).candidates for kind in typed}
    finders["pattern"] = lambda text: [found.span() for found in _ID.finditer(text) if re.search(r"\d", found[0])]
    for number, dialogue in enumerate(dialogues):
        if stated_names(dialogue):
            asked = next((turn.system for turn in dialogue.turns if ASKS_NAME.search(turn.system)), "")
            yield _Mention(number, "text", "", "", _last_question(asked))
        for turn in dialogue.turns:
            taken: list[tuple[int, int]] = []
            for kind, find in finders.items():
                for start, end in find(turn.user):
                    if any(start < to and at < end for at, to in taken):
                        continue
                    value, before = turn.user[start:end], turn.user[max(0, start - 60) : start]
                    question = _last_question(turn.system)
                    # A question counts only if the message is little more than its answer.
                    answers = len(turn.user.split()) <= len(value.split()) + 6
                    called = _called_by_user(kind, before) or (_called(kind, question) if answers else "")
                    if _is_plainly(kind, value, called, f"{question} {before}"):
                        taken.append((start, end))
                        yield _Mention(number, kind, value, called, question if answers else "")


def _is_plainly(kind: SlotType, value: str, called: str, context: str) -> bool:
    """The readers offer whatever might be of their type, such as any number for an amount."""
    if kind == "money":
        return bool(_CURRENCY.search(value) or called)
    if kind == "time":
        return bool(_CLOCK.search(value))
    if kind == "date":
        return bool(_WRITTEN_DATE.search(value)) and (
            bool(re.search(r"\d", value)) or value.lower() not in ("may", "now")
        )
    if kind == "phone":
        return value.startswith(("+", "(")) or bool(re.search(r"phone|mobile|cell|call|reach|contact", context, re.I))
    if kind == "pattern":
        labelled = bool(re.search(rf"\b(?:{_KINDS[kind].heads})$", called))
        return len(value) >= (3 if labelled else 5) and len(value) <= 40 and (labelled or not _MEASURE.fullmatch(value))
    return True


def _last_question(system: str) -> str:
    sentences = re.split(r"(?<=[.!?])\s+|\n", system[-400:].strip())
    return next((sentence for sentence in reversed(sentences) if sentence.endswith("?")), sentences[-1])


def _called(kind: SlotType, text: str) -> str:
    """The last phrase in `text` for this kind of value, such as "order number"."""
    if kind == "date" and re.search(r"\b(?:birth|born|dob|birthday)\b", text, re.IGNORECASE):
        return "date of birth"
    words, heads = list(map(folded, WORD.findall(text))), _KINDS[kind].heads.split("|")
    for place in reversed(range(1, len(words))):
        if words[place] in heads and is_content(words[place - 1]) and words[place - 1] not in heads:
            return f"{words[place - 1]} {words[place]}"
    return ""


def _called_by_user(kind: SlotType, before: str) -> str:
    near = WORD.findall(re.split(r"[,.!?]\s", before)[-1])[-4:]
    if (called := _called(kind, " ".join(near))) or kind != "pattern":
        return called
    noun = [word for word in map(folded, near[-2:]) if word not in ("is", "was")][-1:]  # as in "order AB-12345"
    return noun[0] if noun and not is_plain(noun[0]) and is_content(noun[0]) else ""


def _divided(kind: SlotType, mentions: list[_Mention], fewest: float, scrubber: Scrubber) -> dict[str, list[_Mention]]:
    """Mentions by the name of their slot. One that was not called anything goes where most of its shape went."""
    families = defaultdict[str, list[_Mention]](list)
    for mention in mentions:
        families[shapes.shape(mention.value) if kind == "pattern" else ""].append(mention)
    wordings = Counter(mention.called for mention in mentions if mention.called)
    # "order", "order id" and "order number" are one, under the commonest of the full wordings.
    ranked = sorted(wordings, key=lambda called: (" " not in called, -wordings[called]))
    names = {called.split()[0]: called for called in reversed(ranked)}
    divided = defaultdict[str, list[_Mention]](list)
    for family, members in families.items():
        if len(members) < _FEWEST:
            continue
        votes = Counter(names[mention.called.split()[0]] for mention in members if mention.called)
        least = max(_FEWEST, _LEAST_PART * len(members))
        strong = [called for called, count in votes.most_common() if count >= least]
        strong = [called for called, safe in zip(strong, scrubber.scrubbed(strong), strict=True) if called == safe]
        if kind == "pattern" and not strong and (family == "9" or len(members) < fewest):
            continue
        for mention in members:
            own = names.get(mention.called.partition(" ")[0])
            # A date that nobody called anything is seldom a date of birth.
            usual = next((called for called in strong if kind == "pattern" or not _SECRET.search(called)), "")
            divided[own if own and own in strong else usual or f"\0{family}"].append(mention)
    return {called.partition("\0")[0] + "\0" * place: own for place, (called, own) in enumerate(divided.items())}


def _slot(kind: SlotType, called: str, mentions: Sequence[_Mention]) -> Slot | None:
    called = called.strip("\0")
    name = f"{called} id" if called and " " not in called else called
    slot = Slot(name or _KINDS[kind].name, f"the {name}" if name else _KINDS[kind].description, kind)
    slot.private = kind in ("email", "phone", "text") or bool(_SECRET.search(name))
    if kind == "pattern":
        ids = {mention.value for mention in mentions}
        if len(ids) < max(_FEWEST, min(20, len(mentions) / 3)):  # a product's name, such as RTX4090
            return None
        slot.pattern = shapes.pattern(ids)
    return slot


def _questions(mentions: Sequence[_Mention], scrubber: Scrubber) -> list[str]:
    asked = Counter(mention.question for mention in mentions if mention.question).most_common(100)
    safe = Counter[str]()
    for question, (_, count) in zip(scrubber.scrubbed([question for question, _ in asked]), asked, strict=True):
        safe[question] += count if 3 * question.count(GAP) <= len(question.split()) else 0
    return [question for question, count in safe.most_common(_SHOWN_QUESTIONS) if count]
