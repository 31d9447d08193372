# Model-written, and not reviewed by a native speaker.

## The language itself

language-name = Español
number-group = {"."}
number-decimal = {","}
date = { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }

## Content

world-atoll = Atolón
world-canyon = Cañón
world-glacier = Glaciar
world-ember = Brasa
world-orbit = Órbita

weapon-bolt = Pulso
weapon-spread = Abanico
weapon-homing = Misil
weapon-lance = Lanza

pickup-shield = Escudo
    .running = Escudo
pickup-repair = Casco reparado
pickup-magnet = Imán de anillos
    .running = Imán
pickup-weapon = { $weapon } { $power }

boss-carrier = Nodriza: dispara a sus núcleos
boss-serpent = Serpiente: esquívala y dispara

feat-bullseye = Diana
    .about = Pasa justo por el centro de un anillo.
    .challenge = { $count ->
        [one] Haz una Diana
       *[other] Haz { $count } Dianas
    }
feat-near_miss = Roce
    .about = Pasa cerca de un disparo o, a gran velocidad, de un obstáculo.
    .challenge = { $count ->
        [one] Logra un Roce
       *[other] Logra { $count } Roces
    }
feat-skim = Rasante
    .about = Vuela a tope y a ras del suelo durante dos segundos.
    .challenge = { $count ->
        [one] Haz un Rasante
       *[other] Haz { $count } Rasantes
    }
feat-thread = Aguja
    .about = Cruza un hueco estrecho sin tocarlo.
    .challenge = { $count ->
        [one] Enhebra una Aguja
       *[other] Enhebra { $count } Agujas
    }
feat-streak = Triplete
    .about = Destruye tres enemigos en rápida sucesión.
    .challenge = { $count ->
        [one] Logra un Triplete
       *[other] Logra { $count } Tripletes
    }
feat-snap = Tirón
    .about = Aleja a un cazador hasta que su correa tire de él. Queda aturdido y derriba a los drones que golpea.
    .challenge = { $count ->
        [one] Da un Tirón
       *[other] Da { $count } Tirones
    }
feat-lure = Engaño
    .about = Gira en seco junto a un muro para que tu perseguidor se estrelle.
    .challenge = { $count ->
        [one] Estrella un dron con un Engaño
       *[other] Estrella { $count } drones con Engaños
    }
feat-cut = Corte
    .about = Derriba un ancla y caerá toda su jauría.
    .challenge = { $count ->
        [one] Derriba un ancla
       *[other] Derriba { $count } anclas
    }
feat-slice = Tajo
    .about = Cruza una correa tensa con el Turbo para soltar a su dron.
    .challenge = { $count ->
        [one] Da un Tajo a una correa
       *[other] Da un Tajo a { $count } correas
    }
feat-wrap = Enredo
    .about = Haz que un cazador rodee un pilar. Su correa se enrolla y él se estrella.
    .challenge = { $count ->
        [one] Enreda un dron en un pilar
       *[other] Enreda { $count } drones en pilares
    }

enemy-chaser = Cazador
    .about = Vuela a tu lado, destella y embiste. Gira o sube cuando destelle, o sigue hasta el Tirón. En Infinito, algunos son más veloces que tú.
enemy-interceptor = Interceptor
    .about = Te corta el paso, frena y se lanza en línea recta. Dispara cuando frene, o gira.
enemy-gunship = Artillero
    .about = Dispara de lejos hacia donde vas a estar. Acércate en zigzag.
enemy-swarmer = Avispa
    .about = Embiste y nunca viene sola. Atráelas, da la vuelta y abre fuego.
enemy-rover = Róver
    .about = Rueda por el suelo y dispara hacia arriba. Ataca de lejos y nunca vueles recto.
enemy-carrier = Nodriza
    .about = Lanza avispas y su blindaje detiene todo disparo. Destruye los cuatro núcleos de su borde.
enemy-warden = Guardián
    .about = Embiste tras un escudo. Dale un Tirón, llévalo contra un muro o arróllalo con el Turbo.
enemy-turret = Torreta
    .about = Dispara a todo lo que ve. Cúbrete tras algo sólido o vuela en zigzag.
enemy-mine = Mina
    .about = Se acerca con su correa corta y estalla. Dispárale de lejos o pasa a toda velocidad.
enemy-tandem = Tándem
    .about = Dos drones te barren con el rayo que los une. Derriba a uno.
enemy-serpent = Serpiente
    .about = Su cuello es su correa. Esquiva su ataque y dispara mientras esté aturdida.

ship-tiltwing = Tiltwing
    .about = Buena en todo, la mejor en nada.
ship-wren = Colibrí
    .about = Pequeña y ágil. Las proezas recargan su Turbo el doble.
ship-swift = Vencejo
    .about = Veloz, frágil y de giro amplio. Las proezas valen un 75% más.
ship-condor = Cóndor
    .about = Ancha y pesada, con armas rápidas y casco grueso.

paint-pearl = Perla
paint-lagoon = Laguna
paint-rescue = Rescate
paint-cobalt = Cobalto
paint-blossom = Cerezo
paint-venom = Veneno
paint-midnight = Medianoche
paint-gilt = Oropel

trail-ion = Ion
trail-aurora = Aurora
trail-morse = Morse
trail-comet = Cometa
trail-stardust = Estelar
trail-spectrum = Prisma

upgrade-plating = Blindaje
    .about = El casco aguanta un golpe más.
upgrade-rapid-fire = Fuego rápido
    .about = Tus armas disparan un 20% más rápido.
upgrade-heavy-shot = Tiro pesado
    .about = Cada disparo hace 1 más de daño.
upgrade-tail-gun = Cañón de cola
    .about = Cada ráfaga lanza además un disparo hacia atrás.
upgrade-capacitor = Capacitor
    .about = El Turbo se recarga solo, más rápido con cada uno.
upgrade-shockwave = Onda letal
    .about = Si te golpean, caen los drones cercanos. La segunda duplica el alcance.
upgrade-mechanic = Mecánico
    .about = Repara un golpe antes del último combate de un mundo, o cada dos oleadas.
upgrade-overhaul = Revisión
    .about = Repara el casco y llena el Turbo al instante.
upgrade-whiplash = Latigazo
    .about = Un Tirón salta a la manada siguiente.
upgrade-backlash = Retroceso
    .about = Un dron explota con el Tirón y destruye a los cercanos.
upgrade-salvage = Chatarra
    .about = Los trucos de correa dan chatarra, que acaba reparando un golpe.
upgrade-turncoat = Tránsfuga
    .about = Tras un Tirón, un dron lucha un rato a tu lado.
upgrade-afterglow = Aureola
    .about = Cada truco de correa te protege un momento.
upgrade-razor = Navaja
    .about = A toda velocidad cortas correas sin Turbo.
upgrade-live-wire = Cable pelado
    .about = Una correa cortada destruye a los drones cerca de su extremo.
upgrade-air-brake = Aerofreno
    .about = Frena en seco a toda velocidad para dar un Tirón a quien te siga.
upgrade-wake = Estela cortante
    .about = El Turbo deja una línea que corta drones y correas.
upgrade-sonic-boom = Estampido
    .about = El Turbo aturde a todos los drones cercanos.
upgrade-long-dash = Poscombustión
    .about = El Turbo dura un 50 % más.
upgrade-phase = Fase
    .about = Con el Turbo, solo te dañan el suelo y los muros.
upgrade-salvo = Salva
    .about = El Turbo lanza tres misiles guiados por nivel.
upgrade-ring-shield = Escudo de anillos
    .about = Los anillos cargan un escudo que para un golpe.
upgrade-ring-shot = Tiro de anillo
    .about = Cada tres anillos disparas un misil guiado.
upgrade-magnet-coil = Bobina
    .about = Tomas anillos desde más lejos, incluso al esquivar.
upgrade-dynamo = Dinamo
    .about = Cada cuatro anillos te dan un Turbo.
upgrade-harvest = Cosecha
    .about = Los anillos verdes reparan el casco poco a poco.
upgrade-pulse = Pulso
    .about = Una Diana destruye a los drones cercanos.
upgrade-wing-guns = Cañones de ala
    .about = Dos cañones más disparan a los drones de tus lados.
upgrade-breaker = Rompeescudos
    .about = Tus disparos atraviesan el escudo de un Guardián.
upgrade-flak = Metralla
    .about = Un dron destruido daña a los cercanos.
upgrade-point-defence = Defensa cercana
    .about = Cada pocos segundos derriba un disparo a punto de darte.
upgrade-bumper = Parachoques
    .about = Con el Turbo lleno, un choque gasta el Turbo y no el casco.
upgrade-whirlwind = Torbellino
    .about = Dar media vuelta destruye a los drones cercanos.
upgrade-second-wind = Segundo aliento
    .about = Sobrevives una vez al último golpe, con 2 de casco.
upgrade-flywheel = Volante
    .about = El Turbo acumula energía, que acaba reparando un golpe.

mode-daily = Diario
    .about = Cada día, una pista y una regla nuevas, iguales para todos. Gana días seguidos para hacer una racha. Si te saltas uno, sigue abierto una semana.
mode-endless = Infinito
    .task = Resiste
    .about = Oleada tras oleada, con una mejora cada tres. No puedes ganar ni huir: solo cuentan los puntos.
mode-swarm = Enjambre
    .task = Despeja el cielo
    .about = Dos mil drones llenan el cielo, y cada uno vuelve un segundo después de caer. Derriba 400.
mode-classic = Clásico
    .task = Diez anillos
    .about = El juego en estado puro: anillos en cualquier orden, once cazadores y suelo inofensivo. Halla la ruta más rápida.

## The built-in levels

