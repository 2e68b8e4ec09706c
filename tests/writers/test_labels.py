"""Where charts put their text."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from mvreport.document.plots import Bars, Plane
from mvreport.writers.charts.drawing import SIZE
from mvreport.writers.charts.layout import lay_out
from mvreport.writers.fonts import text_width


def gaps(label, spots):
    """How far each spot is from the label's letters."""
    half = np.array([text_width(label.text, SIZE), SIZE]) / 2
    return np.hypot(*np.maximum(np.abs(spots - (label.x, label.y)) - half, 0).T)


@given(st.integers(0, 10_000), st.integers(2, 25), st.floats(0.1, np.pi))
def test_a_label_covers_no_arrow_and_is_nearest_to_its_own_or_joined_to_it(seed, count, fan):
    random = np.random.default_rng(seed)
    tips = random.uniform(0.2, 1, count) * np.exp(1j * random.uniform(-fan, fan, count))
    arrows = [{"name": f"item {index}", "loadings": [tip.real, tip.imag]} for index, tip in enumerate(tips)]
    drawing = lay_out(Plane(["x", "y"], arrows=arrows))
    frame, labels = drawing.frame, [text for text in drawing.texts if text.is_label]
    shafts, ends = np.outer(tips, np.linspace(0, 1, 200)).ravel(), frame.at(tips.real, tips.imag)
    lines = [frame.points(mark.outlines[0]) for mark in drawing.marks if getattr(mark, "width", 0) == 0.7]
    assert len(labels) >= min(count, 4)
    for label in labels:
        own = int(label.text.split()[1])
        assert gaps(label, frame.at(shafts.real, shafts.imag)).min() > 0
        is_joined = any(np.hypot(*line[0] - ends[own]) < 4 and gaps(label, line[1:])[0] < 6 for line in lines)
        assert is_joined or gaps(label, ends).argmin() == own


def test_a_named_point_is_labelled_even_in_a_crowd():
    x, y = np.random.default_rng(0).normal(size=(2, 1500))
    named = np.argsort(np.hypot(x, y))[[0, 300, 600]].tolist()
    drawing = lay_out(Plane(["x", "y"], x, y, [f"row {row}" for row in range(1500)], named=named))
    assert [text.text for text in drawing.texts] == [f"row {row}" for row in named]


def test_a_name_breaks_between_words():
    texts = lay_out(Bars("n", ["A1 I usually pay close attention to how other people feel"], [3])).all_texts
    assert "A1 I usually pay close" in [text.text for text in texts]


def test_long_titles_and_names_wrap_and_lose_nothing():
    english = "PC1 Communication and teamwork versus technical knowledge and skill (57.9%)"
    japanese = "PC2 コミュニケーションと協調性寄りか専門知識と技能寄りか（37.2%）"
    question = "My manager gives me feedback that I can use"
    for plot, whole in ((Plane([english, japanese]), [english, japanese]), (Bars("n", [question], [3]), [question])):
        shown = "".join(text.text for text in lay_out(plot).all_texts).replace(" ", "")
        assert all(text.replace(" ", "") in shown for text in whole)
        assert "…" not in shown
