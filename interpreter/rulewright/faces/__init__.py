"""The one drawing of each piece and board, for the studio, the printed kit and the virtual table.

    faces = Faces(model)                                      # keep it: each face is laid out once
    drawing = faces.front(component, face_id, seat=owner)     # a known piece
    drawing = faces.back(table.kind(piece), table.printed(piece))  # a hidden one
    markup = svg(drawing)

A `Drawing` is plain data in millimetres, with its `width`, `height`, `outline` and its `words` for a screen reader. It
never holds a secret field. `ICONS` are the icons' paths, and `faces.palette` has the colours and signs of names
and seats.
"""

from rulewright.faces.drawing import Drawing
from rulewright.faces.icons import ICONS
from rulewright.faces.pieces import Faces
from rulewright.faces.svg import svg

__all__ = ["ICONS", "Drawing", "Faces", "svg"]
