"""Errors meant for the user, already worded."""


class UserError(Exception):
    """Shown as one message, with no traceback."""


class Rejected(UserError):
    """A line was turned down, and nothing changed."""

    def __init__(self, message: str, *, secret_of: str | None = None) -> None:
        super().__init__(message)
        self.secret_of = secret_of


class Unreadable(Rejected):
    """The line means nothing that the game knows."""


class Ambiguous(Rejected):
    """The line could mean several things."""


class Illegal(Rejected):
    """The line is clear, and the rules forbid it."""
