# What a check found. One that failed has its next step under the same key, with "-next".

doctor-help =
    Check the folders, the object, the port and the table's last contact.
    Each failure comes with its next step. The exit status is 1 if there is a fault.
doctor-saves = TTS's Saves folder: { $path }
doctor-saves-locked = Nothing can be written to TTS's Saves folder, { $path }. { $why }
doctor-saves-locked-next = Allow Python to write there. On Windows, look at "Controlled folder access" in Windows Security.
doctor-wrong-saves = { $why }
doctor-wrong-saves-next = Correct the path after --saves, or leave that option out.
doctor-no-tts = Tabletop Simulator's Saves folder was not found.
doctor-no-tts-next = Start TTS once on this computer and save any game. If the folder is in an unusual place, name it on the set-up page.
doctor-data = Your games are kept in { $path }
doctor-data-locked = Nothing can be written to the data folder, { $path }. { $why }
doctor-data-locked-next = Mend that, or start the bridge with --data and another folder.
doctor-object = The bridge's object, version { $version }, is among TTS's Saved Objects.
doctor-no-object = The bridge's object is not among TTS's Saved Objects.
doctor-no-object-next = Start tts-bridge again, or run "tts-bridge setup".
doctor-other-object = The object among TTS's Saved Objects is version { $version }, and this tts-bridge has version { $current }.
doctor-other-object-next = Start tts-bridge again, or run "tts-bridge setup".
doctor-other-port = The object among TTS's Saved Objects calls port { $found }, not { $port }.
doctor-other-port-next = Run "tts-bridge setup --port { $port }", or use port { $found } for the bridge too.
doctor-running = The bridge is running on port { $port }.
doctor-stopped = The bridge is not running. Its port, { $port }, is free.
doctor-stopped-next = Double-click the launcher, or run "tts-bridge". Leave its window open while you play.
doctor-port-taken = Port { $port } is held by another program, or is not allowed.
doctor-port-taken-next = Close that program, or start the bridge on another port with "tts-bridge --port N".
doctor-contact = A table is connected.
doctor-recorded = A table was last recorded at { $time }.
doctor-no-contact = No table has called yet.
doctor-no-contact-next = On this computer, host a game with the bridge's object in it. If its panel says that the bridge does not answer, save the game after playing: the bridge then reads it from the save.
doctor-silent = The table was last heard at { $time }.
doctor-silent-next = If you are still playing, see that the bridge's object is on the table. Loading a mod again removes it, so load a copy that has the object.
doctor-old-script = The object on the table is an older one, version { $version }.
doctor-old-script-next = It still records, but has no chores or bots. Save the game, and renew it on the set-up page. That writes a copy of the save.
doctor-new-script = The object on the table is version { $version }, which is newer than this tts-bridge.
doctor-new-script-next = Update tts-bridge.
doctor-nameless = The table has cards without names. It is being recorded.
doctor-nameless-next = Teach the cards at { $url }
doctor-unreadable = The table cannot be read as its game. { $why }
doctor-unreadable-next = Check the game that is chosen on the panel. Switch on "Show places" there, and mark any place that is wrong.
doctor-plugin = { $why }
doctor-plugin-next = Correct or remove that file, and start the bridge again. Until then, the game's tables are recorded without rules.
