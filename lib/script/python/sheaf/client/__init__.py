"""What an age's package/client.py is written with. See docs/client-scripts.md."""

from ..world import Date
from .client import Client
from .cosmetics import Cosmetics
from .panels import Button, Dial, Lamp, Panel, Picture, Row, Text
from .view import View

__all__ = ["Button", "Client", "Cosmetics", "Date", "Dial", "Lamp", "Panel", "Picture", "Row", "Text", "View"]
