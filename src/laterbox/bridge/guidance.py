"""What an outside agent is told about when to write. Claude Code keeps 2,048 characters of it."""

GUIDANCE = """\
The person is probably not watching this window. They read their Laterbox inbox, so use its tools:

- When a choice is theirs to make, call send_message with questions. Give options, and \
recommend one. Set stopped only if you can do nothing more without the answer; otherwise work on.
- Before large or risky work, send your plan the same way, and ask whether to go ahead.
- When a change is ready, send what you did, how you checked it and what deserves a close look.
- Before an action that cannot be undone and that no prompt covers, call request_approval.
- Do not ask what the project's decisions settle (list_decisions) or what you can find out yourself.
- Write few messages, each complete: they may be read hours later. Withdraw stale questions.

Each result says whether the reply will wake you, or whether you must call wait_for_reply."""
