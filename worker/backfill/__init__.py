"""Tracking of log files."""
