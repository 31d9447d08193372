# Model-written, and not reviewed by a native speaker.

## The language itself

language-name = Français
number-group = {" "}
number-decimal = {","}
date = { $day } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }

## Content

world-atoll = Atoll
world-canyon = Canyon
world-glacier = Glacier
world-ember = Braise
world-orbit = Orbite

weapon-bolt = Éclair
weapon-spread = Éventail
weapon-homing = Missile
weapon-lance = Lance

pickup-shield = Bouclier
    .running = Bouclier
pickup-repair = Coque réparée
pickup-magnet = Aimant
    .running = Aimant
pickup-weapon = { $weapon } { $power }

boss-carrier = Porte-drones : vise ses noyaux vifs
boss-serpent = Serpent : esquive, puis tire

feat-bullseye = Plein centre
    .about = Passe pile au milieu d'un anneau.
    .challenge = { $count ->
        [one] Fais un Plein centre
       *[other] Fais { $count } Pleins centres
    }
feat-near_miss = Frôlement
    .about = Frôle un tir, ou un obstacle à grande vitesse.
    .challenge = { $count ->
        [one] Fais un Frôlement
       *[other] Fais { $count } Frôlements
    }
feat-skim = Rase-mottes
    .about = Vole à fond, au ras du sol, pendant deux secondes.
    .challenge = { $count ->
        [one] Fais un Rase-mottes
       *[other] Fais { $count } Rase-mottes
    }
feat-thread = Faufilade
    .about = Franchis un passage étroit sans le toucher.
    .challenge = { $count ->
        [one] Fais une Faufilade
       *[other] Fais { $count } Faufilades
    }
feat-streak = Triplé
    .about = Détruis trois ennemis coup sur coup.
    .challenge = { $count ->
        [one] Fais un Triplé
       *[other] Fais { $count } Triplés
    }
feat-snap = Claquement
    .about = Entraîne un traqueur jusqu'à ce que sa laisse claque. Sonné, il abat les drones qu'il heurte.
    .challenge = { $count ->
        [one] Fais claquer une laisse
       *[other] Fais claquer { $count } laisses
    }
feat-lure = Feinte
    .about = Vire sec près d'un mur pour que ton traqueur s'y écrase.
    .challenge = { $count ->
        [one] Feinte un drone
       *[other] Feinte { $count } drones
    }
feat-cut = Rupture
    .about = Abats une ancre, et toute sa meute tombe.
    .challenge = { $count ->
        [one] Abats une ancre
       *[other] Abats { $count } ancres
    }
feat-slice = Entaille
    .about = Traverse une laisse tendue en Turbo pour détacher son drone.
    .challenge = { $count ->
        [one] Tranche une laisse
       *[other] Tranche { $count } laisses
    }
feat-wrap = Enroulé
    .about = Entraîne un traqueur autour d'un pilier. Sa laisse s'enroule, et il s'y écrase.
    .challenge = { $count ->
        [one] Enroule un drone autour d'un pilier
       *[other] Enroule { $count } drones autour de piliers
    }

enemy-chaser = Traqueur
    .about = Il vole à tes côtés, clignote et percute. Vire ou monte quand il clignote, ou file pour faire claquer sa laisse. En Infini, certains sont plus rapides que toi.
enemy-interceptor = Intercepteur
    .about = Il te coupe la route, s'arrête, puis fonce tout droit. Tire quand il s'arrête, ou vire.
enemy-gunship = Artilleur
    .about = Il reste à distance et tire là où tu vas. Approche en zigzag.
enemy-swarmer = Frelon
    .about = Il percute, et ne vient jamais seul. Attire-les, fais demi-tour et tire dans le tas.
enemy-rover = Rover
    .about = Il roule au sol et tire en l'air. Tire de loin et ne vole jamais droit.
enemy-carrier = Porte-drones
    .about = Il lâche des frelons et son blindage arrête tout. Détruis les quatre noyaux de son pourtour.
enemy-warden = Gardien
    .about = Il percute, bouclier levé. Fais claquer sa laisse, feinte-le ou traverse-le en Turbo.
enemy-turret = Tourelle
    .about = Elle tire sur tout ce qu'elle voit. Reste à couvert, ou zigzague.
enemy-mine = Mine
    .about = Elle dérive vers toi, tenue court, puis explose. Tire de loin ou passe à pleine vitesse.
enemy-tandem = Tandem
    .about = Ce duo te balaie du rayon qui les relie. Abats l'un des deux.
enemy-serpent = Serpent
    .about = Son cou est sa laisse. Esquive son attaque et tire tant qu'il est sonné.

ship-tiltwing = Tiltwing
    .about = Bon en tout, champion en rien.
ship-wren = Roitelet
    .about = Petit et agile. Les exploits lui rendent le double de Turbo.
ship-swift = Martinet
    .about = Rapide et fragile, il vire large. Les exploits valent 75 % de plus.
ship-condor = Condor
    .about = Large et lourd : canons rapides et coque épaisse.

paint-pearl = Nacre
paint-lagoon = Lagon
paint-rescue = Secours
paint-cobalt = Cobalt
paint-blossom = Pétale
paint-venom = Venin
paint-midnight = Minuit
paint-gilt = Dorure

trail-ion = Ion
trail-aurora = Aurore
trail-morse = Morse
trail-comet = Comète
trail-stardust = Stellaire
trail-spectrum = Prisme

upgrade-plating = Blindage
    .about = La coque encaisse un coup de plus.
upgrade-rapid-fire = Tir rapide
    .about = Tes canons tirent environ 20 % plus vite.
upgrade-heavy-shot = Tir lourd
    .about = Chaque tir inflige un dégât de plus.
upgrade-tail-gun = Tir arrière
    .about = Chaque salve envoie aussi un tir derrière toi.
upgrade-capacitor = Batterie
    .about = Le Turbo se recharge seul, plus vite à chaque batterie.
upgrade-shockwave = Onde de choc
    .about = Un coup reçu détruit les drones proches. Une seconde onde double la portée.
upgrade-mechanic = Mécano
    .about = Répare un coup avant le dernier combat d'un monde, ou toutes les deux vagues.
upgrade-overhaul = Révision
    .about = Coque réparée et Turbo plein, tout de suite.
upgrade-whiplash = Coup de fouet
    .about = Un Claquement saute à la meute voisine.
upgrade-backlash = Contrecoup
    .about = Un drone claqué explose et détruit ses voisins.
upgrade-salvage = Récupération
    .about = Les coups de laisse donnent des pièces, qui finissent par réparer un coup.
upgrade-turncoat = Transfuge
    .about = Un drone claqué combat un moment à tes côtés.
upgrade-afterglow = Rémanence
    .about = Chaque coup de laisse te protège un instant.
upgrade-razor = Rasoir
    .about = À pleine vitesse, tu coupes les laisses sans Turbo.
upgrade-live-wire = Haute tension
    .about = Une laisse coupée détruit les drones près de son bout.
upgrade-air-brake = Aérofrein
    .about = Freine net à pleine vitesse pour faire claquer tes poursuivants.
upgrade-wake = Sillage acéré
    .about = Le Turbo laisse une ligne qui coupe drones et laisses.
upgrade-sonic-boom = Bang sonique
    .about = Le Turbo sonne tous les drones proches.
upgrade-long-dash = Postcombustion
    .about = Le Turbo dure 50 % de plus.
upgrade-phase = Déphasage
    .about = En Turbo, seuls le sol et les murs te blessent.
upgrade-salvo = Salve
    .about = Le Turbo lance trois missiles guidés par niveau.
upgrade-ring-shield = Bouclier d'anneaux
    .about = Les anneaux chargent un bouclier qui arrête un coup.
upgrade-ring-shot = Tir d'anneau
    .about = Un anneau sur trois tire un missile guidé.
upgrade-magnet-coil = Bobine
    .about = Tu prends les anneaux de plus loin, même en esquivant.
upgrade-dynamo = Dynamo
    .about = Quatre anneaux te donnent un Turbo.
upgrade-harvest = Moisson
    .about = Les anneaux verts réparent peu à peu la coque.
upgrade-pulse = Impulsion
    .about = Un Plein centre détruit les drones proches.
upgrade-wing-guns = Canons d'aile
    .about = Deux canons de plus visent les drones à tes côtés.
upgrade-breaker = Brise-bouclier
    .about = Tes tirs percent le bouclier d'un Gardien.
upgrade-flak = Éclats
    .about = Un drone détruit blesse ses voisins.
upgrade-point-defence = Défense rapprochée
    .about = Abat de temps en temps un tir sur le point de te toucher.
upgrade-bumper = Pare-chocs
    .about = Turbo plein, un choc coûte le Turbo et non la coque.
upgrade-whirlwind = Tourbillon
    .about = Un demi-tour détruit les drones proches.
upgrade-second-wind = Second souffle
    .about = Tu survis une fois au dernier coup, avec 2 de coque.
upgrade-flywheel = Volant d'inertie
    .about = Le Turbo accumule de l'énergie, qui finit par réparer un coup.

mode-daily = Quotidien
    .about = Chaque jour, un parcours et une règle inédits, les mêmes pour tous. Gagne jour après jour pour faire une série. Un jour manqué reste ouvert une semaine.
mode-endless = Infini
    .task = Tiens bon
    .about = Vague après vague, avec un atout toutes les trois. Ni victoire ni fuite : seul le score compte.
mode-swarm = Essaim
    .task = Fais le ménage
    .about = Deux mille drones emplissent le ciel, et chacun revient une seconde après sa chute. Abats-en 400.
mode-classic = Classique
    .task = Dix anneaux
    .about = Le jeu à l'état pur : anneaux dans l'ordre que tu veux, onze traqueurs, sol inoffensif. Trouve le trajet le plus rapide.

## The built-in levels

