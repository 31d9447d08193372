# Model-written, and not reviewed by a native speaker.

## The language itself

language-name = Русский
number-group = {"\u00A0"}
number-decimal = {","}
date = { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }

## Content

world-atoll = Атолл
world-canyon = Каньон
world-glacier = Ледник
world-ember = Пекло
world-orbit = Орбита

weapon-bolt = Бластер
weapon-spread = Веер
weapon-homing = Ракеты
weapon-lance = Копьё

pickup-shield = Щит
    .running = Щит
pickup-repair = Корпус починен
pickup-magnet = Магнит колец
    .running = Магнит
pickup-weapon = { $weapon } { $power }

boss-carrier = Носитель: бей по ярким ядрам
boss-serpent = Змей: увернись и стреляй

feat-bullseye = Яблочко
    .about = Пролети точно через центр кольца.
    .challenge = { $count ->
        [1] Попади в яблочко
        [one] Попади в яблочко { $count } раз
        [few] Попади в яблочко { $count } раза
        [many] Попади в яблочко { $count } раз
       *[other] Попади в яблочко { $count } раз
    }
feat-near_miss = Впритирку
    .about = Пройди рядом с выстрелом или на скорости у преграды.
    .challenge = { $count ->
        [1] Пройди впритирку
        [one] Пройди впритирку { $count } раз
        [few] Пройди впритирку { $count } раза
        [many] Пройди впритирку { $count } раз
       *[other] Пройди впритирку { $count } раз
    }
feat-skim = Бреющий
    .about = Две секунды лети на полной тяге у самой земли.
    .challenge = { $count ->
        [1] Пройди на бреющем
        [one] Пройди на бреющем { $count } раз
        [few] Пройди на бреющем { $count } раза
        [many] Пройди на бреющем { $count } раз
       *[other] Пройди на бреющем { $count } раз
    }
feat-thread = Щель
    .about = Пролети в узкую щель, не задев её.
    .challenge = { $count ->
        [1] Пролети в щель
        [one] Пролети в { $count } щель
        [few] Пролети в { $count } щели
        [many] Пролети в { $count } щелей
       *[other] Пролети в { $count } щелей
    }
feat-streak = Серия
    .about = Быстро сбей трёх врагов подряд.
    .challenge = { $count ->
        [1] Сбей врагов серией
        [one] Сделай { $count } серию сбитых
        [few] Сделай { $count } серии сбитых
        [many] Сделай { $count } серий сбитых
       *[other] Сделай { $count } серий сбитых
    }
feat-snap = Рывок
    .about = Уводи гончую, пока поводок не дёрнет её назад. Она оглушена и сбивает дроны на своём пути.
    .challenge = { $count ->
        [1] Устрой рывок
        [one] Устрой { $count } рывок
        [few] Устрой { $count } рывка
        [many] Устрой { $count } рывков
       *[other] Устрой { $count } рывков
    }
feat-lure = Ловушка
    .about = Резко сверни у стены, чтобы гончая на хвосте разбилась.
    .challenge = { $count ->
        [1] Замани дрон в ловушку
        [one] Замани { $count } дрон в ловушку
        [few] Замани { $count } дрона в ловушку
        [many] Замани { $count } дронов в ловушку
       *[other] Замани { $count } дронов в ловушку
    }
feat-cut = Обрыв
    .about = Сбей якорь, и рухнет вся его стая.
    .challenge = { $count ->
        [1] Сбей якорь
        [one] Сбей { $count } якорь
        [few] Сбей { $count } якоря
        [many] Сбей { $count } якорей
       *[other] Сбей { $count } якорей
    }
feat-slice = Разрез
    .about = Пройди форсажем сквозь натянутый поводок, чтобы отрезать дрон.
    .challenge = { $count ->
        [1] Разрежь поводок
        [one] Разрежь { $count } поводок
        [few] Разрежь { $count } поводка
        [many] Разрежь { $count } поводков
       *[other] Разрежь { $count } поводков
    }
feat-wrap = Намотка
    .about = Уведи гончую вокруг столба. Поводок намотается, и она врежется в столб.
    .challenge = { $count ->
        [1] Намотай дрон на столб
        [one] Намотай { $count } дрон на столбы
        [few] Намотай { $count } дрона на столбы
        [many] Намотай { $count } дронов на столбы
       *[other] Намотай { $count } дронов на столбы
    }

enemy-chaser = Гончая
    .about = Летит рядом, мигает и таранит. Мигнула — сверни или взмой, либо лети до рывка. В «Выживании» есть и быстрее тебя.
enemy-interceptor = Перехватчик
    .about = Подрезает, замирает и бьёт по прямой. Стреляй, когда замрёт, или сверни.
enemy-gunship = Стрелок
    .about = Держится поодаль и бьёт на упреждение. Сближайся змейкой.
enemy-swarmer = Оса
    .about = Таранит, и всегда роем. Вымани их, развернись и стреляй в гущу.
enemy-rover = Вездеход
    .about = Ездит по земле и стреляет вверх. Бей издали и не лети по прямой.
enemy-carrier = Носитель
    .about = Выпускает ос, а его броню не пробить. Уничтожь четыре ядра на ободе.
enemy-warden = Страж
    .about = Таранит под щитом. Устрой рывок, замани в стену или пробей форсажем.
enemy-turret = Турель
    .about = Стреляет во всё, что видит. Прячься за преградами или лети змейкой.
enemy-mine = Мина
    .about = Подплывает на коротком поводке и взрывается. Бей издали или промчись мимо.
enemy-tandem = Тандем
    .about = Двое тянут на тебя луч между собой. Сбей любого.
enemy-serpent = Змей
    .about = Его шея — его поводок. Увернись от броска и стреляй, пока он оглушён.

ship-tiltwing = Tiltwing
    .about = Хорош во всём, но ни в чём не лучший.
ship-wren = Чиж
    .about = Мал и юрок. Трюки заряжают форсаж вдвое быстрее.
ship-swift = Стриж
    .about = Быстр, но хрупок и неповоротлив. За трюки +75% очков.
ship-condor = Кондор
    .about = Широк и тяжёл: частый огонь и прочный корпус.

paint-pearl = Жемчуг
paint-lagoon = Лагуна
paint-rescue = Сирена
paint-cobalt = Кобальт
paint-blossom = Сакура
paint-venom = Яд
paint-midnight = Полночь
paint-gilt = Золото

trail-ion = Ион
trail-aurora = Сияние
trail-morse = Морзе
trail-comet = Комета
trail-stardust = Звездопад
trail-spectrum = Спектр

upgrade-plating = Броня
    .about = Корпус держит на удар больше.
upgrade-rapid-fire = Беглый огонь
    .about = Пушки стреляют примерно на 20% чаще.
upgrade-heavy-shot = Калибр
    .about = Урон каждого выстрела +1.
upgrade-tail-gun = Задняя пушка
    .about = С каждым залпом — ещё и выстрел назад.
upgrade-capacitor = Накопитель
    .about = Форсаж копится сам, с каждым уровнем быстрее.
upgrade-shockwave = Контрудар
    .about = Удар по тебе губит дроны рядом. Второй уровень бьёт вдвое дальше.
upgrade-mechanic = Механик
    .about = Чинит один удар перед последним боем мира или раз в две волны.
upgrade-overhaul = Капремонт
    .about = Сразу чинит корпус и заряжает форсаж.
upgrade-whiplash = Хлыст
    .about = Рывок перекидывается на соседнюю стаю.
upgrade-backlash = Отдача
    .about = После рывка дрон взрывается и губит соседей.
upgrade-salvage = Трофеи
    .about = Приёмы с поводком дают лом. Набрав его, ты чинишь один удар.
upgrade-turncoat = Перебежчик
    .about = После рывка дрон какое-то время сражается за тебя.
upgrade-afterglow = Ореол
    .about = Каждый приём с поводком ненадолго даёт щит.
upgrade-razor = Бритва
    .about = На полной скорости ты режешь поводки без форсажа.
upgrade-live-wire = Под током
    .about = Разрезанный поводок губит все дроны у своего конца.
upgrade-air-brake = Аэротормоз
    .about = Резко затормози с полной скорости — преследователей ждёт рывок.
upgrade-wake = Режущий след
    .about = Форсаж оставляет след, который режет дроны и поводки.
upgrade-sonic-boom = Звуковой удар
    .about = Форсаж оглушает все дроны рядом.
upgrade-long-dash = Долгий форсаж
    .about = Форсаж длится на 50% дольше.
upgrade-phase = Фаза
    .about = На форсаже опасны только земля и стены.
upgrade-salvo = Залп
    .about = Форсаж выпускает по три самонаводящиеся ракеты за уровень.
upgrade-ring-shield = Щит из колец
    .about = Кольца заряжают щит, который держит один удар.
upgrade-ring-shot = Залп кольца
    .about = Каждое третье кольцо выпускает ракету.
upgrade-magnet-coil = Катушка
    .about = Ты берёшь кольца издалека, даже уворачиваясь.
upgrade-dynamo = Динамо
    .about = Каждые четыре кольца дают форсаж.
upgrade-harvest = Урожай
    .about = Зелёные кольца понемногу чинят корпус.
upgrade-pulse = Импульс
    .about = Яблочко уничтожает дроны рядом.
upgrade-wing-guns = Бортовые пушки
    .about = Ещё две пушки бьют по дронам сбоку.
upgrade-breaker = Щитолом
    .about = Твои выстрелы пробивают щит стража.
upgrade-flak = Осколки
    .about = Сбитый дрон повреждает соседей.
upgrade-point-defence = Перехват
    .about = Раз в несколько секунд сбивает летящий в тебя снаряд.
