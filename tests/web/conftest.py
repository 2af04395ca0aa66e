from contextlib import closing

import pytest

from laterbox.schema.web import WebChange
from tests.harness import certificates
from tests.harness.site import Site


@pytest.fixture
def site():
    with closing(Site()) as made:
        yield made


@pytest.fixture
def web(sqlite_inbox, site):
    """The shared inbox with the web on, and the site as its search and its one allowed host."""
    sqlite_inbox.client.change_web(
        WebChange(enabled=True, search="searxng", searxng_url=site.url, private_hosts=[site.host])
    )
    return sqlite_inbox


@pytest.fixture
def certificate(tmp_path):
    return certificates.for_localhost(tmp_path)
