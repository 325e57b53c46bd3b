"""The push/fold equilibria."""
