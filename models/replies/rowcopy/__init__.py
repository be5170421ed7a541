"""Rowcopy."""
