"""Architectures, runtimes, datasets, training, scoring and bundles."""
