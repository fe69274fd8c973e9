// One part, lying as it should on the bed. None needs supports.
//     openscad -D 'part="hood"' -o hood.stl print.scad
include <dimensions.scad>
use <console.scad>
use <hood.scad>
use <hub.scad>

part = "hood"; // [hub, lid, hood, console, floor, pod_console, pod_floor]

module deck_down() translate([0, 0, deck_height]) rotate([0, 180, 0]) children();

if (part == "hub") hub();
else if (part == "lid") lid();
else if (part == "hood") rotate([-90, 0, 0]) hood();
else if (part == "console") deck_down() station_console();
else if (part == "floor") station_floor();
else if (part == "pod_console") deck_down() pod_console();
else if (part == "pod_floor") pod_floor();
else assert(false, str("There is no part called ", part));
