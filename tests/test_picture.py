"""What frames show, and that nothing in them overlaps or depends on the frame before."""

import json
from itertools import combinations

import numpy as np
import pytest
from decoding import CONFIGS, rgb
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import ImageFont

from mazerender import load_job, make_job, record, render
from mazerender.algorithms import GENERATORS, SOLVERS
from mazerender.geometry import Box
from mazerender.history.vocabulary import Symbol
from mazerender.jobs.film import Film
from mazerender.maze.grid import DIRECTIONS
from mazerender.raster.palette import palette_for
from mazerender.scene.director import Director
from mazerender.scene.items import Plate, Text
from mazerender.scene.story import PANELS
from mazerender.scene.theme import THEMES, TINTS, Ink
from mazerender.typeface import glyphs
from mazerender.typeface.font import Font

sides = st.one_of(st.integers(1, 12), st.integers(1, 45))
generators, solvers = st.sampled_from(list(GENERATORS)), st.sampled_from(list(SOLVERS))


@st.composite
def jobs(draw, resolutions):
    generate = draw(st.lists(generators, min_size=1, max_size=draw(st.sampled_from([1, 6]))))
    required = {
        "size": st.tuples(sides, sides),
        "seed": st.integers(0, 2**32 - 1),
        "solve": st.lists(solvers, max_size=1 if len(generate) > 1 else 6),
        "resolution": resolutions,
    }
    optional = {
        "show": st.lists(st.sampled_from(PANELS), unique=True),
        "detail": st.just("checks"),
        "theme": st.sampled_from(list(THEMES)),
        "title": st.text("Wij Щé  ", max_size=90),
    }
    return make_job(
        generate=generate, output="a.gif", **draw(st.fixed_dictionaries(required, optional=optional))
    )


def between(least, most):
    return st.tuples(st.integers(least, most), st.integers(least, most))


def scene_at(position, config=None, **keys):
    job = load_job(CONFIGS / f"{config}.toml", **keys) if config else make_job(**keys)
    recording = record(job)
    return Director(recording.story, job.resolution).scene(recording.moment(position))


def words(scene):
    return [item.text for item in (*scene.backdrop.items, *scene.items) if getattr(item, "text", "")]


def colour(ink, theme="dark"):
    return list(bytes.fromhex(THEMES[theme].colours[ink][1:]))


def overlap(one, other):
    return (
        one.left < other.right
        and other.left < one.right
        and one.top < other.bottom
        and other.top < one.bottom
    )


@given(
    jobs(st.one_of(between(16, 700), st.just("640x360"))),
    st.lists(st.integers(0, 39), min_size=3, max_size=5),
)
def test_seeking_gives_the_same_pixels_as_playing(job, stops):
    recording = record(job)
    played, seeking = (Film(recording, job.resolution, 40 / recording.timeline.length) for _ in range(2))
    kept, copy = {}, np.zeros_like(played.pixels)
    for frame in range(40):
        if box := played.draw(frame):
            copy[box.slices] = played.pixels[box.slices]
        assert np.array_equal(copy, played.pixels), "a change lies outside the reported box"
        kept[frame] = copy.copy()
    for frame in stops:
        seeking.draw(frame)
        assert np.array_equal(seeking.pixels, kept[frame])
        assert seeking.pixels.all(), "the transparent index was drawn"


@settings(max_examples=120)
@example(make_job(size="1x1", resolution="20x23", show=["title", "coordinates"], output="a.gif"))
@given(jobs(st.one_of(between(16, 2200), st.sampled_from(["1080p", "720p", "4k", "1080x1920", "640x360"]))))
def test_nothing_overlaps_or_leaves_its_card_or_the_frame(job):
    recording = record(job)
    director, frame = Director(recording.story, job.resolution), Box(0, 0, *job.resolution)
    for percent in (0, 13, 30, 47, 64, 81, 90, 100):
        scene = director.scene(recording.moment(f"{percent}%"))
        cards = [
            item.box for item in scene.backdrop.items if isinstance(item, Plate) and item.fill == Ink.CARD
        ]
        items = [item for item in scene.backdrop.items if not isinstance(item, Plate)] + scene.items
        on_cards = [item.box for item in items if getattr(item, "paper", None) == Ink.CARD]
        on_cards += [view.box for view in scene.backdrop.mazes]
        on_page = [item.box for item in items if getattr(item, "paper", None) != Ink.CARD]
        assert all(
            frame.contains(box) for box in (*cards, *on_cards, *on_page, *(it.box for it in scene.markers))
        )
        for group in (on_cards, on_page + cards):
            assert not any(overlap(*pair) for pair in combinations(group, 2))
        assert not cards or all(any(card.contains(box) for card in cards) for box in on_cards)
        for item in items:
            if isinstance(item, Plate) and item.text:
                assert item.font.width(item.text) <= item.box.width


