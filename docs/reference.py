"""Prints reference.md from the options, the commands and the checks: python docs/reference.py > docs/reference.md"""

import contextlib
import inspect
import io
import json
import os
import re
import sys

from mvreport.commands.arguments import parser
from mvreport.core.words import Words
from mvreport.pipeline.schema import json_schema
from mvreport.running.trends import checks as alerts
from mvreport.stages.regression.answer import checks

INTRODUCTION = """# Reference

This page lists every option, command and check. It is generated from the code by `docs/reference.py`. An option that
takes a list also takes one item without brackets, and a run of columns such as `Q1..Q40` may stand in any list of
columns."""


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join("| " + " | ".join(" ".join(cell.split()) for cell in line) + " |" for line in lines)


def within(node, key):
    """The values of this key, at any depth of a schema."""
    if isinstance(node, dict):
        return [*([node[key]] if key in node else []), *within(list(node.values()), key)]
    return [found for item in node for found in within(item, key)] if isinstance(node, list) else []


def parts_of(option):
    return list(dict.fromkeys(reference.rpartition("/")[2] for reference in within(option, "$ref")))


def default_of(name, model):
    if name in model.get("required", []):
        return "required"
    default = model["properties"][name].get("default")
    text = json.dumps(default, ensure_ascii=False).replace('"', "")
    return "" if default in (None, [], {}) else f"`{text}`"


def meaning_of(option):
    choices = [f"`{choice}`" for listed in within(option, "enum") for choice in listed]
    untold = [choice for choice in dict.fromkeys(choices) if choice not in option["description"]]
    return option["description"] + (f" It takes {', '.join(dict.fromkeys(choices))}." if untold else "")


def option_tables(heading, model, definitions, skipped=()):
    """A model's options, and then those of the models within it."""
    options = {name: option for name, option in model["properties"].items() if name not in skipped}
    rows = [[f"`{name}`", default_of(name, model), meaning_of(option)] for name, option in options.items()]
    yield from filter(None, [heading, model.get("description"), table(["Option", "Default", "Meaning"], rows)])
    for name, option in options.items():
        parts = [definitions.pop(part) for part in parts_of(option) if part in definitions]
        for part in parts:
            form = f" as `{{{part['required'][0]}: …}}`" if "oneOf" in json.dumps(option) else ""
            yield from option_tables(f"### Under `{name}`{form}", part, definitions)


def options():
    schema = json_schema()
    definitions = schema["$defs"]
    dataset = definitions.pop("Dataset")
    stages = [definitions.pop(name) for name in parts_of(schema["properties"]["stages"])]
    shared = [name for name in stages[0]["properties"] if all(name in stage["properties"] for stage in stages)]
    common = {"properties": {name: stages[0]["properties"][name] for name in shared}, "required": ["type"]}
    kinds = [stage["properties"]["type"]["const"] for stage in stages]
    common["properties"]["type"] = {"description": "What the stage does.", "enum": kinds}
    yield from option_tables("## The top level", schema, definitions)
    yield from option_tables("## A dataset", dataset, definitions)
    yield from option_tables("## Every stage", common, definitions)
    for kind, stage in zip(kinds, stages, strict=True):
        yield from option_tables(f"## Stage {kind}", stage, definitions, skipped=shared)


def help_of(*command):
    with contextlib.redirect_stdout(io.StringIO()) as printed, contextlib.suppress(SystemExit):
        parser(Words("en")).parse_args([*command, "--help"])
    return printed.getvalue()


def commands():
    yield "## Commands"
    yield "Each command also takes `--help`, and `--debug` to show tracebacks."
    for name in re.findall(r"(?m)^    (\w+)", help_of()):
        _, about, *lists = help_of(name).split("\n\n")
        entries = re.findall(r"(?m)^  (\S.*?)(?:  +|\n +)(\S.*)", "\n".join(lists))
        # How argparse lists an option of two names depends on the version of Python.
        rows = [[f"`{names.rpartition(', ')[2]}`", meaning] for names, meaning in entries]
        rows = [row for row in rows if row[0] not in ("`--help`", "`--debug`")]
        yield from [f"### mvreport {name}", about, *([table(["Argument", "Meaning"], rows)] if rows else [])]


def summary_of(function):
    return inspect.getdoc(function).split("\n\n")[0]


def rules():
    yield "## A regression's checks"
    yield "Each check looks for a sign, and asks for a refit. [Methods](methods.md#regression) says how that is judged."
    rows = [
        [f"`{own.name}`", ", ".join(own.families or ["all"]), f"{own.threshold:.3g}", summary_of(own.changes)]
        for own in checks.CHECKS
    ]
    yield table(["Check", "Families", "Threshold", "Rule"], rows)
    yield "## Alerts"
    rows = [[summary_of(own.rule), f"{own.threshold:g}" if own.threshold else ""] for own in alerts.CHECKS]
    yield table(["Rule", "Threshold"], rows)


if __name__ == "__main__":
    os.environ["COLUMNS"] = "1000"  # so that argparse breaks no line
    sys.stdout.buffer.write(("\n\n".join([INTRODUCTION, *options(), *commands(), *rules()]) + "\n").encode())
