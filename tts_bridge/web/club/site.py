"""The club's site: the standings, a page for each player, and the replay of every finished game."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from engine.log import GameLog
from engine.message import Message, Problem, say
from tts_bridge.library.club.club import Club, ClubView
from tts_bridge.library.club.roster import ClubPlayer, Roster
from tts_bridge.library.club.stats import Accuracies, GameFilter, leaderboards
from tts_bridge.library.folder import log_text
from tts_bridge.library.index import GameSummary, digest
from tts_bridge.library.reviews import Reviews
from tts_bridge.text import language, tr
from tts_bridge.web.club.site_folder import SiteFolder
from tts_bridge.web.library import listing
from tts_bridge.web.page import page
from tts_bridge.web.stats.pages import player_page, standings_page
from tts_bridge.web.table_view.tables import TableViews
from tts_bridge.web.viewer.replay import replay_page
from tts_bridge.web.viewer.sharing import for_sharing


class SiteReport(NamedTuple):
    told: Message
    left_out: list[Message]


def write_site(
    club: Club,
    reviews: Reviews,
    output: Path,
    progress: Callable[[float, float], object],
    *,
    names: bool = True,
    hands: bool = True,
) -> SiteReport:
    """`progress` is told how many pages are done, and of how many."""
    if output.resolve() in (club.folder.games.resolve(), club.folder.captures.resolve()):
        raise Problem(say("site-in-library"))
    whole = club.view()
    if whole.damage:  # It may hold the names under which people want to be shown.
        raise Problem(whole.damage)
    site, view, tables = SiteFolder(output), _published(whole, names), TableViews(club.folder)
    accuracies, release = reviews.accuracies(), version("tts-bridge")
    total = len(view.entries) + len(view.roster.players) + len(view.settings.seasons) + 2

    def replay(log: GameLog) -> str:
        return replay_page(log, reviews.stored(digest(log)), table=None if log.has_rules else tables.of(log))

    for done, entry in enumerate(view.entries, 1):
        log, damage = club.index.log(entry.id)
        if log.status == "finished" and not damage:  # It may have changed since the view was taken.
            shared = view.roster.named(for_sharing(log, hands=hands, names=names))
            has_capture = club.folder.capture_path(log.table).exists()
            source = repr((release, language(), digest(shared) in accuracies, has_capture, log_text(shared)))
            site.update(f"replays/{entry.id}.html", source, partial(replay, shared))
        progress(done, total)
    for done, (name, html) in enumerate(_overviews(view, accuracies), len(view.entries) + 1):
        site.write(name, html)
        progress(done, total)
    site.remove_stale_files()
    told = say("site-written", count=len(view.entries), file=str(output.absolute() / "index.html"))
    return SiteReport(told, [say("stats-left-out", why=why) for why in whole.left_out()])


def _published(view: ClubView, names: bool) -> ClubView:
    """Only the finished games, in which each player has one name: the present one, or a number."""
    finished = [entry for entry in view.entries if entry.status == "finished" and not entry.damage]
    roster, numbers = Roster(finished, view.settings.changes), dict[ClubPlayer, int]()

    def label(player: ClubPlayer) -> dict[str, str]:
        if names:
            return {"name": player.name, "id": player.id}
        number = numbers.setdefault(player, len(numbers) + 1)
        return {"name": tr("file-player", number=number), "id": str(number)}

    def labelled(entry: GameSummary) -> GameSummary:
        seats = roster.seats(entry.id)
        return entry._replace(
            players=tuple(it.model_copy(update=label(seats[it.seat])) for it in entry.players)
        )

    entries = list(map(labelled, finished))
    return view._replace(entries=entries, roster=Roster(entries), unreadable=[])


def _overviews(view: ClubView, accuracies: Accuracies) -> Iterator[tuple[str, str]]:
    """Every page but the replays, each after its path. `links.js` knows these paths too."""
    boards = {it: leaderboards(view, accuracies, GameFilter(simulated=it)) for it in (False, True)}
    for player in view.roster.players:
        yield f"players/{player.id}.html", player_page(player, view.roster, boards[player.simulated], None)
    seasons = view.settings.seasons
    for number, season in enumerate(reversed(seasons), 1):
        its = leaderboards(view, accuracies, GameFilter().within(season))
        yield f"seasons/{number}.html", standings_page(its, seasons, season, None)
    script, data = listing.SCRIPTS / "site_games.js", listing.listing(view)
    yield "games.html", page("page-games", script, data=data, topics=["library", "viewer"], served=False)
    yield "index.html", standings_page(boards[False], seasons, None, None)
