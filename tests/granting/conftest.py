import pytest

from tests.harness.granting import Project


@pytest.fixture
def project(inbox):
    return Project(inbox)


@pytest.fixture
def sqlite_project(sqlite_inbox):
    return Project(sqlite_inbox)
