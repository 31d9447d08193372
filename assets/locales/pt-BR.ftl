# Model-written, and not reviewed by a native speaker.

## The language itself

language-name = Português (Brasil)
number-group = {"."}
number-decimal = {","}
date = { $day } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }

## Content

world-atoll = Atol
world-canyon = Cânion
world-glacier = Geleira
world-ember = Brasa
world-orbit = Órbita

weapon-bolt = Pulso
weapon-spread = Leque
weapon-homing = Míssil
weapon-lance = Lança

pickup-shield = Escudo
    .running = Escudo
pickup-repair = Casco reparado
pickup-magnet = Ímã de anéis
    .running = Ímã
pickup-weapon = { $weapon } { $power }

boss-carrier = Nave-mãe: atire nos núcleos acesos
boss-serpent = Serpente: desvie do bote e atire

feat-bullseye = Na mosca
    .about = Passe bem no centro de um anel.
    .challenge = { $count ->
        [one] Acerte Na mosca
       *[other] Acerte Na mosca { $count } vezes
    }
feat-near_miss = Raspão
    .about = Passe rente a um tiro ou, em alta velocidade, a um obstáculo.
    .challenge = { $count ->
        [one] Passe de Raspão
       *[other] Passe de Raspão { $count } vezes
    }
feat-skim = Rasante
    .about = Voe a toda, rente ao chão, por dois segundos.
    .challenge = { $count ->
        [one] Dê um Rasante
       *[other] Dê { $count } Rasantes
    }
feat-thread = Fresta
    .about = Atravesse um vão estreito sem encostar.
    .challenge = { $count ->
        [one] Cruze uma Fresta
       *[other] Cruze { $count } Frestas
    }
feat-streak = Trinca
    .about = Destrua três inimigos em rápida sucessão.
    .challenge = { $count ->
        [one] Faça uma Trinca de abates
       *[other] Faça { $count } Trincas de abates
    }
feat-snap = Tranco
    .about = Atraia um caçador até a coleira puxá-lo de volta. Ele fica tonto e derruba os drones em que bate.
    .challenge = { $count ->
        [one] Dê um Tranco
       *[other] Dê { $count } Trancos
    }
feat-lure = Drible
    .about = Vire com tudo junto a um muro para o caçador na sua cola bater nele.
    .challenge = { $count ->
        [one] Abata um drone no Drible
       *[other] Abata { $count } drones no Drible
    }
feat-cut = Corte
    .about = Derrube uma âncora e a matilha toda cai.
    .challenge = { $count ->
        [one] Derrube uma âncora
       *[other] Derrube { $count } âncoras
    }
feat-slice = Talho
    .about = Cruze uma coleira esticada com o Turbo para soltar o drone dela.
    .challenge = { $count ->
        [one] Dê um Talho em uma coleira
       *[other] Dê um Talho em { $count } coleiras
    }
feat-wrap = Laço
    .about = Leve um caçador em volta de um pilar. A coleira se enrola, e ele bate no pilar.
    .challenge = { $count ->
        [one] Enrole um drone em um pilar
       *[other] Enrole { $count } drones em pilares
    }

enemy-chaser = Caçador
    .about = Voa ao seu lado, pisca e bate. Vire ou suba quando ele piscar, ou siga até o Tranco. No Infinito, alguns são mais rápidos que você.
enemy-interceptor = Interceptador
    .about = Fecha seu caminho, freia e dá o bote em linha reta. Atire quando ele frear, ou vire.
enemy-gunship = Atirador
    .about = Atira de longe, onde você vai estar. Chegue em zigue-zague.
enemy-swarmer = Vespa
    .about = Vem para bater, e nunca sozinha. Atraia o enxame, vire e abra fogo.
enemy-rover = Jipe
    .about = Roda pelo chão e atira para cima. Ataque de longe e nunca voe reto.
enemy-carrier = Nave-mãe
    .about = Lança vespas, e sua blindagem barra qualquer tiro. Destrua os quatro núcleos da borda.
enemy-warden = Guardião
    .about = Avança atrás de um escudo. Dê um Tranco, atraia-o para um muro ou atropele com o Turbo.
enemy-turret = Torreta
    .about = Atira em tudo o que vê. Fique atrás de algo sólido ou faça zigue-zague.
enemy-mine = Mina
    .about = Chega devagar, de coleira curta, e explode. Atire de longe ou passe a toda.
enemy-tandem = Dupla
    .about = Dois drones varrem você com o feixe que os une. Abata um deles.
enemy-serpent = Serpente
    .about = O pescoço é a coleira dela. Desvie do bote e atire enquanto ela está tonta.

ship-tiltwing = Tiltwing
    .about = Boa em tudo, a melhor em nada.
ship-wren = Colibri
    .about = Pequena e ágil. Proezas recarregam o Turbo em dobro.
ship-swift = Andorinha
    .about = Veloz, frágil e de curvas abertas. Proezas valem 75% a mais.
ship-condor = Condor
    .about = Larga e pesada, com armas rápidas e casco grosso.

paint-pearl = Pérola
paint-lagoon = Lagoa
paint-rescue = Resgate
paint-cobalt = Cobalto
paint-blossom = Florada
paint-venom = Veneno
paint-midnight = Meia-noite
paint-gilt = Áurea

trail-ion = Íon
trail-aurora = Aurora
trail-morse = Morse
trail-comet = Cometa
trail-stardust = Estelar
trail-spectrum = Prisma

upgrade-plating = Blindagem
    .about = O casco aguenta mais um golpe.
upgrade-rapid-fire = Tiro rápido
    .about = Suas armas atiram uns 20% mais rápido.
upgrade-heavy-shot = Tiro pesado
    .about = Cada tiro causa 1 de dano a mais.
upgrade-tail-gun = Tiro de ré
    .about = Cada rajada também manda um tiro para trás.
upgrade-capacitor = Capacitor
    .about = O Turbo recarrega sozinho, mais rápido a cada um.
upgrade-shockwave = Onda letal
    .about = Um golpe em você destrói os drones por perto. A segunda dobra o alcance.
upgrade-mechanic = Mecânico
    .about = Repara um golpe antes da última luta de um mundo, ou a cada duas ondas.
upgrade-overhaul = Revisão
    .about = Repara o casco e enche o Turbo na hora.
upgrade-whiplash = Chicote
    .about = Um Tranco salta para o bando seguinte.
upgrade-backlash = Rebote
    .about = Um drone explode com o Tranco e destrói os vizinhos.
upgrade-salvage = Sucata
    .about = Golpes de coleira juntam sucata, que acaba reparando um golpe.
upgrade-turncoat = Vira-casaca
    .about = Após um Tranco, um drone luta um tempo ao seu lado.
upgrade-afterglow = Aura
    .about = Cada golpe de coleira protege você por um instante.
upgrade-razor = Navalha
    .about = Em velocidade máxima, você corta coleiras sem Turbo.
upgrade-live-wire = Alta tensão
    .about = Uma coleira cortada destrói os drones perto da ponta.
upgrade-air-brake = Freio aéreo
    .about = Freie forte em alta velocidade para dar um Tranco em quem persegue você.
upgrade-wake = Rastro cortante
    .about = O Turbo deixa uma linha que corta drones e coleiras.
upgrade-sonic-boom = Estrondo
    .about = O Turbo atordoa todos os drones próximos.
upgrade-long-dash = Pós-combustor
    .about = O Turbo dura 50% mais.
upgrade-phase = Fase
    .about = No Turbo, só o chão e os muros ferem você.
upgrade-salvo = Salva
    .about = O Turbo lança três mísseis guiados por nível.
upgrade-ring-shield = Escudo de anéis
    .about = Anéis carregam um escudo que barra um golpe.
upgrade-ring-shot = Tiro de anel
    .about = A cada três anéis, você dispara um míssil guiado.
upgrade-magnet-coil = Bobina
    .about = Você pega anéis de mais longe, mesmo desviando.
upgrade-dynamo = Dínamo
    .about = A cada quatro anéis, você ganha um Turbo.
upgrade-harvest = Colheita
    .about = Anéis verdes reparam o casco aos poucos.
upgrade-pulse = Pulso
    .about = Acertar na mosca destrói os drones próximos.
upgrade-wing-guns = Canhões de asa
    .about = Mais dois canhões atiram nos drones ao seu lado.
upgrade-breaker = Quebra-escudo
    .about = Seus tiros atravessam o escudo de um Guardião.
upgrade-flak = Estilhaços
    .about = Um drone destruído danifica os vizinhos.
upgrade-point-defence = Defesa próxima
    .about = A cada poucos segundos, derruba um tiro que ia acertar você.
upgrade-bumper = Para-choque
    .about = Com o Turbo cheio, uma batida gasta o Turbo, e não o casco.
upgrade-whirlwind = Redemoinho
    .about = Uma meia-volta destrói os drones próximos.
upgrade-second-wind = Segundo fôlego
    .about = Você sobrevive uma vez ao último golpe, com 2 de casco.
upgrade-flywheel = Volante
    .about = O Turbo acumula energia, que acaba reparando um golpe.

mode-daily = Diário
    .about = Todo dia, pista e regra novas, iguais para todos. Vença em dias seguidos para criar uma sequência. Um dia perdido fica aberto por uma semana.
mode-endless = Infinito
    .task = Resista
    .about = Onda após onda, com uma melhoria a cada três. Não dá para vencer nem fugir: só os pontos contam.
mode-swarm = Enxame
    .task = Limpe o céu
    .about = Dois mil drones enchem o céu, e cada um volta um segundo depois de cair. Abata 400.
