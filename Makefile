PROGRAM := .build/release/touchlab
SWIFT_FILES := Package.swift Plugins Sources Tests Examples/Package.swift Examples/Sources Examples/Tests
# Further flags for swift build and swift test.
SWIFT_FLAGS ?=
PREFIX ?= /usr/local
ROOT = $(DESTDIR)$(PREFIX)

.PHONY: run build test examples exports api-check bench fuzz lint format install uninstall package assets docs clean

# Opens the window. With no display, plays the opening scene in the terminal and draws it.
run: build
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ]; then \
	  $(PROGRAM) $(ARGS); \
	else \
	  echo "There is no display, so here is a tap on the opening scene's button:"; \
	  $(PROGRAM) run welcome --tap buy && $(PROGRAM) render welcome --tap buy -o touchlab.png && \
	  echo "The window's picture is in touchlab.png. For more: $(PROGRAM) --help"; \
	fi

build:
	@scripts/install-packages
	swift build -c release --product touchlab $(SWIFT_FLAGS)

test:
	@scripts/install-packages --tests
	swift test $(SWIFT_FLAGS)

# A package of its own, which sees only the public API. A cached build plan would miss a file added to this one.
examples:
	@scripts/install-packages
	swift test --package-path Examples --disable-build-manifest-caching $(SWIFT_FLAGS)

# Exports scenes as Swift, compiles them, and holds what they print to the scenes. By default, every conformance scene.
exports:
	scripts/check-exports $(SCENES)

# Fails if the libraries' public API has broken since the release, or since a commit: make api-check SINCE=v0.1.0
api-check:
	scripts/api-check $(SINCE)

# ROWS picks some of the rows, as in: make bench ROWS="hits lessons"
bench: build
	swift build -c release --product touchlab-bench $(SWIFT_FLAGS)
	$(PROGRAM)-bench $(ROWS)

fuzz:
	scripts/fuzz

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_FILES)

format:
	swift format --in-place --recursive --parallel $(SWIFT_FILES)

# It builds only if there is no program yet, so that "make build" and then "sudo make install" needs no Swift for root.
install: $(PROGRAM)
	packaging/install $(PROGRAM) "$(ROOT)"

$(PROGRAM):
	$(MAKE) build

uninstall:
	rm -rf "$(ROOT)/lib/touchlab" "$(ROOT)/share/touchlab"
	rm -f "$(ROOT)/bin/touchlab" "$(ROOT)/share/man/man1/touchlab.1" "$(ROOT)/share/applications/touchlab.desktop" \
	  "$(ROOT)/share/icons/hicolor/scalable/apps/touchlab.svg"

package: build
	packaging/deb $(PROGRAM) .build

# Run this after adding, renaming or removing a file in assets/.
assets:
	scripts/list-assets > Sources/CTouchAssets/assets.c

# Makes the pages and pictures that come from the program.
docs: build
	$(PROGRAM) rules --markdown --lang en > docs/rules.md
	$(PROGRAM) render moving-button --script "tap each where it is drawn" --lang en -o docs/images/moving-button.gif
	$(PROGRAM) render single-and-double --beat 2 --lang en -o docs/images/slide.png
	$(PROGRAM) render hit-order --exhibit journey --lang en -o docs/images/journey.gif
	$(PROGRAM) render hit-order --exhibit journey --lang zh -o docs/images/journey-zh.gif
	$(PROGRAM) render table-under-a-tap --tap list/2 --lang en -o docs/images/workbench.png

clean:
	rm -rf .build Examples/.build touchlab.png
