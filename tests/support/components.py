"""The examples of the manual's page on components, with pictures for them."""

import io
import re

from PIL import Image

from parlour.shell import mods_folder
from support.mods import ROOT, write_mod

PAGE = (ROOT / "docs/components.md").read_text("utf-8")
FILES = dict(re.findall(r"as\s+`([\w/]+\.\w+)`[^`]*?:\n\n```\w+\n(.*?)```", PAGE, re.S))
RED, GREEN, YELLOW = (255, 0, 0), (0, 128, 0), (255, 255, 0)


def svg(inside):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{inside}</svg>'


def plain_svg(colour):
    return svg(f'<rect width="10" height="10" fill="rgb{colour}"/>')


def png(size=(20, 20), colour=YELLOW, mode="RGB"):
    Image.new(mode, size, colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def write_orchard():
    write_mod("orchard/apple.svg", plain_svg(RED))
    write_mod("orchard/grass.svg", plain_svg(GREEN))
    (mods_folder() / "orchard/pear.png").write_bytes(png())
    for name, text in FILES.items():
        write_mod(name, text)


def files_under(folder):
    found = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}
