"""The page that teaches nameless cards."""