mode-classic = Clássico
    .task = Dez anéis
    .about = O jogo em estado puro: anéis em qualquer ordem, onze caçadores e chão inofensivo. Ache a rota mais rápida.

## The built-in levels

mission-first-light = Alvorada
    .brief = Amanhece. Cruze os arcos do mar até o farol.
    .say-1 = Bom dia, piloto. Um farol passou a noite chamando.
    .say-2 = Anéis verdes valem cinco. Procure acima dos dourados.
    .say-3 = Ninguém em casa. Só um cabo subindo para o céu.
mission-updraft = Térmicas
    .brief = Meio-dia. Suba nas térmicas sobre os rochedos, mergulhe sob pontes e cruze uma caverna.
    .say-1 = O cabo vai para o leste. As espirais brancas vão nos erguer.
    .say-2 = Caminho livre. Use o Turbo e mantenha o combo.
mission-reef-raiders = Piratas do recife
    .brief = Um petroleiro encalhado virou ninho de drones. Derrube as âncoras e cruze o casco.
    .say-1 = Drones, cada um na sua coleira. Não gostam da gente.
    .say-2 = As âncoras vermelhas prendem as coleiras. Atire nas âncoras.
    .say-3 = Alguém pôs essas âncoras aqui. Saia pelos cascos.
mission-honeypot = Arapuca
    .brief = Pôr do sol. Matilhas com escudo vigiam pilhas de ouro. Roube o ouro e siga voando até o Tranco.
    .say-1 = Os tiros ricocheteiam nesse guardião. Pegue os anéis e siga.
    .say-2 = Tranco! O escudo caiu. Dê meia-volta e atire.
    .say-3 = Duas rotas: ouro seguro à esquerda, verde vigiado à direita.
    .say-4 = Não estão guardando o ouro. Estão coletando.
mission-leviathan = Leviatã
    .brief = Tempestade e uma serpente marinha. Desvie do bote e atire quando o próprio pescoço a deixar tonta.
    .boss = Leviatã
    .say-1 = O pescoço é a coleira dela. Desvie do bote e atire.
    .say-2 = Sem cabeça, mas ainda nada. Atire nas barbatanas do dorso.
    .say-3 = Mais duas cabeças! O mesmo truque serve.
mission-river-run = Rio abaixo
    .brief = Corra contra três rivais por um cânion bifurcado. Cruze as coleiras com o Turbo e não fique em último.
    .say-1 = Mensageiros na nossa rota. O primeiro na represa ouve as novas.
mission-gauntlet = Fogo cerrado
    .brief = Alcance o trem blindado, por túneis e um viaduto, antes que ele chegue à base.
    .say-1 = Aquele trem está levando o ouro. Primeiro, as torretas.
    .say-2 = Agora, a carga. Vire ao ver um X vermelho.
    .say-3 = Só falta a locomotiva.
mission-mesa-hop = Chapadas
    .brief = Amanhece. De chapada em chapada, entre as pás de um parque eólico.
    .say-1 = Um parque eólico, e toda a energia sobe pelo cabo.
    .say-2 = Vento lateral. Compense.
mission-bounty = Procura-se
    .brief = Noite. Um drone escapou da coleira. Vá atrás dele pelos desfiladeiros.
    .say-1 = Este rompeu a própria coleira. Talvez saiba aonde elas levam.
    .say-2 = Está jogando coisas. Siga desviando.
    .say-3 = Sem cápsulas. Acabe com ele.
mission-dust-devil = Redemoinho
    .brief = Uma perfuratriz anda na própria tempestade de areia. Quando ela fisgar você, dê meia-volta e puxe.
    .boss = Redemoinho
    .say-1 = A tempestade tem pernas. Atire nos lançadores dos ombros.
    .say-2 = Arpões! Deixe-se fisgar, dê meia-volta e puxe.
    .say-3 = A viseira caiu. Atire na caldeira.
mission-slalom = Slalom
    .brief = Pilares de gelo desabam na pista à sua frente. Vença o relógio.
    .say-1 = O cabo cruza este gelo. As brocas racharam tudo.
mission-summit = O cume
    .brief = Amanhece. Suba a montanha até a antena e desça fugindo da avalanche.
    .say-1 = Um retransmissor no cume. De lá, dá para rastrear o cabo.
    .say-2 = Rastreado: vai até a órbita. E a neve está descendo. Vai!
mission-whiteout = Fúria branca
    .brief = Nevasca. Escolte três jipes e varra os enxames com seu novo Leque.
    .say-1 = Esses jipes levam combustível de foguete. Vamos precisar.
    .say-2 = Piratas nos dois flancos.
    .say-3 = Morteiros. Siga virando.
mission-wolf-pack = Alcateia
    .brief = Noite. Matilhas caçam você nas cavernas de gelo, e os pilares são sua melhor arma.
    .say-1 = Eles caçam em grupo. Enrole as coleiras nos pilares.
    .say-2 = Os líderes têm escudo. Vá de Tranco ou de Laço.
mission-icebreaker = Quebra-gelo
    .brief = Pôr do sol. Um navio de guerra rasga o fiorde. Faça os drones dele o arrastarem para o gelo.
    .boss = Quebra-gelo
    .say-1 = Esse navio corta o caminho até o foguete. Atire nos canhões.
    .say-2 = Drones rebocadores. Atraia-os para o lado, e eles o arrastam.
    .say-3 = No gelo! Agora o outro lado.
    .say-4 = A mandíbula quebrou. Voe baixo e atire na fornalha.
mission-caldera = Caldeira
    .brief = Gêiseres marcam o ritmo ao redor do vulcão. Aí ele explode.
    .say-1 = Os gêiseres têm ritmo. Com X vermelho, vai jorrar.
    .say-2 = O chão está ouvindo. Não voe reto.
    .say-3 = Erupção! Corra para a base de lançamento.
mission-firewalk = Prova de fogo
    .brief = Por um túnel vulcânico, com a lava subindo.
    .say-1 = Um atalho para a fundição. Não está bem vazio.
    .say-2 = A lava vem aí. Suba.
mission-foundry = Fundição
    .brief = Por uma fábrica a todo vapor: prensas, caldeirões e portas que abrem a tiros.
    .say-1 = É aqui que fazem os drones. Cuidado com as máquinas.
    .say-2 = Portas com marca vermelha abrem a tiros.
    .say-3 = Três fornalhas. Destrua-as antes que as portas fechem.
mission-last-stand = Último reduto
    .brief = Amanhece. Defenda o foguete com seu novo Míssil até a hora de decolar.
    .say-1 = Esse foguete nos leva à órbita. Não deixe chegarem perto.
    .say-2 = Abastecido. Atiradores a caminho.
    .say-3 = Trinta segundos. Estão vindo com tudo.
    .say-4 = Ignição.
mission-eclipse = Eclipse
    .brief = A nave-mãe apaga o sol. Solte o enxame e atraia o resto para o reator.
    .boss = A Nave-mãe
    .say-1 = O foguete partiu, mas isso bloqueia o céu. Atire nas cápsulas.
    .say-2 = Deixe o enxame seguir você e passe sob o reator.
    .say-3 = O olho abriu. O feixe mira aonde você vai.
mission-moonfall = Chuva lunar
    .brief = Rente às crateras, numa chuva de meteoros, com o planeta lá no alto.
    .say-1 = Órbita. Não são meteoros: algo está jogando isso.
    .say-2 = Lá vem o resto.
mission-debris = Sucata
    .brief = Bem acima da lua, por um campo de destroços à deriva.
    .say-1 = Todos os que subiram antes de nós. Vá com cuidado.
mission-trench = Trincheira
    .brief = Pela trincheira até o reator. Sua nova Lança atravessa uma fileira inteira de minas.
    .say-1 = Esta trincheira alimenta a máquina. Siga por ela.
    .say-2 = Os feixes têm ritmo. Passe por cima ou espere.
    .say-3 = O reator. Destrua os três núcleos antes que ele feche.
mission-hive = Vespeiro
    .brief = Duas mil vespas formam muros e túneis. Derrube as âncoras.
    .say-1 = Cada muro de vespas depende de uma só âncora. Derrube-a.
    .say-2 = Estão nos cercando. Fique no meio.
    .say-3 = O vespeiro. Três âncoras seguram tudo.
mission-tether = A Amarra
    .brief = A máquina que prende todas as coleiras. Desta vez, quem está na coleira é você.
    .boss = A Amarra
    .say-1 = Toda coleira acaba nesse carretel. Jogue os guardas nos guinchos com Trancos.
    .say-2 = Agora nós estamos na coleira! Enrole-a nas torres.
    .say-3 = Está fugindo e nos arrastando. Atire no olho!
    .say-4 = Todas as coleiras afrouxaram. Leve-nos para casa, piloto.
mission-classic = Clássico
    .brief = Dez anéis em campo aberto e onze caçadores na coleira.
mission-endless = Infinito
    .brief = Ondas que crescem até você cair, com uma melhoria a cada três.
    .say-1 = Um vulcão está acordando. Vire ao ver um X vermelho.
    .say-2 = Lá vem o segundo.
    .say-3 = Já são três vulcões.
    .say-4 = Todos acordaram.
mission-swarm = Enxame
    .brief = Duas mil vespas. Abata quatrocentas.
mission-proving-ground = Campo de provas
    .brief = Cada obstáculo, perigo e drone, um por vez.
    .say-1 = A porta à frente está abrindo.
    .say-2 = Leve-os até o fim da coleira ou derrube a âncora.

## Challenges

