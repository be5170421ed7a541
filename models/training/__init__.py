"""Training, from labelled dialogues to a bundle."""
