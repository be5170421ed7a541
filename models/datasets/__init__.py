"""Readers of labelled dialogues."""
