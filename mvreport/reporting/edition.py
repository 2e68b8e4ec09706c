"""One report of a run, in one language: its sections, and the document that they make."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from mvreport.core.message import Finding
from mvreport.core.options import Wording, as_list
from mvreport.core.words import Words
from mvreport.document.sections import Conclusion, Document, Section, by_priority, paragraphs
from mvreport.prepare.about import About
from mvreport.reporting.changes import changes_section
from mvreport.reporting.comparison import side_by_side
from mvreport.reporting.data import data_section, withheld_section
from mvreport.reporting.front import after_front, front_of, lead_of
from mvreport.reporting.groups import groups_section
from mvreport.reporting.look import look_of
from mvreport.reporting.tracks import StageWords, TrendsView
from mvreport.reporting.trends import trends_section
from mvreport.stages import STAGES
from mvreport.stages.shown import Shown
from mvreport.store.manifest import Manifest
from mvreport.store.stored import AnyStage, Stored


@dataclass
class Edition:
    run: Path
    stored: Stored  # the run, or one of its groups
    manifest: Manifest
    words: Words

    @property
    def suffix(self) -> str:
        return self.suffix_of(self.words.language)

    def suffix_of(self, language: str) -> str:
        """The first language's files have none."""
        return "" if language == self.manifest["pipeline"]["language"][0] else f".{language}"

    def file_name(self, ending: str) -> str:
        return f"report{self.suffix}.{ending}"

    @property
    def formats(self) -> list[str]:
        """Beside HTML. The index of a split run has no tables of its own for a workbook."""
        wanted = self.manifest["pipeline"]["report"]["formats"]
        return [name for name in wanted if name != "html" and (name != "xlsx" or self.stored.stages)]

    @cached_property
    def titles(self) -> dict[str, str]:
        stages = self.manifest["pipeline"]["stages"]
        return {name: self.words.own(stages[name].get("title")) or self._default_title(name) for name in stages}

    def _default_title(self, stage: str) -> str:
        """The stage's name, unless that is in another script than the report and its type alone tells it apart."""
        types = {name: options["type"] for name, options in self.manifest["pipeline"]["stages"].items()}
        kind = self.words.label("stage", types[stage])
        is_foreign = stage == types[stage] or stage.isascii() != kind.isascii()
        return kind if is_foreign and list(types.values()).count(types[stage]) == 1 else stage

    @cached_property
    def stages(self) -> dict[str, Shown[Any, Any, Any]]:
        pipeline = self.manifest["pipeline"]
        workbook = self.file_name("xlsx") if "xlsx" in pipeline["report"]["formats"] else ""
        types = Counter(stage.type for stage in self.stored.stages.values())
        return {
            name: Shown(
                name, stage.type, stage.folder, stage.format, self.titles[name], self._words_of(name),
                pipeline["stages"][name], STAGES[stage.type].formats, self.suffix, workbook, self._columns_of(name),
                self._siblings_of(name), types[stage.type] == 1,
                pipeline["anonymize"] and not STAGES[stage.type].names_rows,
            )
            for name, stage in self.stored.stages.items()
        }  # fmt: skip

    def _siblings_of(self, stage: str) -> list[tuple[str, AnyStage]]:
        options = self.manifest["pipeline"]["stages"]
        return [
            (self.titles[name], other)
            for name, other in self.stored.stages.items()
            if all(options[name][key] == options[stage][key] for key in ("type", "data"))
        ]

    def _columns_of(self, stage: str) -> dict[str, About]:
        return self.stored.contents["datasets"][self.manifest["pipeline"]["stages"][stage]["data"]].get("columns", {})

    def _words_of(self, stage: str) -> Words:
        options = self.manifest["pipeline"]["stages"]
        labels: dict[str, Wording] = {
            name: about["label"] for name, about in self._columns_of(stage).items() if "label" in about
        }
        for name, own in options.items():  # a stage also shows the names of those that it builds on
            kind = STAGES[own["type"]]
            labels |= kind.labels(own)
            if kind.main_column:
                labels[f"{name}.{kind.main_column}"] = self.titles[name]
        names = {name: self.words.own(label) for name, label in labels.items()}
        for name in self._reversed_in(options[stage]["data"]):  # a high value means the opposite of what its label says
            names[name] = self.words("page.reversed", name=names.get(name, name))
        words = self.words.naming(names)
        return words.naming(self._level_names(stage, words)) if stage in self.stored.stages else words

    def _level_names(self, stage: str, t: Words) -> dict[str, str]:
        """The names that earlier stages give to the values of their columns, such as "1" for a type of row.

        A sentence does not say which column a value is from, so none is named if one of them could mean something else.
        """
        made = {
            (f"{name}.{STAGES[own.type].main_column}", level): called
            for name, own in self.stored.stages.items()
            for level, called in STAGES[own.type].level_names(own).items()
        }
        stored = self.stored.stages[stage]
        shown = STAGES[stored.type].shown_levels(stored) if made else set()
        names = {level: t.say(made[column, level]) for column, level in shown & made.keys()}
        meanings = Counter(level for _, level in shown)
        return names if all(meanings[level] == 1 for level in names) else {}

    def _reversed_in(self, dataset: str) -> set[str]:
        account = self.stored.contents["datasets"].get(dataset)
        own = {done["column"] for done in account.get("treatments", []) if done["what"] == "reverse"} if account else ()
        joined = self.manifest["pipeline"]["datasets"].get(dataset, {}).get("join") or []
        return set(own).union(*map(self._reversed_in, as_list(joined)))

    def _setting_of(self, stage: str) -> StageWords:
        formats = STAGES[self.manifest["pipeline"]["stages"][stage]["type"]].formats
        return StageWords(self.titles[stage], self._words_of(stage), self._columns_of(stage), formats)

    @property
    def is_index(self) -> bool:
        return "split_by" in self.manifest["pipeline"] and self.stored.contents["group"] is None

    def _side_by_side(self) -> Iterator[Section]:
        alerted = {view.key for view in self.trends.views if view.track["signal"]}
        for position, (name, options) in enumerate(self.manifest["pipeline"]["stages"].items(), 1):
            if found := {group: own.stages[name] for group, own in self.stored.groups.items() if name in own.stages}:
                notes = paragraphs(self.words.own(options.get("notes")))
                yield side_by_side(found, self._setting_of(name), alerted, notes, position)

    @cached_property
    def trends(self) -> TrendsView:
        settings = {name: self._setting_of(name) for name in self.titles if self.stored.trends}
        return TrendsView.of(self.stored, settings, self.words, self.file_name("html"))

    def section(self, stage: str) -> Section:
        return STAGES[self.stages[stage].type].present(self.stages[stage])

    @cached_property
    def document(self) -> Document:
        t, pipeline, sections = self.words, self.manifest["pipeline"], self._sections()
        stamp = [self.manifest["run"]["date"]]
        if pipeline["anonymize"]:
            stamp.append(t("page.anonymized"))
        if not self.manifest.get("with_data", True):
            stamp.append(t("page.no_data"))
        conclusions, report = self._conclusions(sections), pipeline["report"]
        front = front_of(sections, conclusions)
        return Document(
            title=t.own(pipeline.get("title")) or t("page.title"),
            group=self.stored.contents["group"],
            stamp=" · ".join(stamp),
            notes=paragraphs(t.own(pipeline.get("notes"))),
            conclusions=conclusions,
            front=front,
            sections=[after_front(section, front) for section in sections],
            look=look_of(self.run, report.get("accent"), t.own(report.get("footer"))),
        )

    def _sections(self) -> list[Section]:
        t, pipeline, sections = self.words, self.manifest["pipeline"], []
        stages = [self.section(name) for name in self.stages]
        if self.stored.trends:
            sections.append(trends_section(self.trends, has_answer=any(own.priority > 0 for own in stages)))
        if changes := changes_section(self.stored, self.titles, t):
            sections.append(changes)
        if self.is_index:
            compared = list(self._side_by_side())
            is_alone = not any(own.conclusions for own in compared)
            index = groups_section(self.stored, pipeline["split_by"], t, self.file_name("html"), is_alone)
            sections += [index, *compared]
        elif withheld := [title for name, title in self.titles.items() if name not in self.stages]:
            sections.append(withheld_section(withheld, t))
        lead = lead_of([*sections, *stages])
        if any(own is lead for own in stages):  # it goes on from the first screen, and comparisons wait until the end
            sections, stages = sorted(stages, key=lambda own: own is not lead), sections
        return [*sections, *stages, data_section(self.stored, self.titles, t)]

    def conclusions_as_text(self) -> list[str]:
        return self._as_text([(section.name, sentence.text) for section, sentence in self.document.conclusions])

    def changes_as_text(self) -> list[str]:
        entries = self.stored.changes["entries"] if self.stored.changes else []
        return self._as_text(
            [(own["stage"] or "", self.words.say(Finding.read(found))) for own in entries for found in own["findings"]]
        )

    def _as_text(self, said: list[tuple[str, str]]) -> list[str]:
        """Stages of one type, such as two rounds of a selection, say like things, so theirs start with a title."""
        stages = self.manifest["pipeline"]["stages"]
        speaking = {name: stages[name]["type"] for name, _ in said if name}
        types = Counter(speaking.values())
        alike = {name for name, kind in speaking.items() if types[kind] > 1}
        return [
            self.words("page.of_section", title=self.titles[name], text=text) if name in alike else text
            for name, text in said
        ]

    def _conclusions(self, sections: list[Section]) -> list[Conclusion]:
        """Decisions come before the analyses behind them. Where no stage concludes anything, each says something."""
        found = [Conclusion(section, said) for section in by_priority(sections) for said in section.conclusions]
        if not any(section.name for section, _ in found):
            for section in sections:
                if stage := self.stages.get(section.name):
                    found += [Conclusion(section, said) for said in stage.sentences()[:2]]
        return found
