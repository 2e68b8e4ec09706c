paper:
  rest: "{file} has every table, and a search for any row."
  cut: This is part of the table. The report has all of it.
