"""What each pairing means for a Hindi story: Dorr et al.'s three routes, and the default."""

from headgen.hindi.routes.dispatch import (
    STANDING_IN,
    Route,
    RouteTrace,
    TranslatedSelection,
    needs_model,
    reads_gloss,
    realize,
    route_of,
    select,
    without_model,
)

__all__ = [
    "STANDING_IN",
    "Route",
    "RouteTrace",
    "TranslatedSelection",
    "needs_model",
    "reads_gloss",
    "realize",
    "route_of",
    "select",
    "without_model",
]
