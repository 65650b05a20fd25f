"""Going past the moment for which a child's screen ignores taps, without sitting through it.

Playwright's own clock would also hurry the heartbeats and the time for reading.
"""

SKIPPABLE = """{
    const SHORT = 650;
    const [set, clear, now] = [setTimeout, clearTimeout, performance.now.bind(performance)];
    const short = new Map();
    let skipped = 0;
    performance.now = () => now() + skipped;
    window.clearTimeout = (id) => {
        short.delete(id);
        clear(id);
    };
    window.setTimeout = (action, ms = 0, ...values) => {
        if (ms > SHORT) return set(action, ms, ...values);
        const run = () => {
            clearTimeout(id);
            action(...values);
        };
        const id = set(run, ms);
        short.set(id, { run, due: performance.now() + ms });
        return id;
    };
    window.skipShortPauses = () => {
        for (const [id, { run, due }] of [...short].sort((a, b) => a[1].due - b[1].due)) {
            skipped += Math.max(0, due - performance.now());
            if (short.has(id)) run();
        }
    };
}"""

# Side questions come by themselves after a few seconds, which on a slow machine could be at any
# point of a test. So a page's request for them goes out only after `Child.allow_side_questions`.
NO_SIDE_QUESTIONS = """addEventListener("DOMContentLoaded", () => {
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        if (window.allowsSideQuestions || text !== '{"type":"side"}') send.call(this, text);
    };
});"""
