# Each target sets up what it needs in .venv. ARGS goes to the box: make run ARGS="--display terminal"
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses auto --dist worksteal
# On a Pi, lgpio and spidev come from apt, so the venv must see the system's packages.
SITE_PACKAGES := $(shell grep -qs 'Raspberry Pi' /proc/device-tree/model && echo --system-site-packages)

.PHONY: run test sweep lint example messages language gallery pictures bench bench-clock bench-speech kills starts soak innocent fuzz mutants deb image image-test deb-check vm-test

run: $(VENV)/.run
	$(BIN)/companion run $(ARGS)

test: $(VENV)/.dev
	$(PYTEST) -m 'not sweep' $(ARGS)

sweep: $(VENV)/.dev
	$(PYTEST) -m sweep $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	PYTHONPATH=examples/pearl-divers $(BIN)/lint-imports

example: $(VENV)/.run
	$(BIN)/python -m tools.example_config

messages: $(VENV)/.dev
	$(BIN)/python -m tools.catalogues $(CODE)

language: $(VENV)/.dev
	$(BIN)/python -m hardware.drawings
	$(BIN)/python -m tools.gallery build/gallery $(CODE)
	$(BIN)/pytest tests/languages/test_each_language.py -k '[in_$(CODE)]'

gallery: $(VENV)/.dev
	$(BIN)/python -m tools.gallery
	$(BIN)/python -m tools.phone_gallery
	$(BIN)/python -m tools.scripts

pictures: $(VENV)/.dev
	$(BIN)/python -m tools.pictures
	$(BIN)/python -m tools.phone_pictures

bench: $(VENV)/.dev build/peer/.ready build/peer-web/.ready
	$(BIN)/python -m compileall -q companion  # as pip did for the peer
	$(BIN)/python -m tools.benchmarks.table build/peer/bin/python

bench-clock: $(VENV)/.run
	$(BIN)/python -m tools.benchmarks.drift

bench-speech: build/speech/.ready
	nice build/speech/bin/python -m tools.benchmarks.speech build/speech/data $(ARGS)

kills: $(VENV)/.run | build
	$(BIN)/python -m tools.stress.kills 500

starts: $(VENV)/.dev
	$(BIN)/python -m tools.stress.starts 200

soak: $(VENV)/.dev | build
	$(BIN)/python -m tools.stress.soak 100

innocent: $(VENV)/.run
	$(BIN)/python -m tools.innocent_text

fuzz: $(VENV)/.stress
	for reader in record config pod phone; do $(BIN)/python -m tools.stress.fuzz $$reader 600 || exit; done

mutants: $(VENV)/.stress
	$(BIN)/mutmut run
	$(BIN)/mutmut results

deb: $(VENV)/.deb
	$(BIN)/python systemd/deb/build.py $(ARGS)

image: $(VENV)/.deb
	@test -n "$(BASE)" || { echo 'Give it Raspberry Pi OS Lite: make image BASE=FILE.img.xz'; exit 1; }
	$(BIN)/python systemd/image/make_image.py "$(BASE)" $(ARGS)

image-test: $(VENV)/.dev $(VENV)/.deb
	$(BIN)/python -m tools.vm.pi_rig $(ARGS)

deb-check: $(VENV)/.run
	$(BIN)/python -m tools.vm.check_packages dist/*.deb

vm-test: $(VENV)/.dev $(VENV)/.deb
	$(BIN)/python -m tools.vm.rig $(ARGS)

$(BIN)/pip:
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed")'
	$(PYTHON) -m venv $(SITE_PACKAGES) $(VENV)

$(VENV)/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/.dev: $(VENV)/.run
	$(BIN)/pip install --quiet --editable '.[dev]'
	@# Kept apart, or gpiozero would find them. Where lgpio has no wheel, its tests are skipped.
	-$(BIN)/pip install --quiet --upgrade --target $(VENV)/lgpio --only-binary=:all: \
		lgpio==0.2.2.0 rpi-lgpio==0.6
	touch $@

$(VENV)/.deb: | $(BIN)/pip
	$(BIN)/pip install --quiet uv
	touch $@

$(VENV)/.stress: $(VENV)/.dev
	$(BIN)/pip install --quiet --editable '.[stress]'
	touch $@

build/peer/.ready:
	$(PYTHON) -m venv build/peer
	build/peer/bin/pip install --quiet 'mpf==0.81.*'
	touch $@

build/peer-web/.ready:
	npm install --silent --prefix build/peer-web boardgame.io@0.50.2
	touch $@

build/speech/.ready:
	$(PYTHON) -m venv build/speech
	build/speech/bin/pip install --quiet --editable '.[voice]' jiwer scipy torch==2.13.0 transformers
	touch $@

build:
	mkdir $@
