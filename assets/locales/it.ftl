# Model-written, and not reviewed by a native speaker.

## The language itself

language-name = Italiano
number-group = {"."}
number-decimal = {","}
date = { $day } { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    } { $year }

## Content

world-atoll = Atollo
world-canyon = Canyon
world-glacier = Ghiacci
world-ember = Brace
world-orbit = Orbita

weapon-bolt = Dardo
weapon-spread = Ventaglio
weapon-homing = Missile
weapon-lance = Lancia

pickup-shield = Scudo
    .running = Scudo
pickup-repair = Scafo riparato
pickup-magnet = Attira anelli
    .running = Magnete
pickup-weapon = { $weapon } { $power }

boss-carrier = Portadroni: spara ai nuclei accesi
boss-serpent = Serpente: schiva, poi spara

feat-bullseye = Centro
    .about = Passa proprio al centro di un anello.
    .challenge = { $count ->
        [one] Fai un Centro
       *[other] Fai { $count } Centri
    }
feat-near_miss = Brivido
    .about = Sfiora un colpo, o un ostacolo ad alta velocità.
    .challenge = { $count ->
        [one] Prova un Brivido
       *[other] Prova { $count } Brividi
    }
feat-skim = Rasoterra
    .about = Vola al massimo, a filo del suolo, per due secondi.
    .challenge = { $count ->
        [one] Vola Rasoterra
       *[other] Vola Rasoterra { $count } volte
    }
feat-thread = Cruna
    .about = Attraversa un varco stretto senza toccarlo.
    .challenge = { $count ->
        [one] Infila una Cruna
       *[other] Infila { $count } Crune
    }
feat-streak = Tripletta
    .about = Distruggi tre nemici in rapida successione.
    .challenge = { $count ->
        [one] Fai una Tripletta
       *[other] Fai { $count } Triplette
    }
feat-snap = Strattone
    .about = Fatti seguire da un segugio finché il guinzaglio lo strattona. Resta stordito e abbatte i droni che urta.
    .challenge = { $count ->
        [one] Dai uno Strattone
       *[other] Dai { $count } Strattoni
    }
feat-lure = Finta
    .about = Vira stretto presso un muro: il segugio che hai in coda ci si schianta.
    .challenge = { $count ->
        [one] Elimina un drone con una Finta
       *[other] Elimina { $count } droni con le Finte
    }
feat-cut = Taglio
    .about = Abbatti un'ancora e cade tutto il suo branco.
    .challenge = { $count ->
        [one] Abbatti un'ancora
       *[other] Abbatti { $count } ancore
    }
feat-slice = Fendente
    .about = Attraversa in Scatto un guinzaglio teso per staccarne il drone.
    .challenge = { $count ->
        [one] Trancia un guinzaglio
       *[other] Trancia { $count } guinzagli
    }
feat-wrap = Groviglio
    .about = Porta un segugio attorno a un pilastro. Il guinzaglio si avvolge e lui ci si schianta.
    .challenge = { $count ->
        [one] Avvolgi un drone a un pilastro
       *[other] Avvolgi { $count } droni ai pilastri
    }

enemy-chaser = Segugio
    .about = Ti affianca, lampeggia e sperona. Vira o sali quando lampeggia, o tira dritto per strattonarlo. In Infinito alcuni sono più veloci di te.
enemy-interceptor = Intercettore
    .about = Ti taglia la strada, si ferma e carica dritto. Spara quando si ferma, o vira.
enemy-gunship = Cecchino
    .about = Resta a distanza e spara dove sarai. Avvicinati a zigzag.
enemy-swarmer = Vespa
    .about = Sperona, e non è mai sola. Attirale fuori, poi girati e spara nel mucchio.
enemy-rover = Rover
    .about = Si muove a terra e spara in alto. Colpiscilo da lontano e non volare mai dritto.
enemy-carrier = Portadroni
    .about = Lancia vespe e la sua corazza ferma ogni colpo. Distruggi i quattro nuclei sul bordo.
enemy-warden = Custode
    .about = Sperona dietro uno scudo. Strattonalo, fagli una Finta o travolgilo con uno Scatto.
enemy-turret = Torretta
    .about = Spara a tutto ciò che vede. Resta al riparo o vola a zigzag.
enemy-mine = Mina
    .about = Si avvicina col suo guinzaglio corto ed esplode. Sparale da lontano o passa a tutta velocità.
enemy-tandem = Tandem
    .about = La coppia ti falcia col raggio che la unisce. Abbatti uno dei due.
enemy-serpent = Serpente
    .about = Il collo è il suo guinzaglio. Schiva il morso e spara finché è stordito.

ship-tiltwing = Tiltwing
    .about = Brava in tutto, prima in niente.
ship-wren = Colibrì
    .about = Piccola e agile. Le prodezze ricaricano il doppio di Scatto.
ship-swift = Rondone
    .about = Veloce e fragile, vira largo. Le prodezze valgono il 75% in più.
ship-condor = Condor
    .about = Larga e pesante, con cannoni rapidi e scafo robusto.

paint-pearl = Perla
paint-lagoon = Laguna
paint-rescue = Soccorso
paint-cobalt = Cobalto
paint-blossom = Petalo
paint-venom = Veleno
paint-midnight = Notturno
paint-gilt = Oro

trail-ion = Ioni
trail-aurora = Aurora
trail-morse = Morse
trail-comet = Cometa
trail-stardust = Stellare
trail-spectrum = Iride

upgrade-plating = Corazza
    .about = Lo scafo regge un colpo in più.
upgrade-rapid-fire = Tiro rapido
    .about = I cannoni sparano circa il 20% più in fretta.
upgrade-heavy-shot = Tiro pesante
    .about = Ogni colpo fa un danno in più.
upgrade-tail-gun = Tiro di coda
    .about = Ogni raffica spara anche un colpo all'indietro.
upgrade-capacitor = Batteria
    .about = Lo Scatto si ricarica da sé, più in fretta con ognuna.
upgrade-shockwave = Onda d'urto
    .about = Un colpo subito distrugge i droni vicini. La seconda raddoppia il raggio.
upgrade-mechanic = Meccanico
    .about = Ripara un colpo prima dell'ultimo scontro di un mondo, o ogni due ondate.
upgrade-overhaul = Revisione
    .about = Scafo riparato e Scatto carico, all'istante.
upgrade-whiplash = Frustata
    .about = Uno Strattone salta al branco vicino.
upgrade-backlash = Contraccolpo
    .about = Un drone strattonato esplode e distrugge quelli vicini.
upgrade-salvage = Recupero
    .about = Le mosse col guinzaglio danno rottami, che poi riparano un colpo.
upgrade-turncoat = Voltagabbana
    .about = Un drone strattonato combatte per un po' al tuo fianco.
upgrade-afterglow = Bagliore
    .about = Ogni mossa col guinzaglio ti protegge per un attimo.
upgrade-razor = Rasoio
    .about = A tutta velocità tagli i guinzagli senza Scatto.
upgrade-live-wire = Alta tensione
    .about = Un guinzaglio tagliato distrugge i droni vicini al suo capo.
upgrade-air-brake = Aerofreno
    .about = Frena di colpo a tutta velocità per strattonare chi ti insegue.
upgrade-wake = Scia tagliente
    .about = Lo Scatto lascia una linea che taglia droni e guinzagli.
upgrade-sonic-boom = Boato sonico
    .about = Lo Scatto stordisce tutti i droni vicini.
upgrade-long-dash = Postbruciatore
    .about = Lo Scatto dura il 50% in più.
upgrade-phase = Fase
    .about = In Scatto ti feriscono solo il suolo e i muri.
upgrade-salvo = Salva
    .about = Lo Scatto lancia tre missili guidati per livello.
upgrade-ring-shield = Scudo di anelli
    .about = Gli anelli caricano uno scudo che para un colpo.
upgrade-ring-shot = Tiro d'anello
    .about = Ogni tre anelli parte un missile guidato.
upgrade-magnet-coil = Bobina
    .about = Prendi gli anelli da più lontano, anche schivando.
upgrade-dynamo = Dinamo
    .about = Ogni quattro anelli ottieni uno Scatto.
upgrade-harvest = Raccolto
    .about = Gli anelli verdi riparano pian piano lo scafo.
upgrade-pulse = Impulso
    .about = Un Centro distrugge i droni vicini.
upgrade-wing-guns = Cannoni alari
    .about = Altri due cannoni sparano ai droni ai tuoi lati.
upgrade-breaker = Spezzascudi
    .about = I tuoi colpi passano lo scudo di un Custode.
upgrade-flak = Schegge
    .about = Un drone distrutto danneggia quelli vicini.
upgrade-point-defence = Difesa ravvicinata
    .about = Ogni pochi secondi abbatte un colpo in arrivo.
upgrade-bumper = Paraurti
    .about = Con lo Scatto pieno, uno schianto costa lo Scatto e non lo scafo.
upgrade-whirlwind = Turbine
    .about = Un'inversione distrugge i droni vicini.
upgrade-second-wind = Secondo fiato
    .about = Sopravvivi una volta all'ultimo colpo, con 2 di scafo.
upgrade-flywheel = Volano
    .about = Gli Scatti accumulano energia, che poi ripara un colpo.

mode-daily = Del giorno
    .about = Ogni giorno un percorso e una regola nuovi, uguali per tutti. Vinci più giorni di fila per fare una serie. Un giorno saltato resta aperto una settimana.
mode-endless = Infinito
    .task = Resisti
    .about = Ondata dopo ondata, con una miglioria ogni tre. Non si vince e non si scappa: conta solo il punteggio.
mode-swarm = Sciame
    .task = Fai pulizia
    .about = Duemila droni riempiono il cielo e ognuno torna un secondo dopo essere caduto. Abbattine 400.
