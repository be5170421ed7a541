import asyncio
import base64
import os
from urllib.parse import parse_qs, urlsplit

import pytest

from turnstate.schemas.errors import TurnstateError
from turnstate.worker.kafka import tokens
from turnstate.worker.kafka.connection import Connection
from turnstate.worker.kafka.errors import KafkaAwayError

MSK = "b-1.chat.abc123.c2.kafka.eu-west-1.amazonaws.com:9098"  # only its name is read


def test_a_token_is_shared_renewed_early_and_kept_while_its_issuer_is_away(monkeypatch):
    answers = ["first", KafkaAwayError("away"), KafkaAwayError("away"), "second"]

    def issue():
        if isinstance(answer := answers.pop(0), Exception):
            raise answer
        return answer, 100

    def at(moment):
        with monkeypatch.context() as patch:
            patch.setattr(tokens.time, "time", lambda: moment)
            return shared.current()

    shared = tokens.Tokens(issue)
    assert [at(moment) for moment in (0, 49, 51, 52)] == ["first"] * 4
    with pytest.raises(KafkaAwayError):
        at(101)
    assert at(110) == "second"


@pytest.fixture
def no_aws(monkeypatch, tmp_path):
    """Nothing is found in files, and nothing is asked of AWS or of a metadata address."""
    for name in [name for name in os.environ if name.startswith("AWS_")]:
        monkeypatch.delenv(name)
    for name in ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG"):
        monkeypatch.setenv(name, str(tmp_path / "absent"))
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")


@pytest.mark.parametrize(("option", "region"), [(None, "eu-west-1"), ("us-east-2", "us-east-2")])
def test_msk_gets_a_signed_request_over_tls(no_aws, monkeypatch, option, region):
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "MADEUP")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "made-up")
    connection = Connection(MSK, sasl_mechanism="AWS_MSK_IAM", aws_region=option)
    options = connection.client_options()
    token = asyncio.run(options["sasl_oauth_token_provider"].token())
    query = parse_qs(urlsplit(base64.urlsafe_b64decode(token + "==").decode()).query)
    key, _, signed_for, service, _ = query["X-Amz-Credential"][0].split("/")
    assert (key, signed_for, service, query["Action"]) == ("MADEUP", region, "kafka-cluster", ["kafka-cluster:Connect"])
    assert (options["security_protocol"], options["sasl_mechanism"]) == ("SASL_SSL", "OAUTHBEARER")
    assert connection.client_options(blocking=True)["sasl_oauth_token_provider"].token() == token


@pytest.mark.parametrize(("broker", "reason"), [(MSK, "finds no credentials"), ("kafka:9098", "--aws-region")])
def test_msk_names_what_is_missing(no_aws, broker, reason):
    with pytest.raises(TurnstateError, match=reason):
        Connection(broker, sasl_mechanism="AWS_MSK_IAM").client_options(blocking=True)
