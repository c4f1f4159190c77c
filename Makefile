# Each target sets up all that it needs in .venv, and rebuilds the kernel when its source changes.
#   make demo    solve an example in the terminal
#   make serve   open the web app (ARGS="--host 0.0.0.0" lets in a phone)
#   make site    write the app to site/ as plain files (needs Node.js 20.19 or later too)
#   make test    run the tests (needs Node.js 20.19 or later too; ARGS goes to pytest)
#   make test-site   test the site in Chromium, Firefox and WebKit (see docs/contributing.md)
#   make lint    check style, types and imports (needs Node.js 20.19 or later too)
#   make bench   measure the solver's speed

NEW_ENOUGH = -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1
PYTHON ?= $(shell for name in python3 python python3.14 python3.13 python3.12 python3.11; do \
	$$name $(NEW_ENOUGH) && { echo $$name; break; }; done)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# Files are handed out in order of name. The slow browser tests then come first and together, so that each
# worker starts one browser, and the run ends on short files.
PARALLEL := --numprocesses auto --maxprocesses 4 --dist loadfile --no-loadscope-reorder
KERNEL := $(wildcard $(addprefix src/pips/search/kernel/*.,py pxd h))

.PHONY: demo serve site test test-site lint bench install clean

demo: install
	$(BIN)/pips solve examples/demo.pips

serve: install
	$(BIN)/pips serve $(ARGS)

site: install .venv/.extra-site node_modules/.package-lock.json
	$(BIN)/python -m tools.site $(ARGS)

test: install .venv/.extra-test .venv/.extra-png .venv/.extra-mcp node_modules/.package-lock.json
	npm test --silent
	@$(BIN)/python -m tests.browser.chromium
	$(BIN)/python -m pytest $(PARALLEL) $(ARGS)

test-site: install .venv/.extra-test .venv/.extra-site node_modules/.package-lock.json
	$(BIN)/python -m tools.site
	$(BIN)/python -m tools.conda build/programs geckodriver actionlint
	build/programs/bin/actionlint
	$(BIN)/python -m pytest tests/site $(ARGS)

lint: install .venv/.extra-lint .venv/.extra-png .venv/.extra-mcp .venv/.extra-test .venv/.extra-bench .venv/.extra-site node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/python -m tools.import_circles
	npm run --silent lint
	npm run --silent typecheck

bench: install .venv/.extra-bench
	$(BIN)/python -m benchmarks.speed $(ARGS)

install: .venv/.installed

# site/ stays, since it may hold the host's own files.
clean:
	rm -rf .venv node_modules build dist wheelhouse src/*.egg-info
	find src \( -name '*.so' -o -name '*.pyd' -o -name '*.c' \) -delete

.venv/.created:
	@test -n "$(PYTHON)" || { echo "Python 3.11 or later is needed. Name one with: make PYTHON=/path/to/python"; exit 1; }
	$(PYTHON) -m venv .venv
	@touch $@

.venv/.installed: .venv/.created pyproject.toml setup.py $(KERNEL)
	@echo "Installing into .venv and compiling the kernel. This takes a minute."
	@rm -f src/pips/search/kernel/*.so src/pips/search/kernel/*.pyd
	$(INSTALL) --editable ".[scan]"
	@$(BIN)/python -m compileall -q src
	@touch $@

# Asking pip for ".[extra]" would compile the kernel again.
.venv/.extra-%: .venv/.created pyproject.toml
	@$(BIN)/python -c "import tomllib; \
		print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['optional-dependencies']['$*'], sep='\n')" > $@.txt
	$(INSTALL) --requirement $@.txt
	@touch $@

node_modules/.package-lock.json: package.json package-lock.json
	@node -e 'const [major, minor] = process.versions.node.split("."); process.exit(major * 100 + +minor < 2019 ? 1 : 0)' \
		|| { echo "Node.js 20.19 or later is needed."; exit 1; }
	npm ci --no-audit --no-fund
