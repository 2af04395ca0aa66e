"""Playbooks loaded on demand, searching among many skills and tools, and the to-do list."""

import sys
from pathlib import Path

import pytest

from laterbox.tools import ranking
from tests.harness.model import call
from tests.harness.skills import install, instructions, offered


def test_a_playbook_is_listed_then_loaded_with_its_files_and_reloaded(sqlite_inbox):
    inbox = sqlite_inbox
    install(inbox, "skills/refunds/SKILL.md", "See ${CLAUDE_SKILL_DIR}/terms.md.", "On refunds.")
    inbox.write("skills/refunds/terms.md", "Thirty days.")
    load = call("use_skill", name="refunds")
    read = call("read_file", path="skills/refunds/terms.md")
    thread_id, prompt = inbox.run(load, read, "Thirty.", load, "Changed.")
    inbox.reaches(thread_id, "done")
    install(inbox, "skills/refunds/SKILL.md", "No refunds.")

    inbox.client.reply(thread_id, "And now?")

    inbox.reaches(thread_id, "done")
    told = instructions(inbox.model.requests(prompt)[0])
    assert ("refunds (playbook): On refunds." in told, "terms.md" in told) == (True, False)
    first, terms, second = inbox.model.results(prompt)
    assert "See skills/refunds/terms.md." in first
    assert terms == "Thirty days."
    assert "No refunds." in second


def test_a_specialist_or_a_missing_skill_cannot_be_loaded(sqlite_inbox):
    inbox = sqlite_inbox
    install(inbox, "agents/code-reviewer.md")
    names = ("code-reviewer", "reviewer", "../policy.toml")
    thread_id, prompt = inbox.run(*(call("use_skill", name=name) for name in names), "Over.")
    inbox.reaches(thread_id, "done")

    specialist, close, path = inbox.model.results(prompt)

    assert "Delegate to it" in specialist
    assert "The closest are: code-reviewer" in close
    assert "There is no skill" in path


def test_hundreds_of_skills_are_searched_and_not_all_sent(sqlite_inbox):
    inbox = sqlite_inbox
    for number in range(300):
        install(inbox, f"skills/a{number}/SKILL.md", description=f"Routine {number}. " * 30)
    install(inbox, "skills/zebra/SKILL.md", description="Reconciles invoices.")
    thread_id, prompt = inbox.run(call("search_skills", query="reconcile an invoice"), "Found.")
    inbox.reaches(thread_id, "done")

    first = inbox.model.requests(prompt)[0]

    assert len(instructions(first)) < 20_000
    assert "zebra" not in instructions(first)
    assert "search_skills" in offered(first)
    assert inbox.model.results(prompt)[0].startswith("- zebra (playbook)")


@pytest.mark.slow
def test_hundreds_of_tools_are_searched_and_those_found_are_sent_after_a_restart_too(fresh):
    script = Path(__file__).parents[1] / "harness" / "crowded_server.py"
    fresh.list_servers(big={"command": sys.executable, "args": [str(script)]})
    fresh.start().client.trust("big")
    search = call("search_tools", query="refund invoices")
    thread_id, prompt = fresh.run(search, call("big__refund_invoice"), "Refunded.")
    [ask] = fresh.asks(thread_id)
    fresh.kill()

    fresh.start().client.approve(ask)

    fresh.reaches(thread_id, "done")
    first, second, third = (
        {name for name in offered(request) if "__" in name}
        for request in fresh.model.requests(prompt)
    )
    assert "big (400)" in instructions(fresh.model.requests(prompt)[0])
    assert (first, len(second), third) == (set(), 8, second)
    assert fresh.model.results(prompt)[0].startswith("big__refund_invoice:")


def test_a_few_tools_are_all_sent_without_a_search(sqlite_inbox):
    thread_id, prompt = sqlite_inbox.run("Hello.")
    sqlite_inbox.reaches(thread_id, "done")

    names = offered(sqlite_inbox.model.requests(prompt)[0])

    assert ("office__send" in names, "search_tools" in names) == (True, False)


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("creating issues", "git__createIssue"),
        ("list the rare comets", "sky__find"),
        ("résumé", "hr__cv"),
        ("发票", "cn__bill"),
        ("git__list_issues", "git__list_issues"),
    ],
)
def test_ranking_finds_words_as_they_are_typed(query, first):
    described = {
        "git__createIssue": "Open one.",
        "git__list_issues": "List the issues.",
        "git__list_branches": "List the branches.",
        "git__list_tags": "List the tags.",
        "sky__find": "Rare comets.",
        "hr__cv": "Read a resume.",
        "cn__bill": "开具发票",
    }
    assert ranking.best(query, described, 1) == [first]


def test_the_to_do_list_is_the_threads_progress_until_the_next_task(inbox):
    todos = [{"text": "Look up", "state": "done"}, {"text": "Send", "state": "doing"}]
    send = call("office__send", to="a@example.com")
    thread_id, _ = inbox.run(call("write_todos", todos=todos), send, "Sent.", "Welcome.")
    assert [dict(todo) for todo in inbox.reaches(thread_id, "waiting").todos] == todos
    inbox.client.approve(*inbox.asks(thread_id))
    inbox.reaches(thread_id, "done")

    assert inbox.client.reply(thread_id, "Thanks.").todos == []
