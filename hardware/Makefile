# make            the printable parts, as build/*.stl
# make drawings   the wiring diagrams and the legends, after a change to the pin map or the words
# make pictures   the pictures in the build guide (needs xvfb-run, rsvg-convert and ImageMagick)

PYTHON ?= .venv/bin/python
PARTS := hub lid hood console floor pod_console pod_floor
SMALL := -strip +dither -colors 200
MODELS := $(wildcard enclosure/*.scad)

.PHONY: stl drawings pictures
.DELETE_ON_ERROR:

stl: $(PARTS:%=build/%.stl)

build/%.stl: $(MODELS) | build
	openscad --hardwarnings -D 'part="$*"' -o $@ enclosure/print.scad

drawings:
	cd .. && $(PYTHON) -m hardware.drawings

pictures: pictures/box.png pictures/inside.png pictures/pod.png pictures/legends.png

# Where the camera looks (x, y, z), how it is turned (x, y, z), and its distance.
box_camera := 0,-10,30,52,0,14,1150
inside_camera := 0,14,30,14,0,0,1250
pod_camera := 0,-70,120,66,0,20,900

pictures/%.png: $(MODELS) | build
	xvfb-run -a openscad -D 'view="$*"' --camera=$($*_camera) --imgsize=2000,1500 \
		--colorscheme=Tomorrow -o build/$*.png enclosure/assembly.scad
	convert build/$*.png -trim -bordercolor '#f8f8f8' -border 50 -resize 800x640 $(SMALL) $@

pictures/legends.png: legends/glass-towers.svg legends/dwarves-and-trolls.svg | build
	for sheet in $(^F); do rsvg-convert -w 1488 legends/$$sheet -o build/$$sheet.png; done
	convert $(^F:%=build/%.png) -crop 744x616+0+112 +repage +append -resize 900 $(SMALL) $@

build:
	mkdir -p $@
