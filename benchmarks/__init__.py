"""Speed, memory and strength, measured. `python -m benchmarks.NAME` runs one, `python -m benchmarks` all."""
