"""The bridge as a local web server: routes, guards and the watcher of TTS's Saves folder."""
