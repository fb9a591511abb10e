"""Shrinking a decoded picture without ever making a second copy of it, which for the largest would be 256 MB."""

import math
import zlib
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO

from PIL import Image, ImageCms

WHOLE = 4096
"""The longer side, in pixels, of the largest copy that is published."""
_BAND_PIXELS = 1_000_000
# A decoded picture takes four bytes a pixel. Past these, a picture and its copy are not held at the same time.
_LARGE_SOURCE, _LARGE_COPY = 40_000_000, 4_000_000


class DecodedHeic:
    """A HEIC's pixels, left where its decoder put them. Pillow would copy them all before it gave us any."""

    mode = "RGB"

    def __init__(self, data: bytes) -> None:
        from pillow_heif import open_heif

        heic = open_heif(data, remove_stride=False)
        self._pixels, self._stride = memoryview(heic.data), heic.stride
        self.size = self.width, self.height = heic.size

    def crop(self, box: tuple[int, int, int, int]) -> Image.Image:
        """Copy out some whole rows."""
        _, top, _, bottom = box
        rows = self._pixels[top * self._stride : bottom * self._stride]
        return Image.frombytes(self.mode, (self.width, bottom - top), rows, "raw", self.mode, self._stride)

    def close(self) -> None:
        del self._pixels


def fitted(size: tuple[int, int], side: int) -> tuple[int, int]:
    """Return the size of a copy whose longer side is `side`.

    A panorama or a long screenshot may be longer, so that it does not become a thread.
    """
    scale = min(1, max(side / max(size), side * 9 / 16 / min(size)), WHOLE / math.sqrt(size[0] * size[1]))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def scaled(image: Image.Image, side: int) -> Image.Image:
    """Shrink an RGB or RGBA picture, if it is larger than `side`."""
    return image if fitted(image.size, side) == image.size else shrunk(image, side, image.mode)


def shrunk(source: Image.Image | DecodedHeic, side: int, mode: str, profile: bytes | None = None) -> Image.Image:
    """Make a new picture of no more than `side`, in sRGB and in `mode`, band by band. It has none of the metadata.

    A very large `source` is closed, to make room for the new picture. Until then, the bands wait in compressed form.
    """
    size, is_cmyk = fitted(source.size, side), source.mode == "CMYK"
    bands = _shrunk_bands(source, size, mode, profile)
    if source.width * source.height > _LARGE_SOURCE and size[0] * size[1] > _LARGE_COPY:
        packed = [(band.size, zlib.compress(band.tobytes(), 1)) for band in bands]
        source.close()
        bands = (Image.frombytes(mode, band_size, zlib.decompress(data)) for band_size, data in packed)
    result, top = Image.new(mode, size), 0
    for band in bands:
        result.paste(band, (0, top))
        top += band.height
    return result if is_cmyk else _in_srgb(result, profile)


def _shrunk_bands(
    source: Image.Image | DecodedHeic, size: tuple[int, int], mode: str, profile: bytes | None
) -> Iterator[Image.Image]:
    width, height = size
    step = source.height / height
    rows = max(1, int(_BAND_PIXELS / source.width / step))
    for top in range(0, height, rows):
        bottom = min(top + rows, height)
        # The filter looks at the rows on either side, so a band overlaps its neighbours.
        first, last = max(0, int((top - 2) * step)), min(source.height, math.ceil((bottom + 2) * step))
        band = _converted(source.crop((0, first, source.width, last)), mode, profile)
        box = (0, top * step - first, source.width, min(bottom * step - first, band.height))
        # For shrinking, Hamming's filter looks as good as the bicubic one, in two thirds of the time.
        yield band.resize((width, bottom - top), Image.Resampling.HAMMING, box, reducing_gap=2)


def is_see_through(image: Image.Image) -> bool:
    """Tell whether any pixel is transparent. Many pictures have an alpha channel and do not use it."""
    return image.has_transparency_data and any(
        _converted(band, "RGBA", None).getchannel("A").getextrema() != (255, 255) for band in _bands(image)
    )


def _bands(image: Image.Image) -> Iterator[Image.Image]:
    rows = max(1, _BAND_PIXELS // image.width)
    return (image.crop((0, top, image.width, min(top + rows, image.height))) for top in range(0, image.height, rows))


def _converted(band: Image.Image, mode: str, profile: bytes | None) -> Image.Image:
    if band.mode.startswith("I"):
        band = band.point(lambda level: level / 257)
    if band.mode == "CMYK":
        band = _in_srgb(band, profile)
    return band if band.mode == mode else band.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Apply a colour profile, since it names its device and PDFs ignore it. A bad one is ignored, as in browsers."""
    if profile:
        with suppress(ImageCms.PyCMSError):
            mode = "RGB" if image.mode == "CMYK" else image.mode
            srgb, in_place = ImageCms.createProfile("sRGB"), image.mode == mode
            return ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode, inPlace=in_place) or image
    return image
