"""A question on a homework sheet, and its line in the key."""

from django.template import Library
from django.template.loader import render_to_string
from django.utils.html import format_html_join
from django.utils.translation import gettext

from classroom.live.drawing.faces import face, faces
from games.tasks import Answer, FitAnswer, SayAnswer, SortAnswer, task_name

register = Library()


@register.simple_tag
def on_paper(answer: Answer, solved: bool = False) -> str:
    context = {"answer": answer, "solved": solved}
    return render_to_string(f"live/homework/questions/{task_name(answer)}.html", context)


@register.simple_tag
def key_for(answer: Answer) -> str:
    if isinstance(answer, SayAnswer):
        return f"{answer.question} = {answer.solution}"
    if isinstance(answer, SortAnswer):
        return format_html_join(" < ", "{}", ((face(card),) for card in answer.solution))
    if not isinstance(answer, FitAnswer):
        return faces(answer.solution) if answer.solution else gettext("none")
    if not answer.solution:
        return gettext("nowhere")
    row = (answer.card if at in answer.solution else card for at, card in enumerate(answer.row))
    return format_html_join(" · ", "{}", (("▢" if card is None else face(card),) for card in row))
