"""Counting or sampling a showdown."""
