"""The parts of an Office or OpenDocument file, which is a ZIP archive."""

import io
import zipfile
from collections.abc import Mapping

from pagym.documents.readers import CannotRead
from pagym.limits import UNZIP_BYTES


def require_modest_size(package: zipfile.ZipFile) -> None:
    if (size := sum(info.file_size for info in package.infolist())) > UNZIP_BYTES:
        raise CannotRead(f"It unpacks to {size:,} bytes; the limit is {UNZIP_BYTES:,}.")


def read_part(package: zipfile.ZipFile, name: str) -> bytes:
    """No more than the size that it claims, which is what `require_modest_size` has checked."""
    with package.open(name) as stream:
        return stream.read(package.getinfo(name).file_size)


def unpacked(package: zipfile.ZipFile) -> dict[str, bytes]:
    return {name: read_part(package, name) for name in package.namelist()}


def packed(parts: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(output := io.BytesIO(), "w") as package:
        for name, part in parts.items():
            package.writestr(name, part)
    return output.getvalue()
