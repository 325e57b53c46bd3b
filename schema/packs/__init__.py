"""A pack is a set of tables with its own version, and the views, macros and identities over them."""
