from streamlit.testing.v1 import AppTest


def form_whose_callback_is_forgotten():
    from unittest.mock import patch

    import streamlit as st

    from headgen.ui.studies.task_form import submit_button

    saves = st.session_state.setdefault("saves", [])
    real = st.form_submit_button
    forgetful = patch.object(st, "form_submit_button", lambda label, **_: real(label))
    with st.form(f"task {len(saves)}"), forgetful:
        submit_button("Save", lambda: saves.append(1), "")


def test_the_first_click_after_a_restart_saves_once():
    app = AppTest.from_function(form_whose_callback_is_forgotten, default_timeout=60).run()
    assert app.button[0].click().run().session_state["saves"] == [1]
