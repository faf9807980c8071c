// A house for tama's standard build on a full-size breadboard. NONE HAS BEEN PRINTED YET.
// Open Window > Customizer, enter your modules' sizes, and export each part. Sizes are in mm.

/* [Show] */

// The first two are views. The others lie as they should be printed, with no supports.
part = "house"; // [house, house_opened, test_piece, tray, walls, big_roof, small_roof]
// The language of the buttons' names.
language = "en"; // [en:English, es:Español]

/* [Screen] */

// Source: the Diymore module at projects.scorchingbay.nz, 45 x 45 x 6.5.
screen_width = 45; // [42:0.5:47]
// Source: the same module.
screen_height = 45; // [42:0.5:47]
// From the metal frame to the back of the board, without pins. Source: the same module.
screen_thickness = 6.5; // [5:0.5:8]
// Across all 84 pixels. A guess.
pixels_width = 30; // [28:0.5:32]
// Across all 48 pixels. A guess.
pixels_height = 21; // [19:0.5:23]
// How far the pixels' middle is above the board's. Source: display.scad in github.com/gpgreen/speedometer_cad.
pixels_rise = -3; // [-4:0.5:4]

/* [Sensors] */

// Source: the LDR module at scientifickart.com, 32 x 14.
light_width = 14; // [13.5:0.5:19]
// The board alone, without its pins and its eye. Source: the same module.
light_length = 32; // [28:0.5:45]
// A guess.
sound_width = 16; // [13.5:0.5:19]
// The board alone, without its pins and its microphone. A guess.
sound_length = 36; // [28:0.5:45]
// Of the thicker sensor, from the solder to the top of its screw. A guess.
sensor_thickness = 13; // [8:0.5:18]

/* [Breadboard] */

// Source: the nominal size of an 830-hole breadboard, 165 x 55.
board_length = 165; // [163:0.5:167]
// Source: the same nominal size.
board_width = 55; // [53:0.5:57]
// With its sticky pad. A guess.
board_height = 9.5; // [8:0.5:11]
// Source: the nominal size of a 6 x 6 tactile switch. The large kind is 12.
button_size = 6; // [6:0.5:12]

/* [Back room] */

// A guess at a holder for three AA cells with a switch. It stands on its long edge.
cells_length = 69; // [56:0.5:69.5]
// A guess.
cells_width = 48; // [31:0.5:50]
// A guess.
cells_thickness = 19; // [15:0.5:22]
// A guess at a DS3231 module with its coin cell.
clock_length = 38; // [25:0.5:45]
// A guess.
clock_width = 22; // [15:0.5:30]
// A guess.
clock_thickness = 14; // [8:0.5:18]

/* [Printer] */

// A guess at what is stiff enough: four lines of a 0.4 nozzle.
wall = 1.6; // [1.2:0.2:2]
// The room on each side of a bought part. A guess, which forgives a part that is 1 mm too large.
play = 0.75; // [0.6:0.05:1.2]
// The room between two printed parts. A guess.
gap = 0.5; // [0.3:0.05:0.8]

/* [Hidden] */

// The origin is the middle of the breadboard's top. X runs to the right, Y to the back and Z up.
$fn = 16;
pixels = [];  // rows of 0 and 1 for the views to show on the screen
names = language == "es" ? ["Reset", "Alimentar", "Jugar", "Acelerar"] : ["Reset", "Feed", "Play", "Speed"];
font = "Liberation Sans:style=Bold";
pitch = 2.54;
buttons_x = [for (column = [40, 47, 54, 61]) (column - 32) * pitch];
headroom = 30;  // for the wires
plug = [10.2, 25];  // guesses: the width of four jumper plugs, and their length with the wires' bend
relief = 0.8;  // of the trim
sunk = 0.2;  // solids that must join overlap by this much

// The inner faces of the walls. The tower stands behind the porch, and the wing to its left.
right = board_length / 2 + play;
left = -right;
front = -board_width / 2 - play;
back_room = -front + wall;
back = back_room + max(cells_thickness, clock_thickness) + 2 * play;
porch = [11, 9];  // its inner corner
floor_z = -board_height;
seat = 1.2;  // where the walls stand on the tray
deck = 1.2;
lip = 3;

