"""Installing small skills and agent files, and looking at what a model was sent."""

import json


def install(inbox, path, body="Do it well.", description="For a test.", **keys):
    lines = [
        f"{key}: {json.dumps(value)}" for key, value in {"description": description, **keys}.items()
    ]
    inbox.write(path, "\n".join(["---", *lines, "---", body, ""]))


def offered(request):
    return {tool["function"]["name"] for tool in request.get("tools", [])}


def instructions(request):
    return request["messages"][0]["content"]
