"""What was found, as a report to read and as a slots file to edit."""

import json
import re
from dataclasses import dataclass

from turnstate.models.discovery.groups import Group
from turnstate.models.discovery.recurring import Recurring

_PRINTED_EXAMPLES = 3


@dataclass
class Findings:
    groups: list[Group]
    recurring: list[Recurring]
    sampled: int  # conversations that were looked at
    total: int

    def size(self, count: int) -> str:
        """What a count in the sample comes to in the logs."""
        if self.total == self.sampled:
            return f"{count:,} conversation{'s' * (count != 1)}, {count / self.total:.1%}"
        return (
            f"about {float(f'{count * self.total / self.sampled:.2g}'):,.0f} conversations, {count / self.sampled:.1%}"
        )

    def scope(self) -> str:
        if self.total == self.sampled:
            return f"{self.total:,} conversation{'s' * (self.total != 1)}"
        return f"a random sample of {self.sampled:,} of about {self.total:,} conversations"


def report(findings: Findings) -> str:
    lines = [f"Why people write, in {findings.scope()}:", ""]
    for group in findings.groups:
        lines.append(f"{group.name} ({findings.size(len(group.members))})")
        lines += [f"    {example}" for example in group.examples[:_PRINTED_EXAMPLES]]
    if silent := findings.sampled - sum(len(group.members) for group in findings.groups):
        lines.append(f"No reason given ({findings.size(silent)})")
    lines += ["", "What they tell:" if findings.recurring else "No kind of value recurs.", ""]
    for found in findings.recurring:
        slot = found.slot
        lines.append(f"{slot.name}: {slot.pattern or slot.type} ({findings.size(found.conversations)})")
        lines += [f"    after: {question}" for question in found.questions]
    return "\n".join(lines).rstrip()


def slots_file(findings: Findings, timezone: str, date_order: str | None) -> str:
    lines = [
        f"# From {findings.scope()}. It runs as it is, and better once you have",
        "# renamed, merged or deleted reasons and described each slot in your own words.",
        "",
        "# about: support chats of an online shop",
    ]
    lines += [f"timezone: {_scalar(timezone)}"] * (timezone != "UTC")
    lines += [f"date_order: {date_order.upper()}"] if date_order else []
    lines.append("slots:")
    if findings.groups:
        lines += ["  reason:", "    description: why the user gets in touch", "    values:"]
    for group in findings.groups:
        lines.append(f"      {_scalar(group.name)}:  # {findings.size(len(group.members))}")
        if group.description or not group.examples:
            lines.append(f"        description: {_scalar(group.description or group.name)}")
        lines += ["        examples:"] * bool(group.examples)
        lines += [f"          - {_scalar(example)}" for example in group.examples]
    for found in findings.recurring:
        slot = found.slot
        lines += ["", f"  {_scalar(slot.name)}:  # {findings.size(found.conversations)}"]
        lines += [f"    # Given after: {question}" for question in found.questions]
        lines.append(f"    description: {_scalar(slot.description)}")
        lines += (
            [f"    pattern: '{slot.pattern}'"] if slot.pattern else [f"    type: {slot.type}"] * (slot.type != "text")
        )
        lines += ["    private: true"] * slot.private
    return "\n".join(lines) + "\n"


def _scalar(text: str) -> str:
    """Quoted, unless it is several plain words, which YAML cannot take for anything else."""
    plain = re.fullmatch(r"[A-Za-z][\w'’…?!.,/-]*(?: [\w'’…?!.,/-]+)+|(?!null|true|false)[a-z]{4,}", text)
    return text if plain else json.dumps(text, ensure_ascii=False)