upgrade-bumper = Бампер
    .about = При полном форсаже столкновение тратит его, а не корпус.
upgrade-whirlwind = Вихрь
    .about = Разворот уничтожает дроны рядом.
upgrade-second-wind = Второе дыхание
    .about = Один раз ты переживёшь последний удар с корпусом 2.
upgrade-flywheel = Маховик
    .about = Форсаж копит энергию. Набрав её, ты чинишь один удар.

mode-daily = Рейс дня
    .about = Каждый день новая трасса и новое правило, одни на всех. Побеждай день за днём и копи серию. Пропущенный день открыт ещё неделю.
mode-endless = Выживание
    .task = Держись
    .about = Волна за волной, после каждой третьей — улучшение. Не победить и не сбежать: важен лишь счёт.
mode-swarm = Рой
    .task = Прореди их
    .about = В небе две тысячи дронов, и каждый сбитый вернётся через секунду. Сбей 400.
mode-classic = Классика
    .task = 10 колец
    .about = Ничего лишнего: кольца в любом порядке, 11 гончих и безопасная земля. Найди самый быстрый путь.

## The built-in levels

mission-first-light = Первый луч
    .brief = Рассвет. Сквозь морские арки к маяку.
    .say-1 = Доброе утро, пилот. Маяк звал нас всю ночь.
    .say-2 = Зелёное кольцо стоит пяти. Ищи над золотыми.
    .say-3 = Никого. Только трос уходит в небо.
mission-updraft = Ввысь
    .brief = Полдень. На восходящих потоках над скалами, затем под мосты и сквозь пещеру.
    .say-1 = Трос идёт на восток. Белые спирали нас поднимут.
    .say-2 = Путь чист. Дай форсаж, и цепочка уцелеет.
mission-reef-raiders = Пираты рифа
    .brief = Разбитый танкер — гнездо дронов. Сбей якоря и пролети сквозь корпус.
    .say-1 = Дроны, и все на поводках. Нам тут не рады.
    .say-2 = Поводки держатся на красных якорях. Бей по ним.
    .say-3 = Эти якоря кто-то поставил. Уходим сквозь корпуса.
mission-honeypot = Приманка
    .brief = Закат. Стаи под щитами сидят на золоте. Хватай золото и лети дальше, до рывка.
    .say-1 = Стража не прострелить. Бери кольца и лети дальше.
    .say-2 = Рывок! Щит снят. Развернись и стреляй.
    .say-3 = Два пути: слева золото без риска, справа зелёные под охраной.
    .say-4 = Они не стерегут золото. Они его собирают.
mission-leviathan = Левиафан
    .brief = Шторм и морской змей. Увернись от броска и стреляй, пока он оглушён собственной шеей.
    .boss = Левиафан
    .say-1 = Его шея — его поводок. Увернись от броска и стреляй.
    .say-2 = Головы нет, а он плывёт. Бей по плавникам на спине.
    .say-3 = Ещё две головы! Приём тот же.
mission-river-run = Стремнина
    .brief = Гонка с тремя соперниками по ущелью. Режь поводки форсажем и обгони хоть одного.
    .say-1 = Курьеры, нам по пути. Новости — первому у плотины.
mission-gauntlet = Под огнём
    .brief = Догони бронепоезд в туннелях и на виадуке, пока он не ушёл на базу.
    .say-1 = Поезд увозит золото. Сначала турели.
    .say-2 = Теперь груз. Красный крест — сворачивай.
    .say-3 = Остался локомотив.
mission-mesa-hop = Ветряки
    .brief = Рассвет. С плато на плато, сквозь лопасти ветряков.
    .say-1 = Ветряки. Вся их энергия уходит по тросу.
    .say-2 = Боковой ветер. Держи курс.
mission-bounty = Розыск
    .brief = Ночь. Дрон сорвался с поводка. Настигни его в теснинах каньона.
    .say-1 = Он сам порвал поводок. Может, знает, куда они ведут.
    .say-2 = Он что-то бросает. Лети змейкой.
    .say-3 = Капсул больше нет. Добей.
mission-dust-devil = Пыльный бес
    .brief = Буровая шагает в своей песчаной буре. Зацепит тебя — развернись и тяни.
    .boss = Пыльный бес
    .say-1 = У этой бури есть ноги. Бей по метателям на плечах.
    .say-2 = Гарпуны! Дай себя зацепить, развернись и тяни.
    .say-3 = Забрало сорвано. Бей по котлу.
mission-slalom = Слалом
    .brief = Ледяные столбы рушатся прямо на трассу. Успей вовремя.
    .say-1 = Трос идёт по льду. Буры его раскололи.
mission-summit = Пик
    .brief = Рассвет. Поднимись к мачте на горе и уйди от лавины.
    .say-1 = На вершине ретранслятор. Оттуда мы отследим трос.
    .say-2 = Есть: он идёт на орбиту. А снег поехал. Ходу!
mission-whiteout = Белая мгла
    .brief = Метель. Проведи три вездехода и разгони рои новым оружием — «Веером».
    .say-1 = Вездеходы везут топливо для ракеты. Пригодится.
    .say-2 = Враги с обоих флангов.
    .say-3 = Миномёты. Петляй.
mission-wolf-pack = Волчья стая
    .brief = Ночь. Стаи гонят тебя по ледяным пещерам, и столбы — твоё лучшее оружие.
    .say-1 = Они охотятся вместе. Намотай их поводки на столбы.
    .say-2 = У вожаков щиты. Нужен рывок или намотка.
mission-icebreaker = Ледокол
    .brief = Закат. Боевой корабль вспарывает фьорд. Пусть его же дроны вытащат его на лёд.
    .boss = Ледокол
    .say-1 = Корабль отрезает путь к ракете. Бей по пушкам.
    .say-2 = Дроны-буксиры. Уведи их вбок, и они потащат корабль.
    .say-3 = Он на льду! Теперь другой борт.
    .say-4 = Челюсть сломана. Снижайся и бей по печи.
mission-caldera = Кальдера
    .brief = Гейзеры у вулкана бьют в такт. А потом — извержение.
    .say-1 = Гейзеры держат ритм. Красный крест — сейчас ударит.
    .say-2 = Земля нас слышит. Не лети по прямой.
    .say-3 = Извержение. Скорее на космодром.
mission-firewalk = По углям
    .brief = Сквозь лавовый туннель, а лава прибывает.
    .say-1 = Короткий путь к литейной. Там не совсем пусто.
    .say-2 = Лава прибывает. Выше.
mission-foundry = Литейная
    .brief = Сквозь живой завод: прессы, ковши и ворота, которые надо выбить.
    .say-1 = Здесь и делают дроны. Берегись механизмов.
    .say-2 = Красные ворота можно выбить огнём.
    .say-3 = Три печи. Разбей их, пока ворота открыты.
mission-last-stand = Рубеж
    .brief = Рассвет. Защищай ракету до самого старта новым оружием — самонаводящимися «Ракетами».
    .say-1 = Ракета — наш путь на орбиту. Не подпускай их.
    .say-2 = Баки полны. Летят стрелки.
    .say-3 = Тридцать секунд. Они бросили в бой всё.
    .say-4 = Зажигание.
mission-eclipse = Затмение
    .brief = Носитель затмил солнце. Оборви поводки роя, а остальных замани в реактор.
    .boss = Носитель
    .say-1 = Ракета взлетела, но он заслонил небо. Бей по капсулам.
    .say-2 = Уведи рой за собой и пролети под реактором.
    .say-3 = Глаз открыт. Луч бьёт на упреждение.
mission-moonfall = Лунный град
    .brief = Низко над кратерами под градом метеоров. Над головой — планета.
    .say-1 = Орбита. Это не метеоры: их кто-то швыряет.
    .say-2 = А вот и остальные.
mission-debris = Обломки
    .brief = Высоко над луной, среди кружащих обломков.
    .say-1 = Все, кто поднялся сюда до нас. Осторожно.
mission-trench = Траншея
    .brief = По траншее — к реактору. Твоё новое «Копьё» пробивает целый ряд мин.
    .say-1 = Эта траншея питает машину. Лети по ней.
    .say-2 = Лучи бьют в такт. Лети поверху или жди.
    .say-3 = Реактор. Разбей три ядра, пока он открыт.
mission-hive = Улей
    .brief = Две тысячи ос сбиваются в стены и туннели. Сбей их якоря.
    .say-1 = Вся стена ос висит на одном якоре. Сбей его.
    .say-2 = Нас окружают. Держись середины.
    .say-3 = Вот и улей. Всё держат три якоря.
mission-tether = Привязь
    .brief = Машина, что держит все поводки. На этот раз на поводке ты.
    .boss = Привязь
    .say-1 = Все поводки идут к этой катушке. Рывком вбей охрану в лебёдки.
    .say-2 = Теперь на поводке мы! Намотай его на опоры.
    .say-3 = Она бежит и тащит нас. Бей в глаз!
    .say-4 = Все поводки провисли. Летим домой, пилот.
mission-classic = Классика
    .brief = Десять колец на равнине и одиннадцать гончих на поводках.
mission-endless = Выживание
    .brief = Волны растут, пока ты держишься. После каждой третьей — улучшение.
    .say-1 = Вулкан проснулся. Видишь красный крест — сверни.
    .say-2 = А вот и второй.
    .say-3 = Уже три вулкана.
    .say-4 = Проснулись все.
mission-swarm = Рой
    .brief = Две тысячи ос. Сбей четыреста.
mission-proving-ground = Полигон
    .brief = Все преграды, угрозы и дроны по очереди.
    .say-1 = Ворота открываются.
    .say-2 = Уведи их на всю длину поводка или сбей якорь.

## Challenges

