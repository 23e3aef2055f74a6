"""What each pairing means for a Hindi story: Dorr et al.'s three routes, and the default."""

from headgen.hindi.routes.dispatch import (
    Route,
    RouteTrace,
    TranslatedSelection,
    realize,
    route_of,
    select,
)

__all__ = ["Route", "RouteTrace", "TranslatedSelection", "realize", "route_of", "select"]
