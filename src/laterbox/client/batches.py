"""The client's methods for batches."""

from collections.abc import Sequence

from laterbox.client.base import Connected
from laterbox.schema.asks import AnswerTo
from laterbox.schema.base import Page
from laterbox.schema.batches import Batch, BatchOutcome


class BatchMethods(Connected):
    def batches(self) -> list[Batch]:
        return Page[Batch](**self._request("GET", "/api/batches")).items

    def answer_batch(self, answers: Sequence[AnswerTo]) -> BatchOutcome:
        """Answer these rows only. One that is refused raises nothing: see the outcome."""
        body = {"answers": [each.model_dump(mode="json") for each in answers]}
        return BatchOutcome(**self._request("POST", "/api/batches/answer", body))
