"""The `pokerdb` command."""
