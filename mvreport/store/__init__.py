"""What is kept on disk.

`runs` is the output folder, with its `latest`, `history` and the `series` of dates. One run is its `manifest` and its
`tables`, which `stored` reads back, through `upgrades` if an earlier release wrote them. `keys` and `program` say when
a run can be reused.
"""
