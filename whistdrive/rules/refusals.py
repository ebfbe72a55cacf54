"""The two ways of saying no. Each carries a sentence that a player can read."""

from whistdrive.rules.words import Words


class Refused(Exception):
    """The request makes sense, but not as things stand."""

    def __init__(self, message: Words) -> None:
        super().__init__(message)


class Impossible(Refused):
    """The input could never be right. `field` names the part to blame."""

    def __init__(self, field: str, message: Words) -> None:
        super().__init__(message)
        self.field = field
