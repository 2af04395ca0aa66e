"""The ledger's public format: its hashes, its exports, and checking either. It needs no server."""
