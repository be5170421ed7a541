"""The analytics store and its web page."""
