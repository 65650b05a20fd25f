"""The load test of docs/speed.md. Only `database` opens a database, in a process of its own."""