challenge-time = Vença em menos de { $time }
challenge-no-hits = Vença sem levar golpes
challenge-no-shots = Vença sem atirar
challenge-no-dash = Vença sem usar Turbo
challenge-no-pickups = Vença sem pegar bônus
challenge-flat-out = Vença sempre em aceleração máxima
challenge-side-rings = { $count ->
        [one] Ache um anel verde
       *[other] Ache { $count } anéis verdes
    }
challenge-chain = Faça um combo de { $count } anéis
challenge-pack = Pegue { $count } drones num só Tranco
challenge-kills = Destrua { $count } inimigos
challenge-rams = { $count ->
        [one] Atropele um drone no Turbo
       *[other] Atropele { $count } drones no Turbo
    }
challenge-first = Chegue em primeiro
challenge-wards = Preserve { $percent }% do que você protege
challenge-ship = Vença de { $ship }

## Lessons

lesson-steer = Aperte { $first } ou { $second } para virar
    .tilt = Incline para os lados para virar
    .stick = Mova o analógico para os lados para virar
lesson-thrust = Segure { $first } para acelerar
    .tilt = Incline para a frente para acelerar
    .stick = Empurre o analógico para acelerar
lesson-brake = Segure { $first } para frear
    .tilt = Incline para trás para frear
    .stick = Puxe o analógico para frear
lesson-climb = Segure { $first } para subir
    .touch = Toque e segure para subir
    .slider = Arraste a barra para ajustar a altura
    .stick = Deslize para cima em Atirar para subir
lesson-rest = Solte, e a nave segue a altura dos anéis
    .touch = Descanse o polegar. A nave segue a altura dos anéis
    .glide = Solte, e a nave desce planando devagar
    .one-touch = Suba com toques curtos para manter a altura
lesson-dive = Segure { $first } para mergulhar
    .touch = Toque e deslize o polegar para baixo para mergulhar
    .one-touch = Solte Subir para mergulhar
    .stick = Deslize para baixo em Atirar para descer
lesson-turn = Aperte { $first } para dar meia-volta
    .touch = Toque na seta em U para dar meia-volta
lesson-gate = O anel largo é um portal. Você precisa passar por ele
lesson-speed = Correr compensa: no máximo, os anéis valem o triplo
lesson-fire = Segure { $first } para atirar
    .touch = Segure o botão de mira para atirar
lesson-dash = Turbo: aperte { $first }. Proezas o recarregam
    .touch = Toque no raio para usar o Turbo. Proezas o recarregam
lesson-snap = Siga reto até a coleira puxá-lo de volta
lesson-lure = Vire com tudo junto a um pilar e o caçador bate
lesson-slice = Aperte { $first } e cruze a coleira vermelha com o Turbo
    .touch = Toque no raio e cruze a coleira vermelha com o Turbo
lesson-wrap = Contorne um pilar para enrolar as coleiras dos caçadores

## Keys

key-name =
    .Left = Esq.
    .Right = Dir.
    .Up = Cima
    .Down = Baixo
    .Space = Espaço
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
hud-climb = Subir
hud-dash = Turbo
hud-next-item = Trocar
hud-feats = { $feat } ×{ $count }
hud-crash = Batida
hud-leash = Siga até o Tranco
hud-snapped = Tontos: vire e atire
hud-hooked = Fisgou! Vire e puxe
hud-skip = Aperte Atirar para pular
    .touch = Toque para pular
hud-too-hot = Quente! Suba!
hud-checkpoint = Checkpoint
hud-away = a { $metres } m
hud-goal-above = suba
hud-goal-below = desça
hud-goal-behind = dê a volta
hud-gate-missed = Você perdeu um portal. Volte!
hud-boss-behind = O chefe está atrás de você
hud-challenge-met = Feito: agora vença
hud-challenge-lost = Desafio perdido
hud-left = faltando
hud-of-needed = de { $count } exigidos
hud-to-finish = rumo à chegada
hud-to-go = até o fim
hud-place = { $place }º de { $all }
hud-pursued = { $metres } m de folga
hud-overrun = Pegou você: acelere!
hud-behind = Siga à frente
hud-getaway = Escapando
hud-wards = Proteja
hud-hold-out = resista
hud-wave = Onda { $number }
hud-sector = Setor { $number } de { $all }
expedition-sector = Setor
hud-choose-gate = Escolha um portal
hud-race-lost = Corrida perdida: sem melhoria
hud-edge = Limite da arena
part-hull = Casco
    .about = Cada golpe tira uma barra
part-multiplier = Multiplicador
    .about = Sobe com anéis, proezas e abates
part-speed = Bônus de rapidez
    .about = Mais rápido, mais pontos
part-radar = Radar
    .about = Pontos vermelhos são inimigos
part-gauge = Altímetro
    .about = Sua altura e a do alvo
part-objective = Objetivo
    .about = O que falta para vencer
part-goal-arrow = Marcador
    .about = Ao próximo anel ou alvo
part-gate = Portal
    .about = Passe por ele sem falta
part-mirror = Retrovisor
    .about = Mostra quem persegue você
part-threat = Ameaça
    .about = Inimigo ou tiro fora da tela
part-enemy = Inimigo
    .about = Há um drone embaixo
part-danger = Perigo
    .about = Vem ataque: desvie!
part-dash = Turbo
    .about = Cada arco é uma carga
part-turn = Meia-volta
    .about = Vira você em um segundo
part-recentre = Centralizar
    .about = Esta posição vira seguir reto
legend-tilt = Inclinação
    .about = Como você inclina o celular
legend-score = Pontos
    .about = Seus pontos até agora
legend-height-sign = Sobre a meta
    .about = Suba, altura certa ou desça
legend-clock = Relógio
    .about = O tempo que resta
legend-loss-bar = Sob o objetivo
    .about = O quanto falta para perder
legend-leash-bar = Sobre o espelho
    .about = A coleira: siga voando
legend-weapon = Arma
    .about = Nome e potência
legend-sights = Mira
    .about = Para onde vão seus tiros
legend-headline = Mensagens
    .about = Avisos, dicas e história

## Shared words

best = Recorde { $score }
    .earlier-rules = regras antigas
    .earlier-course = pista anterior
    .assisted = com ajuda
