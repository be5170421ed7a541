"""Architectures, runtimes, datasets, training, scoring and bundles."""

DEFAULT_MODEL = "multiwoz"
DESCRIBED_MODEL = "described"  # the default where there is a slots file
