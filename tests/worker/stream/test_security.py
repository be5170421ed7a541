import os

import pytest

from deploy.local_kafka import LocalKafka
from tests.support.certificates import write_identity
from tests.support.deployment import Deployment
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
        "listener.name.login.sasl.enabled.mechanisms": "PLAIN,SCRAM-SHA-256,SCRAM-SHA-512",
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