mode-classic = Classica
    .task = Dieci anelli
    .about = Il gioco allo stato puro: anelli in ordine libero, undici segugi e suolo innocuo. Trova il giro più veloce.

## The built-in levels

mission-first-light = Prime luci
    .brief = Alba. Tra gli archi marini, fino al faro.
    .say-1 = Buongiorno, pilota. Un faro ha chiamato tutta la notte.
    .say-2 = Gli anelli verdi valgono cinque. Cerca sopra quelli d'oro.
    .say-3 = Non c'è nessuno. Solo un cavo che sale nel cielo.
mission-updraft = Ascesa
    .brief = Mezzogiorno. Cavalca le termiche sui faraglioni, poi tuffati sotto i ponti e in una grotta.
    .say-1 = Il cavo va a est. Quelle spirali bianche ci porteranno su.
    .say-2 = Via libera. Scatta ora e la catena regge.
mission-reef-raiders = I predoni
    .brief = Una petroliera arenata è un nido di droni. Abbatti le ancore, poi attraversa lo scafo.
    .say-1 = Droni, tutti al guinzaglio. Non gli piacciamo.
    .say-2 = Le ancore rosse reggono i guinzagli. Abbattile.
    .say-3 = Qualcuno ha messo qui le ancore. Usciamo dagli scafi.
mission-honeypot = Dolce esca
    .brief = Tramonto. Branchi con scudi covano mucchi d'oro. Rubalo e tira dritto fino allo Strattone.
    .say-1 = I colpi rimbalzano su quel custode. Prendi gli anelli e vai.
    .say-2 = Strattone! Lo scudo è caduto. Girati e spara.
    .say-3 = Due vie: oro sicuro a sinistra, verde sorvegliato a destra.
    .say-4 = Non sorvegliano l'oro. Lo raccolgono.
mission-leviathan = Leviatano
    .brief = Una tempesta e un serpente marino. Schiva il morso e spara quando il suo stesso collo lo stordisce.
    .boss = Leviatano
    .say-1 = Il collo è il suo guinzaglio. Schiva il morso, poi spara.
    .say-2 = È senza testa, ma nuota ancora. Spara alle pinne sul dorso.
    .say-3 = Altre due teste! Vale lo stesso trucco.
mission-river-run = Le rapide
    .brief = Sfida tre rivali tra i bivi di una gola. Attraversa i guinzagli in Scatto ed evita l'ultimo posto.
    .say-1 = Corrieri sulla nostra rotta. Il primo alla diga avrà notizie.
mission-gauntlet = Treno di fuoco
    .brief = Tra gallerie e un viadotto, raggiungi il treno blindato prima che rientri.
    .say-1 = Quel treno porta via l'oro. Prima le torrette.
    .say-2 = Ora il carico. Vira se vedi una X rossa.
    .say-3 = Resta solo la motrice.
mission-mesa-hop = Saltamesa
    .brief = Alba. Da un altopiano all'altro, tra le pale di un parco eolico.
    .say-1 = Un parco eolico: tutta l'energia sale lungo il cavo.
    .say-2 = Vento di lato. Contrastalo.
mission-bounty = Ricercato
    .brief = Notte. Un drone è sfuggito al guinzaglio. Braccalo nelle strettoie del canyon.
    .say-1 = Ha spezzato il guinzaglio. Forse sa dove portano.
    .say-2 = Ci lancia di tutto. Vola a zigzag.
    .say-3 = Non ha più capsule. Finiscilo.
mission-dust-devil = Il Vortice
    .brief = Una trivella cammina nella sua tempesta di sabbia. Quando ti aggancia, girati e tira.
    .boss = Il Vortice
    .say-1 = La tempesta ha le gambe. Spara ai lanciatori sulle spalle.
    .say-2 = Arpioni! Fatti agganciare, poi girati e tira.
    .say-3 = La visiera è saltata. Spara alla caldaia.
mission-slalom = Slalom
    .brief = Pilastri di ghiaccio crollano al tuo passaggio. Batti il tempo.
    .say-1 = Il cavo passa sul ghiaccio. Le trivelle l'hanno crepato.
mission-summit = Vetta
    .brief = Alba. Sali fino all'antenna, poi scendi più veloce della valanga.
    .say-1 = Un ripetitore in vetta. Da lì potremo tracciare il cavo.
    .say-2 = Tracciato: va in orbita. E la neve si muove. Via!
mission-whiteout = Tormenta
    .brief = Bufera. Scorta tre rover e spazza via gli sciami col tuo nuovo Ventaglio.
    .say-1 = Quei rover portano carburante per un razzo. Ci servirà.
    .say-2 = Predoni sui due fianchi.
    .say-3 = Mortai. Continua a virare.
mission-wolf-pack = Il branco
    .brief = Notte. I branchi ti braccano nelle grotte di ghiaccio: i pilastri sono la tua arma migliore.
    .say-1 = Cacciano insieme. Avvolgi i loro guinzagli ai pilastri.
    .say-2 = I capi hanno lo scudo. Strattone o Groviglio!
mission-icebreaker = Rompighiaccio
    .brief = Tramonto. Una corazzata solca il fiordo. Falla trascinare sul ghiaccio dai suoi stessi droni.
    .boss = Rompighiaccio
    .say-1 = Quella nave ci taglia la via per il razzo. Spara ai cannoni.
    .say-2 = Droni da traino. Attirali di lato e la trascineranno.
    .say-3 = Sul ghiaccio! Ora l'altro lato.
    .say-4 = Ha la mascella rotta. Vola basso e spara al forno.
mission-caldera = Caldera
    .brief = I geyser battono il tempo attorno al vulcano. Poi erutta.
    .say-1 = I geyser vanno a ritmo. X rossa: uno sta per esplodere.
    .say-2 = Il suolo ci ascolta. Non volare dritto.
    .say-3 = Erutta! Corri alla rampa di lancio.
mission-firewalk = Via ardente
    .brief = In un tunnel vulcanico, con la lava che sale.
    .say-1 = Una scorciatoia per la fonderia. Non proprio deserta.
    .say-2 = La lava si alza. Sali.
mission-foundry = Fonderia
    .brief = In una fabbrica in funzione: presse, crogioli e porte da aprire a cannonate.
    .say-1 = I droni nascono qui. Occhio ai macchinari.
    .say-2 = Spara alle porte segnate in rosso.
    .say-3 = Tre forni. Distruggili prima che le porte si chiudano.
mission-last-stand = Baluardo
    .brief = Alba. Difendi il razzo col tuo nuovo Missile finché è pronto al lancio.
    .say-1 = Quel razzo ci porterà in orbita. Tienili lontani.
    .say-2 = Pieno fatto. Cecchini in arrivo.
    .say-3 = Trenta secondi. Ci scagliano contro tutto.
    .say-4 = Accensione.
mission-eclipse = Eclissi
    .brief = La portadroni spegne il sole. Stacca lo sciame e attira il resto nel reattore.
    .boss = La Portadroni
    .say-1 = Il razzo è partito, ma lei sbarra il cielo. Spara alle capsule.
    .say-2 = Fatti inseguire dallo sciame e passa sotto il reattore.
    .say-3 = L'occhio è aperto. Il raggio mira dove stai andando.
mission-moonfall = Pioggia lunare
    .brief = A filo dei crateri in una pioggia di meteore, col pianeta sopra di te.
    .say-1 = In orbita. Non sono meteore: qualcosa le sta lanciando.
    .say-2 = Ecco che arriva il resto.
mission-debris = Detriti
    .brief = In alto sopra la luna, tra relitti alla deriva.
    .say-1 = Tutti quelli saliti quassù prima di noi. Prudenza.
mission-trench = Trincea
    .brief = Lungo la trincea fino al reattore. La tua nuova Lancia trapassa un'intera fila di mine.
    .say-1 = Questa trincea alimenta la macchina. Seguila.
    .say-2 = I raggi vanno a ritmo. Passa sopra o aspetta.
    .say-3 = Il reattore. Distruggi i tre nuclei prima che si chiuda.
mission-hive = Vespaio
    .brief = Duemila vespe si addensano in muri e tunnel. Abbatti le loro ancore.
    .say-1 = Ogni muro di vespe dipende da una sola ancora. Abbattila.
    .say-2 = Ci stanno accerchiando. Resta al centro.
    .say-3 = Ecco il vespaio. Tre ancore reggono tutto.
mission-tether = Il Giogo
    .brief = La macchina che regge ogni guinzaglio. Stavolta al guinzaglio ci sei tu.
    .boss = Il Giogo
    .say-1 = Ogni guinzaglio finisce su quella bobina. Strattona le guardie sugli argani.
    .say-2 = Ora al guinzaglio ci siamo noi! Avvolgilo ai piloni.
    .say-3 = Scappa e ci trascina. Spara all'occhio!
    .say-4 = Ogni guinzaglio si è allentato. Portaci a casa, pilota.
mission-classic = Classica
    .brief = Dieci anelli in aperta pianura e undici segugi al guinzaglio.
mission-endless = Infinito
    .brief = Ondate che crescono finché cadi, con una miglioria ogni tre.
    .say-1 = Un vulcano si sveglia. Vira se vedi una X rossa.
    .say-2 = Eccone un altro.
    .say-3 = Ora sono tre.
    .say-4 = Sono tutti svegli.
mission-swarm = Sciame
    .brief = Duemila vespe. Abbattine quattrocento.
mission-proving-ground = Campo di prova
    .brief = Ogni ostacolo, insidia e drone, uno alla volta.
    .say-1 = La porta davanti si apre.
    .say-2 = Attirali fino in fondo al guinzaglio, o abbatti l'ancora.

## Challenges