mission-first-light = Primera luz
    .brief = Amanece. Cruza los arcos marinos hasta el faro.
    .say-1 = Buenos días, piloto. Un faro lleva toda la noche llamando.
    .say-2 = Los anillos verdes valen cinco. Busca sobre los dorados.
    .say-3 = No hay nadie. Solo un cable que sube hacia el cielo.
mission-updraft = Térmicas
    .brief = Mediodía. Sube con las térmicas sobre los farallones, pasa bajo los puentes y cruza una cueva.
    .say-1 = El cable va al este. Esas espirales blancas nos elevarán.
    .say-2 = Vía libre. Usa el Turbo y no perderás la cadena.
mission-reef-raiders = Piratas del coral
    .brief = Un petrolero encallado es un nido de drones. Derriba sus anclas y cruza su casco.
    .say-1 = Drones, cada uno con su correa. No les caemos bien.
    .say-2 = Las anclas rojas sujetan sus correas. Dispara a las anclas.
    .say-3 = Alguien puso esas anclas aquí. Salgamos por los cascos.
mission-honeypot = El cebo
    .brief = Atardece. Jaurías con escudo vigilan montones de oro. Róbalo y sigue volando hasta el Tirón.
    .say-1 = Los tiros rebotan en ese guardián. Toma los anillos y sigue.
    .say-2 = ¡Tirón! Perdió el escudo. Da media vuelta y dispara.
    .say-3 = Dos rutas: oro seguro a la izquierda, verde vigilado a la derecha.
    .say-4 = No están cuidando el oro. Lo están juntando.
mission-leviathan = Leviatán
    .brief = Una tormenta y una serpiente marina. Esquiva su ataque y dispara cuando su propio cuello la aturda.
    .boss = Leviatán
    .say-1 = Su cuello es su correa. Esquiva el ataque y dispara.
    .say-2 = Sin cabeza, pero sigue nadando. Dispara a las aletas del lomo.
    .say-3 = ¡Dos cabezas más! Sirve el mismo truco.
mission-river-run = Río abajo
    .brief = Corre contra tres rivales por un cañón bifurcado. Cruza las correas con el Turbo y no quedes al final.
    .say-1 = Mensajeros en ruta. El primero en la presa oirá las noticias.
mission-gauntlet = Bajo fuego
    .brief = Alcanza el tren blindado, por túneles y un viaducto, antes de que llegue a su base.
    .say-1 = Ese tren se lleva el oro. Primero, las torretas.
    .say-2 = Ahora, la carga. Gira si ves una X roja.
    .say-3 = Solo queda la locomotora.
mission-mesa-hop = Saltamesetas
    .brief = Amanece. De meseta en meseta, entre las aspas de un parque eólico.
    .say-1 = Un parque eólico, y toda su energía sube por el cable.
    .say-2 = Viento cruzado. Compénsalo.
mission-bounty = Se busca
    .brief = De noche. Un dron se soltó de su correa. Dale caza por los desfiladeros.
    .say-1 = Este rompió su propia correa. Quizá sepa adónde llevan.
    .say-2 = Nos lanza cosas. Sigue en zigzag.
    .say-3 = Sin cápsulas. Remátalo.
mission-dust-devil = Torbellino
    .brief = Una perforadora camina en su tormenta de arena. Cuando te enganche, da media vuelta y tira.
    .boss = Torbellino
    .say-1 = Esa tormenta tiene patas. Dispara a los lanzadores de sus hombros.
    .say-2 = ¡Arpones! Deja que te enganche, da media vuelta y tira.
    .say-3 = Perdió la visera. Dispara a la caldera.
mission-slalom = Eslalon
    .brief = Pilares de hielo caen sobre la pista a tu paso. Gánale al reloj.
    .say-1 = El cable cruza este hielo. Los taladros lo agrietaron.
mission-summit = La cumbre
    .brief = Amanece. Sube hasta la antena de la montaña y baja huyendo de la avalancha.
    .say-1 = Un repetidor en la cumbre. Si llegamos, podremos rastrear el cable.
    .say-2 = Rastreado: va a la órbita. Y la nieve se mueve. ¡Vamos!
mission-whiteout = Furia blanca
    .brief = Una ventisca. Escolta a tres róveres y barre los enjambres con tu nuevo Abanico.
    .say-1 = Esos róveres llevan combustible de cohete. Nos hará falta.
    .say-2 = Piratas por ambos flancos.
    .say-3 = Morteros. Sigue girando.
mission-wolf-pack = Como lobos
    .brief = De noche. Las jaurías te acechan en las cuevas de hielo; los pilares son tu mejor arma.
    .say-1 = Cazan en grupo. Enreda sus correas en los pilares.
    .say-2 = Los líderes llevan escudo. Usa el Tirón o el Enredo.
mission-icebreaker = Rompehielos
    .brief = Atardece. Un buque de guerra surca el fiordo. Haz que sus propios drones lo arrastren al hielo.
    .boss = Rompehielos
    .say-1 = Ese buque corta el camino al cohete. Dispara a sus cañones.
    .say-2 = Drones remolcadores. Llévalos a un lado y lo arrastrarán.
    .say-3 = ¡Al hielo! Ahora el otro lado.
    .say-4 = Tiene la mandíbula rota. Vuela bajo y dispara al horno.
mission-caldera = Caldera
    .brief = Los géiseres marcan el ritmo del volcán. Luego, estalla.
    .say-1 = Los géiseres siguen un ritmo. Con X roja, van a brotar.
    .say-2 = El suelo nos escucha. No vueles recto.
    .say-3 = ¡Erupción! Corre a la base de lanzamiento.
mission-firewalk = Sobre ascuas
    .brief = Por un túnel volcánico, con la lava subiendo.
    .say-1 = Un atajo a la fundición. No está del todo vacío.
    .say-2 = La lava avanza. Sube.
mission-foundry = Fundición
    .brief = Por una fábrica en marcha: prensas, crisoles y puertas que se abren a tiros.
    .say-1 = Aquí fabrican los drones. Cuidado con las máquinas.
    .say-2 = Las puertas con marca roja se abren a tiros.
    .say-3 = Tres hornos. Destrúyelos antes de que cierren las puertas.
mission-last-stand = Último bastión
    .brief = Amanece. Defiende el cohete con tu nuevo Misil hasta que pueda despegar.
    .say-1 = Ese cohete nos llevará a la órbita. Que no lo toquen.
    .say-2 = Tanque lleno. Vienen artilleros.
    .say-3 = Treinta segundos. Nos atacan con todo.
    .say-4 = Ignición.
mission-eclipse = Eclipse
    .brief = La nodriza apaga el sol. Suelta su enjambre y lleva al resto contra su reactor.
    .boss = La Nodriza
    .say-1 = El cohete despegó, pero esto tapa el cielo. Dispara a sus cápsulas.
    .say-2 = Deja que el enjambre te siga y pasa bajo el reactor.
    .say-3 = Abrió el ojo. El rayo apunta adonde vas.
mission-moonfall = Lluvia lunar
    .brief = A ras de los cráteres, entre meteoros y con el planeta en lo alto.
    .say-1 = En órbita. No son meteoros: algo los está lanzando.
    .say-2 = Ahí viene el resto.
mission-debris = Chatarra
    .brief = Muy por encima de la luna, entre restos a la deriva.
    .say-1 = Todos los que subieron antes que nosotros. Ve con cuidado.
mission-trench = Trinchera
    .brief = Por la trinchera hasta el reactor. Tu nueva Lanza atraviesa toda una fila de minas.
    .say-1 = Esta trinchera alimenta la máquina. Síguela.
    .say-2 = Los rayos siguen un ritmo. Pasa por encima o espera.
    .say-3 = El reactor. Rompe sus tres núcleos antes de que se cierre.
mission-hive = Avispero
    .brief = Dos mil avispas forman muros y túneles. Derriba sus anclas.
    .say-1 = Cada muro de avispas cuelga de una sola ancla. Derríbala.
    .say-2 = Nos están rodeando. Quédate en el centro.
    .say-3 = El avispero. Tres anclas lo sostienen todo.
mission-tether = El Amarre
    .brief = La máquina que sujeta cada correa. Esta vez, la correa la llevas tú.
    .boss = El Amarre
    .say-1 = Toda correa acaba en ese carrete. Lanza sus guardias a los tornos de un Tirón.
    .say-2 = ¡Ahora llevamos correa! Enrédala en las torres.
    .say-3 = Huye y nos arrastra. ¡Dispara al ojo!
    .say-4 = Todas las correas se aflojaron. Llévanos a casa, piloto.
mission-classic = Clásico
    .brief = Diez anillos en campo abierto y once cazadores con correa.
mission-endless = Infinito
    .brief = Oleadas que crecen hasta que caigas, con una mejora cada tres.
    .say-1 = Un volcán despierta. Gira al ver una X roja.
    .say-2 = Ahí va el segundo.
    .say-3 = Ya son tres volcanes.
    .say-4 = Despertaron todos.
mission-swarm = Enjambre
    .brief = Dos mil avispas. Derriba cuatrocientas.
mission-proving-ground = Campo de pruebas
    .brief = Cada obstáculo, peligro y dron, uno por uno.
    .say-1 = Se abre la puerta de enfrente.
    .say-2 = Llévalos hasta el final de su correa o derriba el ancla.

## Challenges

challenge-time = Gana en menos de { $time }
challenge-no-hits = Gana sin recibir golpes
challenge-no-shots = Gana sin disparar
challenge-no-dash = Gana sin usar Turbo
challenge-no-pickups = Gana sin recoger objetos
challenge-flat-out = Gana acelerando siempre a fondo
challenge-side-rings = { $count ->
        [one] Halla un anillo verde
       *[other] Halla { $count } anillos verdes
    }
