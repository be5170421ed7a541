import base64
import json
import os
import time
from urllib.parse import parse_qs

import pytest

from deploy.local_kafka import LocalKafka
from tests.support.certificates import write_identity
from tests.support.deployment import Deployment
from tests.support.registry import Server
from turnstate.schemas.events import Event

PASSWORD = "only-for-this-test"


@pytest.fixture(scope="module")
def secured(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certificates")
    authority = write_identity(folder / "ca.pem")
    for name in ("broker", "client"):
        write_identity(folder / f"{name}.pem", authority)
    write_identity(folder / "stranger.pem")
    (folder / "password").write_text(PASSWORD + "\n")
    login = "org.apache.kafka.common.security"
    plain = f'{login}.plain.PlainLoginModule required user_worker="{PASSWORD}";'
    settings = {
        "ssl.keystore.type": "PEM",
        "ssl.keystore.location": folder / "broker.pem",
        "ssl.truststore.type": "PEM",
        "ssl.truststore.location": folder / "ca.pem",
        "listener.name.mutual.ssl.client.auth": "required",
        "listener.name.login.sasl.enabled.mechanisms": "PLAIN,SCRAM-SHA-256,SCRAM-SHA-512,OAUTHBEARER",
        "listener.name.login.oauthbearer.sasl.jaas.config": (
            f'{login}.oauthbearer.OAuthBearerLoginModule required unsecuredLoginStringClaim_sub="broker" '
            'unsecuredValidatorRequiredScope="kafka" unsecuredLoginListClaim_scope=",kafka";'
        ),
        "listener.name.login.oauthbearer.connections.max.reauth.ms": 60_000,  # so a connection ends with its token
        "listener.name.login.plain.sasl.jaas.config": plain,
    }
    scram = []
    for bits in (256, 512):
        settings[f"listener.name.login.scram-sha-{bits}.sasl.jaas.config"] = f"{login}.scram.ScramLoginModule required;"
        scram += ["--add-scram", f"SCRAM-SHA-{bits}=[name=worker,password={PASSWORD}]"]
    with LocalKafka(1, settings, {"TLS": "SSL", "MUTUAL": "SSL", "LOGIN": "SASL_SSL"}, scram) as kafka:
        yield kafka, folder


def start(secured, deployment, listener, options, password=PASSWORD):
    kafka, folder = secured
    options = options.format(folder=folder).split()
    env = os.environ | {"TURNSTATE_SASL_PASSWORD": password, "TURNSTATE_TLS_CA": str(folder / "ca.pem")}
    return deployment.start("--broker", kafka.address(listener), *options, env=env, name=listener)


@pytest.mark.parametrize(
    ("listener", "options"),
    [
        ("TLS", ""),
        ("MUTUAL", "--tls-cert {folder}/client.pem"),
        ("LOGIN", "--sasl-username worker --sasl-mechanism PLAIN"),
        ("LOGIN", "--sasl-username worker --sasl-mechanism SCRAM-SHA-256"),
        ("LOGIN", "--sasl-username worker --sasl-password-file {folder}/password"),
    ],
)
def test_the_worker_runs_over_tls_and_sasl(secured, tmp_path, listener, options):
    with Deployment(secured[0].broker, tmp_path, partitions=1) as deployment:
        worker = start(secured, deployment, listener, options, "" if "file" in options else PASSWORD).ready()
        deployment.send([Event("c", "user", "area=north")])
        assert deployment.updates(1)[0]["state"]["area"] == "north"
        assert PASSWORD not in worker.log.read_text()


def test_wrong_credentials_get_one_sentence(secured, tmp_path):
    with Deployment(secured[0].broker, tmp_path, partitions=1) as deployment:
        wrong = [("TLS", "--tls-ca {folder}/stranger.pem"), ("MUTUAL", ""), ("LOGIN", "--sasl-username worker")]
        workers = [start(secured, deployment, listener, options, "wrong") for listener, options in wrong]
        assert [worker.process.wait(60) for worker in workers] == [1, 1, 1]
        for worker in workers:
            (line,) = worker.log.read_text().splitlines()
            assert line.startswith("Cannot connect to Kafka") and line.endswith("check the TLS and SASL settings.")


class Issuer(Server):
    """Gives tokens that Kafka's validator of unsecured JWTs takes."""

    seconds, issued = 6, 0

    def answer(self, method, path, query, body, login):
        form = parse_qs(body.decode())
        if login != f"worker:{PASSWORD}" or form["grant_type"] != ["client_credentials"]:
            return 401, {"error": "invalid_client"}
        self.issued += 1
        claims = {"sub": "worker", "iat": time.time() - 1, "exp": time.time() + self.seconds, "scope": form["scope"]}
        parts = (base64.urlsafe_b64encode(json.dumps(part).encode()).rstrip(b"=") for part in ({"alg": "none"}, claims))
        return 200, {"access_token": b".".join([*parts, b""]).decode(), "expires_in": self.seconds}


def test_the_worker_outlives_its_tokens_and_a_wrong_secret_or_scope_gets_one_sentence(secured, tmp_path):
    kafka, folder = secured
    (tmp_path / "wrong").write_text("wrong")
    with Issuer(folder / "broker.pem") as issuer, Deployment(kafka.broker, tmp_path, partitions=1) as deployment:
        login = ["--broker", kafka.address("LOGIN"), "--tls-ca", folder / "ca.pem", "--oauth-token-url", issuer.url]
        login += ["--oauth-client-id", "worker", "--oauth-extension", "logicalCluster=one"]

        def start_with(secret, scope, name):
            return deployment.start(*login, "--oauth-client-secret-file", secret, "--oauth-scope", scope, name=name)

        for secret, scope, reason in (
            (tmp_path / "wrong", "kafka", "invalid_client"),
            (folder / "password", "other", "Cannot connect to Kafka"),
        ):
            refused = start_with(secret, scope, scope)
            assert refused.process.wait(60) == 1
            (line,) = refused.log.read_text().splitlines()
            assert reason in line
        worker = start_with(folder / "password", "kafka", "right").ready()
        issued = issuer.issued
        time.sleep(issuer.seconds)
        deployment.send([Event("c", "user", "area=north")])
        assert deployment.updates(1)[0]["state"]["area"] == "north"
        assert issuer.issued > issued
        assert PASSWORD not in worker.log.read_text()
