"""What goes into TTS: our object, our tables and our cards."""
