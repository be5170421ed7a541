"""Typed values: finds what could be one in a message, and writes it in its published form."""

from turnstate.models.text.values import amounts, contacts, dates, times
from turnstate.models.text.values.patterns import PatternReader
from turnstate.models.text.values.reader import Claims, ValueReader
from turnstate.schemas.slots import Slot, Slots

__all__ = ["ValueReader", "value_reader"]

# Each type's reader, and what its bare forms give way to: the 7 of "7 March" is no time, number or amount.
_READERS: dict[str, tuple[type[ValueReader], tuple[Claims, ...]]] = {
    "number": (amounts.NumberReader, (dates.claims, times.claims, contacts.claims)),
    "money": (amounts.MoneyReader, (dates.claims, times.claims, contacts.claims)),
    "time": (times.TimeReader, (dates.claims, amounts.claims, contacts.claims)),
    "date": (dates.DateReader, (times.claims, amounts.claims, contacts.claims)),
    "email": (contacts.EmailReader, ()),
    "phone": (contacts.PhoneReader, (dates.claims, times.claims, amounts.claims)),
    "pattern": (PatternReader, (contacts.phone_claims,)),
}


def value_reader(slot: Slot, slots: Slots) -> ValueReader:
    """The reader for a slot of any type but text, values and boolean."""
    reader, rivals = _READERS[slot.type]
    return reader(slot, slots, rivals)
