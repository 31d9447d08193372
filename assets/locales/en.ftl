# The game's English text, in the Fluent format: https://projectfluent.org
# To add a language, copy this file, name the copy after the language's tag, and translate it.
# docs/languages.md has the steps, and lists the few texts that are not translated.

## The language's name, and its formats for numbers and dates

language-name = English
# The thousands separator and the decimal separator.
number-group = {","}
number-decimal = {"."}
date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

## Names of the game's content. Each message id ends with the id of the content's table row.

world-atoll = Atoll
world-canyon = Canyon
world-glacier = Glacier
world-ember = Ember
world-orbit = Orbit

weapon-bolt = Bolt
weapon-spread = Spread
weapon-homing = Homing
weapon-lance = Lance

# The message is shown when the player takes the pickup. `.running` labels the pickup's timer.
pickup-shield = Shield
    .running = Shield
pickup-repair = Hull repaired
pickup-magnet = Ring magnet
    .running = Magnet
pickup-weapon = { $weapon } { $power }

# Shown when a boss first sees the ship.
boss-carrier = Carrier: shoot its bright cores
boss-serpent = Serpent: dodge its strike, then shoot

feat-bullseye = Bullseye
    .about = Fly through the exact centre of a ring.
    .challenge = { $count ->
        [one] Hit a Bullseye
       *[other] Hit { $count } Bullseyes
    }
feat-near_miss = Near miss
    .about = Pass close to a shot, or close to an obstacle at high speed.
    .challenge = { $count ->
        [one] Make a Near miss
       *[other] Make { $count } Near misses
    }
feat-skim = Skim
    .about = Fly at full speed, just above the ground, for two seconds.
    .challenge = { $count ->
        [one] Skim the ground
       *[other] Skim the ground { $count } times
    }
feat-thread = Thread
    .about = Fly through a narrow gap without touching its sides.
    .challenge = { $count ->
        [one] Thread a tight gap
       *[other] Thread { $count } tight gaps
    }
feat-streak = Streak
    .about = Destroy three enemies quickly, one after another.
    .challenge = { $count ->
        [one] Make a Streak of kills
       *[other] Make { $count } Streaks of kills
    }
feat-snap = Snap
    .about = Lead a chaser away until its leash pulls it back. It is stunned, and knocks out the drones that it hits.
    .challenge = { $count ->
        [one] Snap a leash
       *[other] Snap { $count } leashes
    }
feat-lure = Lure
    .about = Turn sharply near a wall, so that the chaser behind you hits it.
    .challenge = { $count ->
        [one] Lure a drone into a crash
       *[other] Lure { $count } drones into a crash
    }
feat-cut = Cut
    .about = Shoot down an anchor to destroy its whole pack.
    .challenge = { $count ->
        [one] Cut down an anchor
       *[other] Cut down { $count } anchors
    }
feat-slice = Slice
    .about = Dash through a taut tether to cut its drone loose.
    .challenge = { $count ->
        [one] Slice a tether
       *[other] Slice { $count } tethers
    }
feat-wrap = Wrap
    .about = Lead a chaser round a pillar. Its tether winds up, and the chaser hits the pillar.
    .challenge = { $count ->
        [one] Wrap a drone round a pillar
       *[other] Wrap { $count } drones round pillars
    }

enemy-chaser = Chaser
    .about = It flies beside you, flashes, and rams. Turn or climb when it flashes, or fly on to snap its leash. In Endless, some are faster than you.
enemy-interceptor = Interceptor
    .about = It gets ahead of you, stops, and charges straight. Fire when it stops, or turn.
enemy-gunship = Gunship
    .about = It keeps its distance, and aims ahead of you. Zigzag as you approach.
enemy-swarmer = Swarmer
    .about = Swarmers ram you in groups. Let them follow you, then turn and fire.
enemy-rover = Rover
    .about = It drives on the ground and shoots upward. Fire from far away, and never fly straight.
enemy-carrier = Carrier
    .about = It launches swarmers, and its armour stops every shot. Destroy the four cores on its edge.
enemy-warden = Warden
    .about = It has a shield, and rams you. Snap its leash, lure it into a wall, or Dash through it.
enemy-turret = Turret
    .about = It shoots when it can see you. Stay behind an obstacle, or zigzag.
enemy-mine = Mine
    .about = It drifts at you on a short leash, and explodes. Shoot it from far away, or pass at full speed.
enemy-tandem = Tandem
    .about = Two drones attack you with a beam between them. Shoot either drone.
enemy-serpent = Serpent
    .about = Its neck is its leash. Dodge its strike, and shoot while it is stunned.

ship-tiltwing = Tiltwing
    .about = Good at everything, and best at nothing.
ship-wren = Wren
    .about = Small and quick to turn. Feats refill its Dash twice as fast.
ship-swift = Swift
    .about = Fast, with wide turns and a weak hull. Feats score 75% more.
ship-condor = Condor
    .about = Wide and heavy, with fast guns and a strong hull.

paint-pearl = Pearl
paint-lagoon = Lagoon
paint-rescue = Rescue
paint-cobalt = Cobalt
paint-blossom = Blossom
paint-venom = Venom
paint-midnight = Midnight
paint-gilt = Gilt

trail-ion = Ion
trail-aurora = Aurora
trail-morse = Morse
trail-comet = Comet
trail-stardust = Stardust
trail-spectrum = Spectrum

upgrade-plating = Plating
    .about = Your ship can take one more hit.
upgrade-rapid-fire = Rapid fire
    .about = Your guns fire about 20% faster.
upgrade-heavy-shot = Heavy shot
    .about = Every shot does 1 more damage.
upgrade-tail-gun = Tail gun
    .about = When you fire, one shot also goes straight backward.
upgrade-capacitor = Capacitor
    .about = Dash refills by itself. Each Capacitor makes it faster.
upgrade-shockwave = Shockwave
    .about = When you are hit, nearby drones die. A second Shockwave doubles the range.
upgrade-mechanic = Mechanic
    .about = One hit is repaired before a world's last fight, or at every second wave.
upgrade-overhaul = Overhaul
    .about = Repairs the hull and refills Dash now.
upgrade-whiplash = Whiplash
    .about = A Snap jumps to the next pack.
upgrade-backlash = Backlash
    .about = A snapped drone explodes, and destroys the drones near it.
upgrade-salvage = Salvage
    .about = Leash moves collect scrap. Enough scrap repairs one hit.
upgrade-turncoat = Turncoat
    .about = A snapped drone flies beside you for a while, and fights for you.
upgrade-afterglow = Afterglow
    .about = Each leash move shields you for a moment.
upgrade-razor = Razor
    .about = At full speed you Slice tethers without a Dash.
upgrade-live-wire = Live wire
    .about = A sliced tether destroys every drone near its end.
upgrade-air-brake = Air brake
    .about = Brake hard from full speed to Snap the drones that chase you.
upgrade-wake = Cutting wake
    .about = A Dash leaves a line that cuts drones and tethers.
upgrade-sonic-boom = Sonic boom
    .about = A Dash stuns every drone near you.
upgrade-long-dash = Afterburner
    .about = A Dash lasts 50% longer.
upgrade-phase = Phase
    .about = During a Dash, only the ground and walls can hurt you.
upgrade-salvo = Salvo
    .about = A Dash launches three homing missiles for each level.
upgrade-ring-shield = Ring shield
    .about = Rings charge a shield that stops one hit.
upgrade-ring-shot = Ring shot
    .about = Every third ring that you take fires a homing missile.
upgrade-magnet-coil = Magnet coil
    .about = You take rings from further away, so you can dodge and still score.
upgrade-dynamo = Dynamo
    .about = Every four rings give you a Dash.
upgrade-harvest = Harvest
    .about = Green rings slowly repair the hull.
upgrade-pulse = Pulse
    .about = A Bullseye destroys the drones near you.
upgrade-wing-guns = Wing guns
    .about = Two more guns fire at the drones that fly beside you.
upgrade-breaker = Breaker
    .about = Your shots go through a Warden's shield.
upgrade-flak = Flak
    .about = A destroyed drone damages the drones near it.
upgrade-point-defence = Point defence
    .about = Every few seconds, it shoots down a shot that is about to hit you.
upgrade-bumper = Bumper
    .about = While Dash is full, a crash costs your Dash instead of your hull.
upgrade-whirlwind = Whirlwind
    .about = A U-turn destroys the drones near you.
upgrade-second-wind = Second wind
    .about = You survive your last hit once, with 2 points of hull.
upgrade-flywheel = Flywheel
    .about = Dashes store energy. Enough energy repairs one hit.

mode-daily = Daily
    .about = A new course and a new rule every day, the same for everyone. Win on days in a row to build a streak. You have a week to fly a missed day.
