import pytest


@pytest.fixture
def box(sqlite_inbox):
    """The shared inbox. Plugins are removed properly, so that no trust is left behind."""
    yield sqlite_inbox
    (sqlite_inbox.home / "policy.toml").unlink(missing_ok=True)
    for plugin in sqlite_inbox.client.plugins().items:
        sqlite_inbox.client.uninstall(plugin.name)


@pytest.fixture
def install(box):
    def install(source, plugin=None, **choices):
        preview = box.client.preview_plugin(source, plugin=plugin).preview
        return box.client.install(preview, **choices)

    return install
