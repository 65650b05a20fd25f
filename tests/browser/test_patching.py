"""patch.js, through the HTML that teachers' pages give it."""

from random import Random

PATCH = """async (pages) => {
    const { morph } = await import("/static/js/teacher/morph.js");
    const area = document.body.appendChild(document.createElement("div"));
    return pages.map((html, at) => {
        const before = [...area.querySelectorAll("[id]")];
        const focused = before[at % before.length];
        focused?.focus();
        morph(area, html);
        const staying = before.filter((old) => area.querySelector(`#${old.id}`));
        return {
            html: area.innerHTML,
            kept: staying.every((old) => old.isConnected),
            focus: !staying.includes(focused) || document.activeElement === focused,
        };
    });
}"""


def random_page(random):
    parts = [
        f'<button id="{name}" class="{random.choice("xy")}">{random.choice("12")}</button>'
        for name in random.sample("abcdef", random.randint(0, 6))
    ]
    loose = ["\n", "\n", "words", "<p>one <b>1</b></p>", "<p>one <b>2</b></p>", '<p lang="ko"></p>']
    parts += random.choices(loose, k=random.randint(0, 6))
    random.shuffle(parts)
    return "".join(parts)


def test_a_patched_page_equals_a_fresh_one_and_keeps_its_elements_and_focus(open_page):
    random = Random(1)
    pages = [random_page(random) for _ in range(300)]
    page = open_page()
    page.goto("/privacy/")
    assert page.evaluate(PATCH, pages) == [
        {"html": html, "kept": True, "focus": True} for html in pages
    ]
