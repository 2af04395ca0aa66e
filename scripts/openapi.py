"""Print the OpenAPI document, without starting a server."""

import json

from laterbox.server.app import Api

print(json.dumps(Api().openapi(), indent=2))
