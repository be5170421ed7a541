"""What the trackers share, and a folder for each architecture."""
