"""Words, tokens and typed values."""
