"""English cues to what a message does with a value: refuses it, repairs it, asks about it, or only mentions it."""

import re

from turnstate.models.trackers.described.askers import Span
from turnstate.models.trackers.described.pairs import DECLINES, Passage

Cues = dict[str, float]  # by name; an absent cue is 0
_REACH = 120  # characters on either side of a span
_LAYOUT_REACH = 600


def _any_of(alternatives: str, before: str = "", after: str = "") -> re.Pattern[str]:
    return re.compile(rf"{before}\b(?:{alternatives})\b{after}", re.IGNORECASE)


_ANY_WILL_DO = (
    r"any|anything|anywhere|anytime|anyone|anybody|whe[nr]ever|whatever|whichever|whoever|either|mind|matters?|care"
    r"|prefer\w*|flexible|up to you"
)
_TAKES_BACK = (
    r"forget|remove|scra(?:tch|p)|delete|ignore|disregard|cancel\w*|drop|clear|wipe|withdraw|strike|bin|ditch|erase"
    r"|never ?mind|(?:call|take|cross|leave) (?:\S+ ){0,4}(?:off|out|blank|open|empty)|start (?:again|over)|no longer"
    r"|undo|don.?t (?:book|bother|use|(?:want|need) (?:to book|any|it|that))|be needing|called off|release|abandon"
    r"|changed (?:my|our) minds?|after all|any ?more|reset|unset|scrapped|skip"
)
# Words without which a turn that holds no value of a slot's type cannot withdraw that slot.
WITHDRAWS = _any_of(f"{_ANY_WILL_DO}|{_TAKES_BACK}")
_ALL_OF_IT = r"whole|everything|altogether|the lot|all (?:of )?(?:it|that|this)|it all|start (?:again|over)"
_ALL_OF_IT += r"|any of (?:it|that|this)|(?:book|order|need|want) anything|(?:the|my|our) (?:request|[ei]nquiry)"
MEANS_ALL = _any_of(_ALL_OF_IT)
_REPAIR = (
    r"sorry|i meant?|or rather|wait|hang on|hold on|oops|whoops|actually|make (?:it|that)|scra(?:tch|p) that|correction"
    r"|typo|my (?:mistake|bad)|tell a lie|better yet|on second thoughts?|erm?|um|ah|oh|no(?=[,.!]| no| it| that)"
)
_NEGATION = (
    r"not|no|never|neither|nor|except|without|anything but|\w+n[’']t|dont|cant|wont|cannot|hate|avoid"
    r"|rather than|instead of|other than|nothing|any\w*(?: \w+)? (?:but|bar)|apart from|ruled? out|(?:sick|tired) of"
)
_FUNCTION_WORDS = "in|at|on|for|with|to|from|by|is|it|and|or|the|a|my|me|i|you|he|she|they|that|this|one|there|please"
_FUNCTION_WORDS += "|pls|plz|thanks|thx"
_IN_CLAUSE = r"(?:(?!\b(?:but|so|and|just|it.?s)\b)[^,.;!?])"

_NAME = re.compile(r"\b(?!(?:Not?|Hi|Hello|Yes|Ok|Okay|Oh|Well|Thanks|Sorry|It|My)\b)[A-Z]\w+(?: [A-Z]\w+){0,3}")