challenge-time = Vinci in meno di { $time }
challenge-no-hits = Vinci senza subire colpi
challenge-no-shots = Vinci senza sparare
challenge-no-dash = Vinci senza Scatti
challenge-no-pickups = Vinci senza prendere bonus
challenge-flat-out = Vinci sempre a piena spinta
challenge-side-rings = { $count ->
        [one] Trova un anello verde
       *[other] Trova { $count } anelli verdi
    }
challenge-chain = Fai una catena di { $count } anelli
challenge-pack = Strattona { $count } droni insieme
challenge-kills = Distruggi { $count } nemici
challenge-rams = { $count ->
        [one] Travolgi un drone in Scatto
       *[other] Travolgi { $count } droni in Scatto
    }
challenge-first = Chiudi la gara in testa
challenge-wards = Integrità di ciò che difendi: { $percent }%
challenge-ship = Vinci con { $ship }

## Lessons

lesson-steer = Premi { $first } o { $second } per virare
    .tilt = Inclina di lato per virare
    .stick = Levetta a destra o a sinistra per virare
lesson-thrust = Tieni { $first } per accelerare
    .tilt = Inclina in avanti per accelerare
    .stick = Levetta in avanti per accelerare
lesson-brake = Tieni { $first } per frenare
    .tilt = Inclina verso di te per frenare
    .stick = Levetta indietro per frenare
lesson-climb = Tieni premuto { $first } per salire
    .touch = Tieni premuto per salire
    .slider = Regola la quota con il cursore
    .stick = Scorri in su su Spara per salire
lesson-rest = Lascia, e la nave segue la quota degli anelli
    .touch = Riposa il pollice. La nave segue la quota degli anelli
    .glide = Lascia, e la nave plana lentamente
    .one-touch = Sali a tocchi brevi per restare in quota
lesson-dive = Tieni premuto { $first } per la picchiata
    .touch = Tocca e fai scorrere il pollice in giù per la picchiata
    .one-touch = Lascia Salire per la picchiata
    .stick = Scorri in giù su Spara per scendere
lesson-turn = Premi { $first } per l'inversione
    .touch = Tocca la freccia a U per l'inversione
lesson-gate = L'anello largo è una porta. Devi attraversarla
lesson-speed = La velocità paga: al massimo, gli anelli valgono il triplo
lesson-fire = Tieni { $first } per sparare
    .touch = Tieni premuto il mirino per sparare
lesson-dash = { $first } per lo Scatto. Le prodezze lo ricaricano
    .touch = Tocca il fulmine per lo Scatto. Le prodezze lo ricaricano
lesson-snap = Vola dritto finché il guinzaglio lo strattona
lesson-lure = Vira stretto a un pilastro: il segugio ci si schianta
lesson-slice = { $first } per tranciare in Scatto il guinzaglio rosso
    .touch = Tocca il fulmine e trancia in Scatto il guinzaglio rosso
lesson-wrap = Gira attorno a un pilastro per avvolgere i guinzagli dei segugi

## Keys

key-name =
    .Left = Sinistra
    .Right = Destra
    .Up = Su
    .Down = Giù
    .Space = Spazio
    .Ctrl = Ctrl
    .Shift = Maiusc
    .Alt = Alt
    .Enter = Invio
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
hud-climb = Sali
hud-dash = Scatto
hud-next-item = Cambia
hud-feats = { $feat } ×{ $count }
hud-crash = Schianto
hud-leash = Vai e strattonali
hud-snapped = Storditi: vira e spara
hud-hooked = Arpione! Girati e tira
hud-skip = Premi Spara per saltare
    .touch = Tocca per saltare
hud-too-hot = Scotta: sali!
hud-checkpoint = Checkpoint
hud-away = a { $metres } m
hud-goal-above = sali
hud-goal-below = scendi
hud-goal-behind = torna indietro
hud-gate-missed = Porta mancata. Torna indietro!
hud-boss-behind = Il boss è dietro di te
hud-challenge-met = Fatto: ora vinci
hud-challenge-lost = Sfida persa
hud-left = ancora
hud-of-needed = su { $count }
hud-to-finish = ora al traguardo
hud-to-go = all'arrivo
hud-place = { $place }º posto su { $all }
hud-pursued = { $metres } m di margine
hud-overrun = Ti è addosso: corri!
hud-behind = Resta avanti
hud-getaway = Sta scappando
hud-wards = Difendi
hud-hold-out = resisti
hud-wave = Ondata { $number }
hud-sector = Settore { $number } di { $all }
expedition-sector = Settore
hud-choose-gate = Scegli una porta
hud-race-lost = Gara persa: nessun premio
hud-edge = Limite dell'arena
part-hull = Scafo
    .about = Ogni colpo toglie una tacca
part-multiplier = Moltiplicatore
    .about = Sale con anelli, prodezze e nemici
part-speed = Bonus velocità
    .about = Più veloce, più punti
part-radar = Radar
    .about = I punti rossi sono nemici
part-gauge = Altimetro
    .about = La tua quota e quella della meta
part-objective = Obiettivo
    .about = Cosa serve per vincere
part-goal-arrow = Indicatore
    .about = Al prossimo anello o bersaglio
part-gate = Porta
    .about = Devi attraversarla
part-mirror = Retrovisore
    .about = Mostra chi ti insegue
part-threat = Minaccia
    .about = Nemico o colpo fuori vista
part-enemy = Nemico
    .about = Sotto c'è un drone
part-danger = Pericolo
    .about = Arriva un attacco: vira!
part-dash = Scatto
    .about = Ogni arco è una carica
part-turn = Inversione
    .about = Ti gira in un secondo
part-recentre = Ricentra
    .about = Questa presa diventa dritto
legend-tilt = Inclinazione
    .about = Come inclini il telefono
legend-score = Punti
    .about = I tuoi punti finora
legend-height-sign = Sulla meta
    .about = Sali, quota giusta o scendi
legend-clock = Orologio
    .about = Il tempo che ti resta
legend-loss-bar = Sotto l'obiettivo
    .about = Quanto manca alla sconfitta
legend-leash-bar = Sullo specchietto
    .about = Il guinzaglio: continua
legend-weapon = Arma
    .about = Nome e potenza
legend-sights = Mirino
    .about = Dove vanno i tuoi colpi
legend-headline = Messaggi
    .about = Avvisi, consigli e storia

## Shared words

best = Record { $score }
    .earlier-rules = vecchie regole
    .earlier-course = vecchia pista
    .assisted = con aiuto
count-of = { $count } / { $all }
count-of-tight = { $count }/{ $all }
percent = { $number }%
medal-for-a-win = Vinci
menu = Menu
ok = OK
cancel = Annulla
fly = Vola
watch = Guarda
days = { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    }
gap-ahead = { $seconds } s avanti
gap-behind = { $seconds } s indietro
gap-points-ahead = { $points } punti di vantaggio
gap-points-behind = { $points } punti di distacco
rings = Anelli
time = Tempo
score = Punti

## The title

title-play = Gioca
title-continue = Continua
title-mission = { $number } · { $name }
title-missions = Missioni
title-hangar = Hangar
title-more = Altro
title-make = Crea
free-flight = Volo libero
    .about = Niente nemici, punti o danni. Vola quanto vuoi.
expedition = Spedizione
    .brief = Una vita per tutti e cinque i mondi.
    .about = Una vita, cinque mondi. Scegli la via a ogni bivio e potenzia la nave. Ogni partita è diversa.
expedition-new = Nuova partita
expedition-again = Stessa rotta
expedition-weekly = Rotta della settimana
    .about = Uguale per tutti
expedition-rank = Grado { $number }
    .locked = Vinci per aprire il grado successivo.
    .first = Nessuna regola in più.
    .opened = Grado { $number } aperto.
expedition-kit = Kit: { $name }
expedition-result = { $count }/{ $all } settori · { $score }
expedition-won = Tutti e cinque i mondi
expedition-over = Fine nel settore { $number }
goal-heading = Traguardi
goal-sectors = { $count ->
        [one] Completa un settore
       *[other] Completa { $count } settori
    }
goal-rings = Prendi { $count } anelli
goal-twice = Per due volte: { $task }
goal-in-one-run = In una partita: { $task }
goal-all-met = Hai raggiunto ogni traguardo.
goal-met = Novità per la Spedizione: { $name }
kit-scout = Esploratore
kit-gunner = Mitragliere
kit-wrangler = Buttero
kit-hunter = Cacciatore
kit-courier = Corriere
kit-lancer = Lanciere
kit-collector = Collezionista
kit-bulwark = Baluardo
kit-tamer = Domatore
kit-duellist = Duellante
rank-crowds = Ogni branco ha un drone in più.
rank-tripwires = In più: guinzagli tesi sbarrano la via.
rank-veterans = In più: l'ultimo scontro di ogni mondo è più duro.
rank-wardens = In più: i branchi sono Custodi o Intercettori.
rank-gunships = In più: Cecchini lungo la via.
rank-narrow-choice = In più: scegli fra due potenziamenti.
rank-barrage = In più: granate su ogni percorso.
rank-no-rest = In più: nessuna riparazione fra i mondi.
rank-no-repairs = In più: nessuna porta conduce all'officina.
sector-frontier = Nuovo mondo
    .reward = Potenziamento
    .risk = Nemici più forti
sector-hoard = Tesoro
    .reward = Anelli, arma
    .risk = Pochi nemici
sector-race = Gara
    .reward = Premio se vinci
    .risk = Tre rivali
sector-elite = Branco d'élite
    .reward = Potenziamento
    .risk = Molti nemici
sector-storm = Tempesta
    .reward = Potenziamento
    .risk = Raffiche e granate
sector-repair = Officina
    .reward = Scafo integro
    .risk = Breve e calmo
sector-boss = Boss
    .reward = Potenziamento
    .risk = Una lunga lotta
sector-guards = Guardie
    .reward = Nessun premio
    .risk = Tre ondate

## The Daily