challenge-time = Победи быстрее { $time }
challenge-no-hits = Победи без урона
challenge-no-shots = Победи без выстрелов
challenge-no-dash = Победи без форсажа
challenge-no-pickups = Победи без бонусов
challenge-flat-out = Победи, не сбавляя тягу
challenge-side-rings = { $count ->
        [1] Найди зелёное кольцо
        [one] Найди { $count } зелёное кольцо
        [few] Найди { $count } зелёных кольца
        [many] Найди { $count } зелёных колец
       *[other] Найди { $count } зелёных колец
    }
challenge-chain = { $count ->
        [one] Возьми { $count } кольцо цепочкой
        [few] Возьми { $count } кольца цепочкой
        [many] Возьми { $count } колец цепочкой
       *[other] Возьми { $count } колец цепочкой
    }
challenge-pack = { $count ->
        [one] Поймай { $count } дрон за рывок
        [few] Поймай { $count } дрона за рывок
        [many] Поймай { $count } дронов за рывок
       *[other] Поймай { $count } дронов за рывок
    }
challenge-kills = { $count ->
        [one] Сбей { $count } врага
        [few] Сбей { $count } врага
        [many] Сбей { $count } врагов
       *[other] Сбей { $count } врагов
    }
challenge-rams = { $count ->
        [1] Пробей дрон форсажем
        [one] Пробей { $count } дрон форсажем
        [few] Пробей { $count } дрона форсажем
        [many] Пробей { $count } дронов форсажем
       *[other] Пробей { $count } дронов форсажем
    }
challenge-first = Займи первое место
challenge-wards = Сбереги подопечных на { $percent }%
challenge-ship = Победи: корабль { $ship }

## Lessons

lesson-steer = Поворот: { $first } или { $second }
    .tilt = Рули наклоном влево и вправо
    .stick = Рули стиком влево и вправо
lesson-thrust = Разгон: держи { $first }
    .tilt = Разгон: наклони верх от себя
    .stick = Разгон: стик вперёд
lesson-brake = Тормоз: держи { $first }
    .tilt = Тормоз: наклони верх на себя
    .stick = Тормоз: стик назад
lesson-climb = Держи { $first }, чтобы подняться
    .touch = Держи палец на экране, чтобы подняться
    .slider = Задай высоту ползунком
    .stick = Сдвинь «Огонь» вверх, чтобы подняться
lesson-rest = Отпусти — корабль сам держит высоту колец
    .touch = Убери палец — корабль сам держит высоту колец
    .glide = Отпусти — корабль плавно снижается
    .one-touch = Жми подъём коротко и часто, чтобы держать высоту
lesson-dive = Держи { $first }, чтобы пикировать
    .touch = Коснись и сдвинь палец вниз, чтобы пикировать
    .one-touch = Отпусти подъём, чтобы пикировать
    .stick = Сдвинь «Огонь» вниз, чтобы снизиться
lesson-turn = Нажми { $first } для разворота
    .touch = Нажми кнопку разворота
lesson-gate = Широкое кольцо — ворота. Их нельзя пропустить
lesson-speed = На полной скорости кольца втрое дороже
lesson-fire = Огонь: держи { $first }
    .touch = Огонь: держи кнопку с прицелом
lesson-dash = Форсаж: { $first }. Его заряжают трюки
    .touch = Форсаж: нажми на молнию. Его заряжают трюки
lesson-snap = Лети прямо, пока поводок не дёрнет дрон
lesson-lure = Резко сверни у столба — гончая врежется
lesson-slice = Нажми { $first } и разрежь форсажем красный поводок
    .touch = Нажми на молнию и разрежь форсажем красный поводок
lesson-wrap = Уведи гончих вокруг столба, чтобы намотать поводки

## Keys

key-name =
    .Left = Влево
    .Right = Вправо
    .Up = Вверх
    .Down = Вниз
    .Space = Пробел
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

hud-metres = { $metres } м
hud-climb = Вверх
hud-dash = Форсаж
hud-next-item = Смена
hud-feats = { $feat } ×{ $count }
hud-crash = Удар
hud-leash = Лети до рывка
hud-snapped = Оглушены: атакуй
hud-hooked = Гарпун! Развернись и тяни
hud-skip = Пропуск: нажми «Огонь»
    .touch = Пропуск: коснись экрана
hud-too-hot = Жарко: выше!
hud-checkpoint = Чекпойнт
hud-away = ещё { $metres } м
hud-goal-above = выше
hud-goal-below = ниже
hud-goal-behind = разворот
hud-gate-missed = Ворота пропущены. Вернись!
hud-boss-behind = Босс позади
hud-challenge-met = Есть! Теперь победи
hud-challenge-lost = Испытание провалено
hud-left = осталось
hud-of-needed = из { $count }
hud-to-finish = теперь к финишу
hud-to-go = до цели
hud-place = Место { $place } из { $all }
hud-pursued = Отрыв { $metres } м
hud-overrun = Накрыло: быстрее!
hud-behind = Отрывайся
hud-getaway = Цель уходит
hud-wards = Защищай
hud-hold-out = держись
hud-wave = Волна { $number }
hud-sector = Сектор { $number } из { $all }
expedition-sector = Сектор
hud-choose-gate = Выбери ворота
hud-race-lost = Гонка проиграна: без улучшения
hud-edge = Край арены
part-hull = Корпус
    .about = Удар отнимает деление
part-multiplier = Множитель
    .about = Растёт от колец, трюков и сбитых
part-speed = Бонус скорости
    .about = Быстрее — больше очков
part-radar = Радар
    .about = Красные точки — враги
part-gauge = Высотомер
    .about = Твоя высота и высота цели
part-objective = Задача
    .about = Что нужно для победы
part-goal-arrow = Стрелка
    .about = К кольцу или цели
part-gate = Ворота
    .about = Их нельзя пропустить
part-mirror = Зеркало
    .about = Показывает погоню
part-threat = Угроза
    .about = Враг или выстрел за кадром
part-enemy = Враг
    .about = Под знаком — дрон
part-danger = Опасность
    .about = Сейчас ударит: сверни!
part-dash = Форсаж
    .about = Каждая дуга — заряд
part-turn = Разворот
    .about = Назад за одну секунду
part-recentre = Центровка
    .about = Этот наклон станет «прямо»
legend-tilt = Наклон
    .about = Как наклонён телефон
legend-score = Очки
    .about = Набранные очки
legend-height-sign = Над целью
    .about = Выше, ровно или ниже
legend-clock = Таймер
    .about = Сколько времени осталось
legend-loss-bar = Под задачей
    .about = Близость поражения
legend-leash-bar = Над зеркалом
    .about = Их привязь: лети дальше
legend-weapon = Оружие
    .about = Название и мощность
legend-sights = Прицел
    .about = Куда летят выстрелы
legend-headline = Сообщения
    .about = Советы и сюжет

## Shared words

best = Рекорд { $score }
    .earlier-rules = старые правила
    .earlier-course = старая трасса
    .assisted = с помощью
count-of = { $count } / { $all }
count-of-tight = { $count }/{ $all }
percent = { $number }%
medal-for-a-win = Победа
menu = Меню
ok = ОК
cancel = Отмена
fly = В полёт
watch = Повтор
days = { $days ->
        [one] { $days } день
        [few] { $days } дня
        [many] { $days } дней
       *[other] { $days } дней
    }
gap-ahead = { $seconds } с впереди
gap-behind = { $seconds } с позади
gap-points-ahead = Впереди по очкам: { $points }
gap-points-behind = Позади по очкам: { $points }
rings = Кольца
time = Время
score = Очки

## The title

title-play = Играть
title-continue = Дальше
title-mission = { $number } · { $name }
title-missions = Миссии
title-hangar = Ангар
title-more = Ещё
title-make = Создать
free-flight = Свободный полёт
    .about = Ни врагов, ни очков, ни урона. Летай сколько хочешь.
expedition = Экспедиция
    .brief = Одна жизнь на все пять миров.
    .about = Одна жизнь, пять миров. Выбирай путь на развилках и улучшай корабль. Каждый заход не похож на прошлый.
expedition-new = Новый заход
expedition-again = Тот же путь
expedition-weekly = Маршрут недели
    .about = Один для всех, все улучшения
expedition-rank = Ранг { $number }
    .locked = Победа откроет следующий ранг.
    .first = Без особых правил.
    .opened = Открыт ранг { $number }.
expedition-kit = Набор: { $name }
expedition-result = { $count }/{ $all } секторов · { $score }
expedition-won = Все пять миров
expedition-over = Конец в секторе { $number }
goal-heading = Цели
goal-sectors = { $count ->
        [one] Пройди { $count } сектор
        [few] Пройди { $count } сектора
       *[other] Пройди { $count } секторов
    }
goal-rings = Собери { $count } колец
goal-twice = В двух заходах по разу: { $task }
goal-in-one-run = За один заход: { $task }
goal-all-met = Все цели выполнены.
goal-met = Новое в экспедиции: { $name }
kit-scout = Разведчик
kit-gunner = Наводчик
kit-wrangler = Погонщик
kit-hunter = Охотник
kit-courier = Курьер
kit-lancer = Улан
kit-collector = Собиратель
kit-bulwark = Оплот
kit-tamer = Укротитель
kit-duellist = Дуэлянт
rank-crowds = В каждой стае на один дрон больше.
rank-tripwires = А ещё: путь пересекают поводки.
rank-veterans = А ещё: последний бой каждого мира труднее.
rank-wardens = А ещё: в стаях стражи или перехватчики.
rank-gunships = А ещё: по пути ждут стрелки.
rank-narrow-choice = А ещё: выбор из двух улучшений.
rank-barrage = А ещё: на каждую трассу падают снаряды.
rank-no-rest = А ещё: между мирами нет ремонта.
rank-no-repairs = А ещё: нет ворот к ремонту.
sector-frontier = Новый мир
    .reward = Улучшение
    .risk = Враги сильнее
