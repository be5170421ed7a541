PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

# uv compiles nothing, so with this set, each worker that a test or benchmark starts would compile all its imports again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: install demo test lint chaos chaos-markers bench bench-gpu pins

install: $(INSTALLED)

$(INSTALLED): pyproject.toml constraints.txt
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	test -x $(BIN)/uv || $(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --constraint constraints.txt --editable '.[train,protoc,dev,bench]'
	touch $@

demo: install
	$(BIN)/python -m deploy.demo

# Most tests wait on a broker or a browser, so more of them than there are cores can run at once.
test: install
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses 3 --dist loadfile $(ARGS)

# mypy cannot follow setuptools' package-dir, so it reads a copy laid out as the wheel is.
lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	rm -rf build/typed && mkdir -p build/typed
	cp -rp api build/typed/turnstate && cp -rp schemas models worker build/typed/turnstate
	MYPYPATH=build/typed $(BIN)/mypy --package turnstate

chaos: install
	$(BIN)/python -m tests.chaos $(ARGS)

chaos-markers: install
	$(BIN)/python -m tests.chaos.markers $(ARGS)

bench: install
	$(BIN)/python -m benchmarks.pipeline $(ARGS)

bench-gpu: install
	$(BIN)/python -m pytest tests/models/test_cuda.py
	$(BIN)/python -m benchmarks.gpu $(ARGS)

pins:
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --no-header --no-annotate pyproject.toml --output-file constraints.txt
