"""Turnstate: what each user wants so far."""
