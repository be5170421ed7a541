"""The distilled tracker: a small network that has learned one slots file, and reads each turn once."""
