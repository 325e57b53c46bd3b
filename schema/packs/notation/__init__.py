"""The grammar as rows, and the macros that read typed text with them. It is quick to fill, so it changes freely."""
