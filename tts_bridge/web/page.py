"""The shell of every page: one document that holds its scripts, styles and texts, and loads nothing."""

import json
import re
from collections.abc import Iterable
from html import escape
from pathlib import Path
from urllib.parse import quote

from pydantic_core import to_jsonable_python

from tts_bridge.text import language
from tts_bridge.text import tr
from tts_bridge.text.page_texts import patterns

_PACKAGE = Path(__file__).resolve().parent.parent
_IMPORT = re.compile(r'^((?:import|export|\}).* from |import )"(\.[^"]+)";$', re.MULTILINE)
_COMMENT = re.compile(r"^ */\*.*?\*/\s*|^ +", re.MULTILINE | re.DOTALL)
_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline';"
    " img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'"
)
_ICON = (
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'>"
    "<rect x='3' y='6' width='16' height='23' rx='3' fill='#e0a526' transform='rotate(-12 11 17)'/>"
    "<rect x='12' y='3' width='16' height='23' rx='3' fill='#23795b' transform='rotate(9 20 15)'/></svg>"
)


def page(
    title: str, *scripts: Path, data: object = None, topics: Iterable[str] = (), served: bool = True
) -> str:
    """A page that runs these JavaScript modules in order. `title` is a key of the catalogue.

    A module brings along those that it imports, and the style sheet of the same name beside it. It
    finds `data`, and the texts of the catalogue's `topics`, through `base.js`. A page that is not
    `served` is a file on its own, so it has no links to the bridge and speaks its reader's language.
    """
    modules = _gather(script.resolve() for script in scripts)
    sheets = (module.with_suffix(".css") for module in modules)
    style = "".join(_trimmed(sheet) for sheet in sheets if sheet.exists())
    imports = {_name(path): _data_url("text/javascript", source) for path, source in modules.items()}
    texts = patterns({"page", title.partition("-")[0], *topics})
    setup = {"title": title, "served": served, "language": language(), "texts": texts, "data": data}
    start = "".join(f'import "{_name(script.resolve())}";' for script in scripts)
    return f"""<!doctype html>
<html lang="{language()}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>{escape(tr(title))}</title>
<link rel="icon" href="{escape(_data_url("image/svg+xml", _ICON))}">
<style>{style}</style>
<noscript>{escape(tr("page-needs-scripts"))}</noscript>
<script type="application/json" id="setup">{_json(setup)}</script>
<script type="importmap">{_json({"imports": imports})}</script>
<script type="module">{start}</script>
</html>
"""


def _gather(paths: Iterable[Path]) -> dict[Path, str]:
    """The source of each module, after those that it imports. Imports go by the import map's names."""
    modules: dict[Path, str] = {}

    def visit(path: Path) -> str:
        def relink(found: re.Match[str]) -> str:
            return f'{found[1]}"{visit((path.parent / found[2]).resolve())}";'

        if path not in modules:
            modules[path] = _IMPORT.sub(relink, _trimmed(path)) + f"//# sourceURL={_name(path)}"
        return _name(path)

    for path in paths:
        visit(path)
    return modules


def _name(module: Path) -> str:
    return module.relative_to(_PACKAGE).as_posix()


def _trimmed(path: Path) -> str:
    return _COMMENT.sub("", path.read_text(encoding="utf-8"))


def _data_url(media_type: str, text: str) -> str:
    return f"data:{media_type};charset=utf-8," + quote(text, safe=" !$&'()*+,/:;=>?@[]^`{|}")


def _json(value: object) -> str:
    """JSON that cannot end the script element around it."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=to_jsonable_python)
    return text.replace("<", "\\u003c")
