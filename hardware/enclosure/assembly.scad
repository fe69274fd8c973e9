// The parts put together, with stand-ins for the bought ones. For looking at, not for printing.
include <dimensions.scad>
use <shapes.scad>
use <console.scad>
use <hood.scad>
use <hub.scad>

view = "box"; // [box, inside, pod]

dark = "#66748c";
pale = "#c2b496";

module button(tint) color(tint) {
    cylinder(d = 27, h = 3);
    cylinder(d = 20, h = 6.5);
    translate([0, 0, -26]) cylinder(d = 23.5, h = 26);
}

module lamp() color("#ffb000") {
    cylinder(d = 10, h = 3);
    translate([0, 0, 3]) sphere(d = 8);
}

// The sockets face the way that a Pi 4's do, and the long blocks are plugs.
module pi() translate([pi_corner.x, pi_corner.y, wall + 5]) {
    color("#2e8b57") cube([85, 56, 1.6]);
    color("#222222") translate([7, 50, 1.6]) cube([51, 5, 8.5]);
    color("silver") for (y = [2, 20, 38]) translate([68, y, 1.6]) cube([19, 15, 15]);
    color("#333333") {
        for (x = [5, 20]) translate([x, -35, 0]) cube([12, 35, 7]);
        translate([87, 20, 2]) cube([38, 16, 8]);
    }
}

module station(pod = false, hooded = true, gap = 0) {
    color(dark) render() if (pod) pod_floor(); else station_floor();
    if (pod) color("#2e8b57") translate([button_pitch / 2 - 10.5, -121, wall + 4]) cube([21, 51, 1]);
    translate([0, 0, gap]) {
        color(dark) render() if (pod) pod_console(); else station_console();
        translate([0, 0, deck_height]) at_buttons() button("#d1495b");
    }
    if (hooded) translate([0, 0, deck_height + 2 * gap]) {
        color(pale) render() hood();
        translate([0, 0, hand_room + wall]) {
            at_lamp() lamp();
            color("#a9c4d6") translate([-legend.x / 2, -hood_depth, 0]) cube([legend.x, legend.y, 0.4]);
        }
    }
}

module fitted_lid() translate([0, 0, box_height - panel]) {
    color("#8996ad") render() lid();
    color("#20242c") translate([0, 0, 1]) linear_extrude(panel - 1.7) offset(-wall) difference() {
        hub_outline();
        at_oled() offset(4) square(oled_window, center = true);
    }
    color("#10141c") at_oled() linear_extrude(0.5) square(oled_window, center = true);
    color("#9be7ff") at_oled() linear_extrude(0.7) label("1:45", 17);
    translate([0, 0, panel]) at_menu() button("white");
    color("#222222") at_buzzer() cylinder(d = 12, h = panel);
}

if (view == "box") {
    color(dark) render() hub();
    fitted_lid();
    at_stations() station();
} else if (view == "inside") {
    color("#8996ad") render() hub();
    pi();
    color("#c9a063") translate([driver_corner.x, driver_corner.y, wall + 2])
        cube([driver_board.x, driver_board.y, 1.6]);
    at_stations() station(hooded = false);
} else {
    translate([-85, 0, 0]) station(pod = true, gap = 75);
    translate([85, 0, 0]) station(pod = true);
}
