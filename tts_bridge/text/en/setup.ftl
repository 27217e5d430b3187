## The commands

setup-help =
    Write the bridge's object and a ready table for each game into TTS's folders.
    None of your own saves is changed.
setup-start-help =
    Set up, start the bridge and open the set-up page. This runs when no command is named.
setup-object = The bridge's object: { $file }
setup-table = A table for { $game }: { $file }
setup-next = In TTS, the tables are under Games > Save & Load > tts-bridge, and the object under Objects > Saved Objects.
setup-page = The set-up page: { $url }
setup-running = The bridge is running already. Its set-up page: { $url }

## The page

setup-title = Set-up
setup-steps = To your first game
setup-step-load = In TTS, open Games > Save & Load > { $folder }. Load a ready table, or a copy of your own mod made below.
setup-step-sit = Everybody takes a seat. On a ready table, press "Shuffle and deal" on the panel. On your own mod, deal as usual.
setup-step-play = Play, and leave the bridge's window open. The panel shows whose turn it is, and at the end the score.
setup-step-replay = The game is then in the Library, to replay and review.
setup-pictures = At first, a ready table's pictures are on your computer alone. For friends to see them, load the table, open the Cloud Manager, press Upload All, and save the game under a new name.
setup-checks = Checks
setup-tone-good = OK
setup-tone-warn = To do
setup-tone-bad = Fault
setup-repair = Write it now
setup-renew = Renew it
setup-renew-unsaved = No recent save holds this table. Save the game in TTS, and press the button again.
setup-teach = Teach the cards
setup-own = Play on your own mod
setup-own-hint = One click writes a copy with the bridge's object in it, so that the object is still there when you load the game again. The original stays as it is.
setup-search = Search your mods and saves
setup-no-saves = No Workshop mod or save was found. Subscribe to a mod, load it once in TTS, and reload this page.
setup-no-match = Nothing has that name.
setup-more = Show all { $count }
setup-kind-workshop = Workshop mod
setup-kind-save = Save
setup-game = Game
setup-add = Add the referee
setup-copied = Done. In TTS, load "{ $name }" from Games > Save & Load > { $folder }.
setup-nameless = Its cards have no names. Teach them once, before or after you play.
setup-no-such-save = That mod or save is no longer there. Reload the set-up page.
setup-folder = TTS's folder
setup-folder-none = Tabletop Simulator's Saves folder was not found. Start TTS and save any game, and this page will notice. Or name the folder here.
setup-folder-hint = Open the "Tabletop Simulator" folder that has Saves and Mods in it, copy its path from the address bar, and paste it here. The bridge remembers it.
setup-folder-label = The path of TTS's folder
setup-folder-use = Use this folder
setup-folder-forget = Find it by itself
setup-folder-other = Use another folder
setup-folder-searched = By itself, the bridge looks in these places:
setup-folder-fixed = The folder was named when the bridge was started, with --saves or TTS_BRIDGE_SAVES. Start it without that to choose here.
setup-folder-missing = There is no folder at { $path }. Paste its whole path.
setup-folder-not-tts = { $path } has no Saves folder in it. Choose TTS's own folder, and save a game in TTS if you never have.
