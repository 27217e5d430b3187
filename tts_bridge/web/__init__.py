"""The local web server, and a folder for each page with its routes, script and styles."""
