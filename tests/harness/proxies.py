"""Real TLS proxies, set up by the very text that the manual gives."""

import os
import re
import socket
import ssl
import subprocess
from contextlib import suppress

import httpx

from tests.harness import certificates
from tests.harness.programs import ROOT, free_port, need, until


def from_the_manual(language, changes):
    text = re.search(rf"```{language}\n(.*?)```", (ROOT / "docs/remote.md").read_text(), re.S)[1]
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, str(new))
    return text


class Proxy:
    """Make it before the inbox starts, and start it afterwards."""

    def __init__(self, kind, inbox):
        self._kind, self._inbox, self._port, self._process = kind, inbox, free_port(), None
        self.folder = inbox.folder / kind
        self.folder.mkdir()
        self.url = inbox.env["LATERBOX_ALLOWED_ORIGINS"] = f"https://localhost:{self._port}"
        self.certificate, _ = certificates.for_localhost(self.folder)
        self.trust = ssl.create_default_context(cafile=self.certificate)
        self.http = httpx.Client(base_url=self.url, verify=self.trust, timeout=90, trust_env=False)

    def start(self):
        upstream = {"127.0.0.1:7528": self._inbox.url.removeprefix("http://")}
        command = self._nginx(upstream) if self._kind == "nginx" else self._caddy(upstream)
        env = {"PATH": os.environ["PATH"], "HOME": str(self.folder)}
        with (self.folder / "output.log").open("w") as output:
            self._process = subprocess.Popen(command, env=env, stdout=output, stderr=output)

        def listens():
            assert self._process.poll() is None, self.logs
            with suppress(OSError), socket.create_connection(("127.0.0.1", self._port)):
                return True

        until(listens, "the proxy")
        return self

    @property
    def logs(self):
        return "".join(log.read_text() for log in self.folder.glob("*.log"))

    def close(self):
        self.http.close()
        if self._process:
            self._process.kill()
            self._process.wait()

    def _nginx(self, upstream):
        here = {
            "listen 443": f"listen 127.0.0.1:{self._port}",
            "inbox.example.com": "localhost",
            "/etc/ssl/laterbox/fullchain.pem": self.certificate,
            "/etc/ssl/laterbox/privkey.pem": self.certificate,
        }
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log error.log; events {}\n"
            f"http {{ access_log access.log; {''.join(f'{k}_temp_path {k};' for k in kinds)}\n"
            f"{from_the_manual('nginx', here | upstream)} }}"
        )
        return [need("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def _caddy(self, upstream):
        site = f"{self.url} {{\nbind 127.0.0.1\ntls {self.certificate} {self.certificate}"
        alone = "admin off\nauto_https off\nocsp_stapling off\nlog {"
        here = {"inbox.example.com {": site, "log {": alone}
        (self.folder / "Caddyfile").write_text(from_the_manual("caddyfile", here | upstream))
        return [need("caddy"), "run", "--config", self.folder / "Caddyfile"]
