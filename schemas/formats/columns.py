"""Which of a record's fields mean what."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.events import Event
from turnstate.schemas.formats import activities
from turnstate.schemas.formats import vocabulary as usual
from turnstate.schemas.formats.cells import flag_of, label_of, number_of, plain_label
from turnstate.schemas.formats.paths import Envelope, Field, Getter, Path, getter, plain, resolve
from turnstate.schemas.formats.records import MappingOptions, Record
from turnstate.schemas.formats.times import SPREADSHEET_EPOCH
from turnstate.schemas.formats.vocabulary import Names

_NOTE = re.compile(r"\([^()]*\)\s*$|([_ ](?i:utc|ms)|Utc)\s*$")  # as in "Time (UTC)": no part of a usual name


class MissingColumnError(BadEventError):
    """All records of this shape fail alike."""

    meaning = ""


@dataclass(slots=True)
class Columns:
    """How to read the records of one shape."""

    options: MappingOptions
    names: list[str]
    problem: str | None
    absent: str | None  # an optional column that an option names in vain
    conversation: Getter | None
    owner_id: Getter | None  # a bare id, which names the conversation only in a record that lists its messages
    speakers: list[tuple[Getter, bool]]  # with whether it is a role; if not, an unknown value means nothing
    has_role: bool
    user_may_be_staff: bool
    text: Getter | None
    exchange: list[tuple[str, Getter]]  # speakers and their texts, where the column says who speaks
    time: Getter | None
    turn: Getter | None
    message_id: Getter | None
    kinds: list[Getter]  # the best last
    hiding: list[tuple[Getter, bool]]  # flags, each with the value that marks a private note
    attributes: list[tuple[str, Getter]]
    lists: list[tuple[Path, Getter]]  # that may hold the messages
    responses: list[tuple[Path, Getter]]  # that may hold the answer to those
    question: Getter | None  # where only the answer is a list
    opening: Getter | None
    is_post: bool  # a message itself, above those that it lists
    is_chat: bool  # with a language model's field names, among which `system` is the prompt
    is_activity: bool
    is_event: bool  # with no other fields than our own events have

    def missing(self, meaning: str) -> MissingColumnError:
        option, names = f"--{meaning.replace('_', '-')}-column", listed(self.names)
        reason = f"No {meaning} column is among {names}: name it with {option}"
        links = [name for name in self.names if plain(name) in usual.REPLY_LINK]
        if chosen := getattr(self.options, f"{meaning}_column"):
            reason = f"{option} {chosen} is not among the columns {names}"
        elif meaning == "conversation" and links:
            reason = (
                f"No column names the conversation, and messages are linked only as replies, by {listed(links[:1])}: "
                f"add a conversation_id column with the id of each thread's first message, or give {option}"
            )
        elif meaning == "conversation":
            reason += ", which also takes @key for the Kafka key, or @file if each file is one conversation"
        elif meaning == "speaker":
            reason += (
                ", or give --text-column and --reply-column if a row holds both sides, or a topic or file on which "
                "one side speaks as --user-role or --system-role"
            )
        error = MissingColumnError(f"{reason}.")
        error.meaning = meaning
        return error


class _Found(NamedTuple):
    rank: tuple[int, int]  # its depth, and its name's place
    name: str
    field: Field
    get: Getter


class _Finder:
    def __init__(self, fields: Sequence[Field], within: Path) -> None:
        self.fields, self._within = fields, within
        self._spelled: dict[str, list[tuple[int, Field]]] = {}
        self.lists: list[Field] = []
        for field in fields:
            keys = (_NOTE.sub("", key[:200]) for key in field.path if key not in usual.WRAPPERS)
            steps = [plain(step) for key in keys for step in key.split(".")]
            if steps and usual.ELSEWHERE.keys().isdisjoint(steps[: -1 if field.kind == "value" else None]):
                for length in range(min(len(steps), 2), 0, -1):
                    self._spelled.setdefault("".join(steps[-length:]), []).append((len(steps) - length, field))
                self.lists += [field] * (field.kind == "objects")
        self.lists.sort(key=lambda field: usual.THREADS.get(plain(field.path[-1]), len(usual.THREADS)))

    def usual(self, names: Names, *kinds: str) -> list[_Found]:
        found = [
            _Found((depth, names[name]), name, field, getter(field.path))
            for name in self._spelled.keys() & names.keys()
            for depth, field in self._spelled[name]
            if field.kind in (kinds or ("value",))
        ]
        best: dict[Field, _Found] = {}
        for one in sorted(found, key=lambda one: one.rank):
            best.setdefault(one.field, one)
        return list(best.values())

    def chosen(self, option: str | None, names: Names, *kinds: str) -> list[_Found]:
        """What the option names, or without it the fields with usual names."""
        if option is None:
            return self.usual(names, *kinds)
        found = [] if option == "none" else resolve(option, self.fields, self._within)
        return [_Found((0, n), plain(field.path[-1]), field, get) for n, (field, get) in enumerate(found)]

    def one(self, option: str | None, names: Names) -> Getter | None:
        return _first(self.chosen(option, names)[: None if option else 1])


def find_columns(fields: Sequence[Field], options: MappingOptions, within: Path = ()) -> Columns:
    """For records with these fields, which are items of the list `within`, if any."""
    find, top = _Finder(fields, within), {field.path[0]: field.kind for field in fields if len(field.path) == 1}
    is_activity = "type" in top and (top.get("conversation") == "object" or {"from", "channelId"} <= top.keys())
    is_activity |= "type" in top and within[-1:] == ("activities",)
    conversations = find.chosen(options.conversation_column, usual.CONVERSATION)
    if within and not options.conversation_column:  # there it is a tool call's
        conversations = [one for one in conversations if one.name != "callid"]
    roles = find.chosen(options.speaker_column, usual.SPEAKER)
    texts = find.chosen(options.text_column, usual.TEXT, "value", "objects")
    if not options.text_column:
        texts = [one for one in texts if _is_text(one, roles, is_activity)]

    def beside(names: Names) -> list[_Found]:
        """Those that are about the message itself, unlike a `channel.is_private`."""
        home = texts[0].field.path if texts else ()
        return [one for one in find.usual(names) if one.field.path[:-1] == home[: len(one.field.path) - 1]]

    kinds, speakers = beside(usual.KINDS), [(role.get, True) for role in roles]
    if not options.speaker_column:
        speakers += [(_flagged(flag.get, "inbound", "outbound"), True) for flag in find.usual(usual.USER_FLAGS)]
        speakers += [(_flagged(flag.get, "outbound", "inbound"), True) for flag in find.usual(usual.SYSTEM_FLAGS)]
        speakers += [(_direction(kind, fields), False) for kind in kinds]
        speakers += [(hint.get, False) for hint in beside(usual.SPEAKER_HINTS)]
        speakers += [(_flagged(flag.get, "bot", "inbound"), not roles) for flag in find.usual(usual.BOT_FLAGS)]
        if is_activity:
            speakers = [(activities.role, False), (activities.sender, True), *speakers]
    has_role = any(is_role for _, is_role in speakers)
    exchange = _exchange(find, options, texts) if options.reply_column or not (has_role and texts) else []

    lists = find.lists
    responses = find.usual(usual.RESPONSES, "objects") or find.usual(usual.RESPONSES | usual.ANSWER, "value", "object")
    is_post = bool(roles and texts) and texts[0].field.kind == "value" and not roles[0].rank[0] + texts[0].rank[0]
    if is_post or len(exchange) == 2:  # then other lists are only what it refers to
        lists = [one for one in lists if len(one.path) == 1 and plain(one.path[0]) in usual.THREADS]
        responses = responses if lists else []
    elif roles and texts and texts[0].field.kind == "value":
        lists = [one for one in lists if len(one.path) <= len(texts[0].field.path)]
    lists = [one for one in lists if all(one != response.field for response in responses[:1])]
    homes = [lists[0].path[:-1], ()] if lists else [()]
    ids = [one for home in homes for one in find.usual(usual.OWNER_ID) if _parent(one.field.path) == home]

    optional = {
        "time": (time := _time(find, options)),
        "turn": find.one(options.turn_column, usual.TURN)
        or (None if time else find.one(options.turn_column, usual.VAGUE_TURN)),
        "message_id": find.one(options.message_id_column, usual.MESSAGE_ID)
        or (_first(ids[:1]) if is_activity else None),
    }
    named = {meaning for meaning in optional if getattr(options, f"{meaning}_column") not in (None, "none")}
    doubtful = [("conversation", conversations), ("speaker", roles), ("text", [] if exchange else texts)]
    flags = (usual.HIDING_FLAGS, True), (usual.SHOWING_FLAGS, False)
    return Columns(
        options=options,
        names=[str(field) for field in fields if field.kind != "object"],
        problem=next(filter(None, (_ambiguity(*pair) for pair in doubtful)), None),
        absent=next((meaning for meaning, get in optional.items() if meaning in named and not get), None),
        conversation=_first(conversations[: None if options.conversation_column else 1]),
        owner_id=_first(ids[:1]),
        speakers=speakers,
        has_role=has_role,
        user_may_be_staff=bool(roles) and roles[0].name.endswith("type"),
        text=_first(texts[: None if options.text_column else 1]),
        exchange=exchange,
        **optional,
        kinds=[kind.get for kind in kinds[::-1]],
        hiding=[(flag.get, hides) for names, hides in flags for flag in beside(names)],
        attributes=[(name, get) for name, path in options.kept() if (get := find.one(path, {}))],
        lists=[(one.path, getter(one.path)) for one in lists],
        responses=[(one.field.path, one.get) for one in responses[:1]],
        question=_first((find.usual(usual.QUESTION) or find.usual(usual.REQUEST))[:1]),
        opening=_first(find.usual(usual.OPENING, "object")[:1]),
        is_post=is_post,
        is_chat=bool(texts) and any((one.name, texts[0].name) in usual.CHAT_STYLES for one in (roles or kinds)[:1]),
        is_activity=is_activity,
        is_event={"conversation_id"} <= top.keys() <= set(Event.__struct_fields__),
    )


def likeness(header: Sequence[str], options: MappingOptions) -> int:
    """How many of the three things that a table needs this row names."""
    columns = find_columns([Field((name,), "value") for name in header[:1000]], options)
    said = 2 if len(columns.exchange) == 2 else columns.has_role + bool(columns.text)
    return bool(columns.conversation) + said


def listed(names: Iterable[str]) -> str:
    return ", ".join([repr(name[:40]) for name in names if name.strip()][:40]) or "none"


def _is_text(found: _Found, roles: Sequence[_Found], is_activity: bool) -> bool:
    if is_activity and found.field.path[0] == "value":  # a program's data
        return False
    return found.name != "value" or any(role.name == "from" for role in roles) or "text" in found.field.path


def _parent(path: Path) -> Path:
    return path[: -2 if path[-1] in usual.WRAPPERS else -1]


def _first(found: Sequence[_Found]) -> Getter | None:
    """Gets the first of these that is not null."""
    if len(found) < 2:
        return found[0].get if found else None
    return lambda *where: next((value for one in found if label_of(value := one.get(*where))), None)


def _ambiguity(meaning: str, found: Sequence[_Found]) -> str | None:
    if len(found) < 2 or found[0].rank != found[1].rank:
        return None
    names = {str(one.field).strip(): None for one in found[:2]}
    if len(names) == 1:
        return f"More than one column is called {listed(names)}: rename one."
    return f"The {meaning} may be either of {listed(names)}: choose with --{meaning}-column."


def _exchange(find: _Finder, options: MappingOptions, texts: list[_Found]) -> list[tuple[str, Getter]]:
    if options.speaker_column and not options.reply_column:
        return []
    texts = [one for one in texts if one.field.kind == "value" or options.text_column]
    questions = texts if options.text_column else find.usual(usual.QUESTION)
    answers = find.chosen(options.reply_column, usual.ANSWER)
    if not options.text_column:
        texts = [one for one in texts if all(one.field != other.field for other in questions + answers)]
    pairs = [(questions or texts or find.usual(usual.REQUEST) or find.usual(usual.USERS), answers)]
    if not options.reply_column and not options.text_column:
        pairs += [(questions or find.usual(usual.REQUEST), find.usual(usual.OUTPUT)), (questions, texts)]
        pairs += [] if texts else [(find.usual(usual.USERS), find.usual(usual.OTHER_SIDE))]
    for asked, answered in ((left[0], right[0]) for left, right in pairs if left and right):
        if asked.field != answered.field and (asked.name not in usual.USERS or answered.name in usual.OTHER_SIDE):
            sides = [("user", asked.get), ("system", answered.get)]
            system_first = asked.name.endswith(usual.ANSWERINGS) or answered.name.endswith(("question", "prompt"))
            # Dialogue datasets put what the system said before the user's turn, in the row as in time.
            is_lead_in = answered.name.startswith("sys") and not answered.name.endswith(usual.ANSWERINGS)
            system_first |= is_lead_in and find.fields.index(answered.field) < find.fields.index(asked.field)
            return sides[::-1] if system_first else sides
    # One side alone, as when the other's null was left out.
    alone = [("user", one.get) for one in questions] + [("system", one.get) for one in answers]
    return [] if texts else alone[:1]


def _time(find: _Finder, options: MappingOptions) -> Getter | None:
    found = find.chosen(options.time_column, usual.TIME)
    if not found or (len(found) > 1 and options.time_column):
        return _first(found)
    name = found[0].name
    days = find.usual({"date": 1, "day": 2, name.replace("time", "date"): 0}) if "time" in name else []
    clocks = find.usual({"time": 1, name.replace("date", "time"): 0}) if "date" in name and "time" not in name else []
    if not days and not clocks:
        return found[0].get
    day, clock = (days[0].get, found[0].get) if days else (found[0].get, clocks[0].get)

    def joined(record: Record, envelope: Envelope) -> object:
        time = label_of(cell := clock(record, envelope))
        if time and not re.match(r"\d\d?:", time):
            return cell if days else day(record, envelope)
        date = label_of(day(record, envelope)).removesuffix(" 00:00:00")
        if (days_since := number_of(date)) and days_since < 80_000:  # a spreadsheet's count
            date = f"{SPREADSHEET_EPOCH + timedelta(max(days_since, 0)):%Y-%m-%d}"
        return date if ":" in date else f"{date} {time}"

    return joined


def _flagged(get: Getter, if_true: str, if_false: str) -> Getter:
    roles = {True: if_true, False: if_false, None: ""}
    return lambda record, envelope: roles[flag_of(get(record, envelope))]


def _direction(kind: _Found, fields: Sequence[Field]) -> Getter:
    """Chatwoot's database numbers the directions that its webhooks spell out."""
    if kind.name != "messagetype" or not {"inboxid", "private"} & {plain(field.path[-1]) for field in fields}:
        return kind.get
    spelled = {"0": "incoming", "1": "outgoing", "2": "note", "3": "outgoing"}
    return lambda *where: spelled.get(plain_label(value := kind.get(*where)), value)
