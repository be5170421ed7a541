"""Dialogues with MultiWOZ's slots, of the kinds that its crowd workers hardly wrote."""
