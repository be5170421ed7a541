"""From log files to a slots file and to labelled dialogues."""
