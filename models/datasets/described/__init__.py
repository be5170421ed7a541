"""Dialogues that come with descriptions of their slots, which the described tracker learns from."""
