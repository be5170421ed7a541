"""Architectures, runtimes, datasets, training, scoring and bundles."""

DEFAULT_MODEL = "multiwoz"