count-of = { $count } / { $all }
count-of-tight = { $count }/{ $all }
percent = { $number }%
medal-for-a-win = Vencer
menu = Menu
ok = OK
cancel = Cancelar
fly = Voar
watch = Assistir
days = { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
gap-ahead = { $seconds } s à frente
gap-behind = { $seconds } s atrás
gap-points-ahead = { $points } pontos à frente
gap-points-behind = { $points } pontos atrás
rings = Anéis
time = Tempo
score = Pontos

## The title

title-play = Jogar
title-continue = Continuar
title-mission = { $number } · { $name }
title-missions = Missões
title-hangar = Hangar
title-more = Mais
title-make = Criar
free-flight = Voo livre
    .about = Sem inimigos, pontos ou danos. Voe o quanto quiser.
expedition = Expedição
    .brief = Uma vida para cruzar os cinco mundos.
    .about = Uma vida, cinco mundos. Escolha o caminho em cada bifurcação e melhore a nave. Cada partida é diferente.
expedition-new = Nova partida
expedition-again = Mesma rota
expedition-weekly = Rota da semana
    .about = Igual para todos, todas as melhorias
expedition-rank = Patente { $number }
    .locked = Vença para abrir a próxima patente.
    .first = Sem regras extras.
    .opened = Patente { $number } aberta.
expedition-kit = Kit: { $name }
expedition-result = { $count }/{ $all } setores · { $score }
expedition-won = Os cinco mundos
expedition-over = Fim no setor { $number }
goal-heading = Metas
goal-sectors = { $count ->
        [one] Conclua um setor
       *[other] Conclua { $count } setores
    }
goal-rings = Pegue { $count } anéis
goal-twice = Por duas vezes: { $task }
goal-in-one-run = Em uma partida: { $task }
goal-all-met = Você cumpriu todas as metas.
goal-met = Novo na Expedição: { $name }
kit-scout = Batedor
kit-gunner = Artilheiro
kit-wrangler = Vaqueiro
kit-hunter = Rastreador
kit-courier = Mensageiro
kit-lancer = Lanceiro
kit-collector = Coletor
kit-bulwark = Baluarte
kit-tamer = Domador
kit-duellist = Duelista
rank-crowds = Cada bando tem um drone a mais.
rank-tripwires = E mais: coleiras esticadas cruzam o caminho.
rank-veterans = E mais: a última luta de cada mundo é mais dura.
rank-wardens = E mais: os bandos são Guardiões ou Interceptadores.
rank-gunships = E mais: Atiradores esperam no caminho.
rank-narrow-choice = E mais: você escolhe entre duas melhorias.
rank-barrage = E mais: caem bombas em todo trecho.
rank-no-rest = E mais: sem reparo entre mundos.
rank-no-repairs = E mais: nenhum portal leva à oficina.
sector-frontier = Novo mundo
    .reward = Melhoria
    .risk = Inimigos mais fortes
sector-hoard = Tesouro
    .reward = Anéis, arma
    .risk = Poucos inimigos
sector-race = Corrida
    .reward = Vale melhoria
    .risk = Três rivais
sector-elite = Bando de elite
    .reward = Melhoria
    .risk = Muitos inimigos
sector-storm = Tempestade
    .reward = Melhoria
    .risk = Rajadas e bombas
sector-repair = Oficina
    .reward = Casco inteiro
    .risk = Curto e calmo
sector-boss = Chefe
    .reward = Melhoria
    .risk = Uma luta longa
sector-guards = Guardas
    .reward = Sem melhoria
    .risk = Três ondas

## The Daily

daily-title = Diário, { $date }
daily-today = Hoje
daily-streak = Sequência: { $days }
monday = Seg
tuesday = Ter
wednesday = Qua
thursday = Qui
friday = Sex
saturday = Sáb
sunday = Dom
daily-clock = Cronômetro
    .brief = O tempo é curto. Mantenha a velocidade e use o Turbo nas retas.
daily-race = Corrida
    .brief = Três rivais voam com você. Chegue em primeiro ou segundo.
daily-pursuit = Fuga
    .brief = Uma muralha desce o vale atrás de você. Não deixe que ela chegue.
daily-loan = Nave cedida
    .brief = Todos voam com a mesma nave emprestada, seja qual for o hangar.
daily-barrage = Bombardeio
    .brief = Bombas caem no seu caminho o tempo todo. Vire ao ver um X vermelho.
daily-infestation = Infestação
    .brief = Há matilhas por toda a pista, e você começa com uma arma na potência máxima.
daily-thin-air = Ar rarefeito
    .brief = Você sobe e desce 50% mais rápido. Toque de leve.

## The hangar

hangar-ships = Naves
hangar-paints = Pinturas
hangar-trails = Rastros
hangar-locked = { $stars ->
        [one] Falta uma estrela.
       *[other] Faltam { $stars } estrelas.
    } Cada medalha e desafio vale uma.
rating-speed = Rapidez
rating-turn = Curva
rating-hull = Casco
rating-guns = Armas
unlock-ship = a nova nave { $name }
unlock-paint = a pintura { $name }
unlock-trail = o rastro { $name }

## The guide

guide-flying = Voo
guide-hud = Tela
guide-rules = Regras
guide-sentence = { $text }.
guide-feats = Proezas
    .about = Cada proeza dá pontos, aumenta o multiplicador e recarrega o Turbo.
guide-enemies = Inimigos
guide-statistics = Totais
guide-steer = Virar
    .touch = Abaixe o lado esquerdo ou direito do celular.
    .keys = Segure { $first } ou { $second }.
    .pad = Mova o analógico para os lados.
guide-thrust = Acelerar
    .touch = Incline para a frente para acelerar e para trás para frear.
    .keys = { $first } acelera e { $second } freia. Se soltar, a nave segue sozinha.
    .pad = Empurre o analógico para acelerar e puxe para frear.
guide-rest = Altura
guide-fire = Atirar
    .touch = Segure a mira. As armas acham a altura do alvo sozinhas.
    .keys = Segure { $first }. As armas acham a altura do alvo sozinhas.
guide-dash = Turbo
    .touch = Toque no raio para atravessar tiros e drones.
    .keys = Aperte { $first } para atravessar tiros e drones.
guide-marker = O marcador
    .about = Leva ao próximo anel ou alvo. Anéis verdes valem mais e ficam escondidos.
guide-gates = Portais
    .about = Você pode perder alguns anéis, mas nenhum portal. Se perder um, volte.
guide-speed = Correr compensa
    .about = Anéis e proezas valem mais quanto mais rápido você voa, até o triplo.
guide-danger = O X vermelho
    .about = Marca um inimigo prestes a atacar, ou um lugar que vai ser atingido.
guide-score = O multiplicador
    .about = Sobe com anéis, proezas e abates, até ×10. Um golpe tira 2.
guide-crashes = Batidas
    .about = Bater de frente em rocha ou muro custa um golpe. De lado, você só perde velocidade.
guide-leash = Coleiras
    .about = Todo drone tem uma. Voe além do alcance dela e ele leva um Tranco.
guide-stars = Estrelas
    .about = Cada medalha e desafio vale uma. Elas liberam naves, pinturas e rastros.
guide-feat-figures = { $points } pontos · vezes: { $done }
guide-enemy-figures = Vida { $health } · { $points } pontos
guide-unmet = Desconhecido
    .about = Depois que ele vir você, o guia ensina a derrotá-lo.
statistic-stars = Estrelas
statistic-streak = Dias seguidos
statistic-longest-streak = Maior sequência
statistic-wins = Vitórias
statistic-flights = Voos
statistic-time = Tempo no ar
statistic-distance = Distância
statistic-kills = Abates
statistic-dashes = Turbos
hours-and-minutes = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h { $minutes } min
    }
kilometres = { $number } km

## The mission map

map-world = Mundo { $number }
map-skip-to = Pular para
map-locked = Fechada
map-win-first = Vença a missão { $number } para liberar esta.
map-win-or-skip = Vença a missão { $number } para liberar esta, ou pule-a. Só uma missão pode ficar pulada por vez.
map-refusal = Vença as missões anteriores para liberar esta.

## The player's own levels

levels-heading = Minhas fases
levels-invitation = Crie uma pista voando
    .about = Os anéis surgem por onde você passa. Ponha arcos, inimigos e bônus, vença uma vez e desafie um amigo.
levels-make = Criar pista
levels-button =
    .edit = Editar
    .rename = Renomear
    .details = Detalhes
    .save = Exportar
    .remove = Remover
levels-maker = Autor: { $name }
    .you = Você
    .friend = Um amigo
levels-based-on = Baseada em { $name }
typing-hint = Digite e aperte Enter. Esc cancela.
levels-paste = Colar
levels-open = Abrir arquivo
levels-no-folder = Este sistema não dá uma pasta ao jogo.
levels-fault-at-line = Linha { $line }: { $cause }
levels-misnamed = O nome termina em .txt: troque por .toml
levels-reloaded = Fase { $name } recarregada.
bin-heading = Lixeira
bin-nothing = A lixeira está vazia. Aqui ficam as fases que você remove e os voos que reinicia.
bin-level = Fase
bin-draft = Pista inacabada
bin-run = Voo suspenso
bin-restore = Restaurar
bin-restored = Restaurado: { $name }.
bin-empty = Esvaziar
    .question = Apagar tudo o que está na lixeira? Não dá para desfazer.
    .delete = Apagar

## Making a course

maker-heading = Criar pista
maker-world = Mundo
maker-relief = Relevo
    .flat = Plano
    .gentle = Suave
    .hilly = Morros
    .steep = Íngreme
    .hills = Morros
maker-hour = Hora do dia
    .usual = Padrão
    .dawn = Aurora
    .noon = Meio-dia
    .sunset = Poente
    .night = Noite
    .eclipse = Eclipse
maker-weather = Clima
    .clear = Limpo
    .storm = Temporal
    .blizzard = Nevasca
    .sandstorm = Areia
    .ash = Cinzas
maker-shuffle = Novo relevo
maker-open-map = Criar no mapa
maker-copy-mission = Copiar missão
maker-start = Traçar voando
maker-hint-fly = Voe à vontade: os anéis surgem atrás de você
maker-hint-drop = Ponha algo no marcador à frente
maker-hint-finish = Pausa: parar e editar no mapa
maker-full = A pista chegou ao tamanho máximo.
maker-no-room = Perto demais de outro trecho da pista.
maker-assisted = Você venceu com ajuda ou checkpoint, então a fase ainda não foi validada.
maker-usual-name = Meu voo: { $world }
maker-edit = Editar mais

item-arch = Arco
item-pillar = Pilar
item-wall = Muro
item-tunnel = Túnel
item-geyser = Gêiser
item-shield = Escudo
item-repair = Reparo
item-magnet = Ímã
item-rings = Fila de anéis
item-ring-circle = Roda de anéis
item-green-rings = Anéis verdes
item-guarded-rings = Anéis vigiados
item-gate = Portal
item-checkpoint = Checkpoint
item-trigger = Gatilho
item-door = Porta
item-tripwire = Coleira tensa
item-vehicle = Veículo
item-patrol = Patrulha
item-rival = Rival
item-peak = Pico
item-valley = Vale
item-turn = Giro
item-swing = Balanço
item-topple = Queda
item-slide = Vaivém
item-path = Trajeto
item-watch = Vigia
item-box = Caixa
item-bridge = Ponte
item-tower = Farol
item-crag = Rochedo
item-ship = Petroleiro
item-rig = Plataforma
item-mast = Mastro
item-rotor = Rotor
item-dam = Represa
item-tank = Reservatório
item-dome = Cúpula
item-dish = Antena
item-chimney = Chaminé
item-hall = Galpão
item-gantry = Guindaste
item-station = Base espacial
item-array = Painel solar
item-rocket = Foguete
item-press = Prensa
item-ladle = Caldeirão
item-truck = Caminhão
item-engine = Locomotiva
item-wagon = Vagão
item-drone = Drone grande
item-anchor = Âncora
item-head = Cabeça
item-coil = Corpo
item-tail = Cauda
item-driller = Perfuratriz
item-drill = Broca
item-hull = Casco
item-saucer = Disco voador
item-spindle = Fuso
item-core = Ponto fraco
item-hump = Corcova
item-fin = Barbatana
item-fluke = Aleta caudal
item-collar = Colar
item-skull = Crânio
item-leg = Perna
item-grinder = Triturador
item-thrower = Lançador
item-harpoon = Arpão
item-visor = Viseira
item-boiler = Caldeira
item-warship = Encouraçado
item-gun = Canhão
item-paddle = Roda de pás
item-jaw = Mandíbula
item-furnace = Fornalha
item-moth = Mariposa
item-pod = Cápsula
item-reactor = Reator
item-eye = Olho
item-lid = Pálpebra
item-reel = Carretel
item-winch = Guincho
item-pylon = Torre
item-beam = Feixe
item-rocks = Desabamento
item-wind = Vento
item-thermal = Térmica
item-lava = Lava
item-shell = Artilharia
item-twister = Tornado
item-avalanche = Avalanche
item-birds = Pássaros
item-boat = Barco
item-waterfall = Cachoeira
item-smoke = Fumaça
item-huts = Cabanas
item-searchlight = Holofote
item-craters = Crateras
item-shuttle = Nave auxiliar

