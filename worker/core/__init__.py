"""The tracking core, which knows nothing of Kafka or files."""
