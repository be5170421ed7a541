"""Models that suggest a reply from a knowledge base."""
