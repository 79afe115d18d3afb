"""A recording at one size and rate: the frames that an encoder reads."""

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING

from PIL import Image

from mazerender.encoders.frames import to_image
from mazerender.geometry import Box, Size
from mazerender.raster.canvas import Canvas
from mazerender.raster.palette import palette_for
from mazerender.scene.director import Director
from mazerender.timeline.timeline import Moment, Schedule

if TYPE_CHECKING:
    from mazerender.jobs.recording import Recording


class Film:
    def __init__(self, recording: Recording, size: Size, fps: Fraction) -> None:
        palette = palette_for(recording.job.theme)
        self.director = Director(recording.story, size)
        self._schedule, self._canvas = Schedule(recording.timeline, fps), Canvas(size, palette)
        self._shown: Moment | None = None
        self.count, self.fps = self._schedule.frame_count, fps
        self.palette, self.pixels = palette.rgb, self._canvas.pixels
        self.on_frame: Callable[[int, int], None] | None = None  # frames reached, and their total

    def draw(self, frame: int) -> Box | None:
        if self.on_frame:
            self.on_frame(frame + 1, self.count)
        return self.show(self._schedule.moment(frame))

    def show(self, moment: Moment) -> Box | None:
        if moment == self._shown:
            return None
        self._shown = moment
        return self._canvas.show(self.director.scene(moment))

    def image(self) -> Image.Image:
        return to_image(self.pixels, self.palette)
