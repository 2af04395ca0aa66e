"""ntfy, Slack, mail, Telegram and the rest, through Apprise. Their URLs are secrets."""

import logging
import re
from typing import TYPE_CHECKING
from urllib.parse import unquote

from laterbox.errors import Invalid
from laterbox.inbox import lines
from laterbox.notify.channels import NotSent

if TYPE_CHECKING:
    from apprise import NotifyBase

_SECONDS = 45
_MASK = "•••"
_HOST = re.compile(r"localhost|[\w-]+(\.[\w-]+)+")


def describe(url: str) -> tuple[str, str]:
    """The service's name, and its address with all but a real host masked."""
    service = _service(url)
    host = _host(service)
    where = f"{host}:{service.port}/" if host and service.port else f"{host}/" if host else ""
    return str(service.service_name), f"{url.partition('://')[0].lower()}://{where}{_MASK}"


def target(url: str) -> tuple[str, str | None, int | None]:
    """The scheme, host and port as Apprise reads them. ntfy's own service has no host."""
    service = _service(url)
    scheme = service.url(privacy=True).partition("://")[0]  # type: ignore[no-untyped-call]
    if getattr(service, "secure_mode", None) == "insecure":
        scheme = scheme.removesuffix("s")
    if scheme.startswith("ntfy") and getattr(service, "mode", None) == "cloud":
        return scheme, None, None
    return scheme, str(getattr(service, "smtp_host", None) or service.host), service.port


def send(url: str, title: str, body: str, *, follow_redirects: bool = True) -> None:
    import apprise

    service = _service(url)
    if not follow_redirects:
        service.redirects = False
    sender = apprise.Apprise(service, asset=service.asset)
    result = sender.notify(body, title, body_format="text", timeout=_SECONDS)
    if result:
        return
    said = " ".join(entry.message for entry in result.logs())
    # Some services' messages repeat parts of their URL.
    parts = {part for text in (url, unquote(url)) for part in re.split(r"[:/@?&=#,]", text)[1:]}
    parts |= {unquote(part) for part in parts}
    for part in sorted(parts - {_host(service), ""}, key=len, reverse=True):
        said = re.sub(rf"(?<![a-z]){re.escape(part)}(?![a-z])", _MASK, said, flags=re.IGNORECASE)
    raise NotSent(lines.one_line(said, 300) or f"{service.service_name} did not take it in time.")


def _service(url: str) -> "NotifyBase":
    import apprise

    # Both write addresses to the log.
    logging.getLogger("apprise").propagate = False
    logging.getLogger("urllib3").setLevel(logging.ERROR)
    asset = apprise.AppriseAsset(
        app_id="Laterbox",
        app_desc="Laterbox",
        app_url="",
        image_url_mask="",
        image_url_logo="",
        image_path_mask=False,
        interpret_emojis=False,
    )
    try:
        service = apprise.Apprise.instantiate(url, asset) if url.isprintable() else None
    except ValueError:
        service = None
    if service is None:
        raise Invalid(
            "Apprise cannot use that URL: its service is unknown or not installed, or a part is "
            "missing. Write it like ntfys://ntfy.sh/TOPIC or tgram://BOT_TOKEN/CHAT_ID; "
            "Apprise's documentation gives each service's form."
        )
    return service


def _host(service: "NotifyBase") -> str:
    """Many services' URLs have a token or a topic where the host would be."""
    host = str(service.host or "")
    return host if "host" in service.template_tokens and _HOST.fullmatch(host) else ""
