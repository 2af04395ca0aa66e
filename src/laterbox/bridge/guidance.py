"""What an outside agent is told about when to write. Claude Code keeps 2,048 characters of it."""

GUIDANCE = """\
The person is probably not watching this window. They read their Laterbox inbox, so use its tools:

- When a choice is theirs to make, call send_message with questions. Give options, and \
recommend one. Set stopped only if you can do nothing more without the answer; otherwise work on.
- Before large or risky work, call submit_plan, and wait until it is approved.
- To show how something would look, call submit_prototype.
- When a change is ready, call submit_review: small sections, in the order that explains it.
- After comments, revise and submit again with the same thread_id.
- Before an action that cannot be undone and that no prompt covers, call request_approval.
- Do not ask what the project's decisions settle (list_decisions) or what you can find out yourself.
- Write few messages, each complete: they may be read hours later. Withdraw stale questions.

Each result says whether the reply will wake you, or whether you must call wait_for_reply."""
