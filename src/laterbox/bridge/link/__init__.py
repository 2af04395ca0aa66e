"""The child process through which the plugins of Claude Code, OpenCode and Pi reach the inbox."""
