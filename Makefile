api-types:
	.venv/bin/python scripts/openapi.py | npm --prefix web run --silent types
