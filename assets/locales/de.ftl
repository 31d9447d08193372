# Model-written, and not reviewed by a native speaker.

## The language itself

language-name = Deutsch
number-group = {"."}
number-decimal = {","}
date = { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }

## Content

world-atoll = Atoll
world-canyon = Canyon
world-glacier = Gletscher
world-ember = Glut
world-orbit = Orbit

weapon-bolt = Blaster
weapon-spread = Fächer
weapon-homing = Sucher
weapon-lance = Lanze

pickup-shield = Schild
    .running = Schild
pickup-repair = Rumpf repariert
pickup-magnet = Ringmagnet
    .running = Magnet
pickup-weapon = { $weapon } { $power }

boss-carrier = Träger: Triff die hellen Kerne
boss-serpent = Seeschlange: Weich aus, dann schieß

feat-bullseye = Mittig
    .about = Flieg genau durch die Mitte eines Rings.
    .challenge = { $count ->
        [one] Triff einen Ring mittig
       *[other] Triff { $count } Ringe mittig
    }
feat-near_miss = Haarscharf
    .about = Flieg knapp an Schüssen oder schnell an Wänden vorbei.
    .challenge = { $count ->
        [one] Weich haarscharf aus
       *[other] Weich { $count }-mal haarscharf aus
    }
feat-skim = Tiefflug
    .about = Flieg zwei Sekunden mit Vollgas dicht über dem Boden.
    .challenge = { $count ->
        [one] Schaff einen Tiefflug
       *[other] Schaff { $count } Tiefflüge
    }
feat-thread = Nadelöhr
    .about = Flieg durch eine enge Lücke, ohne anzuecken.
    .challenge = { $count ->
        [one] Flieg durch ein Nadelöhr
       *[other] Flieg durch { $count } Nadelöhre
    }
feat-streak = Serie
    .about = Zerstöre drei Gegner kurz nacheinander.
    .challenge = { $count ->
        [one] Schaff eine Abschussserie
       *[other] Schaff { $count } Abschussserien
    }
feat-snap = Ruck
    .about = Lock einen Jäger weg, bis ihn die Leine zurückreißt. Er ist betäubt und schaltet Drohnen aus, die er trifft.
    .challenge = { $count ->
        [one] Schaff einen Ruck
       *[other] Schaff { $count } Rucks
    }
feat-lure = Falle
    .about = Dreh vor einer Wand hart ab, damit der Jäger hinter dir zerschellt.
    .challenge = { $count ->
        [one] Lock eine Drohne in die Falle
       *[other] Lock { $count } Drohnen in die Falle
    }
feat-cut = Gekappt
    .about = Zerschieß einen Anker, und sein Rudel stürzt ab.
    .challenge = { $count ->
        [one] Kappe einen Anker
       *[other] Kappe { $count } Anker
    }
feat-slice = Schnitt
    .about = Booste durch eine straffe Leine, um ihre Drohne loszuschneiden.
    .challenge = { $count ->
        [one] Zerschneide eine Leine
       *[other] Zerschneide { $count } Leinen
    }
feat-wrap = Wickler
    .about = Lock einen Jäger um eine Säule. Seine Leine wickelt sich auf, und er prallt dagegen.
    .challenge = { $count ->
        [one] Wickle eine Drohne um eine Säule
       *[other] Wickle { $count } Drohnen um Säulen
    }

enemy-chaser = Jäger
    .about = Er fliegt neben dir, blinkt und rammt. Blinkt er, dreh ab oder steig, oder flieg weiter bis zum Ruck. In „Endlos“ sind manche schneller als du.
enemy-interceptor = Abfänger
    .about = Er fängt dich ab, stoppt und stößt geradeaus zu. Schieß, wenn er stoppt, oder dreh ab.
enemy-gunship = Kanonier
    .about = Er hält Abstand und zielt auf deine Flugbahn. Flieg im Zickzack an.
enemy-swarmer = Schwärmer
    .about = Er rammt und kommt nie allein. Lock sie heraus, wende und feuere hinein.
enemy-rover = Rover
    .about = Er fährt am Boden und schießt nach oben. Feuere von Weitem und flieg nie geradeaus.
enemy-carrier = Träger
    .about = Er setzt Schwärmer aus, und sein Panzer hält jedem Schuss stand. Zerstöre die vier Kerne am Rand.
enemy-warden = Wächter
    .about = Er rammt mit Schild. Was hilft: ein Ruck, eine Falle an der Wand oder ein Boost mittendurch.
enemy-turret = Geschütz
    .about = Es schießt auf alles, was es sieht. Bleib in Deckung oder flieg Zickzack.
enemy-mine = Mine
    .about = Sie treibt an kurzer Leine heran und explodiert. Schieß von Weitem oder rase vorbei.
enemy-tandem = Tandem
    .about = Zwei Drohnen fegen mit einem Strahl über dich. Schieß eine davon ab.
enemy-serpent = Seeschlange
    .about = Ihr Hals ist ihre Leine. Weich dem Biss aus und schieß, solange sie betäubt ist.

ship-tiltwing = Tiltwing
    .about = In allem gut, in nichts spitze.
ship-wren = Spatz
    .about = Klein und wendig. Stunts laden den Boost doppelt so schnell.
ship-swift = Falke
    .about = Schnell, weite Kurven, dünner Rumpf. Stunts bringen 75 % mehr.
ship-condor = Kondor
    .about = Breit und schwer, mit schnellen Waffen und dickem Rumpf.

paint-pearl = Perlmutt
paint-lagoon = Lagune
paint-rescue = Retter
paint-cobalt = Kobalt
paint-blossom = Blüte
paint-venom = Gift
paint-midnight = Nachtblau
paint-gilt = Blattgold

trail-ion = Ion
trail-aurora = Aurora
trail-morse = Morse
trail-comet = Komet
trail-stardust = Sternstaub
trail-spectrum = Spektrum

upgrade-plating = Panzerung
    .about = Du hältst einen Treffer mehr aus.
upgrade-rapid-fire = Schnellfeuer
    .about = Du feuerst etwa ein Fünftel schneller.
upgrade-heavy-shot = Wuchtschuss
    .about = Jeder Schuss macht 1 Schaden mehr.
upgrade-tail-gun = Heckkanone
    .about = Jede Salve feuert auch einen Schuss nach hinten.
upgrade-capacitor = Kondensator
    .about = Boost lädt sich von selbst, mit jeder Stufe schneller.
upgrade-shockwave = Druckwelle
    .about = Ein Treffer an dir zerstört nahe Drohnen. Stufe 2 reicht doppelt so weit.
upgrade-mechanic = Mechaniker
    .about = Repariert einen Treffer vor dem letzten Kampf einer Welt oder alle zwei Wellen.
upgrade-overhaul = Wartung
    .about = Repariert sofort den Rumpf und lädt den Boost.
upgrade-whiplash = Peitsche
    .about = Ein Ruck springt auf das nächste Rudel über.
upgrade-backlash = Rückschlag
    .about = Eine Drohne explodiert beim Ruck und zerstört Drohnen in der Nähe.
upgrade-salvage = Bergung
    .about = Leinenmanöver sammeln Schrott. Genug Schrott repariert einen Treffer.
upgrade-turncoat = Überläufer
    .about = Nach einem Ruck kämpft eine Drohne eine Weile an deiner Seite.
upgrade-afterglow = Nachglühen
    .about = Jedes Leinenmanöver schützt dich kurz.
upgrade-razor = Klinge
    .about = Bei vollem Tempo schneidest du Leinen ohne Boost.
upgrade-live-wire = Starkstrom
    .about = Eine zerschnittene Leine zerstört alle Drohnen an ihrem Ende.
upgrade-air-brake = Luftbremse
    .about = Brems aus vollem Tempo scharf ab: Deine Verfolger bekommen einen Ruck.
upgrade-wake = Schneidspur
    .about = Ein Boost zieht eine Spur, die Drohnen und Leinen zerschneidet.
upgrade-sonic-boom = Überschallknall
    .about = Ein Boost betäubt alle Drohnen in der Nähe.
upgrade-long-dash = Nachbrenner
    .about = Ein Boost dauert 50 % länger.
upgrade-phase = Phase
    .about = Im Boost schaden dir nur Boden und Wände.
upgrade-salvo = Salve
    .about = Ein Boost startet drei Lenkraketen pro Stufe.
upgrade-ring-shield = Ringschild
    .about = Ringe laden einen Schild, der einen Treffer abfängt.
upgrade-ring-shot = Ringschuss
    .about = Jeder dritte Ring feuert eine Lenkrakete.
upgrade-magnet-coil = Magnetspule
    .about = Du sammelst Ringe aus größerer Entfernung, auch beim Ausweichen.
upgrade-dynamo = Dynamo
    .about = Je vier Ringe geben dir einen Boost.
upgrade-harvest = Ernte
    .about = Grüne Ringe reparieren langsam den Rumpf.
upgrade-pulse = Impuls
    .about = Triffst du einen Ring mittig, sterben Drohnen in der Nähe.
upgrade-wing-guns = Flügelkanonen
    .about = Zwei weitere Kanonen feuern auf Drohnen neben dir.
upgrade-breaker = Schildbrecher
    .about = Deine Schüsse durchschlagen den Schild eines Wächters.
upgrade-flak = Splitter
    .about = Eine zerstörte Drohne beschädigt Drohnen in der Nähe.
upgrade-point-defence = Nahabwehr
    .about = Schießt alle paar Sekunden ein Geschoss ab, das dich gleich trifft.
upgrade-bumper = Stoßfänger
    .about = Bei vollem Boost kostet ein Aufprall den Boost statt Rumpf.
upgrade-whirlwind = Wirbel
    .about = Eine Kehre zerstört Drohnen in der Nähe.
upgrade-second-wind = Zweite Luft
    .about = Du überlebst den letzten Treffer einmal, mit 2 Rumpfpunkten.
upgrade-flywheel = Schwungrad
    .about = Boosts speichern Energie. Genug Energie repariert einen Treffer.

mode-daily = Tagesflug
    .about = Jeden Tag eine neue Strecke und eine neue Regel, für alle gleich. Siege Tag für Tag und bau eine Serie auf. Verpasste Tage bleiben eine Woche offen.
mode-endless = Endlos
    .task = Halte durch
    .about = Welle um Welle, nach jeder dritten ein Upgrade. Kein Sieg, keine Flucht: Nur die Punkte zählen.
mode-swarm = Schwarm
    .task = Dünne sie aus
    .about = Zweitausend Drohnen füllen den Himmel, und jede ist nach einer Sekunde zurück. Schieß 400 ab.
