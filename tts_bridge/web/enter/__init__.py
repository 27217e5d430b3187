"""The page on which the host enters a game that was played without the object."""
