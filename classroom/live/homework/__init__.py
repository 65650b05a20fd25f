"""A workout to do at home, on a screen or on paper."""
