"""The lines of docs/modding/editors.md, in a real Neovim where there is one, and the extension's files."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib

import pytest

from tests.lsp.editor import ROOT
from tools.cli import main
from tools.editor.vsix import FILES

PAGE = (ROOT / "docs" / "modding" / "editors.md").read_text(encoding="utf-8")
SESSION = """
local function faults(count)
  assert(vim.wait(60000, function() return #vim.diagnostic.get(0) == count end), "no diagnostics")
  return vim.diagnostic.get(0)
end
vim.cmd.edit("ponds.rules")
vim.api.nvim_buf_set_lines(0, 0, -1, false, { "game rice", "rule 𠮷 { at game_end { score me.hauses } }" })
local fault = faults(1)[1]
vim.api.nvim_win_set_cursor(0, { 2, fault.col })
vim.lsp.buf.code_action({ apply = true })
faults(0)
local at = vim.lsp.util.make_position_params(0, "utf-16")
local _, answer = next(vim.lsp.buf_request_sync(0, "textDocument/completion", at, 60000))
io.write(vim.json.encode({
  line = vim.api.nvim_get_current_line(),
  offered = vim.tbl_map(function(item) return item.label end, answer.result),
}))
"""


def snippet(language):
    return re.search(f"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def has_neovim():
    asked = ["nvim", "--clean", "--headless", "+if has('nvim-0.11') | quit | else | cquit | endif"]
    return shutil.which("nvim") and subprocess.run(asked, capture_output=True).returncode == 0


@pytest.mark.skipif(not has_neovim(), reason="needs Neovim 0.11 or later")
def test_neovim_shows_a_fault_fixes_it_and_completes(tmp_path):
    command = f'{json.dumps(sys.executable)}, "-m", "tools", "lsp"'
    lines = snippet("lua").replace('"twofields", "lsp"', command)
    (tmp_path / "session.lua").write_text(lines + SESSION, encoding="utf-8")
    folders = {f"XDG_{name}_HOME": str(tmp_path) for name in ("STATE", "CACHE", "DATA")}
    done = subprocess.run(
        ["nvim", "--clean", "--headless", "--cmd", "filetype on", "-l", "session.lua"],
        cwd=tmp_path,
        env={**os.environ, **folders, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    seen = json.loads(done.stdout)
    assert seen["line"] == "rule 𠮷 { at game_end { score me.houses } }"
    assert {"houses", "paddies"} <= set(seen["offered"])


def test_helix_is_told_of_the_server_that_its_language_names():
    given = tomllib.loads(snippet("toml"))
    (name,) = given["language"][0]["language-servers"]
    assert given["language-server"][name] == {"command": "twofields", "args": ["lsp"]}


def test_the_extension_is_packed_with_every_file_that_it_names():
    folder = ROOT / "tools" / "editor"
    named = re.findall(r'"\./(.*?)"', (folder / "package.json").read_text(encoding="utf-8"))
    assert {"package.json", *named} == set(FILES)
    assert all((folder / name).is_file() for name in FILES)


def test_building_the_extension_without_npm_says_what_to_install(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["lsp", "--vsix", str(tmp_path / "a.vsix")]) == 1
    assert "Install Node.js" in capsys.readouterr().err
    assert not (tmp_path / "a.vsix").exists()
