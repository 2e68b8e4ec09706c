"""One run: validate, read, drive the passes, compare, report and publish.

`runner` holds the lock and keeps the record. `publishing` decides what can be reused, and has a `job` compute the rest:
`analysis` goes from `loading` through `passes` to `results`, and `rendering` adds the reports. `changes`, `trends/`
and `landing` set the run beside earlier ones. `notices` words how it ended, and `delivery` tells people.

Not named `run`, which would hide the function `mvreport.run`.
"""
