"""Reading a PNG or an SVG file that a stranger may have made. Nothing here draws."""

import re
import struct
import zlib
from base64 import b64decode
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, tostring

from defusedxml import DefusedXmlException, ElementTree

from parlour._base.errors import BadInput
from parlour._base.files import MIB, read_bytes
from parlour._base.text import located, quoted

PNG = b"\x89PNG\r\n\x1a\n"
_LIMITS = {".png": 8 * MIB, ".svg": 2 * MIB}
_MOST_PIXELS = 4096  # each way
_MOST_PARTS, _DEEPEST = 50_000, 60
_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}  # by a PNG's colour type
_SVG = "{http://www.w3.org/2000/svg}"
_EMBEDDED = "data:image/png;base64,"
_URL = re.compile(r"""url\(\s*['"]?\s*([^'")\s]*)""", re.I)


def read_picture(path: Path) -> bytes:
    """A whole PNG, or an SVG that refers to nothing outside itself."""
    if (suffix := path.suffix.lower()) not in _LIMITS:
        raise BadInput("{path}: a picture must be a .png or an .svg file", path=path)
    if not path.is_file():
        raise BadInput("{path}: there is no such picture", path=path)
    data = read_bytes(path, _LIMITS[suffix])
    try:
        return _checked_png(data) if suffix == ".png" else _checked_svg(data)
    except BadInput as error:
        raise BadInput(located(path, error)) from None


def _checked_png(data: bytes) -> bytes:
    if not data.startswith(PNG):
        raise BadInput("this is not a PNG picture")
    try:
        chunks = _chunks(data)
        width, height, depth, colours = struct.unpack_from(">IIBB", chunks[b"IHDR"])
        if max(width, height) > _MOST_PIXELS:
            raise BadInput(
                "the picture is {width} by {height} pixels, over the limit of {most} each way",
                width=width,
                height=height,
                most=_MOST_PIXELS,
            )
        least = height * (1 + (width * depth * _CHANNELS[colours] + 7) // 8)
        if (
            width
            and height
            and len(zlib.decompressobj().decompress(chunks[b"IDAT"], least)) == least
        ):
            return data
    except (KeyError, struct.error, zlib.error):
        pass
    raise BadInput("the picture is damaged")


def _chunks(data: bytes) -> dict[bytes, bytearray]:
    found: dict[bytes, bytearray] = {}
    at = len(PNG)
    while b"IEND" not in found:
        length, kind = struct.unpack_from(">I4s", data, at)
        end = at + 8 + length
        if struct.unpack_from(">I", data, end)[0] != zlib.crc32(data[at + 4 : end]):
            raise BadInput("the picture is damaged")
        found.setdefault(kind, bytearray()).extend(data[at + 8 : end])
        at = end + 4
    return found


def _checked_svg(data: bytes) -> bytes:
    """It is written out afresh, so that what is drawn is just what was checked."""
    try:
        root = ElementTree.fromstring(data)
    except DefusedXmlException:
        raise BadInput("an SVG may not declare entities; save it as plain SVG") from None
    except (ParseError, ValueError, LookupError) as error:
        raise BadInput("the picture is damaged: {why}", why=error) from None
    if root.tag not in ("svg", f"{_SVG}svg"):
        raise BadInput("this is not an SVG picture")
    _check_size(root)
    for element in root.iter():
        _check_inert(element)
        element.tag = element.tag if "{" in element.tag else _SVG + element.tag
    checked: bytes = tostring(root)
    _check_draws(checked)
    return checked


def _local(name: str) -> str:
    return name.rpartition("}")[2].lower()


def _links(element: Element) -> list[str]:
    style = "".join(element.itertext()) if _local(element.tag) == "style" else ""
    links = [value.strip() for name, value in element.items() if _local(name) == "href"]
    links += [url for text in (style, *element.attrib.values()) for url in _URL.findall(text)]
    return links + re.findall("@import[^;]*", style, re.I)


def _check_inert(element: Element) -> None:
    tag = _local(element.tag)
    if tag in ("script", "foreignobject") or any(n.startswith("on") for n in element.attrib):
        raise BadInput("an SVG may not hold a script or a web page")
    for link in _links(element):
        if link.startswith(_EMBEDDED):
            try:
                embedded = b64decode(link.removeprefix(_EMBEDDED))
            except ValueError:
                raise BadInput("the picture is damaged") from None
            _checked_png(embedded)
        elif tag in ("image", "feimage") or not re.fullmatch(r"#[\w.:-]+", link):
            raise BadInput(
                "an SVG may refer only to its own parts and to embedded PNGs, not to {link}",
                link=quoted(link),
            )


def _check_size(root: Element) -> None:
    """A part counts each time that it is used, or ten lines could stand for a billion."""
    named = {f"#{each.get('id')}": each for each in root.iter() if each.get("id")}
    too_many = BadInput(
        "the picture is over the limit of {most} parts, or of {deepest} inside one another",
        most=_MOST_PARTS,
        deepest=_DEEPEST,
    )

    @cache
    def parts(element: Element, depth: int) -> int:
        if depth > _DEEPEST:
            raise too_many
        used = (named[link] for link in _links(element) if link in named)
        if (count := 1 + sum(parts(each, depth + 1) for each in (*element, *used))) > _MOST_PARTS:
            raise too_many
        return count

    parts(root, 0)


def _check_draws(svg: bytes) -> None:
    from resvg_py import svg_to_bytes

    try:
        svg_to_bytes(svg.decode(), width=32, height=32, dpi=96, skip_system_fonts=True)
    except ValueError as error:
        raise BadInput("the picture is damaged: {why}", why=error) from None
