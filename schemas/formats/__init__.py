"""From one foreign record to events."""
