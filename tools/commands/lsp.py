"""`twofields lsp`: a language server on standard input and output."""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--stdio", action="store_true", help="has no effect; some editors always add it")


def run(args: argparse.Namespace) -> int:
    from tools.lsp.server import Server  # Late, so that --help needs no pygls.

    Server().start_io()
    return 0
