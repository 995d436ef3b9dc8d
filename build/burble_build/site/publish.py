"""Write a site over an earlier one, without ever harming a file that Burble did not write.

A folder's ledger lists what Burble wrote there, by path and content. A single file carries its
own checksum. Either way, a file that someone has edited since is theirs.
"""

import json
from contextlib import suppress
from pathlib import Path

from burble.errors import OutputError
from burble.files import write_atomically
from burble_build.site.parts import digest
from burble_build.site.signposts import signposts

LEDGER = ".burble-site.json"
OPTIONAL = {  # the site works without these, so the user's own is left in place, with this advice
    "_headers": "To embed the element in other sites, "
    "have it send Access-Control-Allow-Origin: * for this one.",
    "404.html": "The site works with any page for missing files.",
}

Ledger = dict[str, list[str]]  # the digests of what Burble may have left at each path


def publish_folder(files: dict[str, bytes], out: Path) -> list[str]:
    """Write `files` in their order, then remove the earlier site's. Returns notes for the user.

    Entry points come last and are replaced atomically, so a whole site stands at every moment.
    """
    if out.exists() and not out.is_dir():
        raise OutputError(f"Cannot write the site to {out}: it is a file, not a folder.")
    earlier = _read_ledger(out / LEDGER)
    unedited = (name for name in earlier if _digest_at(out / name) in earlier[name])
    files = files | signposts(unedited, files)
    ledger = {name: [digest(content)] for name, content in files.items()}
    changed = [name for name in files if _digest_at(out / name) not in ledger[name]]
    foreign = [name for name in changed if not _replaceable(out / name, earlier.get(name, []))]
    for name in foreign:
        if name not in OPTIONAL:
            raise _in_the_way(out / name)
        changed.remove(name)
        del ledger[name]
    # Both sites are on record until the end, so that the run after a kill knows every file.
    both = {name: ledger.get(name, []) + earlier.get(name, []) for name in earlier | ledger}
    _write_ledger(out, both)
    _remove_drafts(out, both)
    for name in changed:
        write_atomically(out / name, files[name])
    for name in earlier.keys() - ledger.keys():
        if _digest_at(out / name) in earlier[name]:
            _remove(out, name)
    _write_ledger(out, ledger)
    return [f"Left your own {out / name} in place. {OPTIONAL[name]}" for name in foreign]


def publish_file(page: bytes, out: Path) -> None:
    """Write a single file to `out` if that names one, and else as the only page of that folder."""
    if out.suffix.lower() not in {".html", ".htm"}:
        if (out / LEDGER).exists():
            publish_folder({"index.html": _sealed(page)}, out)
            return
        out /= "index.html"
    if not _replaceable(out, []):
        raise _in_the_way(out)
    write_atomically(out, _sealed(page))


def _remove_drafts(out: Path, ledger: Ledger) -> None:
    """Those that a killed run left. At the top, one of unknown content may be another command's."""
    known = {content for digests in ledger.values() for content in digests}
    for folder in {(out / name).parent for name in ledger}:
        for draft in folder.glob(".burble-*.part"):
            if folder != out or _digest_at(draft) in known:
                draft.unlink()


def _replaceable(path: Path, digests: list[str]) -> bool:
    if (found := _digest_at(path)) in [None, *digests]:
        return True
    content = path.read_bytes() if found else b""
    return content == _sealed(content.rpartition(b"<!-- Burble ")[0])


def _sealed(page: bytes) -> bytes:
    return page + f"<!-- Burble {digest(page)} -->\n".encode()


def _digest_at(path: Path) -> str | None:
    """None where there is nothing. A link or a folder matches no digest."""
    if path.is_symlink() or (path.exists() and not path.is_file()):
        return ""
    return digest(path.read_bytes()) if path.exists() else None


def _read_ledger(path: Path) -> Ledger:
    if not path.exists():
        return {}
    try:
        ledger = {name: list(digests) for name, digests in json.loads(path.read_bytes()).items()}
    except (ValueError, TypeError, AttributeError):
        raise _in_the_way(path) from None
    folder = path.parent.resolve()
    return {name: ledger[name] for name in ledger if folder in (folder / name).resolve().parents}


def _write_ledger(out: Path, ledger: Ledger) -> None:
    write_atomically(out / LEDGER, json.dumps(ledger, indent=0, sort_keys=True).encode())


def _remove(out: Path, name: str) -> None:
    (out / name).unlink()
    with suppress(OSError):  # its folders go too, as far as they are empty
        for folder in Path(name).parents[:-1]:
            (out / folder).rmdir()


def _in_the_way(path: Path) -> OutputError:
    return OutputError(
        f"{path} was not written by Burble, or has been edited since: "
        "move it, or choose another place with -o."
    )
