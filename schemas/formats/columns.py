"""Which of a record's fields mean what."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from turnstate.schemas.events import Event
from turnstate.schemas.formats.paths import Envelope, Field, Getter, Path, getter, plain, resolve
from turnstate.schemas.formats.records import MappingOptions, Record
from turnstate.schemas.formats.roles import MACHINES, STAFF, USERS

_SAYINGS = ("text", "message", "msg", "utterance", "input", "query", "question", "prompt", "content")
_ANSWERS = ("response", "reply", "answer", "output")


def _ranked(*groups: str | Iterable[str]) -> dict[str, int]:
    names = [name for group in groups for name in (group.split() if isinstance(group, str) else group)]
    return {name: rank for rank, name in reversed(list(enumerate(names)))}


# Best name first. A name may span two levels: `authortype` is also `author.type`.
_CONVERSATION = _ranked(
    "conversationid conversation convid convoid conversationuuid conversationsid dialogueid dialogid dialogue dialog "
    "chatid threadid sessionid ticketid ticketnumber caseid casenumber interactionid callid transcriptid externalid "
    "chatsessionid conversationkey sessionkey sessionuuid roomid chat thread session ticket"
)
_SPEAKER = _ranked(
    "speaker role speakerrole authorrole senderrole participantrole fromrole userrole speakertype authortype "
    "sendertype participanttype usertype actortype fromtype direction sender author from participant party actor who "
    "sentby speakername authorname sendername fromname"
)
_TEXT = _ranked(
    "text utterance messagetext messagebody messagecontent plainbody bodytext textbody message content body msg "
    "transcript comment commentbody htmlbody bodyhtml contentparts parts value messages"
)
_TIME = _ranked(
    "timestamp datetime createdat sentat messagetime messagetimestamp eventtime eventtimestamp createdtime createtime "
    "creationtime createddatetime createdtimestamp absolutetime senttime sendtime occurredat postedat insertedat "
    "createdon timecreated datecreated datesent createddate creationdate created sent ts time date"
)
_MESSAGE_ID = _ranked("messageid msgid utteranceid messageuuid messagesid")
_TURN = _ranked(
    (f"{unit}{count}" for unit in ("message", "msg", "utterance") for count in ("index", "idx", "number", "order")),
    "sequence sequencenumber seq seqno seqnum turn turnid turnindex turnidx turnnumber turnno turnnum position ordinal",
)
_KINDS = _ranked("type messagetype msgtype parttype commenttype eventtype kind event visibility source origin")
_QUESTION = _ranked((role + word for role in USERS for word in _SAYINGS + _ANSWERS), "question query prompt")
_ANSWER = _ranked(
    (role + word for role in MACHINES + STAFF for word in _ANSWERS + _SAYINGS if role + word != "systemprompt"),
    "answer reply response completion responsetext replytext answertext",
)
# These are no more than a hint alone, so they count only in pairs.
_PAIRED_QUESTION = _ranked("input request inputtext requesttext querytext requestmessage instruction", USERS)
_PAIRED_ANSWER = _ranked("output outputtext responsemessage responsecontent fulfillmenttext", MACHINES, STAFF)
_USER_FLAGS = _ranked(
    "inbound isinbound incoming isincoming isuser fromuser isfromuser iscustomer fromcustomer ishuman"
)
_SYSTEM_FLAGS = _ranked("outbound isoutbound outgoing isoutgoing fromme isfromme isagent fromagent isbot frombot")
_HIDING_FLAGS = _ranked("private isprivate internal isinternal isnote isprivatenote isinternalnote deleted isdeleted")
_SHOWING_FLAGS = _ranked("public ispublic ispublished visibletocustomer")
_OWNER_ID = _ranked("id uuid contactid")
_OPENING = _ranked("source firstmessage initialmessage")
_THREADS = _ranked("messages conversations conversation transcript turns comments replies")
_RESPONSES = _ranked("output outputs outputmessages choices candidates response responses completion")
# What stands below these is about some other message or person.
_ELSEWHERE = _ranked(
    "before schema replyto replytomessage inreplyto quoted quotedmessage previous previousmessage parent recipient "
    "receiver to attachments attachment tools toolcalls functions reactions lastmessage error usage parsedata"
)
_WRAPPERS = frozenset(("$oid", "$date", "$numberLong", "string", "long", "int", "S", "N"))  # MongoDB, Avro, DynamoDB
_CHAT_STYLES = {("role", "content"), ("role", "parts"), ("from", "value"), ("type", "content")}


class _Found(NamedTuple):
    rank: tuple[int, int]  # its depth, and its name's place
    name: str
    field: Field
    get: Getter


class Speaking(NamedTuple):
    """A field that may say who speaks."""

    get: Getter
    is_role: bool  # if not, a value that is no known role means nothing
    if_true: str = ""  # a flag stands for one of two roles
    if_false: str = ""


@dataclass(slots=True)
class Columns:
    """How to read the records of one shape."""

    names: list[str]
    problem: str | None
    conversation: Getter | None
    owner_id: Getter | None  # a bare id, which names the conversation only in a record that lists its messages
    speakers: list[Speaking]
    has_role: bool
    user_may_be_staff: bool
    is_chat: bool  # with a language model's field names, among which `system` is the prompt
    text: Getter | None
    exchange: list[tuple[str, Getter]]  # roles and their texts, where a row holds both sides
    time: Getter | None
    turn: Getter | None
    message_id: Getter | None
    kinds: list[Getter]
    hiding: list[tuple[Getter, bool]]  # flags, each with the value that marks a private note
    lists: list[tuple[Path, Getter]]  # that may hold the messages
    responses: list[tuple[Path, Getter]]  # that may hold the answer to those
    question: Getter | None  # where only the answer is a list
    opening: Getter | None
    attributes: list[tuple[str, Getter]]
    is_event: bool  # has only the fields of our own


class _Finder:
    def __init__(self, fields: Sequence[Field], within: Path) -> None:
        self._fields, self._within = fields, within
        self._spellings = []
        for field in fields:
            # A note in brackets, as in "Time (UTC)", is no part of a usual name.
            keys = (
                re.sub(r"\([^()]*\)\s*$|[_ ](?i:utc|ms)$", "", key[:200]) for key in field.path if key not in _WRAPPERS
            )
            steps = [plain(step) for key in keys for step in key.split(".")]
            if steps and not any(step in _ELSEWHERE for step in steps[: -1 if field.kind == "value" else None]):
                spellings = [(len(steps) - n, "".join(steps[-n:])) for n in (2, 1) if n <= len(steps)]
                self._spellings.append((field, spellings))

    def usual(self, names: dict[str, int], *kinds: str) -> list[_Found]:
        found = [
            _Found((depth, names[name]), name, field, getter(field.path))
            for field, spellings in self._spellings
            if field.kind in (kinds or ("value",))
            for depth, name in [spelling for spelling in spellings if spelling[1] in names][:1]
        ]
        return sorted(found, key=lambda one: one.rank)

    def chosen(self, option: str | None, names: dict[str, int], *kinds: str) -> list[_Found]:
        """What the option names, or without it the fields with usual names."""
        if option is None:
            return self.usual(names, *kinds)
        found = [] if option == "none" else resolve(option, self._fields, self._within)
        return [_Found((0, n), plain(field.path[-1]), field, get) for n, (field, get) in enumerate(found)]

    def lists(self) -> list[Field]:
        found = [field for field, _ in self._spellings if field.kind == "objects"]
        return sorted(found, key=lambda field: _THREADS.get(plain(field.path[-1]), len(_THREADS)))


def find_columns(fields: Sequence[Field], options: MappingOptions, within: Path = ()) -> Columns:
    """For records with these fields, which are items of the list `within`, if any."""
    find = _Finder(fields, within)
    conversations = find.chosen(options.conversation_column, _CONVERSATION)
    roles = find.chosen(options.speaker_column, _SPEAKER)
    texts = find.chosen(options.text_column, _TEXT, "value", "objects")
    if not any(role.name == "from" for role in roles) and not options.text_column:
        texts = [text for text in texts if text.name != "value" or len(text.field.path) > 1]

    def beside(names: dict[str, int]) -> list[_Found]:
        """Those that are about the message itself, unlike a `channel.is_private`."""
        home = texts[0].field.path if texts else ()
        return [one for one in find.usual(names) if one.field.path[:-1] == home[: len(one.field.path) - 1]]

    kinds, speakers = beside(_KINDS), [Speaking(role.get, True) for role in roles]
    if not options.speaker_column:
        speakers += [Speaking(flag.get, True, "inbound", "outbound") for flag in find.usual(_USER_FLAGS)]
        speakers += [Speaking(flag.get, True, "outbound", "inbound") for flag in find.usual(_SYSTEM_FLAGS)]
        speakers += [Speaking(_direction(kind, fields), False) for kind in kinds]
    has_role = any(speaker.is_role for speaker in speakers)
    exchange = _exchange(find, options, texts) if options.reply_column or not (has_role and texts) else []
    lists = [field for field in find.lists() if not (has_role and texts) or plain(field.path[-1]) in _THREADS]
    responses = find.usual(_RESPONSES, "objects") or find.usual(_RESPONSES | _ANSWER, "value", "object")
    ids = [one for one in find.usual(_OWNER_ID) if len(one.field.path) == 1 or one.field.path[-1] in _WRAPPERS]
    doubtful = [("conversation", conversations), ("speaker", roles), ("text", [] if exchange else texts)]
    return Columns(
        names=[str(field) for field in fields if field.kind != "object"],
        problem=next(filter(None, (_ambiguity(*pair) for pair in doubtful)), None),
        conversation=_first(conversations if options.conversation_column else conversations[:1]),
        owner_id=_first(ids[:1]),
        speakers=speakers,
        has_role=has_role,
        user_may_be_staff=bool(roles) and roles[0].name.endswith("type"),
        is_chat=bool(texts) and any((one.name, texts[0].name) in _CHAT_STYLES for one in (roles or kinds)[:1]),
        text=_first(texts if options.text_column else texts[:1]),
        exchange=exchange,
        time=_time(find, options),
        turn=_first(find.chosen(options.turn_column, _TURN)[:1]),
        message_id=_first(find.chosen(options.message_id_column, _MESSAGE_ID)[:1]),
        kinds=[kind.get for kind in kinds],
        hiding=[
            (flag.get, hides)
            for names, hides in ((_HIDING_FLAGS, True), (_SHOWING_FLAGS, False))
            for flag in beside(names)
        ],
        lists=[(one.path, getter(one.path)) for one in lists if all(one != other.field for other in responses)],
        responses=[(one.field.path, one.get) for one in responses[:1]],
        question=_first((find.usual(_QUESTION) or find.usual({"input": 0, "request": 1}))[:1]),
        opening=_first(find.usual(_OPENING, "object")[:1]),
        attributes=[(name, get) for name, path in options.kept() if (get := _first(find.chosen(path, {})))],
        is_event={"conversation_id"} <= {field.path[0] for field in fields} <= set(Event.__struct_fields__),
    )


def likeness(header: Sequence[str], options: MappingOptions) -> int:
    """How many of the three things that a table needs this row names."""
    columns = find_columns([Field((name,), "value") for name in header], options)
    said = 2 if len(columns.exchange) == 2 else columns.has_role + bool(columns.text)
    return bool(columns.conversation) + said


def _first(found: Sequence[_Found]) -> Getter | None:
    """Gets the first of these that is not null."""
    if len(found) < 2:
        return found[0].get if found else None
    return lambda *where: next((value for one in found if (value := one.get(*where)) not in (None, "")), None)


def _ambiguity(meaning: str, found: Sequence[_Found]) -> str | None:
    if len(found) < 2 or found[0].rank != found[1].rank:
        return None
    names = {str(one.field).strip(): None for one in found[:2]}
    if len(names) == 1:
        return f"More than one column is called {listed(names)}: rename one."
    return f"The {meaning} may be either of {listed(names)}: choose with --{meaning}-column."


def _exchange(find: _Finder, options: MappingOptions, texts: list[_Found]) -> list[tuple[str, Getter]]:
    questions = texts if options.text_column else find.usual(_QUESTION)
    answers = find.chosen(options.reply_column, _ANSWER)
    if options.speaker_column and not options.reply_column:
        return []
    question = questions or texts or find.usual(_PAIRED_QUESTION)
    answer = answers
    if not answers and not options.reply_column and question is not texts:
        answer = find.usual(_PAIRED_ANSWER) or (texts if questions else [])
    if not question or not answer or question[0].field == answer[0].field:
        # One side alone, as when the other's null was left out.
        alone = [] if texts else [("user", one.get) for one in questions] + [("assistant", one.get) for one in answers]
        return alone[:1]
    asked, answered = question[0], answer[0]
    sides = [("user", asked.get), ("assistant", answered.get)]
    system_first = asked.name.endswith(_ANSWERS) or answered.name.endswith(("question", "prompt"))
    return sides[::-1] if system_first else sides


def _time(find: _Finder, options: MappingOptions) -> Getter | None:
    found = find.chosen(options.time_column, _TIME)
    if len(found) > 1 and options.time_column:
        return _first(found)
    if not found:
        return None
    name = found[0].name
    days = find.usual({name.replace("time", "date"): 0, "date": 1, "day": 2}) if "time" in name else []
    clocks = find.usual({name.replace("date", "time"): 0}) if "date" in name and "time" not in name else []
    if not days and not clocks:
        return found[0].get
    day, clock = (days[0].get, found[0].get) if days else (found[0].get, clocks[0].get)

    def joined(record: Record, envelope: Envelope) -> object:
        time = clock(record, envelope)
        if not re.match(r"\s*(\d\d?:|$)", str(time or "")):
            return time
        return f"{str(day(record, envelope) or '').removesuffix(' 00:00:00')} {time or ''}"

    return joined


def _direction(kind: _Found, fields: Sequence[Field]) -> Getter:
    """Chatwoot's database numbers the directions that its webhooks spell out."""
    if kind.name != "messagetype" or not {"inboxid", "private"} & {plain(field.path[-1]) for field in fields}:
        return kind.get
    spelled = {"0": "incoming", "1": "outgoing", "2": "note", "3": "outgoing"}
    return lambda *where: spelled.get(str(value := kind.get(*where)), value)


def listed(names: Iterable[str]) -> str:
    return ", ".join([repr(name[:40]) for name in names if name.strip()][:40]) or "none"
