"""One module per command, named after it, with `command` and an `EXAMPLE` for its help. None needs registering."""
