from axe_playwright_python.base import AXE_SCRIPT, AxeResults

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
# Only the violations come back, since the rest of axe's answer is large.
FIND_VIOLATIONS = """async runOnly => {
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
    return { violations };
}"""


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"{AXE_SCRIPT}\n;null")
    results = AxeResults(page.evaluate(FIND_VIOLATIONS, WCAG_22_AA))
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
