"""Ids, texts and flags as exports spell them."""

import html
import re
from decimal import Decimal
from functools import lru_cache
from typing import Any
from uuid import UUID

import msgspec

from turnstate.schemas.errors import BadEventError
from turnstate.schemas.formats.paths import plain
from turnstate.schemas.formats.records import parsed_json

# A user may well answer "None" or "N/A", so those stand for null only among ids.
_NULL_TEXTS = frozenset(("NULL", "null", "\\N", "NaN", "nan", "<NA>", "(null)", "[NULL]", "<null>", "#N/A", "[]", "{}"))
_NULL_IDS = _NULL_TEXTS | {"", "Null", "None", "none", "nil", "undefined", "N/A", "n/a", "NA", "-"}
_WHOLE = re.compile(r"(-?\d+)[.,]0+")
_ROUNDED = re.compile(r"\d([.,]\d+)?[Ee]\+\d\d?")
_FLAGS = {
    **dict.fromkeys(("true", "t", "yes", "y", "1", "1.0", "wahr", "vrai", "verdadero"), True),
    **dict.fromkeys(("false", "f", "no", "n", "0", "0.0", "falsch", "faux", "falso"), False),
}
_TEXT_PARTS = frozenset(("text", "input_text", "output_text", "plain", "paragraph", "markdown", "html"))
_SAVED_PARTS = ('[{"type":', '[{"text":')  # a list of parts in a table's cell

_BLOCKS = "p|div|br|hr|li|ul|ol|tr|td|th|table|h[1-6]|blockquote|pre|body|html"
_IS_HTML = re.compile(
    rf"</(?:{_BLOCKS}|a|b|i|u|em|strong|span|font|code|at|speak)>|<(?:p|div|br ?/?)>|<(?:p|div|br|img) [a-z-]+=", re.I
)
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style|head)\b.*?(?:</\1>|\Z)", re.I | re.S)
_TAG = re.compile(r"</?([a-z][a-z0-9:-]*+|!doctype|\?xml)(?:\s[^<>]*+)?/?>", re.I)
_BREAKS = frozenset(_BLOCKS.replace("h[1-6]", "h1|h2|h3|h4|h5|h6").split("|"))
_ENTITY = re.compile(r"&(?:[a-zA-Z][a-zA-Z0-9]{1,8}|#\d{1,7}|#[xX][0-9a-fA-F]{1,6});")


def id_of(cell: Any, what: str) -> str | None:
    """An id as text, however it was saved."""
    if type(cell) is int:
        return str(cell)
    if type(cell) is bytes:
        cell = cell.decode() if cell.isalnum() else _from_bytes(cell)
    if isinstance(cell, str):
        cell = cell.strip()
        if cell in _NULL_IDS:
            return None
        if cell[-1] == "0" and not cell.isalnum() and (whole := _WHOLE.fullmatch(cell)):
            return whole[1]
        if "+" not in cell or not _ROUNDED.fullmatch(cell):
            return cell
    elif isinstance(cell, UUID):
        return str(cell)
    elif cell is None or cell != cell:  # NaN
        return None
    elif isinstance(cell, Decimal):
        return id_of(f"{cell:f}", what)
    elif not isinstance(cell, float):
        raise BadEventError(f"The {what} is neither text nor a number.")
    elif abs(cell) < 2**53:
        return str(int(cell)) if cell.is_integer() else repr(cell)
    raise BadEventError(f"A spreadsheet has rounded the {what}, as in 1.2E+15: export that column as text.")


def _from_bytes(cell: bytes) -> str:
    if (text := cell.decode(errors="surrogateescape")).isprintable():
        return text
    if len(cell) in (4, 8):  # as Kafka's serialisers write numbers
        return str(int.from_bytes(cell, signed=True))
    return str(UUID(bytes=cell)) if len(cell) == 16 else cell.hex()


def label_of(cell: Any) -> str:
    """A role, a type or an attribute as text; empty for null."""
    if isinstance(cell, str):
        return "" if (cell := cell.strip()) in _NULL_TEXTS else cell
    if isinstance(cell, bool):
        return "true" if cell else "false"
    if isinstance(cell, bytes):
        return _from_bytes(cell)
    if isinstance(cell, list | dict):
        return msgspec.json.encode(cell, enc_hook=str).decode()
    if cell is None or cell != cell:
        return ""
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)


def plain_label(cell: Any) -> str:
    """A role or a type in its plain form. A number keeps its sign, and loses a spreadsheet's `.0`."""
    return _plain_text(cell if type(cell) is str and len(cell) < 200 else label_of(cell)[:200])


@lru_cache(maxsize=4096)
def _plain_text(cell: str) -> str:
    number = re.fullmatch(r"(-?\d+)([.,]0+)?", label := label_of(cell))
    return number[1] if number else plain(label) or label


def flag_of(cell: Any) -> bool | None:
    return cell if cell is None or isinstance(cell, bool) else _FLAGS.get(label_of(cell).lower())


def number_of(cell: Any) -> float | None:
    try:
        number = float(cell)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if number == number else None


def text_of(cell: Any, depth: int = 4) -> str:
    """What a message says, be it text, HTML or a list of parts. Empty if it says nothing."""
    if isinstance(cell, str):
        if "[" in cell and cell.startswith(_SAVED_PARTS) and depth and (parts := parsed_json(cell)):
            return text_of(parts, depth)
        if "<" in cell and _IS_HTML.search(cell):
            bare = _TAG.sub(lambda tag: " " * (tag[1].lower() in _BREAKS), _UNSEEN.sub("", cell))
            return " ".join(_unescaped(bare).split())
        cell = (_unescaped(cell) if "&" in cell else cell).strip()
        return "" if cell in _NULL_TEXTS else cell
    if isinstance(cell, bytes):
        try:
            return text_of(cell.decode())
        except UnicodeError:
            raise BadEventError("The text is bytes that are not UTF-8.") from None
    if not isinstance(cell, list | dict):
        return label_of(cell)
    if not depth:
        raise BadEventError("The text is nested too deeply.")
    if isinstance(cell, dict):
        return _part_text(cell, False, depth - 1)
    # Among bare strings, the objects are stretches of the same sentence, such as a bold word.
    inline = any(isinstance(part, str) for part in cell)
    texts = (_part_text(part, inline, depth - 1) if isinstance(part, dict) else text_of(part, 0) for part in cell)
    if inline and any(isinstance(part, dict) and "text" in part for part in cell):
        return "".join(raw if isinstance(raw, str) else part for raw, part in zip(cell, texts, strict=True)).strip()
    return " ".join(filter(None, texts))


def _part_text(part: dict[str, Any], inline: bool, depth: int) -> str:
    kind = part.get("type")
    if part.get("thought") or not (inline or kind is None or str(kind).lower() in _TEXT_PARTS):
        return ""
    keys = ("text", "content", "value", "body", "parts")
    return text_of(next((part[key] for key in keys if part.get(key) is not None), None), depth)


def _unescaped(text: str) -> str:
    # Only whole entities, or the "&copy=2" of an address would change.
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]).replace("\xa0", " "), text)
