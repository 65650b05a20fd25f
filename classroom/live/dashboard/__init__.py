"""What the dashboard, the lobby and the wall show."""