_OF_THE_USER = {
    "affirms": _any_of(r"yes|yeah|yep|yup|sure|ok|okay|right|correct|great|good|fine|perfect|works|go ahead|please do"),
    "thanks": _any_of(r"thanks?|thx|cheers|bye|goodbye"),
    "changes": _any_of(
        r"instead|change|switch|rather|actually|sorry|make (?:it|that)|meant|(?:how|what) about|else|other|move"
        r"|swap|shift|push|bump|upgrade|stretch"
    ),
    "wants": _any_of(r"wants?|need|like|please|pls|book|reserve|order|find|send|get|looking|let.?s|make|i.?ll"),
    "aside": _any_of(
        r"by the way|btw|unrelated|did you|do you know|you know|anyway|weather|last (?:\w+day|week|night|year)|ago"
    ),
    "any will do": _any_of(_ANY_WILL_DO),
    "takes back": _any_of(_TAKES_BACK),
    "keeps some": _any_of(r"keep|still|same|stays?|but|except|for now|for the moment"),
    "all of it": _any_of(rf"{_ALL_OF_IT}|(?:the|my) (?:booking|order|request|reservation)"),
    "excepts": _any_of(r"but|bar|except|apart from|other than|as long as", r"\bany\w* (?:\w+ ){0,3}"),
    "refuses": _any_of(_NEGATION),
}
_BEFORE_THE_SPAN = {
    "negated": _any_of(_NEGATION, after=r" (?:(?:a|an|the|in|on|at|to|for|any) ){0,2}$"),
    "negated in its clause": _any_of(_NEGATION, after=rf"{_IN_CLAUSE}*$"),
    "taken back": _any_of(_TAKES_BACK, after=rf"{_IN_CLAUSE}*$"),
    "follows a repair": _any_of(_REPAIR),
    "a fallback": _any_of(r"if|or|otherwise|unless|failing that", after=r"[^.!?]*$"),
    "asked about": _any_of(
        r"is|are|do|does|did|was|has|have|what|where|when|who|how (?!about)", r"(?:^|[.!?,] +|and )", r"[^.!?]*$"
    ),
    "of the past": _any_of(r"was|were|had|went|got|saw|said|been|\w{3,}ed", after=r"[^.!?]*$"),
    "cuts a name's start": re.compile(r"\w [A-Z]\w+ $"),
    "opens the message": re.compile(r"^\W*$"),
    "follows 'my'": _any_of(r"my|our", after=r" (?:\w+ )?$"),
    "introduces oneself": _any_of(r"i am|i.?m|name is|name.?s|this is|it.?s", after=r" $"),
}
_AFTER_THE_SPAN = {
    "refused after": _any_of(
        r"no good|out|off|impossible|won.?t|doesn.?t|isn.?t|not|can.?t|too", rf"^{_IN_CLAUSE}{{0,16}}"
    ),
    "precedes a repair": _any_of(_REPAIR),
    "repaired at once": _any_of(_REPAIR, r"^[^,.;!?]{0,16}[,.;!? –—-]+(?:or )?"),
    "in a question": re.compile(r"^[^.!]*\?"),
    "cuts a name's end": re.compile(r"^ [A-Z]\w"),
    "ends a clause": re.compile(r"^\s*(?:[,.;!?]|$)"),
}
_LAYOUT_BEFORE = {
    "on a later line": re.compile(r"\n"),
    "in a list or table": re.compile(r"\n *(?:[-*•|]|\d+\.).*$"),
    "under a heading": re.compile(r"\n(?:#+ .*|\*\*.*\*\*:?)\n"),
    "in bold": re.compile(r"(?<!\S)\*\*[^*\n]*$"),
}
_IN_THE_SPAN = {
    "only function words": re.compile(rf"^(?:(?:{_FUNCTION_WORDS})\b\W*)+$", re.IGNORECASE),
    "holds a preposition": re.compile(r" (?:in|at|on|for|with|to|from|is) "),
    "edge is a function word": re.compile(rf"^(?:{_FUNCTION_WORDS}) | (?:{_FUNCTION_WORDS})$"),
    "holds punctuation": re.compile(r"[,;*\n]|\w{3}[.!?] "),
    "capitalised": re.compile(r"^[A-Z]"),
    "holds a digit": re.compile(r"\d"),
    "several words": re.compile(r" "),
}


def message_cues(passage: Passage) -> Cues:
    system, user = passage.text[: passage.user_start - 1], passage.text[passage.user_start :]
    return _found(_OF_THE_USER, user) | {
        "declines": bool(DECLINES.match(user)),
        "user asks": "?" in user,
        "system asks": "?" in system,
        "system silent": not system,
        "user's length": min(len(user) / 120, 1.5),
        "system's length": min(len(system) / 200, 1.5),
    }


def span_cues(passage: Passage, span: Span) -> Cues:
    (start, end), text = span, passage.text
    before = text[max(0, start - _REACH) : start].rpartition("\0")[2]
    after = text[end : end + _REACH].partition("\0")[0]
    if start < passage.user_start:
        layout = _found(_LAYOUT_BEFORE, text[max(0, start - _LAYOUT_REACH) : start])
        found = _found(_AFTER_THE_SPAN, after) | _found(_BEFORE_THE_SPAN, before) | layout
        around = {f"system's: {name}": 1.0 for name in found}
        around["the system's"], around["system's: far in"] = 1.0, len(before) / _REACH
    else:
        around = _found(_BEFORE_THE_SPAN, before) | _found(_AFTER_THE_SPAN, after)
        around["the user's"] = 1.0
        around["share of the message"] = (end - start) / (len(text) - passage.user_start)
    return around


def corrected_names(passage: Passage) -> list[Span]:
    """Capitalised words that the user refuses or repairs: "not Dave", "Dave, sorry"."""
    names = (name.span() for name in _NAME.finditer(passage.text, passage.user_start))
    return [span for span in names if span_cues(passage, span).keys() & {"negated", "repaired at once"}]


def form_cues(typed: str) -> Cues:
    """Of free text, whose edges no parser mends."""
    return _found(_IN_THE_SPAN, typed)


def _found(patterns: dict[str, re.Pattern[str]], text: str) -> Cues:
    return {name: 1.0 for name, pattern in patterns.items() if pattern.search(text)}
