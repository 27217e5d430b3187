from random import Random

import pytest

from engine.games import GAMES
from tts_bridge.setup.sheet_order import BoxCard, box_cards, propose

PARADE, PUSHMAN = GAMES["parade"], GAMES["pushman"]
SIX, FOUR = ("red", "green", "yellow", "blue", "black", "purple"), ("blue", "red", "green", "purple")


def by_colour(colours, ranks):
    return [f"{shade}-{rank}" if rank is not None else None for shade in colours for rank in ranks]


def taught(game, sheet, guess=True):
    """A host who answers each question, then corrects what is wrong. Gives the sheet and the clicks."""
    truth = {}
    for entry in box_cards(game):
        cells = [cell for cell, card in enumerate(sheet) if card == entry.card]
        truth[entry] = cells[entry.copy] if entry.copy < len(cells) else None
    answers = {}
    while True:
        cells, question = propose(game, len(sheet), answers, guess)
        question = question or next((entry for entry in truth if cells.get(entry) != truth[entry]), None)
        if question is None:
            cards = {cell: entry.card for entry, cell in cells.items()}
            return [cards.get(cell) for cell in range(len(sheet))], len(answers)
        assert question not in answers
        answers[question] = truth[question]


ORDERS = {
    "by colour": (PARADE, [*by_colour(SIX, range(11)), *[None] * 4], 7),
    "descending": (PARADE, by_colour(SIX, range(10, -1, -1)), 7),
    "zero last": (PARADE, by_colour(SIX, [*range(1, 11), 0]), 8),
    "by number": (PARADE, [f"{shade}-{number}" for number in range(11) for shade in SIX], 7),
    "a blank after each colour": (PARADE, by_colour(SIX, [*range(11), None]), 7),
    "zeros in a row of their own": (PARADE, by_colour(SIX, range(1, 11)) + by_colour(SIX, [0]), 16),
    "by file name": (PARADE, by_colour(SIX, sorted(map(str, range(11)))), 16),
    "copies share a slot": (PUSHMAN, by_colour(FOUR, [*range(10), "push", "super"]), 7),
    "no super push": (PUSHMAN, by_colour(FOUR, [*range(10), "push", None, None]), 8),
    "twice in a row": (PUSHMAN, by_colour(FOUR, [*sorted([*range(10)] * 2), *["push"] * 4, "super"]), 12),
    "two runs": (PUSHMAN, by_colour(FOUR, [None, *range(10), *range(10), "super", *["push"] * 4]), 12),
}


@pytest.mark.parametrize(("game", "sheet", "most_clicks"), ORDERS.values(), ids=ORDERS)
def test_an_orderly_sheet_takes_few_clicks(game, sheet, most_clicks):
    found, clicks = taught(game, sheet)
    assert found == sheet
    assert clicks <= most_clicks


@pytest.mark.parametrize("guess", [True, False])
def test_a_shuffled_sheet_can_be_taught_card_by_card(guess):
    sheet = Random(1).sample(PARADE.cards, len(PARADE.cards))
    assert taught(PARADE, sheet, guess)[0] == sheet


def test_a_guess_never_leaves_the_sheet_or_displaces_an_answer():
    answers = {BoxCard("yellow", "0", 0): 0, BoxCard("yellow", "10", 0): 10, BoxCard("red", "0", 0): 5}
    cells = propose(PARADE, 13, answers).cells
    assert answers.items() <= cells.items()
    assert sorted(cells.values()) == list(range(13))
