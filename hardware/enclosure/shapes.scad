// Small shapes, and the places where two parts must agree.
include <dimensions.scad>

module both_sides() {
    children();
    mirror([1, 0, 0]) children();
}

// Draws in the x-z plane at y = 0, and extrudes towards the player.
module forwards(length) rotate([90, 0, 0]) linear_extrude(length) children();

// A post on the floor for a circuit board's screw.
module standoff(screw, height) linear_extrude(wall + height) difference() {
    circle(d = screw + 3);
    circle(d = screw * 0.85);
}

// Stations are numbered clockwise, seen from above. Station 1 faces -y.
module at_station(number) rotate(-72 * (number - 1)) translate([0, -hub_apothem]) children();
module at_stations() for (number = [1 : 5]) at_station(number) children();

module at_buttons() for (x = [-1 : 1]) translate([x * button_pitch, -button_setback]) children();
module at_lamp() translate([0, -lamp_setback]) children();

module at_hood_screws() both_sides() for (y = [18, hood_depth - 24])
    translate([station_width / 2 - 6, -y]) children();

module at_floor_screws() both_sides() for (y = [6, station_depth - 8])
    translate([station_width / 2 - 6, -y]) children();

// Four bolts and a window for the wires, the same in a console's back and the hub's side.
module joint_holes() {
    both_sides() for (z = [12, deck_height - 12])
        translate([station_width / 2 - 20, z]) circle(d = clearance);
    translate([0, deck_height / 2]) rotate(22.5) circle(d = 22, $fn = 8);
}
