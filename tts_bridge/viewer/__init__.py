"""The pages: the shell that all share, and the viewer of a game."""
