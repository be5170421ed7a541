"""The described tracker, which reads its slots from a slots file."""
