"""The Model Context Protocol only: tools over `pips.service`, for an assistant to call.

`server.py` speaks the protocol, and is the only module that needs the SDK. `tools.py` describes the tools.
`calls.py` answers one call, in a process of the web server's pool, so that a cancelled call can be killed.
"""
