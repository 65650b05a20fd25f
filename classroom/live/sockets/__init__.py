"""The sockets of docs/protocol.md."""
