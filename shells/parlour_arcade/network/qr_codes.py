"""A link as a QR code."""

import segno
from PIL import Image


def qr_code(link: str, most: int) -> Image.Image:
    """With a whole number of pixels to each square."""
    rows = list(segno.make_qr(link).matrix_iter())
    image = Image.frombytes(
        "L", (len(rows),) * 2, bytes(255 - 255 * dark for r in rows for dark in r)
    )
    side = len(rows) * max(1, most // len(rows))
    return image.resize((side, side), Image.Resampling.NEAREST).convert("RGBA")
