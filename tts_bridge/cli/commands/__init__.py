"""The commands, a module each: they parse, call and print.

All are imported at every start, so a command imports what is heavy inside its function. Its `HELP`, and
the `help` of each of its parameters, is a key of the catalogue.
"""

from collections.abc import Callable
from typing import NamedTuple

from tts_bridge.cli.commands import (
    amend,
    anonymise,
    arena,
    check,
    demo,
    doctor,
    enter,
    export,
    import_,
    inspect,
    install,
    replay,
    review,
    score,
    serve,
    setup,
    site,
    start,
    stats,
    validate,
)


class Command(NamedTuple):
    function: Callable[..., int | None]
    """Returns the exit status, or None for 0."""
    help: str


COMMANDS = {
    "amend": Command(amend.amend, amend.HELP),
    "anonymise": Command(anonymise.anonymise, anonymise.HELP),
    "arena": Command(arena.arena, arena.HELP),
    "check": Command(check.check, check.HELP),
    "demo": Command(demo.demo, demo.HELP),
    "doctor": Command(doctor.doctor, doctor.HELP),
    "enter": Command(enter.enter, enter.HELP),
    "export": Command(export.export, export.HELP),
    "import": Command(import_.import_, import_.HELP),
    "inspect": Command(inspect.inspect, inspect.HELP),
    "install": Command(install.install, install.HELP),
    "replay": Command(replay.replay, replay.HELP),
    "review": Command(review.review, review.HELP),
    "score": Command(score.score, score.HELP),
    "serve": Command(serve.serve, serve.HELP),
    "setup": Command(setup.setup, setup.HELP),
    "site": Command(site.site, site.HELP),
    "start": Command(start.start, start.HELP),
    "stats": Command(stats.stats, stats.HELP),
    "validate": Command(validate.validate, validate.HELP),
}
