"""Studies: blind ratings and preference rankings by people."""

import streamlit as st

from headgen.studies import links
from headgen.studies.store import Keys
from headgen.ui.page import page
from headgen.ui.studies.creation_panel import creation_panel
from headgen.ui.studies.owner_panel import owner_panel
from headgen.ui.studies.rater_page import rater_page

link = st.query_params
if links.RATE in link:
    rater_page(link[links.RATE])  # outside the frame, whose navigation leads to the answers
else:
    with page("Studies"):
        if links.STUDY in link:
            owner_panel(Keys(link[links.STUDY], link.get(links.OWNER, "")))
        else:
            creation_panel()
