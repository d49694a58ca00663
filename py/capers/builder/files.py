"""Where the sources are, and writing files so that a failed build leaves the last one intact."""

from pathlib import Path

from capers.builder import BuildError

PACKAGE = Path(__file__).resolve().parent.parent
PAGE = PACKAGE / "page"
# A wheel carries the styles inside the package; a checkout keeps them at its root.
STYLES = PACKAGE / "styles" if (PACKAGE / "styles").is_dir() else PACKAGE.parent.parent / "styles"


def read(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def write_all(files: dict[Path, bytes]) -> None:
    """Write every file beside its place first, and only then move them in."""
    staged: dict[Path, Path] = {}
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            staged[path] = path.with_name(path.name + ".new")
            staged[path].write_bytes(content)
        for path, temporary in staged.items():
            temporary.replace(path)
    except OSError as error:
        for temporary in staged.values():
            temporary.unlink(missing_ok=True)
        raise BuildError(f"Could not write {error.filename}: {error.strerror}.") from error
