"""Takes the README's picture: python -m tests.browser.page.screenshot SITE [--link …] [--word N]"""

from pathlib import Path

import click
from playwright.sync_api import expect, sync_playwright
from tests.browser.hosts import CHROMIUM, Host
from tests.browser.page.reader import Reader

PICTURE = Path(__file__).parents[3] / "docs" / "screenshot.png"
WINDOW = {"width": 1060, "height": 770}
LARGEST = 300_000  # bytes


@click.command()
@click.argument("site", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--link", default="", help="A link's settings, such as voice=speeches&seed=7.")
@click.option("--word", default=5, help="The token to select, counted from 0.")
def screenshot(site, link, word):
    expect.set_options(timeout=60_000)
    host = Host(site)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**CHROMIUM)
        page = browser.new_page(viewport=WINDOW, device_scale_factor=2, reduced_motion="reduce")
        reader = Reader.at(page, f"{host.url}#{link}")
        reader.words.nth(word).click()
        reader.why.wait_for()
        page.mouse.move(0, 0)
        picture = page.screenshot()
        click.echo(reader.text)
    host.stop()
    if len(picture) > LARGEST:
        raise click.ClickException(f"The picture has {len(picture):,} bytes, over {LARGEST:,}.")
    PICTURE.write_bytes(picture)


if __name__ == "__main__":
    screenshot()
