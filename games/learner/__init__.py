"""Levels and chances; and, apart from that, the choice of a child's next question."""
