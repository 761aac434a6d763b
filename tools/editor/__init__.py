"""For modders' editors: the reference page, a grammar, and the VS Code extension."""
