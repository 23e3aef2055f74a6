"""The one exception that callers need to catch."""


class HeadgenError(Exception):
    """Bad input or set-up. The message says what to do about it."""
