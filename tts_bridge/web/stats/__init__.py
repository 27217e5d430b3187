"""The statistics page, and the page of each player."""
