"""Reads small files from an ext4 file system, with no root and no tool."""

import stat
import struct
from collections.abc import Callable, Iterator
from functools import cache

_SUPERBLOCK = 1024
_ROOT_INODE = 2
_HAS_64_BIT_BLOCKS = 0x80
_EXTENT_MAGIC = 0xF30A
_ENTRY = 12
"""The size of an extent tree's header, and of each of its entries."""


class Ext4:
    """The file system that `read(offset, size)` gives. Raises `ValueError` if it is not ext4.

    Symbolic links are not followed.
    """

    def __init__(self, read: Callable[[int, int], bytes]) -> None:
        self._read = cache(read)
        block = read(_SUPERBLOCK, 1024)
        if block[56:58] != b"\x53\xef":
            raise ValueError("it has no ext4 superblock")
        self._block_size = 1024 << _number(block, 24, 4)
        self._inodes_per_group = _number(block, 40, 4)
        self._inode_size = _number(block, 88, 2)
        wide = _number(block, 96, 4) & _HAS_64_BIT_BLOCKS
        self._group_size = _number(block, 254, 2) if wide else 32
        self._groups_at = (_number(block, 20, 4) + 1) * self._block_size
        if not stat.S_ISDIR(_number(self._inode(_ROOT_INODE), 0, 2)):
            raise ValueError("its top folder is missing")

    def exists(self, path: str) -> bool:
        return self._find(path) is not None

    def contents(self, path: str) -> bytes:
        """Return a regular file's contents, or nothing if there is no such file."""
        inode = self._find(path)
        return self._data(inode) if inode and stat.S_ISREG(_number(inode, 0, 2)) else b""

    def _find(self, path: str) -> bytes | None:
        inode = self._inode(_ROOT_INODE)
        for name in path.strip("/").encode().split(b"/"):
            if not (number := dict(self._entries(inode)).get(name)):
                return None
            inode = self._inode(number)
        return inode

    def _inode(self, number: int) -> bytes:
        group, place = divmod(number - 1, self._inodes_per_group)
        descriptor = self._read(self._groups_at + group * self._group_size, self._group_size)
        table = _number(descriptor, 8, 4) * self._block_size
        return self._read(table + place * self._inode_size, self._inode_size)

    def _entries(self, inode: bytes) -> Iterator[tuple[bytes, int]]:
        """Yield the name and the inode number of everything in a folder."""
        data, at = self._data(inode) if stat.S_ISDIR(_number(inode, 0, 2)) else b"", 0
        while at < len(data):
            number, length, name_length = struct.unpack_from("<IHB", data, at)
            if not length:
                raise ValueError("a folder is damaged")
            if number:
                yield data[at + 8 : at + 8 + name_length], number
            at += length

    def _data(self, inode: bytes) -> bytes:
        size = _number(inode, 4, 4)
        return b"".join(self._extents(inode[40:100]))[:size] if size else b""

    def _extents(self, node: bytes) -> Iterator[bytes]:
        """Yield the runs of blocks below a node of a file's extent tree."""
        magic, count, _, depth = struct.unpack_from("<4H", node)
        if magic != _EXTENT_MAGIC:
            raise ValueError("a file has no extents")
        for at in range(_ENTRY, _ENTRY * (count + 1), _ENTRY):
            if depth:
                yield from self._extents(self._blocks(_number(node, at + 4, 4), 1))
            else:
                yield self._blocks(_number(node, at + 8, 4), _number(node, at + 4, 2))

    def _blocks(self, first: int, count: int) -> bytes:
        return self._read(first * self._block_size, count * self._block_size)


def _number(data: bytes, offset: int, size: int) -> int:
    return int.from_bytes(data[offset : offset + size], "little")
