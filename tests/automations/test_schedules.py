"""When a schedule is due, across clock changes, and what is refused."""

from datetime import UTC, datetime, timedelta
from itertools import islice, takewhile
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from laterbox.automations import schedules
from laterbox.errors import Invalid
from laterbox.schema.automations import PreviewRequest, When

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)

CHANGES = [
    ("Europe/Berlin", "2027-03-28T01:00Z"),
    ("Europe/Berlin", "2027-10-31T01:00Z"),
    ("America/New_York", "2027-11-07T06:00Z"),
    ("America/Santiago", "2027-09-05T04:00Z"),
    ("America/Havana", "2027-11-07T05:00Z"),
    ("Australia/Lord_Howe", "2027-04-03T15:00Z"),
]


def previewed(inbox, **body):
    return inbox.http.post("/api/automations/preview", json=body)


@pytest.mark.parametrize(
    ("after", "expected"),
    [
        (
            "2027-03-27T00:00Z",
            ["03-27T02:30:00+01:00", "03-28T03:00:00+02:00", "03-29T02:30:00+02:00"],
        ),
        (
            "2027-10-30T00:00Z",
            ["10-30T02:30:00+02:00", "10-31T02:30:00+02:00", "11-01T02:30:00+01:00"],
        ),
        # 02:10 for the second time: today's 02:30 has been.
        (
            "2027-10-31T01:10Z",
            ["11-01T02:30:00+01:00", "11-02T02:30:00+01:00", "11-03T02:30:00+01:00"],
        ),
    ],
)
def test_half_past_two_in_berlin_comes_once_a_day(sqlite_inbox, after, expected):
    asked = {"cron": "30 2 * * *", "timezone": "Europe/Berlin", "after": after, "count": 3}

    assert previewed(sqlite_inbox, **asked).json() == {
        "items": [f"2027-{each}" for each in expected],
        "words": "At 02:30 every day (Europe/Berlin)",
        "timezone": "Europe/Berlin",
    }


def test_days_are_written_as_in_english(sqlite_inbox):
    words = previewed(sqlite_inbox, cron="0 9 11,13,21,23,31 * *").json()["words"]

    assert all(day in words for day in ("11th", "13th", "21st", "23rd", "31st")), words


@seeded
@given(st.sampled_from(CHANGES), st.integers(0, 4), st.integers(0, 59), st.integers(-200, 200))
def test_a_fixed_time_comes_once_a_day_from_wherever_it_is_taken_up(change, hour, minute, offset):
    zone, moment = ZoneInfo(change[0]), datetime.fromisoformat(change[1])
    schedule = schedules.read(When(cron=f"{minute} {hour} * * *", timezone=zone.key))

    times = list(islice(schedule.after(moment - timedelta(days=3)), 6))

    days = [each.astimezone(zone).toordinal() for each in times]
    assert days == list(range(days[0], days[0] + 6))
    restart = moment + timedelta(minutes=offset)
    assert schedule.first_after(restart) == next(each for each in times if each > restart)


@pytest.mark.parametrize(("zone", "change"), CHANGES[:5])
def test_an_interval_keeps_its_pace_through_a_change(zone, change):
    start = datetime.fromisoformat(change) - timedelta(hours=3)
    times = schedules.read(When(cron="*/30 * * * *", timezone=zone)).after(start)

    found = list(takewhile(lambda each: each <= start + timedelta(hours=6), times))

    assert found == [start + timedelta(minutes=30 * n) for n in range(1, 13)]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"cron": "61 * * * *"}, '"61" is no minute. Use 0-59'),
        ({"cron": "0 9 * * FRI-MON"}, '"FRI-MON" is no day of the week'),
        ({"cron": "0 9 * *"}, "has 4 fields"),
        ({"cron": "0 0 9 * * ?"}, "has 6 fields"),
        ({"cron": ""}, "has 0 fields"),
        ({"cron": "0 0 30 2 *"}, "would never fire"),
        ({"cron": "0 0 */20 2 MON#2"}, "would never fire"),
        ({"cron": "@daily", "timezone": "Berlin"}, 'Did you mean "Europe/Berlin"?'),
        ({"cron": "@daily", "timezone": "../../etc/passwd"}, "is not a time zone"),
        ({"at": "2020-01-01T09:00"}, "has passed"),
        ({"at": "9999-12-31T23:59-12:00"}, "between the years"),
        ({"at": "2090-01-01T09:00", "cron": "@daily"}, "not both"),
    ],
)
def test_what_cannot_fire_is_refused_with_the_reason(sqlite_inbox, body, cause):
    new = {"name": "Bad", "prompt": "Never", **body}
    made = sqlite_inbox.http.post("/api/automations", json=new)

    for reply in (previewed(sqlite_inbox, **body), made):
        assert reply.status_code == 422
        assert cause in reply.json()["error"]["message"]
    assert sqlite_inbox.client.automations().items == []


def test_a_schedule_reads_the_same_however_it_is_typed():
    def read(**when):
        return schedules.read(When(**when))

    clean = read(cron="0 0 * * 0", timezone="America/New_York")
    assert read(cron=" 0\t0  *\xa0* 0\r\n", timezone=" america/new york") == clean
    assert read(cron="@Weekly", timezone="America/New_York") == clean
    assert read(at="2090-07-01T09:00", timezone="Asia/Tokyo").at == datetime(2090, 7, 1, tzinfo=UTC)


_TERMS = st.lists(
    st.sampled_from([*"*,-/#L0127", "W", "31", "MON", "FEB", "?"]), min_size=1, max_size=4
)


@seeded
@given(st.lists(st.one_of(st.just("*"), st.just("1"), _TERMS.map("".join)), min_size=5, max_size=5))
def test_any_line_gives_rising_times_or_a_reason(fields):
    now = datetime(2027, 1, 1, tzinfo=UTC)
    try:
        times = schedules.preview(PreviewRequest(cron=" ".join(fields), count=2), now).items
    except Invalid as refusal:
        times = refusal.message
    assert "cron line" in times if isinstance(times, str) else now < times[0] < times[1]
