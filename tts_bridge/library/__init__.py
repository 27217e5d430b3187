"""The games in the data folder: their index, their reviews and the statistics."""
