"""From text to a tree: scanner, then layout, then parser."""
