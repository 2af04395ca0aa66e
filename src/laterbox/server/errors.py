"""Every error as `{"error": {"code", "message"}}`."""

from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from laterbox import userfiles
from laterbox.errors import Invalid, LaterboxError, TooMany


def response(error: LaterboxError) -> JSONResponse:
    headers = {"WWW-Authenticate": "Bearer"} if error.status == 401 else {}
    if isinstance(error, TooMany):
        headers["Retry-After"] = str(error.seconds)
    body = {"error": {"code": error.code, "message": error.message}}
    return JSONResponse(body, error.status, headers)


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(LaterboxError)
    async def ours(_request: Request, error: LaterboxError) -> JSONResponse:
        return response(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(_request: Request, error: RequestValidationError) -> JSONResponse:
        causes = [
            userfiles.describe({**problem, "loc": problem["loc"][1:] or ("The body",)})  # type: ignore[typeddict-item]
            for problem in error.errors()[:5]
        ]
        return response(Invalid(" ".join(causes)))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> JSONResponse:
        status = HTTPStatus(error.status_code)
        message = f"{status.phrase}: {request.method} {request.url.path[:200]}"
        body = {"error": {"code": status.name.lower(), "message": message}}
        return JSONResponse(body, status, error.headers)

    @app.exception_handler(ClientDisconnect)
    async def hung_up(_request: Request, _error: ClientDisconnect) -> JSONResponse:
        return response(Invalid("The upload was broken off."))

    @app.exception_handler(Exception)
    async def fault(_request: Request, _error: Exception) -> JSONResponse:
        message = "Laterbox met a fault of its own. logs/server.log has the details."
        return response(LaterboxError(message, code="internal"))
