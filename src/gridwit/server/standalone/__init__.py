"""The server's own routes, run inside a browser for the site that `make site` builds."""
