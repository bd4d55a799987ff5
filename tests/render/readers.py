"""Strict readers of gridrun's formats, which share no code with it."""
import collections
import csv
import json
import re
import struct
import xml.etree.ElementTree
import zlib

csv.field_size_limit(1 << 30)


def same(actual, expected):
    assert actual == expected, f"{actual!r:.500} is not {expected!r:.500}"


def text(path):
    with open(path, encoding="utf-8", newline="") as file:
        return file.read()


def _object(pairs):
    same(len(dict(pairs)), len(pairs))
    return dict(pairs)


def records(path):
    assert text(path).endswith("\n")
    return [json.loads(line, object_pairs_hook=_object, parse_constant=int)
            for line in text(path).splitlines()]


def table(path):
    assert text(path).endswith("\r\n")
    with open(path, encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file, strict=True)
    assert all(len(row) == len(header) for row in rows)
    return [_object(list(zip(header, row))) for row in rows]


def column(rows, name):
    return [row[name] for row in rows]


def without_styles(stream):
    return re.sub(r"\x1b\[[0-9;]*m", "", stream)


def screen(path):
    """The lines that a terminal shows in the end."""
    lines, at = [""], 0
    for token in re.findall(r"\x1b\[K|.", without_styles(text(path)), re.S):
        if token == "\n":
            lines.append("")
        elif token == "\r":
            at = 0
        elif token == "\x1b[K":
            lines[-1] = lines[-1][:at]
        else:
            assert token >= " ", f"the control {token!r}"
            lines[-1] = lines[-1][:at] + token + lines[-1][at + 1:]
            at += 1
    return lines if lines[-1] else lines[:-1]


def svg(path):
    root = xml.etree.ElementTree.parse(path).getroot()
    same(root.tag, "{http://www.w3.org/2000/svg}svg")
    return root


def _paeth(left, above, corner):
    guess = left + above - corner
    return min(left, above, corner, key=lambda byte: abs(guess - byte))


def png_size(path):
    with open(path, "rb") as file:
        same(file.read(16), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
        return struct.unpack(">II", file.read(8))


def png(path):
    """The rows of an 8-bit RGB picture, each a list of 0xRRGGBB."""
    width, height = png_size(path)
    with open(path, "rb") as file:
        rest, chunks = file.read()[8:], collections.defaultdict(bytes)
    while rest:
        end = 8 + int.from_bytes(rest[:4], "big")
        same(zlib.crc32(rest[4:end]), int.from_bytes(rest[end:end + 4], "big"))
        chunks[rest[4:8]] += rest[8:end]
        rest = rest[end + 4:]
    assert b"IEND" in chunks and chunks[b"IHDR"][8:10] == b"\x08\x02"
    data, stride = zlib.decompress(chunks[b"IDAT"]), 1 + 3 * width
    same(len(data), stride * height)
    rows, above = [], bytes(stride + 2)
    for start in range(0, len(data), stride):
        guess = [lambda *_: 0, lambda left, *_: left, lambda _, up, __: up,
                 lambda left, up, _: (left + up) // 2, _paeth][data[start]]
        row = bytearray(3) + data[start + 1:start + stride]
        if data[start] == 2 and not any(row):
            rows.append(rows[-1])
            continue
        for at in range(3, len(row)):
            row[at] = row[at] + guess(row[at - 3], above[at], above[at - 3]) & 0xff
        rows.append([int.from_bytes(row[at:at + 3], "big") for at in range(3, len(row), 3)])
        above = row
    return rows


def extent(rows, colour):
    """The left, top, right and bottom of the pixels of this colour."""
    found = [(y, row) for y, row in enumerate(rows) if colour in row]
    return (min(row.index(colour) for _, row in found), found[0][0],
            max(len(row) - row[::-1].index(colour) for _, row in found), found[-1][0] + 1)
