"""What the report shows. layout.py builds the section, with charts.py and side_by_side.py."""
