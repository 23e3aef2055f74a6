"""A study as its owner sees it: links, results and upkeep."""

import streamlit as st

from headgen.studies import links, raters, store
from headgen.studies.sampling import margin_of_error
from headgen.ui import browser
from headgen.ui.experiments.widgets import note
from headgen.ui.studies import owned, widgets
from headgen.ui.studies.results_panel import VIEWS, results_panel
from headgen.ui.studies.upkeep_panel import upkeep_panel

_UPKEEP = "Raters and data"


def owner_panel(keys: store.Keys) -> None:
    widgets.styles("results", "studies")
    stored = store.for_owner(keys)
    study, (tokens, ratings) = stored.study, raters.collected(keys)
    widgets.title(study.title)
    size = len(study.stories)
    state = "Closed. " if stored.closed else ""
    note(
        f"{state}{study.design.label}, on {size:,} of the "
        f"{study.population:,} articles of {study.corpus} (seed {study.seed}, margin of error "
        f"±{margin_of_error(size, study.population):.1%} once all are rated). "
        f"Raters: {len(tokens):,}. Ratings: {len(ratings):,}."
    )
    _links(keys)
    owned.remember(keys.code)
    with st.container(horizontal=True, vertical_alignment="center"):
        view = st.segmented_control(
            "View", [*VIEWS, _UPKEEP], default=VIEWS[0], required=True, label_visibility="collapsed"
        )
        st.button("Refresh", type="tertiary", icon=":material/refresh:")
    if view == _UPKEEP:
        upkeep_panel(stored, tokens, ratings)
    elif ratings:
        results_panel(study, ratings, str(view))
    else:
        st.html(
            '<div class="hg-empty">This study is empty: nobody has rated anything yet.<br>'
            "Send raters their link, or open it to rate or to show a room its QR code.</div>"
        )


def _links(keys: store.Keys) -> None:
    base = widgets.base_url()
    left, right = st.columns(2, gap="large")
    with left, st.container(gap=None):
        widgets.link_field("Link for raters", links.invitation(base, keys.code), "hg-invite", True)
        if widgets.is_local(base):
            note("This address works on this computer only. For phones, see docs/hosting.md.")
    with right, st.container(gap=None):
        widgets.link_field("Your secret link", links.owners(base, keys), "hg-secret")
        browser.message(
            "Save this link, and keep it from raters: nothing else opens the results. "
            "If it is lost, “headgen studies” on the host prints it."
        )
