import json

import pytest
from typer.testing import CliRunner

from tests.support.standin import StandInReplier, StandInTracker
from turnstate.cli import app
from turnstate.cli.chat_session import HELP, Chat, read_rows
from turnstate.schemas.errors import TurnstateError
from turnstate.worker.core.core import Core

ROWS = [{"event": "dinner", "date": "sunday", "time": "8pm"}]


class Echo(StandInReplier):
    def suggest(self, requests):
        self.history = list(requests[-1].history)
        return super().suggest(requests)


def test_it_shows_the_state_the_reply_and_its_rows():
    state, reply, row = Chat(Core(StandInTracker(), reply_model=Echo()), ROWS).answer("area=north")
    assert state.startswith("state: ")
    assert "area = north (90%)" in state
    assert (reply, row) == ("reply: 1: area=north", f"  row: {json.dumps(ROWS[0])}")


def test_a_reply_counts_as_said_unless_it_is_replaced():
    chat = Chat(Core(StandInTracker(), reply_model=(model := Echo())))
    for line in ("a", "b", "/system Mine", "oops", "/rewind", "", "c"):
        chat.answer(line)
    assert model.history == [("", "a"), ("1: a", "b"), ("Mine", "c")]


def test_commands_and_mistakes():
    chat = Chat(Core(StandInTracker()))
    assert len(chat.answer("area=north")) == 1
    assert chat.answer("/nonsense") == [HELP]
    assert "over the limit" in chat.answer("x" * 300_000)[0]
    assert "\x1b" not in chat.answer("food=\x1b[2J")[0]
    assert chat.answer("/reset") == ["state: empty"]


@pytest.mark.parametrize("content", [ROWS, {"type": "knowledge", "rows": ROWS}])
def test_rows_are_a_list_or_an_event(tmp_path, content):
    (tmp_path / "rows.json").write_text(json.dumps(content, indent=2), "utf-8-sig")
    assert read_rows(tmp_path / "rows.json") == ROWS


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("event,time", "not JSON"),
        ('[{"a": []}]', "usable rows"),
        (json.dumps(ROWS * 101), "100"),
        ("{}", "needs `rows`"),
    ],
)
def test_unusable_rows_get_a_plain_message(tmp_path, content, cause):
    (tmp_path / "rows.json").write_text(content)
    with pytest.raises(TurnstateError, match=cause):
        read_rows(tmp_path / "rows.json")


def test_the_command_with_the_shipped_models(tmp_path):
    (tmp_path / "rows.json").write_text(json.dumps(ROWS))
    arguments = ["chat", "--reply-model", "in-car", "--knowledge", str(tmp_path / "rows.json")]
    typed = "What time is my dinner?\n/reset\nI need a cheap hotel\n/quit\nnever read\n"
    result = CliRunner().invoke(app, arguments, input=typed, catch_exceptions=False)
    lines = result.stdout.splitlines()
    assert "8pm" in lines[1]
    assert lines[2] == f"  row: {json.dumps(ROWS[0])}"
    assert "hotel-pricerange = cheap" in lines[4]
    assert sum(line.startswith("state:") for line in lines) == 3
