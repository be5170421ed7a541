"""Which side a role is on."""

import re
from collections.abc import Collection, Sequence
from typing import Literal

from turnstate.schemas.formats.paths import names, plain
from turnstate.schemas.formats.records import MappingOptions

Side = Literal["user", "system", "neither"]

USERS = names(
    "user customer client human visitor enduser caller guest consumer contact requester lead usr prompter "
    "humanmessage usermessage"
)
MACHINES = names(
    "assistant bot chatbot gpt chatgpt ai model llm bing bard claude virtualagent virtualassistant automatedagent "
    "agentbot custombot aiagent aimessage botmessage assistantmessage"
)
STAFF = names(
    "agent expert operator support supportagent humanagent liveagent advisor adviser admin staff teammate "
    "representative rep business sys system"
)
INWARD = names("inbound incoming in received")
OUTWARD = names("outbound outgoing out outboundapi outboundreply outboundcall")
_BYSTANDERS = names(
    "tool function developer note internalnote privatenote functioncall toolcall toolresult toolmessage observation "
    "ipython prompt systemprompt systemmessage instruction instructions"
)
_USUAL: dict[str, Side] = {
    **dict.fromkeys(USERS + INWARD, "user"),
    **dict.fromkeys(MACHINES + STAFF + OUTWARD, "system"),
    **dict.fromkeys(_BYSTANDERS, "neither"),
}
_ENUM_PREFIX = re.compile(r"^(?:role|sender|author|speaker|participant|actor|direction|message|type|from)+")
_ORIGIN_WORDS: dict[str, Side] = {
    **dict.fromkeys(("user", "customer", "visitor", "client", "inbound", "incoming", "in"), "user"),
    **dict.fromkeys(("agent", "bot", "assistant", "operator", "outbound", "outgoing", "out"), "system"),
}


class Roles:
    def __init__(self, options: MappingOptions, origins: Collection[str] = ()) -> None:
        groups: list[tuple[Sequence[str], Side]] = [
            (options.user_roles, "user"),
            (options.system_roles, "system"),
            (options.ignored_roles, "neither"),
        ]
        self.given = {plain(role) or role: side for roles, side in groups for role in roles}
        self._known = _USUAL | self.given
        self.others = self.given.get("*")
        self.named_origins = {name: self.given[plain(name)] for name in origins if plain(name) in self.given}
        self.paired_origins = _paired(origins)

    def side(self, key: str) -> Side | None:
        """Of a role in its `plain` form. Enums spell them with a prefix, as in ROLE_USER."""
        return self._known.get(key) or _USUAL.get(_ENUM_PREFIX.sub("", key))


def _paired(origins: Collection[str]) -> dict[str, Side]:
    """The sides of topics such as user-messages and agent-messages. A lone customer-chat may well hold both."""
    words = {name: {word.removesuffix("s") for word in re.findall(r"[a-z]+", name.lower())} for name in origins}
    shared = set.intersection(*words.values()) if words else set()
    sides = {
        name: {_ORIGIN_WORDS[word] for word in own - shared if word in _ORIGIN_WORDS} for name, own in words.items()
    }
    found = {name: side for name, own in sides.items() if len(own) == 1 for side in own}
    return found if len(set(found.values())) == 2 else {}
