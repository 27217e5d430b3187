"""The shell of every page: one document that holds its scripts, styles and texts, and loads nothing."""

import json
import os
import re
from collections.abc import Iterable
from html import escape
from pathlib import Path
from urllib.parse import quote

from pydantic_core import to_jsonable_python

from tts_bridge.text import language, tr
from tts_bridge.text.language import VARIABLE
from tts_bridge.text.page_texts import page_messages

_SHARED = Path(__file__).with_name("shared")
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
    title: str,
    *scripts: Path,
    data: object = None,
    topics: Iterable[str] = (),
    folders: Iterable[Path] = (),
    served: bool = True,
) -> str:
    """A page that runs these JavaScript modules in order. `title` is a key of the catalogue.

    The page holds every module and style sheet of `shared/`, of `folders` and of the last script's
    folder. Scripts import them by folder and name, as in `import { h } from "shared/base.js"`, so a script
    may lie anywhere. It brings the style sheet of its own name.

    Scripts find `data`, and the messages of the catalogue's `topics`, through `base.js`. A page that is
    not `served` is a file on its own, so it has no links to the bridge and speaks its reader's language.
    """
    files = [path for folder in (_SHARED, *folders, scripts[-1].parent) for path in sorted(folder.iterdir())]
    imports = {
        _name(path): _module_url(path) for path in files if path.suffix == ".js" and path not in scripts
    }
    sheets = dict.fromkeys([*files, *(script.with_suffix(".css") for script in scripts)])
    style = "".join(path.read_text("utf-8") for path in sheets if path.suffix == ".css" and path.exists())
    texts = page_messages({"page", title.partition("-")[0], *topics})
    setup = {
        "title": title,
        "served": served,
        "hostLanguage": os.environ.get(VARIABLE) if served else None,
        "language": language(),
        "texts": texts,
        "data": data,
    }
    start = "".join(f'<script type="module" src="{escape(_module_url(path))}"></script>' for path in scripts)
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
{start}
</html>
"""


def split_at_data(html: str) -> tuple[str, str, str]:
    """What stands before a page's data, the data as JSON, and the rest. Pages of a kind differ only in it."""
    found = re.search(r'id="setup">.*?,"data":([^<]*)}</script>', html)
    assert found
    return html[: found.start(1)], found[1], html[found.end(1) :]


def _name(module: Path) -> str:
    return f"{module.parent.name}/{module.name}"


def _module_url(module: Path) -> str:
    """The last line names the module in the browser's debugger."""
    return _data_url("text/javascript", f"{module.read_text('utf-8')}\n//# sourceURL={_name(module)}")


def _data_url(media_type: str, text: str) -> str:
    return f"data:{media_type};charset=utf-8," + quote(text, safe=" !$&'()*+,/:;=>?@[]^`{|}")


def _json(value: object) -> str:
    """JSON that cannot end the script element around it."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=to_jsonable_python)
    return text.replace("<", "\\u003c")
