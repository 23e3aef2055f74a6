"""One screen of questions. Its widgets are named by their place on it, and by nothing else."""

from collections.abc import Callable, Iterable
from html import escape

import streamlit as st

from headgen.core.errors import HeadgenError
from headgen.studies import raters
from headgen.studies.study import Rater
from headgen.studies.tasks import Task
from headgen.ui import browser

SAVED, NOTICE = "answers saved", "rater notice"  # for the next run to show


def task_form(code: str, token: str, rater: Rater, task: Task, notice: str) -> None:
    form = f"{rater.id} {task.number}"
    keys = {cell: f"{form} {cell[1]} {place}" for place, cell in enumerate(task.cells)}

    def save() -> None:
        try:
            answers = {cell: st.session_state.get(key) for cell, key in keys.items()}
            st.session_state[SAVED] = saved = raters.save(code, token, task, answers)
            if not saved:
                raise HeadgenError("You had already answered that one. Your first answers stand.")
        except HeadgenError as refusal:
            st.session_state[NOTICE] = str(refusal)

    with st.form(form, border=False):
        if task.article:
            _context("Article (scroll to read on)", task.article.splitlines())
        if task.references:
            _context("What people wrote for this story", task.references)
        if task.ranks:
            st.html(f'<div class="hg-question">{task.questions[0].text}</div>')
        else:
            (headline,) = task.headlines.values()
            kicker = '<div class="hg-kicker">Headline to judge</div>'
            st.html(f'{kicker}<div class="hg-judged">{escape(headline)}</div>')
        for place, key in enumerate(keys.values()):
            with st.container(key=f"hg-answer-{place}"):
                (_place_of_headline if task.ranks else _rating)(task, place, key)
        with st.container():
            submit_button("Save and go on", save, notice)


def submit_button(label: str, action: Callable[[], None], notice: str) -> None:
    """The action leads to another form, or leaves a notice on this one."""
    if notice:
        browser.message(notice)
    clicked = st.form_submit_button(label, type="primary", width="stretch", on_click=action)
    if clicked and not notice:  # the first click after a restart, which has forgotten `on_click`
        action()
        st.rerun()


def _context(label: str, paragraphs: Iterable[str]) -> None:
    body = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in paragraphs if paragraph.strip())
    kicker = f'<div class="hg-kicker">{label}</div>'
    st.html(f'<div class="hg-context" tabindex="0">{kicker}{body}</div>')


def _rating(task: Task, place: int, key: str) -> None:
    question = task.questions[place]
    st.html(f'<div class="hg-question">{question.text}</div>')
    _numbers(question.text, task.highest, key)
    st.html(f'<div class="hg-ends"><span>{question.low}</span><span>{question.high}</span></div>')


def _place_of_headline(task: Task, place: int, key: str) -> None:
    st.html(f'<div class="hg-ranked">{escape(list(task.headlines.values())[place])}</div>')
    _numbers(f"Place of headline {place + 1}", task.highest, key)


def _numbers(label: str, highest: int, key: str) -> None:
    st.segmented_control(
        label,
        range(1, highest + 1),
        required=True,  # or a double click would take the answer back
        key=key,
        label_visibility="collapsed",
        width="stretch",
    )
