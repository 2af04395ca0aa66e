"""Asking less: grants, the rules that history suggests, and running without approvals."""
