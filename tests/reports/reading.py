"""Reading a report as a teacher does: by its words."""

import csv
import io

from django.test.html import Element, parse_html
from django.urls import reverse


class Part:
    def __init__(self, element):
        self.element = element
        self.attributes = dict(element.attributes)

    def __getitem__(self, element_id):
        [found] = [part for part in self.all() if part.attributes.get("id") == element_id]
        return found

    def all(self, *names):
        for child in self.element.children:
            if isinstance(child, Element):
                if not names or child.name in names:
                    yield Part(child)
                yield from Part(child).all(*names)

    @property
    def text(self):
        pieces = (c if isinstance(c, str) else Part(c).text for c in self.element.children)
        return " ".join(" ".join(pieces).replace("🦊", "").split())

    def texts(self, *names):
        return [part.text for part in self.all(*names)]

    @property
    def rows(self):
        return [row.texts("th", "td") for row in self.all("tr")][1:]

    @property
    def links(self):
        return [link.attributes["href"] for link in self.all("a")]


def read(client, name, owner, **filters):
    response = client.get(reverse(f"reports:{name}", args=[owner.pk]), filters)
    assert response.status_code == 200
    [main] = Part(parse_html(response.text)).all("main")
    return main


def download(client, school_class, table, extension, **filters):
    return client.get(reverse("reports:export", args=[school_class.pk, table, extension]), filters)


def sheet(client, school_class, table, **filters):
    content = download(client, school_class, table, "csv", **filters).content
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))
