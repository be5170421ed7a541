"""Event types, their JSON Schemas and readers of log formats."""
