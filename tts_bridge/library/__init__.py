"""The data folder: captures, logs, card maps, reviews and statistics."""
