# Every word that the game shows, in Fluent: https://projectfluent.org
# A level's name and brief are in its own file.

## Content, by the id of its row

world-atoll = Atoll
world-canyon = Canyon
world-glacier = Glacier
world-ember = Ember

weapon-bolt = Bolt
weapon-spread = Spread
weapon-homing = Homing
weapon-lance = Lance

# The message is the news of taking it, and `.running` labels the time that it has left.
pickup-shield = Shield
    .running = Shield
pickup-repair = Hull repaired
pickup-magnet = Ring magnet
    .running = Magnet
pickup-weapon = { $weapon } { $power }

# Shown when a boss first sees the ship.
boss-carrier = Carrier: shoot its bright cores

## Lessons. $first and $second are keys or a pad's buttons.

lesson-steer = Press { $first } or { $second } to steer
    .tilt = Tilt left or right to steer
    .stick = Push the stick left or right to steer
lesson-thrust = Hold { $first } to speed up
    .tilt = Tip the top edge away to speed up
    .stick = Push the stick forward to speed up
lesson-brake = Hold { $first } to brake
    .tilt = Tip the top edge towards you to brake
    .stick = Pull the stick back to brake
lesson-climb = Hold { $first } to climb. Let go to sink
    .touch = Touch and hold to climb. Let go to sink
    .slider = Drag the slider to set your height
lesson-fire = Hold { $first } to fire
    .touch = Hold the cross-hairs button to fire

## Keys. One that is not here shows its letter, or else its stored name.

key-name =
    .Left = Left
    .Right = Right
    .Up = Up
    .Down = Down
    .Space = Space
    .Ctrl = Ctrl
    .Shift = Shift
    .Alt = Alt
    .Enter = Enter
    .Tab = Tab
pad-climb = A
pad-fire = RT

## The HUD

hud-metres = { $metres } m
hud-climb = Climb
hud-goal-above = climb
hud-goal-below = dive
hud-left = left
hud-hold-out = hold out
hud-wave = Wave { $number }
hud-edge = Edge of the arena

## Words that several screens share

best = Best { $score }
count-of = { $count } / { $all }
percent = { $number }%
medal-for-a-win = Win
menu = Menu
rings = Rings
time = Time

## The title

title-play = Play
title-continue = Continue
title-mission = { $number } · { $name }
title-missions = Missions
mode-daily = Daily
mode-endless = Endless
mode-swarm = Swarm
mode-classic = Classic

## The mission map

map-world = World { $number }
map-medals = { $count }/{ $all }
map-fly = Fly
map-skip-to = Skip to
map-locked = Locked
map-win-first = Win mission { $number } to open this one.
map-win-or-skip = Win mission { $number } to open this one, or skip it. One mission at a time can stay skipped.
map-refusal = Win the missions before this one to open it.

## The player's own levels

levels-heading = My levels
levels-invitation = Make your own missions
levels-advice = A level is a short text file whose name ends in .toml. Put one in this folder and it appears here:
levels-no-folder = This system gives the game no folder.
levels-fault-at-line = Line { $line }: { $cause }
levels-reloaded = { $name } was reloaded.

## A flight

countdown-hint = Hold the phone as you find comfortable
pause-heading = Paused
pause-score = Score
pause-hits = Hits taken
pause-resume = Resume
pause-restart = Restart
pause-settings = Settings

result-won = Mission complete
result-campaign-won = Campaign complete
result-fell = Fell at wave { $number }
result-out-of-time = Out of time
result-ship-lost = Ship lost
result-enemies = Enemies
result-hull = Hull
result-hits =
    { $count ->
        [0] untouched
        [one] { $count } hit
       *[other] { $count } hits
    }
result-new-best = New best
result-again = Fly again
result-next = Next
result-skip = Skip

## Settings. A setting's attributes are its hint and the names of its values.

tab-steering = Steering
tab-touch = Touch
tab-keys = Keys
tab-sound = Sound
tab-display = Display
tab-assists = Assists

setting-scheme = Scheme
    .hint = Classic: flat is full ahead
    .tilt = Tilt
    .classic = Classic
setting-steer-sensitivity = Steering sensitivity
setting-thrust-sensitivity = Thrust sensitivity
setting-invert-steer = Invert steering
setting-invert-thrust = Invert thrust
setting-left-handed = Left-handed
    .hint = Fire is on the left
setting-touch-stick = Touch stick
    .hint = Steer with a thumb in place of tilting
setting-altitude-slider = Altitude slider
    .hint = Set a height in place of holding to climb
setting-haptics = Haptics
    .hint = Feel touches and hits
setting-mouse-steering = Mouse steering
    .hint = The pointer tips the phone
setting-music = Music
setting-effects = Effects
setting-engine = Engine
setting-quality = Quality
    .hint = Lower is faster and cooler
    .low = Low
    .medium = Medium
    .high = High
setting-frame-limit = Frame limit
    .hint = 30 spares the battery
    .thirty = 30
    .sixty = 60
    .display = None
setting-camera-roll = Camera roll
    .hint = The horizon leans in turns
setting-camera-shake = Camera shake
    .hint = Hits jolt the picture
setting-full-screen = Full screen
    .hint = { $key } switches it too
setting-figures = Frame figures
    .hint = Show frame times over the game
setting-ring-pull = Ring pull
    .hint = A gentle pull to the next ring's height
setting-auto-fire = Auto-fire
    .hint = The guns never stop
setting-no-damage = No damage
    .hint = Hits never harm the hull
setting-ghost = Ghost
    .hint = Race your best run
setting-reduced-motion = Reduced motion
    .hint = No roll, shake, fly-in or sliding menus

preview-heading = Try it
preview-virtual = Follows the steering keys or a stick
preview-recentre = Recentre

control-left = Steer left
control-right = Steer right
control-faster = Faster
control-slower = Slower
control-climb = Climb
control-fire = Fire
keys-waiting = Press a key…
keys-reset = Reset keys
keys-reset-hint = Arrows or { $letters }, Space and { $fire }
keys-reserved = { $key } has a use of its own, so choose another key.

## Frame figures

figures-frame-median = Frame, median
figures-frame-slow = Frame, 99th
figures-step-median = Step, median
figures-draw-calls = Draw calls
figures-triangles = Triangles
figures-render-scale = Render scale
milliseconds = { $number } ms

## Credits

credits-heading = Credits
credits-licences = Licences
credits-version = Version { $version }{"  ·  "}No account, adverts or network
credits-game = Game
    .credit = Free software, under the MIT or Apache 2.0 licence
credits-art = Art and sound
    .credit = Every model, icon and note is made by the game's code
credits-typeface = Typeface
    .credit = Inter, by the Inter Project Authors, under the SIL OFL 1.1
credits-crates = Built with
    .credit = Rust, macroquad, kira, glam, gilrs, serde and more
credits-more = The licences are on the pages that follow.

## Notices

pad-connected = A gamepad was connected.
pad-disconnected = A gamepad was disconnected.
trace-failed = The trace could not be written: { $cause }.
graphics-failed = the graphics driver cannot run the game: { $cause }
