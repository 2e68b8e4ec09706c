"""The report of a screening, from its stored results alone.

`section` lays it out: the `answer`, a `role_part` for each `role`, and then `checks` and `learnt`. `reasons` words a
sentence for every applicant, and `feedback` a page.
"""
