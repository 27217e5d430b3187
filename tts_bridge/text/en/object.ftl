# The object on the table, and the commands that look into a save.

object-state-damaged = The record that the bridge's object keeps in this save is damaged.
object-state-newer = The bridge's object in this save is of a newer tts-bridge (format { $version }). Update tts-bridge.
