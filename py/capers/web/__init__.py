"""The page at run time: messages from the browser come in, and screens go out."""
