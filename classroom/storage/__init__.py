"""Looking after the database: backups, restoring, upgrades and erasing."""
