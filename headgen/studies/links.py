"""The addresses of a study. `base` is the dashboard's, such as http://127.0.0.1:8501."""

from headgen.studies.store import Keys

RATE, RATER, STUDY, OWNER = "rate", "rater", "study", "owner"  # query parameters


def invitation(base: str, code: str) -> str:
    return f"{base.rstrip('/')}/studies?{RATE}={code}"


def personal(base: str, code: str, token: str) -> str:
    return f"{invitation(base, code)}&{RATER}={token}"


def owners(base: str, keys: Keys) -> str:
    return f"{base.rstrip('/')}/studies?{STUDY}={keys.code}&{OWNER}={keys.secret}"