mission-first-light = Point du jour
    .brief = Aube. Sous les arches marines, jusqu'au phare.
    .say-1 = Bonjour, pilote. Un phare a appelé toute la nuit.
    .say-2 = Un anneau vert en vaut cinq. Cherche au-dessus des dorés.
    .say-3 = Personne. Rien qu'un câble qui monte vers le ciel.
mission-updraft = Ascendance
    .brief = Midi. Survole les pitons grâce aux thermiques, puis plonge sous les ponts et dans une grotte.
    .say-1 = Le câble file vers l'est. Ces spirales blanches nous porteront.
    .say-2 = La voie est libre. Turbo, et la chaîne tiendra.
mission-reef-raiders = Les Pillards
    .brief = Un pétrolier échoué abrite un nid de drones. Abats ses ancres, puis traverse sa coque.
    .say-1 = Des drones, tous en laisse. Ils ne nous aiment pas.
    .say-2 = Les ancres rouges tiennent leurs laisses. Abats-les.
    .say-3 = Quelqu'un a posé ces ancres. Sortons par les coques.
mission-honeypot = Pot de miel
    .brief = Crépuscule. Des meutes à bouclier couvent de l'or. Pille-le et file jusqu'à ce que leurs laisses claquent.
    .say-1 = Les tirs ricochent sur ce gardien. Prends les anneaux et file.
    .say-2 = Clac ! Son bouclier est tombé. Fais demi-tour et tire.
    .say-3 = Deux voies : l'or sans risque à gauche, le vert gardé à droite.
    .say-4 = Ils ne gardent pas l'or. Ils le récoltent.
mission-leviathan = Léviathan
    .brief = Un orage, un serpent de mer. Esquive son attaque et tire quand son propre cou l'a sonné.
    .boss = Léviathan
    .say-1 = Son cou est sa laisse. Esquive l'attaque, puis tire.
    .say-2 = Sans tête, il nage encore. Vise les nageoires de son dos.
    .say-3 = Deux autres têtes ! La même ruse marchera.
mission-river-run = Les Rapides
    .brief = Affronte trois rivaux dans les bras d'une gorge. Traverse les laisses en Turbo et évite la dernière place.
    .say-1 = Des coursiers. Le premier au barrage aura les nouvelles.
mission-gauntlet = Train d'enfer
    .brief = Entre tunnels et viaduc, rattrape le train blindé avant qu'il rentre à sa base.
    .say-1 = Ce train emporte l'or. Les tourelles d'abord.
    .say-2 = Au tour du fret. Vire dès qu'un X rouge paraît.
    .say-3 = Plus que la locomotive.
mission-mesa-hop = Saute-mesa
    .brief = Aube. De plateau en plateau, entre les pales d'un parc éolien.
    .say-1 = Des éoliennes. Toute leur énergie part dans le câble.
    .say-2 = Vent de travers. Compense.
mission-bounty = Mise à prix
    .brief = Nuit. Un drone a rompu sa laisse. Pourchasse-le au fond des défilés.
    .say-1 = Il a brisé sa laisse. Il sait peut-être où elles mènent.
    .say-2 = Il nous bombarde. Zigzague.
    .say-3 = Plus de nacelles. Achève-le.
mission-dust-devil = Tourbillon
    .brief = Une foreuse marche dans sa tempête de sable. Quand elle te harponne, fais demi-tour et tire sur le câble.
    .boss = Tourbillon
    .say-1 = Cette tempête a des pattes. Vise les lanceurs sur ses épaules.
    .say-2 = Des harpons ! Laisse-toi accrocher, puis demi-tour, et force.
    .say-3 = Sa visière est tombée. Vise la chaudière.
mission-slalom = Slalom
    .brief = Des piliers de glace s'effondrent sur ton passage. Bats le chrono.
    .say-1 = Le câble traverse cette glace. Les foreuses l'ont fendue.
mission-summit = Sommet
    .brief = Aube. Monte jusqu'à l'antenne, puis redescends plus vite que l'avalanche.
    .say-1 = Un relais au sommet. De là, on pourra suivre le câble.
    .say-2 = Trouvé : il monte en orbite. Et la neige bouge. Fonce !
mission-whiteout = Jour blanc
    .brief = Blizzard. Escorte trois rovers et balaie les essaims avec ton nouvel Éventail.
    .say-1 = Ces rovers portent le carburant d'une fusée. Il nous le faut.
    .say-2 = Pillards sur les deux flancs.
    .say-3 = Mortiers. Vire sans cesse.
mission-wolf-pack = La Meute
    .brief = Nuit. Des meutes te traquent dans les grottes de glace. Les piliers sont ta meilleure arme.
    .say-1 = Ils chassent en groupe. Enroule leurs laisses autour des piliers.
    .say-2 = Les chefs ont un bouclier. Claquement ou Enroulé !
mission-icebreaker = Brise-glace
    .brief = Crépuscule. Un cuirassé fend le fjord. Fais-le traîner sur la glace par ses propres drones.
    .boss = Brise-glace
    .say-1 = Ce navire coupe la route de la fusée. Vise ses canons.
    .say-2 = Des remorqueurs. Attire-les sur le côté, ils le traîneront.
    .say-3 = Sur la glace ! À l'autre côté, maintenant.
    .say-4 = Sa mâchoire est brisée. Vole bas et vise le four.
mission-caldera = Caldeira
    .brief = Les geysers battent la mesure autour du volcan. Puis il explose.
    .say-1 = Les geysers ont un rythme. X rouge : ça va jaillir.
    .say-2 = Le sol nous écoute. Ne vole pas droit.
    .say-3 = Éruption ! Fonce vers le pas de tir.
mission-firewalk = Voie ardente
    .brief = Dans un tunnel volcanique où la lave monte.
    .say-1 = Un raccourci vers la fonderie. Pas tout à fait désert.
    .say-2 = La lave arrive. Monte.
mission-foundry = Fonderie
    .brief = Dans une usine en marche : presses, creusets et portes à ouvrir au canon.
    .say-1 = C'est ici que naissent les drones. Gare aux machines.
    .say-2 = Tire sur les portes marquées de rouge.
    .say-3 = Trois fours. Détruis-les avant que tout se referme.
mission-last-stand = Dernier carré
    .brief = Aube. Protège la fusée avec ton nouveau Missile jusqu'au décollage.
    .say-1 = Cette fusée nous mènera en orbite. Repousse-les.
    .say-2 = Plein fait. Artilleurs en vue.
    .say-3 = Trente secondes. Ils envoient tout.
    .say-4 = Mise à feu.
mission-eclipse = Éclipse
    .brief = Le porte-drones éteint le soleil. Détache son essaim et attire le reste dans son réacteur.
    .boss = Le Porte-drones
    .say-1 = La fusée est partie, mais il barre le ciel. Vise ses nacelles.
    .say-2 = Laisse l'essaim te suivre et passe sous le réacteur.
    .say-3 = Son œil est ouvert. Le rayon vise là où tu vas.
mission-moonfall = Grêle lunaire
    .brief = Au ras des cratères sous une pluie de météores, la planète au zénith.
    .say-1 = En orbite. Ce ne sont pas des météores : on nous les lance.
    .say-2 = Et voilà le reste.
mission-debris = Débris
    .brief = Loin au-dessus de la lune, parmi les épaves à la dérive.
    .say-1 = Tous ceux qui sont montés avant nous. Prudence.
mission-trench = Tranchée
    .brief = Suis la tranchée jusqu'au réacteur. Ta nouvelle Lance perce toute une rangée de mines.
    .say-1 = Cette tranchée alimente la machine. Suis-la.
    .say-2 = Les rayons ont un rythme. Survole-les, ou attends.
    .say-3 = Le réacteur. Brise ses trois noyaux avant qu'il se ferme.
mission-hive = Ruche
    .brief = Deux mille frelons se massent en murs et en tunnels. Abats leurs ancres.
    .say-1 = Chaque mur de frelons tient à une seule ancre. Abats-la.
    .say-2 = Ils nous encerclent. Reste au milieu.
    .say-3 = Voici la ruche. Tout tient à trois ancres.
mission-tether = L'Entrave
    .brief = La machine qui tient toutes les laisses. Cette fois, c'est toi qui es en laisse.
    .boss = L'Entrave
    .say-1 = Toute laisse mène à cette bobine. Fais claquer ses gardes contre ses treuils.
    .say-2 = Nous voilà en laisse ! Enroule-la autour des pylônes.
    .say-3 = Elle fuit et nous traîne. Vise l'œil !
    .say-4 = Toutes les laisses sont détendues. Ramène-nous, pilote.
mission-classic = Classique
    .brief = Dix anneaux en rase campagne, et onze traqueurs en laisse.
mission-endless = Infini
    .brief = Des vagues toujours plus fortes, et un atout toutes les trois.
    .say-1 = Un volcan s'éveille. Vire dès qu'un X rouge paraît.
    .say-2 = En voilà un deuxième.
    .say-3 = Et de trois.
    .say-4 = Ils sont tous éveillés.
mission-swarm = Essaim
    .brief = Deux mille frelons. Abats-en quatre cents.
mission-proving-ground = Terrain d'essai
    .brief = Chaque obstacle, piège et drone, tour à tour.
    .say-1 = La porte devant s'ouvre.
    .say-2 = Entraîne-les au bout de leur laisse, ou abats l'ancre.

## Challenges

challenge-time = Gagne en moins de { $time }
challenge-no-hits = Gagne sans subir de coup
challenge-no-shots = Gagne sans tirer
challenge-no-dash = Gagne sans Turbo
challenge-no-pickups = Gagne sans prendre de bonus
challenge-flat-out = Gagne à pleins gaz de bout en bout
challenge-side-rings = { $count ->
        [one] Trouve un anneau vert
       *[other] Trouve { $count } anneaux verts
    }
