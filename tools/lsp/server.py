"""The Language Server Protocol's requests, each answered from the checker."""

import asyncio
import re
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol
from pygls.protocol.language_server import lsp_method
from pygls.uris import to_fs_path

from rules.faults import Fault, Note, Place
from rules.phrases import say, translated
from rules.syntax import tree
from rules.syntax.scanner import fold
from tools.language import chosen_language
from tools.lsp.keywords import KEYWORDS, Role, Word
from tools.lsp.outline import outline
from tools.lsp.positions import offset_of, range_of
from tools.lsp.reading import Reading
from tools.lsp.spots import blank_spot, is_code, word_at, written_spot
from tools.lsp.words import Words, before_a_game
from tools.lsp.workspace import OpenFile, name_of, path_of

_PAUSE = 0.15  # Seconds without a key before the faults are found again.
_ICONS: dict[Role, types.CompletionItemKind] = {
    "keyword": types.CompletionItemKind.Keyword,
    "verb": types.CompletionItemKind.Method,
    "event": types.CompletionItemKind.Event,
    "property": types.CompletionItemKind.Property,
    "name": types.CompletionItemKind.Variable,
    "field": types.CompletionItemKind.Field,
    "function": types.CompletionItemKind.Function,
    "id": types.CompletionItemKind.EnumMember,
    "kind": types.CompletionItemKind.Class,
}


class _Protocol(LanguageServerProtocol):
    @lsp_method(types.INITIALIZE)
    def lsp_initialize(self, params: types.InitializeParams) -> Any:
        # pygls would take the editor's favourite. Every editor must know UTF-16.
        if params.capabilities.general:
            params.capabilities.general.position_encodings = None
        return (yield from super().lsp_initialize(params))


