// A tunnel for one hand, with the lamp and the legend on its roof. z = 0 is the deck.
// It prints on its back, so the roof and the legend's rails are all plain walls.
include <dimensions.scad>
use <shapes.scad>

roof = hand_room + wall;
shoulder = 8;

module hood_outline() let (x = station_width / 2) polygon([
    [x, -wall], [x, roof - shoulder], [x - shoulder, roof],
    [shoulder - x, roof], [-x, roof - shoulder], [-x, -wall]]);

module above_deck() intersection() {
    children();
    translate([-station_width, 0]) square(2 * station_width);
}

module hood_section() above_deck() {
    difference() {
        hood_outline();
        offset(-wall) hood_outline();
    }
    both_sides() translate([station_width / 2, 0])
        polygon([[0, 0], [-hood_foot, 0], [-hood_foot, 9], [0, 9 + hood_foot / 2]]);
}

module rails() both_sides() translate([legend.x / 2, roof - nudge])
    polygon([[-2.5, 0], [-2.5, 2.2], [1.8, 2.2], [4, 0]]);

// Keeps fingers off the lamp's wires, and stops short so that the lamp's nut can be reached.
module wire_guard() linear_extrude(hand_room - 26) difference() {
    translate([-8, -wall - 9]) square([16, 10]);
    translate([-6, -wall - 7]) square([12, 9]);
}

module hood() difference() {
    union() {
        forwards(wall) above_deck() hood_outline();
        forwards(hood_depth) { hood_section(); rails(); }
        wire_guard();
    }
    translate([-legend.x / 2 - 0.4, -hood_depth - 1, roof]) cube([legend.x + 0.8, legend.y + 2, 0.8]);
    translate([0, 0, hand_room - 1]) linear_extrude(wall + 2) at_lamp() circle(d = lamp_hole);
    translate([0, 0, -1]) linear_extrude(9.5) at_hood_screws() circle(d = pilot);
}
