"""Whether a date that could be either, such as "Friday", lies before or after the message."""

import re
from typing import Literal

from turnstate.models.text.values.reader import after, before

Tense = Literal["past", "future"]

_PAST = (
    r"since|ago|was|were|did|didn'?t|wasn'?t|had|(?<!ve )(?<!has )(?<!you )got"
    r"|bought|paid|sent|made|took|came|went|spent|spend on|lost|broke"
    r"|stole|stolen|left|saw|spoke|told|gave|fell|flew|born|wrote|began|(?:should|would|could)(?: have|'ve)"
    r"|(?!need|\w*eed\b|hundred|tired|interested|preferred|wanted|wondered|based|united|closed|married)[a-z]{3,}ed"
)
_FUTURE = (
    r"will|\w+'ll|won'?t|shall|should|can|could|would|\w+'d like|wants?|wanted|needs?|going to|gonna|due|expires?"
    r"|book|reserve|(?:re)?schedule|arrive"
    r"|(?:am|are|is|\w+'m|\w+'re|was|were) (?:hop|think|plann|wonder|look|com|go)\w*ing"
    r"|(?:be|it|them) [a-z]{3,}ed|arriving|leaving|starting|(?:how|what) about|make it|let'?s"
)
_CUE = re.compile(rf"\b(?:(?P<future>{_FUTURE})|{_PAST})\b")
_PLANNED_FOR = re.compile(
    r"\b(?:(?:book|reserv|schedul|plann|arrang|order|mov|chang|postpon)\w*(?: \w+){0,4} (?:for|to)|by) (?:the )?$"
)
_PAST_SLOT = re.compile(r"\b(?:birth\w*|dob|purchase|incident|accident|loss|transaction|order date|last|previous)\b")
_SENTENCE_END = re.compile(r"[.!?;]\s|\n")


def slot_tense(wording: str) -> Tense:
    """What a slot's name and description suggest. Most dates that people give are plans."""
    is_past = _PAST_SLOT.search(wording) or re.search(r"\b(?:was|were|did|happened|began|bought)\b", wording)
    if re.search(r"\b(?:will|should|wants?|wanted|new|next|due)\b", wording):
        return "future"
    verb = re.search(r"\bwhen (?:\w+ ){1,4}?(?<! is )(?<! be )(?<! are )[a-z]{3,}ed\b", wording)
    return "past" if is_past or verb else "future"


def message_tense(folded: str, start: int, end: int) -> Tense | None:
    """The tense of the nearest verb in the sentence, looking first before the date."""
    head, tail = _SENTENCE_END.split(before(folded, start))[-1], _SENTENCE_END.split(after(folded, end))[0]
    if _PLANNED_FOR.search(head):
        return "future"
    cues = list(_CUE.finditer(head))[::-1] or list(_CUE.finditer(tail))
    return None if not cues else "future" if cues[0]["future"] else "past"