sector-hoard = Клад
    .reward = Кольца, оружие
    .risk = Мало врагов
sector-race = Гонка
    .reward = Приз за победу
    .risk = Три соперника
sector-elite = Элитная стая
    .reward = Улучшение
    .risk = Много врагов
sector-storm = Буря
    .reward = Улучшение
    .risk = Ветер и снаряды
sector-repair = Ремонт
    .reward = Целый корпус
    .risk = Коротко и тихо
sector-boss = Босс
    .reward = Улучшение
    .risk = Долгий бой
sector-guards = Охрана
    .reward = Без улучшения
    .risk = Три волны

## The Daily

daily-title = Рейс дня, { $date }
daily-today = Сегодня
daily-streak = { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
        [many] { $days } дней подряд
       *[other] { $days } дней подряд
    }
monday = Пн
tuesday = Вт
wednesday = Ср
thursday = Чт
friday = Пт
saturday = Сб
sunday = Вс
daily-clock = На время
    .brief = Времени в обрез. Держи скорость и трать форсаж на прямых.
daily-race = Гонка
    .brief = С тобой летят три соперника. Займи 1-е или 2-е место.
daily-pursuit = Погоня
    .brief = За тобой по долине идёт стена. Не дай ей себя догнать.
daily-loan = Прокат
    .brief = У всех один и тот же корабль, что бы ни стояло в ангаре.
daily-barrage = Обстрел
    .brief = Всю дорогу снаряды ложатся по курсу. Красный крест — сверни.
daily-infestation = Нашествие
    .brief = Стаи ждут по всей трассе, зато оружие сразу на полной мощности.
daily-thin-air = Высокогорье
    .brief = Подъём и спуск в полтора раза быстрее. Жми легко.

## The hangar

hangar-ships = Корабли
hangar-paints = Окраски
hangar-trails = Шлейфы
hangar-locked = { $stars ->
        [one] Нужна ещё { $stars } звезда.
        [few] Нужно ещё { $stars } звезды.
        [many] Нужно ещё { $stars } звёзд.
       *[other] Нужно ещё { $stars } звёзд.
    } Их дают за медали и испытания.
rating-speed = Скорость
rating-turn = Манёвр
rating-hull = Корпус
rating-guns = Пушки
unlock-ship = корабль «{ $name }»
unlock-paint = окраска «{ $name }»
unlock-trail = шлейф «{ $name }»

## The guide

guide-flying = Полёт
guide-hud = Экран
guide-rules = Правила
guide-sentence = { $text }.
guide-feats = Трюки
    .about = Трюк даёт очки, повышает множитель и заряжает форсаж.
guide-enemies = Враги
guide-statistics = Итоги
guide-steer = Поворот
    .touch = Наклони телефон влево или вправо.
    .keys = Держи { $first } или { $second }.
    .pad = Отклони стик влево или вправо.
guide-thrust = Скорость
    .touch = Наклони верх от себя — разгон, на себя — тормоз.
    .keys = { $first } — разгон, { $second } — тормоз. Без них — крейсерский ход.
    .pad = Стик вперёд — разгон, назад — тормоз.
guide-rest = Высота
guide-fire = Огонь
    .touch = Держи прицел. По высоте пушки наводятся сами.
    .keys = Держи { $first }. По высоте пушки наводятся сами.
guide-dash = Форсаж
    .touch = Нажми на молнию и мчись сквозь огонь и дроны.
    .keys = Нажми { $first } и мчись сквозь огонь и дроны.
guide-marker = Стрелка
    .about = Ведёт к следующему кольцу или цели. Зелёные кольца ценнее, но спрятаны.
guide-gates = Ворота
    .about = Часть колец можно пропустить, ворота — нет. Пропустишь — вернись.
guide-speed = Скорость выгодна
    .about = Чем быстрее летишь, тем дороже кольца и трюки. На полной скорости — втрое.
guide-danger = Красный крест
    .about = Отмечает врага перед атакой или место, куда придётся удар.
guide-score = Множитель
    .about = Растёт от колец, трюков и сбитых врагов до ×10. Удар снижает его на 2.
guide-crashes = Аварии
    .about = Влетишь в скалу или стену — получишь удар. Вскользь — лишь замедлишься.
guide-leash = Поводки
    .about = Каждый дрон на поводке. Улети дальше, и рывок отбросит его назад.
guide-stars = Звёзды
    .about = Их дают за медали и испытания. Открывают корабли, окраски и шлейфы.
guide-feat-figures = Очки: { $points } · сделано: { $done }
guide-enemy-figures = Броня: { $health } · очки: { $points }
guide-unmet = Неизвестен
    .about = Когда он тебя заметит, здесь появится совет, как его одолеть.
statistic-stars = Звёзды
statistic-streak = Дней подряд
statistic-longest-streak = Лучшая серия
statistic-wins = Победы
statistic-flights = Полёты
statistic-time = В воздухе
statistic-distance = Путь
statistic-kills = Сбито врагов
statistic-dashes = Форсажи
hours-and-minutes = { $hours ->
        [0] { $minutes } мин
       *[other] { $hours } ч { $minutes } мин
    }
kilometres = { $number } км

## The mission map

map-world = Мир { $number }
map-skip-to = Перейти
map-locked = Закрыто
map-win-first = Сначала пройди миссию { $number }.
map-win-or-skip = Сначала пройди или пропусти миссию { $number }. Пропущенной может быть только одна.
map-refusal = Сначала пройди предыдущие миссии.

## The player's own levels

levels-heading = Мои уровни
levels-invitation = Создай трассу на лету
    .about = Кольца встают вдоль твоего пути. Добавь арки, врагов и бонусы, пройди трассу и брось вызов другу.
levels-make = Новая трасса
levels-button =
    .edit = Изменить
    .rename = Название
    .details = Сведения
    .save = В файл
    .remove = Удалить
levels-maker = Автор: { $name }
    .you = Ты
    .friend = Друг
levels-based-on = Основа: { $name }
typing-hint = Введи текст и нажми Enter. Esc — отмена.
levels-paste = Вставить
levels-open = Из файла
levels-no-folder = В этой системе у игры нет папки.
levels-fault-at-line = Строка { $line }: { $cause }
levels-misnamed = Имя кончается на .txt: замени на .toml
levels-reloaded = Обновлено: { $name }.
bin-heading = Корзина
bin-nothing = Корзина пуста. Сюда попадают удалённые уровни и полёты, начатые заново.
bin-level = Уровень
bin-draft = Черновик трассы
bin-run = Прерванный полёт
bin-restore = Вернуть
bin-restored = Возвращено: { $name }.
bin-empty = Очистить
    .question = Удалить всё из корзины? Отменить это нельзя.
    .delete = Удалить

## Making a course

maker-heading = Новая трасса
maker-world = Мир
maker-relief = Рельеф
    .flat = Ровный
    .gentle = Пологий
    .hilly = Холмы
    .steep = Горы
    .hills = Холмы
maker-hour = Время суток
    .usual = Обычное
    .dawn = Рассвет
    .noon = Полдень
    .sunset = Закат
    .night = Ночь
    .eclipse = Затмение
maker-weather = Погода
    .clear = Ясно
    .storm = Гроза
    .blizzard = Метель
    .sandstorm = Песок
    .ash = Пепел
maker-shuffle = Новый рельеф
maker-open-map = Строить на карте
maker-copy-mission = Копия миссии
maker-start = Проложить трассу
maker-hint-fly = Лети куда хочешь: кольца встанут следом
maker-hint-drop = Поставь что-нибудь на метку впереди
maker-hint-finish = Пауза — стоп и правка на карте
maker-full = Длиннее трассу не сделать.
maker-no-room = Слишком близко к другой части трассы.
maker-assisted = Победа была с помощью или с чекпойнта, поэтому уровень ещё не проверен.
maker-usual-name = { $world }: мой рейс
maker-edit = Править дальше

item-arch = Арка
item-pillar = Столб
item-wall = Стена
item-tunnel = Туннель
item-geyser = Гейзер
item-shield = Щит
item-repair = Ремонт
item-magnet = Магнит
item-rings = Цепочка колец
item-ring-circle = Круг из колец
item-green-rings = Зелёные кольца
item-guarded-rings = Клад с охраной
item-gate = Ворота
item-checkpoint = Чекпойнт
item-trigger = Триггер
item-door = Дверь
item-tripwire = Растяжка
item-vehicle = Транспорт
item-patrol = Патруль
item-rival = Соперник
item-peak = Гора
item-valley = Долина
item-turn = Вращение
item-swing = Качание
item-topple = Падение
item-slide = Скольжение
item-path = По маршруту
item-watch = Слежение
item-box = Блок
item-bridge = Мост
item-tower = Маяк
item-crag = Утёс
item-ship = Танкер
item-rig = Буровая
item-mast = Мачта
item-rotor = Ротор
item-dam = Плотина
item-tank = Резервуар
item-dome = Купол
item-dish = Антенна
item-chimney = Труба
item-hall = Цех
item-gantry = Кран
item-station = Космостанция
item-array = Фотопанели
item-rocket = Ракета
item-press = Пресс
item-ladle = Ковш
item-truck = Грузовик
item-engine = Локомотив
item-wagon = Вагон
item-drone = Большой дрон
item-anchor = Якорь
item-head = Голова змея
item-coil = Тело змея
item-tail = Хвост змея
item-driller = Бурильщик
item-drill = Бур
item-hull = Корпус
item-saucer = Тарелка
item-spindle = Веретено
item-core = Слабое место
item-hump = Горб
item-fin = Плавник
item-fluke = Лопасть хвоста
item-collar = Ошейник
item-skull = Череп
item-leg = Нога
item-grinder = Дробилка
item-thrower = Метатель
item-harpoon = Гарпун
item-visor = Забрало
item-boiler = Котёл
item-warship = Боевой корабль
item-gun = Пушка
item-paddle = Гребное колесо
item-jaw = Челюсть
item-furnace = Печь
item-moth = Мотылёк
item-pod = Капсула
item-reactor = Реактор
item-eye = Глаз
item-lid = Веко
item-reel = Катушка
item-winch = Лебёдка
item-pylon = Опора
item-beam = Луч
item-rocks = Камнепад
item-wind = Ветер
item-thermal = Поток вверх
item-lava = Лава
item-shell = Артиллерия
item-twister = Смерч
item-avalanche = Лавина
item-birds = Птицы
item-boat = Лодка
item-waterfall = Водопад
item-smoke = Дым
item-huts = Хижины
item-searchlight = Прожектор
item-craters = Кратеры
item-shuttle = Шаттл

