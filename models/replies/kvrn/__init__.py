"""The Key-Value Retrieval Network."""