mode-classic = Klassik
    .task = Zehn Ringe
    .about = Das Spiel pur: Ringe in freier Folge, elf Jäger und harmloser Boden. Finde die schnellste Route.

## The built-in levels

mission-first-light = Morgenrot
    .brief = Frühmorgens. Durch Felsbögen zum Leuchtturm.
    .say-1 = Morgen, Pilot. Ein Leuchtturm funkt schon die ganze Nacht.
    .say-2 = Grüne Ringe zählen fünffach. Such über den goldenen.
    .say-3 = Niemand da. Nur ein Kabel, das in den Himmel führt.
mission-updraft = Aufwind
    .brief = Mittag. Mit der Thermik über die Klippen, dann unter Brücken und durch eine Höhle.
    .say-1 = Das Kabel führt ostwärts. Die weißen Spiralen tragen uns hoch.
    .say-2 = Freie Bahn. Jetzt boosten, dann hält die Kette.
mission-reef-raiders = Riffpiraten
    .brief = Im Tankerwrack nisten Drohnen. Zerschieß die Anker und flieg durch den Rumpf.
    .say-1 = Drohnen, alle an der Leine. Die mögen uns nicht.
    .say-2 = Die roten Anker halten die Leinen. Schieß auf die Anker.
    .say-3 = Jemand hat diese Anker gesetzt. Raus durch die Wracks.
mission-honeypot = Honigtopf
    .brief = Abendrot. Rudel mit Schilden hocken auf Gold. Raub es und flieg weiter, bis die Leinen sie zurückreißen.
    .say-1 = Am Wächter prallen Schüsse ab. Hol die Ringe und flieg weiter.
    .say-2 = Ruck! Sein Schild ist weg. Wende und schieß.
    .say-3 = Zwei Wege: links sicheres Gold, rechts bewachtes Grün.
    .say-4 = Sie bewachen das Gold nicht. Sie sammeln es.
mission-leviathan = Leviathan
    .brief = Ein Sturm, eine Seeschlange. Weich dem Biss aus und schieß, solange ihr eigener Hals sie betäubt hat.
    .boss = Leviathan
    .say-1 = Der Hals ist die Leine. Weich dem Biss aus, dann schieß.
    .say-2 = Der Kopf ist ab, doch sie schwimmt weiter. Triff die Rückenflossen.
    .say-3 = Noch zwei Köpfe! Derselbe Trick hilft.
mission-river-run = Wildwasser
    .brief = Gegen drei Rivalen durch eine verzweigte Schlucht. Booste durch die Leinen und häng einen Rivalen ab.
    .say-1 = Kuriere auf unserem Kurs. Wer zuerst am Damm ist, erfährt mehr.
mission-gauntlet = Spießruten
    .brief = Jag den Panzerzug durch Tunnel und über ein Viadukt, bevor er sein Ziel erreicht.
    .say-1 = Der Zug schafft das Gold weg. Zuerst die Geschütze.
    .say-2 = Jetzt die Fracht. Dreh bei einem roten X ab.
    .say-3 = Nur noch die Lok.
mission-mesa-hop = Tafelberge
    .brief = Frühmorgens. Von Plateau zu Plateau, durch die Rotoren eines Windparks.
    .say-1 = Ein Windpark, und der ganze Strom fließt ins Kabel.
    .say-2 = Seitenwind. Halt dagegen.
mission-bounty = Kopfgeld
    .brief = Nacht. Eine Drohne hat sich losgerissen. Hetz sie durch die engen Schluchten.
    .say-1 = Die hat ihre Leine zerrissen. Vielleicht kennt sie deren Ende.
    .say-2 = Sie wirft etwas ab. Flieg Zickzack.
    .say-3 = Kapseln weg. Erledige sie.
mission-dust-devil = Staubteufel
    .brief = Ein Bohrturm stapft im eigenen Sandsturm. Hat er dich am Haken, wende und zieh.
    .boss = Staubteufel
    .say-1 = Der Sturm hat Beine. Schieß auf die Werfer auf den Schultern.
    .say-2 = Harpunen! Lass dich treffen, dann wende und zieh.
    .say-3 = Das Visier ist ab. Schieß auf den Kessel.
mission-slalom = Slalom
    .brief = Eissäulen stürzen vor dir auf die Strecke. Schlag die Uhr.
    .say-1 = Das Kabel führt übers Eis. Die Bohrer haben es gespalten.
mission-summit = Gipfel
    .brief = Frühmorgens. Hinauf zum Mast auf dem Berg, dann vor der Lawine ins Tal.
    .say-1 = Ein Relais auf dem Gipfel. Von dort können wir das Kabel verfolgen.
    .say-2 = Es führt in den Orbit. Und der Schnee rutscht. Los!
mission-whiteout = Weiße Hölle
    .brief = Schneesturm. Geleite drei Rover und räum die Schwärme mit deinem neuen Fächer ab.
    .say-1 = Die Rover bringen Raketentreibstoff. Den brauchen wir noch.
    .say-2 = Gegner an beiden Flanken.
    .say-3 = Mörser. Flieg Kurven.
mission-wolf-pack = Wolfsrudel
    .brief = Nacht. Rudel hetzen dich durch Eishöhlen, und die Säulen sind deine beste Waffe.
    .say-1 = Sie jagen gemeinsam. Wickle ihre Leinen um die Säulen.
    .say-2 = Die Anführer haben Schilde. Da hilft Ruck oder Wickler.
mission-icebreaker = Eisbrecher
    .brief = Abendrot. Ein Kriegsschiff pflügt durch den Fjord. Lass seine eigenen Drohnen es aufs Eis ziehen.
    .boss = Eisbrecher
    .say-1 = Das Schiff versperrt den Weg zur Rakete. Triff die Geschütze.
    .say-2 = Schleppdrohnen. Lock sie zur Seite, dann ziehen sie es mit.
    .say-3 = Aufs Eis! Jetzt die andere Seite.
    .say-4 = Der Kiefer ist gebrochen. Flieg tief und schieß auf den Ofen.
mission-caldera = Caldera
    .brief = Rund um den Vulkan speien Geysire im Takt. Dann bricht er aus.
    .say-1 = Die Geysire halten den Takt. Rotes X: Einer geht hoch.
    .say-2 = Der Boden hört mit. Flieg nicht geradeaus.
    .say-3 = Er bricht aus. Schnell zum Startplatz.
mission-firewalk = Feuerlauf
    .brief = Durch eine Lavaröhre, und die Lava steigt.
    .say-1 = Eine Abkürzung zur Gießerei. Ganz leer ist sie nicht.
    .say-2 = Die Lava steigt. Zieh hoch.
mission-foundry = Gießerei
    .brief = Durch eine laufende Fabrik: Pressen, Gießpfannen und Tore zum Aufschießen.
    .say-1 = Hier werden die Drohnen gebaut. Vorsicht, Maschinen.
    .say-2 = Rot markierte Tore kannst du aufschießen.
    .say-3 = Drei Öfen. Zerstöre sie, bevor die Tore zugehen.
mission-last-stand = Bollwerk
    .brief = Frühmorgens. Schütze die Rakete mit deinem neuen Sucher, bis sie startklar ist.
    .say-1 = Die Rakete bringt uns in den Orbit. Lass keinen ran.
    .say-2 = Betankt. Kanoniere im Anflug.
    .say-3 = Dreißig Sekunden. Sie bieten alles auf.
    .say-4 = Zündung.
mission-eclipse = Finsternis
    .brief = Der Träger verdunkelt die Sonne. Kappe seinen Schwarm und lock den Rest in den Reaktor.
    .boss = Der Träger
    .say-1 = Die Rakete fliegt, doch er versperrt den Himmel. Triff die Kapseln.
    .say-2 = Lass dich vom Schwarm jagen und flieg unter dem Reaktor durch.
    .say-3 = Sein Auge ist offen. Der Strahl zielt auf deine Flugbahn.
mission-moonfall = Mondhagel
    .brief = Im Meteorschauer tief über die Krater, über dir der Planet.
    .say-1 = Orbit. Das sind keine Meteore: Etwas wirft nach uns.
    .say-2 = Da kommt der Rest.
mission-debris = Trümmer
    .brief = Hoch über dem Mond, durch ein Feld taumelnder Wracks.
    .say-1 = Alle, die vor uns hier oben waren. Flieg vorsichtig.
mission-trench = Graben
    .brief = Durch den Graben zum Reaktor. Deine neue Lanze durchbohrt eine ganze Reihe Minen.
    .say-1 = Dieser Graben speist die Maschine. Folge ihm.
    .say-2 = Die Strahlen pulsieren. Flieg drüber oder warte.
    .say-3 = Der Reaktor. Zerstöre die drei Kerne, bevor er zugeht.
mission-hive = Das Nest
    .brief = Zweitausend Schwärmer bilden Wände und Tunnel. Kappe ihre Anker.
    .say-1 = Jede Schwärmerwand hängt an einem Anker. Kappe ihn.
    .say-2 = Sie kreisen uns ein. Bleib in der Mitte.
    .say-3 = Das Nest selbst. Drei Anker halten alles.
mission-tether = Fessel
    .brief = Die Maschine, die alle Leinen hält. Diesmal hängst du an der Leine.
    .boss = Die Fessel
    .say-1 = Alle Leinen enden an der Spule. Wirf die Wachen per Ruck in die Winden.
    .say-2 = Jetzt sind wir angeleint! Wickle die Leine um die Masten.
    .say-3 = Sie flieht und schleift uns mit. Schieß aufs Auge!
    .say-4 = Alle Leinen sind schlaff. Bring uns heim, Pilot.
mission-classic = Klassik
    .brief = Zehn Ringe in offener Ebene und elf Jäger an der Leine.
mission-endless = Endlos
    .brief = Die Wellen wachsen, bis du fällst. Nach jeder dritten ein Upgrade.
    .say-1 = Ein Vulkan erwacht. Dreh bei einem roten X ab.
    .say-2 = Da ist der zweite.
    .say-3 = Jetzt drei Vulkane.
    .say-4 = Alle sind erwacht.
mission-swarm = Schwarm
    .brief = Zweitausend Schwärmer. Schieß vierhundert ab.
mission-proving-ground = Testgelände
    .brief = Alle Hindernisse, Gefahren und Drohnen.
    .say-1 = Das Tor vor uns öffnet sich.
    .say-2 = Lock sie ans Ende ihrer Leinen oder kappe den Anker.

## Challenges

challenge-time = Gewinne in unter { $time }
challenge-no-hits = Gewinne ohne Schaden
challenge-no-shots = Gewinne ohne Schuss
challenge-no-dash = Gewinne ohne Boost
challenge-no-pickups = Gewinne ohne Extras
challenge-flat-out = Gewinne mit Dauervollgas
challenge-side-rings = { $count ->
        [one] Finde einen grünen Ring
       *[other] Finde { $count } grüne Ringe
    }
