"""What the SDK's errors mean, in words that say what to do. This module loads the SDK."""

import httpx2
from mcp import MCPError
from mcp.client.oauth import AuthorizationRequiredError, OAuthError, PreRegistrationRequiredError

from laterbox.catalog.mcp_config import Launch
from laterbox.errors import LaterboxError
from laterbox.inbox import lines
from laterbox.tools.mcp.setbacks import SignInNeeded

NEVER_SENT = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.PoolTimeout, httpx2.ProxyError)


def innermost(error: BaseException) -> BaseException:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    return error


def explained(error: BaseException, launch: Launch, status: int | None) -> LaterboxError:
    """Why a server could not be used. `status` is that of its last HTTP response."""
    error = innermost(error)
    if isinstance(error, MCPError) and isinstance(error.__cause__, httpx2.RequestError):
        error = error.__cause__
    said = lines.one_line(str(error), 200) or type(error).__name__
    match error:
        case LaterboxError():
            return error
        case OAuthError():
            return of_sign_in(error)
        case TimeoutError():
            cause = "It did not answer in time."
        case httpx2.RequestError():
            cause = f"It cannot be reached ({said}). Check its url and the network."
        case OSError() if launch.transport == "stdio":
            what = error.filename or launch.command
            cause = f"It cannot be started: {error.strerror} ({what}). Check its command and cwd."
        case _ if status and status >= 400:
            cause = f"It answered with HTTP status {status}. {_advice(status, launch)}"
        case _ if launch.transport == "stdio":
            cause = f"It stopped before it had connected ({said})."
        case _:
            cause = f"It did not answer as an MCP server does ({said}). Check its url and type."
    return LaterboxError(cause)


def of_sign_in(error: OAuthError) -> LaterboxError:
    if isinstance(error, AuthorizationRequiredError):
        return SignInNeeded(error.challenge)
    if isinstance(error, PreRegistrationRequiredError):
        return LaterboxError(
            f"{error.issuer} does not let programs register themselves. Register Laterbox there, "
            'and put the "clientId" and a "callbackPort" under "oauth" in the server\'s entry. '
            "The redirect address is then http://localhost:PORT/callback."
        )
    if error.reason == "access_denied":
        return LaterboxError("The sign-in was declined.")
    # The SDK's further sentences are advice for programmers.
    cause = str(error).partition(". ")[0]
    detail = f" ({lines.one_line(error.description, 200)})" if error.description else ""
    return LaterboxError(f"Signing in failed: {lines.one_line(cause, 300)}{detail}.")


def _advice(status: int, launch: Launch) -> str:
    if status in (401, 403):
        return "Check the key in its headers, and what that key is allowed."
    if status == 429 or status >= 500:
        return "It may be down or busy."
    other = "http" if launch.transport == "sse" else "sse"
    return f'Check its url, and whether its type should be "{other}".'
