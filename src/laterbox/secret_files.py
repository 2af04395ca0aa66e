"""Which files look as if they hold keys or passwords, and so are never copied into the inbox."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

_NAMES = (
    *(".env", ".env.*", "*.env", ".envrc", ".dev.vars", "*.tfvars", "*.tfstate", "*.tfstate.*"),
    *("*.pem", "*.key", "*.p8", "*.p12", "*.pfx", "*.jks", "*.keystore", "*.kdbx", "*.ppk"),
    *("id_rsa*", "id_dsa*", "id_ecdsa*", "id_ed25519*"),
    *(".netrc", ".npmrc", ".pypirc", ".pgpass", ".git-credentials", ".htpasswd"),
    *("credentials", "credentials.json", ".credentials.json", "secrets.y*ml", "secrets.json"),
    *(".git", ".ssh", ".aws", ".gnupg", ".kube", ".docker", ".laterbox"),
)
_CONTENT = re.compile(rb"-----BEGIN [A-Z ]*PRIVATE KEY|\blbxa?_[\w-]{43}")


def by_name(parts: Iterable[str]) -> bool:
    """`parts` are the names of a file and of the folders that it is in."""
    return any(fnmatchcase(name.lower(), pattern) for name in parts for pattern in _NAMES)


def by_content(data: bytes) -> bool:
    return _CONTENT.search(data) is not None