piece-ambush = Засада
piece-arches = Арки
piece-balloons = Аэростаты
piece-battery = Батарея
piece-beacons = Маячки
piece-bulkheads = Переборки
piece-cave = Пещера
piece-cloud = Туча
piece-crosswind = Боковой ветер
piece-curtain = Занавес
piece-derrick = Вышка
piece-doors = Двери
piece-escort = Конвой
piece-flock = Рой
piece-forest = Лес
piece-gates = Барьеры
piece-geysers = Гейзеры
piece-hoard = Клад
piece-hurdles = Препятствия
piece-jaws = Челюсти
piece-kennels = Псарня
piece-kettles = Котлы
piece-launchpad = Космодром
piece-letterbox = Щель
piece-lighthouse = Маяк
piece-listeners = Локаторы
piece-maypole = Карусель
piece-maypoles = Две карусели
piece-mines = Мины
piece-needle = Игольное ушко
piece-pendulums = Маятники
piece-pincer = Клещи
piece-raid = Налёт
piece-rockfall = Камнепад
piece-rotors = Ветряки
piece-shuttles = Челноки
piece-slalom = Слалом
piece-spillway = Водосброс
piece-stacks = Трубы
piece-stairs = Лестница
piece-switchback = Серпантин
piece-topple = Обвал
piece-tripwire = Растяжка
piece-tunnel = Туннель
piece-underpass = Под мостом
piece-updraft = Поток вверх
piece-viaduct = Виадук
piece-web = Паутина
piece-wheel = Колесо
piece-whirlwinds = Смерчи
piece-works = Завод
piece-wreck = Крушение

## The editor

editor-start = Старт
editor-finish = Финиш
editor-copy-name = { $name } (копия)
editor-draft = Ещё не проверен
    .saved = Сохранено · пройди для проверки
editor-proved = Проверен
    .medals = Эти медали подобраны по твоему полёту. Коснись набора, чтобы выбрать его.
editor-unsaved = Не сохранён
    .leaving = Изменения не сохранены. Сделай копию через «Поделиться» или выйди ещё раз, и они пропадут.
editor-palette = Добавить
editor-group =
    .course = Трасса
    .enemies = Враги
    .solids = Объекты
    .movers = Подвижные
    .hazards = Опасности
    .pickups = Бонусы
    .pieces = Участки
    .land = Рельеф
editor-tool =
    .add = Добавить
    .lay = Проложить
    .lay-on = Продлить
    .lay-again = Заново
    .several = Несколько
    .level = Уровень
    .ace = Тест аса
    .novice = Тест новичка
    .share = Поделиться
    .options = Свойства
    .link = Связать
    .duplicate = Копия
    .delete = Удалить
    .test-here = Тест отсюда
    .done = Готово
    .cancel = Отмена
    .trial = В полёт
    .map = Карта
    .three-d = 3D
    .height = Высота
    .turn = Поворот
    .size = Размер
    .leash = Поводок
editor-hint =
    .empty = Проложи трассу в полёте или добавляй объекты по одному.
    .map = Коснись объекта, чтобы изменить его. Тяни, чтобы двигать карту.
    .three-d = Коснись объекта, чтобы изменить его. Тяни, чтобы осмотреться.
    .place = { $name }: коснись нужного места.
    .several = Коснись объектов или обведи их рамкой.
    .link = Коснись того, что этот триггер откроет или запустит.
    .link-rider = Коснись того, что поедет на этом транспорте.
    .thing = Тяни, чтобы переместить.
    .leash = Тяни, чтобы переместить. Белая ручка задаёт длину поводка.
    .curve = Тяни точку или коснись её, чтобы выбрать.
    .point = Тяни точку или пролети заново отсюда.
    .trigger = Нажми «Связать» и выбери, что он откроет или запустит.
    .gate = Делает ближайшее кольцо обязательным. Последнее кольцо — всегда финиш.
    .linked = Полёт в круг открывает или запускает объект на конце линии.
    .group = Коснись одного, чтобы настроить его.
    .deleted = Удалено. Стрелка вверху вернёт объект.
editor-selected = Выбрано: { $count }
editor-nothing-to-link = Коснись твёрдого объекта, опасности или врага.
editor-not-a-number = Это не число.
editor-report =
    .ace = Бот-ас
    .novice = Бот-новичок
    .flying = в полёте, { $time }
    .won = победа за { $time }
    .lost = поражение через { $time }
    .stalled = тупик через { $time }
    .unfinished = остановка через { $time }
editor-tab =
    .about = Общее
    .land = Рельеф
    .objectives = Задачи
    .medals = Медали
    .challenges = Испытания
editor-objective = Задача { $number }
editor-challenge = Испытание { $number }
editor-usual = Авто
editor-off = Нет

field-name = Название
field-brief = Описание
field-maker = Автор
field-world = Мир
field-hour = Время суток
field-weather = Погода
field-land = Рельеф
field-seed = Номер рельефа
field-hills = Высота холмов (м)
field-half-size = От центра до края (м)
field-ceiling = Потолок (м)
field-harmless-ground = Безопасная земля
field-kind = Тип
field-needed = Нужно колец
field-targets = Нужно целей
field-in-order = Кольца по порядку
field-seconds = Секунды
field-vehicle = Транспорт
field-place = Место на финише
field-upgrade-every = Волн на улучшение
field-time-limit = Лимит времени (с)
field-wave-seconds = Время на волну (с)
field-gold-time = Время на золото (с)
field-silver-time = Время на серебро (с)
field-bronze-time = Время на бронзу (с)
field-gold-score = Очки на золото
field-silver-score = Очки на серебро
field-bronze-score = Очки на бронзу
field-feat = Трюк
field-count = Количество
field-percent = Процент
field-ship = Корабль
field-objective = Относится к задаче
field-respawn = Вернётся через (с)
field-radius = Радиус (м)
field-height = Высота (м)
field-crater = Радиус кратера (м)
field-width = Ширина (м)
field-length = Длина (м)
field-floor = Высота дна (м)
field-material = Материал
field-health = Прочность
field-gap-width = Ширина проёма (м)
field-gap-height = Высота проёма (м)
field-gap-left = Проём влево (м)
field-gap-up = Проём вверх (м)
field-target = Является целью
field-ward = Нужно защищать
field-armoured = Неуязвим для выстрелов
field-broken-by = Чем разрушить
field-ship-leash = Поводок корабля (м)
field-reel = Подтягивает (м/с)
field-movement = Движение
field-axis = Ось
field-angle = Угол (°)
field-move-x = Сдвиг на восток (м)
field-move-y = Сдвиг на север (м)
field-move-up = Сдвиг вверх (м)
field-rest = Пауза (с)
field-speed = Скорость (м/с)
field-head-start = Фора (с)
field-stagger = Задержка в ряду (с)
field-pitch = Тангаж (°)
field-roll = Крен (°)
field-row = Количество в ряду
field-every = Повтор каждые (с)
field-active = Время действия (с)
field-range = Дальность прицела (м)
field-lead = Держит отрыв (м)
field-slowest = Мин. скорость (м/с)
field-surge = Ускорение каждые (с)
field-jointed = Гнётся, как поезд
field-after-seconds = Прошло секунд
field-after-rings = Взято колец
field-after-kills = Сбито врагов
field-say = Сообщение
field-checkpoint = Чекпойнт
field-next-objective = Завершает задачу
field-worth = Цена зелёного кольца
field-fork = Второй маршрут
field-clockwise = По часовой стрелке
field-leash = Поводок (м)
field-sight = Обзор (м)
field-anchor = Прочность якоря
field-spread = Разброс (м)
field-formation = Строй
field-wave = Волна
field-raids = Атакует подопечных
field-weapon = Оружие
field-power = Мощность оружия
field-shield = Щит (с)

option-rock = Скала
option-stone = Камень
option-metal = Металл
option-armour = Броня
option-snap = Рывок
option-drag = Буксировка
option-lure = Ловушка
option-wrap = Намотка
option-pull = Натяжение
option-disc = Диск
option-wall = Стена
option-tunnel = Туннель
option-rings = Собрать кольца
option-hunt = Уничтожить цели
option-survive = Продержаться
option-endless = Выживание
option-free = Свободный полёт
option-race = Гонка
option-chase = Догнать транспорт
option-escort = Провести транспорт
option-defence = Оборона
option-escape = Уйти от погони
option-assault = Уничтожить вовремя
option-time = Победить вовремя
option-unhurt = Без урона
option-peaceful = Без выстрелов
option-dashless = Без форсажа
option-unaided = Без бонусов
option-headlong = Полная тяга
option-greens = Зелёные кольца
option-chain = Кольца цепочкой
option-feat = Выполнить трюк
option-pack = Рывок стаи
option-kills = Сбить врагов
option-rams = Таран форсажем
option-first = Первое место
option-wards = Сберечь подопечных
option-ship = Заданный корабль

