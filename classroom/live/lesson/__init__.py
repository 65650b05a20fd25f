"""Sessions, groups, seating and presence."""
