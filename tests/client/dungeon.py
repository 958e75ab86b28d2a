"""Lays other people's models out as an age: blender --background --python dungeon.py -- SAMPLES OUT.gltf"""

import math
import sys
from typing import Any

import bpy
import numpy

# Blender 3.4's importer uses a name that Debian's NumPy has dropped.
setattr(numpy, "bool", bool)
samples, out = sys.argv[-2:]
bpy.ops.wm.read_factory_settings(use_empty=True)


def empty(name: str, at: tuple[float, ...] = (0, 0, 0), **properties: object) -> Any:
    bpy.ops.object.empty_add(location=at)
    made = bpy.context.object
    made.name = name
    for key, value in properties.items():
        made[key] = value
    return made


def place(file: str, parent: Any, at: tuple[float, ...] = (0, 0, 0), turn: float = 0,
          size: float = 1) -> None:
    holder = empty("holder", at)
    holder.parent, holder.scale, holder.rotation_euler.z = parent, (size,) * 3, math.radians(turn)
    bpy.ops.import_scene.gltf(filepath=f"{samples}/{file}")
    for each in bpy.context.selected_objects:
        each.parent = each.parent or holder


level = empty("level", floor="auto")
for x in (-4, 0, 4):
    for y in (-4, 0, 4):
        place("kaykit/floor_tile_large.gltf.glb", level, (x, y, 0))
    place("kaykit/wall_doorway.glb" if x == 0 else "kaykit/wall.gltf.glb", level, (x, 2, 0))
place("kaykit/stairs.gltf.glb", level, (-5, -2, 0.05), turn=90, size=0.5)
door = bpy.data.objects["wall_doorway_door"]
for key, value in {"floor": 0, "blocks": 1, "when": "not door_open"}.items():
    door[key] = value

place("kaykit/chest.glb", empty("Chest", (0, 4.8, 0.05), toggle="looted"), size=0.7)
place("kaykit/Knight.glb", empty("Knight", (2.2, 0, 0.05), toggle="door_open", use="Ask", animate="door_open",
                                 clip="Cheer", loop=1), turn=-25, size=0.8)
place("fox/Fox.gltf", empty("Fox", (-1.5, -1.5, 0.05), toggle="running", animate="running", clip="Run",
                            loop=1), turn=60, size=0.012)
empty("start", (0, -5.5, 0.05), spawn=1)
empty("landing", (-4.8, -2, 2.05), spawn=1)
bpy.ops.object.light_add(type="SUN", rotation=(0.9, 0, 0.6))
bpy.context.object.data.energy = 3

# Blender 3.4 exports what hangs from an imported bone far from it.
for each in [each for each in bpy.data.objects if "Sword" in each.name or "Shield" in each.name]:
    bpy.data.objects.remove(each)
# The knight has 76 clips, and each takes a third of a second to export.
for each in bpy.data.objects:
    for track in list(each.animation_data.nla_tracks if each.animation_data else ()):
        if track.name not in ("Cheer", "Run"):
            each.animation_data.nla_tracks.remove(track)
    if each.animation_data:
        each.animation_data.action = None
bpy.ops.export_scene.gltf(filepath=out, export_format="GLTF_SEPARATE", export_extras=True, export_lights=True,
                          export_anim_single_armature=False)
