"""The resolver and the transport are substitutes, so even a broken guard sends nothing."""

import asyncio
import gzip
import socket
import tracemalloc
import zlib
from ipaddress import IPv4Address, ip_address

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.tools.web import addresses, download
from laterbox.tools.web.addresses import WebFailure
from laterbox.tools.web.download import Downloader

PUBLIC = "93.184.216.34"


def reply(body=b"Hello", status=200, **headers):
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    return httpx.Response(status, headers=named, stream=httpx.ByteStream(body))


class Network:
    def __init__(self, *replies, **names):
        self.replies = list(replies)
        self.names = {"public": [PUBLIC]} | names
        self.sent = []

    def get(self, address, allowed=()):
        downloader = Downloader(self._look_up, lambda: httpx.MockTransport(self._answer))
        return asyncio.run(downloader.get(addresses.parse(address), allowed))

    async def _look_up(self, host):
        found = self.names.get(host.partition(".")[0])
        if found is None:
            raise socket.gaierror
        return [ip_address(each) for each in (found() if callable(found) else found)]

    async def _answer(self, request):
        self.sent.append(request)
        answer = self.replies.pop(0) if self.replies else reply()
        if isinstance(answer, Exception):
            raise answer
        return await answer() if callable(answer) else answer


PRIVATE = """
    localhost LOCALHOST. app.localhost 127.0.0.1 127.1 2130706433 0x7f000001 0x7f.1 017700000001
    127.0.0.1. 0 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.169.254 100.64.0.1 192.0.0.192
    168.63.129.16 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 [::] [::1] [0:0:0:0:0:0:0:1]
    [::ffff:127.0.0.1] [::ffff:a9fe:a9fe] [::10.0.0.1] [64:ff9b::a00:1] [64:ff9b:1::1]
    [2002:7f00:1::] [2001::1] [fd00:ec2::254] [fe80::1] [fec0::1] [ff02::1]
""".split()  # noqa: SIM905


@pytest.mark.parametrize("host", PRIVATE)
def test_a_private_address_is_refused_in_any_spelling_and_after_a_redirect(host):
    direct, redirected = Network(), Network(reply(status=302, Location=f"http://{host}/"))

    with pytest.raises(WebFailure, match="is a private address"):
        direct.get(f"http://{host}/")
    with pytest.raises(WebFailure, match="is a private address"):
        redirected.get("http://public.test/")

    assert direct.sent == []
    assert [request.url.host for request in redirected.sent] == [PUBLIC]


@settings(derandomize=True, deadline=None, database=None, max_examples=60)
@given(
    st.one_of(st.ip_addresses(network=each) for each in ("127.0.0.0/8", "169.254.0.0/16")),
    st.lists(st.sampled_from(["{}", "0x{:x}", "0{:o}", "0X{:04X}"]), min_size=1, max_size=4),
)
def test_no_way_of_writing_the_numbers_gets_a_request_sent(ip, forms):
    leading = list(ip.packed[: len(forms) - 1])
    numbers = [*leading, int.from_bytes(ip.packed[len(leading) :])]
    host = ".".join(form.format(number) for form, number in zip(forms, numbers, strict=True))
    assert IPv4Address(socket.inet_aton(host)) == ip
    network = Network()

    with pytest.raises(WebFailure, match=r"private address|not a valid address"):
        network.get(f"http://{host}/")

    assert network.sent == []


@pytest.mark.parametrize("address", ["10.0.0.1", "::ffff:10.0.0.1", "fe80::1"])
def test_a_name_that_leads_to_a_private_machine_is_refused(address):
    network = Network(inner=[address])

    with pytest.raises(WebFailure, match=r"laterbox web allow inner\.test:8080"):
        network.get("http://inner.test:8080/")

    assert network.sent == []


def test_the_machine_that_was_checked_is_the_one_connected_to():
    answers = iter([[PUBLIC, "10.0.0.1"], ["127.0.0.1"]])
    network = Network(shifty=lambda: next(answers))

    network.get("https://Shifty.test:8443/a?b=c#d")

    [request] = network.sent
    assert str(request.url) == f"https://{PUBLIC}:8443/a?b=c"
    assert request.headers["Host"] == "shifty.test:8443"
    assert request.extensions["sni_hostname"] == "shifty.test"


