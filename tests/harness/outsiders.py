"""Outside agents: real repositories, and a real MCP client of `laterbox mcp`."""

import subprocess
from contextlib import asynccontextmanager, contextmanager

import httpx2
from anyio.from_thread import start_blocking_portal
from mcp import Client as McpClient
from mcp.client.stdio import StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from laterbox.client import Agent
from tests.harness.inbox import LATERBOX


def git(folder, *args):
    who = ("-c", "user.name=Tester", "-c", "user.email=tester@example.com")
    done = subprocess.run(["git", "-C", folder, *who, *args], check=True, capture_output=True)
    return done.stdout.decode()


def repository(folder):
    folder.mkdir(parents=True)
    git(folder, "init", "-q", "-b", "main")
    git(folder, "commit", "-q", "--allow-empty", "-m", "Begin")
    return folder


def agent_in(inbox, folder, name="claude-code", conversation=None):
    return Agent(name, folder=folder, conversation=conversation, home=inbox.home)


def deliveries(inbox, ask):
    listed = inbox.http.get(f"/api/threads/{ask.thread_id}/deliveries").json()["items"]
    return [each["state"] for each in listed]


def recorded(inbox, ask):
    return [line.decision for line in inbox.client.ledger() if line.ask_id == ask.id]


class Tools:
    """An MCP client, for tests that are not async."""

    def __init__(self, portal, client):
        self._portal = portal
        self.client = client

    def listed(self):
        return {tool.name: tool for tool in self._portal.call(self.client.list_tools).tools}

    def start(self, name, /, **args):
        return self._portal.start_task_soon(self.client.call_tool, name, args)

    def __call__(self, name, /, **args):
        result = self.start(name, **args).result()
        assert not result.is_error, result.content[0].text
        return result.structured_content

    def refusal(self, name, /, **args):
        result = self.start(name, **args).result()
        assert result.is_error, result.structured_content
        return result.content[0].text


@contextmanager
def over_stdio(inbox, folder, *options):
    command, *args = (*LATERBOX, "mcp", *options)
    how = StdioServerParameters(command=command, args=args, env=inbox.environment, cwd=folder)
    with _connected(lambda: McpClient(how)) as tools:
        yield tools


@contextmanager
def over_http(inbox, token, **options):
    @asynccontextmanager
    async def client():
        headers = {"Authorization": f"Bearer {token}"}
        async with (
            httpx2.AsyncClient(headers=headers, timeout=90, trust_env=False, verify=False) as http,
            McpClient(
                streamable_http_client(f"{inbox.url}/mcp", http_client=http), **options
            ) as made,
        ):
            yield made

    with _connected(client) as tools:
        yield tools


@contextmanager
def _connected(make):
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(make()) as client:
        yield Tools(portal, client)
