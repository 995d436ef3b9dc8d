# Every target sets up what it needs. PYTHON=... chooses the interpreter of a new .venv.

BIN := .venv/bin
EXPORTS ?= https://dumps.wikimedia.org/other/mediawiki_content_current/enwiki
# An export's first part spans a million page ids, far more than a 3 MB voice can hold.
ARTICLES ?= $(if $(DUMP),,20000)
WIKIPEDIA ?= models/wikipedia.json.br
COMPILE := uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate

.PHONY: demo site test lint wheel smoke bench wikipedia locks modules browser

## Train the default voices, build the site and serve it. Uses the full Wikipedia voice if it is made.
demo: .venv/.run
	$(BIN)/burble demo $(wildcard $(WIKIPEDIA))

## The same site, written to site/ and not served.
site: .venv/.run
	$(BIN)/burble demo $(wildcard $(WIKIPEDIA)) -o site --no-serve

## Unit tests, and browser tests in Chromium.
test: browser
	$(BIN)/python -m pytest

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm --prefix web run lint

## Install the wheel, and the last commit by its git URL, outside the checkout, and use them.
wheel: browser
	$(BIN)/python -m pytest tests/install

## The page in Firefox and WebKitGTK. See tests/smoke for what must be installed.
smoke: .venv/.dev
	$(if $(DISPLAY),,xvfb-run -a) $(BIN)/python -m pytest tests/smoke

## Every benchmark beside its peer: make bench DATA=folder-of-corpora [ONLY=name]
bench: browser
	$(BIN)/python -m tests.bench $(ONLY) --data "$(or $(DATA),$(error Name the folder of corpora: make bench DATA=...))"

## The article's experiment, on the start of the newest export: make wikipedia [DUMP=url-or-path] [ARTICLES=n]
wikipedia: .venv/.run
	dump="$(or $(DUMP),$$($(BIN)/python -m burble_build.sources.wikimedia "$(EXPORTS)"))" && \
	$(BIN)/burble train "$$dump" $(if $(ARTICLES),--max-documents $(ARTICLES)) -o "$(WIKIPEDIA)" --budget 3MB \
		--title Wikipedia --credit "Wikipedia contributors" --license "CC BY-SA 4.0"

## Pin the dependencies of pyproject.toml again. Needs uv. The tests say if browser.txt must follow.
locks:
	$(COMPILE) pyproject.toml --group build -o build/locks/run.txt
	$(COMPILE) --group dev -c build/locks/run.txt -o build/locks/dev.txt

## Run every feature in Pyodide, and record the modules that the page must carry.
modules: .venv/.dev
	$(BIN)/python -m tests.features

browser: .venv/.dev
	@command -v chromium || command -v chromium-browser \
		|| { [ "$$(id -u)" = 0 ] && apt-get update -qq && apt-get install -qqy chromium; } \
		|| $(BIN)/playwright install chromium

.venv/.run: pyproject.toml build/locks/run.txt
	sh build/setup.sh
	touch $@

.venv/.dev: .venv/.run build/locks/dev.txt web/package-lock.json
	$(BIN)/python -m pip install --quiet --require-hashes -r build/locks/dev.txt
	npm --prefix web ci
	touch $@
