"""How simulated people play Parade."""