## Sharing

share = Поделиться
share-send = Отправить
share-copy-link = Копир. ссылку
share-copy-code = Копир. код
share-copied = Скопировано. Отправь другу.
share-refused = Меню «Поделиться» не открылось. Скопируй ссылку.
share-with-ghost = С призраком
share-name = Пилот { $number }
    .question = Твоё имя для друзей (необязательно)
share-about-link = Друг отсканирует код или откроет ссылку и сразу сыграет в браузере.
share-about-code = Другу нужна игра: передай ему установочный файл. Затем он вставит код в «Мои уровни».
share-not-proved = Эта версия не проверена. Пройди её без помощи, чтобы друзья знали, что победа возможна.
share-no-qr = В QR-код не помещается, но отправить можно.
share-impossible = Этим уровнем нельзя поделиться: { $cause }.
share-file = Сохранить файл
share-about-file = Уровень слишком велик для ссылки, поэтому он уйдёт одним файлом. Друг откроет его в Tiltwing.
copy-by-hand = Браузер не дал игре скопировать текст. Скопируй его вручную.
paste-by-hand = Вставь сюда ссылку или код.
file-saved = Файл сохранён.
file-saved-in = Файл сохранён: { $file }
file-not-saved = Не удалось сохранить файл: { $cause }.
share-invitation = Пройди «{ $name }» в Tiltwing!
share-dare = Побьёшь мой рекорд на трассе «{ $name }» в Tiltwing? { $result }
share-how = Скопируй сообщение и нажми «Вставить» в «Моих уровнях».
share-get-game = Если у тебя нет игры, попроси у меня её файл.
ghost-result = { $time } · очки: { $score }
ghost-points = Очки: { $score }
dare-to-beat = { $name } бросает тебе вызов
standings = Друзья
standings-empty = Поделись полётом в чате. Когда друзья ответят своими ссылками, здесь появятся их результаты и призраки.
standings-ace =
    .locked = Возьми серебро, чтобы открыть призрака
    .on = Призрак летит с тобой
    .off = Призрак скрыт
level-no-brief = Лети по стрелке и бери золото.
level-beat-ghost = Лети с призраком и победи, набрав больше очков.
    .time = Обгоните призрака: победите за меньшее время.
level-removed = В корзине: { $name }.
level-not-removed = Не удалось удалить уровень: { $cause }
level-not-saved = Уровень не сохранён: { $cause }
receive-nothing = Это не ссылка, код, уровень, запись или резервная копия Tiltwing.
receive-failed = Не удалось прочесть: { $cause }
receive-bad-code = Не удалось открыть код: { $cause }.
receive-bad-level = Не удалось открыть уровень. { $cause }
receive-bad-file = Не удалось открыть файл: { $cause }.
receive-bad-backup = Эту резервную копию нельзя импортировать: { $cause }.
receive-forged = При повторе запись не дала заявленного результата.
receive-no-ghost = Призрака нет: полёт проигран, слишком долог или из другой версии уровня.
code-name = код уровня
code-cut-short = он неполный, попроси прислать его целиком
code-damaged = он исказился в пути, попроси прислать снова
code-newer = нужна более новая версия Tiltwing
code-malformed = он создан не в Tiltwing
code-too-large = он больше предела: 1 МБ или 64 КБ в сжатом виде

## A flight

countdown-hint = Держи телефон, как тебе удобно
no-tilt-refused = Доступ к датчикам движения запрещён, поэтому работает джойстик. Закрой браузер и открой игру снова или разреши датчики в настройках сайта.
no-tilt-framed = Этот сайт не передаёт игре наклон, поэтому работает джойстик. Чтобы управлять наклоном, открой игру в отдельной вкладке.
no-tilt-insecure = Для наклона нужен адрес с https, поэтому здесь работает джойстик.
no-tilt-sensor = Устройство не сообщает наклон, поэтому работает джойстик.
pause-heading = Пауза
pause-score = Счёт
pause-hits = Удары
pause-resume = Дальше
pause-restart = Заново
pause-undo-restart = Прошлый полёт
pause-end-run = Завершить
pause-settings = Настройки
pause-guide = Справка
no-record = С чекпойнта: без рекорда

choice-heading = Выбери улучшение
choice-standing = Волна { $wave } · корпус { $hull } из { $full }
    .sector = Сектор { $number } · корпус { $hull } из { $full }

replay-heading = Лучший полёт
replay-camera =
    .chase = Сзади
    .side = Сбоку
    .fixed = С места
photo = Фото
    .save = Сохранить
    .slide = Сдвиг
    .turn-hint = Тяни, чтобы повернуть камеру.
    .slide-hint = Тяни, чтобы сдвинуть камеру.
replay-none = Целых полётов здесь пока нет. Полёт с чекпойнта не сохраняется.
replay-other-rules = Этот полёт был по старым правилам и доступен лишь как призрак.

result-won = Миссия пройдена
result-campaign-won = Кампания пройдена
result-fell = Крах на волне { $number }
result-ended = Конец на волне { $number }
result-out-of-time = Время вышло
result-outraced = Обогнали
result-getaway = Цель ушла
result-wards-lost = Оборона пала
result-dead-end = Победа невозможна
conditions-assisted = { $difficulty } · с помощью
result-ship-lost = Крушение
result-enemies = Враги
result-feats = Трюки
result-hull = Корпус
result-hits =
    { $count ->
        [0] без урона
        [one] { $count } удар
        [few] { $count } удара
        [many] { $count } ударов
       *[other] { $count } ударов
    }
result-new-best = Рекорд!
result-against-best = { $points } к рекорду
result-seconds = { $seconds } с
result-friend-beaten = Ты впереди всех. Отправь ссылку!
result-friend-ahead = Впереди: { $name } · { $result }
result-unlocked = Новое в ангаре: { $name }
result-next-unlock = { $stars ->
        [one] Ещё { $stars } звезда:
        [few] Ещё { $stars } звезды:
        [many] Ещё { $stars } звёзд:
       *[other] Ещё { $stars } звёзд:
    } { $name }
result-again = Ещё раз
result-checkpoint = Чекпойнт
    .note = без рекорда
loss-ground = Удар о землю. Набирай высоту до склона или сбавь ход.
loss-solid = Удар о стену. Тормози или задевай её вскользь.
loss-lava = Тебя сожгла лава. Взлетай по предупреждению.
loss-hazard = Тебя задело. Любая угроза видна заранее: выжди или облети.
loss-shot = Тебя сбили. Сворачивай при выстреле или дай форсаж.
loss-rammed = Тебя протаранили. Резко сверни, и гончая проскочит, или дай форсаж.
loss-shielded = Тебя протаранил дрон со щитом. Лети прямо до рывка, затем развернись и стреляй.
loss-serpent = Тебя укусил змей. Вскинет голову — сверни или взмой, затем стреляй, пока он оглушён.
loss-tether = Тебя сбил натянутый поводок. Разрежь его форсажем или лети поверху.
loss-reeled = Тебя притянули. Развернись и тяни, пока трос не лопнет.
loss-mine = Рядом взорвалась мина. Сбивай их издали.
loss-beam = Тебя задел луч тандема. Сбей любого или дай форсаж.
loss-shell = В тебя попал снаряд. Бьют на упреждение: красный крест — сверни.
loss-avalanche = Тебя накрыло. Держи скорость, а если догоняет — форсаж.
loss-race = Соперники быстрее. Разгоняйся, срезай углы и жми форсаж.
loss-getaway = Цель ушла. Сблизься, сядь на хвост и стреляй.
loss-wards = Враги прорвались. Стрелка ведёт к ближайшему: начни с него.
loss-anchor-cut = Якорь сбит, и его цели не вернутся. Не трогай его.
loss-wrecked = Цели или кольца уничтожены вместе с транспортом.
loss-no-guards = Не осталось стражей, чтобы пробить броню цели. Не сбивай их.
loss-no-targets = Доступных целей осталось слишком мало.
loss-stranded = Транспорт остановился и никогда не прибудет.
loss-no-exit = В этом уровне нет пути к следующей задаче.
loss-time = Время вышло. Трюки заряжают форсаж: трать его на прямых.
result-next = Далее
result-skip = Пропуск

ending-heading = Воля
ending-leashes = Катушка разбита, и все поводки провисли.
ending-worlds = Над четырьмя мирами дроны опадают, как семена.
ending-lighthouse = На атолле умолкает маяк.
ending-home = Погони больше нет, пилот. Куда летим?

## Settings

tab-steering = Руль
tab-touch = Касания
tab-keys = Ввод
tab-sound = Звук
tab-display = Экран
tab-assists = Помощь
tab-backup = Данные

setting-scheme = Хват
    .hint = Плашмя: ровно — полный ход
    .tilt = Любой
    .classic = Плашмя
setting-steer-sensitivity = Отклик руля
setting-thrust-sensitivity = Отклик тяги
setting-invert-steer = Инверсия руля
setting-invert-thrust = Инверсия тяги
setting-left-handed = Для левши
    .hint = Кнопка огня слева
setting-touch-stick = Джойстик
    .hint = Один палец рулит. Другой сдвигает «Огонь» вверх или вниз
    .no-tilt = Включён, так как нет наклона. Нажми, чтобы узнать причину
setting-altitude-slider = Ползунок высоты
    .hint = Задавай высоту, не удерживая палец
