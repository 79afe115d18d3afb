"""Pillow's GIF compression, spread over threads. It is most of the time that a large GIF takes."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from tempfile import TemporaryFile

import numpy as np
from numpy.typing import NDArray
from PIL import Image

_THREADS = min(4, os.process_cpu_count() or 1)
_WORTH_A_THREAD = 150_000  # pixels
_BEFORE_DATA = 13 + 768 + 10 + 1  # in a plain GIF: the header, palette, image descriptor and code size


def _image(pixels: NDArray[np.uint8]) -> Image.Image:
    return Image.frombuffer("L", pixels.shape[::-1], pixels, "raw", "L", 0, 1)


def compress(pixels: NDArray[np.uint8]) -> bytes:
    """Data blocks, with 8 bits to a pixel and no terminator."""
    return _image(pixels).tobytes("gif", "L")


def _compress_in_thread(pixels: NDArray[np.uint8]) -> bytes:
    # Pillow lets other threads run only while it encodes into a real file.
    with TemporaryFile() as file:
        _image(pixels).save(file, "GIF", optimize=False, interlace=False)
        file.seek(_BEFORE_DATA)
        return file.read().removesuffix(b"\0;")


def compress_each[Label](
    pictures: Iterable[tuple[Label, NDArray[np.uint8]]],
) -> Iterator[tuple[Label, bytes]]:
    """In order, with only a few pictures held at once."""
    waiting: deque[tuple[Label, bytes | Future[bytes]]] = deque()

    def oldest() -> tuple[Label, bytes]:
        label, data = waiting.popleft()
        return label, data if isinstance(data, bytes) else data.result()

    with ThreadPoolExecutor(_THREADS) as pool:
        for label, pixels in pictures:
            is_large = pixels.size >= _WORTH_A_THREAD
            waiting.append(
                (label, pool.submit(_compress_in_thread, pixels) if is_large else compress(pixels))
            )
            if len(waiting) > _THREADS + 1:
                yield oldest()
        while waiting:
            yield oldest()
