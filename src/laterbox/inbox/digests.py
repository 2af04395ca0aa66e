"""One way to hash a JSON value, whatever the order of its keys."""

import hashlib
import json


def digest(*values: object) -> str:
    canonical = json.dumps(values, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(canonical.encode()).hexdigest()
