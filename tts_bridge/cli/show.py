"""Games in the terminal. What is passed in must already have been through `engine.secrecy`."""

from rich.table import Table
from rich.text import Text

from engine.art import CardDesign
from engine.cards import UNKNOWN, Card, colour, kind
from engine.game import Game
from engine.log import GameLog, LoggedMove, Violation
from engine.message import Message, say
from engine.state import Score, State
from tts_bridge.cli.output import console, tell
from tts_bridge.text import render, tr
from tts_bridge.text.corrections import amendments_told
from tts_bridge.text.escape import for_terminal
from tts_bridge.text.wording import accusation, item_name, player_name, ranking, with_names


def headline(log: GameLog) -> Message:
    status = say(f"show-status-{log.status}")
    return say("show-game", game=log.game_name, players=players(log), status=status, count=len(log.moves))


def show_caveats(log: GameLog) -> None:
    """Whether the score is in doubt, and what the host has changed."""
    if log.doubtful:
        tell(with_names(say("show-doubtful", why=log.doubt or ""), log), "yellow")
    if amendments := amendments_told(log):
        tell(say("amend-amended-by"), "yellow")
    for _, told in amendments:
        tell(f"  {render(told)}")


def players(log: GameLog) -> tuple[str, ...]:
    return tuple(render(player_name(log, seat)) for seat in log.seats)


def show_move(log: GameLog, move: LoggedMove, changed: bool = False) -> None:
    key = "show-move-changed" if changed else "show-move-uncertain" if move.uncertain else "show-move"
    tell(f"{move.turn or '':>4}  " + tr(key, who=player_name(log, move.seat), move=move.move))


def show_violation(log: GameLog, violation: Violation) -> None:
    tell(with_names(accusation(violation), log), "dim" if violation.dismissed else "red")


def show_state(design: CardDesign, state: State) -> None:
    """A line for each place that holds cards. Decks and hidden cards are only counted."""
    table = Table.grid(padding=(0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    for place, cards in sorted(state.places.items()):
        shown = [] if kind(place) == "deck" else [_card(design, card) for card in cards if card != UNKNOWN]
        if hidden := len(cards) - len(shown):
            shown.append(Text(tr("show-hidden", count=hidden), "dim"))
        if shown:
            table.add_row(_plain(say("word-place", place=place)), Text(", ").join(shown))
    console().print(table)


def show_score(game: Game | None, score: Score, log: GameLog | None = None) -> None:
    show_figures(game, score, log)
    tell(with_names(score.why, log), "bold green")


def show_figures(game: Game | None, score: Score, log: GameLog | None) -> None:
    """Each figure of a score with the rule behind it. The log gives the players' names."""
    table = Table.grid(padding=(0, 2))
    for justify in ("left", "right", "left"):
        table.add_column(justify=justify, overflow="fold")
    for seat in ranking(game, score):
        table.add_row(_plain(player_name(log, seat)), str(score.totals[seat]), style="bold")
        for line in score.lines:
            if line.seat == seat:
                table.add_row(f"  {_plain(item_name(line.item))}", str(line.points), _plain(line.why))
    console().print(table)


def _card(design: CardDesign, card: Card) -> Text:
    """In its suit's own colours, which can be read on a dark terminal and on a light one."""
    suit = design.suits.get(colour(card))
    return Text(_plain(say("word-card", card=card)), f"{suit.ink} on {suit.fill}" if suit else "")


def _plain(message: Message) -> str:
    return for_terminal(render(message))
