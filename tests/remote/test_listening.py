"""Listening beyond loopback, and whose forwarded headers are believed."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
import yaml

from laterbox.errors import Invalid
from laterbox.server import address
from laterbox.server.attempts import FAILURES
from tests.harness.programs import ROOT, need
from tests.harness.proxies import from_the_manual

OUTSIDE = "192.0.2.10"


def test_origins_and_proxies_are_read_strictly():
    written = {"LATERBOX_ALLOWED_ORIGINS": "HTTPS://A.test:443/, http://[::1]:80,http://b.test:443"}
    assert address.allowed_origins(written) == [
        "https://a.test",
        "http://[::1]",
        "http://b.test:443",
    ]
    for bad in (
        "a.test",
        "*",
        "https://a.test/x",
        "https://u@a.test",
        "https://a?b",
        "http://a:99999",
    ):
        with pytest.raises(Invalid, match="is not an origin"):
            address.allowed_origins({"LATERBOX_ALLOWED_ORIGINS": bad})
    assert address.trusted_proxies({}) == ["127.0.0.1/32", "::1/128"]
    assert address.trusted_proxies({"LATERBOX_TRUSTED_PROXIES": "none"}) == []
    for bad in ("*", "0.0.0.0/0", "::/0", "proxy.test"):
        with pytest.raises(Invalid, match="does not name a proxy"):
            address.trusted_proxies({"LATERBOX_TRUSTED_PROXIES": bad})


def from_the_dockerfile(pattern):
    return json.loads(
        re.search(rf"{pattern} (\[.*\])$", (ROOT / "Dockerfile").read_text(), re.M)[1]
    )


@pytest.mark.slow
def test_the_images_command_listens_beyond_loopback_only_with_a_token_and_origins(request, fresh):
    need("bwrap")
    network = str(Path("/proc/self/ns/net").readlink())
    if os.environ.get("OUTER_NETWORK", network) == network:
        rerun = [sys.executable, "-m", "pytest", "-q", "-m", "slow", request.node.nodeid]
        rerun += ["--basetemp", fresh.folder / "inner"]
        alone = [need("bwrap"), "--dev-bind", "/", "/", "--unshare-net", "--die-with-parent"]
        alone += ["--unshare-user", "--uid", "0", "--cap-add", "CAP_NET_ADMIN"]
        env = os.environ | {"OUTER_NETWORK": network}
        done = subprocess.run([*alone, *rerun], env=env, cwd=ROOT, capture_output=True, text=True)
        assert "1 passed" in done.stdout, done.stdout + done.stderr
        return
    for each in (OUTSIDE, "192.0.2.20", "192.0.2.30"):
        subprocess.run([need("ip"), "address", "add", each, "dev", "lo"], check=True)
    serve = from_the_dockerfile("^CMD")
    health = [sys.executable, *from_the_dockerfile(" CMD")[1:]]
    needed = {"LATERBOX_TOKEN": "t" * 32, "LATERBOX_ALLOWED_ORIGINS": f"http://{OUTSIDE}:7528"}
    for name, value in needed.items():
        fresh.env |= dict.fromkeys(needed) | {name: value}
        assert "would let other machines in" in fresh.cli(*serve, expect=1).stderr
    assert subprocess.run(health, capture_output=True).returncode == 1
    fresh.env |= needed | {"LATERBOX_TRUSTED_PROXIES": "192.0.2.30"}
    fresh.command, fresh._port = (*fresh.command[:-1], *serve), 7528
    fresh.start()

    def status(source, token, **headers):
        transport = httpx.HTTPTransport(local_address=source, verify=False)
        with httpx.Client(transport=transport, trust_env=False) as http:
            headers["Authorization"] = f"Bearer {token}"
            return http.get(f"http://{OUTSIDE}:7528/api/me", headers=headers).status_code

    def last_guess(source):
        claims = [{"X-Forwarded-For": f"10.0.0.{n}"} for n in range(FAILURES + 1)]
        return [status(source, f"guess-{n}", **claim) for n, claim in enumerate(claims)][-1]

    assert subprocess.run(health).returncode == 0
    assert (last_guess("192.0.2.20"), last_guess("192.0.2.30")) == (429, 401)
    assert status("192.0.2.20", "t" * 32) == 200
    assert status("192.0.2.20", "t" * 32, Host="evil.test") == 403
    assert status("192.0.2.20", "t" * 32, Origin="https://evil.test") == 403


@pytest.mark.slow
def test_the_compose_file_is_valid_with_the_manuals_variables_and_not_without(tmp_path):
    (tmp_path / "compose.yaml").write_text((ROOT / "compose.yaml").read_text())
    names = re.findall(r"^([A-Z_]+)=", (ROOT / "docs/remote.md").read_text(), re.M)

    def config(given):
        (tmp_path / ".env").write_text("".join(f"{name}={'x' * 32}\n" for name in given))
        command, env = [need("docker-compose"), "config"], {"PATH": os.environ["PATH"]}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)

    assert "see docs/remote.md" in config(names[:-1]).stderr
    services = yaml.safe_load(config(names).stdout)["services"]
    address.check_exposure("0.0.0.0", env := services["server"]["environment"])
    assert address.trusted_proxies(env) == ["172.30.75.0/24"]
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    tested = from_the_manual("caddyfile", {"inbox.example.com": "{$DOMAIN}", "127.0.0.1": "server"})
    assert (ROOT / "Caddyfile").read_text().endswith(tested)
