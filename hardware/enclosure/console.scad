// The lower half of a station or a pod: a deck with three buttons, and the floor that shuts it.
include <dimensions.scad>
use <shapes.scad>

pico_holes = [11.4, 47];
pico_lift = 4;
pico_x = button_pitch / 2;  // so that its cable runs between buttons B and C

module footprint(inset = 0) offset(-inset) hull() both_sides() {
    translate([0, -1]) square([station_width / 2, 1]);
    translate([station_width / 2 - 8, 8 - station_depth]) circle(8);
}

// The front edge is bevelled where the wrist rests.
module console_block(inset = 0, top = deck_height) intersection() {
    linear_extrude(top) footprint(inset);
    rotate([90, 0, -90]) linear_extrude(station_width + 2, center = true) offset(-inset)
        polygon([[-9, -9], [station_depth, -9], [station_depth, deck_height - wrist_bevel],
                 [hood_depth, deck_height], [-9, deck_height]]);
}

// Its child is the outline of the holes in the back wall.
module console() difference() {
    console_block();
    difference() {
        console_block(wall, deck_height - panel);
        linear_extrude(deck_height) at_floor_screws() square(12, center = true);
    }
    translate([0, 0, -1]) cube([2 * station_width, 3 * station_depth, 2 * (wall + 1)], center = true);
    linear_extrude(wall + 10) at_floor_screws() circle(d = pilot);
    translate([0, 0, deck_height - panel - 1]) linear_extrude(panel + 2) {
        at_buttons() circle(d = button_hole);
        at_hood_screws() circle(d = clearance);
        translate([0, -wall - 3.5]) square([10, 5], center = true);  // the lamp's wires
    }
    translate([0, 1, 0]) forwards(wall + 2) children();
}

module station_console() console() joint_holes();

// The notch is open below, so the floor lifts out with the Pico and its cable on it.
module pod_console() console() translate([pico_x - 4, 0]) square([8, wall + 6]);

module station_floor() linear_extrude(wall) difference() {
    footprint();
    at_floor_screws() circle(d = clearance);
}

// The Pico lies in front of the buttons, its socket to the back. A cable tie takes the strain.
module pod_floor() {
    station_floor();
    translate([pico_x, 0]) both_sides() for (y = [0, pico_holes.y])
        translate([pico_holes.x / 2, -72 - y]) standoff(2, pico_lift);
    translate([pico_x + 8, -10, 0]) forwards(5) difference() {
        translate([-4, 0]) square([8, wall + 4.5]);
        translate([-2, wall]) square([4, 2.5]);
    }
}