challenge-chain = { $count ->
        [one] Schaff eine Kette aus { $count } Ring
       *[other] Schaff eine Kette aus { $count } Ringen
    }
challenge-pack = { $count ->
        [one] Fang eine Drohne mit einem Ruck
       *[other] Fang { $count } Drohnen mit einem Ruck
    }
challenge-kills = Zerstöre { $count } Gegner
challenge-rams = { $count ->
        [one] Booste durch eine Drohne
       *[other] Booste durch { $count } Drohnen
    }
challenge-first = Hol Platz 1 im Rennen
challenge-wards = Halte Schützlinge zu { $percent } % heil
challenge-ship = Gewinne mit „{ $ship }“

## Lessons

lesson-steer = Lenke mit { $first } oder { $second }
    .tilt = Neig zum Lenken zur Seite
    .stick = Zum Lenken Stick nach links oder rechts
lesson-thrust = Halte { $first } für Gas
    .tilt = Oberkante von dir weg neigen: Gas
    .stick = Stick nach vorn, um Gas zu geben
lesson-brake = Halte { $first } zum Bremsen
    .tilt = Oberkante zu dir neigen: bremsen
    .stick = Zieh den Stick zurück zum Bremsen
lesson-climb = Halte { $first }, um zu steigen
    .touch = Halte den Finger aufs Display, um zu steigen
    .slider = Stell die Höhe mit dem Regler ein
    .stick = Wisch auf Feuern nach oben, um zu steigen
lesson-rest = Lass los, und das Schiff folgt der Höhe der Ringe
    .touch = Daumen weg: Das Schiff folgt der Höhe der Ringe
    .glide = Lass los, und das Schiff gleitet langsam abwärts
    .one-touch = Tippe kurz auf Steigen, um die Höhe zu halten
lesson-dive = Halte { $first }, um abzutauchen
    .touch = Zieh den Daumen nach unten, um abzutauchen
    .one-touch = Lass Steigen los, um abzutauchen
    .stick = Wisch auf Feuern nach unten, um zu sinken
lesson-turn = Drücke { $first } zum Wenden
    .touch = Tippe auf den Wendepfeil zum Umkehren
lesson-gate = Der weite Ring ist ein Tor. Da musst du durch
lesson-speed = Tempo lohnt sich: Bei Vollgas zählen Ringe dreifach
lesson-fire = Halte { $first } zum Feuern
    .touch = Halte das Fadenkreuz zum Feuern
lesson-dash = Booste mit { $first }. Stunts laden nach
    .touch = Tipp zum Boosten auf den Blitz. Stunts laden nach
lesson-snap = Flieg geradeaus, bis ihn die Leine zurückreißt
lesson-lure = Dreh an einer Säule hart ab: Der Jäger zerschellt
lesson-slice = Booste mit { $first } durch die rote Leine
    .touch = Tipp auf den Blitz und booste durch die rote Leine
lesson-wrap = Lock die Jäger um eine Säule: Die Leinen wickeln sich auf

## Keys

key-name =
    .Left = Links
    .Right = Rechts
    .Up = Hoch
    .Down = Runter
    .Space = Leertaste
    .Ctrl = Strg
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
hud-climb = Steigen
hud-dash = Boost
hud-next-item = Wechseln
hud-feats = { $feat } ×{ $count }
hud-crash = Crash
hud-leash = Weiter bis zum Ruck
hud-snapped = Betäubt: Wende und schieß
hud-hooked = Am Haken! Wende und zieh
hud-skip = Überspringen: Feuern
    .touch = Zum Überspringen tippen
hud-too-hot = Zu heiß: Steig!
hud-checkpoint = Checkpoint
hud-away = noch { $metres } m
hud-goal-above = höher
hud-goal-below = tiefer
hud-goal-behind = umkehren
hud-gate-missed = Tor verpasst. Flieg zurück!
hud-boss-behind = Der Boss ist hinter dir
hud-challenge-met = Geschafft: jetzt siegen
hud-challenge-lost = Aufgabe verfehlt
hud-left = übrig
hud-of-needed = von { $count } nötigen
hud-to-finish = weiter zum Ziel
hud-to-go = bis Ziel
hud-place = Platz { $place } von { $all }
hud-pursued = { $metres } m Abstand
hud-overrun = Eingeholt: Gib Gas!
hud-behind = Bleib vorn
hud-getaway = Ziel entkommt
hud-wards = Schützen
hud-hold-out = halte durch
hud-wave = Welle { $number }
hud-sector = Sektor { $number } von { $all }
expedition-sector = Sektor
hud-choose-gate = Wähl ein Tor
hud-race-lost = Verloren: kein Upgrade
hud-edge = Rand der Arena
part-hull = Rumpf
    .about = Ein Balken pro Treffer
part-multiplier = Multiplikator
    .about = Steigt mit Ringen, Stunts, Abschüssen
part-speed = Tempobonus
    .about = Schneller bringt mehr Punkte
part-radar = Radar
    .about = Rote Punkte sind Gegner
part-gauge = Höhenmesser
    .about = Deine Höhe und die des Ziels
part-objective = Auftrag
    .about = Was zum Sieg fehlt
part-goal-arrow = Zielpfeil
    .about = Zum nächsten Ring oder Ziel
part-gate = Tor
    .about = Da musst du durch
part-mirror = Rückspiegel
    .about = Zeigt deine Verfolger
part-threat = Warnpfeil
    .about = Gegner oder Schuss außer Sicht
part-enemy = Gegner
    .about = Darunter ist eine Drohne
part-danger = Gefahr
    .about = Gleich kommt ein Angriff: ausweichen!
part-dash = Boost
    .about = Jeder Bogen ist eine Ladung
part-turn = Wende
    .about = Kehrt in einer Sekunde um
part-recentre = Zentrieren
    .about = Diese Haltung wird geradeaus
legend-tilt = Neigung
    .about = So neigst du das Handy
legend-score = Punkte
    .about = Deine Punkte bisher
legend-height-sign = Über dem Ziel
    .about = Steigen, Höhe passt, sinken
legend-clock = Uhr
    .about = Die Zeit, die dir bleibt
legend-loss-bar = Unter der Aufgabe
    .about = Wie nah die Niederlage ist
legend-leash-bar = Über dem Spiegel
    .about = Ihre Leine: flieg weiter
legend-weapon = Waffe
    .about = Name und Stärke
legend-sights = Visier
    .about = Wohin du schießt
legend-headline = Meldungen
    .about = Warnungen, Tipps, Handlung

## Shared words

best = Rekord { $score }
    .earlier-rules = alte Regeln
    .earlier-course = alte Strecke
    .assisted = mit Hilfe
