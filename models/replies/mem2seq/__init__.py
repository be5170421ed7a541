"""Mem2Seq."""
