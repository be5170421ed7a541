"""Kafka's clients, topics and transactions."""
