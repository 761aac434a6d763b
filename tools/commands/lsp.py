"""`twofields lsp`: a language server on standard input and output."""

import argparse
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="has no effect; some editors always add it")
    parser.add_argument(
        "--vsix", metavar="FILE", type=Path, help="do not serve, but build the VS Code extension (needs npm)"
    )


def run(args: argparse.Namespace) -> int:
    # Late, so that only serving needs pygls, and a handheld can say what it lacks.
    if args.vsix:
        from tools.editor.vsix import build

        build(args.vsix)
        print(f"Wrote {args.vsix}. Install it with: code --install-extension {args.vsix}")
    else:
        from tools.lsp.server import Server

        Server().start_io()
    return 0
