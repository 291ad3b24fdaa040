"""What it takes to list the games."""

from parlour._base.files import mods_folder, write_bytes, write_text
from parlour._catalogue.game_files.saving import can_customise, save_variant
from parlour._catalogue.languages import find_language, language_names, nearest_language
from parlour._catalogue.listing import Listing
from parlour._catalogue.mods import skip_mods
from parlour._catalogue.registry import Catalogue, catalogue
from parlour._contract.options import Option, Value
from parlour._contract.piece_looks import SURFACES
from parlour._contract.rng import deal_range
from parlour._contract.scene import CARD_HEIGHT, FACE_DOWN, Changes
