"""Every operation, once: its name, what it takes, its options and its result.

An operation is a typed function in one of these modules. The command line calls the function. The server and
the site's Worker are given a name, a body and options as text, and find the function in `operations.py`.
`schemas.py` reads the same function to describe it, for /openapi.json and for the page's types.

The modules are divided by what they import, so that solving does not wait for the reasoning to load.
"""
