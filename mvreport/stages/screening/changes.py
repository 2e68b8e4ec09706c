"""How a screening's shortlists changed between two runs."""

from mvreport.core.message import Finding, Person
from mvreport.stages.measures import came_and_went
from mvreport.store.stored import AnyStage


def changes(old: AnyStage, new: AnyStage) -> list[Finding]:
    if not old.people or not new.people:
        return []
    before, after = old.people["shortlists"], new.people["shortlists"]
    found = came_and_went("roles", before, after)
    for role in (role for role in after if role in before):
        joined = [Person(who) for key, who in after[role].items() if key not in before[role]]
        left = [Person(who) for key, who in before[role].items() if key not in after[role]]
        if not joined and not left:
            found.append(Finding("change.shortlist_same", role=role))
            continue
        # The counts stand apart from the names, so that they stay where individuals are left out.
        how = "moved" if joined and left else "grew" if joined else "shrank"
        found.append(Finding(f"change.shortlist_{how}", "note", role=role, joined=len(joined), left=len(left)))
        found += [
            Finding(f"change.shortlist_{key}", "note", role=role, who=who)
            for key, who in (("joined", joined), ("left", left))
            if who
        ]
    return found
