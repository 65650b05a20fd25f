"""The card games as plain Python: no Django, no I/O and no clock."""
