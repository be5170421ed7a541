"""Errors whose message is one plain sentence for the user."""


class TurnstateError(Exception):
    """Something the user can put right. The command line prints it without a traceback."""


class BadEventError(TurnstateError):
    """A record that cannot be used. The message never quotes the record, so it is safe to log."""
