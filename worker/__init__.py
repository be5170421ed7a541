"""The tracking core and everything that serves it."""
