import pytest
from typer.testing import CliRunner

from turnstate.cli import app
from turnstate.schemas.errors import TurnstateError


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("--text-column body", "--text-column has no effect without --input-topic"),
        ("--ignore-role note", "--ignore-role has no effect without --input-topic"),
        ("--keep channel", "--keep has no effect without --input-topic"),
        ("--dry-run", "--dry-run has no effect without --input-topic"),
        ("--input-wait 2", "--input-wait has no effect without --input-topic"),
        ("--schema-registry http://127.0.0.1", "--schema-registry has no effect without --input-topic"),
        ("--rasa-topic events", "--rasa-topic has no effect without --input-format rasa"),
        ("--input-format rasa --user-role me", "--user-role has no effect on Rasa's events"),
        ("--input-format rasa --rasa-topic a --input-topic b", "--rasa-topic has no effect with --input-topic"),
        ("--input-topic a --schema-registry-username me", "has no effect without --schema-registry"),
        ("--input-topic turns", "move those with --turns-topic"),
        ("--input-topic state-updates", "cannot be both"),
        ("--input-topic a/b", "cannot name a topic"),
        ("--input-topic a --text-column @nonsense", "The path @nonsense is unknown"),
        ("--oauth-scope kafka", "--oauth-scope has no effect without --sasl-mechanism OAUTHBEARER"),
        ("--aws-region eu-west-1", "--aws-region has no effect without --sasl-mechanism AWS_MSK_IAM"),
        ("--sasl-mechanism AWS_MSK_IAM --sasl-username me", "--sasl-username has no effect with AWS_MSK_IAM"),
        ("--security-protocol SSL --sasl-username me", "--sasl-username has no effect over SSL"),
        ("--tls-key key.pem", "--tls-key has no effect without --tls-cert"),
    ],
)
def test_options_that_do_not_fit_are_refused(options, reason):
    # The broker's address is no address, so that nothing is asked of anyone if an option gets through.
    with pytest.raises(TurnstateError, match=reason):
        CliRunner().invoke(app, ["run", "--broker", "none", *options.split()], catch_exceptions=False)
