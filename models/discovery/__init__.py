"""Drafts a slots file from conversations that have no labels."""
