"""Whether an ID token is the provider's, for this client and for this very sign-in."""

from contextlib import suppress
from datetime import datetime

from joserfc import jwk, jws, jwt
from joserfc.errors import ClaimError, JoseError

from laterbox.errors import Unauthorized
from laterbox.server.oidc.provider import Claims, Keys

# Neither `none` nor a shared secret: whoever had the provider's public key could sign with those.
ALGORITHMS = [f"{kind}{bits}" for kind in ("RS", "PS", "ES") for bits in (256, 384, 512)]
ALGORITHMS += ["EdDSA", "Ed25519"]
LEEWAY_SECONDS = 60

_MOST_KEYS = 100


def check(token: str, keys: Keys, issuer: str, client_id: str, nonce: str, now: datetime) -> Claims:
    claims = _signed(token, keys)
    try:
        jwt.JWTClaimsRegistry(
            now=int(now.timestamp()),
            leeway=LEEWAY_SECONDS,
            iss={"essential": True, "value": issuer},
            aud={"essential": True, "value": client_id},
            sub={"essential": True},
            exp={"essential": True},
            iat={"essential": True},
        ).validate(claims)
    except ClaimError as error:
        raise _refused(f"its {error.claim} is missing or wrong") from None
    if claims.get("nonce") != nonce:
        raise _refused("its nonce is that of another sign-in")
    shared = claims["aud"] not in (client_id, [client_id])
    if claims.get("azp", None if shared else client_id) != client_id:
        raise _refused("its azp does not name this client")
    if not (subject := str(claims["sub"])).isprintable() or len(subject) > 255:
        raise _refused("its sub is too long or cannot be printed")
    return Claims.model_validate(claims)


def _signed(token: str, keys: Keys) -> dict[str, object]:
    # Providers add headers of their own.
    registry = jws.JWSRegistry(algorithms=ALGORITHMS, strict_check_header=False)
    registry.max_header_length = 16_000
    # Each key is tried: a token need not name one, and one that cannot be read spoils no other.
    for key in keys.keys[:_MOST_KEYS]:
        with suppress(JoseError, ValueError, TypeError, LookupError, RecursionError):
            return jwt.decode(token, jwk.import_key(key), registry=registry).claims
    raise _refused("its signature is not by one of the provider's keys, with an accepted algorithm")


def _refused(why: str) -> Unauthorized:
    return Unauthorized(
        f"The provider's ID token was refused: {why}. "
        "Start again. If that fails, an admin must check the client and both clocks."
    )
