from biggerfish.narration.rooms import _met as met
from biggerfish.narration.rooms import _paragraph as paragraph
from biggerfish.narration.rooms import _treasure as treasure

__all__ = ["met", "paragraph", "treasure"]
