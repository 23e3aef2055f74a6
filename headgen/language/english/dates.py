"""The names of days, months and spans of time, in lower case."""

WEEKDAYS = frozenset("monday tuesday wednesday thursday friday saturday sunday".split())
DAYS = WEEKDAYS | {"today", "yesterday", "tonight"}  # any word that gives the day of the news
MONTHS = frozenset(
    "january february march april may june july august september october november december".split()
)
SHORT_MONTHS = frozenset({month[:3] for month in MONTHS} | {"sept"})
PERIODS = frozenset("week month year decade generation century".split())
