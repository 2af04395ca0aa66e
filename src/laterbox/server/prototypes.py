"""Answering a prototype's frame."""

import asyncio

from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response

from laterbox.errors import Forbidden, LaterboxError, NotFound
from laterbox.reviews import serving
from laterbox.server import isolation, links, page
from laterbox.server.wiring import Parts


async def respond(
    inbox: Parts, request: Request, link: tuple[str, str, str], path: str
) -> Response:
    """`link` is a review's id, a time and a signature."""
    try:
        inbox.prototype_links.check(*link, inbox.db.clock())
        # Only the page around a frame can keep it from going elsewhere.
        if request.headers.get("sec-fetch-dest") == "document":
            raise Forbidden("A prototype runs only inside the inbox. Open it from its thread.")
        if path == serving.SCRIPT:
            return _script()
        piece, paths = await inbox.db.read(serving.find, link[0], path)
    except LaterboxError as error:
        # A person reads this, in the frame.
        return PlainTextResponse(error.message, error.status, isolation.INERT)
    folder = f"{links.PROTOTYPES}{'/'.join(link)}/"
    runs = serving.is_page(piece)
    headers = isolation.of_page(request.state.origins, folder) if runs else isolation.INERT
    data = await asyncio.to_thread(serving.adapted, piece, paths, folder)
    return Response(data, media_type=piece.media_type, headers=headers)


def _script() -> Response:
    path = page.FOLDER / "inside.js"
    if not path.exists():
        raise NotFound("The web app has not been built. Run `make web`.")
    return FileResponse(path, media_type="text/javascript", headers=isolation.INERT)
