// Every size that you might change, in millimetres. Measure your own parts first.

// Bought parts
button_hole = 24.3;     // for 24 mm arcade buttons
button_rim = 30;        // the wider of a button's bezel and its nut
lamp_hole = 8.3;
buzzer_hole = 12.4;
oled_window = [58, 31]; // a 2.42 inch panel shows about 55 x 28
pilot = 2.6;            // an M3 screw cuts its own thread in this
clearance = 3.4;        // and slips through this

// Shell
wall = 2.4;
panel = 3;              // whatever holds a button; snap-in buttons grip 2 to 3.5

// Station. x runs from A to C, the back is at y = 0, and the player sits towards -y.
station_width = 116;
deck_height = 50;       // room for a button's body and its spade connectors
button_pitch = 32;
button_setback = 33;    // from the back of the station
lamp_setback = 12;
wrist_bevel = 10;

// Hood
hood_depth = 128;
hand_room = 54;         // from the deck to the roof
hood_foot = 10;         // the strip inside each wall that takes the screws
legend = [92, 76];      // the printed card

// Hub
hub_corner = 16;        // the flat between two stations
cable_exit = [13, 32];  // a plug goes through on its edge
pi_corner = [-58, -36]; // the corner by the power socket
driver_board = [70, 50];
driver_corner = [-35, 28];

// These follow from the rest.
station_depth = hood_depth + wrist_bevel;
box_height = deck_height + hand_room + wall;
hub_apothem = (station_width / 2 + hub_corner / 2 / cos(36)) / tan(36);
corner_apothem = hub_apothem / cos(36) - hub_corner / 2 * tan(36);
nudge = 0.01;           // keeps a cut from sharing a face with what it cuts

assert(button_pitch >= button_rim, "The buttons touch: raise button_pitch");
assert(button_pitch + button_rim / 2 <= station_width / 2 - hood_foot,
       "The hood stands on a button: raise station_width");

$fa = 8;
$fs = 0.8;
