"""The child process through which the OpenCode and Pi plugins reach the inbox."""