daily-title = Del giorno, { $date }
daily-today = Oggi
daily-streak = Serie di { $days }
monday = Lun
tuesday = Mar
wednesday = Mer
thursday = Gio
friday = Ven
saturday = Sab
sunday = Dom
daily-clock = A tempo
    .brief = Il tempo stringe. Non rallentare e usa lo Scatto sui rettilinei.
daily-race = Gara
    .brief = Tre rivali volano con te. Arriva tra i primi due.
daily-pursuit = Fuga
    .brief = Un muro scende per la valle alle tue spalle. Non farti raggiungere.
daily-loan = In prestito
    .brief = Tutti volano con la stessa nave, qualunque sia il loro hangar.
daily-barrage = Artiglieria
    .brief = Piovono granate sulla tua rotta, fino alla fine. Vira se vedi una X rossa.
daily-infestation = Infestazione
    .brief = Branchi in agguato su tutto il percorso, e parti con un'arma alla massima potenza.
daily-thin-air = Aria fina
    .brief = Sali e scendi il 50% più in fretta. Tocchi leggeri.

## The hangar

hangar-ships = Navi
hangar-paints = Livree
hangar-trails = Scie
hangar-locked = { $stars ->
        [one] Ti manca una stella.
       *[other] Ti mancano { $stars } stelle.
    } Ogni medaglia e sfida ne vale una.
rating-speed = Velocità
rating-turn = Virata
rating-hull = Scafo
rating-guns = Cannoni
unlock-ship = la nuova nave { $name }
unlock-paint = la livrea { $name }
unlock-trail = la scia { $name }

## The guide

guide-flying = Volo
guide-hud = Schermo
guide-rules = Regole
guide-sentence = { $text }.
guide-feats = Prodezze
    .about = Ogni prodezza dà punti, alza il moltiplicatore e ricarica lo Scatto.
guide-enemies = Nemici
guide-statistics = Totali
guide-steer = Virare
    .touch = Abbassa il lato sinistro o destro del telefono.
    .keys = Tieni { $first } o { $second }.
    .pad = Levetta a destra o a sinistra.
guide-thrust = Velocità
    .touch = Inclina in avanti per accelerare, verso di te per frenare.
    .keys = { $first } accelera e { $second } frena. Altrimenti, velocità di crociera.
    .pad = Levetta in avanti per accelerare, indietro per frenare.
guide-rest = Quota
guide-fire = Sparare
    .touch = Tieni premuto il mirino. I cannoni regolano l'alzo da soli.
    .keys = Tieni { $first }. I cannoni regolano l'alzo da soli.
guide-dash = Scatto
    .touch = Tocca il fulmine per travolgere colpi e droni.
    .keys = Premi { $first } per travolgere colpi e droni.
guide-marker = L'indicatore
    .about = Porta al prossimo anello o bersaglio. Gli anelli verdi, nascosti, valgono di più.
guide-gates = Porte
    .about = Puoi mancare qualche anello, ma nessuna porta. Se ne manchi una, torna indietro.
guide-speed = La velocità paga
    .about = Anelli e prodezze valgono di più se acceleri, e il triplo al massimo.
guide-danger = La X rossa
    .about = Segna un nemico che sta per attaccare, o un punto che sarà colpito.
guide-score = Moltiplicatore
    .about = Sale con anelli, prodezze e abbattimenti, fino a ×10. Un colpo subito toglie 2.
guide-crashes = Schianti
    .about = Un frontale con rocce o muri costa un colpo. Un urto di striscio ti rallenta soltanto.
guide-leash = Guinzagli
    .about = Ogni drone ne ha uno. Vola oltre il suo limite e lo strattonerà indietro.
guide-stars = Stelle
    .about = Ogni medaglia e sfida è una stella. Sbloccano navi, livree e scie.
guide-feat-figures = { $points } punti · fatte: { $done }
guide-enemy-figures = Salute { $health } · { $points } punti
guide-unmet = Mai visto
    .about = Dopo il primo incontro, la guida ti dirà come batterlo.
statistic-stars = Stelle
statistic-streak = Serie attuale
statistic-longest-streak = Serie più lunga
statistic-wins = Vittorie
statistic-flights = Voli
statistic-time = Tempo in volo
statistic-distance = Distanza
statistic-kills = Abbattimenti
statistic-dashes = Scatti
hours-and-minutes = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
kilometres = { $number } km

## The mission map

map-world = Mondo { $number }
map-skip-to = Salta qui
map-locked = Bloccata
map-win-first = Vinci la missione { $number } per aprire questa.
map-win-or-skip = Vinci la missione { $number } per aprire questa, o saltala. Puoi saltarne solo una alla volta.
map-refusal = Vinci le missioni precedenti per aprirla.

## The player's own levels

levels-heading = I miei livelli
levels-invitation = Crea un percorso volando
    .about = Gli anelli si posano sulla tua rotta. Aggiungi archi, nemici e bonus, vinci una volta e sfida un amico a batterti.
levels-make = Crea percorso
levels-button =
    .edit = Modifica
    .rename = Rinomina
    .details = Dettagli
    .save = Salva file
    .remove = Elimina
levels-maker = Autore: { $name }
    .you = Tu
    .friend = Un amico
levels-based-on = Basato su { $name }
typing-hint = Scrivi e premi Invio. Esc annulla.
levels-paste = Incolla
levels-open = Apri file
levels-no-folder = Questo sistema non dà cartelle al gioco.
levels-fault-at-line = Riga { $line }: { $cause }
levels-misnamed = Il nome finisce in .txt: cambialo in .toml
levels-reloaded = Livello { $name } ricaricato.
bin-heading = Cestino
bin-nothing = Il cestino è vuoto. Qui restano i livelli che elimini e i voli che ricominci.
bin-level = Livello
bin-draft = Percorso incompiuto
bin-run = Volo sospeso
bin-restore = Ripristina
bin-restored = Ripristinato: { $name }.
bin-empty = Svuota
    .question = Eliminare tutto ciò che è nel cestino? Non si può annullare.
    .delete = Elimina

## Making a course

maker-heading = Crea un percorso
maker-world = Mondo
maker-relief = Terreno
    .flat = Piatto
    .gentle = Dolce
    .hilly = Mosso
    .steep = Ripido
    .hills = Colline
maker-hour = Ora
    .usual = Solita
    .dawn = Alba
    .noon = Giorno
    .sunset = Tramonto
    .night = Notte
    .eclipse = Eclissi
maker-weather = Meteo
    .clear = Sereno
    .storm = Tempesta
    .blizzard = Bufera
    .sandstorm = Sabbia
    .ash = Cenere
maker-shuffle = Rigenera
maker-open-map = Crea sulla mappa
maker-copy-mission = Copia missione
maker-start = Traccia in volo
maker-hint-fly = Vola dove vuoi: gli anelli si posano dietro
maker-hint-drop = Piazza qualcosa sull'indicatore davanti
maker-hint-finish = Pausa per modificare sulla mappa
maker-full = Il percorso è alla lunghezza massima.
maker-no-room = Troppo vicino a un altro tratto del percorso.
maker-assisted = Hai vinto con un aiuto o un checkpoint, quindi il livello è ancora da convalidare.
maker-usual-name = Il mio volo { $world }
maker-edit = Modifica ancora

item-arch = Arco
item-pillar = Pilastro
item-wall = Muro
item-tunnel = Tunnel
item-geyser = Geyser
item-shield = Scudo
item-repair = Ricambi
item-magnet = Magnete
item-rings = Scia di anelli
item-ring-circle = Giro di anelli
item-green-rings = Anelli verdi
item-guarded-rings = Anelli difesi
item-gate = Porta
item-checkpoint = Checkpoint
item-trigger = Innesco
item-door = Portone
item-tripwire = Cavo teso
item-vehicle = Veicolo
item-patrol = Pattuglia
item-rival = Rivale
item-peak = Vetta
item-valley = Valle
item-turn = Rotazione
item-swing = Oscillazione
item-topple = Caduta
item-slide = Scorrimento
item-path = Tragitto
item-watch = Sorveglianza
item-box = Blocco
item-bridge = Ponte
item-tower = Faro
item-crag = Rupe
item-ship = Petroliera
item-rig = Piattaforma
item-mast = Palo
item-rotor = Rotore
item-dam = Diga
item-tank = Serbatoio
item-dome = Cupola
item-dish = Antenna
item-chimney = Ciminiera
item-hall = Capannone
item-gantry = Gru
item-station = Base spaziale
item-array = Pannelli
item-rocket = Razzo
item-press = Pressa
item-ladle = Crogiolo
item-truck = Camion
item-engine = Locomotiva
item-wagon = Vagone
item-drone = Drone grande
item-anchor = Ancora
item-head = Testa di serpe
item-coil = Spira di serpe
item-tail = Coda di serpe
item-driller = Trivellatrice
item-drill = Trivella
item-hull = Scafo
item-saucer = Disco volante
item-spindle = Fuso
item-core = Punto debole
item-hump = Gobba
item-fin = Pinna
item-fluke = Pinna caudale
item-collar = Collare
item-skull = Teschio
item-leg = Gamba
item-grinder = Frantumatore
item-thrower = Lanciatore
item-harpoon = Arpione
item-visor = Visiera
item-boiler = Caldaia
item-warship = Corazzata
item-gun = Cannone
item-paddle = Ruota a pale
item-jaw = Mascella
item-furnace = Forno
item-moth = Falena
item-pod = Capsula
item-reactor = Reattore
item-eye = Occhio
item-lid = Palpebra
item-reel = Bobina
item-winch = Argano
item-pylon = Pilone
item-beam = Raggio
item-rocks = Caduta massi
item-wind = Vento
item-thermal = Termica
item-lava = Lava
item-shell = Artiglieria
item-twister = Tornado
item-avalanche = Valanga
item-birds = Uccelli
item-boat = Barca
item-waterfall = Cascata
item-smoke = Fumo
item-huts = Capanne
item-searchlight = Riflettore
item-craters = Crateri
item-shuttle = Navetta

