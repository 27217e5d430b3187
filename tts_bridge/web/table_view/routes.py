"""The pictures that a served table view shows."""

from pydantic import TypeAdapter
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from tts_bridge.library.files.formats import validated
from tts_bridge.web.context import folders_of, recorder_of
from tts_bridge.web.table_view.pictures import SERVED_HEIGHT, CardPictures, SheetSlot

_SLOT = TypeAdapter(SheetSlot)


def pictures_of(request: Request) -> CardPictures:
    return CardPictures(recorder_of(request).folder, folders_of(request))


def card_picture(request: Request) -> Response:
    """Any card of a sheet may be asked for, so the answer says nothing about a game."""
    card = validated(_SLOT.validate_python, dict(request.query_params))
    content = pictures_of(request).jpeg(card, SERVED_HEIGHT)
    if not content:
        return Response(status_code=204)
    return Response(content, media_type="image/jpeg", headers={"Cache-Control": "private, max-age=3600"})


ROUTES = [Route("/pictures/card", card_picture)]
