"""The home page: the list of games."""