piece-ambush = Emboscada
piece-arches = Arcos
piece-balloons = Balões
piece-battery = Bateria
piece-beacons = Balizas
piece-bulkheads = Anteparas
piece-cave = Caverna
piece-cloud = Nuvem
piece-crosswind = Vento cruzado
piece-curtain = Cortina
piece-derrick = Torre de sonda
piece-doors = Portas
piece-escort = Escolta
piece-flock = Revoada
piece-forest = Floresta
piece-gates = Barreiras
piece-geysers = Gêiseres
piece-hoard = Tesouro
piece-hurdles = Obstáculos
piece-jaws = Mandíbulas
piece-kennels = Canis
piece-kettles = Chaleiras
piece-launchpad = Lançamento
piece-letterbox = Fresta
piece-lighthouse = Farol
piece-listeners = Escutas
piece-maypole = Pau de fita
piece-maypoles = Paus de fita
piece-mines = Minas
piece-needle = Agulha
piece-pendulums = Pêndulos
piece-pincer = Pinça
piece-raid = Saque
piece-rockfall = Desabamento
piece-rotors = Rotores
piece-shuttles = Vaivéns
piece-slalom = Slalom
piece-spillway = Vertedouro
piece-stacks = Chaminés
piece-stairs = Escada
piece-switchback = Zigue-zague
piece-topple = Tombo
piece-tripwire = Coleira tensa
piece-tunnel = Túnel
piece-underpass = Sob a ponte
piece-updraft = Térmica
piece-viaduct = Viaduto
piece-web = Teia
piece-wheel = Roda
piece-whirlwinds = Redemoinhos
piece-works = Fábrica
piece-wreck = Naufrágio

## The editor

editor-start = Largada
editor-finish = Chegada
editor-copy-name = { $name } (cópia)
editor-draft = Não validada
    .saved = Salva · vença para validar
editor-proved = Validada
    .medals = Seu voo sugere estas medalhas. Toque em um conjunto para usá-lo.
editor-unsaved = Não salva
    .leaving = Suas mudanças não foram salvas. Use Enviar para guardar uma cópia, ou saia de novo para perdê-las.
editor-palette = Adicionar
editor-group =
    .course = Pista
    .enemies = Inimigos
    .solids = Sólidos
    .movers = Móveis
    .hazards = Perigos
    .pickups = Bônus
    .pieces = Trechos
    .land = Relevo
editor-tool =
    .add = Adicionar
    .lay = Traçar
    .lay-on = Prolongar
    .lay-again = Retraçar
    .several = Vários
    .level = Fase
    .ace = Teste: ás
    .novice = Teste novato
    .share = Enviar
    .options = Opções
    .link = Vincular
    .duplicate = Duplicar
    .delete = Apagar
    .test-here = Testar aqui
    .done = Pronto
    .cancel = Cancelar
    .trial = Voar
    .map = Mapa
    .three-d = 3D
    .height = Altura
    .turn = Girar
    .size = Tamanho
    .leash = Coleira
editor-hint =
    .empty = Trace uma pista voando, ou adicione objetos um a um.
    .map = Toque em algo para editar. Arraste para mover o mapa.
    .three-d = Toque em algo para editar. Arraste para olhar ao redor.
    .place = { $name }: toque no local desejado.
    .several = Toque nos objetos ou arraste uma caixa em volta deles.
    .link = Toque no que este gatilho abre ou inicia.
    .link-rider = Toque no que vai neste veículo.
    .thing = Arraste para mover.
    .leash = Arraste para mover. A alça branca ajusta a coleira.
    .curve = Arraste um ponto, ou toque nele para selecionar.
    .point = Arraste o ponto, ou trace de novo a partir daqui.
    .trigger = Use Vincular para escolher o que ele abre ou inicia.
    .gate = Torna obrigatório o anel mais próximo. O último anel é sempre a chegada.
    .linked = Entrar no círculo abre ou ativa o objeto no fim da linha.
    .group = Toque em um para ver as opções.
    .deleted = Apagado. A seta no alto traz de volta.
editor-selected = Seleção: { $count }
editor-nothing-to-link = Toque em um sólido, um perigo ou um inimigo.
editor-not-a-number = Isso não é um número.
editor-report =
    .ace = Ás simulado
    .novice = Novato simulado
    .flying = em voo, { $time }
    .won = venceu em { $time }
    .lost = perdeu após { $time }
    .stalled = travou após { $time }
    .unfinished = parou após { $time }
editor-tab =
    .about = Sobre
    .land = Relevo
    .objectives = Objetivos
    .medals = Medalhas
    .challenges = Desafios
editor-objective = Objetivo { $number }
editor-challenge = Desafio { $number }
editor-usual = Automático
editor-off = Nenhum

field-name = Nome
field-brief = Descrição
field-maker = Autor
field-world = Mundo
field-hour = Hora do dia
field-weather = Clima
field-land = Relevo
field-seed = Número do relevo
field-hills = Morro mais alto (m)
field-half-size = Do centro à borda (m)
field-ceiling = Teto (m)
field-harmless-ground = Chão inofensivo
field-kind = Tipo
field-needed = Anéis necessários
field-targets = Alvos necessários
field-in-order = Anéis em ordem
field-seconds = Segundos
field-vehicle = Veículo
field-place = Posição de chegada
field-upgrade-every = Ondas por melhoria
field-time-limit = Tempo limite (s)
field-wave-seconds = Tempo por onda (s)
field-gold-time = Tempo de ouro (s)
field-silver-time = Tempo de prata (s)
field-bronze-time = Tempo de bronze (s)
field-gold-score = Pontos de ouro
field-silver-score = Pontos de prata
field-bronze-score = Pontos de bronze
field-feat = Proeza
field-count = Quantidade
field-percent = Porcentagem
field-ship = Nave
field-objective = Parte do objetivo
field-respawn = Volta após (s)
field-radius = Raio (m)
field-height = Altura (m)
field-crater = Raio da cratera (m)
field-width = Largura (m)
field-length = Comprimento (m)
field-floor = Altura do fundo (m)
field-material = Material
field-health = Golpes para destruir
field-gap-width = Largura do vão (m)
field-gap-height = Altura do vão (m)
field-gap-left = Vão à esquerda (m)
field-gap-up = Vão acima da base (m)
field-target = É um alvo
field-ward = Deve ser protegido
field-armoured = Imune a tiros
field-broken-by = Quebra com
field-ship-leash = Coleira na nave (m)
field-reel = Recolhe a (m/s)
field-movement = Movimento
field-axis = Eixo
field-angle = Ângulo (°)
field-move-x = Vai para leste (m)
field-move-y = Vai para norte (m)
field-move-up = Sobe (m)
field-rest = Espera (s)
field-speed = Velocidade (m/s)
field-head-start = Adiantamento (s)
field-stagger = Atraso na fila (s)
field-pitch = Arfagem (°)
field-roll = Rolagem (°)
field-row = Quantidade na fila
field-every = Repete a cada (s)
field-active = Ativo por (s)
field-range = Mira até (m)
field-lead = Fica à frente (m)
field-slowest = Velocidade mín. (m/s)
field-surge = Acelera a cada (s)
field-jointed = Curva como um trem
field-after-seconds = Após segundos
field-after-rings = Após anéis
field-after-kills = Após abates
field-say = Mensagem
field-checkpoint = Checkpoint
field-next-objective = Conclui o objetivo
field-worth = Valor do anel verde
field-fork = Segunda rota
field-clockwise = Sentido horário
field-leash = Coleira (m)
field-sight = Visão (m)
field-anchor = Vida da âncora
field-spread = Dispersão (m)
field-formation = Formação
field-wave = Onda
field-raids = Ataca os protegidos
field-weapon = Arma
field-power = Potência da arma
field-shield = Escudo (s)

option-rock = Rocha
option-stone = Pedra
option-metal = Metal
option-armour = Blindagem
option-snap = Tranco
option-drag = Arrasto
option-lure = Drible
option-wrap = Laço
option-pull = Puxão
option-disc = Disco
option-wall = Muro
option-tunnel = Túnel
option-rings = Pegar anéis
option-hunt = Destruir alvos
option-survive = Resistir
option-endless = Infinito
option-free = Voo livre
option-race = Corrida
option-chase = Perseguir veículo
option-escort = Escoltar veículo
option-defence = Defender
option-escape = Fugir de veículo
option-assault = Destruir a tempo
option-time = Vencer a tempo
option-unhurt = Sem levar golpes
option-peaceful = Sem atirar
option-dashless = Sem Turbo
option-unaided = Sem bônus
option-headlong = Aceleração máxima
option-greens = Anéis verdes
option-chain = Combo de anéis
option-feat = Fazer uma proeza
option-pack = Tranco na matilha
option-kills = Destruir inimigos
option-rams = Atropelar no Turbo
option-first = Chegar em primeiro
option-wards = Proteger bem
option-ship = Usar certa nave

## Sharing

share = Compartilhar
share-send = Enviar
share-copy-link = Copiar link
share-copy-code = Copiar código
share-copied = Copiado. Mande para um amigo.
share-refused = O menu de compartilhar não abriu. Copie o link.
share-with-ghost = Com fantasma
share-name = Piloto { $number }
    .question = Seu nome para os amigos (opcional)
