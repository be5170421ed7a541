"""How to reach Kafka: one set of settings for every client."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from turnstate.schemas.errors import TurnstateError

Protocol = Literal["PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL"]
Mechanism = Literal["PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"]


@dataclass(frozen=True)
class Connection:
    broker: str = "localhost:9092"
    security_protocol: Protocol | None = None
    tls_ca: Path | None = None
    tls_cert: Path | None = None
    tls_key: Path | None = None
    tls_key_password_file: Path | None = None
    sasl_mechanism: Mechanism = "SCRAM-SHA-512"
    sasl_username: str | None = None
    sasl_password_file: Path | None = None

    def client_options(self) -> dict[str, Any]:
        """Keyword arguments that aiokafka's clients and kafka-python's both take."""
        # A password travels without TLS only where the operator says so.
        implied = "SASL_SSL" if self.sasl_username else "SSL" if self.tls_ca or self.tls_cert else "PLAINTEXT"
        protocol = self.security_protocol or implied
        options: dict[str, Any] = {"bootstrap_servers": self._servers(), "security_protocol": protocol}
        if protocol.endswith("SSL"):
            options["ssl_context"] = self._tls()
        if protocol.startswith("SASL"):
            password = read_secret(self.sasl_password_file, "TURNSTATE_SASL_PASSWORD")
            if not self.sasl_username or not password:
                raise TurnstateError("SASL needs --sasl-username, and TURNSTATE_SASL_PASSWORD or --sasl-password-file.")
            options |= {
                "sasl_mechanism": self.sasl_mechanism,
                "sasl_plain_username": self.sasl_username,
                "sasl_plain_password": password,
            }
        return options

    def unreachable(self) -> TurnstateError:
        return TurnstateError(
            f"Cannot connect to Kafka at {self.broker}: check that it is running, and any TLS and SASL settings."
        )

    def _servers(self) -> list[str]:
        servers = [server.strip() for server in self.broker.removeprefix("kafka://").split(",")]
        for host, _, port in (server.rpartition(":") for server in servers):
            if not host or not port.isdecimal() or int(port) > 65535:
                raise TurnstateError(f"--broker must be HOST:PORT, or several joined by commas, not {self.broker}.")
        return servers

    def _tls(self) -> Any:
        import ssl

        try:
            context = ssl.create_default_context(cafile=self.tls_ca)
            if self.tls_cert:
                password = read_secret(self.tls_key_password_file, "TURNSTATE_TLS_KEY_PASSWORD")
                context.load_cert_chain(self.tls_cert, self.tls_key, password)
        except OSError as error:
            raise TurnstateError(f"Cannot load --tls-ca, --tls-cert or --tls-key: {error.strerror}.") from None
        return context


def read_secret(file: Path | None, variable: str) -> str:
    return file.read_text().rstrip("\r\n") if file else os.environ.get(variable, "")
