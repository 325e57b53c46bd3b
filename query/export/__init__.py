"""Copying the public views elsewhere."""