mode-endless = Endless
    .task = Survive
    .about = Endless waves, with an upgrade after every third wave. You cannot win or escape: only the score counts.
mode-swarm = Swarm
    .task = Shoot them down
    .about = Two thousand drones fill the sky, and each comes back a second after you destroy it. Shoot down 400.
mode-classic = Classic
    .task = Ten rings
    .about = The simplest game: rings in any order, eleven chasers, and harmless ground. Find the fastest route.

## The built-in levels. A test checks that this English text matches each level's file.
## `.say-N` is a line that the ship's computer says to the player during the flight.

mission-first-light = First Light
    .brief = Dawn. Through the sea arches to the lighthouse.
    .say-1 = Morning, pilot. A lighthouse has been calling all night.
    .say-2 = Green rings are worth five. Look above the gold.
    .say-3 = Nobody home. Only a cable, running up into the sky.
mission-updraft = Updraft
    .brief = Noon. Ride thermals over the sea stacks, then dive under bridges and through a cave.
    .say-1 = The cable runs east. Those white spirals will lift us.
    .say-2 = The way is clear. Dash now to keep the chain.
mission-reef-raiders = Reef Raiders
    .brief = A wrecked tanker is a nest of drones. Shoot its anchors, then fly through its hull.
    .say-1 = Drones, and each on a leash. They do not like us.
    .say-2 = The red anchors hold their leashes. Shoot the anchors.
    .say-3 = Somebody put those anchors here. Out through the hulls.
mission-honeypot = Honeypot
    .brief = Sunset. Shielded packs sit on golden hoards. Raid the gold, and fly on until their leashes snap.
    .say-1 = Shots bounce off that warden. Take the rings, and fly on.
    .say-2 = Snapped! Its shield is down. Turn round and fire.
    .say-3 = Two ways: safe gold on the left, guarded green on the right.
    .say-4 = They are not guarding the gold. They are gathering it.
mission-leviathan = Leviathan
    .brief = A storm, and a sea serpent. Dodge its strike, and shoot while its own neck has stunned it.
    .boss = Leviathan
    .say-1 = Its neck is its leash. Dodge the strike, then shoot.
    .say-2 = The head is off, but it swims on. Shoot the fins on its back.
    .say-3 = Two more heads! The same trick will work.
mission-river-run = River Run
    .brief = Race three rivals down a forking gorge. Dash through the tethers, and do not come last.
    .say-1 = Couriers, going our way. First to the dam hears the news.
mission-gauntlet = Gauntlet
    .brief = Catch the armoured train, through tunnels and over a viaduct, before it gets home.
    .say-1 = That train is carrying the gold away. Turrets first.
    .say-2 = Now the cargo. Turn when a red X shows.
    .say-3 = Only the engine is left.
mission-mesa-hop = Mesa Hop
    .brief = Dawn. From hilltop to hilltop, through the turning blades of a wind farm.
    .say-1 = A wind farm, and all its power goes up the cable.
    .say-2 = Wind from the side. Steer against it.
mission-bounty = Bounty
    .brief = Night. A drone has escaped its leash. Chase it through the narrow canyons.
    .say-1 = This one broke its own leash. It may know where they lead.
    .say-2 = It is throwing things. Keep zigzagging.
    .say-3 = No pods left. Finish it.
mission-dust-devil = Dust Devil
    .brief = A drilling rig walks in its own sandstorm. When it hooks you, turn round and pull.
    .boss = Dust Devil
    .say-1 = That storm has legs. Shoot the throwers on its shoulders.
    .say-2 = Harpoons! Let it hook you, then turn round and pull.
    .say-3 = Its visor is off. Shoot the boiler.
mission-slalom = Slalom
    .brief = Pillars of ice topple across the course as you come. Beat the clock.
    .say-1 = The cable crosses this ice. The drills have cracked it.
mission-summit = Summit
    .brief = Dawn. Climb the mountain to its mast, then outrun the avalanche down it.
    .say-1 = A relay on the summit. If we reach it, we can trace the cable.
    .say-2 = Traced: it goes to orbit. And the snow is moving. Go!
mission-whiteout = Whiteout
    .brief = A blizzard. Escort three rovers, and clear the swarms with your new Spread gun.
    .say-1 = Those rovers carry fuel for a rocket. We will need it.
    .say-2 = Raiders on both sides.
    .say-3 = Mortars. Keep turning.
mission-wolf-pack = Wolf Pack
    .brief = Night. Packs hunt you through the ice caves, and the pillars are your best weapon.
    .say-1 = They hunt together. Wrap their tethers round the pillars.
    .say-2 = The leaders wear shields. Snap them, or wrap them.
mission-icebreaker = Icebreaker
    .brief = Sunset. A warship sails the fjord. Make its own drones drag it onto the ice.
    .boss = Icebreaker
    .say-1 = That ship is cutting the road to the rocket. Shoot its guns.
    .say-2 = Tug drones. Lead them out to the side, and they will drag it.
    .say-3 = On the ice! Now the other side.
    .say-4 = Its jaw is broken. Fly low, and shoot the furnace.
mission-caldera = Caldera
    .brief = Geysers fire in rhythm around the volcano. Then it erupts.
    .say-1 = The geysers have a rhythm. A red X means one will fire.
    .say-2 = The ground is listening. Do not fly straight.
    .say-3 = It is erupting. Run for the launch site.
mission-firewalk = Firewalk
    .brief = Through a lava tube, with the lava rising.
    .say-1 = A short cut to the foundry. It is not entirely empty.
    .say-2 = The lava is rising. Climb.
mission-foundry = Foundry
    .brief = Through a working factory: presses, ladles, and doors that you shoot open.
    .say-1 = This is where the drones are made. Beware of the machines.
    .say-2 = Doors marked in red can be shot open.
    .say-3 = Three furnaces. Break them before the doors seal.
mission-last-stand = Last Stand
    .brief = Dawn. Defend the rocket with your new Homing gun until it is ready to launch.
    .say-1 = That rocket is our way to orbit. Keep them off it.
    .say-2 = Fuelled. Gunships coming in.
    .say-3 = Thirty seconds. They are throwing everything.
    .say-4 = Ignition.
mission-eclipse = Eclipse
    .brief = The carrier puts out the sun. Cut its swarm loose, and lead the rest into its reactor.
    .boss = The Carrier
    .say-1 = The rocket is away, but this blocks the sky. Shoot its pods.
    .say-2 = Let the swarm chase you, and fly under the reactor.
    .say-3 = Its eye is open. The beam aims where you are going.
mission-moonfall = Moonfall
    .brief = Low over the craters in a meteor shower, with the planet overhead.
    .say-1 = Orbit. These are not meteors: something is throwing them.
    .say-2 = Here comes the rest of it.
mission-debris = Debris
    .brief = High above the moon, through a field of tumbling wrecks.
    .say-1 = Everyone who came up here before us. Go carefully.
mission-trench = Trench
    .brief = Down the trench to the reactor. Your new Lance pierces a whole row of mines.
    .say-1 = This trench feeds the machine. Follow it down.
    .say-2 = The beams have a rhythm. Go over them, or wait.
    .say-3 = The reactor. Break its three cores before it seals.
mission-hive = Hive
    .brief = Two thousand swarmers flock into walls and tunnels. Cut their anchors.
    .say-1 = Every swarmer in a wall hangs from one anchor. Cut it.
    .say-2 = They are closing round us. Keep to the middle.
    .say-3 = The hive itself. Three anchors hold it all.
mission-tether = Tether
    .brief = The machine that holds every leash. This time, you are the one on a leash.
    .boss = The Tether
    .say-1 = Every leash ends on that reel. Snap its guards into its winches.
    .say-2 = Now we are on a leash! Wrap it round the pylons.
    .say-3 = It is running, and dragging us. Shoot the eye!
    .say-4 = Every leash has gone slack. Take us home, pilot.
mission-classic = Classic
    .brief = Ten rings on the open flats, and eleven chasers on their leashes.
mission-endless = Endless
    .brief = Waves grow until you lose, with an upgrade after every third wave.
    .say-1 = A volcano is waking. Turn when a red X shows.
    .say-2 = That is a second one.
    .say-3 = Three volcanoes now.
    .say-4 = They are all awake.
mission-swarm = Swarm
    .brief = Two thousand swarmers. Shoot down four hundred.
mission-proving-ground = Proving Ground
    .brief = Every obstacle, hazard and drone in turn.
    .say-1 = The door ahead is opening.
    .say-2 = Draw them to the end of their leashes, or cut the anchor.

## Challenges. A challenge counts only if the player also wins the level.

