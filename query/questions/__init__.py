"""One plain function per question. Its signature and docstring give its method, command and help."""