challenge-chain = Enchaîne { $count } anneaux d'affilée
challenge-pack = Sonne { $count } drones d'un Claquement
challenge-kills = Détruis { $count } ennemis
challenge-rams = { $count ->
        [one] Traverse un drone en Turbo
       *[other] Traverse { $count } drones en Turbo
    }
challenge-first = Finis la course en tête
challenge-wards = Garde tes protégés intacts à { $percent } %
challenge-ship = Gagne en { $ship }

## Lessons

lesson-steer = { $first } ou { $second } pour virer
    .tilt = Incline sur les côtés pour virer
    .stick = Stick à gauche ou à droite pour virer
lesson-thrust = Maintiens { $first } pour accélérer
    .tilt = Incline vers l'avant pour accélérer
    .stick = Pousse le stick pour accélérer
lesson-brake = Maintiens { $first } pour freiner
    .tilt = Incline vers toi pour freiner
    .stick = Tire le stick pour freiner
lesson-climb = Maintiens { $first } pour monter
    .touch = Maintiens l'écran pour monter
    .slider = Règle ton altitude avec le curseur
    .stick = Glisse vers le haut sur Tirer pour monter
lesson-rest = Lâche, et le vaisseau suit la hauteur des anneaux
    .touch = Repose ton pouce. Le vaisseau suit la hauteur des anneaux
    .glide = Lâche, et le vaisseau descend doucement en planant
    .one-touch = Monte par petites touches pour garder ton altitude
lesson-dive = Maintiens { $first } pour plonger
    .touch = Touche et glisse le pouce vers le bas pour plonger
    .one-touch = Lâche Monter pour plonger
    .stick = Glisse vers le bas sur Tirer pour plonger
lesson-turn = Appuie sur { $first } pour faire demi-tour
    .touch = Touche la flèche en U pour faire demi-tour
lesson-gate = Le grand anneau est une porte. Il faut la franchir
lesson-speed = La vitesse paie : à fond, les anneaux valent triple
lesson-fire = Maintiens { $first } pour tirer
    .touch = Maintiens le viseur pour tirer
lesson-dash = { $first } : Turbo. Les exploits le rechargent
    .touch = Touche l'éclair : Turbo ! Les exploits le rechargent
lesson-snap = File tout droit jusqu'à ce que sa laisse claque
lesson-lure = Vire sec près d'un pilier : le traqueur s'y écrase
lesson-slice = { $first } : traverse la laisse rouge en Turbo
    .touch = Touche l'éclair : traverse la laisse rouge en Turbo
lesson-wrap = Contourne un pilier pour enrouler les laisses des traqueurs

## Keys

key-name =
    .Left = Gauche
    .Right = Droite
    .Up = Haut
    .Down = Bas
    .Space = Espace
    .Ctrl = Ctrl
    .Shift = Maj
    .Alt = Alt
    .Enter = Entrée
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
hud-climb = Monter
hud-dash = Turbo
hud-next-item = Changer
hud-feats = { $feat } ×{ $count }
hud-crash = Crash
hud-leash = File, ça va claquer
hud-snapped = Sonnés : vire et tire
hud-hooked = Harpon ! Demi-tour et force
hud-skip = Appuie sur Tirer pour passer
    .touch = Touche pour passer
hud-too-hot = Ça brûle : monte !
hud-checkpoint = Checkpoint
hud-away = à { $metres } m
hud-goal-above = monte
hud-goal-below = plonge
hud-goal-behind = demi-tour
hud-gate-missed = Porte manquée. Retournes-y !
hud-boss-behind = Le boss est derrière toi
hud-challenge-met = Réussi : reste à gagner
hud-challenge-lost = Défi manqué
hud-left = encore
hud-of-needed = sur { $count } requis
hud-to-finish = cap sur l'arrivée
hud-to-go = restants
hud-place = Place { $place } sur { $all }
hud-pursued = { $metres } m d'avance
hud-overrun = Ça déferle : fonce !
hud-behind = Reste devant
hud-getaway = Il s'échappe
hud-wards = Protège
hud-hold-out = tiens bon
hud-wave = Vague { $number }
hud-sector = Secteur { $number } sur { $all }
expedition-sector = Secteur
hud-choose-gate = Choisis une porte
hud-race-lost = Course perdue : pas de bonus
hud-edge = Limite de l'arène
part-hull = Coque
    .about = Chaque coup ôte une barre
part-multiplier = Multiplicateur
    .about = Monte avec anneaux, exploits et tirs
part-speed = Bonus de vitesse
    .about = Plus vite, plus de points
part-radar = Radar
    .about = En rouge, les ennemis
part-gauge = Altimètre
    .about = Ta hauteur et celle du but
part-objective = Objectif
    .about = Ce qu'il faut pour gagner
part-goal-arrow = Repère
    .about = Vers l'anneau ou la cible
part-gate = Porte
    .about = Il faut la franchir
part-mirror = Rétroviseur
    .about = Montre tes poursuivants
part-threat = Menace
    .about = Ennemi ou tir hors de vue
part-enemy = Ennemi
    .about = Un drone est dessous
part-danger = Danger
    .about = Une attaque arrive : vire !
part-dash = Turbo
    .about = Chaque arc est une charge
part-turn = Demi-tour
    .about = Te retourne en une seconde
part-recentre = Recentrer
    .about = Cette tenue devient tout droit
legend-tilt = Inclinaison
    .about = L'angle du téléphone
legend-score = Score
    .about = Vos points jusqu'ici
legend-height-sign = Sur la cible
    .about = Monter, bonne hauteur, piquer
legend-clock = Chrono
    .about = Le temps qu'il vous reste
legend-loss-bar = Sous l'objectif
    .about = Le risque d'échouer
legend-leash-bar = Sur le rétroviseur
    .about = Leur laisse : continuez
legend-weapon = Arme
    .about = Son nom et sa puissance
legend-sights = Viseur
    .about = Où vont vos tirs
legend-headline = Messages
    .about = Alertes, conseils et récit

## Shared words

best = Record { $score }
    .earlier-rules = règles d’avant
    .earlier-course = ancien tracé
    .assisted = avec aide
