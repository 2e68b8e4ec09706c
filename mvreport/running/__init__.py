"""One run: validate, read, drive the passes, compare, report and publish.

`runner` holds the lock and keeps the record. `publishing` decides what can be reused, and has a `job` compute the rest:
`analysis` goes from `loading` through `passes` to `results`, and `rendering` adds the reports. `changes`, `trends/`,
`landing` and `notices` set the run beside earlier ones, and tell people.

Not named `run`, which would hide the function `mvreport.run`.
"""