// A gable is [left, right, height of the eaves, slope].
rail_depth = screen_thickness + 2 * play + wall;
screen_z = max(headroom + 2 + rail_depth, floor_z + cells_width + 2);
wing = [left - wall, porch.x, headroom + 9, 0.7];
tower = [porch.x - wall, right + wall, screen_z + screen_height - 9, 1];
function middle(gable) = (gable[0] + gable[1]) / 2;
function roof_z(gable, x) = gable[2] + gable[3] * ((gable[1] - gable[0]) / 2 - abs(x - middle(gable)));
function ridge(gable) = roof_z(gable, middle(gable));
eaves = 5;

window_z = screen_z + screen_height / 2 + pixels_rise;
window = [pixels_width, pixels_height] + 2 * (play + 3) * [1, 1];
slot = screen_width + 2 * play;

// Each sensor stands on two ledges in its own flue, behind the back wall. A flue is [x, width, length].
flue_depth = sensor_thickness + 2 * play;
throat = plug[0] + 1.2;
chimney = [left + 8, back + wall, light_width + sound_width + 4 * play + 3 * wall, flue_depth + wall];
chimney_top = ridge(wing) + 14;
flues = [
    [chimney.x + wall + play + light_width / 2, light_width, light_length],
    [chimney.x + chimney[2] - wall - play - sound_width / 2, sound_width, sound_length],
];

// ---- Helpers

module box(from, to) translate(from) cube(to - from);
module rectangle(from, to) translate(from) square(to - from);
module layer(from_z, to_z) translate([0, 0, from_z]) linear_extrude(to_z - from_z, convexity = 6) children();
// Extrudes a front view from one Y to another, or a side view from one X to another.
module along_y(from, to) translate([0, to, 0]) rotate([90, 0, 0]) linear_extrude(to - from, convexity = 6) children();
module along_x(from, to) translate([from, 0, 0]) rotate([90, 0, 90]) linear_extrude(to - from, convexity = 6) children();
module both_sides() { children(); mirror([1, 0]) children(); }
module bevelled(size, corner) offset(delta = corner * 1.7, chamfer = true) square(size - 3.4 * corner * [1, 1], center = true);
module heart(size) scale(size / 10) both_sides() polygon([[-0.1, -4.6], [5, 0.5], [5, 2.8], [3.6, 4.4], [1.6, 4.4], [-0.1, 2.6]]);
module arch(width, height) hull() { translate([-width / 2, 0]) square([width, 1]); translate([0, height - width / 2]) circle(d = width); }

module under_roof(gable, from_z = seat)
    polygon([[gable[0], from_z], [gable[1], from_z], [gable[1], gable[2]], [middle(gable), ridge(gable)], [gable[0], gable[2]]]);
module footprint() {
    rectangle([left - wall, front - wall], [right + wall, back + wall]);
    chimney_plan();
}
module chimney_plan() translate([chimney.x, chimney.y - wall]) square([chimney[2], chimney[3] + wall]);
module flue_plan(flue, width) translate([flue.x - width / 2, chimney.y]) square([width, flue_depth]);
module window_shape() bevelled(window, 3);
module usb_opening() along_x(left - 10, left + 1) translate([0, 5]) bevelled([18, 15], 3);

// ---- The tray

module tray() color("#7fb069") difference() {
    union() {
        layer(floor_z - wall, seat + lip) offset(r = gap + wall) footprint();
        // The bushes make the lip taller, so that a knock does not move the house.
        along_y(front - 2 * wall - gap, front - wall - gap) intersection() {
            rectangle([left, 0], [porch.x, 20]);
            for (bush = [[7, 6.5], [16, 9], [26, 7], [35, 5], [77, 6], [86, 7.5]])
                translate([left + bush[0], seat + lip - 1]) circle(bush[1]);
        }
    }
    layer(seat, seat + lip + 0.01) offset(delta = gap) footprint();
    layer(floor_z, seat + 1) {
        rectangle([left, front], [right, -front]);
        rectangle([left, back_room], [right, back]);
    }
    usb_opening();
}

// ---- The walls

