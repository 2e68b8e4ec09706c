"""What the report shows, from what was stored alone. layout.py puts the charts and the tables in their order."""
