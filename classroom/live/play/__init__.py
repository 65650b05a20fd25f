"""The move service, dealing and deadlines."""