module walls() {
    difference() {
        color("#fbeed5") {
            shell();
            layer(seat, chimney_top) chimney_plan();
            screen_rails();
        }
        color("#fbeed5") {
            usb_opening();
            // The doorway through which the wires pass from the wing to the tower.
            box([porch.x - wall - 1, porch.y + wall, 0], [porch.x + 1, back_room, headroom + 2]);
            for (flue = flues) flue_hollow(flue);
        }
        // The bricks are sunk, because the small roof slides up past them.
        color("#d9614c") along_y(back - 1, back + 0.4)
            for (row = [0:2], x = [3 + row % 2 * 5:10:chimney[2] - 10 - row * 6])
                translate([chimney.x + x, chimney_top - 5.5 - 5 * row]) square([8, 3.4]);
    }
    color("#d9ab72") layer(seat, seat + deck) difference() {
        rectangle([porch.x - sunk, front - wall], [right + wall, porch.y + sunk]);
        // One long slot forgives a button that is a column out.
        rectangle([porch.x + 1, -button_size / 2 - 1.5 - play], [right - 0.5, button_size / 2 + 1.5 + play]);
    }
    color("#5b3a29") layer(seat + deck - sunk, seat + deck + 0.6) for (i = [0:3])
        // The Spanish names are longer, so they take two rows.
        translate([buttons_x[i], language == "es" ? -15 - 8 * (1 - i % 2) : -18])
            text(names[i], language == "es" ? 3.4 : 3.7, font, halign = "center", $fn = 6);
    trim();
}

module shell() {
    along_y(front - wall, front) difference() {
        under_roof(wing);
        // The panes of the attic window let the buzzer out.
        translate([middle(wing), wing[2] + 11]) rotate(45) for (x = [-5, 0.8], y = [-5, 0.8]) translate([x, y]) square(4.2);
    }
    along_y(porch.y, porch.y + wall) difference() {
        under_roof(tower);
        translate([middle(tower), window_z]) window_shape();
    }
    along_y(back, back + wall) { under_roof(wing); under_roof(tower); }
    side_wall(wing, left - wall, front - wall);
    side_wall(wing, porch.x - wall, front - wall);
    side_wall(tower, porch.x - wall, porch.y);
    side_wall(tower, right, porch.y);
}

module side_wall(gable, x, from_y) along_y(from_y, back + wall)
    polygon([[x, seat], [x + wall, seat], [x + wall, roof_z(gable, x + wall)], [x, roof_z(gable, x)]]);

// The screen slides down between two rails, which grow out of the wall above the wires.
module screen_rails() translate([middle(tower), porch.y + wall, screen_z]) both_sides() difference() {
    along_x(slot / 2 - play - 2.5, slot / 2 + wall)
        polygon([[-sunk, -rail_depth - sunk], [rail_depth, 0], [rail_depth, screen_height - 8], [-sunk, screen_height - 8]]);
    box([0, 0, 0], [slot / 2, rail_depth - wall, screen_height]);
}

// The flue is open at the back from top to bottom: a screwdriver gets in, and no wire needs threading.
module flue_hollow(flue) {
    layer(chimney_top - flue[2], chimney_top + 1) flue_plan(flue, flue[1] + 2 * play);
    layer(0, chimney_top + 1) {
        flue_plan(flue, throat);
        translate([flue.x - 5, chimney.y + 1]) square([10, flue_depth + 5]);
    }
    box([flue.x - 4, back - 1, 0], [flue.x + 4, chimney.y + 1, seat + 5]);
}

module trim() {
    module on(y, paint) color(paint) along_y(y - relief, y + sunk) children();
    door = [left + 58, seat + lip + 0.6];
    on(front - wall, "#3f8f9b") translate(door) difference() {
        arch(22, 32);
        translate([0, 22]) heart(8);
        translate([7, 12]) circle(1.5, $fn = 8);
    }
    on(front - wall, "#5b3a29") {
        translate([middle(wing), wing[2] + 11]) difference() { circle(11); circle(8.6); }
        translate([left + 22, 22]) text("tama", 8, font, halign = "center", $fn = 6);
    }
    translate([middle(tower), 0, window_z]) {
        on(porch.y, "#5b3a29") difference() { offset(delta = 2.2) window_shape(); offset(delta = 0.4) window_shape(); }
        on(porch.y, "#3f8f9b") both_sides() translate([window.x / 2 + 3.2, -window.y / 2]) difference() {
            square([9, window.y]);
            for (y = [1:5]) translate([2, y * window.y / 6 - 0.6]) square([5, 1.2]);
        }
        on(porch.y, "#d9534f") for (x = [-12, 0, 12]) translate([x, -window.y / 2 - 12]) heart(9);
        on(porch.y, "#5b3a29") translate([0, ridge(tower) - window_z - 23]) difference() { circle(6.5); circle(4.5); }
    }
}

