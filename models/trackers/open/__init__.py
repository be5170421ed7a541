"""The open tracker, which learns its slots from labels."""
