from datetime import datetime

import pytest

from game.core import dates
from game.core.errors import BadInput

WHEN = datetime(2026, 3, 7, 9, 5).timestamp()


class WindowsTime(datetime):
    def strftime(self, pattern):
        assert len(pattern) == 2 and pattern[1] in "aAbBcdHIjmMpSUwWxXyYzZ%"
        return super().strftime(pattern)


@pytest.mark.parametrize(
    ("pattern", "written"),
    [
        ("%d.%m.%Y г.", "07.03.2026 г."),
        ("%-d.%-m., %-H:%M", "7.3., 9:05"),
        ("%Y년 %-m월 %e일", "2026년 3월 7일"),
        ("%F %R, 100%%", "2026-03-07 09:05, 100%"),
    ],
)
def test_a_pattern_gives_the_same_date_on_every_system(pattern, written, monkeypatch):
    monkeypatch.setattr(dates, "say", lambda _: pattern)
    monkeypatch.setattr(dates, "datetime", WindowsTime)
    dates.check_date_format(pattern)
    assert dates.date_text(WHEN) == written


@pytest.mark.parametrize("pattern", ["%Q", "%d %", "%#d", "%г"])
def test_an_unknown_field_is_refused(pattern):
    with pytest.raises(BadInput, match="is not a part of a date"):
        dates.check_date_format(pattern)


@pytest.mark.parametrize(("seconds", "year"), [(-1e9, "1970"), (1e15, "2286")])
def test_a_file_with_an_absurd_time_still_has_a_date(seconds, year):
    assert dates.date_text(seconds).startswith(year)
