"""Builds the shipped `sentences` bundle: `python -m turnstate.models.training.sentences DATA OUT`."""
