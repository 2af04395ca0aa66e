"""What each number means. The page, the command and the report all show these words."""

from laterbox.schema.stats import Definition

DEFINITIONS = {
    "needed": Definition(
        term="How often a person was needed",
        text="Of the runs that began in the range, the share that opened any ask. An intervention "
        "is an ask (an approval, a question or a review) that was opened in the range.",
    ),
    "decision": Definition(
        term="How long a decision took",
        text="From an ask's opening to its answer, for the answers given in the range. Reading is "
        "the time that it was in view on the page, and waiting is the rest. An answer without a "
        "reading time, as from the terminal, counts only in the whole.",
    ),
    "adopted": Definition(
        term="Adopted unchanged",
        text="Of the approvals and reviews answered in the range, and its rated results, the "
        "share that was approved as it stood or used as is. Unrated results are left out, and a "
        "quiet run has no result.",
    ),
    "cost": Definition(
        term="Cost",
        text="The built-in agent's requests to models, at list prices, on the day that each was "
        "made. Outside agents do not report theirs.",
    ),
    "saved": Definition(
        term="Asks saved by rules",
        text="Calls that a rule or a grant allowed, and that would otherwise have asked. Those "
        "that ran in a thread without approvals are counted apart.",
    ),
    "run": Definition(
        term="A run",
        text="The built-in agent's work from a message or a trigger to its end, with its "
        "specialists'. For an outside agent, its work in one thread up to a result: a finished "
        "turn, or a message without questions. A skill has the runs that worked as it or loaded "
        "it, so a run can count for several.",
    ),
    "erased": Definition(
        term="Erased threads",
        text="Erasing a thread takes it out of these numbers, for past days too; only what it "
        "cost stays. Threads that are archived or in the trash still count.",
    ),
}
