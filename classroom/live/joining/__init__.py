"""A tablet's way into a session: codes, cookies and names."""
