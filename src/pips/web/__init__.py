"""The web app: thin routes over `pips.reports`, a pool for the heavy work, and the page in static/."""
