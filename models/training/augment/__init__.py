"""Augmentation of labelled dialogues."""
