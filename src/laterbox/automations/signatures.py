"""Whether a delivery comes from someone who has the webhook's secret."""

import hmac
import secrets
from collections.abc import Mapping

from standardwebhooks.webhooks import Webhook, WebhookVerificationError

from laterbox.errors import Unauthorized


def new_secret() -> str:
    """In the form of Standard Webhooks. Hex is base64 too, and needs no quoting anywhere."""
    return f"whsec_{secrets.token_hex(24)}"


def offered(headers: Mapping[str, str]) -> str:
    """Every proof that a delivery carries, right or wrong."""
    names = ("authorization", "x-trigger-secret", "x-hub-signature-256", "webhook-signature")
    return "\n".join(headers.get(name, "") for name in names).strip()


def check(secret: str, headers: Mapping[str, str], body: bytes) -> None:
    """One good proof is enough: a proxy may add an `Authorization` of its own."""
    scheme, _, token = headers.get("authorization", "").partition(" ")
    proofs = {
        "The bearer token": (token if scheme.lower() == "bearer" else None, secret),
        "X-Trigger-Secret": (headers.get("x-trigger-secret"), secret),
        "X-Hub-Signature-256": (
            headers.get("x-hub-signature-256"),
            f"sha256={hmac.digest(secret.encode(), body, 'sha256').hex()}",
        ),
    }
    fault = (
        "This needs the webhook's secret: as a bearer token or X-Trigger-Secret, or as a "
        "signature in X-Hub-Signature-256 or webhook-signature."
    )
    for name, (given, expected) in proofs.items():
        if given is not None:
            if hmac.compare_digest(given.strip().encode(), expected.encode()):
                return
            fault = f"{name} does not match this webhook's secret. Has it been rotated?"
    if "webhook-signature" in headers:
        try:
            Webhook(secret).verify(body, dict(headers), json_parse=False)
        except WebhookVerificationError as error:
            fault = f"webhook-signature was refused: {error}."
        else:
            return
    raise Unauthorized(fault)
