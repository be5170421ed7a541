"""Bundles: a folder with `config.json`, `weights.safetensors` and whatever else its architecture needs."""

import hashlib
import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import safetensors.numpy
from numpy.typing import NDArray

from turnstate.schemas.errors import TurnstateError

BUNDLE_FORMAT = 4
CONFIG = "config.json"
WEIGHTS = "weights.safetensors"
HUB = "hf://"
SHIPPED = Path(__file__).parent / "shipped"

Settings = TypeVar("Settings")


class _Version(msgspec.Struct):
    format: int


class _Files(msgspec.Struct):
    sha256: dict[str, str] = {}


class Config(_Version):
    label: str
    arch: str
    sha256: dict[str, str]  # of every other file that the model reads
    settings: dict[str, Any]


@dataclass(frozen=True)
class Bundle:
    folder: Path
    config: Config

    @property
    def name(self) -> str:
        """The label and a digest of everything that decides the model's answers."""
        digest = hashlib.sha256(msgspec.json.encode(self.config)).hexdigest()
        return f"{self.config.label}@{digest[:8]}"

    def settings(self, kind: type[Settings]) -> Settings:
        try:
            return msgspec.convert(self.config.settings, kind)
        except msgspec.ValidationError as error:
            raise TurnstateError(f"{self.folder / CONFIG} is damaged: {error}.") from None

    def read(self, file: str) -> bytes:
        content = (self.folder / file).read_bytes()
        if hashlib.sha256(content).hexdigest() != self.config.sha256.get(file):
            raise TurnstateError(f"{self.folder / file} is damaged: its checksum is not the one in {CONFIG}.")
        return content

    def weights(self) -> dict[str, NDArray[Any]]:
        return safetensors.numpy.load(self.read(WEIGHTS))


def open_bundle(reference: str | Path) -> Bundle:
    """Open a folder, a shipped bundle by name, or a Hugging Face repository as hf://OWNER/NAME[@REVISION]."""
    folder = _locate(str(reference))
    text = (folder / CONFIG).read_bytes()
    try:
        found = msgspec.json.decode(text, type=_Version).format
        if found > BUNDLE_FORMAT:
            raise TurnstateError(
                f"The bundle {reference} has format {found} and this release reads up to {BUNDLE_FORMAT}: "
                "upgrade Turnstate."
            )
        return Bundle(folder, msgspec.json.decode(text, type=Config))
    except msgspec.DecodeError:
        raise TurnstateError(f"{reference} is not a Turnstate bundle; `turnstate train` makes one.") from None


def write_bundle(
    folder: Path, arch: str, settings: object, weights: Mapping[str, NDArray[Any]], files: Mapping[str, bytes]
) -> Bundle:
    """Write a bundle that is labelled with its folder's name. The config goes in last, and makes it whole."""
    contents = {WEIGHTS: safetensors.numpy.save(dict(weights)), **files}
    digests = {file: hashlib.sha256(content).hexdigest() for file, content in contents.items()}
    config = Config(BUNDLE_FORMAT, folder.resolve().name, arch, digests, msgspec.to_builtins(settings))
    contents[CONFIG] = msgspec.json.format(msgspec.json.encode(config), indent=1)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as staging:
        for file, content in contents.items():
            Path(staging, file).write_bytes(content)
        for file in contents:
            shutil.move(Path(staging, file), folder / file)
    return open_bundle(folder)


def amend_bundle(bundle: Bundle, settings: object, files: Mapping[str, bytes] = {}) -> Bundle:
    """The bundle, rewritten with other settings and any further files."""
    kept = {file: bundle.read(file) for file in bundle.config.sha256 if file != WEIGHTS}
    return write_bundle(bundle.folder, bundle.config.arch, settings, bundle.weights(), {**kept, **files})


def _locate(reference: str) -> Path:
    # The hub is asked only by name: a mistyped path must not fetch a stranger's repository.
    if reference.startswith(HUB):
        return _download(reference)
    shipped = {config.parent.name: config.parent for config in SHIPPED.glob(f"*/{CONFIG}")}
    if (Path(reference) / CONFIG).is_file():
        return Path(reference)
    if reference in shipped:
        return shipped[reference]
    raise TurnstateError(
        f"There is no bundle at {reference}: give a folder that `turnstate train` wrote, "
        f"a Hugging Face repository as {HUB}OWNER/NAME, or one of {', '.join(sorted(shipped))}."
    )


def _download(reference: str) -> Path:
    from huggingface_hub import hf_hub_download

    repository, _, revision = reference.removeprefix(HUB).partition("@")
    try:
        config = Path(hf_hub_download(repository, CONFIG, revision=revision or None))
        for file in msgspec.json.decode(config.read_bytes(), type=_Files).sha256:
            # The folder is named after its commit, and a branch may move on meanwhile.
            hf_hub_download(repository, file, revision=config.parent.name)
    except (OSError, ValueError, msgspec.DecodeError):
        raise TurnstateError(
            f"{reference} is no bundle that can be reached: check its name and revision, and HF_TOKEN if it is private."
        ) from None
    return config.parent
