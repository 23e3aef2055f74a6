"""Both papers' tables and figures, measured again on the user's own copy of the data."""
