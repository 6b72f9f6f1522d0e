"""Private. The server, and in `static/` the built front end."""
