"""How to reach Kafka, in one set of settings for every client, and its schema registry."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from turnstate.schemas.errors import TurnstateError

if TYPE_CHECKING:
    from turnstate.worker.kafka.tokens import Tokens

Protocol = Literal["PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL"]
Mechanism = Literal["PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512", "OAUTHBEARER", "AWS_MSK_IAM"]

_PASSWORD_LOGIN = ("sasl_username", "sasl_password_file")
_TOKEN_LOGINS = {
    "OAUTHBEARER": ("oauth_token_url", "oauth_client_id", "oauth_client_secret_file", "oauth_scope", "oauth_extension"),
    "AWS_MSK_IAM": ("aws_region",),
}
_MSK_REGION = re.compile(r"\.kafka(?:-serverless)?\.([a-z0-9-]+)\.amazonaws\.com")


@dataclass(frozen=True)
class Connection:
    broker: str = "localhost:9092"
    security_protocol: Protocol | None = None
    tls_ca: Path | None = None
    tls_cert: Path | None = None
    tls_key: Path | None = None
    tls_key_password_file: Path | None = None
    sasl_mechanism: Mechanism | None = None
    sasl_username: str | None = None
    sasl_password_file: Path | None = None
    oauth_token_url: str | None = None
    oauth_client_id: str | None = None
    oauth_client_secret_file: Path | None = None
    oauth_scope: str | None = None
    oauth_extension: Sequence[str] = ()
    aws_region: str | None = None

    def __post_init__(self) -> None:
        for mechanism, names in _TOKEN_LOGINS.items():
            if mechanism != self._mechanism:
                self._refuse(names, f"without --sasl-mechanism {mechanism}")
        if self._mechanism in _TOKEN_LOGINS:
            self._refuse(_PASSWORD_LOGIN, f"with {self._mechanism}")
        if not self._protocol.startswith("SASL"):
            self._refuse(("sasl_mechanism", "sasl_username", "oauth_token_url"), f"over {self._protocol}")
            self._refuse(("sasl_password_file",), "without --sasl-username")
        if not self._protocol.endswith("SSL"):
            self._refuse(("tls_cert",) if self.oauth_token_url else ("tls_cert", "tls_ca"), f"over {self._protocol}")
        if not self.tls_cert:
            self._refuse(("tls_key", "tls_key_password_file"), "without --tls-cert")

    def client_options(self, *, blocking: bool = False) -> dict[str, Any]:
        """Keyword arguments for aiokafka's clients or, if `blocking`, for kafka-python's."""
        options: dict[str, Any] = {"bootstrap_servers": self._servers(), "security_protocol": self._protocol}
        if self._protocol.endswith("SSL"):
            options["ssl_context"] = self._tls()
        if self._protocol.startswith("SASL") and self._mechanism in _TOKEN_LOGINS:
            from turnstate.worker.kafka.tokens import AsyncProvider, BlockingProvider

            provider = BlockingProvider(self._tokens) if blocking else AsyncProvider(self._tokens)
            options |= {"sasl_mechanism": "OAUTHBEARER", "sasl_oauth_token_provider": provider}
        elif self._protocol.startswith("SASL"):
            password = read_secret(self.sasl_password_file, "TURNSTATE_SASL_PASSWORD")
            if not self.sasl_username or not password:
                raise TurnstateError("SASL needs --sasl-username, and TURNSTATE_SASL_PASSWORD or --sasl-password-file.")
            options |= {
                "sasl_mechanism": self._mechanism,
                "sasl_plain_username": self.sasl_username,
                "sasl_plain_password": password,
            }
        return options

    def unreachable(self) -> TurnstateError:
        return TurnstateError(
            f"Cannot connect to Kafka at {self.broker}: check that it is running, and any TLS and SASL settings."
        )

    @property
    def _mechanism(self) -> Mechanism:
        return self.sasl_mechanism or ("OAUTHBEARER" if self.oauth_token_url else "SCRAM-SHA-512")

    @property
    def _protocol(self) -> Protocol:
        """A password or a token travels without TLS only where the operator says so."""
        if self.security_protocol:
            return self.security_protocol
        if self.sasl_username or self.sasl_mechanism or self.oauth_token_url:
            return "SASL_SSL"
        return "SSL" if self.tls_ca or self.tls_cert else "PLAINTEXT"

    def _refuse(self, names: tuple[str, ...], when: str) -> None:
        for name in names:
            if getattr(self, name):
                raise TurnstateError(f"--{name.replace('_', '-')} has no effect {when}.")

    @cached_property
    def _tokens(self) -> "Tokens":
        from turnstate.worker.kafka.tokens import Tokens, client_credentials, msk_signature

        if self._mechanism == "AWS_MSK_IAM":
            return Tokens(msk_signature(self._region()))
        secret = partial(read_secret, self.oauth_client_secret_file, "TURNSTATE_OAUTH_CLIENT_SECRET")
        if not self.oauth_token_url or not self.oauth_client_id or not secret():
            raise TurnstateError(
                "OAUTHBEARER needs --oauth-token-url, --oauth-client-id, and TURNSTATE_OAUTH_CLIENT_SECRET or "
                "--oauth-client-secret-file."
            )
        trust = self._tls()
        trust.load_default_certs()  # the issuer is often public where the brokers' authority is private
        issue = client_credentials(self.oauth_token_url, self.oauth_client_id, secret, self.oauth_scope, trust)
        return Tokens(issue, self.oauth_extension)

    def _region(self) -> str:
        named = _MSK_REGION.search(self.broker)
        usual = os.environ.get("AWS_REGION") or os.environ.get("AWS_DEFAULT_REGION")
        region = self.aws_region or (named[1] if named else usual)
        if not region or not re.fullmatch(r"[a-z0-9-]+", region):
            raise TurnstateError("AWS_MSK_IAM needs the cluster's region, as in --aws-region eu-west-1.")
        return region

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


@dataclass(frozen=True)
class RegistrySettings:
    urls: str = field(repr=False)  # joined by commas; each may hold a password
    username: str | None = None
    password_file: Path | None = None
    ca: Path | None = None
    cert: Path | None = None
    key: Path | None = None


def read_secret(file: Path | None, variable: str) -> str:
    return file.read_text().rstrip("\r\n") if file else os.environ.get(variable, "")
