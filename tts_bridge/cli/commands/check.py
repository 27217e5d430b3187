from tts_bridge.cli.options import CardMaps, Data, Files, Json

HELP = "files-check-help"


def check(files: Files, as_json: Json = False, cards: CardMaps = None, data: Data = None) -> int:
    from tts_bridge.cli.batch import each_file
    from tts_bridge.cli.check_report import checked_games, print_report, show_report
    from tts_bridge.cli.output import complain
    from tts_bridge.library.files.reading import read_card_map
    from tts_bridge.library.folder import DataFolder

    maps = [*DataFolder(data).card_maps(complain), *map(read_card_map, cards or ())]
    report = print_report if as_json else show_report
    return each_file(files, lambda path: report(path, checked_games(path, maps)))
