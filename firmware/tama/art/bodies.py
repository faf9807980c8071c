# Written by `tama art` from assets/art/bodies.txt. Edit that file.
# fmt: off
from tama.art.bodies_baby import BABY as BABY
from tama.art.bodies_baby import BABY_FACE as BABY_FACE
from tama.art.bodies_bard import BARD as BARD
from tama.art.bodies_bard import BARD_FACE as BARD_FACE
from tama.art.bodies_chief import CHIEF as CHIEF
from tama.art.bodies_chief import CHIEF_FACE as CHIEF_FACE
from tama.art.bodies_child import CHILD as CHILD
from tama.art.bodies_child import CHILD_FACE as CHILD_FACE
from tama.art.bodies_cloud import CLOUD as CLOUD
from tama.art.bodies_cloud import CLOUD_FACE as CLOUD_FACE
from tama.art.bodies_comet import COMET as COMET
from tama.art.bodies_comet import COMET_FACE as COMET_FACE
from tama.art.bodies_owl import OWL as OWL
from tama.art.bodies_owl import OWL_FACE as OWL_FACE
from tama.art.bodies_sage import SAGE as SAGE
from tama.art.bodies_sage import SAGE_FACE as SAGE_FACE
from tama.art.bodies_star import STAR as STAR
from tama.art.bodies_star import STAR_FACE as STAR_FACE
from tama.art.bodies_teen import TEEN as TEEN
from tama.art.bodies_teen import TEEN_FACE as TEEN_FACE
from tama.art.bodies_wild import WILD as WILD
from tama.art.bodies_wild import WILD_FACE as WILD_FACE
