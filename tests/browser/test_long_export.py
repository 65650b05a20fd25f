import psutil
import pytest
from django.urls import reverse

from classroom.live.models import Attempt
from classroom.spreadsheets.workbooks import MANY_ROWS
from tests.operations.services import eventually
from tests.reports.script import cento, store


def worker_of(server):
    children = psutil.Process(server.process.pid).children(recursive=True)
    return next((it for it in children if "spawn_main" in " ".join(it.cmdline())), None)


@pytest.mark.own_server
def test_a_long_export_shows_as_a_download_at_once_and_outlasts_its_page(
    teacher_page, school_class, server
):
    store([school_class.students.first()], [cento()])
    first = Attempt.objects.values().first() | {"id": None}
    Attempt.objects.bulk_create(Attempt(**first) for _ in range(MANY_ROWS))
    page = teacher_page
    page.goto(reverse("reports:class", args=[school_class.pk]))

    link = page.locator("a[href$='report/attempts.csv']")
    worker = None
    try:
        with page.expect_download() as download:
            link.evaluate("link => void setTimeout(() => link.click())")
            worker = eventually(lambda: worker_of(server), "the worker")
            worker.suspend()
        page.goto(reverse("rosters:classes"))
    finally:
        if worker:
            worker.resume()
    assert len(download.value.path().read_bytes().splitlines()) == 1 + Attempt.objects.count()
