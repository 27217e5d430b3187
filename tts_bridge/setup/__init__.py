"""Getting a host to the first game: setting up, checking, and teaching cards."""