challenge-time = Win in under { $time }
challenge-no-hits = Win without being hit
challenge-no-shots = Win without firing a shot
challenge-no-dash = Win without a Dash
challenge-no-pickups = Win without taking a pickup
challenge-flat-out = Win at full thrust all the way
challenge-side-rings = { $count ->
        [one] Find a green ring
       *[other] Find { $count } green rings
    }
challenge-chain = Take { $count } rings in one chain
challenge-pack = Catch { $count } drones in one Snap
challenge-kills = Destroy { $count } enemies
challenge-rams = { $count ->
        [one] Dash through a drone
       *[other] Dash through { $count } drones
    }
challenge-first = Finish the race first
challenge-wards = Keep what you guard at { $percent }% health
challenge-ship = Win in the { $ship }

## Lessons. $first and $second are keys or a pad's buttons.

lesson-steer = Press { $first } or { $second } to steer
    .tilt = Tilt left or right to steer
    .stick = Push the stick left or right to steer
lesson-thrust = Hold { $first } to speed up
    .tilt = Tilt the top edge away to speed up
    .stick = Push the stick forward to speed up
lesson-brake = Hold { $first } to brake
    .tilt = Tilt the top edge towards you to brake
    .stick = Pull the stick back to brake
lesson-climb = Hold { $first } to climb
    .touch = Touch and hold to climb
    .slider = Drag the slider to set your height
    .stick = Slide your thumb up on Fire to climb
lesson-rest = Let go, and the ship follows the rings up and down
    .touch = Rest your thumb. The ship follows the rings up and down
    .glide = Let go, and the ship glides down slowly
    .one-touch = Climb in short taps to keep your height
lesson-dive = Hold { $first } to dive
    .touch = Touch, and slide your thumb down to dive
    .one-touch = Let go of Climb to dive
    .stick = Slide your thumb down on Fire to dive
lesson-turn = Press { $first } for a U-turn
    .touch = Touch the U-turn button to turn round
lesson-gate = The wide ring is a gate. You must fly through it
lesson-speed = Speed pays: at top speed, rings are worth triple
lesson-fire = Hold { $first } to fire
    .touch = Hold the cross-hairs button to fire
lesson-dash = Press { $first } to Dash. Feats refill it
    .touch = Touch the lightning button to Dash. Feats refill it
lesson-snap = Fly straight on until its leash pulls it back
lesson-lure = Turn sharply by a pillar to make a chaser crash
lesson-slice = Press { $first } to Dash through the red tether
    .touch = Touch the lightning button to Dash through the red tether
lesson-wrap = Lead the chasers round a pillar to wind up their tethers

## Key names. A key that is not listed here is shown by its letter, or else by its stored name.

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
key-pad =
    .South = A
    .East = B
    .West = X
    .North = Y
    .LeftShoulder = LB
    .RightShoulder = RB
    .LeftTrigger = LT
    .RightTrigger = RT
    .Start = Start

## The HUD

hud-metres = { $metres } m
hud-climb = Climb
hud-dash = Dash
hud-next-item = Change
hud-feats = { $feat } ×{ $count }
hud-crash = Crash
# Shown in the rear-view mirror.
hud-leash = Fly on to snap them
hud-snapped = Stunned: turn and fire
hud-hooked = Hooked! Turn round and pull
# Shown in a cutscene.
hud-skip = Press Fire to skip
    .touch = Tap to skip
hud-too-hot = Too hot: climb!
hud-checkpoint = Checkpoint
hud-away = { $metres } m away
hud-goal-above = climb
hud-goal-below = dive
hud-goal-behind = turn back
hud-gate-missed = You missed a gate. Go back!
hud-boss-behind = The boss is behind you
hud-challenge-met = Done: now win
hud-challenge-lost = Challenge lost
hud-left = left
hud-of-needed = of { $count } needed
hud-to-finish = on to the finish
hud-to-go = to go
hud-place = Place { $place } of { $all }
hud-pursued = { $metres } m ahead
hud-overrun = Caught: speed up!
hud-behind = Keep ahead
hud-getaway = Escaping
hud-wards = Protect
hud-hold-out = survive
hud-wave = Wave { $number }
hud-sector = Sector { $number } of { $all }
expedition-sector = Sector
hud-choose-gate = Choose a gate
hud-race-lost = Race lost: no upgrade
hud-edge = Edge of the arena
part-hull = Hull
    .about = Each hit costs one bar
part-multiplier = Multiplier
    .about = Rings, feats and kills raise it
part-speed = Speed bonus
    .about = Fly faster for more points
part-radar = Radar
    .about = Red dots are enemies
part-gauge = Altitude gauge
    .about = Your height, and the goal's
part-objective = Objective
    .about = What you need to win
part-goal-arrow = Marker
    .about = To the next ring or target
part-gate = Gate
    .about = You must fly through it
part-mirror = Mirror
    .about = Shows what is chasing you
part-threat = Threat arrow
    .about = An enemy or shot out of view
part-enemy = Enemy
    .about = A drone is under this sign
part-danger = Danger mark
    .about = An attack is coming: turn!
part-dash = Dash
    .about = Each arc is one charge
part-turn = U-turn
    .about = Turns you round in a second
part-recentre = Recentre
    .about = Makes this tilt straight ahead
legend-tilt = Tilt
    .about = How you tilt the phone
legend-score = Score
    .about = Your points so far
legend-height-sign = Over the goal
    .about = Climb, right height, or dive
legend-clock = Clock
    .about = The time that you have left
legend-loss-bar = Under the objective
    .about = How near you are to losing
legend-leash-bar = Over the mirror
    .about = Their leash: fly on to fill it
legend-weapon = Weapon
    .about = Its name, and its power
legend-sights = Sights
    .about = Where your shots will go
legend-headline = Messages
    .about = Warnings, tips and the story

## Words that several screens share

best = Best { $score }
    .earlier-rules = earlier rules
    .earlier-course = earlier course
    .assisted = assisted
