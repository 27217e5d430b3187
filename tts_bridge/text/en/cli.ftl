# The command line as a whole.

cli-about = Records, referees, scores and reviews card games played in Tabletop Simulator.
cli-usage = Usage: { $line }
cli-commands = Commands
cli-options = Options
cli-default = { $text } Default: { $value }.
cli-option-lang = The language to speak. Default: the system's.
cli-option-help = Show this help.
cli-option-version = Show the version.
cli-option-files = Captures, game logs or TTS saves. A folder means the files in it.
cli-option-data = The folder for captures, game logs and card maps. Default: your data folder.
cli-option-saves = Tabletop Simulator's Saves folder, if it is not found by itself.
cli-option-cards = A card map that names nameless cards. May be given more than once.
cli-option-port = The port on which the table finds the bridge.
cli-option-no-open = Do not open a web browser.
cli-option-json = Print JSON, for programs.
cli-no-such-command = There is no command "{ $name }". The commands are: { $known }.
cli-no-such-language = There is no language "{ $name }". The languages are: { $known }.
cli-misuse =
    { $why }
    For help: { $command } --help
cli-missing = { $name } is missing: { $meaning }
cli-bad-value = The value of { $name } cannot be used. It is for: { $meaning }
cli-bad-number =
    { $name } needs a whole number{ $bounds ->
        [both] {" "}from { $least } to { $most }.
        [least] {" "}from { $least } up.
       *[none] {"."}
    }
cli-bad-date = { $name } needs a date such as 2026-03-01.
cli-no-such-option = There is no option { $name }.
cli-bad-option = The option { $name } lacks its value, or has one that it does not take.
cli-no-match = No file matches this pattern.
cli-left-over = Something is left over ({ $words }). The command comes first, and a path with spaces needs quotes.
