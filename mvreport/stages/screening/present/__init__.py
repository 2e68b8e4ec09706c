"""The report of a screening, from its stored results alone.

`section` lays it out, with a `role_part` for each `role` and the parts of `checks` after them. `reasons` words a
sentence for every applicant, and `feedback` a page.
"""