piece-ambush = Imboscata
piece-arches = Archi
piece-balloons = Palloncini
piece-battery = Batteria
piece-beacons = Segnali
piece-bulkheads = Paratie
piece-cave = Grotta
piece-cloud = Nugolo
piece-crosswind = Vento laterale
piece-curtain = Sipario
piece-derrick = Trivella
piece-doors = Portoni
piece-escort = Scorta
piece-flock = Stormo
piece-forest = Foresta
piece-gates = Varchi
piece-geysers = Geyser
piece-hoard = Tesoro
piece-hurdles = Ostacoli
piece-jaws = Fauci
piece-kennels = Canili
piece-kettles = Calderoni
piece-launchpad = Base di lancio
piece-letterbox = Fessura
piece-lighthouse = Faro
piece-listeners = Radar
piece-maypole = Cuccagna
piece-maypoles = Due cuccagne
piece-mines = Mine
piece-needle = Cruna
piece-pendulums = Pendoli
piece-pincer = Tenaglia
piece-raid = Razzia
piece-rockfall = Frana
piece-rotors = Pale eoliche
piece-shuttles = Spole
piece-slalom = Slalom
piece-spillway = Sfioratore
piece-stacks = Ciminiere
piece-stairs = Scala
piece-switchback = Tornanti
piece-topple = Crollo
piece-tripwire = Cavo teso
piece-tunnel = Tunnel
piece-underpass = Sottopasso
piece-updraft = Ascesa
piece-viaduct = Viadotto
piece-web = Ragnatela
piece-wheel = Ruota
piece-whirlwinds = Trombe d'aria
piece-works = Fabbrica
piece-wreck = Relitto

## The editor

editor-start = Partenza
editor-finish = Arrivo
editor-copy-name = { $name } (copia)
editor-draft = Da convalidare
    .saved = Salvato · vinci per convalidarlo
editor-proved = Convalidato
    .medals = Il tuo volo suggerisce queste medaglie. Tocca una serie per usarla.
editor-unsaved = Non salvato
    .leaving = Le modifiche non sono salvate. Usa Condividi per tenerne una copia, o esci di nuovo per perderle.
editor-palette = Aggiungi
editor-group =
    .course = Percorso
    .enemies = Nemici
    .solids = Solidi
    .movers = Mobili
    .hazards = Pericoli
    .pickups = Bonus
    .pieces = Tratti
    .land = Terreno
editor-tool =
    .add = Aggiungi
    .lay = Traccia
    .lay-on = Prolunga
    .lay-again = Ritraccia
    .several = Selezione
    .level = Livello
    .ace = Test asso
    .novice = Test novizio
    .share = Condividi
    .options = Opzioni
    .link = Collega
    .duplicate = Duplica
    .delete = Elimina
    .test-here = Prova qui
    .done = Fatto
    .cancel = Annulla
    .trial = Vola
    .map = Mappa
    .three-d = 3D
    .height = Quota
    .turn = Ruota
    .size = Misura
    .leash = Guinzaglio
editor-hint =
    .empty = Traccia un percorso in volo, o aggiungi gli oggetti uno a uno.
    .map = Tocca un oggetto per modificarlo. Trascina per spostare la mappa.
    .three-d = Tocca un oggetto per modificarlo. Trascina per guardarti intorno.
    .place = { $name }: tocca dove va.
    .several = Tocca gli oggetti o racchiudili in un riquadro.
    .link = Tocca ciò che questo innesco apre o avvia.
    .link-rider = Tocca ciò che viaggia su questo veicolo.
    .thing = Trascina per spostare.
    .leash = Trascina per spostare. La maniglia bianca regola il guinzaglio.
    .curve = Trascina un punto, o toccalo per selezionarlo.
    .point = Trascina il punto, o ritraccia da qui.
    .trigger = Usa Collega per scegliere cosa apre o avvia.
    .gate = Rende obbligatorio l'anello più vicino. L'ultimo anello è sempre l'arrivo.
    .linked = Entrare nel cerchio apre o avvia l'oggetto in fondo alla linea.
    .group = Toccane uno per le sue opzioni.
    .deleted = Eliminato. La freccia in alto lo ripristina.
editor-selected = Selezionati: { $count }
editor-nothing-to-link = Tocca un solido, un pericolo o un nemico.
editor-not-a-number = Non è un numero.
editor-report =
    .ace = Asso simulato
    .novice = Novizio simulato
    .flying = in volo, { $time }
    .won = vittoria in { $time }
    .lost = sconfitta dopo { $time }
    .stalled = stallo dopo { $time }
    .unfinished = stop dopo { $time }
editor-tab =
    .about = Info
    .land = Terreno
    .objectives = Obiettivi
    .medals = Medaglie
    .challenges = Sfide
editor-objective = Obiettivo { $number }
editor-challenge = Sfida { $number }
editor-usual = Automatico
editor-off = Nessuno

field-name = Nome
field-brief = Descrizione
field-maker = Autore
field-world = Mondo
field-hour = Ora
field-weather = Meteo
field-land = Terreno
field-seed = Numero del terreno
field-hills = Collina più alta (m)
field-half-size = Da centro a bordo (m)
field-ceiling = Quota massima (m)
field-harmless-ground = Suolo innocuo
field-kind = Tipo
field-needed = Anelli richiesti
field-targets = Bersagli richiesti
field-in-order = Anelli in ordine
field-seconds = Secondi
field-vehicle = Veicolo
field-place = Posto all'arrivo
field-upgrade-every = Ondate/potenziamento
field-time-limit = Tempo limite (s)
field-wave-seconds = Tempo per ondata (s)
field-gold-time = Tempo oro (s)
field-silver-time = Tempo argento (s)
field-bronze-time = Tempo bronzo (s)
field-gold-score = Punti oro
field-silver-score = Punti argento
field-bronze-score = Punti bronzo
field-feat = Prodezza
field-count = Numero
field-percent = Percentuale
field-ship = Nave
field-objective = Parte dell'obiettivo
field-respawn = Ricompare dopo (s)
field-radius = Raggio (m)
field-height = Altezza (m)
field-crater = Raggio cratere (m)
field-width = Larghezza (m)
field-length = Lunghezza (m)
field-floor = Quota del fondo (m)
field-material = Materiale
field-health = Colpi per distruggere
field-gap-width = Larghezza varco (m)
field-gap-height = Altezza varco (m)
field-gap-left = Varco a sinistra (m)
field-gap-up = Varco dalla base (m)
field-target = È un bersaglio
field-ward = Da difendere
field-armoured = Immune agli spari
field-broken-by = Si rompe con
field-ship-leash = Guinzaglio nave (m)
field-reel = Riavvolge a (m/s)
field-movement = Movimento
field-axis = Asse
field-angle = Angolo (°)
field-move-x = Va a est (m)
field-move-y = Va a nord (m)
field-move-up = Sale (m)
field-rest = Attende (s)
field-speed = Velocità (m/s)
field-head-start = Anticipo (s)
field-stagger = Ritardo in fila (s)
field-pitch = Beccheggio (°)
field-roll = Rollio (°)
field-row = Numero in fila
field-every = Si ripete ogni (s)
field-active = Attivo per (s)
field-range = Mira entro (m)
field-lead = Resta avanti di (m)
field-slowest = Velocità minima (m/s)
field-surge = Accelera ogni (s)
field-jointed = Snodato come un treno
field-after-seconds = Dopo (secondi)
field-after-rings = Dopo (anelli)
field-after-kills = Dopo (abbattimenti)
field-say = Messaggio
field-checkpoint = Checkpoint
field-next-objective = Completa l'obiettivo
field-worth = Valore anello verde
field-fork = Seconda rotta
field-clockwise = Senso orario
field-leash = Guinzaglio (m)
field-sight = Vista (m)
field-anchor = Salute dell'ancora
field-spread = Dispersione (m)
field-formation = Formazione
field-wave = Ondata
field-raids = Attacca i protetti
field-weapon = Arma
field-power = Potenza dell'arma
field-shield = Scudo (s)

option-rock = Roccia
option-stone = Pietra
option-metal = Metallo
option-armour = Corazza
option-snap = Strattone
option-drag = Traino
option-lure = Finta
option-wrap = Groviglio
option-pull = Trazione
option-disc = Disco
option-wall = Muro
option-tunnel = Tunnel
option-rings = Prendi anelli
option-hunt = Distruggi bersagli
option-survive = Resisti
option-endless = Infinito
option-free = Volo libero
option-race = Gara
option-chase = Insegui un veicolo
option-escort = Scorta un veicolo
option-defence = Difendi
option-escape = Fuggi da un veicolo
option-assault = Distruggi in tempo
option-time = Vinci in tempo
option-unhurt = Senza subire colpi
option-peaceful = Senza sparare
option-dashless = Senza Scatti
option-unaided = Senza bonus
option-headlong = Piena spinta
option-greens = Anelli verdi
option-chain = Catena di anelli
option-feat = Fai una prodezza
option-pack = Strattona un branco
option-kills = Distruggi nemici
option-rams = Travolgi in Scatto
option-first = Chiudi in testa
option-wards = Difendi bene
option-ship = Nave obbligata

## Sharing

share = Condividi
share-send = Invia
share-copy-link = Copia link
share-copy-code = Copia codice
share-copied = Copiato. Mandalo a un amico.
share-refused = Il menu di condivisione non si è aperto. Copia invece il link.
share-with-ghost = Col fantasma
share-name = Pilota { $number }
    .question = Il tuo nome per gli amici (facoltativo)
