"""Making automations, and waiting for what they do."""

from laterbox.schema.automations import AutomationChange, NewAutomation
from tests.harness.programs import until


def automate(inbox, *turns, **fields):
    """Every run follows the same script."""
    new = {"name": "Watch", "prompt": inbox.model.script(*turns), "timezone": "UTC", **fields}
    return inbox.client.add_automation(NewAutomation(**new))


def change(inbox, automation, **fields):
    return inbox.client.change_automation(automation.id, AutomationChange(**fields))


def history(inbox, automation):
    """Oldest first."""
    return inbox.client.occurrences(automation.id, limit=200).items[::-1]


def comes_to(inbox, automation, *outcomes):
    def found():
        return [each.outcome for each in history(inbox, automation)]

    until(lambda: found() == list(outcomes), lambda: f"{outcomes}, but it is {found()}")
    return history(inbox, automation)


def run_now(inbox, automation, status="done"):
    return inbox.reaches(inbox.client.run_automation(automation.id).thread_id, status)


def first_message(inbox, automation):
    """What the model was last given as its task."""
    return inbox.model.requests(automation.prompt)[-1]["messages"][1]["content"]
