"""The one way that anything says no."""

from capers.language import without_isolates


class Refusal(Exception):
    """A message for the user that names the cause, and the form field at fault, if any."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(without_isolates(message))
        self.message = message
        self.field = field
