"""What each cluster is called, what sets it apart, and whether the clusters are natural."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from mvreport.core.message import Finding, Message, Person
from mvreport.stages.clusters.records import Summary, key_of
from mvreport.stages.components import FEW_ROWS, largest_first
from mvreport.stages.naming import COVERED, NEARLY_ALL, SIDE_OF_A_NAME, TAKEN, WHOLE_NAME, Namer
from mvreport.stats import grouping
from mvreport.store.stored import AnyStage

APART = 0.4  # standard deviations between a cluster's mean and everyone's
FAR = 1.25  # tells "very high" from "high" where two types would have one name
MOST_NAMED = 4  # in the verdict
MOST_THEMES = 3  # on one side of a name


@dataclass(frozen=True)
class Profile:
    cluster: int  # from 1
    n: int
    share: float  # by weight
    means: np.ndarray
    standard: np.ndarray  # in standard deviations from everyone's mean

    def side(self, signs: np.ndarray | float, least: float = APART) -> list[int]:
        """The variables that stand out in one direction, the furthest first."""
        far = np.round(self.standard * signs, 9)
        return largest_first(far)[: np.count_nonzero(far >= least)].tolist()


def names(profiles: Sequence[Profile], namer: Namer) -> list[Message]:
    """Types that would have one name are told apart by how far they stand out."""
    plain = [(_name(profile, namer), np.abs(profile.standard).max()) for profile in profiles]
    found = []
    for name, distance in plain:
        least, *others = sorted(own for other, own in plain if other == name)
        is_graded = bool(others) and name.key != "clusters.average"
        if is_graded and distance == others[-1] >= FAR:
            name = Message("clusters.markedly", name=name)
        elif is_graded and distance == least and (others[-1] < FAR or len(others) > 1):
            name = Message("clusters.less", name=name)
        found.append(name)
    return found


def _name(profile: Profile, namer: Namer) -> Message:
    # What stands out less than half as much as the most does is detail, and no part of a name.
    least = max(APART, np.abs(profile.standard).max() / 2)
    high, low = profile.side(namer.direction, least), profile.side(-namer.direction, least)
    if namer.can_be_overall and np.abs(profile.standard).max() >= APART / 2:  # small leads in all of them add up
        if _is_ahead_overall(profile.standard * namer.direction):
            return Message("clusters.all_strong" if namer.is_rated else "clusters.all_high")
        if _is_ahead_overall(-profile.standard * namer.direction):
            return Message("clusters.all_not_strong" if namer.is_rated else "clusters.all_not_high")
    if not high and not low:
        return Message("clusters.average")
    if high and low and (family := namer.scale_name(high + low, profile.standard * namer.direction)):
        side = high if len(high) >= len(low) else low  # reversed items leave a scale no high end of its own
        own = _sided(namer.strongest(side, SIDE_OF_A_NAME), side is high, side, namer)
        return Message("clusters.of_scale", scale=family, name=own)
    shorter = min(len(high), len(low))
    room = WHOLE_NAME if not shorter else SIDE_OF_A_NAME if shorter == 1 else 0  # four labels are too many to repeat
    sides = [
        _sided(_themes(side, namer) or namer.name(side, room), side is high, side, namer)
        for side in (high, low)
        if side
    ]
    return sides[0] if len(sides) == 1 else Message("clusters.both", first=sides[0], second=sides[1])


def _is_ahead_overall(leads: np.ndarray) -> bool:
    """Clearly behind in none, and ahead in nearly all by a fair part of the largest lead, which may be small."""
    return bool(leads.min() > -APART and np.mean(leads >= np.abs(leads).max() / 3) >= NEARLY_ALL)


def _themes(members: list[int], namer: Namer) -> Message | None:
    """A type may stand out in several of the user's themes at once, where no single one covers its variables."""
    chosen = set(members)
    taken = {name: own for name, own in namer.themes.items() if len(chosen.intersection(own)) >= TAKEN * len(own)}
    covered = chosen.intersection(index for own in taken.values() for index in own)
    if not 1 < len(taken) <= MOST_THEMES or len(covered) < COVERED * len(chosen):
        return None
    name, *others = (Message("name.plain", what=theme) for theme in taken)
    for other in others:
        name = Message("name.pair", first=name, second=other)
    return name


def _sided(what: Message, is_high: bool, members: list[int], namer: Namer) -> Message:
    if namer.direction[members].min() < 0:
        return Message("clusters.strong" if is_high else "clusters.weak", what=what)
    return Message("clusters.high" if is_high else "clusters.low", what=what)


def verdict(
    summary: Summary, profiles: Sequence[Profile], named: Sequence[Message], is_shaped: bool
) -> Iterator[Finding]:
    n, count = summary["n"], summary["count"]
    rule = {"clouds": grouping.CLOUDS, "valley": grouping.VALLEY, "alpha": grouping.VALLEY_ALPHA}
    if count <= MOST_NAMED:
        parts = [
            Message("clusters.part", cluster=profile.cluster, name=name, share=profile.share)
            for profile, name in zip(profiles, named, strict=True)
        ]
        yield Finding("clusters.list", lead=True, parts=parts, keys=[key_of(p.cluster) for p in profiles], apart=APART)
    if is_shaped:
        yield Finding("clusters.verdict_shaped", lead=True, n=n, count=count, **rule)
    elif summary["natural"]:
        yield Finding("clusters.verdict_natural", lead=True, n=n, count=count, **rule)
    elif summary["natural_count"]:
        yield Finding("clusters.verdict_other", lead=True, count=count, natural=summary["natural_count"], **rule)
    elif n < FEW_ROWS:
        yield Finding("clusters.verdict_few", lead=True, n=n, count=count, **rule)
    else:
        yield Finding("clusters.verdict_segments", lead=True, count=count, **rule)


def about_components(found: Sequence[Finding]) -> Iterator[Finding]:
    """Notes on the scores that were clustered. `found` are the findings of the stage that gave them."""
    if any(own.severity == "warning" for own in found):
        yield Finding("clusters.inherited", "note")


def sentence(profile: Profile, name: Message, namer: Namer) -> Finding:
    high, low = namer.columns(profile.side(1)), namer.columns(profile.side(-1))
    key = "both" if high and low else "high" if high else "low" if low else "average"
    if name.key == "clusters.all_high":
        key, high = "all_high", namer.columns(profile.side(1, 0)[:MOST_THEMES])
    elif name.key == "clusters.all_not_high":
        key, low = "all_low", namer.columns(profile.side(-1, 0)[:MOST_THEMES])
    return Finding(
        f"clusters.type_{key}", cluster=profile.cluster, type=key_of(profile.cluster), name=name, n=profile.n,
        share=profile.share, high=high, low=low, apart=APART,
    )  # fmt: skip


def typical(cluster: int, who: Sequence[str]) -> Finding:
    return Finding("clusters.typical", cluster=cluster, who=list(map(Person, who)))


def changes(old: AnyStage, new: AnyStage) -> list[Finding]:
    found = []
    if old.summary["count"] != new.summary["count"]:
        found.append(Finding("change.cluster_count", "note", old=old.summary["count"], new=new.summary["count"]))
    if old.summary["natural"] != new.summary["natural"]:
        found.append(Finding("change.cluster_natural" if new.summary["natural"] else "change.cluster_segments", "note"))
    return found or [Finding("change.cluster_same", count=new.summary["count"])]