// ---- The roofs

// A roof is rows of tiles. A rib just inside each gable wall keeps it in place. It prints on its front end.
module roof(gable, front_y, sprout = false) {
    angle = atan(gable[3]);
    length = ((gable[1] - gable[0]) / 2 + eaves) / cos(angle);
    rows = round(length / 10);
    step = length / rows;
    module slopes() translate([middle(gable), ridge(gable) + 0.05]) both_sides() intersection() {
        translate([-0.01, -200]) square(400);
        rotate(-angle) children();
    }
    along_y(front_y - eaves, back + wall + eaves) slopes() polygon([
        [-5, 0], [length, 0], for (row = [rows:-1:1]) each [[row * step, 3], [(row - 1) * step, 1.2]], [-5, 1.2],
    ]);
    along_y(front_y - eaves, front_y - eaves + 2) {
        slopes() for (row = [1:rows]) translate([(row - 0.5) * step, 1]) scale([1, 0.8]) intersection() {
            circle(d = step + 0.4, $fn = 12);
            translate([-step, -step]) square([2 * step, step]);
        }
        if (sprout) translate([middle(gable), ridge(gable) + 0.5]) sprout();
    }
    for (y = [front_y + wall + gap, back - gap - 2]) along_y(y, y + 2) slopes() rectangle([-5, -1], [20, sunk]);
}

module sprout() both_sides() {
    translate([-0.1, 0]) square([1.5, 10]);
    translate([0, 8]) rotate(35) polygon([[-1, 0], [2, -2.4], [6, -3.2], [10, -2], [13, 0], [10, 2.2], [6, 3.2], [2, 2.4]]);
}

module big_roof() color("#d9614c") roof(tower, porch.y, sprout = true);

module small_roof() color("#d9614c") difference() {
    roof(wing, front - wall);
    layer(wing[2] - 10, ridge(wing) + 5) offset(delta = gap) {
        rectangle([tower[0], porch.y - relief], [right, back + 20]);
        rectangle([porch.x + 2.5, front - 20], [right, back]);  // no eaves over the Reset button
        translate([chimney.x, back + sunk]) square([chimney[2], 20]);
    }
}

// ---- The test piece: the window with the screen's slot, and a slice of the chimney

module test_piece() {
    plate = 0.8;
    slice = [-chimney.x - chimney[2] / 2, wall + sunk - chimney.y - chimney[3]];
    layer(0, plate) difference() {
        rectangle([-slot / 2 - wall, -wall], [slot / 2 + wall, screen_height]);
        translate([0, window_z - screen_z]) window_shape();
    }
    layer(0, plate + rail_depth - wall) both_sides() difference() {
        rectangle([slot / 2 - 6, -wall], [slot / 2 + wall, 14]);
        square([slot / 2, 20]);
    }
    translate(slice - [0, 2 * wall]) for (ledge = [true, false]) layer(0, ledge ? plate : 4) difference() {
        chimney_plan();
        for (flue = flues) flue_plan(flue, ledge ? throat : flue[1] + 2 * play);
    }
}

// ---- What goes inside, as [name, one corner, the opposite corner]. The checks read this list.