def test_a_machine_that_is_down_gives_way_to_the_next_but_never_to_a_private_one():
    down = httpx.ConnectError("Refused")
    network = Network(down, down, mixed=["10.0.0.1", "2606:2800:220:1::1", PUBLIC])

    with pytest.raises(WebFailure, match=r"connection to mixed.test failed \(Refused\)"):
        network.get("http://mixed.test/")

    assert [request.url.host for request in network.sent] == [PUBLIC, "2606:2800:220:1::1"]


@pytest.mark.parametrize(
    ("allowed", "read", "refused"),
    [
        ("wiki.lan", "http://WIKI.lan./", "http://wiki.lan.test/"),
        ("*.corp.test", "http://wiki.corp.test/", "http://wiki.notcorp.test/"),
        ("localhost:3000", "http://localhost:3000/", "http://localhost/"),
        ("10.0.0.0/24", "http://wiki.lan/", "http://10.0.1.1/"),
        ("10.0.0.5", "http://[::ffff:10.0.0.5]/", "http://10.0.0.6/"),
        ("[::1]:443", "https://localhost/", "https://127.0.0.1/"),
    ],
)
def test_an_allowed_host_or_network_is_read_and_its_neighbour_is_not(allowed, read, refused):
    network = Network(wiki=["10.0.0.5"])

    assert network.get(read, [allowed]).data == b"Hello"
    with pytest.raises(WebFailure, match="is a private address"):
        network.get(refused, [allowed])


@pytest.mark.parametrize(
    "target",
    [
        "file:///etc/passwd",
        "ftp://public.test/",
        "http://a:b@public.test/",
        "http://[",
        "//a:99999",
    ],
)
def test_a_redirect_to_what_is_no_plain_web_address_is_not_followed(target):
    network = Network(reply(status=301, Location=target))

    with pytest.raises(WebFailure, match="redirects to what cannot be read"):
        network.get("http://public.test/")

    assert len(network.sent) == 1


def test_redirects_are_followed_without_cookies_up_to_a_limit():
    def hops(count):
        return [reply(status=302, Location=f"/{n}", Set_Cookie="a=b") for n in range(count)]

    network = Network(*hops(10))

    assert str(network.get("http://public.test/").url) == "http://public.test/9"
    assert not any("Cookie" in request.headers for request in network.sent)
    with pytest.raises(WebFailure, match="more than 10 times"):
        Network(*hops(11)).get("http://public.test/")


@pytest.mark.parametrize(
    ("name", "packed"),
    [
        ("gzip", gzip.compress(b"Hello")),
        ("deflate", zlib.compress(b"Hello")),
        ("deflate", zlib.compress(b"Hello", wbits=-15)),
    ],
    ids=["gzip", "zlib", "raw"],
)
def test_a_packed_reply_is_unpacked_and_half_of_one_is_refused(name, packed):
    assert Network(reply(packed, Content_Encoding=name)).get("public.test").data == b"Hello"
    with pytest.raises(WebFailure, match="damaged"):
        Network(reply(packed[:-3], Content_Encoding=name)).get("public.test")


def test_a_reply_is_not_unpacked_past_the_limit(monkeypatch):
    monkeypatch.setattr(download, "BODY_BYTES", 1_000_000)
    network = Network(reply(gzip.compress(bytes(30_000_000), 1), Content_Encoding="gzip"))

    tracemalloc.start()
    try:
        with pytest.raises(WebFailure, match="limit of 1 MB"):
            network.get("public.test")
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


def test_a_reply_without_an_end_is_given_up():
    async def endless():
        while True:
            yield bytes(1_000_000)

    with pytest.raises(WebFailure, match="limit of 20 MB"):
        Network(httpx.Response(200, content=endless())).get("public.test")


def test_a_site_that_never_answers_is_given_up(monkeypatch):
    monkeypatch.setattr(download, "SECONDS", 0.05)

    with pytest.raises(WebFailure, match="did not finish"):
        Network(lambda: asyncio.Event().wait()).get("public.test")


def test_a_name_that_does_not_exist_is_named():
    with pytest.raises(WebFailure, match=r"The name gone\.test cannot be found"):
        Network().get("gone.test")


@pytest.mark.parametrize("host", ["public..test", f"{'a' * 64}.test", ".test"])
def test_a_name_that_no_resolver_takes_is_refused_and_so_is_a_redirect_to_it(host):
    with pytest.raises(WebFailure, match="not a valid address"):
        Network().get(f"https://{host}/")
    with pytest.raises(WebFailure, match="not a valid address"):
        Network(reply(status=302, Location=f"https://{host}/")).get("public.test")
