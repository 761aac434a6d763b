"""An editor for the tests: pygls's own client, talking to `twofields lsp` in another process."""

import asyncio
import os
import sys
from pathlib import Path

from lsprotocol import types
from pygls.lsp.client import LanguageClient

ROOT = Path(__file__).parents[2]


def units(text):
    return len(text.encode("utf-16-le")) // 2


class Editor:
    def __init__(self, home):
        self.home = home
        self.texts, self.versions, self.published = {}, {}, {}
        self.loop = asyncio.new_event_loop()
        self.client = LanguageClient("tests", "1")

        @self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        def published(params):
            self.published[params.uri] = params

        environment = {**os.environ, "TWOFIELDS_HOME": str(home)}
        self.wait(self.client.start_io(sys.executable, "-m", "tools", "lsp", cwd=ROOT, env=environment))
        offered = types.GeneralClientCapabilities(position_encodings=["utf-8", "utf-16"])
        hello = types.InitializeParams(types.ClientCapabilities(general=offered))
        self.capabilities = self.wait(self.client.initialize_async(hello)).capabilities
        self.client.initialized(types.InitializedParams())

    def wait(self, answer):
        return self.loop.run_until_complete(asyncio.wait_for(answer, 30))

    def quit(self):
        self.wait(self.client.shutdown_async(None))
        self.client.exit(None)
        self.wait(self.client.stop())
        self.loop.close()

    def type(self, path, text):
        """Open a file or change it, and never save it. Gives the place of the `|` in the text."""
        uri = path if isinstance(path, str) else path.as_uri()
        before, _, after = text.partition("|")
        self.versions[uri] = version = self.versions.get(uri, 0) + 1
        if uri in self.texts:
            change = types.TextDocumentContentChangeWholeDocument(before + after)
            self.client.text_document_did_change(
                types.DidChangeTextDocumentParams(
                    types.VersionedTextDocumentIdentifier(version, uri), [change]
                )
            )
        else:
            item = types.TextDocumentItem(uri, "twofields-rules", version, before + after)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        self.texts[uri] = before + after
        self.published.clear()
        position = types.Position(before.count("\n"), units(before.rpartition("\n")[2]))
        return types.TextDocumentIdentifier(uri), position

    def close_all(self):
        for uri in self.texts:
            self.client.text_document_did_close(
                types.DidCloseTextDocumentParams(types.TextDocumentIdentifier(uri))
            )
        self.texts.clear()

    def faults(self, path):
        uri = path if isinstance(path, str) else path.as_uri()

        def is_current(uri):
            return uri in self.published and self.published[uri].version == self.versions[uri]

        async def fresh():
            # This file's may be from before another was changed, until that one's have come too.
            while not all(map(is_current, self.texts)):
                await asyncio.sleep(0.01)
            return list(self.published[uri].diagnostics)

        return self.wait(fresh())

    def completions(self, path, text):
        items = self.wait(
            self.client.text_document_completion_async(types.CompletionParams(*self.type(path, text)))
        )
        return {item.label for item in items}

    def hover(self, path, text):
        found = self.wait(self.client.text_document_hover_async(types.HoverParams(*self.type(path, text))))
        return found and found.contents.value

    def definition(self, path, text):
        return self.wait(
            self.client.text_document_definition_async(types.DefinitionParams(*self.type(path, text)))
        )

    def outline(self, path, text):
        asked = types.DocumentSymbolParams(self.type(path, text)[0])
        return self.wait(self.client.text_document_document_symbol_async(asked))

    def fixes(self, path, text):
        document, at = self.type(path, text)
        asked = types.CodeActionParams(document, types.Range(at, at), types.CodeActionContext([]))
        return self.wait(self.client.text_document_code_action_async(asked))


def cut(text, where):
    """What stands before a range, in it, and after it."""
    lines = text.split("\n")

    def offset(at):
        start = lines[at.line].encode("utf-16-le")[: 2 * at.character].decode("utf-16-le")
        return sum(len(line) + 1 for line in lines[: at.line]) + len(start)

    start, end = offset(where.start), offset(where.end)
    return text[:start], text[start:end], text[end:]
