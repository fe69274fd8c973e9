// The five-sided middle, which holds the Pi, and its lid. The lid is level with the hoods' roofs,
// so that no hood hides the OLED.
include <dimensions.scad>
use <shapes.scad>

rim = box_height - panel;
pi_holes = [58, 49];
pi_lift = 5;

module at_corners() for (turn = [36 : 72 : 360]) rotate(turn) translate([0, -corner_apothem]) children();
module at_lid_screws() at_stations() translate([0, 6]) children();
module at_oled() translate([0, 8]) children();
module at_menu() translate([0, -34]) children();
module at_buzzer() translate([0, 46]) children();

module hub_outline() intersection() {
    rotate(90) circle(hub_apothem / cos(36), $fn = 5);
    rotate(-90) circle(corner_apothem / cos(36), $fn = 5);
}

// Pointed, to print without support.
module cable_hole() let (x = cable_exit.x / 2, z = cable_exit.y)
    polygon([[-x, 0], [x, 0], [x, z - x], [0, z], [-x, z - x]]);

module lid_bracket() hull() {
    translate([-5, 1, rim - 10]) cube([10, 10, 10]);
    translate([-5, 1, rim - 22]) cube([10, 1, 1]);
}

module hub() {
    difference() {
        union() {
            difference() {
                linear_extrude(rim) hub_outline();
                translate([0, 0, wall]) linear_extrude(rim) offset(-wall) hub_outline();
            }
            at_stations() lid_bracket();
        }
        at_stations() translate([0, wall + 1, 0]) forwards(wall + 2) joint_holes();
        at_corners() translate([0, wall + 2, wall + 2]) forwards(wall + 3) cable_hole();
        translate([0, 0, rim - 9]) linear_extrude(10) at_lid_screws() circle(d = pilot);
        translate([driver_corner.x, driver_corner.y, wall - 0.4]) cube([driver_board.x, driver_board.y, 1]);
    }
    for (x = [0, pi_holes.x], y = [0, pi_holes.y])
        translate(pi_corner + [3.5 + x, 3.5 + y]) standoff(2.5, pi_lift);
}

module label(words, size)
    text(words, size, "Liberation Sans:style=Bold", halign = "center", valign = "center");

module vents() at_corners() for (row = [0 : 2]) hull() both_sides()
    translate([4 + 2 * row, 14 + 7 * row]) circle(d = 3, $fn = 12);

module lid() difference() {
    linear_extrude(panel) difference() {
        hub_outline();
        at_menu() circle(d = button_hole);
        at_buzzer() circle(d = buzzer_hole);
        at_lid_screws() circle(d = clearance);
        vents();
    }
    // The window flares, for those who read it from the side.
    at_oled() translate([0, 0, -nudge]) hull() {
        linear_extrude(0.8) square(oled_window, center = true);
        translate([0, 0, panel]) linear_extrude(1) offset(delta = 3) square(oled_window, center = true);
    }
    translate([0, 0, panel - 0.8]) linear_extrude(1) {
        for (number = [1 : 5]) at_station(number) translate([0, 20]) label(str(number), 14);
        at_menu() translate([0, -21]) label("MENU", 6);
    }
}
