"""What a UI package's menu.py is written with. See docs/ui-packages.md."""

from ..client.panels import Button, Dial, Lamp, Panel, Picture, Row, Text
from .menus import SCREENS, Entry, Menu, View

__all__ = ["SCREENS", "Button", "Dial", "Entry", "Lamp", "Menu", "Panel", "Picture", "Row", "Text", "View"]
