"""The forms that `y` and an entry of `x` can take."""

from typing import Annotated

from pydantic import AfterValidator, Discriminator, Field, Tag, ValidationInfo

from mvreport.core.errors import Mistake
from mvreport.core.message import Message
from mvreport.core.options import Column, LabelColumn, NumberColumn, Options, Several, bind
from mvreport.stages.components import parse_component
from mvreport.stages.regression.families import FAMILIES


class Poly(Options):
    poly: NumberColumn
    """A column that enters with its powers, so that the line may curve."""
    degree: int = Field(default=2, ge=1, le=20)
    """The highest power, up to 20. The powers are raw ones, named `a`, `a^2` and so on."""


class Spline(Options):
    spline: NumberColumn
    """A column whose line may bend at each knot. The coefficient `a>3` is the change of slope at 3."""
    knots: Several[float] = Field(max_length=10)
    """The values at which the line may bend, up to ten."""


class Log(Options):
    log: NumberColumn
    """A column that enters as its natural logarithm. Rows where it is not positive are left out."""


class Product(Options):
    product: Several[Column] = Field(min_length=2, max_length=4)
    """Two to four columns whose product enters, as `a:b`. List each by itself too if you want it."""


class Category(Options):
    category: LabelColumn
    """A column that gets one coefficient for each level but the reference, even if it holds numbers."""
    reference: str | None = None
    """The level that the others are compared with. Default: the first in sorted order."""


class Components(Options):
    components: str
    """A pca stage, all of whose kept components become predictors."""


def _name(text: str, info: ValidationInfo) -> str:
    return text if parse_component(text) else bind(text, "either", info)


def _form(value: object) -> str | None:
    if isinstance(value, Options):
        return type(value).__name__
    if isinstance(value, dict):
        return next(
            (key.title() for key in ("poly", "spline", "log", "product", "category", "components") if key in value),
            None,
        )
    return "Name"


Term = Annotated[
    Annotated[str, AfterValidator(_name), Tag("Name")]
    | Annotated[Poly, Tag("Poly")]
    | Annotated[Spline, Tag("Spline")]
    | Annotated[Log, Tag("Log")]
    | Annotated[Product, Tag("Product")]
    | Annotated[Category, Tag("Category")]
    | Annotated[Components, Tag("Components")],
    Discriminator(
        _form,
        custom_error_type="option.term",
        custom_error_message="A term is a name, or has a key poly, spline, log, product, category, components",
    ),
]


def _family(name: str) -> str:
    if name not in FAMILIES:
        raise Mistake(Message("regression.no_family", name=name, families=list(FAMILIES)))
    return name


FamilyName = Annotated[str, AfterValidator(_family), Field(json_schema_extra={"enum": list(FAMILIES)})]


def _outcome_name(text: str, info: ValidationInfo) -> str:
    family = FAMILIES.get(info.data.get("family", ""))  # none where that option was refused
    return bind(text, "number" if family and not family.has_levels else "either", info)


Outcome = Annotated[
    Annotated[str, AfterValidator(_outcome_name), Tag("Name")] | Annotated[Log, Tag("Log")],
    Discriminator(lambda value: "Log" if isinstance(value, dict | Log) else "Name"),
]


def written(term: Term) -> str | dict[str, object]:
    """As pipeline.yaml has it."""
    return term if isinstance(term, str) else term.model_dump(exclude_none=True)


def columns_of(term: Term) -> list[str]:
    match term:
        case str():
            return [] if parse_component(term) else [term]
        case Poly(poly=name) | Spline(spline=name) | Log(log=name) | Category(category=name):
            return [name]
        case Product(product=names):
            return names
    return []


def pca_of(term: Term) -> str | None:
    if isinstance(term, Components):
        return term.components
    return component[0] if isinstance(term, str) and (component := parse_component(term)) else None
