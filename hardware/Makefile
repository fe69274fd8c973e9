# make            the printable parts and the header board's Gerbers (needs OpenSCAD and KiCad 9)
# make stl        only the printable parts, as build/*.stl
# make drawings   the wiring diagrams, the legends and the seating plan, after a change to the pin
#                 map, the words or the layouts
# make pictures   the pictures in the build guide (needs xvfb-run, rsvg-convert, POV-Ray and
#                 ImageMagick)

PYTHON ?= .venv/bin/python
PARTS := fit_test base deck hood cuff gem tub zero_tub lid oled_strap core tower spire easel corner
STEPS := shoebox-holes shoebox-leads shoebox-hoods fit-test hub deck bench station tower lid close \
	stand pod
SMALL := -strip +dither -colors 128
TITLE_FONT := from companion.typography.fonts import *; print(file_of(Face("Marcellus", 400)))
MODELS := $(wildcard enclosure/*.scad)

.PHONY: all stl board drawings pictures
.DELETE_ON_ERROR:

all: stl board

board:
	$(MAKE) -C board

stl: $(PARTS:%=build/%.stl)

build/%.stl: $(MODELS) | build
	openscad --hardwarnings -D 'part="$*"' -o $@ enclosure/print.scad

drawings:
	cd .. && $(PYTHON) -m hardware.drawings && $(PYTHON) -m hardware.seating

pictures: $(STEPS:%=pictures/%.png) pictures/legends.png pictures/table.jpg

pictures/%.png: $(MODELS) | build
	xvfb-run -a openscad -D 'step="$*"' --projection=ortho --imgsize=2800,1800 \
		--colorscheme=Tomorrow -o build/$*.png enclosure/steps.scad
	convert build/$*.png -trim -bordercolor '#f8f8f8' -border 50 -resize 36% $(SMALL) $@

pictures/legends.png: legends/glass-towers.svg legends/dwarves-and-trolls.svg | build
	for sheet in $(^F); do rsvg-convert -w 1488 legends/$$sheet -o build/$$sheet.png; done
	convert $(^F:%=build/%.png) -crop 744x616+0+112 +repage +append -resize 900 $(SMALL) $@

pictures/table.jpg: $(MODELS) poster/table.pov seating/layouts.py | build
	cd .. && $(PYTHON) -m hardware.poster > hardware/build/models.inc
	rsvg-convert -w 1488 legends/glass-towers.svg -o build/legends.png
	convert ../docs/pictures/oled.png -crop 256x128+8+8 build/oled.png
	povray poster/table.pov +Lbuild +L../docs/pictures +Obuild/table.png +W1800 +H1000 +A0.15 +R2 -D -V
	convert build/table.png \( +clone -level 55%,100% -blur 0x22 \) -compose screen -composite \
		-font "$$(cd .. && $(PYTHON) -c '$(TITLE_FONT)')" -fill '#ffd873' -pointsize 74 \
		-annotate +64+116 'Table Companion' -fill '#c9c6ec' -pointsize 29 \
		-annotate +68+168 'The box keeps the secrets. You tell the story.' -strip -quality 86 $@

build:
	mkdir -p $@