share-about-link = Un amico può inquadrarlo o aprire il link, e giocare subito in ogni browser.
share-about-code = Al tuo amico serve il gioco: passagli il file che hai installato. Poi incolla il codice in I miei livelli.
share-not-proved = Questa versione non è convalidata. Vinci una volta senza aiuti, così gli amici sapranno che si può.
share-no-qr = È troppo per un codice QR, ma puoi comunque inviarlo.
share-impossible = Questo livello non si può condividere: { $cause }.
share-file = Salva come file
share-about-file = Questo livello è troppo grande per un link, quindi va in un file. Il tuo amico lo apre con Tiltwing.
copy-by-hand = Il browser non ha permesso la copia. Copia tu questo testo.
paste-by-hand = Incolla qui il link o il codice.
file-saved = Il file è stato salvato.
file-saved-in = Il file è stato salvato: { $file }
file-not-saved = Impossibile salvare il file: { $cause }.
share-invitation = Prova «{ $name }» in Tiltwing!
share-dare = Riesci a battere il mio volo su «{ $name }» in Tiltwing? { $result }
share-how = Copia questo messaggio e premi Incolla in «I miei livelli».
share-get-game = Se non hai il gioco, chiedimi il file.
ghost-result = { $time } · { $score } punti
ghost-points = { $score } punti
dare-to-beat = { $name } ti sfida a battere
standings = Amici
standings-empty = Condividi il tuo volo in una chat. Quando gli amici rispondono con i loro link, qui compaiono risultati e fantasmi.
standings-ace =
    .locked = Vinci l'argento per sfidarne il fantasma
    .on = Il suo fantasma vola con te
    .off = Il suo fantasma è nascosto
level-no-brief = Segui la freccia e punta all'oro.
level-beat-ghost = Per battere il fantasma, vinci con un punteggio più alto.
    .time = Sfida il fantasma e vinci in meno tempo per batterlo.
level-removed = { $name } è nel cestino.
level-not-removed = Impossibile eliminare il livello: { $cause }
level-not-saved = Impossibile salvare il livello: { $cause }
receive-nothing = Non è un link, un codice, un livello, un replay o un backup di Tiltwing.
receive-failed = Lettura non riuscita: { $cause }
receive-bad-code = Impossibile aprire il codice: { $cause }.
receive-bad-level = Impossibile aprire il livello. { $cause }
receive-bad-file = Impossibile aprire il file: { $cause }.
receive-bad-backup = Impossibile importare questo backup: { $cause }.
receive-forged = Il replay è stato rieseguito e non dà il risultato che dichiara.
receive-no-ghost = Niente fantasma: il volo era perso, troppo lungo o su un'altra versione del livello.
code-name = il codice
code-cut-short = ne manca una parte, fattelo rimandare intero
code-damaged = è stato alterato per strada, fattelo rimandare
code-newer = serve una versione più recente di Tiltwing
code-malformed = non l'ha scritto Tiltwing
code-too-large = supera il limite di 1 MB, o di 64 KB una volta compresso

## A flight

countdown-hint = Tieni il telefono come ti è comodo
no-tilt-refused = L'accesso al movimento è stato negato, quindi guidi con la levetta. Chiudi il browser e riapri il gioco, o consenti il movimento nelle impostazioni del sito.
no-tilt-framed = Questo sito non passa l'inclinazione al gioco, quindi guidi con la levetta. Per inclinare, apri il gioco in una scheda a parte.
no-tilt-insecure = L'inclinazione richiede un indirizzo https, quindi qui guidi con la levetta.
no-tilt-sensor = Questo dispositivo non misura l'inclinazione, quindi guidi con la levetta.
pause-heading = Pausa
pause-score = Punti
pause-hits = Colpi subiti
pause-resume = Riprendi
pause-restart = Ricomincia
pause-undo-restart = Volo precedente
pause-end-run = Termina
pause-settings = Opzioni
pause-guide = Guida
no-record = Da checkpoint: nessun record

choice-heading = Scegli una miglioria
choice-standing = Ondata { $wave } · scafo { $hull } su { $full }
    .sector = Settore { $number } · scafo { $hull } su { $full }

replay-heading = Il tuo volo record
replay-camera =
    .chase = Dietro
    .side = Lato
    .fixed = Fissa
photo = Foto
    .save = Salva
    .slide = Sposta
    .turn-hint = Trascina per ruotare la visuale.
    .slide-hint = Trascina per spostare la visuale.
replay-none = Qui non c'è ancora un volo completo. Quelli da un checkpoint non si salvano.
replay-other-rules = Quel volo precede il cambio di regole, quindi vale solo come fantasma.

result-won = Missione compiuta
result-campaign-won = Campagna completata
result-fell = Caduta all'ondata { $number }
result-ended = Fine all'ondata { $number }
result-out-of-time = Tempo scaduto
result-outraced = Gara persa
result-getaway = È scappato
result-wards-lost = Difesa sfondata
result-dead-end = Vittoria impossibile
conditions-assisted = { $difficulty } · con aiuto
result-ship-lost = Nave persa
result-enemies = Nemici
result-feats = Prodezze
result-hull = Scafo
result-hits =
    { $count ->
        [0] intatto
        [one] { $count } colpo
       *[other] { $count } colpi
    }
result-new-best = Nuovo record
result-against-best = { $points } sul tuo record
result-seconds = { $seconds } s
result-friend-beaten = Sei in testa. Invia il tuo link!
result-friend-ahead = Prossimo rivale: { $name } · { $result }
result-unlocked = Ora nell'hangar: { $name }
result-next-unlock = { $stars ->
        [one] Ancora una stella per
       *[other] Ancora { $stars } stelle per
    } { $name }
result-again = Rigioca
result-checkpoint = Checkpoint
    .note = non vale come record
loss-ground = Hai urtato il suolo. Sali prima di un pendio, o affrontalo più piano.
loss-solid = Hai urtato un muro. Frena, o prendilo di striscio.
loss-lava = La lava ti ha bruciato. Sali appena c'è l'avviso.
loss-hazard = Un'insidia ti ha colpito. Tutte si annunciano: aspetta o aggirale.
loss-shot = Ti hanno abbattuto. Vira quando sparano, o usa lo Scatto.
loss-rammed = Ti hanno speronato. Vira stretto per schivare un segugio, o travolgilo in Scatto.
loss-shielded = Ti ha speronato un drone con scudo. Vola dritto finché il guinzaglio lo strattona, poi vira e spara.
loss-serpent = Il serpente ti ha morso. Vira o sali quando si impenna, poi spara finché è stordito.
loss-tether = Hai urtato un guinzaglio teso. Attraversalo in Scatto o passa sopra.
loss-reeled = Ti hanno preso all'amo. Fai un'inversione e tira finché il cavo si spezza.
loss-mine = Una mina ti è esplosa accanto. Abbattile da lontano.
loss-beam = Ti ha preso il raggio di un tandem. Abbattine uno, o usa lo Scatto.
loss-shell = Una granata ti ha colpito. Mira dove sarai: vira se vedi una X rossa.
loss-avalanche = Ti ha travolto. Non rallentare e scatta quando si avvicina.
loss-race = I rivali erano più veloci. Inclina in avanti, taglia le curve e scatta.
loss-getaway = È rientrato. Avvicinati e restagli in coda mentre spari.
loss-wards = I predoni sono passati. L'indicatore segna il più vicino: abbattilo per primo.
loss-anchor-cut = Senza l'ancora, i suoi bersagli non tornano. Lasciala in piedi.
loss-wrecked = I bersagli o gli anelli sono stati distrutti con il loro veicolo.
loss-no-guards = Non restano guardie per rompere il bersaglio corazzato. Non abbatterle.
loss-no-targets = Restano troppo pochi bersagli raggiungibili.
loss-stranded = Il veicolo si è fermato e non arriverà mai.
loss-no-exit = Niente in questo livello porta al prossimo obiettivo.
loss-time = Tempo scaduto. Le prodezze ricaricano lo Scatto: usalo sui rettilinei.
result-next = Avanti
result-skip = Salta

ending-heading = Sciolti
ending-leashes = La bobina è rotta e ogni guinzaglio si è allentato.
ending-worlds = Su quattro mondi, i droni scendono lenti come semi.
ending-lighthouse = Sull'atollo, il faro smette di chiamare.
ending-home = Nessuno ci insegue, pilota. Dove si va?

## Settings

tab-steering = Comandi
tab-touch = Tocco
tab-keys = Controlli
tab-sound = Audio
tab-display = Schermo
tab-assists = Aiuti
tab-backup = Backup

setting-scheme = Presa
    .hint = In piano: steso va al massimo
    .tilt = Libera
    .classic = In piano
setting-steer-sensitivity = Sensibilità virata
setting-thrust-sensitivity = Sensibilità spinta
setting-invert-steer = Inverti virata
setting-invert-thrust = Inverti spinta
setting-left-handed = Per mancini
    .hint = Si spara a sinistra
setting-touch-stick = Levetta touch
    .hint = Un pollice guida. L'altro scorre su Spara per salire o scendere
    .no-tilt = Attiva perché manca l'inclinazione. Tocca per il motivo
setting-altitude-slider = Cursore di quota
    .hint = Imposta la quota invece di tenere premuto
setting-one-touch = Quota a un tocco
    .hint = Se lasci, scendi in fretta invece di planare
setting-toggle-climb = Sali senza tenere premuto
    .hint = Premi una volta per salire e di nuovo per smettere
setting-toggle-fire = Spara senza tenere premuto
    .hint = Premi una volta per sparare e di nuovo per smettere
setting-rumble = Vibrazione
    .hint = Senti colpi e prodezze nel controller
setting-game-speed = Velocità di gioco
    .hint = Se rallenti, niente medaglie né stelle
setting-haptics = Vibrazione
    .hint = Senti tocchi e colpi
    .system-off = Attiva anche il feedback tattile nelle impostazioni del telefono
