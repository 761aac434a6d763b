// Starts `twofields lsp` for .rules files.

const fs = require("fs");
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

// The `twofields` that built this extension, which is seldom on the PATH.
const builder = require("./builder.json");

let client, watcher;

function server() {
  const chosen = vscode.workspace.getConfiguration("twofields").get("command");
  const command = chosen || (fs.existsSync(builder) ? builder : "twofields");
  return { command, args: ["lsp"] };
}

async function start() {
  client = new LanguageClient("twofields", "Two Fields rules", server(), {
    documentSelector: [{ language: "twofields-rules" }],
    synchronize: { fileEvents: watcher },
  });
  await client.start().catch(() => {
    vscode.window.showErrorMessage(
      `Cannot run "${server().command} lsp". Set twofields.command to the path of twofields.`,
    );
  });
}

exports.activate = (context) => {
  watcher = vscode.workspace.createFileSystemWatcher("**/*.{rules,png}");
  const restart = vscode.workspace.onDidChangeConfiguration(async (change) => {
    if (change.affectsConfiguration("twofields.command")) {
      await exports.deactivate();
      await start();
    }
  });
  context.subscriptions.push(watcher, restart);
  return start();
};

exports.deactivate = () => (client?.isRunning() ? client.stop() : undefined);
