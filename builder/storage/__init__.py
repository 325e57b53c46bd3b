"""Getting counted tables, views and macros into a file, and checking them there."""
