from games.errors import Refusal


class CannotMeasure(Refusal):
    """The run broke off, so it has no figures."""
