"""Simulated players for any game, and a fake TTS for them to play in. The demo and the test kit use both."""
