import asyncio

import pytest

from tests.support.certificates import write_identity
from tests.support.registry import StandInRegistry
from turnstate.schemas.errors import TurnstateError
from turnstate.worker.kafka.connection import RegistrySettings
from turnstate.worker.kafka.registry import Registry, RegistryAwayError

STRING = {"schema": '"string"'}


@pytest.mark.parametrize(
    "fault",
    [
        (503, b"busy"),
        (500, {"error_code": 50001}),
        (429, {}),
        (401, {}),
        (403, {"error_code": 40301}),
        (404, b"<html>no route</html>"),
        (404, {"error_code": 404}),
        (200, b"<html>please log in</html>"),
    ],
)
def test_only_the_registrys_own_word_makes_a_schema_unknown(fault):
    with StandInRegistry() as server:
        registry = Registry(RegistrySettings(server.url))
        assert asyncio.run(registry.schema(1)) is None
        server.fault = fault
        with pytest.raises(RegistryAwayError):
            asyncio.run(registry.schema(1))


def test_a_registry_that_is_away_is_waited_for_and_reported():
    server, troubles = StandInRegistry(), []
    server.register("s", STRING)

    def on_trouble(trouble):
        troubles.append(trouble)
        if len(troubles) == 2:
            server.start()

    registry = Registry(RegistrySettings(server.url), on_trouble)
    asyncio.run(registry.check())
    assert asyncio.run(registry.wait_for_schema(1)).text == STRING["schema"]
    server.stop()
    assert ["cannot be reached" in trouble for trouble in troubles[:2]] + troubles[2:] == [True, True, None]


def test_a_second_address_stands_in_for_the_first():
    with StandInRegistry() as server:
        server.register("s", STRING)
        assert asyncio.run(Registry(RegistrySettings(f"{StandInRegistry().url},{server.url}")).schema(1))


def test_tls_and_passwords(tmp_path, monkeypatch):
    ca, password = tmp_path / "ca.pem", tmp_path / "password"
    write_identity(tmp_path / "server.pem", write_identity(ca))
    password.write_text("s3cret\n")

    def fetch(*settings, **named):
        registry = Registry(RegistrySettings(*settings, **named))
        asyncio.run(registry.check())
        return asyncio.run(registry.schema(1))

    with StandInRegistry(tmp_path / "server.pem", login="reader:s3cret") as server:
        server.register("s", STRING)
        assert fetch(server.url, "reader", password, ca)
        assert fetch(server.url.replace("//", "//reader:s3cret@"), ca=ca)
        with pytest.raises(TurnstateError, match="--schema-registry-ca"):
            fetch(server.url, "reader", password)
        with pytest.raises(TurnstateError, match="refuses us") as refusal:
            fetch(server.url.replace("//", "//reader:mistyped@"), ca=ca)
        assert "mistyped" not in str(refusal.value)
        monkeypatch.setenv("TURNSTATE_SCHEMA_REGISTRY_PASSWORD", "s3cret")
        assert fetch(server.url, "reader", ca=ca)
