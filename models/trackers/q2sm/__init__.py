"""Q2SM, as its paper has it."""
