"""Simulated evenings: bots play, and the stand-in table or a plain camera records them."""
