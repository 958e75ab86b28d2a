"""Makes two images of each look: NAME.jpg and NAME-normal.jpg."""

from building import brick, cobbles, paving, plaster, rubble, slate, stone, tile
from ground import gravel, rock, sand, snow, strata, turf
from sheaf.kit.swatches import texture_files
from wares import cloth, metal, planks, plates, timber

files: dict[str, bytes] = {}
for look in (stone, rubble, brick, paving, cobbles, plaster, slate, tile, rock, strata, sand, gravel, turf,
             snow, timber, planks, metal, plates, cloth):
    files |= texture_files(look.__name__, *look())