share-about-link = Um amigo pode escanear isto ou abrir o link e jogar na hora, em qualquer navegador.
share-about-code = Seu amigo precisa do jogo: repasse o arquivo que você instalou. Depois ele cola o código em Minhas fases.
share-not-proved = Esta versão não foi validada. Vença uma vez sem ajudas, para seus amigos saberem que é possível.
share-no-qr = Não cabe em um QR code, mas ainda dá para enviar.
share-impossible = Esta fase não pode ser compartilhada: { $cause }.
share-file = Salvar arquivo
share-about-file = Esta fase não cabe em um link, então vai em um arquivo. Seu amigo o abre com o Tiltwing.
copy-by-hand = O navegador não deixou o jogo copiar isto. Copie você mesmo.
paste-by-hand = Cole aqui o link ou o código.
file-saved = O arquivo foi salvo.
file-saved-in = O arquivo foi salvo: { $file }
file-not-saved = Não deu para salvar o arquivo: { $cause }.
share-invitation = Jogue “{ $name }” no Tiltwing!
share-dare = Consegue superar meu voo em “{ $name }” no Tiltwing? { $result }
share-how = Copie esta mensagem e aperte Colar em Minhas fases.
share-get-game = Se você não tem o jogo, me peça o arquivo.
ghost-result = { $time } · { $score } pontos
ghost-points = { $score } pontos
dare-to-beat = { $name } desafia você a superar
standings = Amigos
standings-empty = Compartilhe seu voo em uma conversa. Quando os amigos responderem com seus links, os resultados e fantasmas aparecem aqui.
standings-ace =
    .locked = Ganhe prata para desafiar o fantasma
    .on = O fantasma voa com você
    .off = O fantasma está oculto
level-no-brief = Siga a seta e voe rumo ao ouro.
level-beat-ghost = Corra contra o fantasma e vença com mais pontos para superá-lo.
    .time = Corra contra o fantasma e vença em menos tempo para superá-lo.
level-removed = { $name } está na lixeira.
level-not-removed = Não foi possível remover a fase: { $cause }
level-not-saved = Não foi possível salvar a fase: { $cause }
receive-nothing = Isso não é um link, código, fase, gravação ou backup do Tiltwing.
receive-failed = Nada pôde ser lido: { $cause }
receive-bad-code = Não é possível abrir esse código: { $cause }.
receive-bad-level = Não é possível abrir essa fase. { $cause }
receive-bad-file = Não é possível abrir o arquivo: { $cause }.
receive-bad-backup = Não é possível importar esse backup: { $cause }.
receive-forged = O voo dessa gravação foi refeito e não dá o resultado que ela declara.
receive-no-ghost = Não há fantasma: o voo acabou em derrota, era longo demais ou de outra versão da fase.
code-name = o código
code-cut-short = falta uma parte; peça o código inteiro de novo
code-damaged = ele foi alterado no caminho; peça de novo
code-newer = ele exige uma versão mais nova do Tiltwing
code-malformed = não foi gerado pelo Tiltwing
code-too-large = passa do limite de 1 MB, ou de 64 KB após a compactação

## A flight

countdown-hint = Segure o celular como achar confortável
no-tilt-refused = O acesso ao movimento foi negado, então vale o joystick. Feche o navegador e abra o jogo de novo, ou permita o movimento nos ajustes do site.
no-tilt-framed = Este site não passa a inclinação ao jogo, então vale o joystick. Para inclinar, abra o jogo em uma aba própria.
no-tilt-insecure = A inclinação exige um endereço https, então aqui vale o joystick.
no-tilt-sensor = Este aparelho não mede a inclinação, então vale o joystick.
pause-heading = Pausa
pause-score = Pontos
pause-hits = Golpes
pause-resume = Retomar
pause-restart = Reiniciar
pause-undo-restart = Voo anterior
pause-end-run = Encerrar
pause-settings = Ajustes
pause-guide = Guia
no-record = De checkpoint: sem recorde

choice-heading = Escolha a melhoria
choice-standing = Onda { $wave } · casco { $hull } de { $full }
    .sector = Setor { $number } · casco { $hull } de { $full }

replay-heading = Seu melhor voo
replay-camera =
    .chase = Atrás
    .side = Lateral
    .fixed = Fixa
photo = Foto
    .save = Salvar
    .slide = Mover
    .turn-hint = Arraste para girar a câmera.
    .slide-hint = Arraste para mover a câmera.
replay-none = Ainda não há um voo completo aqui. Os que partem de um checkpoint não são salvos.
replay-other-rules = Esse voo é de antes da mudança de regras, então só serve de fantasma.

result-won = Missão cumprida
result-campaign-won = Campanha concluída
result-fell = Caiu na onda { $number }
result-ended = Parou na onda { $number }
result-out-of-time = Tempo esgotado
result-outraced = Comeu poeira
result-getaway = O alvo fugiu
result-wards-lost = Defesa rompida
result-dead-end = Não dá mais para vencer
conditions-assisted = { $difficulty } · com ajuda
result-ship-lost = Nave perdida
result-enemies = Inimigos
result-feats = Proezas
result-hull = Casco
result-hits =
    { $count ->
        [0] intacto
        [one] { $count } golpe
       *[other] { $count } golpes
    }
result-new-best = Novo recorde
result-against-best = { $points } vs. recorde
result-seconds = { $seconds } s
result-friend-beaten = Você lidera. Envie seu link!
result-friend-ahead = Próximo rival: { $name } · { $result }
result-unlocked = Agora no hangar: { $name }
result-next-unlock = { $stars ->
        [one] Mais uma estrela libera
       *[other] Mais { $stars } estrelas liberam
    } { $name }
result-again = De novo
result-checkpoint = Checkpoint
    .note = não vale recorde
loss-ground = Você bateu no chão. Suba antes das encostas ou vá mais devagar.
loss-solid = Você bateu num muro. Freie ou encoste só de lado.
loss-lava = A lava queimou você. Suba assim que vir o aviso.
loss-hazard = Um perigo pegou você. Todos avisam antes: espere ou contorne.
loss-shot = Abateram você. Vire quando atirarem ou passe com o Turbo.
loss-rammed = Bateram em você. Vire com tudo para o caçador passar reto, ou use o Turbo.
loss-shielded = Um drone com escudo bateu em você. Siga reto até a coleira puxá-lo de volta, depois vire e atire.
loss-serpent = A serpente mordeu você. Vire ou suba quando ela se erguer e atire enquanto está tonta.
loss-tether = Você bateu em uma coleira esticada. Cruze-a com o Turbo ou passe por cima.
loss-reeled = Pescaram você. Dê meia-volta e puxe até o cabo romper.
loss-mine = Uma mina explodiu ao seu lado. Atire nelas de longe.
loss-beam = O feixe de uma dupla pegou você. Abata um deles ou use o Turbo.
loss-shell = Uma bomba pegou você. Ela cai onde você vai estar: vire ao ver um X vermelho.
loss-avalanche = Ela alcançou você. Não freie, e use o Turbo se ela chegar perto.
loss-race = Os rivais foram mais rápidos. Acelere, corte as curvas e use o Turbo.
loss-getaway = O alvo chegou à base. Chegue perto e atire na cola dele.
loss-wards = Os piratas passaram. O marcador aponta o mais próximo: abata-o primeiro.
loss-anchor-cut = Sem a âncora, os alvos dela não voltam. Deixe-a de pé.
loss-wrecked = Os alvos ou anéis foram destruídos com o veículo.
loss-no-guards = Não restam guardas para quebrar o alvo blindado. Não atire neles.
loss-no-targets = Restam poucos alvos ao seu alcance.
loss-stranded = O veículo parou e nunca vai chegar.
loss-no-exit = Nada nesta fase leva ao próximo objetivo.
loss-time = O tempo acabou. Proezas recarregam o Turbo: use-o nas retas.
result-next = Próxima
result-skip = Pular

ending-heading = Livres
ending-leashes = O carretel quebrou, e todas as coleiras afrouxaram.
ending-worlds = Sobre quatro mundos, os drones descem como sementes.
ending-lighthouse = No atol, o farol para de chamar.
ending-home = Nada mais nos persegue, piloto. Para onde?

## Settings

tab-steering = Direção
tab-touch = Toque
tab-keys = Controles
tab-sound = Som
tab-display = Tela
tab-assists = Ajudas
tab-backup = Backup

setting-scheme = Posição
    .hint = Plana: deitado acelera tudo
    .tilt = Livre
    .classic = Plana
setting-steer-sensitivity = Sensibilidade de curva
setting-thrust-sensitivity = Sensibilidade de empuxo
setting-invert-steer = Inverter curva
setting-invert-thrust = Inverter empuxo
setting-left-handed = Modo canhoto
    .hint = O tiro fica à esquerda
setting-touch-stick = Joystick
    .hint = Um polegar guia. O outro desliza em Atirar para subir ou descer
    .no-tilt = Ligado porque não há inclinação. Toque para saber por quê
setting-altitude-slider = Barra de altura
    .hint = Defina a altura em vez de segurar para subir
setting-one-touch = Altura com um toque
    .hint = Ao soltar, você desce rápido em vez de planar
setting-toggle-climb = Subir sem segurar
    .hint = Aperte uma vez para subir e outra para parar
setting-toggle-fire = Atirar sem segurar
    .hint = Aperte uma vez para atirar e outra para parar
setting-rumble = Vibração
    .hint = Sinta os golpes e as proezas no controle
setting-game-speed = Velocidade do jogo
    .hint = Mais lento não dá medalhas nem estrelas
setting-haptics = Vibração
    .hint = Sinta toques e golpes
    .system-off = Ative também a vibração ao toque nos ajustes do celular
setting-mouse-steering = Virar com mouse
    .hint = O ponteiro inclina o celular
setting-music = Música
setting-effects = Efeitos
setting-engine = Motor
setting-quality = Qualidade
    .hint = Baixa: mais fluido, menos calor
    .auto = Auto
    .low = Baixa
    .medium = Média
    .high = Alta