challenge-chain = Encadena { $count } anillos seguidos
challenge-pack = Atrapa { $count } drones de un Tirón
challenge-kills = Destruye { $count } enemigos
challenge-rams = { $count ->
        [one] Arrolla un dron con Turbo
       *[other] Arrolla { $count } drones con Turbo
    }
challenge-first = Llega en primer lugar
challenge-wards = Mantén lo que proteges al { $percent }%
challenge-ship = Gana con el { $ship }

## Lessons

lesson-steer = Pulsa { $first } o { $second } para girar
    .tilt = Inclina a los lados para girar
    .stick = Mueve la palanca a los lados para girar
lesson-thrust = Mantén { $first } para acelerar
    .tilt = Inclina hacia delante para acelerar
    .stick = Empuja la palanca para acelerar
lesson-brake = Mantén { $first } para frenar
    .tilt = Inclina hacia ti para frenar
    .stick = Tira de la palanca para frenar
lesson-climb = Mantén { $first } para subir
    .touch = Mantén pulsado para subir
    .slider = Desliza la barra para fijar tu altura
    .stick = Desliza arriba sobre Disparar para subir
lesson-rest = Suelta, y la nave sigue la altura de los anillos
    .touch = Descansa el pulgar. La nave sigue la altura de los anillos
    .glide = Suelta, y la nave baja planeando despacio
    .one-touch = Sube a toques cortos para mantener la altura
lesson-dive = Mantén { $first } para bajar en picado
    .touch = Toca y desliza el pulgar abajo para bajar en picado
    .one-touch = Suelta Subir para bajar en picado
    .stick = Desliza abajo sobre Disparar para bajar
lesson-turn = Pulsa { $first } para dar media vuelta
    .touch = Toca la flecha en U para dar media vuelta
lesson-gate = El anillo ancho es una puerta. Debes cruzarla
lesson-speed = Correr compensa: a tope, los anillos valen el triple
lesson-fire = Mantén { $first } para disparar
    .touch = Mantén pulsada la mira para disparar
lesson-dash = Turbo: pulsa { $first }. Las proezas lo recargan
    .touch = Toca el rayo para usar Turbo. Las proezas lo recargan
lesson-snap = Sigue recto hasta que su correa tire de él
lesson-lure = Gira en seco junto a un pilar y el cazador chocará
lesson-slice = Pulsa { $first } y cruza la correa roja con el Turbo
    .touch = Toca el rayo y cruza la correa roja con el Turbo
lesson-wrap = Rodea un pilar para enredar las correas de los cazadores

## Keys

key-name =
    .Left = Izq.
    .Right = Der.
    .Up = Arriba
    .Down = Abajo
    .Space = Espacio
    .Ctrl = Ctrl
    .Shift = Mayús
    .Alt = Alt
    .Enter = Intro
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
hud-climb = Subir
hud-dash = Turbo
hud-next-item = Cambiar
hud-feats = { $feat } ×{ $count }
hud-crash = Choque
hud-leash = Sigue hasta el Tirón
hud-snapped = Aturdidos: gira y dispara
hud-hooked = ¡Te enganchó! Gira y tira
hud-skip = Pulsa Disparar para saltar
    .touch = Toca para saltar
hud-too-hot = ¡Quema! ¡Sube!
hud-checkpoint = Control
hud-away = a { $metres } m
hud-goal-above = sube
hud-goal-below = baja
hud-goal-behind = da la vuelta
hud-gate-missed = Te saltaste una puerta. ¡Vuelve!
hud-boss-behind = El jefe está detrás de ti
hud-challenge-met = Hecho: ahora gana
hud-challenge-lost = Desafío perdido
hud-left = más
hud-of-needed = de { $count } necesarios
hud-to-finish = rumbo a la meta
hud-to-go = por volar
hud-place = Puesto { $place } de { $all }
hud-pursued = { $metres } m de margen
hud-overrun = ¡Te alcanza! ¡Acelera!
hud-behind = Sigue delante
hud-getaway = Se escapa
hud-wards = Protege
hud-hold-out = resiste
hud-wave = Oleada { $number }
hud-sector = Sector { $number } de { $all }
expedition-sector = Sector
hud-choose-gate = Elige una puerta
hud-race-lost = Carrera perdida: sin mejora
hud-edge = Límite de la arena
part-hull = Casco
    .about = Cada golpe quita una barra
part-multiplier = Multiplicador
    .about = Sube con anillos, proezas y derribos
part-speed = Bono de rapidez
    .about = Más rápido, más puntos
part-radar = Radar
    .about = Los puntos rojos son enemigos
part-gauge = Altímetro
    .about = Tu altura y la del objetivo
part-objective = Misión
    .about = Lo que falta para ganar
part-goal-arrow = Marcador
    .about = Al próximo anillo o blanco
part-gate = Puerta
    .about = Debes cruzarla
part-mirror = Retrovisor
    .about = Muestra quién te persigue
part-threat = Amenaza
    .about = Enemigo o disparo fuera de vista
part-enemy = Enemigo
    .about = Debajo hay un dron
part-danger = Peligro
    .about = Viene un ataque: ¡gira!
part-dash = Turbo
    .about = Cada arco es una carga
part-turn = Media vuelta
    .about = Te gira en un segundo
part-recentre = Centrar
    .about = Esta postura será ir recto
legend-tilt = Inclinación
    .about = Cómo inclinas el móvil
legend-score = Puntos
    .about = Tus puntos hasta ahora
legend-height-sign = Sobre la meta
    .about = Sube, altura justa o baja
legend-clock = Reloj
    .about = El tiempo que te queda
legend-loss-bar = Bajo el objetivo
    .about = Lo cerca que estás de perder
legend-leash-bar = Sobre el espejo
    .about = Su correa: sigue volando
legend-weapon = Arma
    .about = Su nombre y su potencia
legend-sights = Mira
    .about = Adónde van tus disparos
legend-headline = Mensajes
    .about = Avisos, consejos e historia

## Shared words

best = Récord { $score }
    .earlier-rules = reglas previas
    .earlier-course = pista anterior
    .assisted = con ayuda
