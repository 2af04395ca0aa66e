from datetime import timedelta

import pytest

from laterbox.clock import system_clock
from laterbox.errors import Unauthorized
from laterbox.server.links import FILES, FileLinks


def test_a_link_to_a_file_ends_when_it_says_and_cannot_be_stretched():
    links, now = FileLinks(FILES), system_clock()
    link = links.make("file", now)
    file_id, until, signature = link.url.split("/")[2:]

    links.check(file_id, until, signature, link.expires_at)

    with pytest.raises(Unauthorized):
        links.check(file_id, until, signature, link.expires_at + timedelta(seconds=1))
    with pytest.raises(Unauthorized):
        links.check(file_id, f"{until}0", signature, now)
