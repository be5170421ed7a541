"""Runs a bundle's network on a CPU or a GPU."""