setting-mouse-steering = Vira col mouse
    .hint = Il puntatore inclina il telefono
setting-music = Musica
setting-effects = Effetti
setting-engine = Motore
setting-quality = Qualità
    .hint = Bassa è più fluida e scalda meno
    .auto = Auto
    .low = Bassa
    .medium = Media
    .high = Alta
setting-frame-limit = Limite FPS
    .hint = 30 risparmia batteria; Max segue lo schermo
    .thirty = 30
    .sixty = 60
    .display = Max
setting-camera-roll = Rollio
    .hint = L'orizzonte piega in virata
setting-camera-shake = Scosse
    .hint = I colpi scuotono la visuale
setting-full-screen = Schermo intero
    .hint = Anche con { $key }
setting-figures = Prestazioni
    .hint = Mostra i tempi dei frame in gioco
setting-difficulty = Difficoltà
    .hint = Dal prossimo volo. Da Cadetto il suolo è innocuo
    .cadet = Cadetto
    .pilot = Pilota
    .ace = Asso
setting-ring-pull = Attrazione
    .hint = Ti guida alla quota del prossimo anello
setting-auto-fire = Fuoco auto
    .hint = I cannoni sparano sempre
setting-no-damage = Zero danni
    .hint = I colpi non fanno danni, ma niente medaglie né stelle
setting-ghost = Fantasma
    .hint = Sfida il tuo record e gli amici
setting-reduced-motion = Meno movimento
    .hint = Niente rollio, scosse, sorvoli o menu animati

language-system = Di sistema
language-no-font = Il dispositivo non ha un font per quella lingua: il gioco resta in inglese.
setting-text-size = Dim. testo
    .hint = Auto segue il sistema
    .auto = Auto
    .normal = Normale
    .large = Grande
    .largest = Massima

preview-heading = Prova
preview-virtual = Segue i tasti di virata o una levetta
preview-recentre = Ricentra

control-left = A sinistra
control-right = A destra
control-faster = Accelera
control-slower = Frena
control-climb = Sali
control-fire = Spara
control-dash = Scatto
control-dive = Scendi
control-turn = Inversione
keys-waiting = Un tasto…
keys-reset = Ripristina
keys-reset-hint = Frecce o { $letters }, Spazio e { $fire }
keys-reserved = Il tasto { $key } è riservato: scegline un altro.
settings-height = Quota e interruttori
    .hint = Come sali, scendi e spari
settings-keyboard = Tastiera
settings-gamepad = Controller
pad-waiting = Premi un tasto…
buttons-move = Sposta i pulsanti
buttons-reset = Ripristina
buttons-advice = Trascina un pulsante per spostarlo. Meno e più ne cambiano la misura.

export = Esporta dati
    .hint = Salva record, fantasmi, livelli e opzioni in un file
import = Importa dati
    .hint = Unisci quel file ai tuoi progressi. Nessun record cala
backup-advice = Per cambiare dispositivo, esporta, copia il file e importa. Entrambi usano questa cartella:
backup-advice-phone = Disinstallando il gioco perdi anche i progressi. Prima esportali, e tieni il file al sicuro, per esempio nel cloud.
backup-advice-web = I progressi sono in questo browser, che può cancellarli dopo una lunga assenza. Esportali ogni tanto.
backup-advice-safari = Il browser può cancellare i progressi dopo una lunga assenza. L'app della schermata Home è più sicura, ma parte vuota: esporta qui, aggiungi il gioco e importa lì.
backup-advice-home-screen = Hai già giocato nel browser? Esporta lì i progressi, in Opzioni e Backup, e importali qui.
export-failed = Nessun backup creato: { $cause }.
export-nothing = Non ci sono ancora progressi da esportare.
export-incomplete = Nessun backup creato, perché un file salvato è danneggiato o illeggibile.
export-exists = esiste già un file con quel nome
import-done = Aggiunto dal backup: { $list }
    .records = record { $count }
    .levels = livelli { $count }
    .runs = voli sospesi { $count }
    .ghosts = fantasmi { $count }
    .settings = opzioni { $count }
    .removed = nel cestino { $count }
import-nothing-new = Hai già tutto ciò che c'è in quel backup.
import-failed = { $file }: impossibile importarlo: { $cause }
import-foreign = non è un backup di Tiltwing
import-none = Nessun file della cartella ha tiltwing-progress nel nome.

## Diagnostics

diagnostics-heading = Diagnostica
    .hint = Da allegare se segnali un bug
diagnostics-copy = Copia
diagnostics-copied = Diagnostica copiata negli appunti.
diagnostics-unknown = ignoto
diagnostics-none = nessuno
diagnostics-system = Sistema
    .value = Tiltwing { $version } su { $system }
diagnostics-gpu = GPU
diagnostics-driver = Driver
diagnostics-bits = Bit
    .value = colore { $colour }, profondità { $depth }
diagnostics-window = Finestra
    .value = { $width } × { $height }, densità { $density }
diagnostics-rate = Frame
    .value = schermo { $display }, gioco { $game }
diagnostics-sensor = Sensore
    .gravity = gravità, { $rate }
    .accelerometer = solo accelerometro, { $rate }
diagnostics-audio = Audio
    .value = { $rate }, buffer di { $frames } frame, { $underruns ->
        [one] { $underruns } interruzione
       *[other] { $underruns } interruzioni
    }
diagnostics-heat = Calore
    .normal = normale
    .hot = alto
    .very-hot = molto alto
diagnostics-panic = Ultimo crash
hertz = { $number } Hz

## Frame figures

figures-frame-median = Frame, mediana
figures-frame-slow = Frame, 99º
figures-step-median = Passo, mediana
figures-draw-calls = Draw call
figures-triangles = Triangoli
figures-render-scale = Scala di resa
milliseconds = { $number } ms

## Credits

credits-heading = Crediti
credits-licences = Licenze
credits-version = Versione { $version }{"  ·  "}Senza account, pubblicità o rete
credits-game = Gioco
    .credit = Software libero, con licenza MIT o Apache 2.0
credits-art = Grafica e audio
    .credit = Ogni modello, icona e nota nasce dal codice del gioco
credits-typeface = Carattere
    .credit = Inter, di The Inter Project Authors, con licenza SIL OFL 1.1
credits-crates = Creato con
    .credit = Rust, macroquad, kira, glam, gilrs, serde e altro
credits-more = Le licenze sono nelle pagine seguenti.

## Saves

stored-profile = profilo
stored-recording = replay
stored-run = volo sospeso
stored-progress = file dei progressi
stored-ghost = fantasma amico
stored-draft = percorso incompiuto
stored-level = livello
save-restored = Il tuo { $what } era danneggiato: è stato caricato il backup. Il file danneggiato è { $file }.
save-damaged = Il tuo { $what } è danneggiato e non si può caricare. Il file danneggiato è { $file }.
save-newer = Il tuo { $what } viene da una versione più recente di Tiltwing: questa non lo sovrascriverà.
save-unreadable = Il tuo { $what } è illeggibile e non sarà sovrascritto: { $cause }.
save-failed = Impossibile salvare il tuo { $what }: { $cause }.
save-no-folder = Non c'è una cartella in cui salvare: uscendo perderai i progressi.
save-no-storage = Questo browser non permette di salvare, quindi i progressi durano finché esci. Esportali in Opzioni, o usa un altro browser.
save-too-large = supera il limite di { $megabytes } MB
save-other-copy = Un'altra finestra aveva salvato la sua versione. È nel cestino, in I miei livelli.
disk-full = il disco è pieno
disk-read-only = il disco è di sola lettura
disk-denied = permesso negato
disk-not-found = il file non è stato trovato
file-foreign = non è il tipo giusto di file di Tiltwing
file-damaged = il file è danneggiato o incompleto
file-malformed = il contenuto non è valido
run-adapted = Il gioco è cambiato dopo questo volo. I progressi restano; i nemici ripartono da capo.
run-not-resumed = Impossibile riprendere il volo: { $cause }.
run-ended-elsewhere = Quel volo non è più salvato. Forse è finito in un'altra finestra.

## Notices

pad-connected = Controller collegato.
pad-disconnected = Controller scollegato.
trace-failed = Impossibile scrivere la traccia: { $cause }.
score-banked = Punteggio di { $score } salvato.
phone-is-hot = Il telefono è caldo: grafica ridotta finché non si raffredda.
graphics-failed = il driver grafico non può eseguire il gioco: { $cause }

## What is wrong with a level

fault-in-table = { $table } { $predicate }
fault-in-value = `{ $key }` { $predicate }
fault-top-table = questo livello