count-of = { $count } / { $all }
count-of-tight = { $count }/{ $all }
percent = { $number }%
medal-for-a-win = Ganar
menu = Menú
ok = OK
cancel = Cancelar
fly = Volar
watch = Ver
days = { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
gap-ahead = { $seconds } s delante
gap-behind = { $seconds } s detrás
gap-points-ahead = { $points } puntos de ventaja
gap-points-behind = { $points } puntos por detrás
rings = Anillos
time = Tiempo
score = Puntos

## The title

title-play = Jugar
title-continue = Continuar
title-mission = { $number } · { $name }
title-missions = Misiones
title-hangar = Hangar
title-more = Más
title-make = Crear
free-flight = Vuelo libre
    .about = Sin enemigos, puntos ni daños. Vuela todo lo que quieras.
expedition = Expedición
    .brief = Una vida para cruzar los cinco mundos.
    .about = Una vida, cinco mundos. Elige tu camino en cada cruce y mejora tu nave. Cada partida es distinta.
expedition-new = Nueva partida
expedition-again = Misma ruta
expedition-weekly = Ruta de la semana
    .about = Igual para todos, todas las mejoras
expedition-rank = Rango { $number }
    .locked = Gana para abrir el siguiente rango.
    .first = Sin reglas extra.
    .opened = Rango { $number } abierto.
expedition-kit = Equipo: { $name }
expedition-result = { $count }/{ $all } sectores · { $score }
expedition-won = Los cinco mundos
expedition-over = Fin en el sector { $number }
goal-heading = Metas
goal-sectors = { $count ->
        [one] Completa un sector
       *[other] Completa { $count } sectores
    }
goal-rings = Toma { $count } anillos
goal-twice = En dos partidas, cada vez: { $task }
goal-in-one-run = En una partida: { $task }
goal-all-met = Has cumplido todas las metas.
goal-met = Nuevo en la Expedición: { $name }
kit-scout = Explorador
kit-gunner = Tirador
kit-wrangler = Vaquero
kit-hunter = Rastreador
kit-courier = Mensajero
kit-lancer = Lancero
kit-collector = Recolector
kit-bulwark = Baluarte
kit-tamer = Domador
kit-duellist = Duelista
rank-crowds = Cada manada tiene un dron más.
rank-tripwires = Además: correas tensas cruzan el camino.
rank-veterans = Además: el último combate de cada mundo es más duro.
rank-wardens = Además: solo hay Guardianes e Interceptores.
rank-gunships = Además: hay Artilleros por el camino.
rank-narrow-choice = Además: eliges entre dos mejoras.
rank-barrage = Además: caen obuses en cada tramo.
rank-no-rest = Además: no hay reparación entre mundos.
rank-no-repairs = Además: ninguna puerta lleva al taller.
sector-frontier = Nuevo mundo
    .reward = Mejora
    .risk = Enemigos más fuertes
sector-hoard = Tesoro
    .reward = Anillos, arma
    .risk = Pocos enemigos
sector-race = Carrera
    .reward = Gana una mejora
    .risk = Tres rivales
sector-elite = Élite
    .reward = Mejora
    .risk = Muchos enemigos
sector-storm = Tormenta
    .reward = Mejora
    .risk = Ráfagas y obuses
sector-repair = Taller
    .reward = Casco entero
    .risk = Corto y tranquilo
sector-boss = Jefe
    .reward = Mejora
    .risk = Un combate largo
sector-guards = Guardias
    .reward = Sin mejora
    .risk = Tres oleadas

## The Daily

daily-title = Diario, { $date }
daily-today = Hoy
daily-streak = Racha de { $days }
monday = Lun
tuesday = Mar
wednesday = Mié
thursday = Jue
friday = Vie
saturday = Sáb
sunday = Dom
daily-clock = Contrarreloj
    .brief = El tiempo es justo. Mantén la velocidad y usa el Turbo en las rectas.
daily-race = Carrera
    .brief = Tres rivales vuelan contigo. Llega en primer o segundo lugar.
daily-pursuit = Huida
    .brief = Un muro avanza por el valle detrás de ti. No dejes que te alcance.
daily-loan = Nave prestada
    .brief = Todos vuelan la misma nave, tengan lo que tengan en su hangar.
daily-barrage = Bombardeo
    .brief = Caen bombas hacia donde vas, sin tregua. Gira si ves una X roja.
daily-infestation = Plaga
    .brief = Hay jaurías por toda la pista, y empiezas con un arma a máxima potencia.
daily-thin-air = Aire ligero
    .brief = Subes y bajas un 50% más rápido. Da toques breves.

## The hangar

hangar-ships = Naves
hangar-paints = Pinturas
hangar-trails = Estelas
hangar-locked = { $stars ->
        [one] Te falta una estrella.
       *[other] Te faltan { $stars } estrellas.
    } Cada medalla y desafío da una.
rating-speed = Velocidad
rating-turn = Giro
rating-hull = Casco
rating-guns = Armas
unlock-ship = la nueva nave { $name }
unlock-paint = la pintura { $name }
unlock-trail = la estela { $name }

## The guide

guide-flying = Vuelo
guide-hud = Pantalla
guide-rules = Reglas
guide-sentence = { $text }.
guide-feats = Proezas
    .about = Cada proeza da puntos, sube el multiplicador y recarga el Turbo.
guide-enemies = Enemigos
guide-statistics = Totales
guide-steer = Girar
    .touch = Baja el lado izquierdo o derecho del teléfono.
    .keys = Mantén { $first } o { $second }.
    .pad = Mueve la palanca a los lados.
guide-thrust = Velocidad
    .touch = Inclina hacia delante para acelerar y hacia ti para frenar.
    .keys = { $first } acelera y { $second } frena. Si sueltas, la nave avanza sola.
    .pad = Empuja la palanca para acelerar y tira de ella para frenar.
guide-rest = Altura
guide-fire = Disparar
    .touch = Mantén pulsada la mira. Las armas ajustan solas la altura.
    .keys = Mantén { $first }. Las armas ajustan solas la altura.
guide-dash = Turbo
    .touch = Toca el rayo para atravesar disparos y drones.
    .keys = Pulsa { $first } para atravesar disparos y drones.
guide-marker = El marcador
    .about = Señala el próximo anillo u objetivo. Los anillos verdes valen más y están ocultos.
guide-gates = Puertas
    .about = Puedes saltarte algún anillo, pero ninguna puerta. Si fallas una, vuelve.
guide-speed = Correr compensa
    .about = Anillos y proezas valen más cuanto más rápido vuelas, y el triple a tope.
guide-danger = La X roja
    .about = Marca a un enemigo a punto de atacar, o un lugar donde algo va a caer.
guide-score = El multiplicador
    .about = Sube con anillos, proezas y derribos, hasta ×10. Un golpe le quita 2.
guide-crashes = Choques
    .about = Dar de frente con una roca o un muro cuesta un golpe. De lado, solo te frena.
guide-leash = Correas
    .about = Todo dron lleva una. Vuela más allá de su alcance y le dará un Tirón.
guide-stars = Estrellas
    .about = Cada medalla y desafío da una. Desbloquean naves, pinturas y estelas.
guide-feat-figures = { $points } puntos · veces: { $done }
guide-enemy-figures = Vida { $health } · { $points } puntos
guide-unmet = Desconocido
    .about = Cuando te haya visto, la guía te dirá cómo vencerlo.
statistic-stars = Estrellas
statistic-streak = Racha diaria
statistic-longest-streak = Mejor racha
statistic-wins = Victorias
statistic-flights = Vuelos
statistic-time = En el aire
statistic-distance = Distancia
statistic-kills = Derribos
statistic-dashes = Turbos
hours-and-minutes = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
kilometres = { $number } km

## The mission map

map-world = Mundo { $number }
map-skip-to = Saltar a
map-locked = Cerrada
map-win-first = Gana la misión { $number } para abrir esta.
map-win-or-skip = Gana la misión { $number } para abrir esta, o sáltala. Solo puedes tener una misión saltada a la vez.
map-refusal = Gana las misiones anteriores para abrir esta.

## The player's own levels

levels-heading = Mis niveles
levels-invitation = Crea una pista volando
    .about = Vas dejando anillos a tu paso. Añade arcos, enemigos y objetos, gana una vez y reta a un amigo a superarte.
levels-make = Crear pista
levels-button =
    .edit = Editar
    .rename = Renombrar
    .details = Detalles
    .save = Exportar
    .remove = Quitar
levels-maker = Autor: { $name }
    .you = Tú
    .friend = Un amigo
levels-based-on = Basado en { $name }
typing-hint = Escribe y pulsa Intro. Esc cancela.
levels-paste = Pegar
levels-open = Abrir archivo
levels-no-folder = Este sistema no le da una carpeta al juego.
levels-fault-at-line = Línea { $line }: { $cause }
levels-misnamed = Su nombre termina en .txt: cámbialo a .toml
levels-reloaded = Se recargó { $name }.
bin-heading = Papelera
bin-nothing = La papelera está vacía. Aquí esperan los niveles que quites y los vuelos que reinicies.
bin-level = Nivel
bin-draft = Pista sin terminar
bin-run = Vuelo suspendido
bin-restore = Restaurar
bin-restored = Se restauró { $name }.
bin-empty = Vaciar
    .question = ¿Borrar todo lo de la papelera? No se puede deshacer.
    .delete = Borrar

## Making a course

maker-heading = Crear pista
maker-world = Mundo
maker-relief = Terreno
    .flat = Llano
    .gentle = Suave
    .hilly = Colinas
    .steep = Abrupto
    .hills = Colinas
maker-hour = Hora del día
    .usual = Habitual
    .dawn = Alba
    .noon = Mediodía
    .sunset = Ocaso
    .night = Noche
    .eclipse = Eclipse
maker-weather = Clima
    .clear = Sereno
    .storm = Tormenta
    .blizzard = Ventisca
    .sandstorm = Arena
    .ash = Ceniza
maker-shuffle = Otro terreno
maker-open-map = Crear en el mapa
maker-copy-mission = Copiar misión
maker-start = Trazar volando
maker-hint-fly = Vuela a tu gusto: vas dejando anillos
maker-hint-drop = Coloca algo en el marcador de enfrente
maker-hint-finish = Pausa: parar y editar en el mapa
maker-full = La pista no puede ser más larga.
maker-no-room = Demasiado cerca de otro tramo de la pista.
maker-assisted = Ganaste con una ayuda o un control, así que el nivel sigue sin validar.
maker-usual-name = Mi pista { $world }
maker-edit = Seguir editando

item-arch = Arco
item-pillar = Pilar
item-wall = Muro
item-tunnel = Túnel
item-geyser = Géiser
item-shield = Escudo
item-repair = Arreglo
item-magnet = Imán
item-rings = Anillos
item-ring-circle = Aro de anillos
item-green-rings = Anillos verdes
item-guarded-rings = Botín vigilado
item-gate = Puerta
item-checkpoint = Control
item-trigger = Activador
item-door = Compuerta
item-tripwire = Correa tensa
item-vehicle = Vehículo
item-patrol = Patrulla
item-rival = Rival
item-peak = Pico
item-valley = Valle
item-turn = Giro
item-swing = Balanceo
item-topple = Caída
item-slide = Vaivén
item-path = Recorrido
item-watch = Vigilancia
item-box = Caja
item-bridge = Puente
item-tower = Faro
item-crag = Peñasco
item-ship = Petrolero
item-rig = Plataforma
item-mast = Mástil
item-rotor = Rotor
item-dam = Presa
item-tank = Depósito
item-dome = Cúpula
item-dish = Antena
item-chimney = Chimenea
item-hall = Fábrica
item-gantry = Grúa
item-station = Base espacial
item-array = Panel solar
item-rocket = Cohete
item-press = Prensa
item-ladle = Crisol
item-truck = Camión
item-engine = Locomotora
item-wagon = Vagón
item-drone = Dron grande
item-anchor = Ancla
item-head = Cabeza
item-coil = Cuerpo
item-tail = Cola
item-driller = Perforadora
item-drill = Taladro
item-hull = Casco
item-saucer = Platillo
item-spindle = Huso
item-core = Punto débil
item-hump = Joroba
item-fin = Aleta
item-fluke = Aleta caudal
item-collar = Collar
item-skull = Cráneo
item-leg = Pata
item-grinder = Trituradora
item-thrower = Lanzador
item-harpoon = Arpón
item-visor = Visera
item-boiler = Caldera
item-warship = Acorazado
item-gun = Cañón
item-paddle = Rueda de palas
item-jaw = Mandíbula
item-furnace = Horno
item-moth = Polilla
item-pod = Cápsula
item-reactor = Reactor
item-eye = Ojo
item-lid = Párpado
item-reel = Carrete
item-winch = Torno
item-pylon = Torre
item-beam = Rayo
item-rocks = Caída de rocas
item-wind = Viento
item-thermal = Térmica
item-lava = Lava
item-shell = Artillería
item-twister = Tornado
item-avalanche = Avalancha
item-birds = Aves
item-boat = Barca
item-waterfall = Cascada
item-smoke = Humo
item-huts = Cabañas
item-searchlight = Reflector
item-craters = Cráteres
item-shuttle = Lanzadera

piece-ambush = Emboscada
piece-arches = Arcos
piece-balloons = Globos
piece-battery = Batería
piece-beacons = Balizas
piece-bulkheads = Mamparos
piece-cave = Cueva
piece-cloud = Nube
piece-crosswind = Viento cruzado
piece-curtain = Cortina
piece-derrick = Plataforma
piece-doors = Compuertas
piece-escort = Escolta
piece-flock = Bandada
piece-forest = Bosque
piece-gates = Barreras
piece-geysers = Géiseres
piece-hoard = Tesoro
piece-hurdles = Vallas
piece-jaws = Fauces
piece-kennels = Perreras
piece-kettles = Calderos
piece-launchpad = Lanzamiento
piece-letterbox = Buzón
piece-lighthouse = Faro
piece-listeners = Escuchas
piece-maypole = Poste
piece-maypoles = Postes
piece-mines = Minas
piece-needle = Ojo de aguja
piece-pendulums = Péndulos
piece-pincer = Pinza
piece-raid = Incursión
piece-rockfall = Derrumbe
piece-rotors = Rotores
piece-shuttles = Vaivenes
piece-slalom = Eslalon
piece-spillway = Aliviadero
piece-stacks = Chimeneas
piece-stairs = Escalera
piece-switchback = Zigzag
piece-topple = Desplome
piece-tripwire = Correa tensa
piece-tunnel = Túnel
piece-underpass = Paso inferior
piece-updraft = Térmica
piece-viaduct = Viaducto
piece-web = Telaraña
piece-wheel = Rueda
piece-whirlwinds = Torbellinos
piece-works = Fábrica
piece-wreck = Naufragio

## The editor

editor-start = Salida
editor-finish = Meta
editor-copy-name = { $name } (copia)
editor-draft = Aún sin validar
    .saved = Guardado · gánalo para validarlo
editor-proved = Validado
    .medals = Tu vuelo sugiere estas medallas. Toca un grupo para usarlo.
editor-unsaved = Sin guardar
    .leaving = Tus cambios no se guardaron. Usa Compartir para conservar una copia, o sal otra vez para perderlos.
editor-palette = Añadir
editor-group =
    .course = Pista
    .enemies = Enemigos
    .solids = Sólidos
    .movers = Móviles
    .hazards = Peligros
    .pickups = Objetos
    .pieces = Tramos
    .land = Terreno
editor-tool =
    .add = Añadir
    .lay = Trazar
    .lay-on = Prolongar
    .lay-again = Retrazar
    .several = Varios
    .level = Nivel
    .ace = Test: as
    .novice = Test novato
    .share = Compartir
    .options = Opciones
    .link = Vincular
    .duplicate = Duplicar
    .delete = Borrar
    .test-here = Probar aquí
    .done = Listo
    .cancel = Cancelar
    .trial = Volar
    .map = Mapa
    .three-d = 3D
    .height = Altura
    .turn = Girar
    .size = Tamaño
    .leash = Correa
editor-hint =
    .empty = Traza una pista volando, o añade cosas una a una.
    .map = Toca algo para cambiarlo. Arrastra para mover el mapa.
    .three-d = Toca algo para cambiarlo. Arrastra para mirar alrededor.
    .place = { $name }: toca donde va.
    .several = Toca cosas, o arrastra un marco a su alrededor.
    .link = Toca lo que este activador abre o inicia.
    .link-rider = Toca lo que viaja en este vehículo.
    .thing = Arrastra para mover.
    .leash = Arrastra para mover. El tirador blanco ajusta la correa.
    .curve = Arrastra un punto, o tócalo para elegirlo.
    .point = Arrastra el punto, o vuelve a trazar desde aquí.
    .trigger = Usa Vincular para elegir qué abre o inicia.
    .gate = Hace obligatorio el anillo más cercano. El último anillo es siempre la meta.
    .linked = Al entrar en el círculo se abre o se activa lo que hay al final de la línea.
    .group = Toca uno para ver sus opciones.
    .deleted = Borrado. La flecha de arriba lo recupera.
editor-selected = Selección: { $count }
editor-nothing-to-link = Toca un sólido, un peligro o un enemigo.
editor-not-a-number = Eso no es un número.
editor-report =
    .ace = As simulado
    .novice = Novato simulado
    .flying = en vuelo, { $time }
    .won = victoria en { $time }
    .lost = derrota tras { $time }
    .stalled = atasco tras { $time }
    .unfinished = parada tras { $time }
editor-tab =
    .about = Datos
    .land = Terreno
    .objectives = Objetivos
    .medals = Medallas
    .challenges = Desafíos
editor-objective = Objetivo { $number }
editor-challenge = Desafío { $number }
editor-usual = Automático
editor-off = Ninguno

field-name = Nombre
field-brief = Descripción
field-maker = Autor
field-world = Mundo
field-hour = Hora del día
field-weather = Clima
field-land = Terreno
field-seed = Número de terreno
field-hills = Colina más alta (m)
field-half-size = Centro a borde (m)
field-ceiling = Techo (m)
field-harmless-ground = Suelo inofensivo
field-kind = Tipo
field-needed = Anillos necesarios
field-targets = Blancos necesarios
field-in-order = Anillos en orden
field-seconds = Segundos
field-vehicle = Vehículo
field-place = Puesto final
field-upgrade-every = Oleadas por mejora
field-time-limit = Tiempo límite (s)
field-wave-seconds = Tiempo por oleada (s)
field-gold-time = Tiempo de oro (s)
field-silver-time = Tiempo de plata (s)
field-bronze-time = Tiempo de bronce (s)
field-gold-score = Puntos de oro
field-silver-score = Puntos de plata
field-bronze-score = Puntos de bronce
field-feat = Proeza
field-count = Cantidad
field-percent = Porcentaje
field-ship = Nave
field-objective = Parte del objetivo
field-respawn = Reaparece tras (s)
field-radius = Radio (m)
field-height = Altura (m)
field-crater = Radio del cráter (m)
field-width = Ancho (m)
field-length = Largo (m)
field-floor = Altura del fondo (m)
field-material = Material
field-health = Golpes para destruir
field-gap-width = Ancho del hueco (m)
field-gap-height = Altura del hueco (m)
field-gap-left = Hueco a la izq. (m)
field-gap-up = Hueco sobre base (m)
field-target = Es un blanco
field-ward = Hay que protegerlo
field-armoured = Inmune a disparos
field-broken-by = Se rompe con
field-ship-leash = Correa a la nave (m)
field-reel = Recoge a (m/s)
field-movement = Movimiento
field-axis = Eje
field-angle = Ángulo (°)
field-move-x = Va al este (m)
field-move-y = Va al norte (m)
field-move-up = Sube (m)
field-rest = Espera (s)
field-speed = Velocidad (m/s)
field-head-start = Adelanto (s)
field-stagger = Retardo en fila (s)
field-pitch = Cabeceo (°)
field-roll = Alabeo (°)
field-row = Cantidad en fila
field-every = Se repite cada (s)
field-active = Activo durante (s)
field-range = Apunta hasta (m)
field-lead = Ventaja (m)
field-slowest = Velocidad mín. (m/s)
field-surge = Acelera cada (s)
field-jointed = Se curva como un tren
field-after-seconds = Tras segundos
field-after-rings = Tras anillos
field-after-kills = Tras derribos
field-say = Mensaje
field-checkpoint = Control
field-next-objective = Cumple el objetivo
field-worth = Valor del anillo verde
field-fork = Segunda ruta
field-clockwise = Sentido horario
field-leash = Correa (m)
field-sight = Visión (m)
field-anchor = Vida del ancla
field-spread = Dispersión (m)
field-formation = Formación
field-wave = Oleada
field-raids = Ataca lo que proteges
field-weapon = Arma
field-power = Potencia del arma
field-shield = Escudo (s)

option-rock = Roca
option-stone = Piedra
option-metal = Metal
option-armour = Blindaje
option-snap = Tirón
option-drag = Arrastre
option-lure = Engaño
option-wrap = Enredo
option-pull = Tracción
option-disc = Disco
option-wall = Muro
option-tunnel = Túnel
option-rings = Recoger anillos
option-hunt = Destruir blancos
option-survive = Resistir
option-endless = Infinito
option-free = Vuelo libre
option-race = Carrera
option-chase = Perseguir vehículo
option-escort = Escoltar vehículo
option-defence = Defender
option-escape = Huir de un vehículo
option-assault = Destruir a tiempo
option-time = Ganar a tiempo
option-unhurt = Sin golpes
option-peaceful = Sin disparar
option-dashless = Sin Turbo
option-unaided = Sin objetos
option-headlong = Siempre a fondo
option-greens = Anillos verdes
option-chain = Cadena de anillos
option-feat = Hacer una proeza
option-pack = Tirón a una jauría
option-kills = Destruir enemigos
option-rams = Arrollar con Turbo
option-first = Llegar primero
option-wards = Proteger bien
option-ship = Usar cierta nave

## Sharing

share = Compartir
share-send = Enviar
share-copy-link = Copiar enlace
share-copy-code = Copiar código
share-copied = Copiado. Envíaselo a un amigo.
share-refused = No se abrió el menú de compartir. Copia el enlace.
share-with-ghost = Con fantasma
share-name = Piloto { $number }
    .question = Tu nombre para tus amigos (opcional)
share-about-link = Un amigo puede escanear esto o abrir el enlace y jugar ya en cualquier navegador.
share-about-code = Tu amigo necesita el juego: pásale el archivo que instalaste. Luego pega este código en Mis niveles.
share-not-proved = Esta versión no está validada. Gana una vez sin ayudas, para que tus amigos sepan que se puede.
share-no-qr = No cabe en un código QR, pero aún se puede enviar.
share-impossible = Este nivel no se puede compartir: { $cause }.
share-file = Guardar archivo
share-about-file = Este nivel no cabe en un enlace, así que va en un archivo. Tu amigo lo abre con Tiltwing.
copy-by-hand = El navegador no dejó copiar esto al juego. Cópialo tú.
paste-by-hand = Pega aquí el enlace o el código.
file-saved = Se guardó el archivo.
file-saved-in = Se guardó el archivo: { $file }
file-not-saved = No se pudo guardar el archivo: { $cause }.
share-invitation = ¡Vuela “{ $name }” en Tiltwing!
share-dare = ¿Puedes superar mi vuelo de “{ $name }” en Tiltwing? { $result }
share-how = Copia este mensaje y pulsa Pegar en Mis niveles.
share-get-game = Si no tienes el juego, pídeme su archivo.
ghost-result = { $time } · { $score } puntos
ghost-points = { $score } puntos
dare-to-beat = { $name } te reta a superar
standings = Amigos
standings-empty = Comparte tu vuelo en un chat. Cuando tus amigos respondan con sus enlaces, verás aquí sus resultados y fantasmas.
standings-ace =
    .locked = Gana plata para retar a su fantasma
    .on = Su fantasma vuela contigo
    .off = Su fantasma está oculto
level-no-brief = Sigue la flecha y vuela por el oro.
level-beat-ghost = Corre contra el fantasma y gana con más puntos para vencerlo.
    .time = Compite con el fantasma y gana en menos tiempo para superarlo.
level-removed = { $name } está en la papelera.
level-not-removed = No se pudo borrar el nivel: { $cause }
level-not-saved = No se pudo guardar el nivel: { $cause }
receive-nothing = Eso no es un enlace, código, nivel, grabación ni respaldo de Tiltwing.
receive-failed = No se pudo leer nada: { $cause }
receive-bad-code = No se puede abrir ese código: { $cause }.
receive-bad-level = No se puede abrir ese nivel. { $cause }
receive-bad-file = No se puede abrir ese archivo: { $cause }.
receive-bad-backup = No se puede importar ese respaldo: { $cause }.
receive-forged = Se repitió el vuelo de esa grabación y no da el resultado que declara.
receive-no-ghost = No tiene fantasma: su vuelo acabó en derrota, era muy largo o de otra versión del nivel.
code-name = el código
code-cut-short = le falta una parte; pídelo de nuevo, completo
code-damaged = se alteró por el camino; pídelo de nuevo
code-newer = requiere una versión más nueva de Tiltwing
code-malformed = no lo generó Tiltwing
code-too-large = supera el límite de 1 MB, o de 64 KB una vez comprimido

## A flight

countdown-hint = Sujeta el teléfono como te sea cómodo
no-tilt-refused = Se denegó el acceso al movimiento, así que se usa la palanca táctil. Cierra el navegador y vuelve a abrir el juego, o permite el movimiento en los ajustes del sitio.
no-tilt-framed = Este sitio no da inclinación al juego, así que se usa la palanca táctil. Para inclinar, abre el juego en su propia pestaña.
no-tilt-insecure = La inclinación requiere una dirección https, así que aquí se usa la palanca táctil.
no-tilt-sensor = Este dispositivo no mide la inclinación, así que se usa la palanca táctil.
pause-heading = Pausa
pause-score = Puntos
pause-hits = Golpes
pause-resume = Seguir
pause-restart = Reiniciar
pause-undo-restart = Vuelo anterior
pause-end-run = Terminar
pause-settings = Ajustes
pause-guide = Guía
no-record = Desde un control: sin récord

choice-heading = Elige una mejora
choice-standing = Oleada { $wave } · casco { $hull } de { $full }
    .sector = Sector { $number } · casco { $hull } de { $full }

replay-heading = Tu mejor vuelo
replay-camera =
    .chase = Detrás
    .side = Lateral
    .fixed = Fija
photo = Foto
    .save = Guardar
    .slide = Mover
    .turn-hint = Arrastra para girar la cámara.
    .slide-hint = Arrastra para mover la cámara.
replay-none = Aún no hay un vuelo completo aquí. Los que parten de un control no se guardan.
replay-other-rules = Ese vuelo es anterior al cambio de reglas, así que solo sirve de fantasma.

result-won = Misión cumplida
result-campaign-won = Campaña completada
result-fell = Caída en oleada { $number }
result-ended = Fin en oleada { $number }
result-out-of-time = Sin tiempo
result-outraced = Te ganaron
result-getaway = Se escapó
result-wards-lost = Defensa rota
result-dead-end = Ya no puedes ganar
conditions-assisted = { $difficulty } · con ayuda
result-ship-lost = Nave perdida
result-enemies = Enemigos
result-feats = Proezas
result-hull = Casco
result-hits =
    { $count ->
        [0] intacto
        [one] { $count } golpe
       *[other] { $count } golpes
    }
result-new-best = Nuevo récord
result-against-best = { $points } vs. tu récord
result-seconds = { $seconds } s
result-friend-beaten = Vas en cabeza. ¡Envía tu enlace!
result-friend-ahead = Siguiente rival: { $name } · { $result }
result-unlocked = Ya en el hangar: { $name }
result-next-unlock = { $stars ->
        [one] Una estrella más para
       *[other] { $stars } estrellas más para
    } { $name }
result-again = Otra vez
result-checkpoint = Al control
    .note = no cuenta como récord
loss-ground = Diste contra el suelo. Sube antes de las cuestas o ve más despacio.
loss-solid = Diste contra un muro. Frena o tócalo solo de lado.
loss-lava = La lava te quemó. Sube en cuanto veas el aviso.
loss-hazard = Te atrapó un peligro. Todos avisan antes: espera o rodéalos.
loss-shot = Te derribaron. Gira cuando disparen o pasa con el Turbo.
loss-rammed = Te embistieron. Gira en seco para que el cazador pase de largo, o usa el Turbo.
loss-shielded = Te embistió un dron con escudo. Sigue recto hasta que su correa tire de él; luego gira y dispara.
loss-serpent = La serpiente te mordió. Gira o sube cuando se alce y dispara mientras esté aturdida.
loss-tether = Chocaste con una correa tensa. Crúzala con el Turbo o pasa por encima.
loss-reeled = Te pescaron. Da media vuelta y tira hasta romper el cable.
loss-mine = Una mina estalló a tu lado. Dispárales de lejos.
loss-beam = Te dio el rayo de un tándem. Derriba a uno o pasa con el Turbo.
loss-shell = Te dio una bomba. Apuntan adonde vas a estar: gira al ver una X roja.
loss-avalanche = Te alcanzó. Mantén la velocidad y usa el Turbo cuando se acerque.
loss-race = Tus rivales corrieron más. Acelera, recorta las curvas y usa el Turbo.
loss-getaway = Llegó a su base. Acércate y dispara sin despegarte de él.
loss-wards = Los piratas pasaron. El marcador señala al más cercano: derríbalo primero.
loss-anchor-cut = Sin el ancla, sus objetivos no pueden volver. Déjala en pie.
loss-wrecked = Los objetivos o anillos se destruyeron con su vehículo.
loss-no-guards = No quedan guardias para romper el objetivo blindado. No les dispares.
loss-no-targets = Quedan muy pocos objetivos a tu alcance.
loss-stranded = El vehículo se ha detenido y nunca llegará.
loss-no-exit = Nada en este nivel lleva al siguiente objetivo.
loss-time = Se acabó el tiempo. Las proezas recargan el Turbo: úsalo en las rectas.
result-next = Siguiente
result-skip = Saltar

ending-heading = Libres
ending-leashes = El carrete está roto y todas las correas cuelgan flojas.
ending-worlds = Sobre cuatro mundos, los drones descienden como semillas.
ending-lighthouse = En el atolón, el faro deja de llamar.
ending-home = Ya nada nos persigue, piloto. ¿Adónde vamos?

## Settings

tab-steering = Manejo
tab-touch = Táctil
tab-keys = Controles
tab-sound = Sonido
tab-display = Pantalla
tab-assists = Ayudas
tab-backup = Respaldo

setting-scheme = Postura
    .hint = Plana: horizontal es a fondo
    .tilt = Libre
    .classic = Plana
setting-steer-sensitivity = Sensibilidad de giro
setting-thrust-sensitivity = Sensibilidad de empuje
setting-invert-steer = Invertir giro
setting-invert-thrust = Invertir empuje
setting-left-handed = Modo zurdo
    .hint = Disparo a la izquierda
setting-touch-stick = Palanca táctil
    .hint = Un pulgar dirige. El otro se desliza en Disparar para subir o bajar
    .no-tilt = Activo porque no hay inclinación. Toca para ver por qué
setting-altitude-slider = Barra de altura
    .hint = Fija la altura en vez de mantener pulsado
setting-one-touch = Altura con un toque
    .hint = Al soltar, bajas rápido en vez de planear
setting-toggle-climb = Subir sin mantener
    .hint = Pulsa una vez para subir y otra para parar
setting-toggle-fire = Disparar sin mantener
    .hint = Pulsa una vez para disparar y otra para parar
setting-rumble = Vibración
    .hint = Siente los golpes y las proezas en el mando
setting-game-speed = Velocidad del juego
    .hint = Más lento no da medallas ni estrellas
setting-haptics = Vibración
    .hint = Siente toques y golpes
    .system-off = Activa también la vibración táctil en los ajustes del teléfono
setting-mouse-steering = Girar con ratón
    .hint = El puntero inclina el teléfono
setting-music = Música
setting-effects = Efectos
setting-engine = Motor
setting-quality = Calidad
    .hint = Baja: más fluido, menos calor
    .auto = Auto
    .low = Baja
    .medium = Media
    .high = Alta
setting-frame-limit = Límite de FPS
    .hint = 30 ahorra batería; Máx. es la tasa de la pantalla
    .thirty = 30
    .sixty = 60
    .display = Máx.
setting-camera-roll = Ladear cámara
    .hint = El horizonte se ladea al girar
setting-camera-shake = Sacudir cámara
    .hint = Los golpes agitan la imagen
setting-full-screen = Pantalla completa
    .hint = También con { $key }
setting-figures = Rendimiento
    .hint = Muestra los tiempos de cuadro
setting-difficulty = Dificultad
    .hint = Desde el próximo vuelo. En Cadete el suelo no daña
    .cadet = Cadete
    .pilot = Piloto
    .ace = As
setting-ring-pull = Atracción
    .hint = Te guía a la altura del próximo anillo
setting-auto-fire = Autodisparo
    .hint = Las armas nunca paran
setting-no-damage = Sin daño
    .hint = Los golpes no dañan, pero no ganas medallas ni estrellas
setting-ghost = Fantasma
    .hint = Compite con tu récord y tus amigos
setting-reduced-motion = Menos movimiento
    .hint = Sin ladeo, sacudidas, intro ni menús animados

language-system = El del sistema
language-no-font = Este dispositivo no tiene fuente para ese idioma; el juego seguirá en inglés.
setting-text-size = Tamaño de texto
    .hint = Auto sigue al sistema
    .auto = Auto
    .normal = Normal
    .large = Grande
    .largest = Máximo

preview-heading = Prueba
preview-virtual = Sigue las teclas de giro o una palanca
preview-recentre = Centrar

control-left = Izquierda
control-right = Derecha
control-faster = Acelerar
control-slower = Frenar
control-climb = Subir
control-fire = Disparar
control-dash = Turbo
control-dive = Bajar
control-turn = Media vuelta
keys-waiting = Pulsa tecla…
keys-reset = Restablecer
keys-reset-hint = Flechas o { $letters }, Espacio y { $fire }
keys-reserved = { $key } ya tiene su función; elige otra tecla.
settings-height = Altura e interruptores
    .hint = Cómo subes, bajas y disparas
settings-keyboard = Teclado
settings-gamepad = Mando
pad-waiting = Pulsa un botón…
buttons-move = Mover botones
buttons-reset = Restablecer
buttons-advice = Arrastra un botón para moverlo. Menos y más cambian su tamaño.

export = Exportar
    .hint = Guarda récords, fantasmas, niveles y ajustes en un archivo
import = Importar
    .hint = Une ese archivo con tu progreso. Ningún récord baja
backup-advice = Para cambiar de dispositivo, exporta, copia el archivo e importa. Ambos usan esta carpeta:
backup-advice-phone = Al desinstalar el juego se borra tu progreso. Exporta antes y guarda el archivo en un lugar seguro, como la nube.
backup-advice-web = El progreso se guarda en este navegador, que puede borrarlo si tardas en volver. Exporta de vez en cuando.
backup-advice-safari = El navegador puede borrar tu progreso si tardas en volver. La app de la pantalla de inicio es más segura, pero empieza vacía: exporta aquí, añádela e importa allí.
backup-advice-home-screen = ¿Ya jugaste en el navegador? Exporta allí tu progreso, en Ajustes y Respaldo, e impórtalo aquí.
export-failed = No se creó el respaldo: { $cause }.
export-nothing = Aún no hay progreso que exportar.
export-incomplete = No se creó el respaldo porque un archivo guardado está dañado o no se puede leer.
export-exists = ya existe un archivo con ese nombre
import-done = Añadido del respaldo: { $list }
    .records = récords { $count }
    .levels = niveles { $count }
    .runs = vuelos suspendidos { $count }
    .ghosts = fantasmas { $count }
    .settings = ajustes { $count }
    .removed = en la papelera { $count }
import-nothing-new = Ya tienes todo lo de ese respaldo.
import-failed = { $file }: no se pudo importar: { $cause }
import-foreign = no es un respaldo de Tiltwing
import-none = Ningún archivo de la carpeta lleva tiltwing-progress en el nombre.

## Diagnostics

diagnostics-heading = Diagnóstico
    .hint = Qué enviar al reportar un error
diagnostics-copy = Copiar
diagnostics-copied = El diagnóstico está en el portapapeles.
diagnostics-unknown = sin datos
diagnostics-none = no hay
diagnostics-system = Sistema
    .value = Tiltwing { $version } en { $system }
diagnostics-gpu = GPU
diagnostics-driver = Driver
diagnostics-bits = Bits
    .value = color { $colour }, profundidad { $depth }
diagnostics-window = Ventana
    .value = { $width } × { $height }, densidad { $density }
diagnostics-rate = Cuadros
    .value = pantalla { $display }, juego { $game }
diagnostics-sensor = Sensor
    .gravity = gravedad, { $rate }
    .accelerometer = solo acelerómetro, { $rate }
diagnostics-audio = Audio
    .value = { $rate }, búfer de { $frames } muestras, { $underruns ->
        [one] { $underruns } corte
       *[other] { $underruns } cortes
    }
diagnostics-heat = Calor
    .normal = normal
    .hot = alto
    .very-hot = muy alto
diagnostics-panic = Último fallo
hertz = { $number } Hz

## Frame figures

figures-frame-median = Cuadro, mediana
figures-frame-slow = Cuadro, p99
figures-step-median = Paso, mediana
figures-draw-calls = Llamadas GPU
figures-triangles = Triángulos
figures-render-scale = Escala render
milliseconds = { $number } ms

## Credits

credits-heading = Créditos
credits-licences = Licencias
credits-version = Versión { $version }{"  ·  "}Sin cuenta, anuncios ni red
credits-game = Juego
    .credit = Software libre, con licencia MIT o Apache 2.0
credits-art = Arte y sonido
    .credit = El código del juego crea cada modelo, icono y nota
credits-typeface = Fuente
    .credit = Inter, de The Inter Project Authors, con licencia SIL OFL 1.1
credits-crates = Hecho con
    .credit = Rust, macroquad, kira, glam, gilrs, serde y más
credits-more = Las licencias están en las páginas siguientes.

## Saves

stored-profile = perfil
stored-recording = grabación
stored-run = vuelo suspendido
stored-progress = archivo de progreso
stored-ghost = fantasma de un amigo
stored-draft = pista sin terminar
stored-level = nivel
save-restored = Tu { $what } se dañó, así que se cargó su respaldo. El archivo dañado es { $file }.
save-damaged = Tu { $what } se dañó y no se pudo cargar. El archivo dañado es { $file }.
save-newer = Tu { $what } es de una versión más nueva de Tiltwing, así que no se sobrescribirá.
save-unreadable = Tu { $what } no se pudo leer y no se sobrescribirá: { $cause }.
save-failed = No se pudo guardar tu { $what }: { $cause }.
save-no-folder = No hay carpeta donde guardar, así que el progreso se perderá al salir.
save-no-storage = Este navegador no deja guardar, así que el progreso dura hasta que salgas. Expórtalo en Ajustes o abre el juego en otro navegador.
save-too-large = supera el límite de { $megabytes } MB
save-other-copy = Otra ventana había guardado su propia versión. Está en la papelera, en Mis niveles.
disk-full = el disco está lleno
disk-read-only = el disco es de solo lectura
disk-denied = se denegó el permiso
disk-not-found = no se encontró el archivo
file-foreign = no es el tipo correcto de archivo de Tiltwing
file-damaged = el archivo está dañado o incompleto
file-malformed = su contenido no es válido
run-adapted = El juego cambió desde este vuelo. Conservas tu progreso; los enemigos se reinician.
run-not-resumed = No se pudo continuar tu vuelo: { $cause }.
run-ended-elsewhere = Ese vuelo ya no está guardado. Puede que terminara en otra ventana.

## Notices

pad-connected = Se conectó un mando.
pad-disconnected = Se desconectó un mando.
trace-failed = No se pudo escribir la traza: { $cause }.
score-banked = Se guardaron tus { $score } puntos.
phone-is-hot = Teléfono caliente: la imagen se simplifica hasta que se enfríe.
graphics-failed = el driver gráfico no puede ejecutar el juego: { $cause }

## What is wrong with a level

fault-in-table = { $table } { $predicate }
fault-in-value = `{ $key }` { $predicate }
fault-top-table = el nivel

fault-unreadable = no se puede leer: { $cause }
fault-too-large = supera el límite de { $megabytes } MB
fault-not-text = no es texto UTF-8 ni UTF-16 con BOM: guarda el archivo como UTF-8
fault-damaged-png = no se puede leer como PNG: { $cause }
fault-not-png = es una imagen { $format }: guárdala como PNG
fault-too-many-pixels = tiene demasiados píxeles: el límite es { $limit } por lado
fault-coloured = está en color: guárdala en escala de grises
fault-image-not-sent = llegó sin su mapa de alturas: pide que usen Compartir en Mis niveles, que envía ambos
fault-no-such-level = no hay ningún archivo ni nivel incluido con ese nombre (`tiltwing levels` los muestra)
fault-too-large-to-be-a-level = es demasiado grande para ser un nivel
fault-not-toml = no es TOML válido: { $cause }
fault-newer-format = es { $format }, pero este Tiltwing lee hasta el formato { $known }: requiere una versión más nueva
fault-backslash = entre comillas dobles, la barra inversa inicia un escape: en una ruta, usa `/`
fault-no-break-space = tiene un espacio duro: escribe uno normal
fault-curly-quotes = tiene comillas curvas: escríbelas rectas
fault-dash = tiene una raya como signo menos: escribe un guion
fault-too-deep = aquí hay más de { $deepest } corchetes o llaves sin cerrar
fault-unknown-name = no puede ser `{ $word }`: { $advice }
fault-did-you-mean = ¿quisiste decir `{ $name }`?
fault-use-one-of = elige entre { $names }
fault-unknown-key = clave desconocida `{ $word }` en { $table }: { $advice }
fault-key-twice = `{ $key }` aparece dos veces en { $table }
fault-needs-key = necesita `{ $key }`
fault-wrong-type = debe ser { $wanted }, pero su tipo es { $found }
fault-type-number = un número
fault-type-text = texto entre comillas
fault-type-flag = true o false
fault-type-list = una lista
fault-type-table = una tabla
fault-single-brackets = debe ser una lista: encabeza cada tabla con corchetes dobles
fault-not-whole = debe ser un número entero, no { $number }
fault-not-finite = debe ser un número finito, no { $number }
fault-vast = es demasiado grande: { $number }
fault-negative = no admite negativos, y vale { $value }
fault-out-of-range = debe ir de { $low } a { $high }, pero vale { $value }
fault-wrong-length = debe tener { $most } entradas, no { $length }
fault-too-short = tiene pocas entradas: { $length }, y el mínimo es { $least }
fault-too-long = debe tener como máximo { $most } entradas, no { $length }
fault-misplaced = solo se usa con { $belongs }
fault-past-edge = llega a ({ $x }, { $y }), fuera de la arena, que abarca ±{ $half_size }
fault-over-ceiling = llega a una altura de { $z }, fuera de la arena, cuyo techo es { $ceiling }
fault-too-many = supera en total el límite de { $limit }
fault-too-many-anchors = hace que sólidos y anclas superen el límite de { $limit }
fault-too-dense = es demasiado denso cerca de ({ $x }, { $y }): los sólidos de allí pesan { $weight }, y el límite es { $limit }. Sepáralos o usa menos
fault-too-many-among-solids = tiene demasiados para los sólidos y peligros cercanos: su carga es { $load }, y el límite es { $limit }. Usa menos o aléjalos
fault-ring-shape = necesita una sola clave entre `position`, `trail` y `circle`
fault-flat-with-peaks = no puede ser llano y tener picos o valles: usa kind = "hills"
fault-valley-points = admite como máximo { $limit } puntos en total
fault-image = indica { $file }, pero { $cause }
fault-no-rings = pide anillos, pero el nivel no tiene ninguno
fault-no-enemies = es una cacería, pero el nivel no tiene enemigos
fault-outlasts-limit = es { $limit }, así que el nivel se pierde antes de resistir sus { $seconds } segundos
fault-ring-on-edge = tiene uno en ({ $x }, { $y }), a menos de { $edge_margin } m del borde, donde la nave da la vuelta
fault-ring-too-far = tiene uno a { $distance } m de la salida, muy lejos para un `time_limit` de { $limit }
fault-target-too-high = tiene un objetivo { $over_ceiling } m sobre el techo, muy alto para dispararle o atraerlo
fault-arena-too-small = tiene un `{ $id }`, cuyo combate requiere un `half_size` de { $room } o más
fault-wave-too-late = tiene un objetivo en la oleada { $wave }, que no llega dentro de un `time_limit` de { $limit }
fault-anchor-ends-hunt = tiene objetivos que deben reaparecer para llegar a { $count }, así que el nivel se pierde si cae su ancla
fault-challenge-no-win = tiene uno que exige ganar, pero este nivel nunca acaba en victoria
fault-challenge-too-many = tiene uno que pide { $count }, pero este nivel permite como mucho { $most }
fault-challenge-needs-objective = tiene uno que necesita un objetivo de tipo { $kinds }
fault-challenge-other-ship = tiene uno que necesita la nave `{ $wanted }`, pero este nivel siempre se vuela con `{ $given }`
fault-challenge-too-quick = tiene uno que pide ganar en menos de { $seconds } s, pero ganar lleva al menos { $least } s
fault-challenge-must-shoot = tiene uno que prohíbe disparar, pero un objetivo de este nivel solo cae a tiros
fault-medals-mixed = no se puede usar junto con `bronze`, `silver` o `gold`: un nivel da medallas por puntos o por tiempo
fault-medals-untimed = da medallas por tiempo, pero este nivel no se puede ganar más rápido: usa `bronze`, `silver` y `gold`
fault-medal-not-faster = debe ser menor que `{ $other }`, porque una medalla mejor exige un tiempo más rápido
fault-gap-outside = debe caber en su muro, de { $width } m de ancho y { $height } m de alto
fault-mover-too-fast = mueve parte de su sólido a { $speed } m/s, y el límite es { $limit }: dale más `seconds`
fault-path-goes-nowhere = debe llevar a algún sitio: son desplazamientos desde la posición del sólido
fault-nothing-named = no puede ser `{ $word }`: ningún sólido, peligro, enemigo o vehículo tiene ese `name`
fault-cannot-start = no puede iniciar `{ $name }`: necesita un sólido móvil, un peligro, un vehículo o enemigos de la primera oleada que nada más inicie
fault-cannot-stop = no puede detener `{ $name }`: necesita un peligro que nada más detenga
fault-cannot-open = no puede abrir `{ $name }`: necesita un sólido sin otro movimiento
fault-cannot-destroy = no puede ser `{ $name }`: necesita enemigos o un sólido con `health`
fault-cannot-shed = no puede desprender `{ $name }`: necesita sólidos con `health`, `mover` o `rides`
fault-gate-without-course = necesita un circuito, es decir, un objetivo cuyos anillos se cruzan en orden
fault-fork-leads-nowhere = necesita un rastro que salga de un circuito con `in_order = true` y vuelva a él más adelante
fault-cannot-shed-target = no puede desprender `{ $name }`: es un blanco, y su objetivo no podría cumplirse nunca
fault-cannot-snap = no puede ser `{ $name }`: necesita enemigos que puedan sufrir un Tirón
fault-not-a-solid = no puede ser `{ $name }`: necesita un sólido
fault-one-condition = necesita una sola clave entre `zone`, `time`, `rings`, `kills`, `destroyed`, `snapped`, `objective` y `won`
fault-enemy-in-solid = tiene uno en ({ $x }, { $y }, { $z }), dentro de un sólido
fault-colour = debe tener seis dígitos hexadecimales, como "#c83828"
fault-ring-in-solid = tiene un anillo en ({ $x }, { $y }), dentro de un sólido
fault-start-in-solid = pone la nave dentro de un sólido
fault-both-objectives = no puede ir junto con `[[objectives]]`: usa solo uno de los dos
fault-for-whole-level = vale para todo el nivel: ponlo en un solo objetivo
fault-endless-in-sequence = no puede ser infinito, pues hay otros antes o después
fault-with-trail = un `trail` o un `circle`
fault-with-circle = un `circle`
fault-with-survive = kind = "survive", "defence" o "assault": para un plazo, usa `time_limit`
fault-with-count = kind = "rings" o "hunt", u otro que pida anillos o tenga objetivos
fault-with-end = una `route` sin `circuit`
fault-with-no-range = un rayo sin `range`
fault-with-no-holder = un grupo sin `held_by`
fault-with-green-trail = un `trail` con `worth` mayor que 1 y sin `rides`
fault-with-no-tie = un grupo sin `tied_to`
fault-with-post = un poste: un sólido quieto y vertical, de 40 m de ancho como máximo y 40 m de alto como mínimo
fault-with-no-subject = un `show` sin `subject`
fault-with-engine = un tipo que se mueva
fault-with-guns = un tipo que dispare
fault-cannot-hold = no puede ser `{ $name }`: necesita un único sólido, con `health`
fault-not-one-vehicle = no puede ser `{ $name }`: necesita un único vehículo con ese `name`
fault-rider-above-ground = es un lugar de un vehículo, así que no puede ser `above_ground`
fault-route-goes-nowhere = necesita una `route` o un `circuit` que lleve a algún sitio
fault-never-arrives = tiene un `circuit`, así que nunca llegaría
fault-boss-without-body = necesita un sólido montado con `rides`
fault-boss-phases = necesita { $count } `[[objectives]]`, uno por fase
fault-no-rivals = es una carrera, pero ningún vehículo es `rival`
fault-no-ward = no tiene nada que proteger: dale a un sólido `health` y `ward = true`
fault-sector-in-file = es solo para los sectores que genera una Expedición: quítala

## Outside the game

page-no-webgl = Tiltwing necesita WebGL 2, y este navegador no lo ofrece. Prueba uno más reciente o activa su aceleración gráfica.
page-restart = Reiniciar

store-subtitle = Inclina, vuela y da el tirón
store-summary = Inclina y vuela por cinco mundos, burla a drones con correa y reta a tus amigos.
store-keywords = vuelo,nave espacial,inclinar,carreras,arcade,sin conexión,3D,disparos,editor de niveles
store-about = Inclina el teléfono para girar y acelerar, toca para subir y cruza anillos con tu nave sobre islas, cañones, hielo, lava y una luna. Cada dron que te persigue lleva correa: aléjalo demasiado y un tirón lo dejará indefenso.
store-content = Hay 25 misiones con cinco jefes y 75 desafíos, cuatro naves por conseguir, una pista nueva cada día y oleadas sin fin. En Expedición tienes una vida para cruzar los cinco mundos, con una ruta y unas mejoras nuevas cada vez.
store-sharing = Crea tu propia pista con solo volarla y envíasela a un amigo como enlace o código QR, para que corra contra tu fantasma.
store-privacy = Tiltwing no recopila nada. No tiene cuentas, anuncios, compras ni rastreo, y nunca usa la red. Tu progreso se queda en tu dispositivo, y una pista solo sale de él cuando la compartes.
