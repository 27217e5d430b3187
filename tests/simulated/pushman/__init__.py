"""How simulated people play Push Man."""
