"""Names of slots and values, which are often written as identifiers."""

import re


def name_as_words(name: str) -> str:
    """`orderStatus`, `order_status` and `order.status` all read "order status"."""
    return " ".join(re.sub(r"[_\-/]|\.(?=\D)|(?<=[a-z])(?=[A-Z])", " ", name).lower().split()) or name
