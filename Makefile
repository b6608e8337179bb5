PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
EXTRAS := .venv/.extras
# A directory that contains cases/ with EXPECTED.tsv and corpus/ with MANIFEST.tsv.
export MODELS ?= ../shared
SECONDS ?= 600
MUTANTS ?= 400
SEED ?= 0
TARGETS ?= binary text pir minidb params checkpoint safetensors shards gguf catalog config
# Many tests and all benchmarks start netclean as a process, which is several times slower without bytecode.
unexport PYTHONDONTWRITEBYTECODE
# The tests download models. A larger timeout from the environment can overflow in the HTTP client.
export HF_HUB_ETAG_TIMEOUT := 3600

.PHONY: demo test lint test-corpus test-runtimes test-windows test-mutation bench bench-remote bench-findings bench-detection fuzz generate

demo: $(READY)
	rm -rf build/demo && mkdir -p build && cp -r fixtures/demo build/demo
	$(BIN)/netclean fix build/demo/predict_net.pbtxt

test: $(READY)
	$(BIN)/pytest -q --numprocesses auto

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	for system in darwin win32; do $(BIN)/mypy --platform $$system --cache-dir .mypy_cache/$$system || exit 1; done
	$(BIN)/lint-imports --no-cache

test-corpus: $(READY)
	@test -d $(MODELS)/corpus || { echo "$(MODELS)/corpus does not exist; set MODELS to a model collection"; exit 2; }
	$(BIN)/pytest -q --numprocesses auto tests/corpus --models $(MODELS)

test-runtimes: $(EXTRAS)
	$(BIN)/pytest -q --numprocesses auto --dist loadfile --durations 20 tests/integration tests/differential $(if $(wildcard $(MODELS)),--models $(MODELS))

test-windows:
	tools/test-windows tests/unit tests/snapshots tests/integration/remote/test_http.py

test-mutation: $(READY)
	$(BIN)/pytest -qs tests/differential/test_safe_fixes.py -k random_mutation --models $(MODELS) --mutants $(MUTANTS) --seed $(SEED)

bench: $(READY)
	$(BIN)/python -m benchmarks $(ONLY)

bench-remote: $(EXTRAS)
	$(BIN)/python -m benchmarks.remote $(ONLY)

bench-findings: $(READY)
	$(BIN)/python -m benchmarks.compare_checkers

bench-detection: $(READY)
	$(BIN)/python -m benchmarks.mutation_detection --seed $(SEED) --count $(MUTANTS)

fuzz: $(READY)
	$(BIN)/pip install --quiet --disable-pip-version-check atheris
	for target in $(TARGETS); do $(BIN)/python -m tests.fuzz $$target $(SECONDS) || exit 1; done

generate: $(READY)
	$(BIN)/python -m tools.generate

$(READY): setup.cfg
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

$(EXTRAS): $(READY)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[remote,dask]'
	touch $@
