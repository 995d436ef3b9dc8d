"""`burble demo`: the default voices, trained once, in a site."""

import hashlib
from pathlib import Path

import click

import burble
from burble.errors import SourceError
from burble.training import Settings
from burble_build.commands import parameters, terminal
from burble_build.commands.serve import preview
from burble_build.commands.site import write_site
from burble_build.commands.train import train_to_file
from burble_build.demo.voices import VOICES, DefaultVoice, fetch
from burble_build.sources import ReadOptions
from burble_build.sources.cache import cache_folder


@click.command()
@click.argument("models", nargs=-1, type=parameters.PATH, metavar="[MODEL]...")
@click.option(
    "-o",
    "--output",
    type=parameters.PATH,
    metavar="DIR",
    help="The folder to write. [default: one in the cache]",
)
@parameters.port
@click.option("--no-serve", is_flag=True, help="Stop once the site is built.")
@parameters.publish_private
def demo(
    models: tuple[Path, ...], output: Path | None, port: int, no_serve: bool, publish_private: bool
) -> None:
    """Train the default voices, build the site and serve it.

    The first run downloads their texts; later runs use the cache. Each MODEL joins the default
    voices, or takes the place of the one that has its name.
    """
    for model in models:
        parameters.load_model(model)  # a mistyped name should not wait for the training
    voices, extras = [], list(models)
    for voice in VOICES:
        if namesakes := [model for model in extras if model.name.split(".")[0] == voice.name]:
            voices.append(namesakes[0])
            extras.remove(namesakes[0])
            continue
        try:
            voices.append(trained_voice(voice, cache_folder("models")))
        except SourceError as error:
            terminal.note(f"Warning: a voice is left out. {error}")
    if not voices + extras:
        raise SourceError("No default voice could be fetched. Train your own: burble train FILE")
    output = output or cache_folder("demo")
    write_site(voices + extras, output, publish_private)
    if not no_serve:
        preview(output, port)


def trained_voice(voice: DefaultVoice, folder: Path) -> Path:
    """The voice's model, trained again only when its entry or the code behind it has changed."""
    model, stamp = folder / (voice.name + parameters.SUFFIX), folder / f"{voice.name}.recipe"
    if model.is_file() and stamp.is_file() and stamp.read_bytes() == _recipe(voice, model):
        return model
    terminal.note(f"Training the voice {voice.title}")
    settings = Settings(title=voice.title, credit=voice.credit, license=voice.license)
    train_to_file([str(path) for path in fetch(voice)], ReadOptions(), settings, model)
    stamp.write_bytes(_recipe(voice, model))
    return model


def _recipe(voice: DefaultVoice, model: Path) -> bytes:
    """A digest of the model and of all that went into it."""
    language, build = Path(burble.__file__).parent, Path(__file__).parents[1]
    code = [language / part for part in ("reading", "text", "parsing", "training", "model")]
    digest = hashlib.sha256(repr(voice).encode() + model.read_bytes())
    for folder in (*code, build / "sources", build / "demo"):
        for path in sorted(
            path for kind in ("py", "npz", "txt", "toml") for path in folder.rglob(f"*.{kind}")
        ):
            digest.update(path.read_bytes())
    return digest.digest()
