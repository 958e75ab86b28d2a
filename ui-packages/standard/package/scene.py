"""The avatar, with all that it can wear. docs/avatars.md says what the client looks for in it."""

from sheaf.kit import Scene, Shape

import gestures
import travel
from bodies import BUILDS, hands
from bottoms import BOTTOMS
from forms import Detail
from gear import belt, flurry
from hair import BEARDS, STYLES
from hats import HATS
from heads import head
from posing import record
from skeleton import add_joints
from tops import TOPS

scene = Scene()
scene.extras |= {f"{clip}_metres": metres for clip, metres in travel.METRES.items()}
record(travel.CLIPS | gestures.CLIPS, add_joints(scene))


def offer(shape: Shape, detail: Detail, **looks: str) -> None:
    """It is worn by those who have made these choices."""
    node = scene.node(shape=shape, detail=int(detail))
    if looks:
        node.extras["when"] = " and ".join(f'{part} == "{choice}"' for part, choice in looks.items())


for level in Detail:
    offer(head(level) + hands(level) + flurry(level), level)
    for name, style in STYLES.items():
        always, bareheaded = style(level)
        offer(always, level, hair=name)
        if bareheaded.parts:
            offer(bareheaded, level, hair=name, hat="none")
    for part, makers in (("beard", BEARDS), ("hat", HATS)):
        for name, make in makers.items():
            offer(make(level), level, **{part: name})
    for body, build in BUILDS.items():
        offer(belt(build, level), level, body=body)
        for part, tailors in (("top", TOPS), ("bottom", BOTTOMS)):
            for name, cut in tailors.items():
                offer(cut(build, level), level, body=body, **{part: name})