@pytest.mark.parametrize(
    ("size", "resolution"), [("7x5", "720p"), ("40x30", "640x360"), ("201x201", "1080p")]
)
def test_the_walls_on_screen_are_the_mazes(size, resolution):
    keys = {"size": size, "resolution": resolution, "generate": "prim", "seed": 5}
    (view,) = scene_at("end", **keys).backdrop.mazes
    pixels, grid, pitch = rgb(record(make_job(**keys)).frame("end")), view.history.grid, view.size.pitch
    rows, columns = np.divmod(np.arange(grid.cell_count), grid.width)
    left, top = view.box.left + columns * pitch, view.box.top + rows * pitch
    middle, walls = (pitch - 1) // 2, np.frombuffer(view.history.maze.walls, np.uint8)
    for way, x, y in ((DIRECTIONS[1], pitch - 1, middle), (DIRECTIONS[2], middle, pitch - 1)):
        looks_open = (pixels[top + y, left + x] == colour(Ink.TREE)).all(axis=1)
        assert np.array_equal(looks_open, walls >> way & 1 == 0)


@pytest.mark.parametrize("resolution", ["1080p", "640x360", "320x180", "64x64"])
def test_the_whole_path_is_visible_at_every_scale(resolution):
    keys = {
        "size": "201x201",
        "generate": "kruskal",
        "solve": "bfs",
        "chapters": "solve",
        "resolution": resolution,
    }
    recording = record(make_job(**keys))
    scene = Director(recording.story, recording.job.resolution).scene(recording.moment("end"))
    (view,), pixels = scene.backdrop.mazes, rgb(recording.frame("end"))
    points = [
        Box.sized(*(half // 2 for half in view.centre(cell)), 1, 1) for cell in view.history.results["path"]
    ]
    clear = [point for point in points if not any(marker.box.contains(point) for marker in scene.markers)]
    assert len(clear) > len(points) / 2
    assert all(pixels[point.top, point.left].tolist() == colour(Ink.PATH) for point in clear)


def test_the_bare_maze_fills_the_frame():
    scene = scene_at("50%", size="200x120", show=[], resolution="1600x960")
    assert scene.backdrop.mazes[0].box == (0, 0, 1600, 960)
    assert words(scene) == []


def test_a_comparison_shows_each_panes_step_and_counters():
    scene = scene_at("generate:58", "compare")
    assert {"Opens D7–E7", "Opens B6–B7", "Skips C1–C2", "It would close a loop"} <= set(words(scene))
    figures = [item.text for item in scene.items if isinstance(item, Text) and item.text.isdigit()]
    assert figures == ["47", "16", "37", "41", "22", "28", "51", "12", "7"]
    assert [marker.symbol for marker in scene.markers] == [Symbol.DOT, Symbol.DOT, Symbol.CROSS]


def test_a_finished_pane_is_marked_and_the_clip_ends_on_a_table():
    assert words(scene_at("generate:90", "compare")).count("✓ Done") == 1
    closing = " ".join(words(scene_at("end", "compare")))
    for dead_ends, junctions in ((8, 6), (23, 20), (20, 17)):
        assert f"Passages 62 Dead ends {dead_ends} Junctions {junctions}" in closing
    assert "Steps are not running time" in closing
    assert "frontier" not in closing
    solved = " ".join(words(scene_at("end", "cycle")))
    assert "Path length 1 Discovered 5 Activated 3 Checks 8 Peak queue 3" in solved
    assert "Path length 5 Discovered 6 Activated 6 Checks 15 Peak stack 6" in solved


def test_a_worklist_marks_its_head_and_says_when_it_is_long_or_empty():
    assert " next H7 D3 C4 B5 I1 " in " ".join(words(scene_at("solve:22", "search")))
    assert "empty" in words(scene_at("solve:0", "cycle"))
    scene = scene_at("generate:30", "solve")
    chips = [item.text for item in scene.items if isinstance(item, Plate)]
    assert chips[:2] == ["top A5", "B5"]
    assert f"+{25 - len(chips)} more" in words(scene)


@pytest.mark.parametrize("solver", SOLVERS)
def test_no_path_is_said_at_the_end_and_no_earlier(tmp_path, solver):
    split = {"format": "grundyjs-maze", "version": 1, "width": 3, "height": 1, "walls": [13, 7, 15]}
    (tmp_path / "split.json").write_text(json.dumps(split))
    keys = {"maze": tmp_path / "split.json", "solve": solver}
    steps = record(make_job(**keys)).runs()[0]["steps"]
    for step in range(steps):
        shown = words(scene_at(f"solve:{step}", **keys))
        assert "No path" not in shown
        assert "path" in shown, "the legend gives the answer away"
    assert "No path" in words(scene_at("end", **keys))


def test_the_legend_lists_only_what_is_in_use():
    assert "abandoned" not in words(scene_at("start", "cycle"))
    assert "check" not in words(scene_at("solve:1", "solve"))
    assert {"abandoned", "check"} <= set(words(scene_at("solve:1", "solve", detail="checks")))
    assert "current" not in words(scene_at("start", size="201x150"))


@pytest.mark.parametrize(
    ("config", "position"), [("compare", "50%"), ("solve", "solve:9"), ("search", "50%")]
)
def test_sizes_at_1080p(config, position):
    scene = scene_at(position, config)
    fonts = [item.font.size for item in (*scene.backdrop.items, *scene.items) if getattr(item, "text", "")]
    assert min(fonts) >= 32
    assert max(item.font.size for item in scene.backdrop.items if isinstance(item, Text)) >= 56
    assert scene.backdrop.mazes[0].size.wall >= 4


def test_a_panel_with_nothing_to_show_is_not_reported(tmp_path):
    warnings = []
    job = load_job(CONFIGS / "cycle.toml", solve=[], title="", show=["title", "legend"], output="a.png")
    render(job, tmp_path, on_warning=warnings.append)
    assert warnings == []


def test_a_named_panel_that_has_no_room_is_reported(tmp_path):
    warnings = []
    job = make_job(
        size="90x60", solve="bfs", show=["numbers", "progress"], resolution="320x180", output="a.png"
    )
    render(job, tmp_path, on_warning=warnings.append)
    assert [each.partition(";")[0] for each in warnings] == ["a.png has no room for numbers"]


@pytest.mark.parametrize("font", [Font(11), Font(32), Font(56, bold=True)])
def test_digits_have_one_width(font):
    assert len({font.width(f"{digit * 3} x") for digit in "0123456789"}) == 1
    assert np.array_equal(
        font.coverage("117")[:, -font.width("7") :], font.coverage("407")[:, -font.width("7") :]
    )


def test_text_is_antialiased_and_covers_cyrillic():
    pixels = rgb(record(make_job(title="Щука × é", show=["title"])).frame(0))[36:110, 56:330]
    assert len(np.unique(pixels.reshape(-1, 3), axis=0)) >= 6


@pytest.mark.parametrize("theme", THEMES)
def test_marks_have_contrast_3_and_text_4_5(theme):
    palette = palette_for(theme)
    fills = [Ink.FLOOR, Ink.TREE, Ink.FOREST, Ink.BRANCH, Ink.ABANDONED, Ink.PATH, *TINTS]
    markers = [Ink.CURSOR, Ink.REJECT, Ink.START, Ink.TARGET, Ink.FRONTIER]
    marks = [(ink, Ink.CARD) for ink in (Ink.WALL, Ink.GRID, Ink.PATH, *markers)]
    marks += [(Ink.PATH, bed) for bed in (Ink.TREE, *TINTS)] + [
        (Ink.FRONTIER, Ink.FLOOR),
        (Ink.BRANCH, Ink.TREE),
    ]
    assert [pair for pair in marks if palette.contrast(*pair) < 3] == []
    for ink in markers:  # either the marker or its keyline stands out
        assert all(
            max(palette.contrast(ink, fill), palette.contrast(Ink.KEYLINE, fill)) >= 3 for fill in fills
        )
    text = [(ink, paper) for ink in (Ink.TEXT, Ink.MUTED) for paper in (Ink.PAGE, Ink.CARD)]
    text += [(palette.text_on(fill), fill) for fill in fills] + [
        (Ink.KEYLINE, ink) for ink in (*markers, Ink.BRANCH)
    ]
    assert [pair for pair in text if palette.contrast(*pair) < 4.5] == []


def test_text_does_not_depend_on_whether_the_system_has_raqm():
    assert glyphs._face(bold=True).layout_engine == ImageFont.Layout.BASIC


@pytest.mark.parametrize("resolution", ["720p", "1000x900"])
def test_in_print_only_the_path_is_black_where_cells_are_tiny(resolution):
    keys = {
        "size": "201x201",
        "solve": "bfs",
        "chapters": "solve",
        "theme": "print",
        "resolution": resolution,
    }
    scene = scene_at("solve:5000", **keys)
    (view,), pixels = scene.backdrop.mazes, rgb(record(make_job(**keys)).frame("solve:5000"))
    assert view.size.pitch in (2, 3)
    assert (pixels[view.box.slices] == 0).all(axis=2).mean() < 0.01  # S, T and the queue, so far
