"""The three kinds of finding, and their sum."""

from collections.abc import Iterable
from dataclasses import dataclass

from laterbox.schema.care import Area, Checkup, Finding


@dataclass(frozen=True)
class Subject:
    area: Area
    name: str

    def ok(self, found: str) -> Finding:
        return Finding(area=self.area, name=self.name, state="ok", found=found)

    def warning(self, found: str, mend: str) -> Finding:
        return Finding(area=self.area, name=self.name, state="warning", found=found, mend=mend)

    def failed(self, found: str, mend: str) -> Finding:
        return Finding(area=self.area, name=self.name, state="failed", found=found, mend=mend)


def summed(findings: Iterable[Finding], *, running: bool) -> Checkup:
    items = list(findings)
    return Checkup(ok=all(each.state != "failed" for each in items), running=running, items=items)
