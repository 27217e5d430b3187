# The object on the table, and the commands that look into a save.

object-state-damaged = The record that the bridge's object keeps in this save is damaged.
object-state-newer = The bridge's object in this save is of a newer tts-bridge (format { $version }). Update tts-bridge.
object-newer = The bridge's object in this save is of a newer tts-bridge (script { $version }). Update tts-bridge.
object-name = tts-bridge
object-description = Records, referees and scores the game. Leave it on the table.

## The panel. The script puts a value where $value stands.

object-panel-link-online = Recording. The bridge answers.
object-panel-link-behind = The bridge answers, and is catching up on the record.
object-panel-link-lost = Recording. The bridge was away too long, so the oldest games are lost. An earlier save may still hold them.
object-panel-link-refused = Recording, but the bridge refused a part of the record. Save the game, update tts-bridge and import the save.
object-panel-link-calling = Calling the bridge on port { $value }…
object-panel-link-offline = No bridge answers on port { $value }. Host: start tts-bridge on this computer, or set its port below.
object-panel-link-failing = The bridge cannot take the record. Host: see its window.
object-panel-keeping = Play on: this object keeps the record, and saving the game keeps it for good.
object-panel-keeping-nearly-full = This object's record is { $value }% full. Save the game now.
object-panel-keeping-full = This object's record is full, and the oldest games are being dropped. Save the game now.
object-panel-second-object = Another tts-bridge object already records this table. Delete this one.
object-panel-on = ● { $value }
object-panel-off = ○ { $value }
object-panel-game = Game: { $value }
object-panel-deal = Shuffle and deal
object-panel-deal-ask = Gather all the cards and deal a new game?
object-panel-deal-too-few = At least { $value } players must be seated to deal.
object-panel-announce-hints = Say: hints and violations
object-panel-announce-violations = Say: violations only
object-panel-announce-silent = Say: nothing until the end
object-panel-running-score = Running score
object-panel-show-places = Show places
object-panel-mark = Mark a place…
object-panel-mark-stop = Stop marking
object-panel-mark-ask = Which place do you want to mark?
object-panel-mark-line-first = Marking { $value }: point at its first card and press Tab.
object-panel-mark-line-second = Marking { $value }: point at where it will grow to and press Tab.
object-panel-mark-box-first = Marking { $value }: point at one corner and press Tab.
object-panel-mark-box-second = Marking { $value }: point at the opposite corner and press Tab.
object-panel-unmark = Clear marks…
object-panel-unmark-ask = Forget every place that you marked for this game?
object-panel-dismiss = Dismiss violation
object-panel-leave = Take a seat out…
object-panel-leave-ask = Which seat leaves the game?
object-panel-bookmark = Bookmark
object-panel-end = End and score…
object-panel-end-ask = End the game now, and score the cards as they lie?
object-panel-void = Void the game…
object-panel-void-ask = Void this game? It will not count in any score or statistics.
object-panel-language = Language: English
object-panel-port = Port: { $value }
object-panel-port-ask = Which port does the bridge listen on? Its window says so.
object-panel-port-wrong = A port is a whole number from 1 to 65535.
