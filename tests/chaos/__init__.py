"""Seeded fault schedules against real brokers and workers."""
