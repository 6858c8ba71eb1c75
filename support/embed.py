#!/usr/bin/env python3
"""Writes a C++ source that holds files, so that the program needs none of them at run time.

Usage: embed.py NAME.cpp FILE...

The source defines `std::span<const EmbeddedFile> locksim::NAME()`. In a meson.build, add this to a library's sources:

    custom_target(input: files('a.css', 'b.js'), output: 'page_assets.cpp', command: embed)
"""

import sys
from pathlib import Path

SOURCE = """// NOLINTBEGIN
#include "support/embedded_file.hpp"

namespace locksim {{
std::span<const EmbeddedFile> {name}() {{
  static constexpr EmbeddedFile files[] = {{
{entries}
  }};
  return files;
}}
}}  // namespace locksim
// NOLINTEND
"""


def string_view(data: bytes) -> str:
    escaped = "".join(f"\\{byte:03o}" for byte in data)
    return f'{{"{escaped}", {len(data)}}}'


def main() -> None:
    output, *inputs = map(Path, sys.argv[1:])
    entries = [f"{{{string_view(path.name.encode())}, {string_view(path.read_bytes())}}}," for path in inputs]
    output.write_text(SOURCE.format(name=output.stem, entries="\n".join(entries)), encoding="ascii")


if __name__ == "__main__":
    main()