count-of = { $count } / { $all }
count-of-tight = { $count }/{ $all }
percent = { $number } %
medal-for-a-win = Sieg
menu = Menü
ok = OK
cancel = Abbrechen
fly = Fliegen
watch = Ansehen
days = { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
gap-ahead = { $seconds } s vorn
gap-behind = { $seconds } s zurück
gap-points-ahead = { $points } Punkte vorn
gap-points-behind = { $points } Punkte zurück
rings = Ringe
time = Zeit
score = Punkte

## The title

title-play = Spielen
title-continue = Weiter
title-mission = { $number } · { $name }
title-missions = Missionen
title-hangar = Hangar
title-more = Mehr
title-make = Bauen
free-flight = Freier Flug
    .about = Keine Gegner, keine Punkte, kein Schaden. Flieg, so lange du willst.
expedition = Expedition
    .brief = Ein Leben, durch alle fünf Welten.
    .about = Ein Leben, fünf Welten. Wähl an jeder Gabelung deinen Weg und rüste dein Schiff auf. Jeder Lauf ist anders.
expedition-new = Neuer Lauf
expedition-again = Gleiche Route
expedition-weekly = Lauf der Woche
    .about = Für alle gleich, alle Upgrades
expedition-rank = Rang { $number }
    .locked = Ein Sieg öffnet den nächsten Rang.
    .first = Keine Zusatzregeln.
    .opened = Rang { $number } ist offen.
expedition-kit = Set: { $name }
expedition-result = { $count }/{ $all } Sektoren · { $score }
expedition-won = Alle fünf Welten
expedition-over = Ende in Sektor { $number }
goal-heading = Ziele
goal-sectors = { $count ->
        [one] Schaff einen Sektor
       *[other] Schaff { $count } Sektoren
    }
goal-rings = Sammle { $count } Ringe
goal-twice = In zwei Läufen je: { $task }
goal-in-one-run = In einem Lauf: { $task }
goal-all-met = Du hast alle Ziele erreicht.
goal-met = Neu für Expeditionen: { $name }
kit-scout = Späher
kit-gunner = Schütze
kit-wrangler = Treiber
kit-hunter = Fährtenleser
kit-courier = Kurier
kit-lancer = Lanzenreiter
kit-collector = Sammler
kit-bulwark = Bollwerk
kit-tamer = Bändiger
kit-duellist = Duellant
rank-crowds = Jedes Rudel hat eine Drohne mehr.
rank-tripwires = Dazu: Straffe Leinen kreuzen den Weg.
rank-veterans = Dazu: Der letzte Kampf jeder Welt ist härter.
rank-wardens = Dazu: Rudel sind Wächter oder Abfänger.
rank-gunships = Dazu: Kanoniere lauern am Weg.
rank-narrow-choice = Dazu: Du wählst aus zwei Upgrades.
rank-barrage = Dazu: Auf jede Strecke fallen Granaten.
rank-no-rest = Dazu: keine Reparatur zwischen den Welten.
rank-no-repairs = Dazu: Kein Tor führt zur Reparatur.
sector-frontier = Neue Welt
    .reward = Upgrade
    .risk = Stärkere Gegner
sector-hoard = Hort
    .reward = Ringe, Waffe
    .risk = Wenige Gegner
sector-race = Rennen
    .reward = Sieg: Upgrade
    .risk = Drei Rivalen
sector-elite = Eliterudel
    .reward = Upgrade
    .risk = Viele Gegner
sector-storm = Sturm
    .reward = Upgrade
    .risk = Böen und Granaten
sector-repair = Reparatur
    .reward = Voller Rumpf
    .risk = Kurz und ruhig
sector-boss = Boss
    .reward = Upgrade
    .risk = Ein langer Kampf
sector-guards = Wachen
    .reward = Kein Upgrade
    .risk = Drei Wellen

## The Daily

daily-title = Tagesflug, { $date }
daily-today = Heute
daily-streak = { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
monday = Mo
tuesday = Di
wednesday = Mi
thursday = Do
friday = Fr
saturday = Sa
sunday = So
daily-clock = Zeitrennen
    .brief = Die Zeit ist knapp. Halte das Tempo und nutz den Boost auf den Geraden.
daily-race = Rennen
    .brief = Drei Rivalen fliegen mit. Hol Platz 1 oder 2.
daily-pursuit = Flucht
    .brief = Hinter dir rollt eine Wand durchs Tal. Lass dich nicht einholen.
daily-loan = Leihschiff
    .brief = Alle fliegen dasselbe geliehene Schiff, egal was im Hangar steht.
daily-barrage = Sperrfeuer
    .brief = Ständig fallen Granaten auf deinen Kurs. Dreh ab, wenn ein rotes X erscheint.
daily-infestation = Plage
    .brief = Überall lauern Rudel, und du startest mit einer Waffe auf höchster Stufe.
daily-thin-air = Dünne Luft
    .brief = Du steigst und sinkst 50 % schneller. Tipp nur kurz.

## The hangar

hangar-ships = Schiffe
hangar-paints = Lacke
hangar-trails = Schweife
hangar-locked = { $stars ->
        [one] Dir fehlt noch ein Stern.
       *[other] Dir fehlen noch { $stars } Sterne.
    } Jede Medaille und Aufgabe bringt einen.
rating-speed = Tempo
rating-turn = Kurven
rating-hull = Rumpf
rating-guns = Waffen
unlock-ship = Schiff „{ $name }“
unlock-paint = Lack „{ $name }“
unlock-trail = Schweif „{ $name }“

## The guide

guide-flying = Fliegen
guide-hud = Anzeige
guide-rules = Regeln
guide-sentence = { $text }.
guide-feats = Stunts
    .about = Jeder Stunt bringt Punkte, hebt den Multiplikator und lädt den Boost.
guide-enemies = Gegner
guide-statistics = Statistik
guide-steer = Lenken
    .touch = Neig das Handy nach links oder rechts.
    .keys = Halte { $first } oder { $second }.
    .pad = Stick nach links oder rechts.
guide-thrust = Tempo
    .touch = Neig die Oberkante von dir weg für Gas, zu dir hin zum Bremsen.
    .keys = { $first } gibt Gas, { $second } bremst. Sonst fliegst du im Reisetempo.
    .pad = Stick nach vorn gibt Gas, nach hinten bremst.
guide-rest = Höhe
guide-fire = Feuern
    .touch = Halte das Fadenkreuz. Die Waffen finden die Zielhöhe selbst.
    .keys = Halte { $first }. Die Waffen finden die Zielhöhe selbst.
guide-dash = Boost
    .touch = Tipp auf den Blitz und rase durch Schüsse und Drohnen.
    .keys = Drück { $first } und rase durch Schüsse und Drohnen.
guide-marker = Der Pfeil
    .about = Er zeigt zum nächsten Ring oder Ziel. Grüne Ringe sind versteckt und mehr wert.
guide-gates = Tore
    .about = Ein paar Ringe darfst du auslassen, aber kein Tor. Verpasst du eins, flieg zurück.
guide-speed = Tempo lohnt sich
    .about = Ringe und Stunts zählen umso mehr, je schneller du fliegst, bei Vollgas dreifach.
guide-danger = Das rote X
    .about = Es zeigt einen Gegner kurz vor dem Angriff oder eine Stelle, an der etwas einschlägt.
guide-score = Multiplikator
    .about = Ringe, Stunts und Abschüsse erhöhen ihn bis ×10. Ein Treffer senkt ihn um 2.
guide-crashes = Crashs
    .about = Frontal gegen Fels oder Wand zählt als Treffer. Streifen bremst dich nur.
guide-leash = Leinen
    .about = Jede Drohne hängt an einer. Flieg weiter, bis ein Ruck sie zurückreißt.
guide-stars = Sterne
    .about = Jede Medaille und Aufgabe bringt einen. Dafür gibt es Schiffe, Lacke und Schweife.
guide-feat-figures = { $points } Punkte · bisher { $done }
guide-enemy-figures = Leben { $health } · { $points } Punkte
guide-unmet = Unbekannt
    .about = Sobald dich dieser Gegner sieht, steht hier, wie du ihn besiegst.
statistic-stars = Sterne
statistic-streak = Tagesserie
statistic-longest-streak = Längste Serie
statistic-wins = Siege
statistic-flights = Flüge
statistic-time = Flugzeit
statistic-distance = Distanz
statistic-kills = Abschüsse
statistic-dashes = Boosts
hours-and-minutes = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
kilometres = { $number } km

## The mission map

map-world = Welt { $number }
map-skip-to = Hinspringen
map-locked = Gesperrt
map-win-first = Gewinne zuerst Mission { $number }.
map-win-or-skip = Gewinne zuerst Mission { $number } oder überspring sie. Es darf immer nur eine übersprungen sein.
map-refusal = Gewinne zuerst die Missionen davor.

## The player's own levels

levels-heading = Meine Level
levels-invitation = Bau eine Strecke im Flug
    .about = Ringe säumen deine Flugbahn. Setz Bögen, Gegner und Extras dazu, gewinne einmal und fordere Freunde heraus.
levels-make = Strecke bauen
levels-button =
    .edit = Bearbeiten
    .rename = Umbenennen
    .details = Details
    .save = Als Datei
    .remove = Entfernen
levels-maker = Gebaut von: { $name }
    .you = Du
    .friend = Ein Freund
levels-based-on = Vorlage: { $name }
typing-hint = Schreib und drück Enter. Esc bricht ab.
levels-paste = Einfügen
levels-open = Datei öffnen
levels-no-folder = Dieses System gibt dem Spiel keinen Ordner.
levels-fault-at-line = Zeile { $line }: { $cause }
levels-misnamed = Der Name endet auf .txt: Ändere das in .toml
levels-reloaded = { $name } wurde neu geladen.
bin-heading = Papierkorb
bin-nothing = Der Papierkorb ist leer. Hier landen entfernte Level und neu gestartete Flüge.
bin-level = Level
bin-draft = Streckenentwurf
bin-run = Pausierter Flug
bin-restore = Zurückholen
bin-restored = { $name } wurde zurückgeholt.
bin-empty = Leeren
    .question = Alles im Papierkorb löschen? Das lässt sich nicht rückgängig machen.
    .delete = Löschen

## Making a course

maker-heading = Strecke bauen
maker-world = Welt
maker-relief = Gelände
    .flat = Flach
    .gentle = Sanft
    .hilly = Hügelig
    .steep = Steil
    .hills = Hügel
maker-hour = Tageszeit
    .usual = Standard
    .dawn = Morgen
    .noon = Mittag
    .sunset = Abend
    .night = Nacht
    .eclipse = Finsternis
maker-weather = Wetter
    .clear = Klar
    .storm = Sturm
    .blizzard = Schnee
    .sandstorm = Sandsturm
    .ash = Asche
maker-shuffle = Neues Gelände
maker-open-map = Auf Karte bauen
maker-copy-mission = Mission kopieren
maker-start = Ringe legen
maker-hint-fly = Flieg los: Hinter dir entstehen Ringe
maker-hint-drop = Setz etwas auf die Markierung vor dir
maker-hint-finish = Pause: auf der Karte weiterbauen
maker-full = Länger kann die Strecke nicht werden.
maker-no-room = Zu nah an einem anderen Teil der Strecke.
maker-assisted = Du hast mit Hilfe oder Checkpoint gewonnen, darum ist das Level noch unbestätigt.
maker-usual-name = Mein { $world }-Flug
maker-edit = Weiterbauen

item-arch = Bogen
item-pillar = Säule
item-wall = Wand
item-tunnel = Tunnel
item-geyser = Geysir
item-shield = Schild
item-repair = Reparatur
item-magnet = Magnet
item-rings = Ringspur
item-ring-circle = Ringkreis
item-green-rings = Grüne Ringe
item-guarded-rings = Bewachte Ringe
item-gate = Tor
item-checkpoint = Checkpoint
item-trigger = Auslöser
item-door = Tür
item-tripwire = Stolperleine
item-vehicle = Fahrzeug
item-patrol = Patrouille
item-rival = Rivale
item-peak = Gipfel
item-valley = Tal
item-turn = Drehend
item-swing = Pendelnd
item-topple = Kippend
item-slide = Gleitend
item-path = Auf einer Bahn
item-watch = Beobachtend
item-box = Quader
item-bridge = Brücke
item-tower = Leuchtturm
item-crag = Klippe
item-ship = Tanker
item-rig = Bohrinsel
item-mast = Mast
item-rotor = Rotor
item-dam = Staudamm
item-tank = Lagertank
item-dome = Kuppel
item-dish = Antenne
item-chimney = Schornstein
item-hall = Werkhalle
item-gantry = Kran
item-station = Raumstation
item-array = Solarmodule
item-rocket = Rakete
item-press = Presse
item-ladle = Gießpfanne
item-truck = Lastwagen
item-engine = Lokomotive
item-wagon = Waggon
item-drone = Große Drohne
item-anchor = Anker
item-head = Schlangenkopf
item-coil = Schlangenleib
item-tail = Schwanz
item-driller = Bohrmaschine
item-drill = Bohrer
item-hull = Rumpf
item-saucer = Untertasse
item-spindle = Spindel
item-core = Schwachstelle
item-hump = Buckel
item-fin = Flosse
item-fluke = Schwanzflosse
item-collar = Halsband
item-skull = Schädel
item-leg = Bein
item-grinder = Mahlwerk
item-thrower = Werfer
item-harpoon = Harpune
item-visor = Visier
item-boiler = Kessel
item-warship = Kriegsschiff
item-gun = Kanone
item-paddle = Schaufelrad
item-jaw = Kiefer
item-furnace = Ofen
item-moth = Motte
item-pod = Kapsel
item-reactor = Reaktor
item-eye = Auge
item-lid = Augenlid
item-reel = Spule
item-winch = Winde
item-pylon = Stahlmast
item-beam = Strahl
item-rocks = Steinschlag
item-wind = Wind
item-thermal = Thermik
item-lava = Lava
item-shell = Artillerie
item-twister = Tornado
item-avalanche = Lawine
item-birds = Vögel
item-boat = Boot
item-waterfall = Wasserfall
item-smoke = Rauch
item-huts = Hütten
item-searchlight = Scheinwerfer
item-craters = Krater
item-shuttle = Raumfähre

piece-ambush = Hinterhalt
piece-arches = Bögen
piece-balloons = Ballons
piece-battery = Batterie
piece-beacons = Leuchtfeuer
piece-bulkheads = Schotten
piece-cave = Höhle
piece-cloud = Wolke
piece-crosswind = Seitenwind
piece-curtain = Vorhang
piece-derrick = Bohrturm
piece-doors = Türen
piece-escort = Geleit
piece-flock = Schwarm
piece-forest = Wald
piece-gates = Schranken
piece-geysers = Geysire
piece-hoard = Hort
piece-hurdles = Hürden
piece-jaws = Rachen
piece-kennels = Zwinger
piece-kettles = Kessel
piece-launchpad = Startrampe
piece-letterbox = Briefschlitz
piece-lighthouse = Leuchtturm
piece-listeners = Horchposten
piece-maypole = Maibaum
piece-maypoles = Maibäume
piece-mines = Minen
piece-needle = Nadelöhr
piece-pendulums = Pendel
piece-pincer = Zange
piece-raid = Raubzug
piece-rockfall = Steinschlag
piece-rotors = Rotoren
piece-shuttles = Schieber
piece-slalom = Slalom
piece-spillway = Überlauf
piece-stacks = Schlote
piece-stairs = Treppe
piece-switchback = Serpentine
piece-topple = Einsturz
piece-tripwire = Stolperleine
piece-tunnel = Tunnel
piece-underpass = Unterführung
piece-updraft = Aufwind
piece-viaduct = Viadukt
piece-web = Netz
piece-wheel = Rad
piece-whirlwinds = Wirbelstürme
piece-works = Fabrik
piece-wreck = Wrack

## The editor

editor-start = Start
editor-finish = Ziel
editor-copy-name = { $name } (Kopie)
editor-draft = Noch unbestätigt
    .saved = Gespeichert · ein Sieg bestätigt es
editor-proved = Bestätigt
    .medals = Diese Medaillen passen zu deinem Flug. Tippe auf einen Satz, um ihn zu nutzen.
editor-unsaved = Nicht gesichert
    .leaving = Deine Änderungen sind nicht gesichert. Behalte mit „Teilen“ eine Kopie, oder geh noch einmal zurück und verwirf sie.
editor-palette = Hinzufügen
editor-group =
    .course = Strecke
    .enemies = Gegner
    .solids = Körper
    .movers = Bewegtes
    .hazards = Gefahren
    .pickups = Extras
    .pieces = Abschnitte
    .land = Gelände
editor-tool =
    .add = Hinzufügen
    .lay = Ringe legen
    .lay-on = Verlängern
    .lay-again = Neu fliegen
    .several = Mehrere
    .level = Level
    .ace = Test: Ass
    .novice = Test: Laie
    .share = Teilen
    .options = Optionen
    .link = Verbinden
    .duplicate = Kopieren
    .delete = Löschen
    .test-here = Hier testen
    .done = Fertig
    .cancel = Abbrechen
    .trial = Fliegen
    .map = Karte
    .three-d = 3D
    .height = Höhe
    .turn = Drehen
    .size = Größe
    .leash = Leine
editor-hint =
    .empty = Leg im Flug eine Strecke aus Ringen, oder füge Dinge einzeln hinzu.
    .map = Tippe etwas an, um es zu ändern. Ziehen verschiebt die Karte.
    .three-d = Tippe etwas an, um es zu ändern. Zieh, um dich umzusehen.
    .place = { $name }: Tippe auf die gewünschte Stelle.
    .several = Tippe Dinge an oder zieh einen Rahmen um sie.
    .link = Tippe an, was dieser Auslöser öffnet oder startet.
    .link-rider = Tippe an, was auf diesem Fahrzeug mitfährt.
    .thing = Zum Verschieben ziehen.
    .leash = Zum Verschieben ziehen. Der weiße Griff stellt die Leine ein.
    .curve = Zieh einen Punkt, oder tippe ihn an, um ihn zu wählen.
    .point = Zieh den Punkt, oder flieg ab hier neu.
    .trigger = Wähle mit „Verbinden“, was er öffnet oder startet.
    .gate = Macht den nächsten Ring zur Pflicht. Der letzte Ring ist immer das Ziel.
    .linked = Ein Flug in den Kreis öffnet oder startet das Ding am Ende der Linie.
    .group = Tippe eines an, um seine Optionen zu sehen.
    .deleted = Gelöscht. Der Pfeil oben holt es zurück.
editor-selected = Ausgewählt: { $count }
editor-nothing-to-link = Tippe auf einen Körper, eine Gefahr oder einen Gegner.
editor-not-a-number = Das ist keine Zahl.
editor-report =
    .ace = Simuliertes Ass
    .novice = Simulierter Laie
    .flying = im Flug, { $time }
    .won = gewonnen in { $time }
    .lost = verloren nach { $time }
    .stalled = festgefahren nach { $time }
    .unfinished = gestoppt nach { $time }
editor-tab =
    .about = Info
    .land = Gelände
    .objectives = Aufträge
    .medals = Medaillen
    .challenges = Aufgaben
editor-objective = Auftrag { $number }
editor-challenge = Aufgabe { $number }
editor-usual = Automatisch
editor-off = Ohne

field-name = Name
field-brief = Beschreibung
field-maker = Gebaut von
field-world = Welt
field-hour = Tageszeit
field-weather = Wetter
field-land = Gelände
field-seed = Geländenummer
field-hills = Höchster Hügel (m)
field-half-size = Mitte bis Rand (m)
field-ceiling = Höhengrenze (m)
field-harmless-ground = Harmloser Boden
field-kind = Art
field-needed = Nötige Ringe
field-targets = Nötige Ziele
field-in-order = Ringe der Reihe nach
field-seconds = Sekunden
field-vehicle = Fahrzeug
field-place = Nötiger Platz
field-upgrade-every = Wellen pro Upgrade
field-time-limit = Zeitlimit (s)
field-wave-seconds = Zeit pro Welle (s)
field-gold-time = Zeit für Gold (s)
field-silver-time = Zeit für Silber (s)
field-bronze-time = Zeit für Bronze (s)
field-gold-score = Punkte für Gold
field-silver-score = Punkte für Silber
field-bronze-score = Punkte für Bronze
field-feat = Stunt
field-count = Anzahl
field-percent = Prozent
field-ship = Schiff
field-objective = Gehört zu Auftrag
field-respawn = Kehrt zurück nach (s)
field-radius = Radius (m)
field-height = Höhe (m)
field-crater = Kraterradius (m)
field-width = Breite (m)
field-length = Länge (m)
field-floor = Höhe der Talsohle (m)
field-material = Material
field-health = Nötige Treffer
field-gap-width = Lückenbreite (m)
field-gap-height = Lückenhöhe (m)
field-gap-left = Lücke nach links (m)
field-gap-up = Lücke über Sockel (m)
field-target = Ist ein Ziel
field-ward = Muss geschützt werden
field-armoured = Immun gegen Schüsse
field-broken-by = Zerbricht durch
field-ship-leash = Leine am Schiff (m)
field-reel = Holt ein mit (m/s)
field-movement = Bewegung
field-axis = Achse
field-angle = Winkel (°)
field-move-x = Weg nach Osten (m)
field-move-y = Weg nach Norden (m)
field-move-up = Weg nach oben (m)
field-rest = Wartet (s)
field-speed = Tempo (m/s)
field-head-start = Vorlauf (s)
field-stagger = Versatz in Reihe (s)
field-pitch = Neigung (°)
field-roll = Querneigung (°)
field-row = Anzahl in Reihe
field-every = Wiederholt alle (s)
field-active = Aktiv für (s)
field-range = Zielt bis (m)
field-lead = Hält Vorsprung (m)
field-slowest = Mindesttempo (m/s)
field-surge = Spurtet alle (s)
field-jointed = Gelenkig wie ein Zug
field-after-seconds = Nach Sekunden
field-after-rings = Nach Ringen
field-after-kills = Nach Abschüssen
field-say = Meldung
field-checkpoint = Checkpoint
field-next-objective = Erfüllt den Auftrag
field-worth = Wert grüner Ringe
field-fork = Zweite Route
field-clockwise = Im Uhrzeigersinn
field-leash = Leine (m)
field-sight = Sichtweite (m)
field-anchor = Leben des Ankers
field-spread = Streuung (m)
field-formation = Formation
field-wave = Welle
field-raids = Greift Schützlinge an
field-weapon = Waffe
field-power = Waffenstärke
field-shield = Schild (s)

option-rock = Fels
option-stone = Stein
option-metal = Metall
option-armour = Panzerung
option-snap = Ruck
option-drag = Schleppen
option-lure = Falle
option-wrap = Wickler
option-pull = Ziehen
option-disc = Scheibe
option-wall = Wand
option-tunnel = Tunnel
option-rings = Ringe sammeln
option-hunt = Ziele zerstören
option-survive = Durchhalten
option-endless = Endlos
option-free = Freier Flug
option-race = Rennen
option-chase = Fahrzeug jagen
option-escort = Fahrzeug geleiten
option-defence = Verteidigen
option-escape = Fahrzeug entkommen
option-assault = Auf Zeit zerstören
option-time = Auf Zeit gewinnen
option-unhurt = Ohne Schaden
option-peaceful = Ohne Schuss
option-dashless = Ohne Boost
option-unaided = Ohne Extras
option-headlong = Dauervollgas
option-greens = Grüne Ringe
option-chain = Ringkette
option-feat = Stunt schaffen
option-pack = Ruck am Rudel
option-kills = Gegner zerstören
option-rams = Boost durch Drohnen
option-first = Platz 1 holen
option-wards = Gut beschützen
option-ship = Bestimmtes Schiff

## Sharing

share = Teilen
share-send = Senden
share-copy-link = Link kopieren
share-copy-code = Code kopieren
share-copied = Kopiert. Schick es an Freunde.
share-refused = Das Teilen-Menü ging nicht auf. Bitte kopiere stattdessen den Link.
share-with-ghost = Mit Geist
share-name = Pilot { $number }
    .question = Dein Name für Freunde (optional)
share-about-link = Freunde scannen das oder öffnen den Link und spielen sofort im Browser.
share-about-code = Dein Freund braucht das Spiel: Gib deine Installationsdatei weiter. Den Code fügt er in „Meine Level“ ein.
share-not-proved = Diese Version ist unbestätigt. Gewinne sie einmal ohne Hilfen, damit Freunde wissen, dass sie zu schaffen ist.
share-no-qr = Zu groß für einen QR-Code, aber senden geht trotzdem.
share-impossible = Dieses Level lässt sich nicht teilen: { $cause }.
share-file = Als Datei sichern
share-about-file = Dieses Level ist zu groß für einen Link und wird eine Datei. Dein Freund öffnet sie mit Tiltwing.
copy-by-hand = Der Browser lässt das Spiel nicht kopieren. Bitte kopiere den Text selbst.
paste-by-hand = Füge den Link oder Code hier ein.
file-saved = Die Datei wurde gesichert.
file-saved-in = Die Datei wurde gesichert: { $file }
file-not-saved = Die Datei ließ sich nicht sichern: { $cause }.
share-invitation = Flieg „{ $name }“ in Tiltwing!
share-dare = Schlägst du meinen Flug auf „{ $name }“ in Tiltwing? { $result }
share-how = Kopiere diese Nachricht und wähle „Einfügen“ in „Meine Level“.
share-get-game = Falls du das Spiel nicht hast, frag mich nach der Datei.
ghost-result = { $time } · { $score } Punkte
ghost-points = { $score } Punkte
dare-to-beat = { $name } fordert dich heraus
standings = Freunde
standings-empty = Teile deinen Flug im Chat. Antworten Freunde mit ihren Links, erscheinen hier ihre Ergebnisse und Geister.
standings-ace =
    .locked = Hol Silber, um gegen den Geist zu fliegen
    .on = Der Geist fliegt mit
    .off = Der Geist ist ausgeblendet
level-no-brief = Folge dem Pfeil und hol dir Gold.
level-beat-ghost = Tritt gegen den Geist an und siege mit mehr Punkten.
    .time = Flieg gegen den Geist und gewinne in kürzerer Zeit, um ihn zu schlagen.
level-removed = { $name } liegt im Papierkorb.
level-not-removed = Level nicht gelöscht: { $cause }
level-not-saved = Level nicht gespeichert: { $cause }
receive-nothing = Das ist weder Link, Code, Level, Aufnahme noch Backup aus Tiltwing.
receive-failed = Lesen fehlgeschlagen: { $cause }
receive-bad-code = Der Code lässt sich nicht öffnen: { $cause }.
receive-bad-level = Das Level lässt sich nicht öffnen. { $cause }
receive-bad-file = Die Datei lässt sich nicht öffnen: { $cause }.
receive-bad-backup = Dieses Backup lässt sich nicht importieren: { $cause }.
receive-forged = Die Aufnahme wurde nachgeflogen und liefert nicht das angegebene Ergebnis.
receive-no-ghost = Kein Geist: Der Flug endete ohne Sieg, war sehr lang oder galt einer anderen Levelversion.
code-name = Levelcode
code-cut-short = ein Teil fehlt, lass ihn dir noch mal ganz schicken
code-damaged = er wurde unterwegs verändert, lass ihn neu schicken
code-newer = er braucht eine neuere Tiltwing-Version
code-malformed = er stammt nicht von Tiltwing
code-too-large = er übersteigt das Limit von 1 MB, gepackt 64 KB

## A flight

countdown-hint = Halte das Handy, wie es dir bequem ist
no-tilt-refused = Der Zugriff auf Bewegung wurde abgelehnt, darum lenkt der Touch-Stick. Schließe den Browser und öffne das Spiel neu, oder erlaube Bewegung in den Website-Einstellungen.
no-tilt-framed = Diese Website gibt dem Spiel keine Neigung, darum lenkt der Touch-Stick. Öffne das Spiel in einem eigenen Tab, um durch Neigen zu lenken.
no-tilt-insecure = Neigen braucht eine Adresse mit https, darum lenkt hier der Touch-Stick.
no-tilt-sensor = Dieses Gerät meldet keine Neigung, darum lenkt der Touch-Stick.
pause-heading = Pause
pause-score = Punkte
pause-hits = Treffer
pause-resume = Weiter
pause-restart = Neustart
pause-undo-restart = Voriger Flug
pause-end-run = Beenden
pause-settings = Optionen
pause-guide = Anleitung
no-record = Ab Checkpoint: kein Rekord

choice-heading = Wähle ein Upgrade
choice-standing = Welle { $wave } · Rumpf { $hull } von { $full }
    .sector = Sektor { $number } · Rumpf { $hull } von { $full }

replay-heading = Dein bester Flug
replay-camera =
    .chase = Hinten
    .side = Seite
    .fixed = Fest
photo = Foto
    .save = Speichern
    .slide = Schieben
    .turn-hint = Ziehen dreht die Kamera.
    .slide-hint = Ziehen verschiebt die Kamera.
replay-none = Hier ist noch kein ganzer Flug gespeichert. Flüge ab Checkpoint zählen nicht.
replay-other-rules = Dieser Flug folgt noch alten Regeln und fliegt daher nur als Geist mit.

result-won = Mission erfüllt
result-campaign-won = Kampagne geschafft
result-fell = Aus in Welle { $number }
result-ended = Beendet in Welle { $number }
result-out-of-time = Zeit ist um
result-outraced = Abgehängt
result-getaway = Entwischt
result-wards-lost = Abwehr gefallen
result-dead-end = Kein Sieg mehr möglich
conditions-assisted = { $difficulty } · mit Hilfe
result-ship-lost = Abgestürzt
result-enemies = Gegner
result-feats = Stunts
result-hull = Rumpf
result-hits =
    { $count ->
        [0] makellos
       *[other] { $count } Treffer
    }
result-new-best = Rekord!
result-against-best = { $points } zum Rekord
result-seconds = { $seconds } s
result-friend-beaten = Du führst. Schick deinen Link!
result-friend-ahead = Nächstes Ziel: { $name } · { $result }
result-unlocked = Neu im Hangar: { $name }
result-next-unlock = { $stars ->
        [one] Noch ein Stern:
       *[other] Noch { $stars } Sterne:
    } { $name }
result-again = Noch mal
result-checkpoint = Checkpoint
    .note = zählt nicht als Rekord
loss-ground = Am Boden zerschellt. Steig vor einem Hang oder flieg langsamer.
loss-solid = An einer Wand zerschellt. Brems oder flieg sie flach an.
loss-lava = Die Lava hat dich verbrannt. Steig bei der Warnung.
loss-hazard = Eine Gefahr hat dich erwischt. Jede kündigt sich an: Warte oder weich aus.
loss-shot = Abgeschossen. Dreh ab, wenn sie feuern, oder booste hindurch.
loss-rammed = Gerammt. Dreh hart ab, damit der Jäger vorbeirast, oder booste durch ihn hindurch.
loss-shielded = Eine Drohne mit Schild hat dich gerammt. Flieg geradeaus bis zum Ruck, dann wende und schieß.
loss-serpent = Die Seeschlange hat dich gebissen. Bäumt sie sich auf, dreh ab oder steig. Ist sie betäubt, schieß.
loss-tether = Du bist in eine straffe Leine geflogen. Booste hindurch oder flieg drüber.
loss-reeled = Du wurdest eingeholt wie ein Fisch. Wende und zieh, bis die Leine reißt.
loss-mine = Neben dir ging eine Mine hoch. Schieß sie von Weitem ab.
loss-beam = Ein Tandemstrahl traf dich. Schieß eine Drohne ab oder booste durch.
loss-shell = Eine Granate traf dich. Sie zielt auf deine Flugbahn: Dreh ab, wenn ein rotes X erscheint.
loss-avalanche = Überrollt. Halte das Tempo und booste, wenn es eng wird.
loss-race = Die Rivalen waren schneller. Gib Gas, schneide Kurven und booste.
loss-getaway = Das Ziel ist entkommen. Schließ auf und bleib beim Feuern dran.
loss-wards = Die Angreifer kamen durch. Der Pfeil zeigt zum nächsten: Nimm ihn zuerst.
loss-anchor-cut = Ohne den Anker kehren seine Ziele nicht zurück. Lass ihn stehen.
loss-wrecked = Die Ziele oder Ringe wurden mit ihrem Fahrzeug zerstört.
loss-no-guards = Für das gepanzerte Ziel fehlen Wächter. Schieß sie nicht ab.
loss-no-targets = Zu wenige Ziele sind noch erreichbar.
loss-stranded = Das Fahrzeug steht still und wird nie ankommen.
loss-no-exit = Nichts in diesem Level führt zur nächsten Aufgabe.
loss-time = Die Zeit ist um. Stunts laden den Boost: Nutz ihn auf Geraden.
result-next = Weiter
result-skip = Überspringen

ending-heading = Leinen los
ending-leashes = Die Spule ist zerbrochen, alle Leinen hängen schlaff.
ending-worlds = Über vier Welten schweben die Drohnen wie Samen herab.
ending-lighthouse = Auf dem Atoll verstummt der Leuchtturm.
ending-home = Niemand jagt uns mehr, Pilot. Wohin?

## Settings

tab-steering = Lenkung
tab-touch = Touch
tab-keys = Eingabe
tab-sound = Ton
tab-display = Anzeige
tab-assists = Hilfen
tab-backup = Backup

setting-scheme = Haltung
    .hint = Flach: Waagerecht ist Vollgas
    .tilt = Beliebig
    .classic = Flach
setting-steer-sensitivity = Lenkempfindlichkeit
setting-thrust-sensitivity = Schubempfindlichkeit
setting-invert-steer = Lenkung umkehren
setting-invert-thrust = Schub umkehren
setting-left-handed = Linkshändig
    .hint = Feuertaste links
setting-touch-stick = Touch-Stick
    .hint = Ein Daumen lenkt. Der andere wischt auf Feuern hoch oder runter
    .no-tilt = An, weil die Neigung fehlt. Tippe für den Grund
setting-altitude-slider = Höhenregler
    .hint = Höhe einstellen statt gedrückt halten
setting-one-touch = Höhe mit einer Taste
    .hint = Beim Loslassen schnell sinken statt gleiten
setting-toggle-climb = Steigen umschalten
    .hint = Einmal drücken zum Steigen, noch einmal zum Beenden
setting-toggle-fire = Feuern umschalten
    .hint = Einmal drücken zum Feuern, noch einmal zum Beenden
setting-rumble = Vibration
    .hint = Treffer und Stunts im Gamepad spüren
setting-game-speed = Spieltempo
    .hint = Langsamer gibt es keine Medaillen und Sterne
setting-haptics = Vibration
    .hint = Tippen und Treffer spüren
    .system-off = Aktiviere auch das haptische Feedback in den Handy-Einstellungen
setting-mouse-steering = Mauslenkung
    .hint = Der Zeiger neigt das Handy
setting-music = Musik
setting-effects = Effekte
setting-engine = Antrieb
setting-quality = Qualität
    .hint = Niedriger ist flotter, kühler
    .auto = Auto
    .low = Niedrig
    .medium = Mittel
    .high = Hoch
setting-frame-limit = FPS-Limit
    .hint = 30 schont den Akku; Max ist die Displayrate
    .thirty = 30
    .sixty = 60
    .display = Max
setting-camera-roll = Kameraneigung
    .hint = Der Horizont kippt in Kurven
setting-camera-shake = Kamerawackeln
    .hint = Treffer rütteln am Bild
setting-full-screen = Vollbild
    .hint = Geht auch mit { $key }
setting-figures = Frame-Werte
    .hint = Frame-Zeiten im Spiel anzeigen
setting-difficulty = Schwierigkeit
    .hint = Ab dem nächsten Flug. Kadett: Boden ist harmlos
    .cadet = Kadett
    .pilot = Pilot
    .ace = Ass
setting-ring-pull = Ringsog
    .hint = Zieht sanft zur Höhe des nächsten Rings
setting-auto-fire = Autofeuer
    .hint = Du feuerst pausenlos
setting-no-damage = Unverwundbar
    .hint = Treffer schaden nicht, aber es gibt keine Medaillen und Sterne
setting-ghost = Geist
    .hint = Gegen deine Bestleistung und Freunde
setting-reduced-motion = Weniger Bewegung
    .hint = Kein Kippen, Wackeln, Anflug, Menügleiten

language-system = Wie System
language-no-font = Dem Gerät fehlt die Schrift für diese Sprache. Das Spiel bleibt auf Englisch.
setting-text-size = Textgröße
    .hint = Auto folgt dem System
    .auto = Auto
    .normal = Normal
    .large = Groß
    .largest = Sehr groß

preview-heading = Testen
preview-virtual = Folgt den Lenktasten oder dem Stick
preview-recentre = Zentrieren

control-left = Nach links
control-right = Nach rechts
control-faster = Gas
control-slower = Bremse
control-climb = Steigen
control-fire = Feuern
control-dash = Boost
control-dive = Sinken
control-turn = Wende
keys-waiting = Taste drücken…
keys-reset = Zurücksetzen
keys-reset-hint = Pfeile oder { $letters }, Leertaste und { $fire }
keys-reserved = { $key } ist fest belegt. Wähle eine andere Taste.
settings-height = Höhe und Umschalter
    .hint = Wie du steigst, sinkst und feuerst
settings-keyboard = Tastatur
settings-gamepad = Gamepad
pad-waiting = Taste drücken…
buttons-move = Tasten anordnen
buttons-reset = Zurücksetzen
buttons-advice = Ziehe eine Taste an ihren Platz. Minus und Plus ändern ihre Größe.

export = Spielstand-Export
    .hint = Rekorde, Geister, Level und Optionen in einer Datei sichern
import = Spielstand-Import
    .hint = Ergänzt deinen Spielstand. Kein Rekord geht verloren
backup-advice = Zum Umzug auf ein anderes Gerät: exportieren, Datei kopieren, importieren. Beides nutzt diesen Ordner:
backup-advice-phone = Mit dem Spiel wird auch dein Spielstand entfernt. Exportiere vorher und bewahre die Datei sicher auf, etwa in einer Cloud.
backup-advice-web = Der Spielstand liegt im Browser, der ihn nach langer Pause löschen kann. Exportiere ab und zu.
backup-advice-safari = Der Browser kann den Spielstand nach langer Pause löschen. Die App auf dem Home-Bildschirm ist sicherer, startet aber leer: hier exportieren, zum Home-Bildschirm hinzufügen, dort importieren.
backup-advice-home-screen = Schon im Browser gespielt? Exportiere dort den Spielstand unter Optionen und Backup, und importiere ihn hier.
export-failed = Es wurde kein Backup erstellt: { $cause }.
export-nothing = Es gibt noch keinen Spielstand zum Exportieren.
export-incomplete = Es wurde kein Backup erstellt, weil eine gespeicherte Datei beschädigt oder unlesbar ist.
export-exists = eine Datei dieses Namens gibt es schon
import-done = Aus dem Backup übernommen: { $list }
    .records = Rekorde { $count }
    .levels = Level { $count }
    .runs = pausierte Flüge { $count }
    .ghosts = Geister { $count }
    .settings = Optionen { $count }
    .removed = im Papierkorb { $count }
import-nothing-new = Du hast schon alles aus diesem Backup.
import-failed = { $file }: Import fehlgeschlagen: { $cause }
import-foreign = es ist kein Tiltwing-Backup
import-none = Im Ordner ist keine Datei mit tiltwing-progress im Namen.

## Diagnostics

diagnostics-heading = Diagnose
    .hint = Angaben für Fehlerberichte
diagnostics-copy = Kopieren
diagnostics-copied = Die Diagnose ist in der Zwischenablage.
diagnostics-unknown = unbekannt
diagnostics-none = keine Daten
diagnostics-system = System
    .value = Tiltwing { $version } auf { $system }
diagnostics-gpu = GPU
diagnostics-driver = Treiber
diagnostics-bits = Bits
    .value = Farbe { $colour }, Tiefe { $depth }
diagnostics-window = Fenster
    .value = { $width } × { $height }, Dichte { $density }
diagnostics-rate = Bildrate
    .value = Display { $display }, Spiel { $game }
diagnostics-sensor = Sensor
    .gravity = Schwerkraft, { $rate }
    .accelerometer = nur Beschleunigung, { $rate }
diagnostics-audio = Audio
    .value = { $rate }, Puffer { $frames } Frames, { $underruns } Aussetzer
diagnostics-heat = Wärme
    .normal = normal
    .hot = heiß
    .very-hot = sehr heiß
diagnostics-panic = Letzter Absturz
hertz = { $number } Hz

## Frame figures

figures-frame-median = Frame, Median
figures-frame-slow = Frame, P99
figures-step-median = Schritt, Median
figures-draw-calls = Draw-Calls
figures-triangles = Dreiecke
figures-render-scale = Skalierung
milliseconds = { $number } ms

## Credits

credits-heading = Credits
credits-licences = Lizenzen
credits-version = Version { $version }{"  ·  "}Ohne Konto, Werbung und Netz
credits-game = Spiel
    .credit = Freie Software unter MIT- oder Apache-2.0-Lizenz
credits-art = Grafik und Ton
    .credit = Alle Modelle, Symbole und Töne erzeugt der Spielcode
credits-typeface = Schrift
    .credit = Inter, von den Inter Project Authors, unter SIL OFL 1.1
credits-crates = Erstellt mit
    .credit = Rust, macroquad, kira, glam, gilrs, serde und mehr
credits-more = Die Lizenzen stehen auf den nächsten Seiten.

## Saves

stored-profile = Profil
stored-recording = Aufnahme
stored-run = Pausierter Flug
stored-progress = Spielstand
stored-ghost = Freundesgeist
stored-draft = Streckenentwurf
stored-level = Level
save-restored = { $what } war beschädigt, das Backup wurde geladen. Beschädigte Datei: { $file }.
save-damaged = { $what } ist beschädigt und ließ sich nicht laden. Beschädigte Datei: { $file }.
save-newer = { $what } stammt aus einer neueren Tiltwing-Version und wird nicht überschrieben.
save-unreadable = { $what } ist nicht lesbar und wird nicht überschrieben: { $cause }.
save-failed = { $what } ließ sich nicht speichern: { $cause }.
save-no-folder = Kein Ordner zum Speichern: Dein Spielstand geht beim Beenden verloren.
save-no-storage = Dieser Browser lässt das Spiel nicht speichern. Der Spielstand hält nur, bis du gehst. Exportiere ihn in den Optionen oder nutze einen anderen Browser.
save-too-large = die Datei übersteigt das Limit von { $megabytes } MB
save-other-copy = Ein anderes Fenster hatte eine eigene Fassung gespeichert. Sie liegt im Papierkorb unter Meine Level.
disk-full = Speicher voll
disk-read-only = Speicher schreibgeschützt
disk-denied = Zugriff verweigert
disk-not-found = die Datei wurde nicht gefunden
file-foreign = es ist nicht die richtige Art von Tiltwing-Datei
file-damaged = die Datei ist beschädigt oder unvollständig
file-malformed = der Inhalt ist ungültig
run-adapted = Das Spiel hat sich seit diesem Flug geändert. Dein Fortschritt bleibt, Gegner starten neu.
run-not-resumed = Dein Flug ließ sich nicht fortsetzen: { $cause }.
run-ended-elsewhere = Dieser Flug ist nicht mehr gespeichert. Vielleicht endete er in einem anderen Fenster.

## Notices

pad-connected = Gamepad verbunden.
pad-disconnected = Gamepad getrennt.
trace-failed = Der Trace ließ sich nicht schreiben: { $cause }.
score-banked = Deine { $score } Punkte zählen.
phone-is-hot = Das Handy ist heiß. Bis es abkühlt, ist die Grafik einfacher.
graphics-failed = das Spiel läuft mit diesem Grafiktreiber nicht: { $cause }

## What is wrong with a level

fault-in-table = { $table } { $predicate }
fault-in-value = `{ $key }` { $predicate }
fault-top-table = das Level

fault-unreadable = die Datei ist nicht lesbar: { $cause }
fault-too-large = die Datei übersteigt das Limit von { $megabytes } MB
fault-not-text = das ist weder UTF-8-Text noch UTF-16-Text mit BOM: Speichere die Datei als UTF-8
fault-damaged-png = die Datei ist nicht als PNG lesbar: { $cause }
fault-not-png = das Bild ist im Format { $format }: Speichere es als PNG
fault-too-many-pixels = das Bild hat zu viele Pixel: höchstens { $limit } pro Seite
fault-coloured = das Bild ist farbig: Speichere es in Graustufen
fault-image-not-sent = die Höhenkarte fehlt: Bitte den Absender, unter Meine Level „Teilen“ zu nutzen, das sendet beides
fault-no-such-level = es gibt weder eine Datei noch ein eingebautes Level dieses Namens (`tiltwing levels` listet sie)
fault-too-large-to-be-a-level = die Datei ist zu groß für ein Level
fault-not-toml = das ist kein gültiges TOML: { $cause }
fault-newer-format = ist { $format }, doch dieses Tiltwing liest nur bis Format { $known }: Du brauchst eine neuere Version
fault-backslash = ein Backslash in doppelten Anführungszeichen ist ein Escape: Schreib in Pfaden `/`
fault-no-break-space = hier steht ein geschütztes Leerzeichen: Nimm ein normales
fault-curly-quotes = hier stehen typografische Anführungszeichen: Nimm gerade
fault-dash = hier steht ein Gedankenstrich als Minus: Nimm einen Bindestrich
fault-too-deep = hier sind mehr als { $deepest } Klammern offen
fault-unknown-name = darf nicht `{ $word }` sein: { $advice }
fault-did-you-mean = meintest du `{ $name }`?
fault-use-one-of = zur Wahl stehen { $names }
fault-unknown-key = { $table } kennt keinen Schlüssel `{ $word }`: { $advice }
fault-key-twice = { $table } enthält `{ $key }` doppelt
fault-needs-key = braucht `{ $key }`
fault-wrong-type = muss { $wanted } sein, hat aber den Typ { $found }
fault-type-number = eine Zahl
fault-type-text = Text in Anführungszeichen
fault-type-flag = true oder false
fault-type-list = eine Liste
fault-type-table = eine Tabelle
fault-single-brackets = muss eine Liste sein: Setz Tabellenköpfe in doppelte Klammern
fault-not-whole = muss eine ganze Zahl sein, nicht { $number }
fault-not-finite = muss eine endliche Zahl sein, nicht { $number }
fault-vast = ist mit { $number } viel zu groß
fault-negative = darf nicht negativ sein, ist aber { $value }
fault-out-of-range = muss zwischen { $low } und { $high } liegen, ist aber { $value }
fault-wrong-length = braucht die Länge { $most }, nicht { $length }
fault-too-short = braucht mindestens die Länge { $least }, nicht { $length }
fault-too-long = darf höchstens die Länge { $most } haben, nicht { $length }
fault-misplaced = passt nur zu { $belongs }
fault-past-edge = reicht bis ({ $x }, { $y }), doch die Arena endet bei ±{ $half_size }
fault-over-ceiling = erreicht die Höhe { $z }, doch die Decke der Arena liegt bei { $ceiling }
fault-too-many = übersteigen zusammen das Limit von { $limit }
fault-too-many-anchors = bringt Körper und Anker zusammen über das Limit von { $limit }
fault-too-dense = stehen bei ({ $x }, { $y }) zu dicht: Die Körper dort wiegen { $weight }, das Limit ist { $limit }. Verteile sie oder nimm weniger
fault-too-many-among-solids = sind zu viele für die Körper und Gefahren in ihrer Nähe: Ihre Last ist { $load }, das Limit ist { $limit }. Nimm weniger oder halte sie auf Abstand
fault-ring-shape = braucht genau eines von `position`, `trail` und `circle`
fault-flat-with-peaks = kann nicht flach sein und Gipfel oder Täler haben: Nimm kind = "hills"
fault-valley-points = darf insgesamt höchstens { $limit } Punkte haben
fault-image = nennt { $file }, aber { $cause }
fault-no-rings = verlangt Ringe, doch das Level hat keine
fault-no-enemies = ist eine Jagd, doch das Level hat keine Gegner
fault-outlasts-limit = ist { $limit }, also ist das Level verloren, bevor die { $seconds } s überstanden sind
fault-ring-on-edge = hat einen Ring bei ({ $x }, { $y }), keine { $edge_margin } m vom Rand, wo das Schiff umkehren muss
fault-ring-too-far = hat einen Ring { $distance } m vom Start, zu weit für ein `time_limit` von { $limit }
fault-target-too-high = hat ein Ziel { $over_ceiling } m über der Decke, zu hoch zum Treffen oder Herablocken
fault-arena-too-small = enthält `{ $id }`: Der Kampf braucht eine `half_size` von mindestens { $room }
fault-wave-too-late = hat ein Ziel in Welle { $wave }, die bei einem `time_limit` von { $limit } zu spät kommt
fault-anchor-ends-hunt = hat Ziele, die für eine Anzahl von { $count } zurückkehren müssen: Fällt ihr Anker, ist das Level verloren
fault-challenge-no-win = enthält eine, die einen Sieg braucht, aber dieses Level endet nie mit einem Sieg
fault-challenge-too-many = enthält eine, die { $count } verlangt, aber dieses Level erlaubt höchstens { $most }
fault-challenge-needs-objective = enthält eine, die eine Aufgabe der Art { $kinds } braucht
fault-challenge-other-ship = enthält eine, die das Schiff `{ $wanted }` braucht, aber dieses Level wird immer mit `{ $given }` geflogen
fault-challenge-too-quick = enthält eine, die einen Sieg unter { $seconds } s verlangt, aber ein Sieg dauert mindestens { $least } s
fault-challenge-must-shoot = enthält eine, die das Feuern verbietet, aber ein Ziel in diesem Level fällt nur durch Schüsse
fault-medals-mixed = kann nicht zusammen mit `bronze`, `silver` oder `gold` stehen: Ein Level vergibt Medaillen nach Punkten oder nach Zeit
fault-medals-untimed = vergibt Medaillen nach Zeit, aber dieses Level lässt sich nicht schneller gewinnen: Nimm `bronze`, `silver` und `gold`
fault-medal-not-faster = muss kleiner als `{ $other }` sein, denn eine bessere Medaille braucht eine schnellere Zeit
fault-gap-outside = muss in der Wand liegen, die { $width } m breit und { $height } m hoch ist
fault-mover-too-fast = bewegt einen Teil des Körpers mit { $speed } m/s, das Limit ist { $limit }: Erhöhe `seconds`
fault-path-goes-nowhere = muss irgendwohin führen: Die Punkte sind relativ zum Standort des Körpers
fault-nothing-named = darf nicht `{ $word }` sein: Kein Körper, Gegner, Fahrzeug und keine Gefahr hat diesen `name`
fault-cannot-start = kann `{ $name }` nicht starten: Nötig sind Bewegung, Gefahr, Fahrzeug oder Gegner der ersten Welle, die sonst nichts startet
fault-cannot-stop = kann `{ $name }` nicht stoppen: Nötig ist eine Gefahr, die sonst nichts stoppt
fault-cannot-open = kann `{ $name }` nicht öffnen: Nötig ist ein Körper ohne andere Bewegung
fault-cannot-destroy = darf nicht `{ $name }` sein: Nötig sind Gegner oder ein Körper mit `health`
fault-cannot-shed = kann `{ $name }` nicht abwerfen: Nötig sind Körper mit `health`, `mover` oder `rides`
fault-gate-without-course = brauchen einen Kurs, also einen Auftrag, dessen Ringe der Reihe nach durchflogen werden
fault-fork-leads-nowhere = braucht eine Spur, die einen Kurs mit `in_order = true` verlässt und später wieder auf ihn trifft
fault-cannot-shed-target = kann `{ $name }` nicht abwerfen: Es ist ein Ziel, und seine Aufgabe wäre nie zu schaffen
fault-cannot-snap = darf nicht `{ $name }` sein: Nötig sind Gegner, bei denen ein Ruck möglich ist
fault-not-a-solid = darf nicht `{ $name }` sein: Nötig ist ein Körper
fault-one-condition = braucht genau eines von `zone`, `time`, `rings`, `kills`, `destroyed`, `snapped`, `objective` und `won`
fault-enemy-in-solid = hat einen Gegner bei ({ $x }, { $y }, { $z }), der in einem Körper steckt
fault-colour = muss sechs Hexadezimalziffern haben, etwa "#c83828"
fault-ring-in-solid = hat einen Ring bei ({ $x }, { $y }), der in einem Körper steckt
fault-start-in-solid = setzt das Schiff in einen Körper
fault-both-objectives = darf nicht neben `[[objectives]]` stehen: Nimm nur eines von beiden
fault-for-whole-level = gilt für das ganze Level: Gib es nur in einem Missionsziel an
fault-endless-in-sequence = darf nicht endlos sein, da davor oder danach andere kommen
fault-with-trail = `trail` oder `circle`
fault-with-circle = `circle`
fault-with-survive = kind = "survive", "defence" oder "assault": Nimm für eine Frist `time_limit`
fault-with-count = kind = "rings", "hunt" oder einer anderen Art mit Ringen oder Zielen
fault-with-end = einer `route` ohne `circuit`
fault-with-no-range = einem Strahl ohne `range`
fault-with-no-holder = einer Gruppe ohne `held_by`
fault-with-green-trail = einem `trail` mit `worth` über 1 und ohne `rides`
fault-with-no-tie = einer Gruppe ohne `tied_to`
fault-with-post = einem Pfosten: einem Körper, der still und aufrecht steht, höchstens 40 m breit und mindestens 40 m hoch
fault-with-no-subject = einer `show` ohne `subject`
fault-with-engine = einer beweglichen Art
fault-with-guns = einer Art, die schießt
fault-cannot-hold = darf nicht `{ $name }` sein: Nötig ist genau ein Körper, mit `health`
fault-not-one-vehicle = darf nicht `{ $name }` sein: Nötig ist genau ein Fahrzeug mit diesem `name`
fault-rider-above-ground = ist ein Ort auf einem Fahrzeug, kann also nicht `above_ground` sein
fault-route-goes-nowhere = braucht `route` oder `circuit` mit einem Weg, der irgendwohin führt
fault-never-arrives = hat einen `circuit` und käme daher nie an
fault-boss-without-body = braucht einen Körper, der per `rides` mitfährt
fault-boss-phases = braucht { $count } `[[objectives]]`, eines pro Phase
fault-no-rivals = ist ein Rennen, doch kein Fahrzeug ist ein `rival`
fault-no-ward = hat nichts zu schützen: Gib einem Körper `health` und `ward = true`
fault-sector-in-file = ist nur für die Sektoren, die eine Expedition erzeugt: bitte entfernen

## The web page and the stores

page-no-webgl = Tiltwing braucht WebGL 2, das dieser Browser nicht bietet. Nimm einen neueren oder aktiviere die Grafikbeschleunigung.
page-restart = Neu starten

store-subtitle = Neigen. Fliegen. Leinen los.
store-summary = Flieg per Neigung durch fünf Welten, narre Drohnen und fordere Freunde heraus.
store-keywords = Flugspiel,Raumschiff,neigen,Rennen,Arcade,offline,3D,Shooter,Leveleditor,fliegen
store-about = Neig dein Handy zum Lenken und Gasgeben, berühre es zum Steigen und flieg durch Ringe über Inseln, Canyons, Eis, Lava und einem Mond. Jede Drohne, die dich jagt, hängt an einer Leine: Lock sie zu weit weg, und ein Ruck reißt sie wehrlos zurück.
store-content = Dich erwarten 25 Missionen mit fünf Bossen und 75 Aufgaben, vier Schiffe, täglich eine neue Strecke und Wellen ohne Ende. In der Expedition durchquerst du mit einem Leben alle fünf Welten, jedes Mal mit neuer Route und neuen Verbesserungen.
store-sharing = Bau deine eigene Strecke, indem du sie einfach fliegst, und schick sie Freunden als Link oder QR-Code, mit deinem Geist als Gegner.
store-privacy = Tiltwing sammelt keine Daten. Kein Konto, keine Werbung, keine Käufe, kein Tracking, kein Netzzugriff. Dein Spielstand bleibt auf deinem Gerät, und eine Strecke verlässt es nur, wenn du sie teilst.
