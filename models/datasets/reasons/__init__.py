"""Catalogues of contact reasons with their messages, for tuning and scoring sentence embeddings."""
