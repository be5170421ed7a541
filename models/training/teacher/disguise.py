"""Keeps e-mail addresses, phone numbers and card numbers from the teacher, even where no private slot takes them."""

import re
from collections.abc import Callable
from functools import cache

from turnstate.models.text.values import value_reader
from turnstate.schemas.slots import Slot, Slots

Finder = Callable[[str], list[tuple[int, int]]]
_CARD = re.compile(
    r"(?<!\w)(?:[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?\d{1,3})?|\d{4}(?:[ -]?\d){9,15})(?!\w)"
)  # or IBAN
_PLACEHOLDER = re.compile(r"\[?((?:email|number) \d+)\]?")


class Disguise:
    """Gives each such value of one conversation a placeholder, which the teacher can give back as a label."""

    def __init__(self) -> None:
        self._placeholders: dict[str, str] = {}

    def hide(self, text: str) -> str:
        for kind, find in _finders():
            for start, end in reversed(find(text)):
                placeholder = self._placeholders.setdefault(text[start:end], f"{kind} {len(self._placeholders) + 1}")
                text = f"{text[:start]}[{placeholder}]{text[end:]}"
        return text

    def reveal(self, text: str) -> str:
        hidden = {placeholder: value for value, placeholder in self._placeholders.items()}
        return _PLACEHOLDER.sub(lambda found: hidden.get(found[1], found[0]), text)


@cache
def _finders() -> list[tuple[str, Finder]]:
    return [
        ("email", value_reader(Slot("email", type="email"), Slots()).candidates),
        ("number", lambda text: [found.span() for found in _CARD.finditer(text)]),
        ("number", value_reader(Slot("phone", type="phone"), Slots()).candidates),
    ]
