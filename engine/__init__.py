"""The rules, the referee and the review. Knows no coordinates, files, clock or TTS."""
