"""The dashboard: its controls, panels and figures."""
