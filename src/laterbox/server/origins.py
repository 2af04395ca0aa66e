"""The address that this server has for those who reach it through a proxy."""

from urllib.parse import urlsplit

from starlette.requests import Request


def own(request: Request) -> str:
    """As this request reached it. The guard has checked its `Origin` and its `Host`."""
    return _as_reached(request) or str(request.base_url).rstrip("/")


def public(request: Request) -> str:
    """For an address that is handed on: one asked for on the server itself must work elsewhere."""
    return _as_reached(request) or next(iter(request.app.state.origins), None) or own(request)


def _as_reached(request: Request) -> str | None:
    if origin := request.headers.get("origin"):
        return origin
    host = request.headers.get("host", "").lower()
    listed: list[str] = [o for o in request.app.state.origins if urlsplit(o).netloc == host]
    forwarded = f"{request.url.scheme}://{host}"
    return forwarded if forwarded in listed else next(iter(listed), None)
