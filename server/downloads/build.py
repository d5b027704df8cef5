"""make downloads: for each system, a zip of Python, Space Quest and a launcher."""

import io
import json
import os
import shutil
import subprocess
import sys
import tomllib
from base64 import b64encode
from importlib import metadata
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from attrs import frozen
from jinja2 import Template

HERE = Path(__file__).parent
CHECKOUT = HERE.parents[1]
DIST = CHECKOUT / "dist"
PYTHON = "3.13"
UNUSED = shutil.ignore_patterns(
    *("info", "include", "share", "man", "pkgconfig", "cmake", "config-3*", "compiler_compat", "Tools", "__pycache__"),
    *("test", "idlelib", "tkinter", "turtledemo", "ensurepip", "pydoc_data", "*.a", "*.lib", "*.pdb"),
    # These would load libraries that are left out.
    *("_tkinter.*", "_curses*.so", "readline.*.so"),
)
# Or micromamba, on another system, would take every build for too new.
AS_IF_ON = {"CONDA_OVERRIDE_WIN": "10", "CONDA_OVERRIDE_OSX": "11.0", "CONDA_OVERRIDE_GLIBC": "2.28"}


@frozen
class System:
    name: str
    platform: str
    wheels: str
    python: list[str]


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, env=os.environ | AS_IF_ON)


def add_python(system: System, folder: Path) -> None:
    """From the packages as they were published: installing rewrites their paths, which breaks a Mac's signatures."""
    installed = folder.with_name("installed")
    where = ("--root-prefix", DIST / "cache", "--prefix", installed, "--platform", system.platform)
    source = ("--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--yes", "--quiet", "--no-deps", *where, *source, *system.python)
    for record in installed.glob("conda-meta/*.json"):
        # micromamba adds it unasked.
        if record.name.startswith("pip-"):
            continue
        package = Path(json.loads(record.read_text())["extracted_package_dir"])
        shutil.copytree(package, folder / "python", symlinks=True, ignore=UNUSED, dirs_exist_ok=True)
        for licences in package.glob("info/licenses"):
            shutil.copytree(licences, folder / "licences" / package.name)
    # Windows looks for them beside the program.
    for library in [*folder.glob("python/Library/bin/*.dll")]:
        library.replace(folder / "python" / library.name)
    shutil.rmtree(folder / "python/Library", ignore_errors=True)
    for program in folder.glob("python/bin/*"):
        if not program.name.startswith("python"):
            program.unlink()


def add_licences(library: metadata.Distribution, folder: Path) -> None:
    for file in library.files or ():
        if file.parts[0].endswith(".dist-info") and file.name.startswith(("LICEN", "COPYING", "NOTICE")):
            copy = folder / "licences" / file
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(file.read_binary())


def add_space_quest(system: System, folder: Path, wheel: Path) -> None:
    packages = folder / "python" / ("Lib" if system.name == "windows" else f"lib/python{PYTHON}") / "site-packages"
    target = ("--python-platform", system.wheels, "--python-version", PYTHON, "--target", packages)
    wanted = ("--only-binary", ":all:", "--constraint", CHECKOUT / "constraints.txt", wheel)
    run(sys.executable, "-m", "uv", "pip", "install", "--quiet", "--link-mode", "copy", *target, *wanted)
    # Both hold paths of the machine that built them.
    shutil.rmtree(packages / "bin")
    next(packages.glob("spacequest-*/direct_url.json")).unlink()
    shutil.copy(CHECKOUT / "LICENSE", folder / "licences/Space Quest.txt")
    shutil.copytree(packages / "spacequest/pages/licences", folder / "licences/pages")
    for library in packages.glob("*.dist-info"):
        add_licences(metadata.Distribution.at(library), folder)


def add_launcher(system: System, folder: Path) -> Path:
    if system.name == "windows":
        script = io.BytesIO()
        with ZipFile(script, "w") as archive:
            archive.write(HERE / "windows_launcher.py", "__main__.py")
        launcher = folder / "Space Quest.exe"
        start = (files("distlib") / "t64.exe").read_bytes()
        launcher.write_bytes(start + b"#!<launcher_dir>\\python\\python.exe -I\r\n" + script.getvalue())
        add_licences(metadata.distribution("distlib"), folder)
    else:
        launcher = folder / ("Space Quest.sh" if system.name == "linux" else "Space Quest.command")
        shutil.copy(HERE / "launcher.sh", launcher)
    launcher.chmod(0o755)
    return launcher


def add_guide(system: System, folder: Path, launcher: Path) -> None:
    pictures = {path.stem: b64encode(path.read_bytes()).decode() for path in CHECKOUT.glob("docs/pictures/*.png")}
    guide = Template((HERE / "start-here.html").read_text("utf-8"), autoescape=True)
    page = guide.render(system=system.name, launcher=launcher.name, pictures=pictures)
    (folder / "Start here.html").write_text(page, "utf-8")


def pack(folder: Path, path: Path) -> None:
    """Unlike shutil.make_archive, it keeps links as links."""
    with ZipFile(path, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(folder.rglob("*")):
            name = file.relative_to(folder.parent).as_posix()
            if not file.is_symlink():
                archive.write(file, name)
            elif file.exists():
                link = ZipInfo(name)
                link.external_attr = file.lstat().st_mode << 16
                archive.writestr(link, str(file.readlink()))


def main(wanted: list[str]) -> None:
    systems = tomllib.loads((HERE / "systems.toml").read_text())
    if not shutil.which("micromamba"):
        sys.exit("make downloads needs micromamba, which fetches Python for each system. Install it on your PATH.")
    if not set(wanted) <= systems.keys():
        sys.exit(f"Choose from: {', '.join(systems)}.")
    DIST.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        run(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", scratch)
        for name in wanted or systems:
            system, folder = System(name, **systems[name]), Path(scratch, name, "Space Quest")
            add_python(system, folder)
            add_space_quest(system, folder, next(Path(scratch).glob("*.whl")))
            add_guide(system, folder, add_launcher(system, folder))
            pack(folder, DIST / f"space-quest-{name}.zip")


if __name__ == "__main__":
    main(sys.argv[1:])
