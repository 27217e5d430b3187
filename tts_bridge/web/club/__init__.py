"""Running a club: its players, its seasons and its website."""
