from types import SimpleNamespace

import pytest

from tests.reports.script import cento, hundred, store, switch, week


@pytest.fixture
def ada(school_class):
    return school_class.students.get(name="Ada")


@pytest.fixture
def ben(school_class):
    return school_class.students.get(name="Ben")


@pytest.fixture
def history(school_class, ada, ben):
    """Ada always has seat 0 and Ben seat 1. Cem has played only in a pair, and Dora never."""
    both, cem = [ada, ben], school_class.students.get(name="Cem")
    counted = SimpleNamespace(
        first=store(both, [cento()] * 5 + [cento(careful=True)], week(0)),
        sums=store(both, [hundred()] * 8, week(0, days=2)),
        second=store(both, [cento(careful=True)] * 6 + [cento(helped=True)], week(1)),
        practice=store(both, [switch()] * 2, week(1, days=1), kind="practice"),
    )
    store(both, [cento()], week(1, days=2), kind="trial")
    store([ada], [cento()], week(1, days=3), left_out=True)
    store([ada], [cento()], week(1, days=4), paired=True, partner=cem)
    store([None], [cento()], week(1, days=5), school_class=school_class)
    return counted
