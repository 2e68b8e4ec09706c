"""What the report shows. layout.py builds the section, with answer.py, charts.py and side_by_side.py."""
