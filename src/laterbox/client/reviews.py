"""The client's methods for reading reviews and commenting on them."""

from collections.abc import Sequence

from laterbox.client.base import Connected, route
from laterbox.schema.base import Page
from laterbox.schema.comments import Comment, CommentChange, NewComment
from laterbox.schema.projects import Project
from laterbox.schema.reviews import Progress, Review, ReviewContent


class ReviewMethods(Connected):
    def reviews(self, thread_id: str) -> list[Review]:
        """Every version of each, oldest first."""
        return Page[Review](**self._request("GET", route("threads", thread_id, "reviews"))).items

    def find_reviews(self, id_prefix: str) -> list[Review]:
        found = self._request("GET", "/api/reviews", query={"id_prefix": id_prefix})
        return Page[Review](**found).items

    def review_of_file(self, thread_id: str, file_id: str) -> Review:
        """Open a thread's Markdown, HTML or image file, to comment on it."""
        path = route("threads", thread_id, "files", file_id, "review")
        return Review(**self._request("POST", path))

    def review_content(self, review_id: str) -> ReviewContent:
        return ReviewContent(**self._request("GET", route("reviews", review_id, "content")))

    def review_bytes(self, review_id: str, path: str | None = None) -> bytes:
        """One of its files, as sent. Default: the first."""
        address, params = route("reviews", review_id, "file"), {"path": path} if path else {}
        with self._transport.open("GET", address, {}, params=params) as response:
            return response.read()

    def comments(self, review_id: str) -> list[Comment]:
        return Page[Comment](**self._request("GET", route("reviews", review_id, "comments"))).items

    def drafts(self, thread_id: str) -> list[Comment]:
        """Your unsent comments. Give their ids to `send`."""
        return Page[Comment](**self._request("GET", route("threads", thread_id, "comments"))).items

    def comment(self, review_id: str, new: NewComment) -> Comment:
        path = route("reviews", review_id, "comments")
        return Comment(**self._request("POST", path, new.model_dump(mode="json")))

    def change_comment(self, comment_id: str, change: CommentChange) -> Comment:
        return Comment(**self._request("PATCH", route("comments", comment_id), change.model_dump()))

    def delete_comment(self, comment_id: str) -> None:
        self._request("DELETE", route("comments", comment_id))

    def progress(self, review_id: str) -> Progress:
        return Progress(**self._request("GET", route("reviews", review_id, "progress")))

    def mark_reviewed(
        self, review_id: str, paths: Sequence[str], *, reviewed: bool = True
    ) -> Progress:
        body = {"paths": list(paths), "reviewed": reviewed}
        return Progress(**self._request("POST", route("reviews", review_id, "progress"), body))

    def refuse_large_reviews(self, project_id: str, *, refuse: bool = True) -> Project:
        body = {"refuses_large_reviews": refuse}
        return Project(**self._request("PATCH", route("projects", project_id), body))
