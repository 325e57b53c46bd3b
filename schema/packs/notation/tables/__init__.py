"""The pack's tables and views."""
