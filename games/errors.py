"""Reasons for saying no. Each keeps its wording apart from its values, so it can be translated."""


def gettext_noop(text: str) -> str:
    """Mark `text` for the translation catalogs. Whoever shows it translates it."""
    return text


class Refusal(Exception):
    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template % values)
        self.template = template
        self.values = values


class Malformed(Refusal):
    """Not a move or a record at all: bad JSON, a missing field, a wrong type."""


class Illegal(Refusal):
    """A well-formed move that the rules do not allow now."""


class BadSetup(Refusal):
    """No game can be dealt for these players and options."""
