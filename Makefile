PROGRAM := .build/release/touchlab
SWIFT_FILES := Package.swift Sources Tests
# Further flags for swift build and swift test.
SWIFT_FLAGS ?=

.PHONY: run build test lint format assets docs clean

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

lint:
	swift format lint --strict --recursive --parallel $(SWIFT_FILES)

format:
	swift format --in-place --recursive --parallel $(SWIFT_FILES)

# Run this after adding, renaming or removing a file in assets/.
assets:
	scripts/list-assets > Sources/CTouchAssets/assets.c

# Makes the pages and pictures that come from the program.
docs: build
	$(PROGRAM) rules --markdown --lang en > docs/rules.md
	$(PROGRAM) render moving-button --script "tap each where it is drawn" --lang en -o docs/images/moving-button.gif
	$(PROGRAM) render table-under-a-tap --beat 2 --lang en -o docs/images/slide.png

clean:
	rm -rf .build touchlab.png
