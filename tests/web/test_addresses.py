from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.schema.web import Found, plain_host
from laterbox.tools.web import addresses, results
from laterbox.tools.web.addresses import WebFailure


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Read https://A.test/x#top.", "https://a.test/x"),
        ("(see https://a.test/x?y=1), then", "https://a.test/x?y=1"),
        ("https://a.test/wiki/Mole_(unit).", "https://a.test/wiki/Mole_(unit)"),
        ("[one](https://a.test/1),[two](https://a.test/2)", "https://a.test/1"),
        ("[one](https://a.test/1),[two](https://a.test/2)", "https://a.test/2"),
        ("[https://a.test/1](https://a.test/2)", "https://a.test/2"),
        ("https://a.test/1,https://a.test/2", "https://a.test/1"),
        ("<https://a.test/x> or", "https://a.test/x"),
        ("**https://a.test/x**", "https://a.test/x"),
        ("“https://a.test/x”", "https://a.test/x"),
        ("请看https://a.test/x。谢谢", "https://a.test/x"),
        ("https://a.test:443", "https://a.test/"),
        ("Is it on a.test/pricing?", "https://a.test/pricing"),
        ("Look at www.a.test.", "http://www.a.test/"),
        ("https://bücher.test/Bär", "https://xn--bcher-kva.test/B%C3%A4r"),
        ("http://[::1]:80/x,", "http://[::1]/x"),
    ],
)
def test_an_address_is_found_however_it_sits_in_a_sentence(written, meant):
    assert meant in addresses.within(written)
    assert str(addresses.parse(meant)) == meant


def test_a_mail_address_and_a_plain_word_are_no_web_addresses():
    assert addresses.within("Write to first.last@mail.a.test, e.g. about v1.2") == set()


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"./:@[]()%#?\\ \n\0é-", "http://", "a.test", "xn--", "80"])))
def test_any_text_is_read_or_refused_and_one_spelling_is_final(pieces):
    text = "".join(pieces)
    found = addresses.within(text)
    with suppress(WebFailure):
        found.add(str(addresses.parse(text)))

    assert {str(addresses.parse(each)) for each in found} == found


@pytest.mark.parametrize(
    ("query", "url", "counts"),
    [
        ("heat pump", "https://a.test/wiki/Heat_pump", True),
        ("site:a.test/docs pumps", "https://a.test/docs/pumps", True),
        ("a.test prices", "https://a.test/pricing", True),
        ("https://a.test/?d=secret", "https://a.test/?d=secret", False),
        ("open secret.a.test now", "https://secret.a.test/", False),
        ("see a.test/secret", "https://www.a.test/secret?utm_source=x", False),
        ("see https://secret.a.test", "https://secret.a.test/?utm_source=x", False),
        ("the sécret word", "https://a.test/find?q=the+s%C3%A9cret%20word", False),
    ],
)
def test_a_result_that_was_built_from_the_query_vouches_for_nothing(query, url, counts):
    listed = results.listing(results.tidied([Found(title="", url=url, snippet="")]), query)

    assert results.vouched(listed) == [url] * counts


@settings(derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"\n\r\u2028\x85 ", "Address: ", "https://b.test/"])))
def test_no_title_or_snippet_passes_for_a_result(pieces):
    text = "".join(pieces)
    found = results.tidied([Found(title=text, url="https://a.test/", snippet=text)])

    assert results.vouched(results.listing(found, "pumps")) == ["https://a.test/"]


def test_a_private_host_is_kept_in_one_spelling():
    typed = [" Wiki.LAN. ", "http://localhost:3000/", "192.168.1.7/24", "[::1]", "[0::1]:80"]

    plain = ["wiki.lan", "localhost:3000", "192.168.1.0/24", "::1", "[::1]:80"]
    assert [plain_host(each) for each in typed] == [plain_host(each) for each in plain] == plain


@pytest.mark.parametrize("typed", ["", "*", "a b", "wiki.lan/page", "10.0.0.300", "a:0", "1/99"])
def test_what_is_no_host_or_network_is_refused(typed):
    with pytest.raises(ValueError, match="is not a host or a network"):
        plain_host(typed)
