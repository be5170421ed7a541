"""YAML or JSON as people write it, read as strings that know their lines.

No scalar is ever converted, so `no`, `010` and `12:30` stay what was written.
"""

import difflib
import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

import msgspec
import yaml

from turnstate.schemas.errors import TurnstateError

MAX_BYTES = 1 << 20
_NULLS = ("", "~", "null", "Null", "NULL")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class OutlineError(TurnstateError):
    """A mistake in a document, and its line where the document is a file."""

    def __init__(self, problem: str, line: int | None = None) -> None:
        super().__init__(problem)
        self.line = line


@dataclass
class _Budget:
    """Characters that may still be read. An alias is paid for at each use, which defuses alias bombs."""

    left: int = 2 * MAX_BYTES


class Part:
    """A scalar, list or mapping of a document."""

    def __init__(self, node: yaml.Node, budget: _Budget) -> None:
        self._node, self._budget = node, budget
        self.line: int | None = node.start_mark.line + 1 if node.start_mark else None
        self.is_list = isinstance(node, yaml.SequenceNode)
        self.is_mapping = isinstance(node, yaml.MappingNode)
        self.is_null = isinstance(node, yaml.ScalarNode) and node.style is None and node.value in _NULLS
        budget.left -= 1 + len(node.value)
        if budget.left < 0:
            raise OverflowError

    def mistake(self, problem: str) -> OutlineError:
        return OutlineError(problem, self.line)

    def text(self, what: str) -> str:
        if self.is_list or self.is_mapping:
            raise self.mistake(f"{what} must be text; put it in single quotes if it has brackets or a colon")
        try:  # JSON writes an emoji as two escapes
            return self._node.value.encode("utf-16", "surrogatepass").decode("utf-16").strip()
        except UnicodeError:
            raise self.mistake(f"{what} has half of a Unicode escape pair") from None

    def flag(self, what: str) -> bool:
        if (flag := _FLAGS.get(self.text(what).lower())) is None:
            raise self.mistake(f"{what} must be true or false")
        return flag

    def choice(self, what: str, choices: Collection[str]) -> str:
        written = self.text(what)
        for choice in choices:
            if choice.lower() == written.lower():
                return choice
        raise self.mistake(f"{what} cannot be {quoted(written)}; {suggestion(written, choices)}")

    def items(self) -> list["Part"]:
        """The items of a list. Anything else is a list of one."""
        return [Part(node, self._budget) for node in self._node.value] if self.is_list else [self]

    def pairs(self) -> Iterator[tuple["Part", "Part"]]:
        """A mapping's keys and values, then those that it takes from others with `<<`."""
        pairs = [(Part(key, self._budget), Part(value, self._budget)) for key, value in self._node.value]
        yield from (pair for pair in pairs if pair[0].text("a key") != "<<")
        own = {key.text("a key") for key, _ in pairs}
        for base in (base for key, value in pairs if key.text("a key") == "<<" for base in value.items()):
            if not base.is_mapping:
                raise base.mistake("`<<` must be followed by an alias of a mapping")
            for key, value in base.pairs():
                if key.text("a key") not in own:
                    own.add(key.text("a key"))
                    yield key, value

    def fields(self, what: str, known: Collection[str]) -> dict[str, "Part"]:
        """A mapping with known keys, less those that are left empty."""
        if not self.is_mapping:
            raise self.mistake(f"{what} must be a mapping, with keys such as `{next(iter(known))}:`")
        found: dict[str, Part] = {}
        for key, value in self.pairs():
            name = key.text("a key")
            if name not in known:
                cut_at_comma = self._node.flow_style and value.is_null
                advice = "put text that has a comma in quotes" if cut_at_comma else suggestion(name, known)
                raise key.mistake(f"{what} has an unknown key {quoted(name)}; {advice}")
            if name in found:
                raise key.mistake(f"{what} has `{name}` twice")
            found[name] = value
        return {name: value for name, value in found.items() if not value.is_null}


def quoted(text: str) -> str:
    return repr(text if len(text) <= 60 else text[:57] + "...")


def suggestion(written: str, known: Collection[str]) -> str:
    if close := difflib.get_close_matches(written[:100].lower(), known, n=1):
        return f"did you mean `{close[0]}`?"
    return f"use one of {', '.join(known)}"


def outline_of_mapping(mapping: Mapping[str, object]) -> Part:
    try:
        plain = msgspec.to_builtins(dict(mapping))
    except TypeError as error:
        raise OutlineError(f"only strings, lists and dicts can be used ({error})") from None
    return Part(yaml.representer.SafeRepresenter(sort_keys=False).represent_data(plain), _Budget())


def outline_of_file(path: Path) -> Part:
    text = _read_text(path)
    if text.lstrip().startswith("{"):
        text = text.replace("\t", " ")  # JSON may be indented with tabs, which PyYAML refuses
    try:
        # The C loader overflows the stack on deep nesting, where this one raises RecursionError.
        root = yaml.compose(text, yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        raise _syntax_mistake(error, text) from None
    except yaml.reader.ReaderError as error:
        raise OutlineError("there is a control character", text.count("\n", 0, error.position) + 1) from None
    except ValueError:
        raise OutlineError("an escape names no Unicode character") from None
    if root is None:
        raise OutlineError("the file is empty")
    return Part(root, _Budget())


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise OutlineError(f"the file cannot be read ({error.strerror})") from None
    if len(raw) > MAX_BYTES:
        raise OutlineError(f"the file is larger than {MAX_BYTES >> 20} MiB")
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as error:
        raise OutlineError("the text is not UTF-8; save it as UTF-8", raw.count(b"\n", 0, error.start) + 1) from None


def _syntax_mistake(error: yaml.MarkedYAMLError, text: str) -> OutlineError:
    problem = error.problem or "it cannot be read"
    # An open bracket or quote is noticed lines after it, and the start is the line to mend.
    unclosed = any(word in (error.context or "") for word in ("flow sequence", "flow mapping", "quoted", "simple key"))
    mark = error.context_mark if unclosed and not text.lstrip().startswith("{") else error.problem_mark
    advice = "check the indentation and brackets, and put text that has `: `, `[` or `{` in single quotes"
    if "'\\t'" in problem:
        advice = "indent with spaces, not tabs"
    elif "escape" in problem:
        advice = "put text that has a backslash in single quotes, or double the backslash"
    elif "single document" in (error.context or ""):
        problem, advice = "a second document starts", "remove the `---`"
    return OutlineError(f"this is not valid YAML ({problem}); {advice}", mark.line + 1 if mark else None)