def _path(uri: str) -> Path:
    """A text that has never been saved gets a name in no folder."""
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return Path(path) if path else Path("/", "untitled", uri.replace("/", "_"))


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, since pygls ends a line at more characters than editors do.
        whole = types.TextDocumentSyncKind.Full
        super().__init__("twofields", version("twofields"), whole, protocol_cls=_Protocol)
        self._files: dict[str, OpenFile] = {}
        self._waiting: asyncio.TimerHandle | None = None
        handlers: list[tuple[str, Any, object]] = [
            (types.TEXT_DOCUMENT_DID_OPEN, Server._changed, None),
            (types.TEXT_DOCUMENT_DID_CHANGE, Server._changed, None),
            (types.TEXT_DOCUMENT_DID_SAVE, Server._changed, None),
            (types.WORKSPACE_DID_CHANGE_WATCHED_FILES, Server._changed, None),
            (types.TEXT_DOCUMENT_DID_CLOSE, Server._closed, None),
            (types.TEXT_DOCUMENT_COMPLETION, Server._complete, types.CompletionOptions(["."])),
            (types.TEXT_DOCUMENT_HOVER, Server._hover, None),
            (types.TEXT_DOCUMENT_DEFINITION, Server._definition, None),
            (types.TEXT_DOCUMENT_DOCUMENT_SYMBOL, Server._outline, None),
            (
                types.TEXT_DOCUMENT_CODE_ACTION,
                Server._fixes,
                types.CodeActionOptions([types.CodeActionKind.QuickFix]),
            ),
        ]
        for method, handler, options in handlers:
            # pygls marks each handler, so each needs to be a function of its own.
            self.feature(method, options)(lambda params, handler=handler: handler(self, params))

    def _file(self, uri: str) -> OpenFile:
        if uri not in self._files:
            texts = {_path(each.uri): each.source for each in self.workspace.text_documents.values()}
            self._files[uri] = OpenFile(_path(uri), {_path(uri): "", **texts})
        return self._files[uri]

    def _changed(self, params: object) -> None:
        self._files.clear()
        if self._waiting:
            self._waiting.cancel()
        self._waiting = asyncio.get_running_loop().call_later(_PAUSE, self._publish)

    def _closed(self, params: types.DidCloseTextDocumentParams) -> None:
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(params.text_document.uri, []))
        self._changed(params)

    def _publish(self) -> None:
        """For every open file, since one may mend or break another."""
        language = chosen_language()
        for document in self.workspace.text_documents.values():
            file = self._file(document.uri)
            found = [each for fault in file.faults for each in self._diagnostic(file, fault, language)]
            self.text_document_publish_diagnostics(
                types.PublishDiagnosticsParams(document.uri, found, document.version)
            )

    def _diagnostic(self, file: OpenFile, fault: Fault, language: str) -> Iterator[types.Diagnostic]:
        """An error in another file is shown too, since it keeps this one from loading."""
        message, place, related = translated(fault.message, language), fault.place, fault.note
        if place.source.name != file.name:
            noted = related and related.place.source.name == file.name
            if fault.severity != "error" and not noted:
                return
            start = Place(file.source, (0, len(file.source.line(1))))
            place = related.place if related and noted else start
            message, related = f"{fault.place}: {message}", Note(fault.place, fault.message)
        if fault.help:
            message += f"\n{translated(say('help'), language)}: {translated(fault.help, language)}"
        location = self._location(related.place) if related else None
        yield types.Diagnostic(
            range_of(place, file.marked),
            message,
            types.DiagnosticSeverity.Error if fault.severity == "error" else types.DiagnosticSeverity.Warning,
            code=fault.kind,
            source="twofields",
            related_information=[
                types.DiagnosticRelatedInformation(location, translated(related.message, language))
            ]
            if related and location
            else None,
        )

    def _location(self, place: Place) -> types.Location | None:
        for document in self.workspace.text_documents.values():
            if name_of(_path(document.uri)) == place.source.name:
                return types.Location(document.uri, range_of(place, self._file(document.uri).marked))
        path = path_of(place.source)
        return types.Location(path.absolute().as_uri(), range_of(place)) if path else None

    def _fixes(self, params: types.CodeActionParams) -> list[types.CodeAction]:
        uri, language, actions = params.text_document.uri, chosen_language(), []
        file = self._file(uri)
        for fault in file.faults:
            if fault.fix is None or fault.place.source.name != file.name:
                continue
            where = range_of(fault.place, file.marked)
            if where.start.line <= params.range.end.line and params.range.start.line <= where.end.line:
                old, new = file.source.quote(fault.place.span), fault.fix.strip()
                title = say("Write `{}`", new) if new else say("Delete {}", old)
                actions.append(
                    types.CodeAction(
                        translated(title, language),
                        types.CodeActionKind.QuickFix,
                        list(self._diagnostic(file, fault, language)),
                        is_preferred=where.start <= params.range.end and params.range.start <= where.end,
                        edit=types.WorkspaceEdit({uri: [types.TextEdit(where, fault.fix)]}),
                    )
                )
        return sorted(actions, key=lambda action: not action.is_preferred)

    def _complete(self, params: types.CompletionParams) -> list[types.CompletionItem]:
        file = self._file(params.text_document.uri)
        spot = blank_spot(
            file.source, word_at(file.source, offset_of(file.source, params.position, file.marked))
        )
        if not spot:
            return []
        if reading := file.reading(spot.file):
            words = Words(reading, spot)
            offered = [] if words.declared() else words.offered()
        else:
            offered = before_a_game(spot)
        language = chosen_language()
        return [
            types.CompletionItem(
                word.label,
                kind=_ICONS[word.role],
                detail=word.item.name(language) if word.item else word.detail,
                documentation=_markdown(word.doc) if word.doc else None,
                sort_text=f"{at:05}",
            )
            for at, word in enumerate(offered)
        ]

    def _look_up(
        self, params: types.HoverParams | types.DefinitionParams
    ) -> tuple[Word | None, Reading | None, Place]:
        file = self._file(params.text_document.uri)
        span = word_at(file.source, offset_of(file.source, params.position, file.marked))
        label, place = fold(file.source.text[slice(*span)]), Place(file.source, span)
        spot = written_spot(file.source, span) if label else None
        reading = file.reading(spot.file) if spot else None
        if not (spot and reading):
            return KEYWORDS.get(label) if is_code(file.source, span) else None, None, place
        words = Words(reading, spot)
        called = isinstance(spot.parent, tree.Call) and spot.parent.function is spot.name
        meanings = (
            word for word in words.offered() if word.label == label and called == (word.role == "function")
        )
        found = words.declared() or next(meanings, None)
        return found or KEYWORDS.get(label), reading, place

    def _hover(self, params: types.HoverParams) -> types.Hover | None:
        (word, reading, place), language = self._look_up(params), chosen_language()
        if not word:
            return None
        typed = word.role in ("name", "field", "id") and word.detail
        usage = f"{word.label}: {word.detail}" if typed else word.detail or word.label
        parts = [f"```twofields-rules\n{usage}\n```", word.doc]
        if word.item and reading:
            name = word.item.name(language)
            parts += [f"**{_escaped(name)}**"] * (name != word.label)
            parts += [_listed(reading.generated_text(word.item, language))]
        return types.Hover(
            _markdown("\n\n".join(filter(None, parts))),
            range_of(place, self._file(params.text_document.uri).marked),
        )

    def _definition(self, params: types.DefinitionParams) -> types.Location | None:
        word, _, _ = self._look_up(params)
        return self._location(word.place) if word and word.place else None

    def _outline(self, params: types.DocumentSymbolParams) -> list[types.DocumentSymbol]:
        file = self._file(params.text_document.uri)
        return outline(file.source, file.marked, chosen_language())


def _markdown(text: str) -> types.MarkupContent:
    return types.MarkupContent(types.MarkupKind.Markdown, text)


def _escaped(text: str) -> str:
    """A mod's words must not become links or pictures."""
    return re.sub(r"[\\`*_\[\]<>]", r"\\\g<0>", text)


def _listed(text: str) -> str:
    """Generated text, with its lists as Markdown has them."""
    return re.sub(r"\n(?![ -])", "\n\n", re.sub(r"\n  ( *)• ", r"\n\1- ", _escaped(text)))
