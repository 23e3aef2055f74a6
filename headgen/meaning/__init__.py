"""What a shorter sentence must keep to stay true. `hybrid` obeys it and the checks report on it."""

from headgen.meaning.assertion import Standing, standing
from headgen.meaning.qualifiers import Kind, qualifier

__all__ = ["Kind", "Standing", "qualifier", "standing"]