fault-unreadable = non è leggibile: { $cause }
fault-too-large = supera il limite di { $megabytes } MB
fault-not-text = non è testo UTF-8 o UTF-16 con BOM: salva il file in UTF-8
fault-damaged-png = non è leggibile come PNG: { $cause }
fault-not-png = è un'immagine { $format }: salvala in PNG
fault-too-many-pixels = ha troppi pixel: il limite è { $limit } per lato
fault-coloured = è a colori: salvalo in scala di grigi
fault-image-not-sent = manca la sua mappa delle altezze: chiedi di usare Condividi in I miei livelli, che invia entrambi
fault-no-such-level = non esiste né un file né un livello incluso con quel nome (`tiltwing levels` li elenca)
fault-too-large-to-be-a-level = è troppo grande per essere un file di livello
fault-not-toml = non è TOML valido: { $cause }
fault-newer-format = è { $format }, ma questo Tiltwing legge fino al formato { $known }: serve una versione più recente
fault-backslash = tra virgolette doppie la barra inversa apre un escape: nei percorsi scrivi `/`
fault-no-break-space = c'è uno spazio unificatore: usane uno normale
fault-curly-quotes = ci sono virgolette curve: usa quelle dritte
fault-dash = c'è una lineetta al posto del meno: usa un trattino
fault-too-deep = qui sono aperte più di { $deepest } parentesi
fault-unknown-name = non può essere `{ $word }`: { $advice }
fault-did-you-mean = intendevi `{ $name }`?
fault-use-one-of = scegli tra { $names }
fault-unknown-key = chiave `{ $word }` sconosciuta in { $table }: { $advice }
fault-key-twice = `{ $key }` compare due volte in { $table }
fault-needs-key = richiede `{ $key }`
fault-wrong-type = deve essere { $wanted }, ma il suo tipo è { $found }
fault-type-number = un numero
fault-type-text = testo tra virgolette
fault-type-flag = true o false
fault-type-list = un elenco
fault-type-table = una tabella
fault-single-brackets = deve essere un elenco: intesta ogni tabella con doppie parentesi quadre
fault-not-whole = deve essere un numero intero, non { $number }
fault-not-finite = deve essere un numero finito, non { $number }
fault-vast = è davvero troppo grande: { $number }
fault-negative = non può essere negativo, ed è { $value }
fault-out-of-range = deve essere tra { $low } e { $high }, non { $value }
fault-wrong-length = deve avere { $most } voci, non { $length }
fault-too-short = deve avere almeno { $least } voci, non { $length }
fault-too-long = deve avere al massimo { $most } voci, non { $length }
fault-misplaced = si usa solo con { $belongs }
fault-past-edge = arriva a ({ $x }, { $y }), fuori dall'arena, che si estende per ±{ $half_size }
fault-over-ceiling = arriva a quota { $z }, fuori dall'arena, il cui tetto è a { $ceiling }
fault-too-many = supera in totale il limite di { $limit }
fault-too-many-anchors = porta solidi e ancore oltre il limite di { $limit }
fault-too-dense = è troppo denso vicino a ({ $x }, { $y }): lì i solidi pesano { $weight } e il limite è { $limit }. Distanziali o usane meno
fault-too-many-among-solids = ne ha troppi per i solidi e i pericoli vicini: il carico è { $load } e il limite è { $limit }. Usane meno o allontanali
fault-ring-shape = richiede uno solo tra `position`, `trail` e `circle`
fault-flat-with-peaks = non può essere piatto e avere picchi o valli: usa kind = "hills"
fault-valley-points = può avere al massimo { $limit } punti in tutto
fault-image = indica { $file }, ma { $cause }
fault-no-rings = chiede di prendere anelli, ma il livello non ne ha
fault-no-enemies = è una caccia, ma il livello non ha nemici
fault-outlasts-limit = è { $limit }, quindi il livello è perso prima di aver resistito { $seconds } secondi
fault-ring-on-edge = ne ha uno a ({ $x }, { $y }), entro { $edge_margin } m dal bordo, dove la nave viene respinta
fault-ring-too-far = ne ha uno a { $distance } m dalla partenza, troppo lontano per un `time_limit` di { $limit }
fault-target-too-high = ha un bersaglio { $over_ceiling } m sopra il tetto, troppo in alto per colpirlo o attirarlo
fault-arena-too-small = ha un `{ $id }`, che per lo scontro richiede un `half_size` di almeno { $room }
fault-wave-too-late = ha un bersaglio nell'ondata { $wave }, che non può arrivare entro un `time_limit` di { $limit }
fault-anchor-ends-hunt = ha bersagli che devono ricomparire per arrivare a { $count }, quindi il livello è perso se la loro ancora viene abbattuta
fault-challenge-no-win = ne ha una che richiede una vittoria, ma questo livello non si vince mai
fault-challenge-too-many = ne ha una che chiede { $count }, ma questo livello consente al massimo { $most }
fault-challenge-needs-objective = ne ha una che richiede un obiettivo di tipo { $kinds }
fault-challenge-other-ship = ne ha una che richiede la nave `{ $wanted }`, ma questo livello si vola sempre con `{ $given }`
fault-challenge-too-quick = ne ha una che chiede di vincere in meno di { $seconds } s, ma servono almeno { $least } s
fault-challenge-must-shoot = ne ha una che vieta di sparare, ma un bersaglio di questo livello cade solo a colpi
fault-medals-mixed = non si può usare insieme a `bronze`, `silver` o `gold`: un livello dà medaglie per punteggio o per tempo
fault-medals-untimed = dà medaglie per tempo, ma questo livello non si può vincere più in fretta: usa `bronze`, `silver` e `gold`
fault-medal-not-faster = deve essere minore di `{ $other }`, perché una medaglia migliore richiede un tempo più breve
fault-gap-outside = deve stare nel suo muro, largo { $width } m e alto { $height } m
fault-mover-too-fast = muove parte del suo solido a { $speed } m/s e il limite è { $limit }: aumenta `seconds`
fault-path-goes-nowhere = deve portare da qualche parte: sono scostamenti dalla posizione del solido
fault-nothing-named = non può essere `{ $word }`: nessun solido, insidia, nemico o veicolo ha quel `name`
fault-cannot-start = non può avviare `{ $name }`: serve un solido mobile, un'insidia, un veicolo o nemici della prima ondata che nient'altro avvii
fault-cannot-stop = non può fermare `{ $name }`: serve un'insidia che nient'altro fermi
fault-cannot-open = non può aprire `{ $name }`: serve un solido senza altri movimenti
fault-cannot-destroy = non può essere `{ $name }`: servono nemici, o un solido con `health`
fault-cannot-shed = non può staccare `{ $name }`: servono solidi con `health`, `mover` o `rides`
fault-gate-without-course = richiede un percorso, cioè un obiettivo i cui anelli si attraversano in ordine
fault-fork-leads-nowhere = richiede una scia che lasci un percorso con `in_order = true` e vi rientri più avanti
fault-cannot-shed-target = non può staccare `{ $name }`: è un bersaglio, e il suo obiettivo non si potrebbe mai completare
fault-cannot-snap = non può essere `{ $name }`: servono nemici che si possano strattonare
fault-not-a-solid = non può essere `{ $name }`: serve un solido
fault-one-condition = richiede uno solo tra `zone`, `time`, `rings`, `kills`, `destroyed`, `snapped`, `objective` e `won`
fault-enemy-in-solid = ne ha uno a ({ $x }, { $y }, { $z }), sepolto in un solido
fault-colour = deve avere sei cifre esadecimali, come "#c83828"
fault-ring-in-solid = ha un anello a ({ $x }, { $y }), sepolto in un solido
fault-start-in-solid = mette la nave dentro un solido
fault-both-objectives = non può stare con `[[objectives]]`: usa l'uno o l'altro
fault-for-whole-level = vale per tutto il livello: indicalo in un solo obiettivo
fault-endless-in-sequence = non può essere infinito, perché altri lo precedono o lo seguono
fault-with-trail = un `trail` o un `circle`
fault-with-circle = un `circle`
fault-with-survive = kind = "survive", "defence" o "assault": per una scadenza usa `time_limit`
fault-with-count = kind = "rings" o "hunt", o un altro tipo con anelli o bersagli
fault-with-end = una `route` senza `circuit`
fault-with-no-range = un raggio senza `range`
fault-with-no-holder = un gruppo senza `held_by`
fault-with-green-trail = un `trail` con `worth` maggiore di 1 e senza `rides`
fault-with-no-tie = un gruppo senza `tied_to`
fault-with-post = un palo: un solido fermo e verticale, largo al massimo 40 m e alto almeno 40 m
fault-with-no-subject = uno `show` senza `subject`
fault-with-engine = un tipo che si muove
fault-with-guns = un tipo che spara
fault-cannot-hold = non può essere `{ $name }`: serve un solo solido, con `health`
fault-not-one-vehicle = non può essere `{ $name }`: serve un solo veicolo con quel `name`
fault-rider-above-ground = è un punto su un veicolo, quindi non può essere `above_ground`
fault-route-goes-nowhere = richiede una `route` o un `circuit` che porti da qualche parte
fault-never-arrives = ha un `circuit`, quindi non arriverebbe mai
fault-boss-without-body = richiede un solido legato a esso con `rides`
fault-boss-phases = richiede { $count } `[[objectives]]`, uno per fase
fault-no-rivals = è una gara, ma nessun veicolo è `rival`
fault-no-ward = non ha nulla da difendere: dai a un solido `health` e `ward = true`
fault-sector-in-file = è solo per i settori generati da una Spedizione: rimuovila

## Outside the game

page-no-webgl = Tiltwing richiede WebGL 2, che questo browser non offre. Prova un browser più recente o attiva l'accelerazione grafica.
page-restart = Riavvia

store-subtitle = Inclina, vola, beffa i droni
store-summary = Inclina e vola in cinque mondi, beffa droni al guinzaglio e sfida gli amici.
store-keywords = volo,astronave,inclinazione,corse,arcade,offline,3D,sparatutto,editor di livelli
store-about = Inclina il telefono per virare e accelerare, tocca per salire e infila gli anelli sopra isole, canyon, ghiacci, lava e una luna. Ogni drone che ti caccia è al guinzaglio: portalo troppo lontano e uno strattone lo tirerà indietro, inerme.
store-content = 25 missioni con cinque boss e 75 sfide, quattro navi da conquistare, un nuovo percorso ogni giorno e ondate senza fine. In Spedizione hai una sola vita per attraversare i cinque mondi, ogni volta con una nuova rotta e nuovi potenziamenti.
store-sharing = Crea il tuo percorso semplicemente volando e invialo a un amico come link o codice QR, con il tuo fantasma da sfidare.
store-privacy = Tiltwing non raccoglie nulla. Non ha account, pubblicità, acquisti o tracciamento e non usa mai la rete. I progressi restano sul tuo dispositivo, e un percorso ne esce solo se lo condividi.