setting-frame-limit = Limite de FPS
    .hint = 30 poupa bateria; Máx. é a taxa da tela
    .thirty = 30
    .sixty = 60
    .display = Máx.
setting-camera-roll = Girar câmera
    .hint = O horizonte inclina nas curvas
setting-camera-shake = Tremer câmera
    .hint = Golpes sacodem a imagem
setting-full-screen = Tela cheia
    .hint = { $key } também alterna
setting-figures = Desempenho
    .hint = Mostra os tempos de quadro no jogo
setting-difficulty = Dificuldade
    .hint = Vale no próximo voo. Em Cadete, o chão não causa dano
    .cadet = Cadete
    .pilot = Piloto
    .ace = Ás
setting-ring-pull = Atração
    .hint = Puxa de leve para a altura do próximo anel
setting-auto-fire = Autodisparo
    .hint = As armas nunca param
setting-no-damage = Sem dano
    .hint = Os golpes não causam dano, mas você não ganha medalhas nem estrelas
setting-ghost = Fantasma
    .hint = Corra contra seu recorde e amigos
setting-reduced-motion = Menos movimento
    .hint = Sem giro, tremor, abertura ou menus animados

language-system = O do sistema
language-no-font = Este aparelho não tem fonte para esse idioma, então o jogo fica em inglês.
setting-text-size = Tamanho do texto
    .hint = Auto segue o sistema
    .auto = Auto
    .normal = Normal
    .large = Grande
    .largest = Máximo

preview-heading = Teste
preview-virtual = Segue as teclas de direção ou o analógico
preview-recentre = Centralizar

control-left = Esquerda
control-right = Direita
control-faster = Acelerar
control-slower = Frear
control-climb = Subir
control-fire = Atirar
control-dash = Turbo
control-dive = Descer
control-turn = Meia-volta
keys-waiting = Tecle algo…
keys-reset = Redefinir
keys-reset-hint = Setas ou { $letters }, Espaço e { $fire }
keys-reserved = { $key } já tem função própria; escolha outra tecla.
settings-height = Altura e alternância
    .hint = Como você sobe, desce e atira
settings-keyboard = Teclado
settings-gamepad = Controle
pad-waiting = Aperte um botão…
buttons-move = Mover botões
buttons-reset = Redefinir
buttons-advice = Arraste um botão para movê-lo. Menos e mais mudam o tamanho.

export = Exportar
    .hint = Salva recordes, fantasmas, fases e ajustes em um arquivo
import = Importar
    .hint = Junta esse arquivo ao seu progresso. Nenhum recorde diminui
backup-advice = Para mudar de aparelho, exporte, copie o arquivo e importe. Os dois usam esta pasta:
backup-advice-phone = Desinstalar o jogo apaga seu progresso. Exporte antes e guarde o arquivo em lugar seguro, como a nuvem.
backup-advice-web = O progresso fica neste navegador, que pode apagá-lo se você demorar a voltar. Exporte de vez em quando.
backup-advice-safari = O navegador pode apagar seu progresso se você demorar a voltar. O app da tela inicial é mais seguro, mas começa vazio: exporte aqui, adicione o jogo e importe lá.
backup-advice-home-screen = Já jogou no navegador? Exporte seu progresso lá, em Ajustes e Backup, e importe aqui.
export-failed = Nenhum backup foi criado: { $cause }.
export-nothing = Ainda não há progresso para exportar.
export-incomplete = Nenhum backup foi criado, pois um arquivo salvo está danificado ou não pode ser lido.
export-exists = já existe um arquivo com esse nome
import-done = Adicionado do backup: { $list }
    .records = recordes { $count }
    .levels = fases { $count }
    .runs = voos suspensos { $count }
    .ghosts = fantasmas { $count }
    .settings = ajustes { $count }
    .removed = na lixeira { $count }
import-nothing-new = Você já tem tudo o que há nesse backup.
import-failed = { $file }: não foi possível importar: { $cause }
import-foreign = não é um backup do Tiltwing
import-none = A pasta não tem arquivo com tiltwing-progress no nome.

## Diagnostics

diagnostics-heading = Diagnóstico
    .hint = O que enviar ao relatar um bug
diagnostics-copy = Copiar
diagnostics-copied = O diagnóstico foi copiado.
diagnostics-unknown = sem dados
diagnostics-none = não há
diagnostics-system = Sistema
    .value = Tiltwing { $version } em { $system }
diagnostics-gpu = GPU
diagnostics-driver = Driver
diagnostics-bits = Bits
    .value = cor { $colour }, profundidade { $depth }
diagnostics-window = Janela
    .value = { $width } × { $height }, densidade { $density }
diagnostics-rate = Quadros
    .value = tela { $display }, jogo { $game }
diagnostics-sensor = Sensor
    .gravity = gravidade, { $rate }
    .accelerometer = só acelerômetro, { $rate }
diagnostics-audio = Áudio
    .value = { $rate }, buffer de { $frames } amostras, { $underruns ->
        [0] { $underruns } falhas
        [one] { $underruns } falha
       *[other] { $underruns } falhas
    }
diagnostics-heat = Calor
    .normal = normal
    .hot = alto
    .very-hot = muito alto
diagnostics-panic = Última pane
hertz = { $number } Hz

## Frame figures

figures-frame-median = Quadro, mediana
figures-frame-slow = Quadro, p99
figures-step-median = Passo, mediana
figures-draw-calls = Draw calls
figures-triangles = Triângulos
figures-render-scale = Escala render
milliseconds = { $number } ms

## Credits

credits-heading = Créditos
credits-licences = Licenças
credits-version = Versão { $version }{"  ·  "}Sem conta, anúncios nem rede
credits-game = Jogo
    .credit = Software livre, sob a licença MIT ou Apache 2.0
credits-art = Arte e som
    .credit = O código do jogo cria cada modelo, ícone e nota
credits-typeface = Fonte
    .credit = Inter, de The Inter Project Authors, sob a SIL OFL 1.1
credits-crates = Feito com
    .credit = Rust, macroquad, kira, glam, gilrs, serde e mais
credits-more = As licenças estão nas próximas páginas.

## Saves

stored-profile = perfil
stored-recording = gravação
stored-run = voo suspenso
stored-progress = progresso
stored-ghost = fantasma do amigo
stored-draft = pista inacabada
stored-level = fase
save-restored = Seu arquivo de { $what } se corrompeu, e o backup foi carregado. O corrompido é { $file }.
save-damaged = Seu arquivo de { $what } se corrompeu e não pôde ser carregado. Ele está em { $file }.
save-newer = Seu arquivo de { $what } é de uma versão mais nova do Tiltwing e não será sobrescrito.
save-unreadable = Seu arquivo de { $what } não pôde ser lido e não será sobrescrito: { $cause }.
save-failed = Seu arquivo de { $what } não foi salvo: { $cause }.
save-no-folder = Não há pasta onde salvar, então o progresso só dura até você sair.
save-no-storage = Este navegador não deixa o jogo salvar, então o progresso dura até você sair. Exporte em Ajustes ou use outro navegador.
save-too-large = passa do limite de { $megabytes } MB
save-other-copy = Outra janela tinha salvado a própria versão. Ela está na lixeira, em Minhas fases.
disk-full = o disco está cheio
disk-read-only = o disco é somente leitura
disk-denied = a permissão foi negada
disk-not-found = o arquivo não foi encontrado
file-foreign = não é o tipo certo de arquivo do Tiltwing
file-damaged = o arquivo está danificado ou incompleto
file-malformed = o conteúdo não é válido
run-adapted = O jogo mudou desde este voo. Seu progresso foi mantido; os inimigos recomeçam.
run-not-resumed = Não foi possível retomar seu voo: { $cause }.
run-ended-elsewhere = Esse voo não está mais salvo. Talvez tenha terminado em outra janela.

## Notices

pad-connected = Controle conectado.
pad-disconnected = Controle desconectado.
trace-failed = Não foi possível gravar o log: { $cause }.
score-banked = Seus { $score } pontos foram salvos.
phone-is-hot = O celular está quente: a imagem fica mais simples até ele esfriar.
graphics-failed = o driver de vídeo não consegue rodar o jogo: { $cause }

## What is wrong with a level

fault-in-table = { $table } { $predicate }
fault-in-value = `{ $key }` { $predicate }
fault-top-table = a fase