setting-one-touch = Высота одним касанием
    .hint = Без нажатия корабль быстро снижается, а не планирует
setting-toggle-climb = Подъём без удержания
    .hint = Одно нажатие начинает подъём, второе прекращает
setting-toggle-fire = Огонь без удержания
    .hint = Одно нажатие открывает огонь, второе прекращает
setting-rumble = Вибрация
    .hint = Геймпад отзывается на удары и трюки
setting-game-speed = Скорость игры
    .hint = С замедлением нет медалей и звёзд
setting-haptics = Вибрация
    .hint = При касаниях и ударах
    .system-off = Включи виброотклик и в настройках телефона
setting-mouse-steering = Рулить мышью
    .hint = Курсор задаёт наклон
setting-music = Музыка
setting-effects = Эффекты
setting-engine = Мотор
setting-quality = Графика
    .hint = Ниже — плавнее, без нагрева
    .auto = Авто
    .low = Низкая
    .medium = Средняя
    .high = Высокая
setting-frame-limit = Лимит FPS
    .hint = 30 бережёт заряд, макс. — частота экрана
    .thirty = 30
    .sixty = 60
    .display = Макс.
setting-camera-roll = Крен камеры
    .hint = Горизонт кренится в вираже
setting-camera-shake = Тряска камеры
    .hint = Удары трясут экран
setting-full-screen = Весь экран
    .hint = Или нажми { $key }
setting-figures = Замер кадров
    .hint = Время кадра поверх игры
setting-difficulty = Сложность
    .hint = Со следующего полёта. Кадету земля не вредит
    .cadet = Кадет
    .pilot = Пилот
    .ace = Ас
setting-ring-pull = Доводка
    .hint = Мягко тянет к высоте следующего кольца
setting-auto-fire = Автоогонь
    .hint = Пушки не смолкают
setting-no-damage = Неуязвимость
    .hint = Удары не вредят, но медалей и звёзд не будет
setting-ghost = Призрак
    .hint = Гонка с твоим рекордом и друзьями
setting-reduced-motion = Меньше движения
    .hint = Без крена, тряски, облёта и анимации меню

language-system = Как в системе
language-no-font = На устройстве нет шрифта для этого языка, игра останется на английском.
setting-text-size = Шрифт
    .hint = Авто — как в системе
    .auto = Авто
    .normal = Обычный
    .large = Крупный
    .largest = Огромный

preview-heading = Проба
preview-virtual = Следует за клавишами или стиком
preview-recentre = В центр

control-left = Влево
control-right = Вправо
control-faster = Разгон
control-slower = Тормоз
control-climb = Подъём
control-fire = Огонь
control-dash = Форсаж
control-dive = Вниз
control-turn = Разворот
keys-waiting = Жми клавишу…
keys-reset = Сбросить
keys-reset-hint = Стрелки или { $letters }, пробел и { $fire }
keys-reserved = Клавиша { $key } занята, выбери другую.
settings-height = Высота и переключатели
    .hint = Как подниматься, снижаться и стрелять
settings-keyboard = Клавиатура
settings-gamepad = Геймпад
pad-waiting = Нажми кнопку…
buttons-move = Расставить кнопки
buttons-reset = Сбросить
buttons-advice = Перетащи кнопку на новое место. Минус и плюс меняют её размер.

export = Экспорт данных
    .hint = Рекорды, призраки, уровни и настройки в одном файле
import = Импорт данных
    .hint = Объединить файл с прогрессом. Рекорды не снизятся
backup-advice = Для переноса на другое устройство сделай экспорт, скопируй файл и сделай импорт. Папка для обоих:
backup-advice-phone = При удалении игры пропадёт и прогресс. Сначала сделай экспорт и сохрани файл в надёжном месте, например в облаке.
backup-advice-web = Прогресс хранится в браузере и может стереться, если долго не играть. Иногда делай экспорт.
backup-advice-safari = Браузер может стереть прогресс, если долго не играть. Приложение на главном экране надёжнее, но сначала оно пустое: сделай экспорт здесь, добавь игру и сделай импорт там.
backup-advice-home-screen = Есть прогресс в браузере? Сделай там экспорт (Настройки, Данные), а здесь импорт.
export-failed = Резервная копия не создана: { $cause }.
export-nothing = Пока нечего экспортировать.
export-incomplete = Резервная копия не создана: сохранённый файл повреждён или не читается.
export-exists = файл с таким именем уже есть
import-done = Добавлено из копии: { $list }
    .records = рекорды { $count }
    .levels = уровни { $count }
    .runs = прерванные полёты { $count }
    .ghosts = призраки { $count }
    .settings = настройки { $count }
    .removed = в корзине { $count }
import-nothing-new = Всё из этой копии у тебя уже есть.
import-failed = { $file }: ошибка импорта: { $cause }
import-foreign = это не резервная копия Tiltwing
import-none = В папке нет файла с tiltwing-progress в имени.

## Diagnostics

diagnostics-heading = Диагностика
    .hint = Данные для отчёта об ошибке
diagnostics-copy = Копировать
diagnostics-copied = Диагностика скопирована в буфер.
diagnostics-unknown = неизвестно
diagnostics-none = нет
diagnostics-system = Система
    .value = Tiltwing { $version } на { $system }
diagnostics-gpu = GPU
diagnostics-driver = Драйвер
diagnostics-bits = Биты
    .value = цвет { $colour }, глубина { $depth }
diagnostics-window = Окно
    .value = { $width } × { $height }, плотность { $density }
diagnostics-rate = Кадры
    .value = экран { $display }, игра { $game }
diagnostics-sensor = Датчик
    .gravity = гравитация, { $rate }
    .accelerometer = только акселерометр, { $rate }
diagnostics-audio = Звук
    .value = { $rate }, кадров в буфере: { $frames }, { $underruns ->
        [one] { $underruns } сбой
        [few] { $underruns } сбоя
        [many] { $underruns } сбоев
       *[other] { $underruns } сбоев
    }
diagnostics-heat = Нагрев
    .normal = норма
    .hot = сильный
    .very-hot = очень сильный
diagnostics-panic = Посл. сбой
hertz = { $number } Гц

## Frame figures

figures-frame-median = Кадр, медиана
figures-frame-slow = Кадр, P99
figures-step-median = Шаг, медиана
figures-draw-calls = Отрисовки
figures-triangles = Полигоны
figures-render-scale = Масштаб
milliseconds = { $number } мс

## Credits

credits-heading = Об игре
credits-licences = Лицензии
credits-version = Версия { $version }{"  ·  "}Без аккаунта, рекламы и сети
credits-game = Игра
    .credit = Свободное ПО под лицензией MIT или Apache 2.0
credits-art = Арт и звук
    .credit = Все модели, значки и ноты созданы кодом игры
credits-typeface = Шрифт
    .credit = Inter от Inter Project Authors, лицензия SIL OFL 1.1
credits-crates = Технологии
    .credit = Rust, macroquad, kira, glam, gilrs, serde и другие
credits-more = Лицензии — на следующих страницах.

## Saves

stored-profile = Профиль
stored-recording = Запись
stored-run = Прерванный полёт
stored-progress = Прогресс
stored-ghost = Призрак друга
stored-draft = Черновик трассы
stored-level = Уровень
save-restored = { $what }: загружена резервная копия, так как файл { $file } повреждён.
save-damaged = { $what }: не удалось загрузить, так как файл { $file } повреждён.
save-newer = { $what }: файл из более новой версии Tiltwing и не будет перезаписан.
save-unreadable = { $what }: файл не читается и не будет перезаписан: { $cause }.
save-failed = { $what }: не удалось сохранить: { $cause }.
save-no-folder = Нет папки для сохранений: после выхода прогресс пропадёт.
save-no-storage = Этот браузер не даёт игре сохраняться, и прогресс пропадёт при выходе. Сделай экспорт в настройках или открой игру в другом браузере.
save-too-large = файл больше предела в { $megabytes } МБ
save-other-copy = Другое окно сохранило свою версию. Она в корзине, в разделе «Мои уровни».
disk-full = диск заполнен
disk-read-only = диск только для чтения
disk-denied = нет доступа
disk-not-found = файл не найден
file-foreign = это не тот вид файла Tiltwing
file-damaged = файл повреждён или обрезан
file-malformed = содержимое некорректно
run-adapted = После этого полёта игра изменилась. Прогресс сохранён, враги появятся заново.
run-not-resumed = Не удалось продолжить полёт: { $cause }.
run-ended-elsewhere = Этого полёта больше нет. Возможно, он закончился в другом окне.

## Notices

pad-connected = Геймпад подключён.
pad-disconnected = Геймпад отключён.
trace-failed = Трассировка не записана: { $cause }.
score-banked = Твой счёт { $score } сохранён.
phone-is-hot = Телефон нагрелся: пока он не остынет, графика упрощена.
graphics-failed = видеодрайвер не может запустить игру: { $cause }

## What is wrong with a level

fault-in-table = { $table }: { $predicate }
fault-in-value = `{ $key }`: { $predicate }
fault-top-table = уровень

