"""Pipelines that a user could assemble, to time Turnstate against."""
