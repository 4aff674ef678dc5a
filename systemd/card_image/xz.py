"""Reads any part of an .xz file without unpacking the rest, by way of the file's own index."""

import lzma
import struct
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from io import SEEK_END, BytesIO
from typing import BinaryIO, NamedTuple

MAGIC = b"\xfd7zXZ\0"
_HEADER = _FOOTER = 12
_CHUNK = 1 << 20


class _Block(NamedTuple):
    """A part of the file that can be unpacked by itself."""

    stream: int
    """Where the header of its stream is."""
    start: int
    packed: int
    size: int


class XzFile:
    """The unpacked contents of an .xz file. Raises `LZMAError` if the file is cut or damaged."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._blocks = self._read_indexes()
        self._offsets = [0]
        for block in self._blocks:
            self._offsets.append(self._offsets[-1] + block.size)
        self.size = self._offsets[-1]
        # The chunk that was unpacked last, where it starts, and the later chunks of its block.
        self._chunk, self._at = b"", 0
        self._rest: Iterator[bytes] = iter(())

    def read(self, offset: int, size: int) -> bytes:
        """Return `size` bytes from `offset`, or fewer at the end. Reading forwards is fastest."""
        end, parts = min(offset + size, self.size), []
        while offset < end:
            self._move_to(offset)
            parts.append(self._chunk[offset - self._at : end - self._at])
            offset += len(parts[-1])
        return b"".join(parts)

    def _move_to(self, offset: int) -> None:
        number = bisect_right(self._offsets, offset) - 1
        if not (self._chunk and self._offsets[number] <= self._at <= offset):
            self._chunk, self._at = b"", self._offsets[number]
            self._rest = self._unpack(self._blocks[number])
        while offset >= self._at + len(self._chunk):
            self._at += len(self._chunk)
            self._chunk = next(self._rest, b"")
            if not self._chunk:
                raise lzma.LZMAError("a block is shorter than the index says")

    def _unpack(self, block: _Block) -> Iterator[bytes]:
        """Yield a block's contents. The last chunk comes only once the checksum has passed."""
        decoder = lzma.LZMADecompressor()
        decoder.decompress(self._raw(block.stream, _HEADER))
        end, held = block.start + block.packed, b""
        for start in range(block.start, end, _CHUNK):
            packed = self._raw(start, min(_CHUNK, end - start))
            while chunk := decoder.decompress(packed, _CHUNK):
                if held:
                    yield held
                packed, held = b"", chunk
        yield held

    def _read_indexes(self) -> list[_Block]:
        """List the blocks. A file is a series of streams, each with an index at its end."""
        blocks: list[_Block] = []
        end = self._file.seek(0, SEEK_END)
        while end:
            length, magic = struct.unpack("<4xI2x2s", self._raw(end - _FOOTER, _FOOTER))
            if magic != b"YZ":
                raise lzma.LZMAError("its end is missing")
            length = (length + 1) * 4
            end -= _FOOTER + length
            sizes = _parse_index(self._raw(end, length))
            start = end - sum(packed for packed, _ in sizes)
            end = start - _HEADER
            stream = []
            for packed, size in sizes:
                stream.append(_Block(end, start, packed, size))
                start += packed
            blocks = stream + blocks
        return blocks

    def _raw(self, offset: int, size: int) -> bytes:
        if offset < 0:
            raise lzma.LZMAError("a part of it is missing")
        self._file.seek(offset)
        return self._file.read(size)


def _parse_index(index: bytes) -> list[tuple[int, int]]:
    """Return each block's size in the file, with its padding, and its size when unpacked."""
    if zlib.crc32(index[:-4]) != int.from_bytes(index[-4:], "little"):
        raise lzma.LZMAError("its index is damaged")
    numbers = BytesIO(index[1:])

    def number() -> int:
        byte = numbers.read(1)[0]
        return byte if byte < 0x80 else byte & 0x7F | number() << 7

    return [((number() + 3) // 4 * 4, number()) for _ in range(number())]