fault-unreadable = файл не читается: { $cause }
fault-too-large = файл больше предела в { $megabytes } МБ
fault-not-text = это не текст UTF-8 или UTF-16 с BOM: сохрани файл в UTF-8
fault-damaged-png = файл не читается как PNG: { $cause }
fault-not-png = это формат { $format }: сохрани как PNG
fault-too-many-pixels = слишком много пикселей: предел — { $limit } на сторону
fault-coloured = картинка цветная: сохрани в оттенках серого
fault-image-not-sent = карта высот не приложена: попроси нажать «Поделиться» в разделе «Мои уровни», так придёт всё
fault-no-such-level = нет ни такого файла, ни встроенного уровня (список: `tiltwing levels`)
fault-too-large-to-be-a-level = файл слишком велик для уровня
fault-not-toml = ошибка в TOML: { $cause }
fault-newer-format = указан { $format }, а эта версия Tiltwing читает форматы до { $known }: нужна новее
fault-backslash = обратная косая черта в двойных кавычках экранирует: в пути пиши `/`
fault-no-break-space = здесь неразрывный пробел: нужен обычный
fault-curly-quotes = здесь фигурные кавычки: нужны прямые
fault-dash = здесь тире вместо минуса: нужен дефис
fault-too-deep = открытых скобок здесь больше { $deepest }
fault-unknown-name = `{ $word }` не подходит: { $advice }
fault-did-you-mean = может быть, `{ $name }`?
fault-use-one-of = выбери из { $names }
fault-unknown-key = { $table }: неизвестный ключ `{ $word }`: { $advice }
fault-key-twice = { $table }: ключ `{ $key }` задан дважды
fault-needs-key = нужен ключ `{ $key }`
fault-wrong-type = ожидается { $wanted }, а указан тип { $found }
fault-type-number = число
fault-type-text = текст в кавычках
fault-type-flag = true или false
fault-type-list = список
fault-type-table = таблица
fault-single-brackets = нужен список: заголовки таблиц пиши в двойных скобках
fault-not-whole = нужно целое число, а не { $number }
fault-not-finite = нужно конечное число, а не { $number }
fault-vast = { $number } — слишком много
fault-negative = нельзя меньше нуля, а указано { $value }
fault-out-of-range = нужно от { $low } до { $high }, а не { $value }
fault-wrong-length = элементов нужно { $most }, а не { $length }
fault-too-short = элементов нужно не меньше { $least }, а их { $length }
fault-too-long = элементов нужно не больше { $most }, а их { $length }
fault-misplaced = допустимо только с { $belongs }
fault-past-edge = точка ({ $x }, { $y }) вне арены, её границы ±{ $half_size }
fault-over-ceiling = высота { $z } вне арены, её потолок — { $ceiling }
fault-too-many = в сумме больше предела ({ $limit })
fault-too-many-anchors = тел и якорей в сумме больше предела ({ $limit })
fault-too-dense = слишком тесно у точки ({ $x }, { $y }): вес тел там — { $weight }, а предел — { $limit }. Раздвинь их или убери часть
fault-too-many-among-solids = слишком много врагов для тел и опасностей рядом: нагрузка — { $load }, а предел — { $limit }. Убери часть или отодвинь их
fault-ring-shape = нужно ровно одно из `position`, `trail` и `circle`
fault-flat-with-peaks = на равнине не бывает пиков и долин: укажи kind = "hills"
fault-valley-points = всего точек должно быть не больше { $limit }
fault-image = указан { $file }, но { $cause }
fault-no-rings = нужно собрать кольца, но их на уровне нет
fault-no-enemies = это охота, но на уровне нет врагов
fault-outlasts-limit = указано { $limit }, и время выйдет раньше, чем удастся продержаться { $seconds } с
fault-ring-on-edge = кольцо в ({ $x }, { $y }) ближе { $edge_margin } м к краю, где корабль разворачивает
fault-ring-too-far = кольцо в { $distance } м от старта: слишком далеко при `time_limit` { $limit }
fault-target-too-high = цель на { $over_ceiling } м выше потолка: её не сбить и не выманить
fault-arena-too-small = для боя с `{ $id }` нужен `half_size` не меньше { $room }
fault-wave-too-late = цель в волне { $wave } не успеет появиться при `time_limit` { $limit }
fault-anchor-ends-hunt = чтобы набрать { $count }, цели должны возрождаться: если сбить их якорь, уровень проигран
fault-challenge-no-win = испытанию нужна победа, но в этом уровне победы не бывает
fault-challenge-too-many = испытание требует { $count }, но в этом уровне возможно не больше { $most }
fault-challenge-needs-objective = испытанию нужна задача вида { $kinds }
fault-challenge-other-ship = испытанию нужен корабль `{ $wanted }`, но в этом уровне всегда летают на `{ $given }`
fault-challenge-too-quick = испытание требует победы быстрее { $seconds } с, но на победу нужно не меньше { $least } с
fault-challenge-must-shoot = испытание запрещает стрелять, но одну из целей можно только сбить выстрелами
fault-medals-mixed = нельзя использовать вместе с `bronze`, `silver` или `gold`: медали даются либо за очки, либо за время
fault-medals-untimed = даёт медали за время, но этот уровень нельзя пройти быстрее: используйте `bronze`, `silver` и `gold`
fault-medal-not-faster = должно быть меньше `{ $other }`, потому что для лучшей медали нужно меньшее время
fault-gap-outside = проём выходит за стену шириной { $width } м и высотой { $height } м
fault-mover-too-fast = скорость части тела — { $speed } м/с, а предел — { $limit }: увеличь `seconds`
fault-path-goes-nowhere = путь должен куда-то вести: точки — это смещения от места тела
fault-nothing-named = `{ $word }` не подходит: нет тела, угрозы, врага или транспорта с таким `name`
fault-cannot-start = нельзя запустить `{ $name }`: нужны подвижное тело, угроза, транспорт или враги первой волны без другого запуска
fault-cannot-stop = нельзя остановить `{ $name }`: нужна угроза без другой остановки
fault-cannot-open = нельзя открыть `{ $name }`: нужно тело без другого движения
fault-cannot-destroy = `{ $name }` не подходит: нужны враги или тело с `health`
fault-cannot-shed = нельзя сбросить `{ $name }`: нужны тела с `health`, `mover` или `rides`
fault-gate-without-course = нужна трасса, то есть задача, в которой кольца проходят по порядку
fault-fork-leads-nowhere = требует цепочку, которая уходит с трассы с `in_order = true` и позже возвращается на неё
fault-cannot-shed-target = не может сбросить `{ $name }`: это цель, и её задачу нельзя было бы выполнить
fault-cannot-snap = `{ $name }` не подходит: нужны враги, которым можно устроить рывок
fault-not-a-solid = `{ $name }` не подходит: нужно тело
fault-one-condition = нужно ровно одно из `zone`, `time`, `rings`, `kills`, `destroyed`, `snapped`, `objective` и `won`
fault-enemy-in-solid = враг в ({ $x }, { $y }, { $z }) замурован в теле
fault-colour = нужно шесть шестнадцатеричных цифр, например "#c83828"
fault-ring-in-solid = кольцо в ({ $x }, { $y }) замуровано в теле
fault-start-in-solid = корабль окажется внутри тела
fault-both-objectives = нельзя вместе с `[[objectives]]`: оставь что-то одно
fault-for-whole-level = действует на весь уровень, укажи лишь в одной задаче
fault-endless-in-sequence = задача не может быть бесконечной: кроме неё есть другие
fault-with-trail = `trail` или `circle`
fault-with-circle = `circle`
fault-with-survive = kind = "survive", "defence" или "assault": срок задаёт `time_limit`
fault-with-count = kind = "rings", "hunt" или другим видом, где есть кольца или цели
fault-with-end = `route` без `circuit`
fault-with-no-range = лучом без `range`
fault-with-no-holder = группой без `held_by`
fault-with-green-trail = `trail` с `worth` больше 1 и без `rides`
fault-with-no-tie = группой без `tied_to`
fault-with-post = столбом: неподвижным вертикальным телом шириной до 40 м и высотой от 40 м
fault-with-no-subject = `show` без `subject`
fault-with-engine = подвижным видом
fault-with-guns = стреляющим видом
fault-cannot-hold = `{ $name }` не подходит: нужно ровно одно тело, с `health`
fault-not-one-vehicle = `{ $name }` не подходит: нужен ровно один транспорт с таким `name`
fault-rider-above-ground = это место на транспорте, `above_ground` недопустимо
fault-route-goes-nowhere = нужен `route` или `circuit`, который куда-то ведёт
fault-never-arrives = транспорт с `circuit` никогда не прибудет
fault-boss-without-body = нужно тело, связанное с ним через `rides`
fault-boss-phases = нужно { $count } `[[objectives]]`, по числу фаз
fault-no-rivals = это гонка, но нет транспорта с `rival`
fault-no-ward = нечего охранять: задай телу `health` и `ward = true`
fault-sector-in-file = нужна только секторам, которые создаёт экспедиция: удали её

## The web page and the stores

page-no-webgl = Для Tiltwing нужен WebGL 2, а в этом браузере его нет. Обнови браузер или включи аппаратное ускорение.
page-restart = Перезапуск

store-subtitle = Наклоняй, лети, дразни дронов
store-summary = Лети наклоном через пять миров, дразни дронов на поводках, бросай вызов друзьям.
store-keywords = полёт,космос,наклон,гонки,аркада,офлайн,3D,шутер
store-about = Наклоняй телефон, чтобы рулить и разгоняться, касайся экрана для подъёма и веди корабль сквозь кольца над островами, каньонами, льдами, лавой и луной. Каждый дрон — на поводке: уведи его подальше, и рывок отбросит его, оглушив.
store-content = 25 миссий, пять боссов и 75 испытаний, четыре корабля, новая трасса каждый день и бесконечные волны врагов. В Экспедиции у вас одна жизнь на все пять миров, а маршрут и улучшения каждый раз новые.
store-sharing = Создай свою трассу, просто пролетев её, и отправь другу ссылкой или QR-кодом — со своим призраком в роли соперника.
store-privacy = Tiltwing ничего не собирает. Ни аккаунта, ни рекламы, ни покупок, ни слежки, ни выхода в сеть. Прогресс остаётся на устройстве, а трасса покидает его, только если ты ею поделишься.