screen_y = porch.y + wall + play;
flue_y = chimney.y + play;
contents = [
    ["breadboard", [-board_length / 2, -board_width / 2, floor_z], [board_length / 2, board_width / 2, 0]],
    ["wires", [-board_length / 2, -board_width / 2, 0], [porch.x - wall - play, board_width / 2, headroom]],
    ["wires behind the porch", [0, porch.y + wall + play, 0], [board_length / 2, board_width / 2, headroom]],
    ["screen", [middle(tower) - screen_width / 2, screen_y, screen_z],
        [middle(tower) + screen_width / 2, screen_y + screen_thickness, screen_z + screen_height]],
    // The pins may be along the top edge or the bottom one.
    ["screen plugs", [middle(tower) - plug[0], screen_y + screen_thickness, screen_z],
        [middle(tower) + plug[0], screen_y + screen_thickness + plug[1], screen_z + screen_height]],
    ["pixels", [middle(tower) - pixels_width / 2, screen_y + 1, window_z - pixels_height / 2],
        [middle(tower) + pixels_width / 2, screen_y + 1.1, window_z + pixels_height / 2]],
    ["cells", [middle(tower) - cells_length / 2, back_room + play, floor_z],
        [middle(tower) + cells_length / 2, back_room + play + cells_thickness, floor_z + cells_width]],
    ["clock", [porch.x - 5 - plug[1] - clock_length, back_room + play, floor_z],
        [porch.x - 5, back_room + play + clock_thickness, floor_z + clock_width]],
    ["USB plug", [left - 30, -6, 0.5], [left + 2, 6, 9]],
    for (i = [0:3]) [str("button ", i), [buttons_x[i] - button_size / 2, -button_size / 2 - 1.5, 0],
        [buttons_x[i] + button_size / 2, button_size / 2 + 1.5, 5]],
    for (i = [0, 1]) let (flue = flues[i], name = ["light", "sound"][i], foot = chimney_top - flue[2]) each [
        [name, [flue.x - flue[1] / 2, flue_y, foot], [flue.x + flue[1] / 2, flue_y + sensor_thickness, chimney_top]],
        [str(name, " head"), [flue.x - 5, flue_y, chimney_top], [flue.x + 5, flue_y + 8, chimney_top + 8]],
        [str(name, " plugs"), [flue.x - plug[0] / 2, flue_y, foot - plug[1]], [flue.x + plug[0] / 2, flue_y + 7, foot]],
    ],
];

// ---- The views

module show(name, paint) for (item = contents) if (item[0] == name) color(paint) box(item[1], item[2]);

module on_the_tray() {
    show("breadboard", "#cfd2d4");
    show("cells", "#3a3d42");
    show("clock", "#2f5fa8");
    color("#1c6b44") box([-80, -10.5, 2.5], [-29, 10.5, 3.5]);
    color("#c8cdd3") box([-81.4, -4, 3.5], [-75.5, 4, 6.2]);
    for (i = [0:3]) translate([buttons_x[i], 0, 0]) {
        color("#3a3d42") layer(0, 3.6) square(button_size, center = true);
        color(["#d1559c", "#2e9650", "#e0b420", "#2f74d0"][i]) cylinder(d = button_size * 0.65, h = 5.5);
    }
}

module in_the_walls() {
    show("screen", "#c5d8aa");
    for (i = [0, 1]) translate([flues[i].x, flue_y + 4, chimney_top]) {
        color("#2f5fa8") box([-flues[i][1] / 2, -2, -flues[i][2]], [flues[i][1] / 2, 0, -0.1]);
        color(["#e07b16", "#3a3d42"][i]) cylinder(d = [5.5, 9.5][i], h = 6);
        color("#e0b420") translate([0, 0, -16]) along_y(0, 6) circle(2.5);
    }
    color("#26301f") along_y(screen_y - 0.1, screen_y)
        translate([middle(tower) - pixels_width / 2, window_z + pixels_height / 2])
            scale([pixels_width / 84, -pixels_height / 48])
                for (y = [0:47], x = [0:83]) if (pixels[y][x] == 1) translate([x, y]) square(1.02);
}

// How each part moves from its place in the house to the printer's bed.
function raised(z) = [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, z], [0, 0, 0, 1]];
function on_end(front_y) = [[1, 0, 0, 0], [0, 0, -1, 0], [0, 1, 0, eaves - front_y], [0, 0, 0, 1]];
to_bed = part == "tray" ? raised(wall - floor_z)
    : part == "walls" ? raised(-seat)
    : part == "big_roof" ? on_end(porch.y)
    : part == "small_roof" ? on_end(front - wall)
    : raised(0);
echo(checks = [to_bed, contents]);

multmatrix(to_bed) {
    if (part == "test_piece") test_piece();
    else if (part == "tray") tray();
    else if (part == "walls") walls();
    else if (part == "big_roof") big_roof();
    else if (part == "small_roof") small_roof();
    else {
        lift = part == "house_opened" ? 45 : 0;
        tray();
        on_the_tray();
        translate([0, 0, lift]) { walls(); in_the_walls(); }
        translate([0, 0, 1.6 * lift]) { big_roof(); small_roof(); }
    }
}