count-of = { $count } / { $all }
count-of-tight = { $count }/{ $all }
percent = { $number }%
medal-for-a-win = Win
menu = Menu
ok = OK
cancel = Cancel
fly = Fly
watch = Watch
days = { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
gap-ahead = { $seconds } s ahead
gap-behind = { $seconds } s behind
gap-points-ahead = { $points } points ahead
gap-points-behind = { $points } points behind
rings = Rings
time = Time
score = Score

## The title screen

title-play = Play
title-continue = Continue
title-mission = { $number } · { $name }
title-missions = Missions
title-hangar = Hangar
title-more = More
title-make = Create
free-flight = Free flight
    .about = No enemies, no score and no damage. Fly for as long as you like.
expedition = Expedition
    .brief = One life, through all five worlds.
    .about = One life, through all five worlds. Choose your way at each fork, and build your ship from upgrades. Every run is different.
expedition-new = New run
expedition-again = Same route
expedition-weekly = Run of the week
    .about = The same for everyone, all upgrades
expedition-rank = Rank { $number }
    .locked = Win a run to open the next rank.
    .first = No extra rules.
    .opened = Rank { $number } is open.
expedition-kit = Kit: { $name }
expedition-result = { $count }/{ $all } sectors · { $score }
expedition-won = All five worlds
expedition-over = Run over in sector { $number }
goal-heading = Goals
goal-sectors = { $count ->
        [one] Finish a sector
       *[other] Finish { $count } sectors
    }
goal-rings = Take { $count } rings
goal-twice = In each of two runs: { $task }
goal-in-one-run = In one run: { $task }
goal-all-met = You have met every goal.
goal-met = New for Expeditions: { $name }
kit-scout = Scout
kit-gunner = Gunner
kit-wrangler = Wrangler
kit-hunter = Hunter
kit-courier = Courier
kit-lancer = Lancer
kit-collector = Collector
kit-bulwark = Bulwark
kit-tamer = Tamer
kit-duellist = Duellist
rank-crowds = Every pack has one more drone.
rank-tripwires = Also: taut tethers cross the way.
rank-veterans = Also: each world's last fight is harder.
rank-wardens = Also: packs are Wardens or Interceptors.
rank-gunships = Also: Gunships wait along the way.
rank-narrow-choice = Also: you choose from two upgrades.
rank-barrage = Also: shells fall on every course.
rank-no-rest = Also: no repair between worlds.
rank-no-repairs = Also: no gate leads to a repair.
sector-frontier = New world
    .reward = Upgrade
    .risk = Stronger enemies
sector-hoard = Hoard
    .reward = Rings, weapon
    .risk = Few enemies
sector-race = Race
    .reward = Win an upgrade
    .risk = Three rivals
sector-elite = Elite pack
    .reward = Upgrade
    .risk = Many enemies
sector-storm = Storm
    .reward = Upgrade
    .risk = Gusts and shells
sector-repair = Repair
    .reward = Full hull
    .risk = Short and calm
sector-boss = Boss
    .reward = Upgrade
    .risk = A long fight
sector-guards = Guards
    .reward = No upgrade
    .risk = Three waves

## The Daily, and each rule of the day

daily-title = Daily, { $date }
daily-today = Today
daily-streak = { $days }-day streak
monday = Mon
tuesday = Tue
wednesday = Wed
thursday = Thu
friday = Fri
saturday = Sat
sunday = Sun
daily-clock = Time trial
    .brief = Time is short. Keep your speed high, and use Dash on the straight parts.
daily-race = Race
    .brief = Three rivals fly the course with you. Finish first or second.
daily-pursuit = Pursuit
    .brief = A wall is chasing you down the valley. Do not let it catch you.
daily-loan = Loan ship
    .brief = Everyone flies the same borrowed ship, even if it is still locked.
daily-barrage = Barrage
    .brief = Shells fall ahead of you for the whole course. Turn when a red X appears.
daily-infestation = Infestation
    .brief = Enemies wait all along the course, and you start with a weapon at full power.
daily-thin-air = Thin air
    .brief = You climb and sink 50% faster. Tap lightly.

## The hangar

hangar-ships = Ships
hangar-paints = Paints
hangar-trails = Trails
hangar-locked = { $stars ->
        [one] One more star unlocks it.
       *[other] { $stars } more stars unlock it.
    } Each medal and challenge is a star.
rating-speed = Speed
rating-turn = Turn
rating-hull = Hull
rating-guns = Guns
unlock-ship = a new ship, the { $name }
unlock-paint = the { $name } paint
unlock-trail = the { $name } trail

## The guide. $first and $second are keys.

guide-flying = Flying
guide-hud = Screen
guide-rules = Rules
guide-sentence = { $text }.
guide-feats = Feats
    .about = Each feat gives points, raises your multiplier and refills your Dash.
guide-enemies = Enemies
guide-statistics = Totals
guide-steer = Steer
    .touch = Lower the left or the right side of the phone.
    .keys = Hold { $first } or { $second }.
    .pad = Push the stick left or right.
guide-thrust = Speed
    .touch = Tilt the top edge away to speed up, and towards you to brake.
    .keys = { $first } speeds up and { $second } brakes. With no key, the ship cruises.
    .pad = Push the stick forward to speed up, and back to brake.
guide-rest = Height
guide-fire = Fire
    .touch = Hold the cross-hairs. The guns aim up and down for you.
    .keys = Hold { $first }. The guns aim up and down for you.
guide-dash = Dash
    .touch = Touch the lightning to rush through shots and drones.
    .keys = Press { $first } to rush through shots and drones.
guide-marker = The marker
    .about = It shows the next ring or target. Hidden green rings are worth more.
guide-gates = Gates
    .about = You may miss some rings, but no gate. If you miss a gate, go back for it.
guide-speed = Speed pays
    .about = Rings and feats are worth more as you fly faster, and triple at top speed.
guide-danger = The red X
    .about = It marks an enemy that is about to attack, or a place where something will strike.
guide-score = The multiplier
    .about = Rings, feats and kills raise it, up to ×10. A hit lowers it by 2.
guide-crashes = Crashes
    .about = Flying straight into rock or a wall costs a hit. A light touch only slows you.
guide-leash = Leashes
    .about = Every drone has a leash. Fly past its end, and it pulls the drone back.
guide-stars = Stars
    .about = Each medal and challenge is a star. Stars unlock ships, paints and trails.
guide-feat-figures = { $points } points · done { $done }
guide-enemy-figures = Health { $health } · { $points } points
guide-unmet = Not met yet
    .about = After this enemy has seen you, the guide says how to beat it.
statistic-stars = Stars
statistic-streak = Daily streak
statistic-longest-streak = Longest streak
statistic-wins = Wins
statistic-flights = Flights
statistic-time = Flight time
statistic-distance = Distance
statistic-kills = Kills
statistic-dashes = Dashes
hours-and-minutes = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
kilometres = { $number } km

## The mission map

map-world = World { $number }
map-skip-to = Skip to
map-locked = Locked
map-win-first = Win mission { $number } to unlock this one.
map-win-or-skip = Win or skip mission { $number } to unlock this one. You can leave only one mission skipped.
map-refusal = Win the earlier missions to unlock this one.

## The player's own levels

levels-heading = My levels
levels-invitation = Make a course by flying it
    .about = Rings appear along your path. Add arches, enemies and pickups, win it once, and challenge a friend.
levels-make = Make a course
levels-button =
    .edit = Edit
    .rename = Rename
    .details = Details
    .save = Save file
    .remove = Remove
# Who made a level. The two attributes stand in for a name.
levels-maker = Maker: { $name }
    .you = You
    .friend = A friend
levels-based-on = Based on { $name }
typing-hint = Type, and press Enter. Escape cancels.
levels-paste = Paste
levels-open = Open file
levels-no-folder = This system gives the game no folder.
levels-fault-at-line = Line { $line }: { $cause }
levels-misnamed = The file name ends in .txt: rename it to end in .toml
levels-reloaded = { $name } was reloaded.
bin-heading = Bin
bin-nothing = The bin is empty. It keeps the levels that you remove, and the flights that you restart.
bin-level = Level
bin-draft = Unfinished course
bin-run = Unfinished flight
bin-restore = Restore
bin-restored = { $name } was restored.
bin-empty = Empty
    .question = Delete everything in the bin? This cannot be undone.
    .delete = Delete

## Making a course

maker-heading = Make a course
maker-world = World
maker-relief = Land
    .flat = Flat
    .gentle = Gentle
    .hilly = Hilly
    .steep = Steep
    .hills = Hills
maker-hour = Time of day
    .usual = As usual
    .dawn = Dawn
    .noon = Noon
    .sunset = Sunset
    .night = Night
    .eclipse = Eclipse
maker-weather = Weather
    .clear = Clear
    .storm = Storm
    .blizzard = Blizzard
    .sandstorm = Sandstorm
    .ash = Ash
maker-shuffle = New land
maker-open-map = Build on the map
maker-copy-mission = Copy a mission
maker-start = Draw by flying
maker-hint-fly = Fly anywhere: rings appear behind you
maker-hint-drop = Drop something on the marker ahead
maker-hint-finish = Pause to stop, and edit on the map
maker-full = The course has reached its full length.
maker-no-room = Too close to another part of the course.
maker-assisted = You won with an assist or a checkpoint, so the level is not proved yet.
maker-usual-name = My { $world } run
maker-edit = Keep editing

item-arch = Arch
item-pillar = Pillar
item-wall = Wall
item-tunnel = Tunnel
item-geyser = Geyser
item-shield = Shield
item-repair = Repair
item-magnet = Magnet
# The other parts of the editor's palette. A name has about 14 letters of room.
item-rings = Ring trail
item-ring-circle = Ring circle
item-green-rings = Green rings
item-guarded-rings = Guarded rings
item-gate = Gate
item-checkpoint = Checkpoint
item-trigger = Trigger
item-door = Door
item-tripwire = Tripwire
item-vehicle = Vehicle
item-patrol = Circling vehicle
item-rival = Race rival
item-peak = Peak
item-valley = Valley
# Ways in which a solid moves.
item-turn = Spinning
item-swing = Swinging
item-topple = Falling
item-slide = Sliding
item-path = On a path
item-watch = Watching
# Solids.
item-box = Box
item-bridge = Bridge
item-tower = Lighthouse
item-crag = Crag
item-ship = Tanker
item-rig = Oil rig
item-mast = Mast
item-rotor = Rotor
item-dam = Dam
item-tank = Storage tank
item-dome = Dome
item-dish = Antenna
item-chimney = Chimney
item-hall = Factory hall
item-gantry = Crane
item-station = Space station
item-array = Solar panels
item-rocket = Rocket
item-press = Press
item-ladle = Ladle
item-truck = Truck
item-engine = Locomotive
item-wagon = Wagon
item-drone = Large drone
item-anchor = Anchor
# Parts of bosses.
item-head = Serpent head
item-coil = Serpent coil
item-tail = Serpent tail
item-driller = Driller
item-drill = Drill
item-hull = Hull
item-saucer = Saucer
item-spindle = Spindle
item-core = Weak point
item-hump = Hump
item-fin = Fin
item-fluke = Tail fin
item-collar = Collar
item-skull = Skull
item-leg = Leg
item-grinder = Grinder
item-thrower = Thrower
item-harpoon = Harpoon
item-visor = Visor
item-boiler = Boiler
item-warship = Warship
item-gun = Gun
item-paddle = Paddle wheel
item-jaw = Jaw
item-furnace = Furnace
item-moth = Moth
item-pod = Pod
item-reactor = Reactor
item-eye = Eye
item-lid = Eyelid
item-reel = Reel
item-winch = Winch
item-pylon = Pylon
# Hazards.
item-beam = Beam
item-rocks = Falling rocks
item-wind = Wind
item-thermal = Rising air
item-lava = Lava
item-shell = Artillery
item-twister = Twister
item-avalanche = Avalanche
# Scenery.
item-birds = Birds
item-boat = Boat
item-waterfall = Waterfall
item-smoke = Smoke
item-huts = Huts
item-searchlight = Searchlight
item-craters = Craters
item-shuttle = Shuttle

# The set pieces, which are ready-made sections of a course.
piece-ambush = Ambush
piece-arches = Arches
piece-balloons = Balloons
piece-battery = Battery
piece-beacons = Beacons
piece-bulkheads = Bulkheads
piece-cave = Cave
piece-cloud = Cloud
piece-crosswind = Crosswind
piece-curtain = Curtain
piece-derrick = Derrick
piece-doors = Doors
piece-escort = Escort
piece-flock = Flock
piece-forest = Forest
piece-gates = Gates
piece-geysers = Geysers
piece-hoard = Hoard
piece-hurdles = Hurdles
piece-jaws = Jaws
piece-kennels = Kennels
piece-kettles = Kettles
piece-launchpad = Launchpad
piece-letterbox = Letterbox
piece-lighthouse = Lighthouse
piece-listeners = Listeners
piece-maypole = Maypole
piece-maypoles = Maypoles
piece-mines = Mines
piece-needle = Needle
piece-pendulums = Pendulums
piece-pincer = Pincer
piece-raid = Raid
piece-rockfall = Rockfall
piece-rotors = Rotors
piece-shuttles = Shuttles
piece-slalom = Slalom
piece-spillway = Spillway
piece-stacks = Stacks
piece-stairs = Stairs
piece-switchback = Switchback
piece-topple = Topple
piece-tripwire = Tripwire
piece-tunnel = Tunnel
piece-underpass = Underpass
piece-updraft = Updraft
piece-viaduct = Viaduct
piece-web = Web
piece-wheel = Wheel
piece-whirlwinds = Whirlwinds
piece-works = Works
piece-wreck = Wreck

## The editor

editor-start = Start
editor-finish = Finish
editor-copy-name = { $name } (copy)
# A level is proved when its maker has won it without assists.
editor-draft = Not proved yet
    .saved = Saved · win it yourself to prove it
editor-proved = Proved
    .medals = Your flight suggests these medals. Tap a set to use it.
editor-unsaved = Not saved
    .leaving = Your changes are not saved. Use Share to keep a copy, or leave again to lose them.
editor-palette = Add
editor-group =
    .course = Course
    .enemies = Enemies
    .solids = Solids
    .movers = Movers
    .hazards = Hazards
    .pickups = Pickups
    .pieces = Set pieces
    .land = Land
# The labels of small buttons, with about 11 letters of room.
editor-tool =
    .add = Add
    .lay = Draw rings
    .lay-on = Extend
    .lay-again = Redraw
    .several = Select many
    .level = Level
    .ace = Ace test
    .novice = Novice test
    .share = Share
    .options = Options
    .link = Link
    .duplicate = Duplicate
    .delete = Delete
    .test-here = Test here
    .done = Done
    .cancel = Cancel
    .trial = Fly it
    .map = Map
    .three-d = 3D
    .height = Height
    .turn = Turn
    .size = Size
    .leash = Leash
editor-hint =
    .empty = Draw rings by flying, or add things one by one.
    .map = Tap a thing to change it. Drag to move the map.
    .three-d = Tap a thing to change it. Drag to look around.
    .place = { $name }: tap where it goes.
    .several = Tap things, or drag a box round them.
    .link = Tap the thing that this trigger opens or starts.
    .link-rider = Tap the thing that rides this vehicle.
    .thing = Drag to move.
    .leash = Drag to move. The white handle sets the leash.
    .curve = Drag a point, or tap a point to select it.
    .point = Drag the point, or redraw from here by flying.
    .trigger = Use Link to choose what it opens or starts.
    .gate = Makes the nearest ring one that cannot be skipped. The last ring is always the finish.
    .linked = Flying into the circle opens or starts the thing at the end of the line.
    .group = Tap one of them for its options.
    .deleted = Deleted. The arrow at the top brings it back.
editor-selected = Selected: { $count }
editor-nothing-to-link = Tap a solid, a hazard or an enemy.
editor-not-a-number = That is not a number.
# The result of a test flight. The ace and the novice are simulated pilots.
editor-report =
    .ace = Simulated ace
    .novice = Simulated novice
    .flying = flying, { $time }
    .won = won in { $time }
    .lost = lost after { $time }
    .stalled = stuck after { $time }
    .unfinished = stopped after { $time }
editor-tab =
    .about = About
    .land = Land
    .objectives = Goals
    .medals = Medals
    .challenges = Challenges
editor-objective = Goal { $number }
editor-challenge = Challenge { $number }
# The value of a field that the level leaves to the game, and of a feature that is switched off.
editor-usual = Automatic
editor-off = None

# The labels of the fields in the editor's forms, with about 22 letters of room.
field-name = Name
field-brief = Description
field-maker = Maker
field-world = World
field-hour = Time of day
field-weather = Weather
field-land = Land
field-seed = Land number
field-hills = Highest hill (m)
field-half-size = Centre to edge (m)
field-ceiling = Ceiling (m)
field-harmless-ground = Harmless ground
field-kind = Kind
field-needed = Rings needed
field-targets = Targets needed
field-in-order = Rings in order
field-seconds = Seconds
field-vehicle = Vehicle
field-place = Finishing place
field-upgrade-every = Waves per upgrade
field-time-limit = Time limit (s)
field-wave-seconds = Time per wave (s)
field-gold-time = Gold time (s)
field-silver-time = Silver time (s)
field-bronze-time = Bronze time (s)
field-gold-score = Gold score
field-silver-score = Silver score
field-bronze-score = Bronze score
field-feat = Feat
field-count = Number
field-percent = Percent
field-ship = Ship
field-objective = Belongs to goal
field-respawn = Comes back after (s)
field-radius = Radius (m)
field-height = Height (m)
field-crater = Crater radius (m)
field-width = Width (m)
field-length = Length (m)
field-floor = Floor height (m)
field-material = Material
field-health = Hits to destroy
field-gap-width = Gap width (m)
field-gap-height = Gap height (m)
field-gap-left = Gap to the left (m)
field-gap-up = Gap above base (m)
field-target = Is a target
field-ward = Must be protected
field-armoured = Immune to shots
field-broken-by = Broken by
field-ship-leash = Leash on ship (m)
field-reel = Reels in (m/s)
field-movement = Movement
field-axis = Axis
field-angle = Angle (°)
field-move-x = Moves east (m)
field-move-y = Moves north (m)
field-move-up = Moves up (m)
field-rest = Waits (s)
field-speed = Speed (m/s)
field-head-start = Head start (s)
field-stagger = Delay in row (s)
field-pitch = Pitch (°)
field-roll = Roll (°)
field-row = Number in a row
field-every = Repeats every (s)
field-active = Active for (s)
field-range = Aims within (m)
field-lead = Stays ahead by (m)
field-slowest = Least speed (m/s)
field-surge = Speeds up every (s)
field-jointed = Bends like a train
field-after-seconds = After seconds
field-after-rings = After rings
field-after-kills = After kills
field-say = Message
field-checkpoint = Checkpoint
field-next-objective = Completes the goal
field-worth = Green ring's worth
field-fork = Second route
field-clockwise = Clockwise
field-leash = Leash (m)
field-sight = Sight (m)
field-anchor = Anchor's health
field-spread = Spread (m)
field-formation = Formation
field-wave = Wave
field-raids = Attacks what you guard
field-weapon = Weapon
field-power = Weapon power
field-shield = Shield (s)

# The choices of those fields: materials, leash moves, formations, goals and challenges.
option-rock = Rock
option-stone = Stone
option-metal = Metal
option-armour = Armour
option-snap = Snap
option-drag = Drag
option-lure = Lure
option-wrap = Wrap
option-pull = Pull
option-disc = Disc
option-wall = Wall
option-tunnel = Tunnel
option-rings = Take rings
option-hunt = Destroy targets
option-survive = Survive
option-endless = Endless
option-free = Free flight
option-race = Race
option-chase = Chase a vehicle
option-escort = Escort a vehicle
option-defence = Defend
option-escape = Escape a vehicle
option-assault = Destroy in time
option-time = Win in time
option-unhurt = No hits
option-peaceful = No shots
option-dashless = No Dash
option-unaided = No pickups
option-headlong = Full thrust
option-greens = Green rings
option-chain = Chain of rings
option-feat = Do a feat
option-pack = Snap a pack
option-kills = Destroy enemies
option-rams = Dash through drones
option-first = Finish first
option-wards = Guard well
option-ship = Use one ship

## Sharing

share = Share
share-send = Send
share-copy-link = Copy link
share-copy-code = Copy code
share-copied = Copied. Paste it in a message to a friend.
share-refused = The share sheet did not open. Please copy the link instead.
share-with-ghost = With my ghost
share-name = Pilot { $number }
    .question = Your name for friends (optional)
share-about-link = A friend can scan this or open the link, and play at once in any browser.
share-about-code = Your friend needs the game: pass on the file that you installed. Then they paste this code into My levels.
share-not-proved = This version is not proved. Win it once without assists, so that friends know it can be won.
share-no-qr = This level is too large for a QR code, but you can still send it.
share-impossible = This level cannot be shared: { $cause }.
share-file = Save as a file
share-about-file = This level is too large for a link, so it is sent as a file. Your friend opens the file with Tiltwing.
copy-by-hand = The browser did not let the game copy this. Please copy it yourself.
paste-by-hand = Paste the link or the code here.
file-saved = The file was saved.
file-saved-in = The file was saved as { $file }
file-not-saved = The file could not be saved: { $cause }.
# The next three texts are parts of the message that the player sends to a friend.
share-invitation = Fly “{ $name }” in Tiltwing!
share-dare = Can you beat my flight of “{ $name }” in Tiltwing? { $result }
share-how = Copy this message, and press Paste in My levels.
share-get-game = If you do not have the game, ask me for its file.
ghost-result = { $time } · { $score } points
ghost-points = { $score } points
dare-to-beat = { $name } dares you to beat
standings = Friends
standings-empty = Share your flight in a chat. When friends answer with their links, their results and ghosts appear here.
standings-ace =
    .locked = Win silver to race its ghost
    .on = Its ghost flies with you
    .off = Its ghost is hidden
level-no-brief = Follow the arrow, and fly for gold.
level-beat-ghost = Race the ghost, and win with a higher score to beat it.
    .time = Race the ghost, and win in a shorter time to beat it.
level-removed = { $name } is in the bin.
level-not-removed = The level could not be removed: { $cause }
level-not-saved = The level could not be saved: { $cause }
receive-nothing = That is not a Tiltwing link, share code, level, recording or backup.
receive-failed = Nothing could be read: { $cause }
receive-bad-code = That share code cannot be opened: { $cause }.
receive-bad-level = That level cannot be opened. { $cause }
receive-bad-file = That file cannot be opened: { $cause }.
receive-bad-backup = That backup cannot be imported: { $cause }.
receive-forged = That recording is not valid: a replay does not give the result that it claims.
receive-no-ghost = There is no ghost: the flight was a loss, very long, or in another version of the level.
code-name = the share code
code-cut-short = part of it is missing, so ask for the whole code again
code-damaged = it was damaged when it was sent, so ask for it again
code-newer = it needs a newer version of Tiltwing
code-malformed = Tiltwing did not write it
code-too-large = it is larger than the limit of 1 MB, or 64 KB when compressed

## A flight

countdown-hint = Hold the phone in a comfortable position
no-tilt-refused = Motion access was refused, so steer with the touch stick. To use tilt, close the browser and open the game again, or allow motion in the site's settings.
no-tilt-framed = This site blocks tilt, so steer with the touch stick. To steer by tilting, open the game in its own tab.
no-tilt-insecure = Tilt needs an address that begins with https, so steer with the touch stick here.
no-tilt-sensor = This device gives no tilt readings, so steer with the touch stick.
pause-heading = Paused
pause-score = Score
pause-hits = Hits taken
pause-resume = Resume
pause-restart = Restart
pause-undo-restart = Undo restart
pause-end-run = End run
pause-settings = Settings
pause-guide = Guide
no-record = From a checkpoint: no record

choice-heading = Choose an upgrade
choice-standing = Wave { $wave } · hull { $hull } of { $full }
    .sector = Sector { $number } · hull { $hull } of { $full }

replay-heading = Your best flight
replay-camera =
    .chase = Chase
    .side = Side
    .fixed = Fixed
photo = Photo
    .save = Save
    .slide = Move
    .turn-hint = Drag to turn the camera.
    .slide-hint = Drag to move the camera.
replay-none = No complete flight is saved for this level yet. Flights from a checkpoint are not saved.
replay-other-rules = That flight used older rules, so you can see it only as a ghost.

result-won = Mission complete
result-campaign-won = Campaign complete
result-fell = Lost at wave { $number }
result-ended = Ended at wave { $number }
result-out-of-time = Out of time
result-outraced = Race lost
result-getaway = Target escaped
result-wards-lost = Defence failed
result-dead-end = No way to win
conditions-assisted = { $difficulty } · assisted
result-ship-lost = Ship lost
result-enemies = Enemies
result-feats = Feats
result-hull = Hull
result-hits =
    { $count ->
        [0] no hits
        [one] { $count } hit
       *[other] { $count } hits
    }
result-new-best = New best
result-against-best = { $points } vs your best
result-seconds = { $seconds } s
result-friend-beaten = You lead your friends. Send your link!
result-friend-ahead = Next to beat: { $name } · { $result }
result-unlocked = Now in the hangar: { $name }
result-next-unlock = { $stars ->
        [one] One more star unlocks
       *[other] { $stars } more stars unlock
    } { $name }
result-again = Fly again
result-checkpoint = Checkpoint
    .note = sets no record
# Each `loss-` message gives the cause of a loss, and one tip.
loss-ground = You hit the ground. Climb before a slope, or fly more slowly.
loss-solid = You hit a wall. Brake, or turn to fly along the wall.
loss-lava = The lava burnt you. Climb when the warning comes.
loss-hazard = A hazard hit you. Hazards give a warning: wait, or fly around.
loss-shot = You were shot down. Turn when enemies fire, or Dash through.
loss-rammed = You were rammed. Turn sharply so that a chaser misses, or Dash through it.
loss-shielded = A shielded drone rammed you. Fly straight on until its leash pulls it back, then turn and fire.
loss-serpent = The serpent bit you. Turn or climb when it rears, then shoot while it is stunned.
loss-tether = You flew into a taut tether. Dash through it, or fly over it.
loss-reeled = You were reeled in. Make a U-turn, and pull until the line breaks.
loss-mine = A mine exploded beside you. Shoot mines from far away.
loss-beam = Two drones hit you with their beam. Shoot either, or Dash through.
loss-shell = A shell hit you. Shells aim ahead of you: turn when a red X appears.
loss-avalanche = You were caught. Keep your speed high, and Dash when danger is near.
loss-race = Your rivals were faster. Speed up, take corners tightly, and Dash.
loss-getaway = The target escaped. Get close, and stay behind it as you fire.
loss-wards = Your defence failed. The marker shows the nearest raider: shoot it first.
loss-anchor-cut = The anchor was destroyed, so its targets cannot return. Do not shoot it.
loss-wrecked = The targets or rings were destroyed with their vehicle.
loss-no-guards = No guards are left to snap into the armoured target. Do not shoot them.
loss-no-targets = Too few targets can still be reached.
loss-stranded = The vehicle has stopped, and will never arrive.
loss-no-exit = This level has no way to reach the next objective.
loss-time = Time ran out. Feats refill your Dash: use it on straight parts.
result-next = Next
result-skip = Skip

ending-heading = Slack
ending-leashes = The reel is broken, and every leash has gone slack.
ending-worlds = Over four worlds, the drones drift down like seeds.
ending-lighthouse = On the atoll, the lighthouse stops calling.
ending-home = Nothing is chasing us, pilot. Where to?

## Settings. A setting's attributes are its hint and the names of its values.

tab-steering = Steering
tab-touch = Touch
tab-keys = Controls
tab-sound = Sound
tab-display = Display
tab-assists = Assists
tab-backup = Backup

setting-scheme = Holding
    .hint = With Flat, a flat phone is full thrust
    .tilt = Any way
    .classic = Flat
setting-steer-sensitivity = Steering sensitivity
setting-thrust-sensitivity = Thrust sensitivity
setting-invert-steer = Invert steering
setting-invert-thrust = Invert thrust
setting-left-handed = Left-handed
    .hint = Fire is on the left
setting-touch-stick = Touch stick
    .hint = One thumb steers. The other slides on Fire to climb or dive
    .no-tilt = On, because there is no tilt. Tap to see why
setting-altitude-slider = Altitude slider
    .hint = Set a height instead of holding to climb
setting-one-touch = One-touch height
    .hint = Letting go sinks fast instead of gliding
setting-toggle-climb = Toggle Climb
    .hint = Press once to climb, and again to stop
setting-toggle-fire = Toggle Fire
    .hint = Press once to fire, and again to stop
setting-rumble = Rumble
    .hint = Feel hits and feats in the gamepad
setting-game-speed = Game speed
    .hint = A slower game earns no medals or stars
setting-haptics = Haptics
    .hint = Feel touches and hits
    .system-off = Also turn on touch feedback in the phone's own settings
setting-mouse-steering = Mouse steering
    .hint = Move the pointer to steer
setting-music = Music
setting-effects = Effects
setting-engine = Engine
setting-quality = Quality
    .hint = Lower is faster and cooler
    .auto = Auto
    .low = Low
    .medium = Medium
    .high = High
setting-frame-limit = Frame limit
    .hint = 30 saves battery; Max is the display's rate
    .thirty = 30
    .sixty = 60
    .display = Max
setting-camera-roll = Camera roll
    .hint = The horizon leans in turns
setting-camera-shake = Camera shake
    .hint = Hits shake the picture
setting-full-screen = Full screen
    .hint = { $key } switches it too
setting-figures = Frame statistics
    .hint = Show frame times over the game
setting-difficulty = Difficulty
    .hint = From the next flight. Cadet has harmless ground
    .cadet = Cadet
    .pilot = Pilot
    .ace = Ace
setting-ring-pull = Ring pull
    .hint = A gentle pull to the next ring's height
setting-auto-fire = Auto-fire
    .hint = The guns fire all the time
setting-no-damage = No damage
    .hint = Hits do no damage, but you earn no medals or stars
setting-ghost = Ghost
    .hint = Race your best run and your friends
setting-reduced-motion = Reduced motion
    .hint = No roll, shake, fly-in or sliding menus

language-system = Same as system
language-no-font = This device has no font for that language, so the game stays in English.
setting-text-size = Text size
    .hint = Auto follows the system
    .auto = Auto
    .normal = Normal
    .large = Large
    .largest = Largest

preview-heading = Try it
preview-virtual = Follows the steering keys or a stick
preview-recentre = Recentre

control-left = Steer left
control-right = Steer right
control-faster = Faster
control-slower = Slower
control-climb = Climb
control-fire = Fire
control-dash = Dash
control-dive = Dive
control-turn = U-turn
keys-waiting = Press a key…
keys-reset = Reset keys
keys-reset-hint = Arrows or { $letters }, Space and { $fire }
keys-reserved = { $key } is reserved by the game, so choose another key.
settings-height = Height and toggles
    .hint = How you climb, sink and fire
settings-keyboard = Keyboard
settings-gamepad = Gamepad
pad-waiting = Press a button…
buttons-move = Move buttons
buttons-reset = Reset
buttons-advice = Drag a button to move it. Minus and plus change its size.

export = Export progress
    .hint = Save your records, ghosts, levels and settings as one file
import = Import progress
    .hint = Add a backup to your progress. You lose no records
backup-advice = To move to another device, export, copy the file, and import it there. Export and Import use this folder:
backup-advice-phone = Removing the game removes your progress too. Export first, and keep the file somewhere safe, such as a cloud drive.
backup-advice-web = Your progress is kept in this browser, which may delete it after a long break. Export it regularly.
backup-advice-safari = This browser may delete your progress after a long break. The Home Screen app is safer, but starts empty: export here, add the game to your Home Screen, and import there.
backup-advice-home-screen = Have you played in the browser? Export your progress there, under Settings and Backup, and then import it here.
export-failed = No backup was made: { $cause }.
export-nothing = There is no progress to export yet.
export-incomplete = No backup was made, because a saved file is damaged or cannot be read.
export-exists = a file with that name already exists
import-done = Added from the backup: { $list }
    .records = records { $count }
    .levels = levels { $count }
    .runs = unfinished flights { $count }
    .ghosts = ghosts { $count }
    .settings = settings { $count }
    .removed = in the bin { $count }
import-nothing-new = You already have everything in that backup.
import-failed = { $file }: it could not be imported: { $cause }
import-foreign = it is not a Tiltwing backup
import-none = The folder has no file with tiltwing-progress in its name.

## Diagnostics

diagnostics-heading = Diagnostics
    .hint = What to send with a bug report
diagnostics-copy = Copy
diagnostics-copied = The diagnostics are on the clipboard.
diagnostics-unknown = unknown
diagnostics-none = none
diagnostics-system = System
    .value = Tiltwing { $version } on { $system }
diagnostics-gpu = GPU
diagnostics-driver = Driver
diagnostics-bits = Bits
    .value = colour { $colour }, depth { $depth }
diagnostics-window = Window
    .value = { $width } × { $height }, density { $density }
diagnostics-rate = Frames
    .value = display { $display }, game { $game }
diagnostics-sensor = Sensor
    .gravity = gravity, { $rate }
    .accelerometer = accelerometer alone, { $rate }
diagnostics-audio = Audio
    .value = { $rate }, buffer of { $frames } frames, { $underruns ->
        [one] { $underruns } underrun
       *[other] { $underruns } underruns
    }
diagnostics-heat = Heat
    .normal = normal
    .hot = hot
    .very-hot = very hot
diagnostics-panic = Last panic
hertz = { $number } Hz

## Frame statistics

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

## Saves. $what is one of the `stored-` messages.

stored-profile = profile
stored-recording = recording
stored-run = suspended run
stored-progress = progress file
stored-ghost = friend's ghost
stored-draft = unfinished course
stored-level = level
save-restored = Your { $what } was damaged, so its backup was loaded. The damaged file is { $file }.
save-damaged = Your { $what } was damaged and could not be loaded. The damaged file is { $file }.
save-newer = Your { $what } is from a newer version of Tiltwing, so this version will not overwrite it.
save-unreadable = Your { $what } could not be read, and will not be overwritten: { $cause }.
save-failed = Your { $what } could not be saved: { $cause }.
save-no-folder = There is no folder to save in, so progress lasts only until you leave.
save-no-storage = This browser does not let the game save, so progress lasts only until you leave. Export it under Settings, or open the game in another browser.
save-too-large = it is larger than the limit of { $megabytes } MB
save-other-copy = Another open window had saved its own version. That version is in the bin, in My levels.
disk-full = the disk is full
disk-read-only = the disk is read-only
disk-denied = permission was denied
disk-not-found = the file was not found
file-foreign = it is not the right kind of Tiltwing file
file-damaged = it is damaged or cut short
file-malformed = it is malformed
run-adapted = The game has changed since this flight. Your progress is kept, but enemies start again.
run-not-resumed = Your flight could not be continued: { $cause }.
run-ended-elsewhere = That flight is no longer saved. It may have ended in another window.

## Notices

pad-connected = A gamepad was connected.
pad-disconnected = A gamepad was disconnected.
trace-failed = The trace could not be written: { $cause }.
score-banked = Your score of { $score } was kept.
phone-is-hot = The phone is hot, so the picture is simpler until it cools.
graphics-failed = the graphics driver cannot run the game: { $cause }

## Errors in a level file. Do not translate words in `backticks` or "quotes": they are keys and values.

# Most `fault-` messages are the second half of a sentence. They become the $predicate below.
fault-in-table = { $table } { $predicate }
fault-in-value = `{ $key }` { $predicate }
fault-top-table = the level

fault-unreadable = it cannot be read: { $cause }
fault-too-large = it is larger than the limit of { $megabytes } MB
fault-not-text = this is neither UTF-8 text nor UTF-16 text with a byte-order mark: save the file as UTF-8
fault-damaged-png = it cannot be read as a PNG: { $cause }
fault-not-png = it is a { $format } image: save it as PNG
fault-too-many-pixels = it has too many pixels: the limit is { $limit } on each side
fault-coloured = it is in colour: save it as greyscale
fault-image-not-sent = its heightmap did not come with it: ask the sender to use Share in My levels, which sends both
fault-no-such-level = there is no such file, and no built-in level of that name (`tiltwing levels` lists them)
fault-too-large-to-be-a-level = it is larger than any level's file can be
fault-not-toml = this is not valid TOML: { $cause }
fault-newer-format = is { $format }, but this Tiltwing reads up to format { $known }: it needs a newer version
fault-backslash = a backslash in double quotes starts an escape: in a path, write `/`
fault-no-break-space = the line has a no-break space: type a normal space
fault-curly-quotes = the line has curly quotes: type straight quotes
fault-dash = the line has a dash for a minus sign: type a hyphen
fault-too-deep = more than { $deepest } brackets are open here
fault-unknown-name = cannot be `{ $word }`: { $advice }
fault-did-you-mean = did you mean `{ $name }`?
fault-use-one-of = use one of { $names }
fault-unknown-key = unknown key `{ $word }` in { $table }: { $advice }
fault-key-twice = `{ $key }` is given twice in { $table }
fault-needs-key = needs a `{ $key }`
fault-wrong-type = must be { $wanted }, but its type is { $found }
fault-type-number = a number
fault-type-text = text in quotes
fault-type-flag = true or false
fault-type-list = a list
fault-type-table = a table
fault-single-brackets = must be a list: write each table's name in double brackets
fault-not-whole = must be a whole number, not { $number }
fault-not-finite = must be a finite number, not { $number }
fault-vast = is far too large, at { $number }
fault-negative = cannot be negative, and is { $value }
fault-out-of-range = must be from { $low } to { $high }, not { $value }
fault-wrong-length = must have { $most } entries, not { $length }
fault-too-short = must have at least { $least } entries, not { $length }
fault-too-long = must have at most { $most } entries, not { $length }
fault-misplaced = belongs only with { $belongs }
fault-past-edge = reaches ({ $x }, { $y }), outside the arena, which spans ±{ $half_size }
fault-over-ceiling = reaches a height of { $z }, outside the arena, whose ceiling is { $ceiling }
fault-too-many = add up to more than the limit of { $limit }
fault-too-many-anchors = brings the number of solids and anchors to more than the limit of { $limit }
fault-too-dense = are too dense near ({ $x }, { $y }): the solids there weigh { $weight }, and the limit is { $limit }. Spread them out, or use fewer
fault-too-many-among-solids = are too many for the solids and hazards near them: their load is { $load }, and the limit is { $limit }. Use fewer enemies, or move them away from the solids and hazards
fault-ring-shape = needs exactly one of `position`, `trail` and `circle`
fault-flat-with-peaks = cannot be flat and have peaks or valleys: use kind = "hills"
fault-valley-points = may have at most { $limit } points in total
fault-image = names { $file }, but { $cause }
fault-no-rings = needs rings, but the level has none
fault-no-enemies = is a hunt, but the level has no enemies
fault-outlasts-limit = is { $limit }, so the time runs out before the player can survive for { $seconds } seconds
fault-ring-on-edge = has a ring at ({ $x }, { $y }), within { $edge_margin } m of the edge, where the ship is turned back
fault-ring-too-far = has a ring { $distance } m from the start, too far for a `time_limit` of { $limit }
fault-target-too-high = has a target { $over_ceiling } m over the ceiling, too high to shoot or to lure down
fault-arena-too-small = has a `{ $id }`, which needs a `half_size` of { $room } or more to be fought
fault-wave-too-late = has a target in wave { $wave }, which cannot come within a `time_limit` of { $limit }
fault-anchor-ends-hunt = has targets that must respawn to reach a count of { $count }, so the level is lost if their anchor is shot down
fault-challenge-no-win = has a challenge that needs a win, but this level never ends in a win
fault-challenge-too-many = has a challenge that asks for { $count }, but this level allows at most { $most }
fault-challenge-needs-objective = has a challenge that needs an objective of the kind { $kinds }
fault-challenge-other-ship = has a challenge that needs the ship `{ $wanted }`, but this level is always flown in `{ $given }`
fault-challenge-too-quick = has a challenge that asks for a win in under { $seconds } s, but a win takes at least { $least } s
fault-challenge-must-shoot = has a challenge that forbids firing, but a target in this level can only be shot down
fault-medals-mixed = cannot be used together with `bronze`, `silver` or `gold`: a level gives medals by score or by time
fault-medals-untimed = gives medals by time, but this level cannot be won faster: use `bronze`, `silver` and `gold`
fault-medal-not-faster = must be less than `{ $other }`, because a better medal needs a faster time
fault-gap-outside = must lie within its wall, which is { $width } m wide and { $height } m high
fault-mover-too-fast = moves part of its solid at { $speed } m/s, and the limit is { $limit }: give it more `seconds`
fault-path-goes-nowhere = must lead somewhere: each point is an offset from the solid's position
fault-nothing-named = cannot be `{ $word }`: no solid, hazard, enemy or vehicle has that `name`
fault-cannot-start = cannot start `{ $name }`: the name must belong to a mover, a hazard, a vehicle or first-wave enemies that nothing else starts
fault-cannot-stop = cannot stop `{ $name }`: the name must belong to a hazard that nothing else stops
fault-cannot-open = cannot open `{ $name }`: the name must belong to a solid that has no other movement
fault-cannot-destroy = cannot be `{ $name }`: the name must belong to enemies, or to a solid with `health`
fault-cannot-shed = cannot shed `{ $name }`: the name must belong to solids that have `health`, `mover` or `rides`
fault-gate-without-course = need a course, which is an objective whose rings are flown in order
fault-fork-leads-nowhere = needs a trail that leaves a course with `in_order = true`, and joins the same course later
fault-cannot-shed-target = cannot shed `{ $name }`: it is a target, so its objective could never be completed
fault-cannot-snap = cannot be `{ $name }`: the name must belong to enemies that can be snapped
fault-not-a-solid = cannot be `{ $name }`: the name must belong to a solid
fault-one-condition = needs exactly one of `zone`, `time`, `rings`, `kills`, `destroyed`, `snapped`, `objective` and `won`
fault-enemy-in-solid = has an enemy at ({ $x }, { $y }, { $z }), buried in a solid
fault-colour = must be six hexadecimal digits, such as "#c83828"
fault-ring-in-solid = has a ring at ({ $x }, { $y }) that is buried in a solid
fault-start-in-solid = puts the ship inside a solid
fault-both-objectives = cannot be used together with `[[objectives]]`: use one or the other
fault-for-whole-level = is for the whole level, so give it in only one objective
fault-endless-in-sequence = cannot be endless, because the level has other objectives
fault-with-trail = a `trail` or a `circle`
fault-with-circle = a `circle`
fault-with-survive = kind = "survive", "defence" or "assault": for a deadline, use `time_limit`
fault-with-count = kind = "rings" or "hunt", or another kind that has rings or targets
fault-with-end = a `route` and no `circuit`
fault-with-no-range = a beam that has no `range`
fault-with-no-holder = a group that has no `held_by`
fault-with-green-trail = a `trail` that has a `worth` over 1 and no `rides`
fault-with-no-tie = a group that has no `tied_to`
fault-with-post = a post: a solid that stands still and upright, at most 40 m wide and at least 40 m tall
fault-with-no-subject = a `show` that has no `subject`
fault-with-engine = a kind that moves
fault-with-guns = a kind that shoots
fault-cannot-hold = cannot be `{ $name }`: the name must belong to exactly one solid, with `health`
fault-not-one-vehicle = cannot be `{ $name }`: exactly one vehicle must have that `name`
fault-rider-above-ground = is relative to a vehicle, so it cannot be `above_ground`
fault-route-goes-nowhere = needs a `route` or a `circuit` that leads somewhere
fault-never-arrives = has a `circuit`, so it would never arrive
fault-boss-without-body = needs a solid that `rides` it
fault-boss-phases = needs { $count } `[[objectives]]`, one for each phase
fault-no-rivals = is a race, but no vehicle is a `rival`
fault-no-ward = has nothing to guard: give a solid `health` and `ward = true`
fault-sector-in-file = is only for the sectors that an Expedition generates: remove it

## Text for the web page and the stores. `cargo xtask` copies these messages, so they cannot have variables.

page-no-webgl = Tiltwing needs WebGL 2, which this browser does not offer. Try a newer browser, or turn on its graphics acceleration.
page-restart = Start again

# At most 30 characters.
store-subtitle = Tilt to fly. Snap the leash.
# At most 80 characters.
store-summary = Tilt to fly through five worlds, trick leashed drones, and challenge friends.
# At most 100 characters.
store-keywords = flight,spaceship,tilt,racing,arcade,offline,3D,shooter,level editor
store-about = Tilt your phone to steer and to speed up, touch to climb, and fly through rings over islands, canyons, ice, lava and a moon. Every drone that hunts you is on a leash. Lead a drone too far, and its leash snaps it back and stuns it.
store-content = There are 25 missions with five bosses and 75 challenges, four ships to earn, a new course every day, and endless waves of enemies. In Expedition you have one life to cross all five worlds, with a new route and new upgrades each time.
store-sharing = Make your own course just by flying it. Send it to a friend as a link or a QR code, with a ghost of your flight to race against.
store-privacy = Tiltwing collects no data. It has no account, adverts, purchases or tracking, and never uses the network. Your progress stays on your device, and a course leaves your device only when you share it.
