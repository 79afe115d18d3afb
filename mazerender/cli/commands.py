"""The commands and their options. Each imports only what it needs."""

import json
from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from mazerender.cli.reporting import complain, exit_statuses
from mazerender.errors import InputError, Problem

app = typer.Typer(
    help="Turn maze algorithms into MP4 and GIF clips.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)

Paths = Annotated[
    list[Path], Argument(metavar="PATH...", help="Job files, or folders of them.", readable=False)
]
Settings = Annotated[
    list[str] | None, Option("--set", metavar="KEY=VALUE", help="Override a job key. May be repeated.")
]
AsJson = Annotated[bool, Option("--json", help="Print the results as JSON.")]


@app.command()
@exit_statuses()
def render(
    paths: Paths,
    out: Annotated[Path, Option(metavar="DIR", help="The folder for outputs.")] = Path("out"),
    settings: Settings = None,
    as_json: AsJson = False,
) -> None:
    """Write the outputs of each job."""
    from mazerender.cli.batch import render_jobs
    from mazerender.jobs.layers import settings_layer
    from mazerender.jobs.loading import load_jobs

    render_jobs(load_jobs(paths, [settings_layer(settings or ())]), out, as_json)


@app.command()
@exit_statuses()
def clip(
    output: Annotated[
        Path, Option("--output", "-o", metavar="FILE", help="Ends in .mp4, .gif, .png or .json.")
    ] = Path("maze.mp4"),
    size: Annotated[str | None, Option(metavar="WxH", help="Columns x rows, such as 21x15.")] = None,
    seed: Annotated[str | None, Option(metavar="N", help="Picks the maze.")] = None,
    generate: Annotated[
        list[str] | None, Option(metavar="NAME", help="A generator. Repeat it to compare several.")
    ] = None,
    maze: Annotated[
        str | None, Option(metavar="FILE", help="A maze file, in place of generating one.")
    ] = None,
    solve: Annotated[
        list[str] | None, Option(metavar="NAME", help="A solver. Repeat it to compare several.")
    ] = None,
    speed: Annotated[str | None, Option(metavar="N", help="Steps a second.")] = None,
    duration: Annotated[str | None, Option(metavar="TIME", help="The whole length, such as 20s.")] = None,
    resolution: Annotated[str | None, Option(metavar="WxH", help="Such as 720p or 1080x1920.")] = None,
    fps: Annotated[str | None, Option(metavar="N", help="Frames a second.")] = None,
    theme: Annotated[str | None, Option(metavar="NAME", help="dark, light or print.")] = None,
    title: Annotated[str | None, Option(metavar="TEXT", help="Plain text.")] = None,
    settings: Settings = None,
) -> None:
    """Render one clip, with no job file."""
    from mazerender.cli.batch import render_jobs
    from mazerender.jobs.layers import Layer, settings_layer
    from mazerender.jobs.resolving import resolve

    options = {
        "size": size,
        "seed": seed,
        "generate": ",".join(generate) if generate else None,
        "maze": maze,
        "solve": ",".join(solve) if solve else None,
        "speed": speed,
        "duration": duration,
        "resolution": resolution,
        "fps": fps,
        "theme": theme,
        "title": title,
        "output": output.name,
    }
    given = Layer("clip", {key: value for key, value in options.items() if value is not None})
    render_jobs([resolve(output.stem, [given, settings_layer(settings or ())])], output.parent, as_json=False)


@app.command()
@exit_statuses()
def info(paths: Paths, settings: Settings = None, as_json: AsJson = False) -> None:
    """Say what would be rendered, and write nothing."""
    from mazerender.cli.describing import describe_jobs
    from mazerender.jobs.layers import settings_layer
    from mazerender.jobs.loading import load_jobs

    describe_jobs(load_jobs(paths, [settings_layer(settings or ())]), as_json)


@app.command()
@exit_statuses()
def frame(
    job: Annotated[Path, Argument(metavar="JOB", help="A job file.", readable=False)],
    at: Annotated[
        str, Option(metavar="POSITION", help="start, end, 50%, 3.2s, frame:120, generate:12 or solve:end.")
    ] = "end",
    output: Annotated[Path, Option("--output", "-o", metavar="FILE.png", help="Where to write.")] = Path(
        "frame.png"
    ),
    settings: Settings = None,
) -> None:
    """Write one frame of a job as a PNG file."""
    from mazerender.jobs.layers import Layer, file_layer, settings_layer
    from mazerender.jobs.recording import record
    from mazerender.jobs.rendering import render_frame
    from mazerender.jobs.resolving import resolve

    if output.suffix.lower() != ".png":
        raise InputError(
            [Problem("-o", "", f"{output} must end in .png; use `render` or `clip` for other formats")]
        )
    # The job's own outputs are not written, so their limits, such as MP4's even sizes, don't apply.
    layers = [file_layer(job), settings_layer(settings or ()), Layer("-o", {"output": "frame.png"})]
    render_frame(record(resolve(job.stem, layers, job)), at, output, partial(complain, f"warning: {job}"))
    print(output)


@app.command()
@exit_statuses()
def init(
    file: Annotated[Path, Argument(metavar="[FILE]", help="Where to write.")] = Path("job.toml"),
) -> None:
    """Write a starter job file."""
    from mazerender.encoders.atomic import replacing

    if file.exists():
        raise InputError(
            [Problem(str(file), "", "already exists; name another, as in `mazerender init new.toml`")]
        )
    with replacing(file) as scratch:
        scratch.write_bytes(Path(__file__).with_name("starter.toml").read_bytes())
    print(file)


@app.command("list")
def list_catalogue() -> None:
    """Name the algorithms and themes."""
    from mazerender.cli.describing import describe_catalogue

    describe_catalogue()


@app.command()
def schema() -> None:
    """Print the JSON Schema of a job file, for editors."""
    from mazerender.jobs.keys import json_schema

    print(json.dumps(json_schema(), indent=2))
