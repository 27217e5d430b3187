"""Push Man: its rules, its judge and its playout kernel."""