fault-unreadable = não é possível ler: { $cause }
fault-too-large = passa do limite de { $megabytes } MB
fault-not-text = não é texto UTF-8 nem UTF-16 com BOM: salve o arquivo como UTF-8
fault-damaged-png = não é possível ler como PNG: { $cause }
fault-not-png = é uma imagem { $format }: salve como PNG
fault-too-many-pixels = tem pixels demais: o limite é { $limit } por lado
fault-coloured = está em cores: salve em tons de cinza
fault-image-not-sent = o mapa de alturas não veio junto: peça para usar Compartilhar em Minhas fases, que envia os dois
fault-no-such-level = não há arquivo nem fase embutida com esse nome (`tiltwing levels` mostra a lista)
fault-too-large-to-be-a-level = é grande demais para ser um arquivo de fase
fault-not-toml = não é TOML válido: { $cause }
fault-newer-format = é { $format }, mas este Tiltwing lê até o formato { $known }: é preciso uma versão mais nova
fault-backslash = entre aspas duplas, a barra invertida inicia um escape: em caminhos, use `/`
fault-no-break-space = tem um espaço inseparável: digite um comum
fault-curly-quotes = tem aspas curvas: digite aspas retas
fault-dash = tem um travessão como sinal de menos: digite um hífen
fault-too-deep = há mais de { $deepest } colchetes ou chaves abertos aqui
fault-unknown-name = não pode ser `{ $word }`: { $advice }
fault-did-you-mean = você quis dizer `{ $name }`?
fault-use-one-of = escolha entre { $names }
fault-unknown-key = chave desconhecida `{ $word }` ({ $table }): { $advice }
fault-key-twice = { $table } tem `{ $key }` duas vezes
fault-needs-key = precisa de `{ $key }`
fault-wrong-type = deve ser { $wanted }, mas seu tipo é { $found }
fault-type-number = um número
fault-type-text = texto entre aspas
fault-type-flag = true ou false
fault-type-list = uma lista
fault-type-table = uma tabela
fault-single-brackets = deve ser uma lista: inicie cada tabela com colchetes duplos
fault-not-whole = deve ser um número inteiro, não { $number }
fault-not-finite = deve ser um número finito, não { $number }
fault-vast = é grande demais: { $number }
fault-negative = não aceita negativos, e vale { $value }
fault-out-of-range = deve ir de { $low } a { $high }, mas vale { $value }
fault-wrong-length = deve ter { $most } entradas, não { $length }
fault-too-short = tem poucas entradas: { $length }, e o mínimo é { $least }
fault-too-long = deve ter no máximo { $most } entradas, não { $length }
fault-misplaced = só se usa com { $belongs }
fault-past-edge = chega a ({ $x }, { $y }), fora da arena, que vai até ±{ $half_size }
fault-over-ceiling = chega à altura de { $z }, fora da arena, cujo teto é { $ceiling }
fault-too-many = passa, no total, do limite de { $limit }
fault-too-many-anchors = leva sólidos e âncoras além do limite de { $limit }
fault-too-dense = está denso demais perto de ({ $x }, { $y }): os sólidos ali pesam { $weight }, e o limite é { $limit }. Espalhe-os ou use menos
fault-too-many-among-solids = tem inimigos demais para os sólidos e perigos por perto: a carga é { $load }, e o limite é { $limit }. Use menos ou afaste-os
fault-ring-shape = precisa de uma só chave entre `position`, `trail` e `circle`
fault-flat-with-peaks = não pode ser plano e ter picos ou vales: use kind = "hills"
fault-valley-points = aceita no máximo { $limit } pontos no total
fault-image = indica { $file }, mas { $cause }
fault-no-rings = pede anéis, mas a fase não tem nenhum
fault-no-enemies = é uma caçada, mas a fase não tem inimigos
fault-outlasts-limit = é { $limit }, então a fase acaba em derrota antes dos { $seconds } segundos a resistir
fault-ring-on-edge = tem um em ({ $x }, { $y }), a menos de { $edge_margin } m da borda, onde a nave é mandada de volta
fault-ring-too-far = tem um a { $distance } m da largada, longe demais para um `time_limit` de { $limit }
fault-target-too-high = tem um alvo { $over_ceiling } m acima do teto, alto demais para acertar ou atrair
fault-arena-too-small = tem um `{ $id }`, cujo combate exige um `half_size` de { $room } ou mais
fault-wave-too-late = tem um alvo na onda { $wave }, que não chega dentro de um `time_limit` de { $limit }
fault-anchor-ends-hunt = tem alvos que precisam reaparecer para chegar a { $count }, então a fase é perdida se a âncora deles cair
fault-challenge-no-win = tem um que exige vitória, mas esta fase nunca termina em vitória
fault-challenge-too-many = tem um que pede { $count }, mas esta fase permite no máximo { $most }
fault-challenge-needs-objective = tem um que precisa de um objetivo do tipo { $kinds }
fault-challenge-other-ship = tem um que precisa da nave `{ $wanted }`, mas esta fase sempre usa `{ $given }`
fault-challenge-too-quick = tem um que pede vitória em menos de { $seconds } s, mas vencer leva pelo menos { $least } s
fault-challenge-must-shoot = tem um que proíbe atirar, mas um alvo desta fase só cai a tiros
fault-medals-mixed = não pode ser usado junto com `bronze`, `silver` ou `gold`: uma fase dá medalhas por pontos ou por tempo
fault-medals-untimed = dá medalhas por tempo, mas esta fase não pode ser vencida mais rápido: use `bronze`, `silver` e `gold`
fault-medal-not-faster = deve ser menor que `{ $other }`, porque uma medalha melhor exige um tempo mais rápido
fault-gap-outside = deve caber no muro, de { $width } m de largura e { $height } m de altura
fault-mover-too-fast = move parte do sólido a { $speed } m/s, e o limite é { $limit }: aumente `seconds`
fault-path-goes-nowhere = deve levar a algum lugar: são deslocamentos a partir da posição do sólido
fault-nothing-named = não pode ser `{ $word }`: nenhum sólido, perigo, inimigo ou veículo tem esse `name`
fault-cannot-start = não pode iniciar `{ $name }`: precisa de um sólido móvel, um perigo, um veículo ou inimigos da primeira onda que nada mais inicie
fault-cannot-stop = não pode parar `{ $name }`: precisa de um perigo que nada mais pare
fault-cannot-open = não pode abrir `{ $name }`: precisa de um sólido sem outro movimento
fault-cannot-destroy = não pode ser `{ $name }`: precisa de inimigos ou de um sólido com `health`
fault-cannot-shed = não pode soltar `{ $name }`: precisa de sólidos com `health`, `mover` ou `rides`
fault-gate-without-course = precisa de um percurso, ou seja, um objetivo cujos anéis são cruzados em ordem
fault-fork-leads-nowhere = precisa de uma trilha que saia de um percurso com `in_order = true` e volte a ele mais adiante
fault-cannot-shed-target = não pode soltar `{ $name }`: é um alvo, e seu objetivo nunca poderia ser cumprido
fault-cannot-snap = não pode ser `{ $name }`: precisa de inimigos que possam levar um Tranco
fault-not-a-solid = não pode ser `{ $name }`: precisa de um sólido
fault-one-condition = precisa de uma só chave entre `zone`, `time`, `rings`, `kills`, `destroyed`, `snapped`, `objective` e `won`
fault-enemy-in-solid = tem um em ({ $x }, { $y }, { $z }), dentro de um sólido
fault-colour = deve ter seis dígitos hexadecimais, como "#c83828"
fault-ring-in-solid = tem um anel em ({ $x }, { $y }), dentro de um sólido
fault-start-in-solid = põe a nave dentro de um sólido
fault-both-objectives = não pode vir junto com `[[objectives]]`: use um ou outro
fault-for-whole-level = vale para a fase toda, então use em um só objetivo
fault-endless-in-sequence = não pode ser infinito, pois há outros antes ou depois
fault-with-trail = um `trail` ou um `circle`
fault-with-circle = um `circle`
fault-with-survive = kind = "survive", "defence" ou "assault": para um prazo, use `time_limit`
fault-with-count = kind = "rings" ou "hunt", ou outro que peça anéis ou tenha alvos
fault-with-end = uma `route` sem `circuit`
fault-with-no-range = um feixe sem `range`
fault-with-no-holder = um grupo sem `held_by`
fault-with-green-trail = um `trail` com `worth` maior que 1 e sem `rides`
fault-with-no-tie = um grupo sem `tied_to`
fault-with-post = um poste: um sólido parado e vertical, com no máximo 40 m de largura e no mínimo 40 m de altura
fault-with-no-subject = um `show` sem `subject`
fault-with-engine = um tipo que se move
fault-with-guns = um tipo que atira
fault-cannot-hold = não pode ser `{ $name }`: precisa de um único sólido, com `health`
fault-not-one-vehicle = não pode ser `{ $name }`: precisa de um único veículo com esse `name`
fault-rider-above-ground = é um lugar num veículo, então não pode ser `above_ground`
fault-route-goes-nowhere = precisa de uma `route` ou um `circuit` que leve a algum lugar
fault-never-arrives = tem um `circuit`, então nunca chegaria
fault-boss-without-body = precisa de um sólido montado com `rides`
fault-boss-phases = precisa de { $count } `[[objectives]]`, um por etapa
fault-no-rivals = é uma corrida, mas nenhum veículo é `rival`
fault-no-ward = não tem o que proteger: dê a um sólido `health` e `ward = true`
fault-sector-in-file = é só para os setores que uma Expedição gera: remova-a

## Outside the game

page-no-webgl = O Tiltwing precisa de WebGL 2, que este navegador não oferece. Tente um mais novo ou ative a aceleração gráfica.
page-restart = Recomeçar

store-subtitle = Incline, voe e dê o tranco
store-summary = Incline e voe por cinco mundos, drible drones na coleira e desafie seus amigos.
store-keywords = voo,nave espacial,inclinar,corrida,arcade,offline,3D,tiro,editor de fases
store-about = Incline o celular para virar e acelerar, toque para subir e cruze anéis com sua nave sobre ilhas, cânions, gelo, lava e uma lua. Todo drone que caça você está preso a uma coleira: leve-o longe demais e um tranco o puxa de volta, indefeso.
store-content = São 25 missões com cinco chefes e 75 desafios, quatro naves para conquistar, uma pista nova por dia e ondas sem fim. Na Expedição, você tem uma vida para cruzar os cinco mundos, com rota e melhorias novas a cada vez.
store-sharing = Crie sua própria pista só de voar por ela e mande para um amigo por link ou QR code, com seu fantasma para ele enfrentar.
store-privacy = O Tiltwing não coleta nada. Não tem conta, anúncios, compras nem rastreamento, e nunca usa a rede. Seu progresso fica no seu aparelho, e uma pista só sai dele quando você a compartilha.