count-of = { $count } / { $all }
count-of-tight = { $count }/{ $all }
percent = { $number } %
medal-for-a-win = Gagner
menu = Menu
ok = OK
cancel = Annuler
fly = Voler
watch = Revoir
days = { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
gap-ahead = { $seconds } s d'avance
gap-behind = { $seconds } s de retard
gap-points-ahead = { $points } points d’avance
gap-points-behind = { $points } points de retard
rings = Anneaux
time = Temps
score = Score

## The title

title-play = Jouer
title-continue = Continuer
title-mission = { $number } · { $name }
title-missions = Missions
title-hangar = Hangar
title-more = Plus
title-make = Créer
free-flight = Vol libre
    .about = Ni ennemis, ni score, ni dégâts. Vole autant que tu veux.
expedition = Expédition
    .brief = Une vie pour traverser les cinq mondes.
    .about = Une vie, cinq mondes. Choisis ta route à chaque carrefour et améliore ton vaisseau. Chaque partie est différente.
expedition-new = Nouvelle partie
expedition-again = Même route
expedition-weekly = Route de la semaine
    .about = La même pour tous, tous les bonus
expedition-rank = Rang { $number }
    .locked = Gagne pour ouvrir le rang suivant.
    .first = Aucune règle en plus.
    .opened = Le rang { $number } est ouvert.
expedition-kit = Kit : { $name }
expedition-result = { $count }/{ $all } secteurs · { $score }
expedition-won = Les cinq mondes
expedition-over = Fin au secteur { $number }
goal-heading = Objectifs
goal-sectors = { $count ->
        [one] Termine un secteur
       *[other] Termine { $count } secteurs
    }
goal-rings = Prends { $count } anneaux
goal-twice = À deux reprises : { $task }
goal-in-one-run = En une partie : { $task }
goal-all-met = Tous les objectifs sont atteints.
goal-met = Nouveau en Expédition : { $name }
kit-scout = Éclaireur
kit-gunner = Mitrailleur
kit-wrangler = Dresseur
kit-hunter = Chasseur
kit-courier = Coursier
kit-lancer = Lancier
kit-collector = Glaneur
kit-bulwark = Rempart
kit-tamer = Dompteur
kit-duellist = Duelliste
rank-crowds = Chaque meute a un drone de plus.
rank-tripwires = En plus : des laisses tendues barrent la route.
rank-veterans = En plus : le dernier combat de chaque monde est plus dur.
rank-wardens = En plus : les meutes sont des Gardiens ou des Intercepteurs.
rank-gunships = En plus : des Artilleurs guettent la route.
rank-narrow-choice = En plus : tu choisis entre deux bonus.
rank-barrage = En plus : des obus tombent partout.
rank-no-rest = En plus : aucune réparation entre les mondes.
rank-no-repairs = En plus : aucune porte ne mène à l'atelier.
sector-frontier = Nouveau monde
    .reward = Bonus
    .risk = Ennemis plus forts
sector-hoard = Trésor
    .reward = Anneaux, arme
    .risk = Peu d’ennemis
sector-race = Course
    .reward = Bonus à gagner
    .risk = Trois rivaux
sector-elite = Meute d'élite
    .reward = Bonus
    .risk = Ennemis nombreux
sector-storm = Tempête
    .reward = Bonus
    .risk = Rafales et obus
sector-repair = Atelier
    .reward = Coque neuve
    .risk = Court et calme
sector-boss = Boss
    .reward = Bonus
    .risk = Un long combat
sector-guards = Gardes
    .reward = Sans bonus
    .risk = Trois vagues

## The Daily

daily-title = Quotidien, { $date }
daily-today = Ce jour
daily-streak = Série de { $days } j
monday = Lun
tuesday = Mar
wednesday = Mer
thursday = Jeu
friday = Ven
saturday = Sam
sunday = Dim
daily-clock = Chrono
    .brief = Le temps est compté. Garde ta vitesse, et ton Turbo pour les lignes droites.
daily-race = Course
    .brief = Trois rivaux volent avec toi. Finis dans les deux premiers.
daily-pursuit = Poursuite
    .brief = Un mur dévale la vallée derrière toi. Ne le laisse pas te rattraper.
daily-loan = Emprunt
    .brief = Le même vaisseau prêté pour tous, quel que soit leur hangar.
daily-barrage = Pilonnage
    .brief = Des obus tombent sans cesse sur ta route. Vire dès qu'un X rouge paraît.
daily-infestation = Invasion
    .brief = Des meutes guettent tout le parcours, et tu pars avec une arme à pleine puissance.
daily-thin-air = Air raréfié
    .brief = Tu montes et descends 50 % plus vite. Vas-y doucement.

## The hangar

hangar-ships = Vaisseaux
hangar-paints = Livrées
hangar-trails = Traînées
hangar-locked = { $stars ->
        [one] Encore une étoile à gagner.
       *[other] Encore { $stars } étoiles à gagner.
    } Chaque médaille ou défi en vaut une.
rating-speed = Vitesse
rating-turn = Virage
rating-hull = Coque
rating-guns = Canons
unlock-ship = le vaisseau { $name }
unlock-paint = la livrée { $name }
unlock-trail = la traînée { $name }

## The guide

guide-flying = Pilotage
guide-hud = Écran
guide-rules = Règles
guide-sentence = { $text }.
guide-feats = Exploits
    .about = Un exploit rapporte des points, du multiplicateur et du Turbo.
guide-enemies = Ennemis
guide-statistics = Bilan
guide-steer = Virer
    .touch = Abaisse le côté gauche ou droit du téléphone.
    .keys = Maintiens { $first } ou { $second }.
    .pad = Pousse le stick à gauche ou à droite.
guide-thrust = Vitesse
    .touch = Incline vers l'avant pour accélérer, vers toi pour freiner.
    .keys = { $first } accélère, { $second } freine. Sinon, c'est la vitesse de croisière.
    .pad = Pousse le stick pour accélérer, tire-le pour freiner.
guide-rest = Altitude
guide-fire = Tirer
    .touch = Maintiens le viseur. Les canons visent seuls en hauteur.
    .keys = Maintiens { $first }. Les canons visent seuls en hauteur.
guide-dash = Turbo
    .touch = Touche l'éclair pour foncer à travers tirs et drones.
    .keys = Appuie sur { $first } pour traverser tirs et drones.
guide-marker = Le repère
    .about = Il mène à l'anneau ou à la cible à venir. Les anneaux verts, cachés, valent plus.
guide-gates = Portes
    .about = Tu peux rater des anneaux, mais aucune porte. Si tu en rates une, retournes-y.
guide-speed = La vitesse paie
    .about = Anneaux et exploits valent plus quand tu accélères, et triple à fond.
guide-danger = Le X rouge
    .about = Il marque un ennemi prêt à attaquer, ou un endroit où quelque chose va frapper.
guide-score = Multiplicateur
    .about = Anneaux, exploits et ennemis abattus le montent à ×10. Un coup reçu lui ôte 2.
guide-crashes = Crashs
    .about = Heurter de face un roc ou un mur coûte un coup. L'effleurer ne fait que ralentir.
guide-leash = Laisses
    .about = Chaque drone a la sienne. Entraîne-le au bout : elle claque et le ramène.
guide-stars = Étoiles
    .about = Une par médaille ou défi. Elles débloquent vaisseaux, livrées et traînées.
guide-feat-figures = { $points } points · { $done } fois
guide-enemy-figures = Santé { $health } · { $points } points
guide-unmet = Jamais vu
    .about = Dès qu'il t'aura vu, le guide te dira comment le battre.
statistic-stars = Étoiles
statistic-streak = Série en cours
statistic-longest-streak = Meilleure série
statistic-wins = Victoires
statistic-flights = Vols
statistic-time = Temps de vol
statistic-distance = Distance
statistic-kills = Ennemis abattus
statistic-dashes = Turbos
hours-and-minutes = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
kilometres = { $number } km

## The mission map

map-world = Monde { $number }
map-skip-to = Passer ici
map-locked = Bloquée
map-win-first = Gagne la mission { $number } pour l'ouvrir.
map-win-or-skip = Gagne la mission { $number } pour ouvrir celle-ci, ou passe-la. Une seule mission passée à la fois.
map-refusal = Gagne les missions précédentes pour l'ouvrir.

## The player's own levels

levels-heading = Mes niveaux
levels-invitation = Crée un parcours en volant
    .about = Les anneaux se posent sur ton trajet. Ajoute arches, ennemis et bonus, gagne une fois, puis défie un ami.
levels-make = Créer
levels-button =
    .edit = Modifier
    .rename = Renommer
    .details = Détails
    .save = Exporter
    .remove = Retirer
levels-maker = Auteur : { $name }
    .you = Toi
    .friend = Un ami
levels-based-on = D'après { $name }
typing-hint = Écris, puis appuie sur Entrée. Échap annule.
levels-paste = Coller
levels-open = Ouvrir
levels-no-folder = Ce système n'offre aucun dossier au jeu.
levels-fault-at-line = Ligne { $line } : { $cause }
levels-misnamed = Son nom finit par .txt : remplace par .toml
levels-reloaded = Niveau { $name } rechargé.
bin-heading = Corbeille
bin-nothing = La corbeille est vide. Les niveaux retirés y attendent, comme les vols que tu recommences.
bin-level = Niveau
bin-draft = Parcours inachevé
bin-run = Vol suspendu
bin-restore = Restaurer
bin-restored = Restauré : { $name }.
bin-empty = Vider
    .question = Supprimer tout le contenu de la corbeille ? C'est définitif.
    .delete = Supprimer

## Making a course

maker-heading = Ton parcours
maker-world = Monde
maker-relief = Relief
    .flat = Plat
    .gentle = Doux
    .hilly = Vallonné
    .steep = Abrupt
    .hills = Collines
maker-hour = Heure
    .usual = Normale
    .dawn = Aube
    .noon = Midi
    .sunset = Soir
    .night = Nuit
    .eclipse = Éclipse
maker-weather = Météo
    .clear = Clair
    .storm = Orage
    .blizzard = Blizzard
    .sandstorm = Sable
    .ash = Cendres
maker-shuffle = Autre relief
maker-open-map = Créer sur carte
maker-copy-mission = Copier mission
maker-start = Tracer en vol
maker-hint-fly = Vole librement : tu sèmes des anneaux
maker-hint-drop = Pose un objet sur le repère devant toi
maker-hint-finish = Pause pour modifier sur la carte
maker-full = Le parcours a sa longueur maximale.
maker-no-room = Trop près d'une autre partie du parcours.
maker-assisted = Tu as gagné avec une aide ou un checkpoint, donc le niveau n'est pas encore validé.
maker-usual-name = Mon vol { $world }
maker-edit = Modifier encore

item-arch = Arche
item-pillar = Pilier
item-wall = Mur
item-tunnel = Tunnel
item-geyser = Geyser
item-shield = Bouclier
item-repair = Réparation
item-magnet = Aimant
item-rings = File d'anneaux
item-ring-circle = Cercle
item-green-rings = Anneaux verts
item-guarded-rings = Anneaux gardés
item-gate = Porte
item-checkpoint = Checkpoint
item-trigger = Déclencheur
item-door = Portail
item-tripwire = Laisse tendue
item-vehicle = Véhicule
item-patrol = Patrouille
item-rival = Rival
item-peak = Pic
item-valley = Vallée
item-turn = Rotation
item-swing = Balancement
item-topple = Chute
item-slide = Glissement
item-path = Trajet
item-watch = Guet
item-box = Bloc
item-bridge = Pont
item-tower = Phare
item-crag = Rocher
item-ship = Pétrolier
item-rig = Plateforme
item-mast = Mât
item-rotor = Rotor
item-dam = Barrage
item-tank = Citerne
item-dome = Dôme
item-dish = Antenne
item-chimney = Cheminée
item-hall = Usine
item-gantry = Grue
item-station = Base spatiale
item-array = Panneaux
item-rocket = Fusée
item-press = Presse
item-ladle = Creuset
item-truck = Camion
item-engine = Locomotive
item-wagon = Wagon
item-drone = Grand drone
item-anchor = Ancre
item-head = Tête
item-coil = Corps
item-tail = Queue
item-driller = Foreuse
item-drill = Foret
item-hull = Coque
item-saucer = Soucoupe
item-spindle = Fuseau
item-core = Point faible
item-hump = Bosse
item-fin = Nageoire
item-fluke = Caudale
item-collar = Collier
item-skull = Crâne
item-leg = Patte
item-grinder = Broyeur
item-thrower = Lanceur
item-harpoon = Harpon
item-visor = Visière
item-boiler = Chaudière
item-warship = Cuirassé
item-gun = Canon
item-paddle = Roue à aubes
item-jaw = Mâchoire
item-furnace = Four
item-moth = Phalène
item-pod = Nacelle
item-reactor = Réacteur
item-eye = Œil
item-lid = Paupière
item-reel = Bobine
item-winch = Treuil
item-pylon = Pylône
item-beam = Rayon
item-rocks = Éboulement
item-wind = Vent
item-thermal = Thermique
item-lava = Lave
item-shell = Artillerie
item-twister = Tornade
item-avalanche = Avalanche
item-birds = Oiseaux
item-boat = Bateau
item-waterfall = Cascade
item-smoke = Fumée
item-huts = Cabanes
item-searchlight = Projecteur
item-craters = Cratères
item-shuttle = Navette

piece-ambush = Embuscade
piece-arches = Arches
piece-balloons = Ballons
piece-battery = Batterie
piece-beacons = Balises
piece-bulkheads = Cloisons
piece-cave = Grotte
piece-cloud = Nuée
piece-crosswind = Vent latéral
piece-curtain = Rideau
piece-derrick = Derrick
piece-doors = Portails
piece-escort = Escorte
piece-flock = Volée
piece-forest = Forêt
piece-gates = Portiques
piece-geysers = Geysers
piece-hoard = Trésor
piece-hurdles = Haies
piece-jaws = Mâchoires
piece-kennels = Chenils
piece-kettles = Marmites
piece-launchpad = Pas de tir
piece-letterbox = Fente
piece-lighthouse = Phare
piece-listeners = Poste d'écoute
piece-maypole = Mât enrubanné
piece-maypoles = Deux mâts
piece-mines = Mines
piece-needle = Goulet
piece-pendulums = Pendules
piece-pincer = Tenaille
piece-raid = Raid
piece-rockfall = Éboulement
piece-rotors = Éoliennes
piece-shuttles = Navettes
piece-slalom = Slalom
piece-spillway = Déversoir
piece-stacks = Cheminées
piece-stairs = Escalier
piece-switchback = Lacets
piece-topple = Effondrement
piece-tripwire = Laisse tendue
piece-tunnel = Tunnel
piece-underpass = Sous le pont
piece-updraft = Ascendance
piece-viaduct = Viaduc
piece-web = Toile
piece-wheel = Roue
piece-whirlwinds = Tourbillons
piece-works = Usine
piece-wreck = Épave

## The editor

editor-start = Départ
editor-finish = Arrivée
editor-copy-name = { $name } (copie)
editor-draft = Non validé
    .saved = Enregistré · gagne pour le valider
editor-proved = Validé
    .medals = Ton vol suggère ces médailles. Touche une série pour l'utiliser.
editor-unsaved = Non enregistré
    .leaving = Tes modifications ne sont pas enregistrées. Garde une copie avec Partager, ou quitte à nouveau pour les perdre.
editor-palette = Ajouter
editor-group =
    .course = Parcours
    .enemies = Ennemis
    .solids = Solides
    .movers = Mobiles
    .hazards = Dangers
    .pickups = Bonus
    .pieces = Tronçons
    .land = Relief
editor-tool =
    .add = Ajouter
    .lay = Tracer
    .lay-on = Prolonger
    .lay-again = Retracer
    .several = Plusieurs
    .level = Niveau
    .ace = Test as
    .novice = Test novice
    .share = Partager
    .options = Options
    .link = Relier
    .duplicate = Dupliquer
    .delete = Supprimer
    .test-here = Tester ici
    .done = Terminé
    .cancel = Annuler
    .trial = Voler
    .map = Carte
    .three-d = 3D
    .height = Hauteur
    .turn = Tourner
    .size = Taille
    .leash = Laisse
editor-hint =
    .empty = Trace un parcours en vol, ou ajoute les éléments un par un.
    .map = Touche un élément pour le modifier. Fais glisser la carte pour la déplacer.
    .three-d = Touche un élément pour le modifier. Glisse pour regarder autour.
    .place = { $name } : touche l'endroit voulu.
    .several = Touche des éléments, ou trace un cadre autour.
    .link = Touche ce que ce déclencheur ouvre ou lance.
    .link-rider = Touche ce que ce véhicule transporte.
    .thing = Fais glisser pour déplacer.
    .leash = Fais glisser pour déplacer. La poignée blanche règle la laisse.
    .curve = Fais glisser un point, ou touche-le pour le choisir.
    .point = Fais glisser le point, ou retrace à partir d'ici.
    .trigger = Choisis ce qu'il ouvre ou lance avec Relier.
    .gate = Rend obligatoire l'anneau le plus proche. Le dernier anneau est toujours l'arrivée.
    .linked = Entrer dans le cercle ouvre ou lance l'élément au bout de la ligne.
    .group = Touche un élément pour voir ses options.
    .deleted = Supprimé. La flèche en haut le rétablit.
editor-selected = Sélection : { $count }
editor-nothing-to-link = Touche un solide, un danger ou un ennemi.
editor-not-a-number = Ce n'est pas un nombre.
editor-report =
    .ace = As simulé
    .novice = Novice simulé
    .flying = en vol, { $time }
    .won = victoire en { $time }
    .lost = défaite après { $time }
    .stalled = blocage après { $time }
    .unfinished = arrêt après { $time }
editor-tab =
    .about = Infos
    .land = Relief
    .objectives = Objectifs
    .medals = Médailles
    .challenges = Défis
editor-objective = Objectif { $number }
editor-challenge = Défi { $number }
editor-usual = Automatique
editor-off = Aucun

field-name = Nom
field-brief = Description
field-maker = Auteur
field-world = Monde
field-hour = Heure
field-weather = Météo
field-land = Relief
field-seed = Numéro du relief
field-hills = Point culminant (m)
field-half-size = Du centre au bord (m)
field-ceiling = Plafond (m)
field-harmless-ground = Sol inoffensif
field-kind = Type
field-needed = Anneaux requis
field-targets = Cibles requises
field-in-order = Anneaux dans l'ordre
field-seconds = Secondes
field-vehicle = Véhicule
field-place = Place à l'arrivée
field-upgrade-every = Vagues par bonus
field-time-limit = Temps limite (s)
field-wave-seconds = Temps par vague (s)
field-gold-time = Temps or (s)
field-silver-time = Temps argent (s)
field-bronze-time = Temps bronze (s)
field-gold-score = Score or
field-silver-score = Score argent
field-bronze-score = Score bronze
field-feat = Exploit
field-count = Nombre
field-percent = Pourcentage
field-ship = Vaisseau
field-objective = Lié à l'objectif
field-respawn = Revient après (s)
field-radius = Rayon (m)
field-height = Hauteur (m)
field-crater = Rayon du cratère (m)
field-width = Largeur (m)
field-length = Longueur (m)
field-floor = Hauteur du fond (m)
field-material = Matériau
field-health = Coups pour détruire
field-gap-width = Largeur du trou (m)
field-gap-height = Hauteur du trou (m)
field-gap-left = Trou à gauche (m)
field-gap-up = Trou vers le haut (m)
field-target = Est une cible
field-ward = À protéger
field-armoured = Insensible aux tirs
field-broken-by = Se brise par
field-ship-leash = Laisse du vaisseau (m)
field-reel = Rembobine à (m/s)
field-movement = Mouvement
field-axis = Axe
field-angle = Angle (°)
field-move-x = Va vers l'est (m)
field-move-y = Va vers le nord (m)
field-move-up = Monte (m)
field-rest = Attend (s)
field-speed = Vitesse (m/s)
field-head-start = Avance (s)
field-stagger = Décalage en file (s)
field-pitch = Tangage (°)
field-roll = Roulis (°)
field-row = Nombre en file
field-every = Période (s)
field-active = Actif pendant (s)
field-range = Vise jusqu'à (m)
field-lead = Garde une avance (m)
field-slowest = Vitesse minimale (m/s)
field-surge = Sprint toutes les (s)
field-jointed = Articulé en train
field-after-seconds = Après (secondes)
field-after-rings = Après (anneaux)
field-after-kills = Après (ennemis tués)
field-say = Message
field-checkpoint = Checkpoint
field-next-objective = Remplit l'objectif
field-worth = Valeur (anneau vert)
field-fork = Second itinéraire
field-clockwise = Sens horaire
field-leash = Laisse (m)
field-sight = Vue (m)
field-anchor = Santé de l'ancre
field-spread = Dispersion (m)
field-formation = Formation
field-wave = Vague
field-raids = Attaque tes protégés
field-weapon = Arme
field-power = Puissance de l'arme
field-shield = Bouclier (s)

option-rock = Roche
option-stone = Pierre
option-metal = Métal
option-armour = Blindage
option-snap = Claquement
option-drag = Remorquage
option-lure = Feinte
option-wrap = Enroulé
option-pull = Traction
option-disc = Disque
option-wall = Mur
option-tunnel = Tunnel
option-rings = Prendre des anneaux
option-hunt = Détruire des cibles
option-survive = Survivre
option-endless = Infini
option-free = Vol libre
option-race = Course
option-chase = Traquer un véhicule
option-escort = Escorter un véhicule
option-defence = Défendre
option-escape = Fuir un véhicule
option-assault = Détruire à temps
option-time = Gagner à temps
option-unhurt = Sans dégâts
option-peaceful = Sans tirer
option-dashless = Sans Turbo
option-unaided = Sans bonus
option-headlong = Pleins gaz
option-greens = Anneaux verts
option-chain = Chaîne d'anneaux
option-feat = Réussir un exploit
option-pack = Sonner une meute
option-kills = Détruire des ennemis
option-rams = Percuter en Turbo
option-first = Finir en tête
option-wards = Bien protéger
option-ship = Vaisseau imposé

## Sharing

share = Partager
share-send = Envoyer
share-copy-link = Copier lien
share-copy-code = Copier code
share-copied = Copié. Envoie-le à un ami.
share-refused = Le menu de partage ne s'est pas ouvert. Copie plutôt le lien.
share-with-ghost = Avec fantôme
share-name = Pilote { $number }
    .question = Ton nom pour tes amis (facultatif)
share-about-link = Un ami peut scanner ceci ou ouvrir le lien, et jouer aussitôt dans son navigateur.
share-about-code = Ton ami a besoin du jeu : passe-lui le fichier installé. Il colle ensuite ce code dans Mes niveaux.
share-not-proved = Cette version n'est pas validée. Gagne-la une fois sans aide, pour montrer à tes amis que c'est possible.
share-no-qr = Trop long pour un code QR, mais l'envoi reste possible.
share-impossible = Ce niveau ne peut pas être partagé : { $cause }.
share-file = Créer un fichier
share-about-file = Ce niveau est trop gros pour un lien : il part en un fichier, que ton ami ouvre avec Tiltwing.
copy-by-hand = Le navigateur a refusé la copie. Copie ce texte toi-même.
paste-by-hand = Colle ici le lien ou le code.
file-saved = Le fichier est enregistré.
file-saved-in = Le fichier est enregistré : { $file }
file-not-saved = Le fichier n'a pas pu être enregistré : { $cause }.
share-invitation = Essaie « { $name } » dans Tiltwing !
share-dare = Sauras-tu me battre sur « { $name } » dans Tiltwing ? { $result }
share-how = Copie ce message et appuie sur Coller dans Mes niveaux.
share-get-game = Si tu n'as pas le jeu, demande-moi son fichier.
ghost-result = { $time } · { $score } points
ghost-points = { $score } points
dare-to-beat = { $name } te défie de battre
standings = Amis
standings-empty = Partage ton vol dans une discussion. Quand tes amis répondent avec leurs liens, leurs résultats et fantômes apparaissent ici.
standings-ace =
    .locked = Gagne l'argent pour défier son fantôme
    .on = Son fantôme vole avec toi
    .off = Son fantôme est masqué
level-no-brief = Suis la flèche et vise l'or.
level-beat-ghost = Pour battre le fantôme, gagne avec un meilleur score.
    .time = Affronte le fantôme et gagne en moins de temps pour le battre.
level-removed = { $name } est dans la corbeille.
level-not-removed = Impossible de supprimer le niveau : { $cause }
level-not-saved = Impossible d'enregistrer le niveau : { $cause }
receive-nothing = Ce n'est pas un lien, un code, un niveau, un enregistrement ou une sauvegarde Tiltwing.
receive-failed = Lecture impossible : { $cause }
receive-bad-code = Impossible d'ouvrir ce code : { $cause }.
receive-bad-level = Impossible d'ouvrir ce niveau. { $cause }
receive-bad-file = Impossible d'ouvrir ce fichier : { $cause }.
receive-bad-backup = Cette sauvegarde ne peut pas être importée : { $cause }.
receive-forged = Une fois rejoué, cet enregistrement ne donne pas le résultat annoncé.
receive-no-ghost = Pas de fantôme : son vol est perdu, trop long ou fait sur une autre version du niveau.
code-name = le code de partage
code-cut-short = il en manque une partie, redemande-le en entier
code-damaged = il a été altéré en route, redemande-le
code-newer = il faut une version plus récente de Tiltwing
code-malformed = il ne vient pas de Tiltwing
code-too-large = il dépasse la limite de 1 Mo, ou 64 Ko une fois compressé

## A flight

countdown-hint = Tiens le téléphone à ton aise
no-tilt-refused = L'accès au mouvement a été refusé : le stick tactile dirige. Ferme le navigateur et rouvre le jeu, ou autorise le mouvement dans les réglages du site.
no-tilt-framed = Ce site ne transmet pas l'inclinaison : le stick tactile dirige. Pour incliner, ouvre le jeu dans son propre onglet.
no-tilt-insecure = L'inclinaison exige une adresse en https : ici, le stick tactile dirige.
no-tilt-sensor = Cet appareil ne mesure pas l'inclinaison : le stick tactile dirige.
pause-heading = Pause
pause-score = Score
pause-hits = Coups reçus
pause-resume = Reprendre
pause-restart = Recommencer
pause-undo-restart = Vol précédent
pause-end-run = Terminer
pause-settings = Réglages
pause-guide = Guide
no-record = Checkpoint : pas de record

choice-heading = Choisis un atout
choice-standing = Vague { $wave } · coque { $hull } sur { $full }
    .sector = Secteur { $number } · coque { $hull } sur { $full }

replay-heading = Ton meilleur vol
replay-camera =
    .chase = Arrière
    .side = Côté
    .fixed = Fixe
photo = Photo
    .save = Enregistrer
    .slide = Déplacer
    .turn-hint = Fais glisser pour tourner la caméra.
    .slide-hint = Fais glisser pour déplacer la caméra.
replay-none = Aucun vol complet ici pour l'instant. Ceux repris d'un checkpoint ne sont pas gardés.
replay-other-rules = Ce vol date d'avant un changement de règles : il ne sert plus que de fantôme.

result-won = Mission accomplie
result-campaign-won = Campagne terminée
result-fell = Chute à la vague { $number }
result-ended = Fin à la vague { $number }
result-out-of-time = Temps écoulé
result-outraced = Course perdue
result-getaway = Il a filé
result-wards-lost = Défense percée
result-dead-end = Victoire impossible
conditions-assisted = { $difficulty } · avec aide
result-ship-lost = Vaisseau perdu
result-enemies = Ennemis
result-feats = Exploits
result-hull = Coque
result-hits =
    { $count ->
        [0] intacte
        [one] { $count } coup
       *[other] { $count } coups
    }
result-new-best = Record battu
result-against-best = { $points } sur ton record
result-seconds = { $seconds } s
result-friend-beaten = Tu es en tête. Envoie ton lien !
result-friend-ahead = Prochain rival : { $name } · { $result }
result-unlocked = Nouveau au hangar : { $name }
result-next-unlock = { $stars ->
        [one] Encore une étoile pour
       *[other] Encore { $stars } étoiles pour
    } { $name }
result-again = Rejouer
result-checkpoint = Checkpoint
    .note = ne compte pas en record
loss-ground = Tu as heurté le sol. Monte avant la pente, ou aborde-la moins vite.
loss-solid = Tu as heurté un mur. Freine, ou aborde-le de biais.
loss-lava = La lave a eu raison de toi. Monte dès l'alerte.
loss-hazard = Un piège a eu raison de toi. Tous s'annoncent : attends ou contourne.
loss-shot = Un tir a eu raison de toi. Vire à temps, ou passe en Turbo.
loss-rammed = Un drone a percuté ta coque. Vire sec pour qu'il te rate, ou traverse-le en Turbo.
loss-shielded = Un drone à bouclier a percuté ta coque. File tout droit jusqu'à ce que sa laisse claque, puis vire et tire.
loss-serpent = Le serpent a mordu ta coque. Vire ou monte quand il se dresse, puis tire tant qu'il est sonné.
loss-tether = Tu as heurté une laisse tendue. Traverse-la en Turbo, ou survole-la.
loss-reeled = Le câble a eu raison de toi. Fais demi-tour et force jusqu'à ce qu'il casse.
loss-mine = Une mine a sauté près de toi. Abats-les de loin.
loss-beam = Gare au rayon des tandems. Abats l'un des deux, ou passe en Turbo.
loss-shell = Un obus a eu raison de toi. Il vise là où tu vas : vire dès qu'un X rouge paraît.
loss-avalanche = Tu n'as pas fui assez vite. Fonce, et mets le Turbo si ça se rapproche.
loss-race = Tes rivaux allaient plus vite. Accélère, coupe les virages, mets le Turbo.
loss-getaway = Il a rejoint sa base. Approche et tire sans le lâcher.
loss-wards = Les pillards sont passés. Le repère montre le plus proche : abats-le d'abord.
loss-anchor-cut = Sans l'ancre, ses cibles ne reviennent plus. Laisse-la debout.
loss-wrecked = Les cibles ou les anneaux ont été détruits avec leur véhicule.
loss-no-guards = Plus aucun garde pour briser la cible blindée. Ne les abats pas.
loss-no-targets = Il reste trop peu de cibles accessibles.
loss-stranded = Le véhicule est à l'arrêt et n'arrivera jamais.
loss-no-exit = Rien dans ce niveau ne mène à l'objectif suivant.
loss-time = Temps écoulé. Les exploits rechargent le Turbo : mets-le en ligne droite.
result-next = Suivante
result-skip = Passer

ending-heading = Lâcher prise
ending-leashes = La bobine est brisée, toutes les laisses se détendent.
ending-worlds = Sur quatre mondes, les drones retombent comme des graines.
ending-lighthouse = Sur l'atoll, le phare cesse d'appeler.
ending-home = Plus rien ne nous suit, pilote. Quel cap ?

## Settings

tab-steering = Pilotage
tab-touch = Tactile
tab-keys = Commandes
tab-sound = Son
tab-display = Affichage
tab-assists = Aides
tab-backup = Données

setting-scheme = Tenue
    .hint = À plat : horizontal = à fond
    .tilt = Libre
    .classic = À plat
setting-steer-sensitivity = Sensibilité du virage
setting-thrust-sensitivity = Sensibilité des gaz
setting-invert-steer = Virage inversé
setting-invert-thrust = Gaz inversés
setting-left-handed = Mode gaucher
    .hint = Le tir est à gauche
setting-touch-stick = Stick tactile
    .hint = Un pouce dirige. L'autre glisse sur Tirer pour monter ou plonger
    .no-tilt = Actif, faute d'inclinaison. Touche pour savoir pourquoi
setting-altitude-slider = Curseur d'altitude
    .hint = Règle l'altitude au lieu de maintenir
setting-one-touch = Altitude à une touche
    .hint = Relâcher fait descendre vite au lieu de planer
setting-toggle-climb = Monter sans maintenir
    .hint = Appuie une fois pour monter, et encore pour arrêter
setting-toggle-fire = Tirer sans maintenir
    .hint = Appuie une fois pour tirer, et encore pour arrêter
setting-rumble = Vibrations
    .hint = Sens les coups et les exploits dans la manette
setting-game-speed = Vitesse du jeu
    .hint = Au ralenti, ni médailles ni étoiles
setting-haptics = Vibrations
    .hint = Sens les appuis et les coups
    .system-off = Active aussi le retour tactile dans les réglages du téléphone
setting-mouse-steering = Pilotage souris
    .hint = Le pointeur incline le téléphone
setting-music = Musique
setting-effects = Effets
setting-engine = Moteur
setting-quality = Qualité
    .hint = Basse : plus fluide, moins chaud
    .auto = Auto
    .low = Basse
    .medium = Moyenne
    .high = Haute
setting-frame-limit = Images/s
    .hint = 30 ménage la batterie ; Max suit l'écran
    .thirty = 30
    .sixty = 60
    .display = Max
setting-camera-roll = Roulis
    .hint = L'horizon penche en virage
setting-camera-shake = Secousses
    .hint = Les coups secouent l'image
setting-full-screen = Plein écran
    .hint = Aussi avec { $key }
setting-figures = Performances
    .hint = Affiche les temps de rendu en jeu
setting-difficulty = Difficulté
    .hint = Dès le prochain vol. En Cadet, sol inoffensif
    .cadet = Cadet
    .pilot = Pilote
    .ace = As
setting-ring-pull = Attraction
    .hint = Te guide à la hauteur du prochain anneau
setting-auto-fire = Tir auto
    .hint = Les canons tirent seuls
setting-no-damage = Sans dégâts
    .hint = Les coups ne font rien, mais tu ne gagnes ni médailles ni étoiles
setting-ghost = Fantôme
    .hint = Affronte ton record et tes amis
setting-reduced-motion = Moins d'animation
    .hint = Ni roulis, secousses, survol ou menus animés

language-system = Système
language-no-font = Cet appareil n'a pas de police pour cette langue : le jeu reste en anglais.
setting-text-size = Taille texte
    .hint = Auto suit le système
    .auto = Auto
    .normal = Normale
    .large = Grande
    .largest = Maximale

preview-heading = Essaie
preview-virtual = Suit les touches de pilotage ou un stick
preview-recentre = Recentrer

control-left = À gauche
control-right = À droite
control-faster = Accélérer
control-slower = Freiner
control-climb = Monter
control-fire = Tirer
control-dash = Turbo
control-dive = Plonger
control-turn = Demi-tour
keys-waiting = Une touche…
keys-reset = Réinitialiser
keys-reset-hint = Flèches ou { $letters }, Espace et { $fire }
keys-reserved = La touche { $key } est réservée, choisis-en une autre.
settings-height = Altitude et bascules
    .hint = Comment monter, descendre et tirer
settings-keyboard = Clavier
settings-gamepad = Manette
pad-waiting = Appuie…
buttons-move = Déplacer les boutons
buttons-reset = Réinitialiser
buttons-advice = Fais glisser un bouton pour le déplacer. Moins et plus changent sa taille.

export = Exporter
    .hint = Records, fantômes, niveaux et réglages en un seul fichier
import = Importer
    .hint = Fusionne un tel fichier avec ta partie. Aucun record ne baisse
backup-advice = Pour changer d'appareil, exporte, copie le fichier, puis importe. Les deux utilisent ce dossier :
backup-advice-phone = Désinstaller le jeu efface aussi ta progression. Exporte-la d'abord, et garde le fichier en lieu sûr, dans un cloud par exemple.
backup-advice-web = Ta progression est dans ce navigateur, qui peut l'effacer après une longue absence. Exporte-la parfois.
backup-advice-safari = Ce navigateur peut effacer ta progression après une absence. L'app de l'écran d'accueil est plus sûre, mais démarre vide : exporte ici, ajoute le jeu, puis importe là-bas.
backup-advice-home-screen = Tu as joué dans le navigateur ? Exportes-y ta progression, dans Réglages puis Données, et importe-la ici.
export-failed = Aucune sauvegarde n'a été créée : { $cause }.
export-nothing = Il n'y a pas encore de progression à exporter.
export-incomplete = Aucune sauvegarde n'a été créée, car un fichier est endommagé ou illisible.
export-exists = un fichier porte déjà ce nom
import-done = Ajouté depuis la sauvegarde : { $list }
    .records = records { $count }
    .levels = niveaux { $count }
    .runs = vols suspendus { $count }
    .ghosts = fantômes { $count }
    .settings = réglages { $count }
    .removed = dans la corbeille { $count }
import-nothing-new = Tu as déjà tout ce que contient cette sauvegarde.
import-failed = { $file } : import impossible : { $cause }
import-foreign = ce n'est pas une sauvegarde de Tiltwing
import-none = Aucun nom de fichier du dossier ne contient tiltwing-progress.

## Diagnostics

diagnostics-heading = Diagnostic
    .hint = À joindre à un rapport de bug
diagnostics-copy = Copier
diagnostics-copied = Diagnostic copié dans le presse-papiers.
diagnostics-unknown = inconnu
diagnostics-none = aucun
diagnostics-system = Système
    .value = Tiltwing { $version } sur { $system }
diagnostics-gpu = GPU
diagnostics-driver = Pilote
diagnostics-bits = Bits
    .value = couleur { $colour }, profondeur { $depth }
diagnostics-window = Fenêtre
    .value = { $width } × { $height }, densité { $density }
diagnostics-rate = Images
    .value = écran { $display }, jeu { $game }
diagnostics-sensor = Capteur
    .gravity = gravité, { $rate }
    .accelerometer = accéléromètre seul, { $rate }
diagnostics-audio = Audio
    .value = { $rate }, tampon de { $frames } trames, { $underruns ->
        [one] { $underruns } coupure
       *[other] { $underruns } coupures
    }
diagnostics-heat = Chaleur
    .normal = normale
    .hot = forte
    .very-hot = très forte
diagnostics-panic = Dernier crash
hertz = { $number } Hz

## Frame figures

figures-frame-median = Image, médiane
figures-frame-slow = Image, 99e
figures-step-median = Pas, médiane
figures-draw-calls = Appels rendu
figures-triangles = Triangles
figures-render-scale = Échelle rendu
milliseconds = { $number } ms

## Credits

credits-heading = Crédits
credits-licences = Licences
credits-version = Version { $version }{"  ·  "}Sans compte, pub ni réseau
credits-game = Jeu
    .credit = Logiciel libre, sous licence MIT ou Apache 2.0
credits-art = Image et son
    .credit = Chaque modèle, icône et note naît du code du jeu
credits-typeface = Police
    .credit = Inter, par The Inter Project Authors, sous SIL OFL 1.1
credits-crates = Créé avec
    .credit = Rust, macroquad, kira, glam, gilrs, serde et d'autres
credits-more = Les licences sont aux pages suivantes.

## Saves

stored-profile = profil
stored-recording = enregistrement
stored-run = vol suspendu
stored-progress = fichier de progression
stored-ghost = fantôme d'ami
stored-draft = parcours inachevé
stored-level = niveau
save-restored = Ton { $what } était endommagé : sa copie de secours a été chargée. Fichier endommagé : { $file }.
save-damaged = Ton { $what } est endommagé et n'a pas pu être chargé. Fichier endommagé : { $file }.
save-newer = Ton { $what } vient d'une version plus récente de Tiltwing : celle-ci ne l'écrasera pas.
save-unreadable = Ton { $what } est illisible et ne sera pas écrasé : { $cause }.
save-failed = Ton { $what } n'a pas pu être sauvegardé : { $cause }.
save-no-folder = Aucun dossier de sauvegarde : ta progression sera perdue en quittant.
save-no-storage = Ce navigateur interdit la sauvegarde : ta progression dure jusqu'à ton départ. Exporte-la dans Réglages, ou change de navigateur.
save-too-large = il dépasse la limite de { $megabytes } Mo
save-other-copy = Une autre fenêtre avait enregistré sa version. Elle est dans la corbeille, dans Mes niveaux.
disk-full = le disque est plein
disk-read-only = le disque est en lecture seule
disk-denied = l'accès a été refusé
disk-not-found = le fichier est introuvable
file-foreign = ce n'est pas le bon type de fichier Tiltwing
file-damaged = le fichier est abîmé ou incomplet
file-malformed = son contenu n'est pas valide
run-adapted = Le jeu a changé depuis ce vol. Ta progression est gardée ; les ennemis repartent de zéro.
run-not-resumed = Impossible de reprendre ton vol : { $cause }.
run-ended-elsewhere = Ce vol n'est plus enregistré. Il s'est peut-être terminé dans une autre fenêtre.

## Notices

pad-connected = Manette connectée.
pad-disconnected = Manette déconnectée.
trace-failed = Impossible d'écrire la trace : { $cause }.
score-banked = Ton score de { $score } est conservé.
phone-is-hot = Le téléphone chauffe : image simplifiée le temps qu'il refroidisse.
graphics-failed = le pilote graphique ne peut pas lancer le jeu : { $cause }

## What is wrong with a level

fault-in-table = { $table } { $predicate }
fault-in-value = `{ $key }` { $predicate }
fault-top-table = le niveau

fault-unreadable = il est illisible : { $cause }
fault-too-large = il dépasse la limite de { $megabytes } Mo
fault-not-text = ce n'est pas du texte UTF-8 ou UTF-16 avec BOM : enregistre-le en UTF-8
fault-damaged-png = ce PNG est illisible : { $cause }
fault-not-png = c'est une image { $format } : enregistre-la en PNG
fault-too-many-pixels = il a trop de pixels : la limite est de { $limit } par côté
fault-coloured = il est en couleur : passe-le en niveaux de gris
fault-image-not-sent = sa carte de relief manque : demande d'utiliser Partager dans Mes niveaux, qui envoie les deux
fault-no-such-level = aucun fichier ni niveau intégré ne porte ce nom (`tiltwing levels` en donne la liste)
fault-too-large-to-be-a-level = il est trop gros pour un fichier de niveau
fault-not-toml = ce TOML n'est pas valide : { $cause }
fault-newer-format = vaut { $format }, mais ce Tiltwing lit jusqu'au format { $known } : il faut une version plus récente
fault-backslash = entre guillemets doubles, l'antislash sert d'échappement : dans un chemin, écris `/`
fault-no-break-space = il y a une espace insécable : tape une espace simple
fault-curly-quotes = il y a des guillemets courbes : tapes-en des droits
fault-dash = un tiret long sert de signe moins : tape un trait d'union
fault-too-deep = plus de { $deepest } crochets sont ouverts ici
fault-unknown-name = ne peut pas être `{ $word }` : { $advice }
fault-did-you-mean = voulais-tu dire `{ $name }` ?
fault-use-one-of = choisis parmi { $names }
fault-unknown-key = clé `{ $word }` inconnue dans { $table } : { $advice }
fault-key-twice = `{ $key }` figure deux fois dans { $table }
fault-needs-key = exige la clé `{ $key }`
fault-wrong-type = doit être { $wanted }, mais son type est { $found }
fault-type-number = un nombre
fault-type-text = du texte entre guillemets
fault-type-flag = true ou false
fault-type-list = une liste
fault-type-table = une table
fault-single-brackets = doit être une liste : mets l'en-tête de chaque table entre doubles crochets
fault-not-whole = doit être un nombre entier, pas { $number }
fault-not-finite = doit être un nombre fini, pas { $number }
fault-vast = vaut { $number }, ce qui est bien trop
fault-negative = ne peut pas être négatif, et vaut { $value }
fault-out-of-range = doit être entre { $low } et { $high }, pas { $value }
fault-wrong-length = doit avoir { $most } éléments, pas { $length }
fault-too-short = doit avoir au moins { $least } éléments, pas { $length }
fault-too-long = doit avoir au plus { $most } éléments, pas { $length }
fault-misplaced = ne s'emploie qu'avec { $belongs }
fault-past-edge = atteint ({ $x }, { $y }), hors de l'arène, qui s'étend sur ±{ $half_size }
fault-over-ceiling = atteint une hauteur de { $z }, hors de l'arène, dont le plafond est à { $ceiling }
fault-too-many = dépasse au total la limite de { $limit }
fault-too-many-anchors = porte les solides et les ancres au-delà de la limite de { $limit }
fault-too-dense = est trop dense près de ({ $x }, { $y }) : les solides y pèsent { $weight }, pour une limite de { $limit }. Espace-les ou mets-en moins
fault-too-many-among-solids = en compte trop pour les solides et les dangers voisins : leur charge est de { $load }, pour une limite de { $limit }. Mets-en moins ou éloigne-les
fault-ring-shape = exige une seule clé parmi `position`, `trail` et `circle`
fault-flat-with-peaks = ne peut pas être plat avec des pics ou des vallées : utilise kind = "hills"
fault-valley-points = admet au plus { $limit } points en tout
fault-image = désigne { $file }, mais { $cause }
fault-no-rings = demande des anneaux, mais le niveau n'en a pas
fault-no-enemies = est une chasse, mais le niveau n'a pas d'ennemis
fault-outlasts-limit = vaut { $limit } : le niveau est perdu avant la fin des { $seconds } secondes à tenir
fault-ring-on-edge = en a un en ({ $x }, { $y }), à moins de { $edge_margin } m du bord, où le vaisseau est repoussé
fault-ring-too-far = en a un à { $distance } m du départ, trop loin pour un `time_limit` de { $limit }
fault-target-too-high = a une cible à { $over_ceiling } m au-dessus du plafond, trop haut pour l'abattre ou l'attirer
fault-arena-too-small = a un `{ $id }`, dont le combat exige un `half_size` d'au moins { $room }
fault-wave-too-late = a une cible dans la vague { $wave }, qui vient trop tard pour un `time_limit` de { $limit }
fault-anchor-ends-hunt = a des cibles qui doivent réapparaître pour atteindre { $count }, donc le niveau est perdu si leur ancre est abattue
fault-challenge-no-win = en contient un qui exige une victoire, mais ce niveau ne se gagne jamais
fault-challenge-too-many = en contient un qui demande { $count }, mais ce niveau permet au plus { $most }
fault-challenge-needs-objective = en contient un qui exige un objectif de type { $kinds }
fault-challenge-other-ship = en contient un qui exige le vaisseau `{ $wanted }`, mais ce niveau se joue toujours avec `{ $given }`
fault-challenge-too-quick = en contient un qui demande de gagner en moins de { $seconds } s, mais il faut au moins { $least } s
fault-challenge-must-shoot = en contient un qui interdit de tirer, mais une cible de ce niveau ne tombe que sous les tirs
fault-medals-mixed = ne peut pas accompagner `bronze`, `silver` ou `gold` : un niveau donne ses médailles au score ou au temps
fault-medals-untimed = donne des médailles au temps, mais ce niveau ne peut pas être gagné plus vite : utilise `bronze`, `silver` et `gold`
fault-medal-not-faster = doit être inférieur à `{ $other }`, car une meilleure médaille demande un temps plus court
fault-gap-outside = doit tenir dans son mur, large de { $width } m et haut de { $height } m
fault-mover-too-fast = déplace une partie de son solide à { $speed } m/s, pour une limite de { $limit } : augmente `seconds`
fault-path-goes-nowhere = doit mener quelque part : ce sont des décalages par rapport au solide
fault-nothing-named = ne peut pas être `{ $word }` : aucun solide, piège, ennemi ou véhicule n'a ce `name`
fault-cannot-start = ne peut pas lancer `{ $name }` : il faut un solide mobile, un piège, un véhicule ou des ennemis de première vague que rien d'autre ne lance
fault-cannot-stop = ne peut pas arrêter `{ $name }` : il faut un piège que rien d'autre n'arrête
fault-cannot-open = ne peut pas ouvrir `{ $name }` : il faut un solide sans autre mouvement
fault-cannot-destroy = ne peut pas être `{ $name }` : il faut des ennemis, ou un solide avec `health`
fault-cannot-shed = ne peut pas détacher `{ $name }` : il faut des solides avec `health`, `mover` ou `rides`
fault-gate-without-course = exige un parcours, c'est-à-dire un objectif dont les anneaux se prennent dans l'ordre
fault-fork-leads-nowhere = exige une trace qui quitte un parcours avec `in_order = true` et le rejoint plus loin
fault-cannot-shed-target = ne peut pas détacher `{ $name }` : c'est une cible, et son objectif ne pourrait jamais être atteint
fault-cannot-snap = ne peut pas être `{ $name }` : il faut des ennemis dont la laisse peut claquer
fault-not-a-solid = ne peut pas être `{ $name }` : il faut un solide
fault-one-condition = exige une seule clé parmi `zone`, `time`, `rings`, `kills`, `destroyed`, `snapped`, `objective` et `won`
fault-enemy-in-solid = en a un en ({ $x }, { $y }, { $z }), enfoui dans un solide
fault-colour = doit avoir six chiffres hexadécimaux, comme "#c83828"
fault-ring-in-solid = a un anneau en ({ $x }, { $y }), enfoui dans un solide
fault-start-in-solid = place le vaisseau dans un solide
fault-both-objectives = est incompatible avec `[[objectives]]` : choisis l'un ou l'autre
fault-for-whole-level = vaut pour tout le niveau : ne le mets que dans un objectif
fault-endless-in-sequence = ne peut pas être sans fin, car d'autres le précèdent ou le suivent
fault-with-trail = un `trail` ou un `circle`
fault-with-circle = un `circle`
fault-with-survive = kind = "survive", "defence" ou "assault" : pour un délai, utilise `time_limit`
fault-with-count = kind = "rings" ou "hunt", ou un autre type à anneaux ou à cibles
fault-with-end = une `route` sans `circuit`
fault-with-no-range = un rayon sans `range`
fault-with-no-holder = un groupe sans `held_by`
fault-with-green-trail = un `trail` avec un `worth` supérieur à 1 et sans `rides`
fault-with-no-tie = un groupe sans `tied_to`
fault-with-post = un poteau : un solide immobile et vertical, large de 40 m au plus et haut de 40 m au moins
fault-with-no-subject = un `show` sans `subject`
fault-with-engine = un type qui se déplace
fault-with-guns = un type qui tire
fault-cannot-hold = ne peut pas être `{ $name }` : il faut un seul solide, avec `health`
fault-not-one-vehicle = ne peut pas être `{ $name }` : il faut un seul véhicule de ce `name`
fault-rider-above-ground = est un point sur un véhicule, donc sans `above_ground`
fault-route-goes-nowhere = exige une `route` ou un `circuit` qui mène quelque part
fault-never-arrives = a un `circuit` et n'arriverait donc jamais
fault-boss-without-body = exige un solide lié à lui par `rides`
fault-boss-phases = exige { $count } `[[objectives]]`, un par phase
fault-no-rivals = est une course, mais aucun véhicule n'est `rival`
fault-no-ward = n'a rien à protéger : donne `health` et `ward = true` à un solide
fault-sector-in-file = ne sert qu'aux secteurs générés par une Expédition : supprime-la

## Outside the game

page-no-webgl = Tiltwing a besoin de WebGL 2, absent de ce navigateur. Essaie un navigateur plus récent, ou active son accélération graphique.
page-restart = Relancer

store-subtitle = Incline, vole, sème les drones
store-summary = Incline pour survoler cinq mondes, déjoue des drones en laisse, défie tes amis.
store-keywords = vol,vaisseau,inclinaison,course,arcade,hors ligne,3D,tir,éditeur de niveaux
store-about = Incline ton téléphone pour virer et accélérer, touche pour monter, et enfile les anneaux au-dessus d'îles, de canyons, de glace, de lave et d'une lune. Chaque drone qui te traque est en laisse : entraîne-le trop loin, elle claque et le ramène, sans défense.
store-content = 25 missions avec cinq boss et 75 défis, quatre vaisseaux à gagner, un nouveau parcours chaque jour et des vagues sans fin. En Expédition, une seule vie pour traverser les cinq mondes, avec un nouvel itinéraire et de nouvelles améliorations à chaque fois.
store-sharing = Crée ton parcours rien qu'en volant, puis envoie-le à un ami par lien ou code QR, avec ton fantôme à affronter.
store-privacy = Tiltwing ne collecte rien. Sans compte, pub, achat ni pistage, il n'utilise jamais le réseau. Ta progression reste sur ton appareil, et un parcours n'en sort que si tu le partages.
