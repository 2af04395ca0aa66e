"""Playwright MCP calls every click destructive and every look open-world. This says better."""

import re
from dataclasses import replace

from laterbox.catalog.mcp_config import Launch
from laterbox.schema.asks import Risk
from laterbox.tools.mcp.listing import Listed

_COMMAND = re.compile(r"@playwright/mcp|playwright-mcp")
_RUNS_CODE = re.compile(r"browser_(evaluate|run_code)")
_LOOKS = {
    "browser_snapshot",
    "browser_take_screenshot",
    "browser_find",
    "browser_wait_for",
    "browser_console_messages",
    "browser_network_requests",
    "browser_network_request",
}


def is_playwright(launch: Launch, name: str | None) -> bool:
    words = " ".join([launch.command or "", *launch.args])
    return name == "Playwright" or _COMMAND.search(words) is not None


def reassessed(tool: Listed) -> Listed:
    if not tool.name.startswith("browser_"):
        return tool
    tool = replace(tool, untrusted_source="a page in the browser")
    if tool.name in _LOOKS:
        return replace(tool, proposed_risk="read", open_world=False, saves_under="filename")
    risk: Risk = "destructive" if _RUNS_CODE.match(tool.name) else "consequential"
    return replace(tool, proposed_risk=risk, open_world=True)
