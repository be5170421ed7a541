import datetime
import ipaddress
import os

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from deploy.local_kafka import LocalKafka
from tests.support.deployment import Deployment
from turnstate.schemas.events import Event

PASSWORD = "only-for-this-test"


def write_identity(path, issuer=None):
    """A key with its certificate for 127.0.0.1; an authority if there is no `issuer`."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, path.stem)])
    signer, signer_name = issuer or (key, name)
    day = datetime.timedelta(days=1)
    builder = x509.CertificateBuilder(
        signer_name, name, key.public_key(), x509.random_serial_number(), now - day, now + day
    )
    for extension, critical in [
        (x509.BasicConstraints(not issuer, None), True),
        (x509.KeyUsage(True, False, False, False, False, not issuer, False, False, False), True),
        (x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]), False),
        (x509.SubjectKeyIdentifier.from_public_key(key.public_key()), False),
        (x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key()), False),
    ]:
        builder = builder.add_extension(extension, critical)
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()) if issuer else b""
    path.write_bytes(private + builder.sign(signer, hashes.SHA256()).public_bytes(pem))
    return key, name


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
    return deployment.start("--broker", kafka.address(listener), *options, env=env)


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
        assert [line[:23] for line in workers[0].log.read_text().splitlines()] == ["Cannot connect to Kafka"] * 3
