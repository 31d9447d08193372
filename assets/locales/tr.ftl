# Model-written, and not reviewed by a native speaker.

## The language itself

language-name = Türkçe
number-group = {"."}
number-decimal = {","}
date = { $day } { $month ->
        [1] Ocak
        [2] Şubat
        [3] Mart
        [4] Nisan
        [5] Mayıs
        [6] Haziran
        [7] Temmuz
        [8] Ağustos
        [9] Eylül
        [10] Ekim
        [11] Kasım
       *[12] Aralık
    } { $year }

## Content

world-atoll = Atol
world-canyon = Kanyon
world-glacier = Buzul
world-ember = Kor
world-orbit = Yörünge

weapon-bolt = Ok
weapon-spread = Saçma
weapon-homing = Güdümlü
weapon-lance = Mızrak

pickup-shield = Kalkan
    .running = Kalkan
pickup-repair = Gövde onarıldı
pickup-magnet = Halka mıknatısı
    .running = Mıknatıs
pickup-weapon = { $weapon } { $power }

boss-carrier = Ana Gemi: parlak çekirdekleri vur
boss-serpent = Yılan: hamlesinden kaç, sonra vur

feat-bullseye = Tam İsabet
    .about = Bir halkanın tam ortasından geç.
    .challenge = { $count } Tam İsabet yap
feat-near_miss = Kıl Payı
    .about = Bir merminin ya da hızla bir engelin dibinden geç.
    .challenge = { $count } kez Kıl Payı geç
feat-skim = Sıyırma
    .about = İki saniye boyunca yerin hemen üstünde tam gaz uç.
    .challenge = Yeri { $count } kez sıyır
feat-thread = İğne Deliği
    .about = Dar bir aralıktan değmeden geç.
    .challenge = { $count } İğne Deliğinden geç
feat-streak = Seri
    .about = Üç düşmanı art arda yok et.
    .challenge = { $count } vuruş Serisi yap
feat-snap = Gerdirme
    .about = Avcıyı, tasması onu geri çekene dek peşine tak. Sersemler ve çarptığı dronları düşürür.
    .challenge = { $count } tasma gerdir
feat-lure = Tuzak
    .about = Duvar dibinde sert dön, peşindeki avcı duvara çarpsın.
    .challenge = { $count } dronu Tuzağa düşür
feat-cut = Kesme
    .about = Bir çapayı vur, bütün sürüsü düşsün.
    .challenge = { $count } çapa kes
feat-slice = Biçme
    .about = Gergin bir tasmadan Atılımla geç, dronu kopsun.
    .challenge = { $count } tasma biç
feat-wrap = Dolama
    .about = Avcıyı bir sütunun etrafında döndür. Tasması dolanır, avcı sütuna çarpar.
    .challenge = { $count } dronu sütuna dola

enemy-chaser = Avcı
    .about = Yanında uçar, parlar ve toslar. Parlayınca dön ya da yüksel, veya uçup tasmasını gerdir. Sonsuz modda bazıları senden hızlıdır.
enemy-interceptor = Önleyici
    .about = Önünü keser, durur ve dümdüz saldırır. Durduğunda ateş et ya da dön.
enemy-gunship = Topçu
    .about = Uzak durur, varacağın yere ateş eder. Zikzak çizerek yaklaş.
enemy-swarmer = Arı
    .about = Toslar ve asla yalnız gelmez. Peşine tak, sonra dönüp ateş aç.
enemy-rover = Gezgin
    .about = Yerde gider, yukarı ateş eder. Uzaktan vur ve asla düz uçma.
enemy-carrier = Ana Gemi
    .about = Arı salar, zırhı her atışı durdurur. Kenarındaki dört çekirdeği yok et.
enemy-warden = Muhafız
    .about = Kalkanıyla toslar. Tasmasını gerdir, duvara çarptır ya da Atılımla del geç.
enemy-turret = Taret
    .about = Gördüğü her şeye ateş eder. Siper al ya da zikzak çiz.
enemy-mine = Mayın
    .about = Kısa tasmasıyla yaklaşır ve patlar. Uzaktan vur ya da tam gaz geç.
enemy-tandem = İkiz
    .about = İkili, aralarındaki ışınla seni biçer. Birini vurman yeter.
enemy-serpent = Yılan
    .about = Boynu onun tasması. Hamlesinden kaç, sersemlemişken vur.

ship-tiltwing = Tiltwing
    .about = Her işte iyi, hiçbirinde en iyi değil.
ship-wren = Çalıkuşu
    .about = Küçük ve çevik. Hünerler Atılımını iki kat hızlı doldurur.
ship-swift = Ebabil
    .about = Hızlı ve narin, geniş döner. Hünerler %75 fazla puan verir.
ship-condor = Kondor
    .about = Geniş ve ağır. Silahları seri, gövdesi kalın.

paint-pearl = İnci
paint-lagoon = Lagün
paint-rescue = İmdat
paint-cobalt = Kobalt
paint-blossom = Bahar
paint-venom = Zehir
paint-midnight = Gece
paint-gilt = Yaldız

trail-ion = İyon
trail-aurora = Aurora
trail-morse = Mors
trail-comet = Akanyıldız
trail-stardust = Yıldız Tozu
trail-spectrum = Tayf

upgrade-plating = Zırh
    .about = Gövde bir darbe daha kaldırır.
upgrade-rapid-fire = Seri atış
    .about = Silahların yaklaşık %20 hızlanır.
upgrade-heavy-shot = Ağır mermi
    .about = Her atış bir fazla hasar verir.
upgrade-tail-gun = Kuyruk topu
    .about = Her salvoda arkaya da bir mermi gider.
upgrade-capacitor = Kapasitör
    .about = Atılım kendi dolar, her yenisiyle daha hızlı.
upgrade-shockwave = Şok dalgası
    .about = Darbe alınca yakındaki dronlar yok olur. İkincisi menzili ikiye katlar.
upgrade-mechanic = Tamirci
    .about = Her iki dalgada bir darbe onarılır.
upgrade-overhaul = Tam bakım
    .about = Gövde anında onarılır, Atılım dolar.

mode-daily = Günlük
    .about = Her gün herkes için aynı yeni parkur ve yeni kural. Üst üste kazanarak seri yap. Kaçırdığın gün bir hafta açık kalır.
mode-endless = Sonsuz
    .task = Dayan
    .about = Dalga üstüne dalga, her üçünde bir geliştirme. Kazanmak da yok, kaçmak da: önemli olan puan.
mode-swarm = Sürü
    .task = Sürüyü seyrelt
    .about = Gökte iki bin dron var ve düşen bir saniyede geri geliyor. 400 tanesini düşür.
mode-classic = Klasik
    .task = On halka
    .about = Oyunun en sade hâli: sırasız halkalar, on bir avcı ve zararsız zemin. En hızlı rotayı bul.

## The built-in levels

mission-first-light = İlk Işık
    .brief = Şafak. Deniz kemerlerinden geçip fenere ulaş.
    .say-1 = Günaydın pilot. Bir deniz feneri bütün gece çağrı yaptı.
    .say-2 = Yeşil halkalar beş kat değerli. Altınların üstüne bak.
    .say-3 = Kimse yok. Yalnızca göğe uzanan bir kablo var.
mission-updraft = Yükseliş
    .brief = Öğle. Termiklerle kayalıkları aş, sonra köprülerin altına ve mağaraya dal.
    .say-1 = Kablo doğuya gidiyor. Şu beyaz sarmallar bizi yükseltir.
    .say-2 = Önümüz açık. Şimdi atılırsan zincir bozulmaz.
mission-reef-raiders = Resif Korsanları
    .brief = Bir tanker enkazı dron yuvası olmuş. Çapalarını vur, sonra gövdesinden geç.
    .say-1 = Dronlar, hepsi de tasmalı. Bizi sevmediler.
    .say-2 = Tasmalar kırmızı çapalara bağlı. Çapaları vur.
    .say-3 = Bu çapaları biri koymuş. Gövdelerin içinden çıkalım.
mission-honeypot = Bal Küpü
    .brief = Gün batımı. Kalkanlı sürüler altına çökmüş. Altını kap, tasmaları gerilene dek uç.
    .say-1 = O muhafızdan mermi sekiyor. Halkaları al, uçmaya devam et.
    .say-2 = Gerildi! Kalkanı indi. Geri dön ve vur.
    .say-3 = İki yol var: solda güvenli altın, sağda korunan yeşil.
    .say-4 = Altını korumuyorlar. Topluyorlar.
mission-leviathan = Leviathan
    .brief = Bir fırtına, bir deniz yılanı. Hamlesinden kaç, kendi boynu onu sersemletince vur.
    .boss = Leviathan
    .say-1 = Boynu onun tasması. Hamlesinden kaç, sonra vur.
    .say-2 = Başı koptu ama hâlâ yüzüyor. Sırtındaki yüzgeçleri vur.
    .say-3 = İki baş daha! Aynı numara işe yarar.
mission-river-run = Nehir Yarışı
    .brief = Çatallanan boğazda üç rakiple yarış. Tasmaları Atılımla biç, sonuncu olma.
    .say-1 = Kuryeler, yolumuz aynı. Haberi baraja ilk varan alır.
mission-gauntlet = Ateş Hattı
    .brief = Zırhlı treni tünellerde ve viyadükte kovala, üssüne varmadan yakala.
    .say-1 = O tren altını kaçırıyor. Önce taretler.
    .say-2 = Sıra yükte. Kırmızı X çıkınca dön.
    .say-3 = Bir tek lokomotif kaldı.
mission-mesa-hop = Tepeden Tepeye
    .brief = Şafak. Rüzgâr santralinin dönen kanatları arasından, platodan platoya.
    .say-1 = Bir rüzgâr santrali. Bütün gücü kabloya gidiyor.
    .say-2 = Yan rüzgâr. Ona doğru yat.
mission-bounty = Ödül Avı
    .brief = Gece. Bir dron tasmasından kurtulmuş. Dar kanyonlarda kovalayıp yakala.
    .say-1 = Bu, tasmasını koparmış. Ucu nerede, biliyor olabilir.
    .say-2 = Bir şeyler fırlatıyor. Zikzak çiz.
    .say-3 = Kapsülü kalmadı. Bitir işini.
mission-dust-devil = Toz Şeytanı
    .brief = Bir sondaj kulesi kendi kum fırtınasında yürüyor. Kancayı takınca geri dön ve çek.
    .boss = Toz Şeytanı
    .say-1 = Bu fırtınanın bacakları var. Omuzlarındaki fırlatıcıları vur.
    .say-2 = Zıpkınlar! Bırak taksın, sonra geri dön ve çek.
    .say-3 = Siperliği düştü. Kazanı vur.
mission-slalom = Slalom
    .brief = Sen yaklaştıkça buz sütunları parkura devriliyor. Zamana karşı yarış.
    .say-1 = Kablo bu buzdan geçiyor. Sondajlar buzu çatlatmış.
mission-summit = Zirve
    .brief = Şafak. Dağın tepesindeki antene çık, sonra çığdan kaçarak in.
    .say-1 = Zirvede bir verici var. Ulaşırsak kablonun izini süreriz.
    .say-2 = Buldum: yörüngeye çıkıyor. Kar da kayıyor. Kaç!
mission-whiteout = Beyaz Körlük
    .brief = Tipi. Üç gezgine eşlik et, sürüleri yeni Saçma silahınla temizle.
    .say-1 = Bu gezginler roket yakıtı taşıyor. Bize lazım olacak.
    .say-2 = İki yanda da korsanlar var.
    .say-3 = Havanlar. Sürekli dön.
mission-wolf-pack = Kurt Sürüsü
    .brief = Gece. Buz mağaralarında sürüler peşinde. En iyi silahın sütunlar.
    .say-1 = Birlikte avlanıyorlar. Tasmalarını sütunlara dola.
    .say-2 = Liderler kalkanlı. Tasmalarını gerdir ya da dola.
mission-icebreaker = Buzkıran
    .brief = Gün batımı. Bir savaş gemisi fiyordu yarıyor. Onu kendi dronlarına buza çektir.
    .boss = Buzkıran
    .say-1 = O gemi rokete giden yolu kesiyor. Toplarını vur.
    .say-2 = Çekici dronlar. Onları yana götür, gemiyi sürüklesinler.
    .say-3 = Buza oturdu! Şimdi öbür taraf.
    .say-4 = Çenesi kırıldı. Alçaktan uç, fırını vur.
mission-caldera = Kaldera
    .brief = Gayzerler volkanın çevresinde ritim tutuyor. Sonra patlama.
    .say-1 = Gayzerlerin bir ritmi var. Kırmızı X olan fışkıracak.
    .say-2 = Yerin kulağı var. Düz uçma.
    .say-3 = Patlıyor. Fırlatma üssüne kaç.
mission-firewalk = Ateş Yolu
    .brief = Lav yükselirken bir lav tünelinden geç.
    .say-1 = Dökümhaneye kestirme yol. Pek de boş sayılmaz.
    .say-2 = Lav kabarıyor. Yüksel.
mission-foundry = Dökümhane
    .brief = Çalışan bir fabrikadan geç: presler, potalar ve vurarak açtığın kapılar.
    .say-1 = Dronlar burada üretiliyor. Makinelere dikkat.
    .say-2 = Kırmızı işaretli kapılar vurunca açılır.
    .say-3 = Üç fırın. Kapılar kapanmadan parçala.
mission-last-stand = Son Direniş
    .brief = Şafak. Fırlatmaya hazır olana dek roketi yeni Güdümlü silahınla koru.
    .say-1 = O roket yörünge biletimiz. Onları uzak tut.
    .say-2 = Yakıt tamam. Topçular geliyor.
    .say-3 = Otuz saniye. Var güçleriyle saldırıyorlar.
    .say-4 = Ateşleme.
mission-eclipse = Tutulma
    .brief = Ana gemi güneşi söndürüyor. Sürüsünü kopar, kalanları reaktörüne çek.
    .boss = Ana Gemi
    .say-1 = Roket kalktı ama bu şey göğü kapatıyor. Kapsüllerini vur.
    .say-2 = Sürüyü peşine tak, reaktörün altından geç.
    .say-3 = Gözü açıldı. Işın gideceğin yere nişan alıyor.
mission-moonfall = Ay Yağmuru
    .brief = Tepende gezegen, meteor yağmurunda kraterlerin üstünden alçak uç.
    .say-1 = Yörüngedeyiz. Bunlar meteor değil: bir şey fırlatıyor.
    .say-2 = İşte gerisi de geliyor.
mission-debris = Enkaz
    .brief = Ayın çok üstünde, savrulan enkazların arasından geç.
    .say-1 = Bizden önce buraya çıkan herkes. Dikkatli git.
mission-trench = Hendek
    .brief = Hendek boyunca reaktöre ulaş. Yeni Mızrağın bir sıra mayını birden deler.
    .say-1 = Bu hendek makineyi besliyor. Takip et.
    .say-2 = Işınların bir ritmi var. Üstünden geç ya da bekle.
    .say-3 = Reaktör. Kapanmadan üç çekirdeğini parçala.
mission-hive = Kovan
    .brief = İki bin arı, duvarlar ve tüneller örüyor. Çapalarını kes.
    .say-1 = Bir duvardaki bütün arılar tek çapaya bağlı. Kes onu.
    .say-2 = Çevremizi sarıyorlar. Ortadan git.
    .say-3 = İşte kovan. Hepsini üç çapa tutuyor.
mission-tether = İpin Ucu
    .brief = Bütün tasmaları tutan makine. Bu kez tasmalı olan sensin.
    .boss = Makara
    .say-1 = Her tasma o makarada bitiyor. Gerdir, muhafızları vinçlere çarpsın.
    .say-2 = Şimdi tasma bizde! Onu direklere dola.
    .say-3 = Kaçıyor, bizi de sürüklüyor. Gözünü vur!
    .say-4 = Bütün tasmalar gevşedi. Bizi eve götür pilot.
mission-classic = Klasik
    .brief = Açık düzlükte on halka ve tasmalı on bir avcı.
mission-endless = Sonsuz
    .brief = Sen düşene dek büyüyen dalgalar, her üçünde bir geliştirme.
    .say-1 = Bir volkan uyanıyor. Kırmızı X çıkınca dön.
    .say-2 = Bu da ikincisi.
    .say-3 = Üç volkan oldu.
    .say-4 = Hepsi uyandı.
mission-swarm = Sürü
    .brief = İki bin arı. Dört yüzünü düşür.
mission-proving-ground = Deneme Sahası
    .brief = Sırayla her engel, tehlike ve dron.
    .say-1 = Öndeki kapı açılıyor.
    .say-2 = Onları tasmalarının sonuna dek çek ya da çapayı kes.

## Challenges

challenge-time = { $time } dolmadan kazan
challenge-no-hits = Darbe almadan kazan
challenge-no-shots = Hiç ateş etmeden kazan
challenge-no-dash = Atılım yapmadan kazan
challenge-no-pickups = Takviye almadan kazan
challenge-flat-out = Baştan sona tam gazla kazan
challenge-side-rings = { $count } yeşil halka bul
challenge-chain = { $count } halkalık zincir yap
challenge-pack = Tek Gerdirmede { $count } dron yakala
challenge-kills = { $count } düşman yok et
challenge-rams = Atılımla { $count } dronu del geç
challenge-first = Yarışı birinci bitir
challenge-wards = Koruduğunu %{ $percent } sağlam tut
challenge-ship = { $ship } ile kazan

## Lessons

lesson-steer = { $first } ya da { $second } ile dön
    .tilt = Dönmek için sağa sola eğ
    .stick = Dönmek için çubuğu sağa sola it
lesson-thrust = { $first } basılıyken hızlanırsın
    .tilt = Hızlanmak için üst kenarı ileri eğ
    .stick = Hızlanmak için çubuğu ileri it
lesson-brake = Fren: { $first } basılı tut
    .tilt = Fren için üst kenarı kendine eğ
    .stick = Fren için çubuğu geri çek
lesson-climb = Yükselmek için { $first } tuşunu basılı tut
    .touch = Yükselmek için ekrana basılı tut
    .slider = Yüksekliğini sürgüyle ayarla
    .stick = Yükselmek için Ateş üzerinde yukarı kaydır
lesson-rest = Bırak, gemi halkaların yüksekliğini izler
    .touch = Parmağını dinlendir. Gemi halkaların yüksekliğini izler
    .glide = Bırak, gemi yavaşça süzülerek alçalır
    .one-touch = Yüksekliğini korumak için kısa dokunuşlarla yüksel
lesson-dive = Dalmak için { $first } tuşunu basılı tut
    .touch = Dalmak için dokun ve parmağını aşağı kaydır
    .one-touch = Dalmak için yükselmeyi bırak
    .stick = Alçalmak için Ateş üzerinde aşağı kaydır
lesson-turn = U dönüşü için { $first } tuşuna bas
    .touch = Geri dönmek için U okuna dokun
lesson-gate = Geniş halka bir kapıdır. İçinden geçmelisin
lesson-speed = Hız kazandırır: son hızda halkalar üç kat değerli
lesson-fire = Ateş: { $first } basılı tut
    .touch = Ateş için nişangâhı basılı tut
lesson-dash = { $first } ile Atılım yap. Hünerlerle dolar
    .touch = Atılım için şimşeğe dokun. Hünerlerle dolar
lesson-snap = Tasması onu geri çekene dek dümdüz uç
lesson-lure = Sütunun dibinde sert dön, avcı ona çarpsın
lesson-slice = { $first } ile Atılım yap, kırmızı tasmayı biç
    .touch = Şimşeğe dokun, kırmızı tasmayı Atılımla biç
lesson-wrap = Avcıları sütunun etrafında döndür, tasmaları dolansın

## Keys

key-name =
    .Left = Sol
    .Right = Sağ
    .Up = Yukarı
    .Down = Aşağı
    .Space = Boşluk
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
hud-climb = Yüksel
hud-dash = Atılım
hud-next-item = Değiştir
hud-feats = { $feat } ×{ $count }
hud-crash = Çarpma
hud-leash = Uç, tasmayı gerdir
hud-snapped = Sersemledi: dön ve vur
hud-hooked = Kanca! Geri dön ve çek
hud-skip = Atlamak için Ateş'e bas
    .touch = Atlamak için dokun
hud-too-hot = Çok sıcak: yüksel!
hud-checkpoint = Kayıt noktası
hud-away = { $metres } m uzakta
hud-goal-above = yüksel
hud-goal-below = alçal
hud-goal-behind = geri dön
hud-gate-missed = Kapıyı kaçırdın. Geri dön!
hud-challenge-met = Tamam: şimdi kazan
hud-challenge-lost = Ek görev kaçtı
hud-left = kaldı
hud-of-needed = / { $count } gerekli
hud-to-finish = şimdi bitişe
hud-to-go = kaldı
hud-place = Sıra { $place } / { $all }
hud-pursued = { $metres } m önde
hud-overrun = Yetişti: hızlan!
hud-behind = Önde kal
hud-getaway = Kaçıyor
hud-wards = Koru
hud-hold-out = dayan
hud-wave = Dalga { $number }
hud-edge = Arena sınırı
part-hull = Gövde
    .about = Her darbe bir çubuk siler
part-multiplier = Çarpan
    .about = Halka, hüner ve avla artar
part-speed = Hız bonusu
    .about = Hızlandıkça puan artar
part-radar = Radar
    .about = Kırmızı noktalar düşman
part-gauge = Altimetre
    .about = Senin ve hedefin yüksekliği
part-objective = Görev
    .about = Kazanmak için gereken
part-goal-arrow = İşaret
    .about = Sıradaki halka ya da hedef
part-gate = Kapı
    .about = İçinden geçmelisin
part-mirror = Dikiz aynası
    .about = Peşindekileri gösterir
part-threat = Tehdit oku
    .about = Görüş dışı düşman ya da atış
part-enemy = Düşman
    .about = Altında bir dron var
part-danger = Tehlike
    .about = Saldırı geliyor: dön!
part-dash = Atılım
    .about = Her yay bir hak
part-turn = U dönüşü
    .about = Bir saniyede geri döndürür
part-recentre = Ortala
    .about = Bu tutuşu düz sayar
legend-tilt = Eğim
    .about = Telefonun eğimi
legend-score = Puan
    .about = Şu ana kadarki puanın
legend-height-sign = Hedefin üstünde
    .about = Yüksel, uygun ya da dal
legend-clock = Saat
    .about = Kalan süren
legend-loss-bar = Görevin altında
    .about = Kaybetmeye ne kadar kaldı
legend-leash-bar = Aynanın üstünde
    .about = Tasmaları: uçmaya devam et
legend-weapon = Silah
    .about = Adı ve gücü
legend-sights = Nişangâh
    .about = Atışların gideceği yer
legend-headline = Mesajlar
    .about = Uyarılar, ipuçları, öykü

## Shared words

best = Rekor { $score }
    .earlier-rules = eski kurallar
    .earlier-course = eski parkur
    .assisted = yardımlı
count-of = { $count } / { $all }
count-of-tight = { $count }/{ $all }
percent = %{ $number }
medal-for-a-win = Kazan
menu = Menü
ok = Tamam
cancel = İptal
fly = Uç
watch = İzle
days = { $days } gün
gap-ahead = { $seconds } sn önde
gap-behind = { $seconds } sn geride
gap-points-ahead = { $points } puan önde
gap-points-behind = { $points } puan geride
rings = Halkalar
time = Süre
score = Puan

## The title

title-play = Oyna
title-continue = Devam et
title-mission = { $number } · { $name }
title-missions = Görevler
title-hangar = Hangar

## The Daily

daily-title = Günlük, { $date }
daily-today = Bugün
daily-streak = { $days } günlük seri
monday = Pzt
tuesday = Sal
wednesday = Çar
thursday = Per
friday = Cum
saturday = Cmt
sunday = Paz
daily-clock = Zamana karşı
    .brief = Süre dar. Hızını koru, Atılımı düzlüklerde kullan.
daily-race = Yarış
    .brief = Parkurda üç rakibin var. Birinci ya da ikinci ol.
daily-pursuit = Takip
    .brief = Vadide arkandan bir duvar geliyor. Sana yetişmesin.
daily-loan = Ödünç gemi
    .brief = Hangarında ne olursa olsun, herkes aynı ödünç gemiyle uçar.
daily-barrage = Top ateşi
    .brief = Yol boyunca gideceğin yere gülle yağar. Kırmızı X çıkınca dön.
daily-infestation = İstila
    .brief = Parkur boyunca sürüler bekler. Tam güçte bir silahla başlarsın.
daily-thin-air = Seyrek hava
    .brief = %50 daha hızlı yükselir ve alçalırsın. Hafif dokun.

## The hangar

hangar-ships = Gemiler
hangar-paints = Boyalar
hangar-trails = İzler
hangar-locked = { $stars } yıldız sonra açılır. Her madalya ve ek görev bir yıldızdır.
rating-speed = Hız
rating-turn = Dönüş
rating-hull = Gövde
rating-guns = Silah
unlock-ship = yeni gemi { $name }
unlock-paint = { $name } boyası
unlock-trail = { $name } izi

## The guide

guide-flying = Uçuş
guide-hud = Ekran
guide-rules = Kurallar
guide-sentence = { $text }.
guide-feats = Hünerler
    .about = Her hüner puan verir, çarpanı artırır ve Atılımı doldurur.
guide-enemies = Düşmanlar
guide-statistics = Toplamlar
guide-steer = Yön
    .touch = Telefonun sol ya da sağ yanını indir.
    .keys = { $first } ya da { $second } ile dön.
    .pad = Çubuğu sola ya da sağa it.
guide-thrust = Hız
    .touch = Üst kenarı hızlanmak için ileri, fren için kendine eğ.
    .keys = { $first } hızlandırır, { $second } frenler. Bırakınca gemi sabit hızla uçar.
    .pad = Çubuğu hızlanmak için ileri it, fren için geri çek.
guide-rest = Yükseklik
guide-fire = Ateş
    .touch = Nişangâhı basılı tut. Silahlar hedefin yüksekliğini kendi bulur.
    .keys = { $first } tuşunu basılı tut. Silahlar hedefin yüksekliğini bulur.
guide-dash = Atılım
    .touch = Şimşeğe dokun, mermileri ve dronları del geç.
    .keys = { $first } tuşuna bas, mermileri ve dronları del geç.
guide-marker = İşaret
    .about = Sıradaki halkayı ya da hedefi gösterir. Yeşil halkalar gizli ve daha değerlidir.
guide-gates = Kapılar
    .about = Bazı halkaları kaçırabilirsin, kapıları asla. Kaçırırsan geri dön.
guide-speed = Hız kazandırır
    .about = Hızlandıkça halkalar ve hünerler değerlenir, son hızda üç katına çıkar.
guide-danger = Kırmızı X
    .about = Saldırmak üzere olan düşmanı ya da darbe gelecek yeri gösterir.
guide-score = Çarpan
    .about = Halkalar, hünerler ve avlarla ×10'a kadar çıkar. Bir darbe 2 düşürür.
guide-crashes = Çarpmalar
    .about = Kayaya ya da duvara dik çarpmak bir darbedir. Sürtünmek yalnızca yavaşlatır.
guide-leash = Tasmalar
    .about = Her dron tasmalıdır. Uçmaya devam et, tasma gerilip onu geri çeker.
guide-stars = Yıldızlar
    .about = Her madalya ve ek görev bir yıldızdır. Yıldızlar gemi, boya ve iz açar.
guide-feat-figures = { $points } puan · { $done } kez
guide-enemy-figures = Can { $health } · { $points } puan
guide-unmet = Karşılaşmadın
    .about = O seni gördükten sonra rehber nasıl yeneceğini anlatır.
statistic-stars = Yıldızlar
statistic-streak = Günlük seri
statistic-longest-streak = En uzun seri
statistic-wins = Zaferler
statistic-flights = Uçuşlar
statistic-time = Uçuş süresi
statistic-distance = Mesafe
statistic-kills = Düşen düşman
statistic-dashes = Atılımlar
hours-and-minutes = { $hours ->
        [0] { $minutes } dk
       *[other] { $hours } sa { $minutes } dk
    }
kilometres = { $number } km

## The mission map

map-world = Dünya { $number }
map-skip-to = Buna atla
map-locked = Kilitli
map-win-first = Açmak için { $number }. görevi kazan.
map-win-or-skip = Açmak için { $number }. görevi kazan ya da atla. Aynı anda tek bir görev atlanmış kalabilir.
map-refusal = Açmak için önceki görevleri kazan.

## The player's own levels

levels-heading = Bölümlerim
levels-invitation = Uçarak parkur yap
    .about = Halkalar yolun boyunca dizilir. Kemer, düşman ve takviye ekle, bir kez kazan, sonra arkadaşına meydan oku.
levels-advice = Bu klasöre koyduğun bölüm dosyaları da burada görünür:
levels-make = Parkur yap
levels-go-on = Yapımı sürdür
levels-paste = Yapıştır
levels-open = Dosya aç
levels-no-folder = Bu sistem oyuna klasör vermiyor.
levels-fault-at-line = Satır { $line }: { $cause }
levels-misnamed = Adı .txt ile bitiyor: uzantısını .toml yap
levels-reloaded = { $name } yeniden yüklendi.
bin-heading = Çöp kutusu
bin-nothing = Çöp kutusu boş. Sildiğin bölümler, bitmemiş parkurlar ve baştan başladığın uçuşlar burada bekler.
bin-level = Bölüm
bin-draft = Bitmemiş parkur
bin-run = Yarım kalan uçuş
bin-restore = Geri yükle
bin-restored = { $name } geri yüklendi.
bin-empty = Boşalt
    .question = Çöp kutusundaki her şey silinsin mi? Bu geri alınamaz.
    .delete = Sil

## Making a course

maker-heading = Parkur yap
maker-world = Dünya
maker-relief = Arazi
    .flat = Düz
    .gentle = Dalgalı
    .hilly = Tepelik
    .steep = Sarp
maker-hour = Vakit
    .usual = Olağan
    .dawn = Şafak
    .noon = Öğle
    .sunset = Akşam
    .night = Gece
    .eclipse = Tutulma
maker-weather = Hava
    .clear = Açık
    .storm = Fırtına
    .blizzard = Tipi
    .sandstorm = Kum
    .ash = Kül
maker-shuffle = Yeni arazi
maker-start = Başla
maker-hint-fly = Dilediğince uç: halkalar ardına dizilir
maker-hint-drop = Öndeki işarete bir şey bırak
maker-hint-finish = Duraklat: geri al ya da bitir
maker-full = Parkur daha fazla uzayamaz.
maker-too-many = Parkurda başka öğeye yer yok.
maker-no-room = Parkurun başka bir kısmına çok yakın.
maker-tally = { $rings } halka · { $items } öğe
maker-choose = Ne bırakacağını seç
maker-undo = Geri al
maker-finish = Bitir
maker-fly-on = Uçmaya devam
maker-too-short = Uçmaya devam: en az { $rings } halka gerekli.
maker-discarded = Parkur, Bölümlerim'deki çöp kutusunda.
maker-unusable = Bitmemiş parkurun açılamadı. Bölümlerim'deki çöp kutusunda duruyor.
maker-assisted = Yardımla kazandın, bu yüzden parkurda madalya yok.
maker-prove = Şimdi bir kez kazan
    .about = Kazandığın uçuş madalyaları belirler ve arkadaşlarının yarışacağı hayalet olur.
maker-not-won = Kazanılmadı
maker-measure = Madalya ölçütü
maker-name = Ad
maker-usual-name = { $world } parkurum
maker-edit = Değiştir
maker-saved = Bölümlerim'e eklendi. Haydi meydan oku!

item-arch = Kemer
item-pillar = Sütun
item-wall = Duvar
item-tunnel = Tünel
item-geyser = Gayzer
item-chasers = Avcılar
item-gunship = Topçu
item-swarm = Sürü
item-turret = Taret
item-mines = Mayınlar
item-shield = Kalkan
item-repair = Onarım
item-magnet = Mıknatıs
item-spread = Saçma
item-homing = Güdümlü

## Sharing

share = Paylaş
share-send = Gönder
share-copy-link = Linki kopyala
share-copy-code = Kodu kopyala
share-copied = Kopyalandı. Arkadaşına gönder.
share-refused = Paylaşım menüsü açılmadı. Bunun yerine linki kopyala.
share-with-ghost = Hayaletimle
share-about-link = Arkadaşın bunu tarayıp ya da linki açıp her tarayıcıda hemen oynayabilir.
share-about-code = Arkadaşın bunu tarayıp ya da kopyalayıp Bölümlerim'e yapıştırabilir.
share-no-qr = QR koduna sığmıyor ama yine de gönderilebilir.
share-impossible = Bu bölüm paylaşılamıyor: { $cause }.
share-file = Dosya kaydet
share-about-file = Bu bölüm bir linke sığmıyor, tek dosya olarak gider. Arkadaşın dosyayı Tiltwing ile açar.
copy-by-hand = Tarayıcı kopyalamaya izin vermedi. Metni kendin kopyala.
paste-by-hand = Linki ya da kodu buraya yapıştır.
file-saved = Dosya kaydedildi.
file-saved-in = Dosya kaydedildi: { $file }
file-not-saved = Dosya kaydedilemedi: { $cause }.
share-invitation = Tiltwing'de “{ $name }” parkurunda uç!
share-dare = Tiltwing'de “{ $name }” uçuşumu geçebilir misin? { $result }
share-how = Bu mesajı kopyala, Bölümlerim'de Yapıştır'a bas.
ghost-result = { $time } · { $score } puan
ghost-points = { $score } puan
ghost-of-friend = Arkadaşının hayaleti
ghost-verified = Doğrulandı
ghost-unverified = Doğrulanmadı
level-no-brief = Oku izle, altın için uç.
level-beat-ghost = Hayaletle yarış. Yenmek için daha yüksek puanla kazan.
    .time = Hayaletle yarış ve onu geçmek için daha kısa sürede kazan.
level-removed = { $name } çöp kutusunda.
level-not-removed = Bölüm silinemedi: { $cause }
level-not-saved = Bölüm kaydedilemedi: { $cause }
receive-nothing = Bu bir Tiltwing linki, paylaşım kodu, bölümü, kaydı ya da yedeği değil.
receive-failed = Hiçbir şey okunamadı: { $cause }
receive-bad-code = Bu paylaşım kodu açılamıyor: { $cause }.
receive-bad-level = Bu bölüm açılamıyor. { $cause }
receive-bad-file = Bu dosya açılamıyor: { $cause }.
receive-bad-backup = Bu yedek içe aktarılamıyor: { $cause }.
receive-forged = Bu kayıt yeniden uçuruldu ve belirttiği sonucu vermedi.
receive-no-ghost = Hayaleti yok: uçuş kaybedilmiş, çok uzun ya da bölümün başka bir sürümüne ait.
receive-better-ghost = Bu parkur için daha iyi bir uçuş almıştın, o hayalet kalıyor.
code-name = paylaşım kodu
code-cut-short = bir kısmı eksik, tamamını yeniden iste
code-damaged = yolda değişmiş, yeniden iste
code-newer = daha yeni bir Tiltwing sürümü gerekiyor
code-malformed = bunu Tiltwing oluşturmamış
code-too-large = 1 MB (sıkıştırılınca 64 KB) sınırını aşıyor

## A flight

countdown-hint = Telefonu rahat ettiğin gibi tut
no-tilt-refused = Hareket erişimi reddedildi, bu yüzden sanal çubuk kullanılıyor. Tarayıcıyı kapatıp oyunu yeniden aç ya da site ayarlarından harekete izin ver.
no-tilt-framed = Bu site oyuna eğimi iletmiyor, bu yüzden sanal çubuk kullanılıyor. Eğerek oynamak için oyunu ayrı bir sekmede aç.
no-tilt-insecure = Eğim için https ile başlayan bir adres gerekir, burada sanal çubuk kullanılıyor.
no-tilt-sensor = Bu cihaz eğim bilgisi vermiyor, bu yüzden sanal çubuk kullanılıyor.
pause-heading = Mola
pause-score = Puan
pause-hits = Alınan darbe
pause-resume = Devam et
pause-restart = Baştan başla
pause-undo-restart = Önceki uçuş
pause-end-run = Uçuşu bitir
pause-settings = Ayarlar
pause-guide = Rehber
no-record = Kayıt noktasından: rekor yok

choice-heading = Bir geliştirme seç
choice-standing = Dalga { $wave } · gövde { $hull } / { $full }

replay-heading = En iyi uçuşun
replay-none = Burada henüz tam bir uçuş yok. Kayıt noktasından başlayanlar saklanmaz.
replay-other-rules = Bu uçuş kurallar değişmeden önce yapılmış, yalnızca hayalet olarak uçar.

result-won = Görev tamamlandı
result-campaign-won = Hikâye tamamlandı
result-fell = { $number }. dalgada düştün
result-ended = { $number }. dalgada bitti
result-out-of-time = Süre doldu
result-outraced = Geçildin
result-getaway = Elinden kaçtı
result-wards-lost = Savunma çöktü
result-dead-end = Kazanma yolu kalmadı
conditions-assisted = { $difficulty } · yardımlı
result-ship-lost = Gemi düştü
result-enemies = Düşmanlar
result-feats = Hünerler
result-hull = Gövde
result-hits =
    { $count ->
        [0] hasarsız
       *[other] { $count } darbe
    }
result-new-best = Yeni rekor
result-against-best = Rekoruna göre { $points }
result-seconds = { $seconds } sn
result-friend-beaten = Arkadaşının hayaletini yendin. Seninkini gönder!
result-friend-ahead = Arkadaşın hâlâ önde: { $result }
result-unlocked = Artık hangarda: { $name }
result-next-unlock = { $stars } yıldız sonra { $name } açılır
result-again = Yeniden uç
result-checkpoint = Kayıt noktası
    .note = rekor sayılmaz
loss-ground = Yere çakıldın. Yamaçtan önce yüksel ya da daha yavaş yaklaş.
loss-solid = Duvara çarptın. Fren yap ya da dar açıyla yaklaş.
loss-lava = Lav seni yaktı. Uyarı gelince yüksel.
loss-hazard = Tehlikeye yakalandın. Hepsi önceden belli olur: bekle ya da dolaş.
loss-shot = Vuruldun. Ateş ettiklerinde dön ya da Atılımla geç.
loss-rammed = Sana tosladılar. Sert dön ki avcı ıskalasın ya da Atılımla del geç.
loss-shielded = Kalkanlı bir dron sana tosladı. Tasması onu geri çekene dek düz uç, sonra dön ve vur.
loss-serpent = Yılan seni ısırdı. Şahlanınca dön ya da yüksel, sonra sersemlemişken vur.
loss-tether = Gergin bir tasmaya çarptın. Atılımla biç ya da üstünden geç.
loss-reeled = Seni kendine çekti. U dönüşü yap, halat kopana dek çek.
loss-mine = Yanında mayın patladı. Onları uzaktan vur.
loss-beam = İkizlerin ışınına yakalandın. Birini vur ya da Atılımla geç.
loss-shell = Gülleye yakalandın. Varacağın yere düşer: kırmızı X çıkınca dön.
loss-avalanche = Altında kaldın. Hızını koru, yaklaşınca Atılım yap.
loss-race = Rakiplerin daha hızlıydı. İleri eğ, virajları kes, Atılım yap.
loss-getaway = Üssüne vardı. Yaklaş ve ateş ederken peşinden ayrılma.
loss-wards = Korsanlar savunmayı aştı. İşaret en yakınını gösterir: önce onu vur.
loss-anchor-cut = Çapa düştü, hedefleri artık dönemez. Onu ayakta bırak.
loss-wrecked = Hedefler ya da halkalar araçlarıyla birlikte yok oldu.
loss-no-guards = Zırhlı hedefe çarptıracak muhafız kalmadı. Onları vurma.
loss-no-targets = Ulaşılabilecek çok az hedef kaldı.
loss-stranded = Araç durdu ve asla varamayacak.
loss-no-exit = Bu bölümde sonraki göreve götüren bir şey yok.
loss-time = Süre doldu. Hünerler Atılımı doldurur: düzlüklerde kullan.
result-next = Sonraki
result-skip = Atla

ending-heading = Özgür
ending-leashes = Makara kırıldı, bütün tasmalar gevşedi.
ending-worlds = Dört dünyanın göğünde dronlar tohum gibi süzülüyor.
ending-lighthouse = Atoldeki fener artık çağırmıyor.
ending-home = Peşimizde kimse yok pilot. Nereye?

## Settings

tab-steering = Kontrol
tab-touch = Dokunma
tab-keys = Girişler
tab-sound = Ses
tab-display = Görüntü
tab-assists = Yardımlar
tab-backup = Yedek

setting-scheme = Tutuş
    .hint = Yatay: düz tutmak tam gazdır
    .tilt = Serbest
    .classic = Yatay
setting-steer-sensitivity = Yön hassasiyeti
setting-thrust-sensitivity = Gaz hassasiyeti
setting-invert-steer = Yönü ters çevir
setting-invert-thrust = Gazı ters çevir
setting-left-handed = Solak
    .hint = Ateş solda olur
setting-touch-stick = Sanal çubuk
    .hint = Bir parmak yön verir. Diğeri Ateş üzerinde kayarak irtifayı ayarlar
    .no-tilt = Eğim olmadığı için açık. Nedeni için dokun
setting-altitude-slider = Yükseklik sürgüsü
    .hint = Basılı tutmak yerine yükseklik seç
setting-one-touch = Tek dokunuşla irtifa
    .hint = Bırakınca süzülmek yerine hızla alçalırsın
setting-toggle-climb = Basılı tutmadan yüksel
    .hint = Yükselmek için bir kez, durmak için tekrar bas
setting-toggle-fire = Basılı tutmadan ateş et
    .hint = Ateş için bir kez, durmak için tekrar bas
setting-rumble = Titreşim
    .hint = Darbeleri ve hünerleri oyun kolunda hisset
setting-game-speed = Oyun hızı
    .hint = Yavaş oyun madalya ve yıldız vermez
setting-haptics = Titreşim
    .hint = Dokunuş ve darbeleri hisset
    .system-off = Telefonun ayarlarından dokunma titreşimini de aç
setting-mouse-steering = Fareyle kontrol
    .hint = İmleç telefonu eğer
setting-music = Müzik
setting-effects = Efektler
setting-engine = Motor
setting-quality = Kalite
    .hint = Düşük daha hızlı, daha serin
    .auto = Oto
    .low = Düşük
    .medium = Orta
    .high = Yüksek
setting-frame-limit = Kare sınırı
    .hint = 30 pili korur; Maks ekranın hızıdır
    .thirty = 30
    .sixty = 60
    .display = Maks
setting-camera-roll = Kamera yatışı
    .hint = Dönüşlerde ufuk yatar
setting-camera-shake = Sarsıntı
    .hint = Darbeler görüntüyü sarsar
setting-full-screen = Tam ekran
    .hint = { $key } ile de değişir
setting-figures = Kare verileri
    .hint = Kare sürelerini oyunda göster
setting-difficulty = Zorluk
    .hint = Sonraki uçuşta geçerli. Çaylakta zemin zararsız
    .cadet = Çaylak
    .pilot = Pilot
    .ace = As
setting-ring-pull = Halka çekimi
    .hint = Sıradaki halkanın hizasına hafifçe çeker
setting-auto-fire = Oto ateş
    .hint = Silahlar hiç susmaz
setting-no-damage = Hasarsızlık
    .hint = Darbeler hasar vermez ama madalya ve yıldız kazanamazsın
setting-ghost = Hayalet
    .hint = En iyi uçuşunla yarış
setting-reduced-motion = Hareketi azalt
    .hint = Yatış, sarsıntı, giriş uçuşu, kayan menü yok

language-system = Sistem dili
language-no-font = Bu cihazda o dilin yazı tipi yok, oyun İngilizce kalacak.
setting-text-size = Yazı boyutu
    .hint = Oto, sisteme uyar
    .auto = Oto
    .normal = Normal
    .large = Büyük
    .largest = En büyük

preview-heading = Dene
preview-virtual = Yön tuşlarını ya da çubuğu izler
preview-recentre = Ortala

control-left = Sola dön
control-right = Sağa dön
control-faster = Hızlan
control-slower = Yavaşla
control-climb = Yüksel
control-fire = Ateş
control-dash = Atılım
control-dive = Alçal
control-turn = U dönüşü
keys-waiting = Bir tuşa bas…
keys-reset = Sıfırla
keys-reset-hint = Oklar ya da { $letters }, Boşluk ve { $fire }
keys-reserved = { $key } tuşunun kendi işlevi var, başka tuş seç.
settings-height = İrtifa ve aç/kapa
    .hint = Yükselme, alçalma ve ateş etme şekli
settings-keyboard = Klavye
settings-gamepad = Oyun kolu
pad-waiting = Düğmeye bas…
buttons-move = Düğmeleri taşı
buttons-reset = Sıfırla
buttons-advice = Taşımak için düğmeyi sürükle. Eksi ve artı boyutunu değiştirir.

export = Dışa aktar
    .hint = Rekorları, hayaletleri, bölümleri ve ayarları tek dosyaya yaz
import = İçe aktar
    .hint = Böyle bir dosyayı buradakiyle birleştir. Hiçbir rekor düşmez
backup-advice = Başka cihaza geçmek için dışa aktar, dosyayı kopyala ve içe aktar. İkisi de bu klasörü kullanır:
backup-advice-phone = Oyunu kaldırınca ilerlemen de silinir. Önce dışa aktar ve dosyayı bulut gibi güvenli bir yerde sakla.
backup-advice-web = İlerlemen bu tarayıcıda saklanır, uzun süre girmezsen silinebilir. Ara sıra dışa aktar.
backup-advice-safari = Uzun süre girmezsen tarayıcı ilerlemeni silebilir. Ana Ekran uygulaması daha güvenli ama boş başlar: burada dışa aktar, oyunu ekle ve orada içe aktar.
backup-advice-home-screen = Tarayıcıda oynadın mı? İlerlemeni orada Ayarlar, Yedek bölümünden dışa aktar, sonra burada içe aktar.
export-failed = Yedek oluşturulmadı: { $cause }.
export-nothing = Henüz dışa aktarılacak ilerleme yok.
export-incomplete = Kayıtlı bir dosya bozuk ya da okunamadığı için yedek oluşturulmadı.
export-exists = bu adda bir dosya zaten var
import-done = Yedekten eklendi: { $list }
    .records = rekor { $count }
    .levels = bölüm { $count }
    .drafts = bitmemiş parkur { $count }
    .runs = yarım kalan uçuş { $count }
    .ghosts = hayalet { $count }
    .settings = ayar { $count }
    .removed = çöp kutusunda { $count }
import-nothing-new = Bu yedekteki her şey sende zaten var.
import-failed = { $file } içe aktarılamadı: { $cause }
import-foreign = bu bir Tiltwing yedeği değil
import-none = Klasörde adında tiltwing-progress geçen dosya yok.

## Diagnostics

diagnostics-heading = Tanılama
    .hint = Hata raporuna eklenecekler
diagnostics-copy = Kopyala
diagnostics-copied = Tanılama bilgileri panoya kopyalandı.
diagnostics-unknown = bilinmiyor
diagnostics-none = yok
diagnostics-system = Sistem
    .value = Tiltwing { $version }, { $system }
diagnostics-gpu = GPU
diagnostics-driver = Sürücü
diagnostics-bits = Bit
    .value = renk { $colour }, derinlik { $depth }
diagnostics-window = Pencere
    .value = { $width } × { $height }, yoğunluk { $density }
diagnostics-rate = Kareler
    .value = ekran { $display }, oyun { $game }
diagnostics-sensor = Sensör
    .gravity = yerçekimi, { $rate }
    .accelerometer = yalnızca ivmeölçer, { $rate }
diagnostics-audio = Ses
    .value = { $rate }, { $frames } karelik arabellek, { $underruns } kesinti
diagnostics-heat = Isı
    .normal = normal
    .hot = sıcak
    .very-hot = çok sıcak
diagnostics-panic = Son çökme
hertz = { $number } Hz

## Frame figures

figures-frame-median = Kare, ortanca
figures-frame-slow = Kare, %99
figures-step-median = Adım, ortanca
figures-draw-calls = Çizim çağrısı
figures-triangles = Üçgenler
figures-render-scale = Çizim ölçeği
milliseconds = { $number } ms

## Credits

credits-heading = Künye
credits-licences = Lisanslar
credits-version = Sürüm { $version }{"  ·  "}Hesap, reklam ve ağ yok
credits-game = Oyun
    .credit = MIT ya da Apache 2.0 lisanslı özgür yazılım
credits-art = Görsel ve ses
    .credit = Her modeli, simgeyi ve notayı oyunun kodu üretir
credits-typeface = Yazı tipi
    .credit = Inter, Inter Project Authors, SIL OFL 1.1 lisansıyla
credits-crates = Altyapı
    .credit = Rust, macroquad, kira, glam, gilrs, serde ve diğerleri
credits-more = Lisanslar sonraki sayfalarda.

## Saves

stored-profile = Profilin
stored-recording = Uçuş kaydın
stored-run = Yarım kalan uçuşun
stored-progress = İlerleme dosyan
stored-ghost = Arkadaşının hayaleti
stored-draft = Bitmemiş parkurun
stored-level = Bölümün
save-restored = { $what } bozulmuş, yedeği yüklendi. Bozuk dosya: { $file }.
save-damaged = { $what } bozulmuş, yüklenemedi. Bozuk dosya: { $file }.
save-newer = { $what } daha yeni bir Tiltwing sürümünden, bu sürüm üzerine yazmayacak.
save-unreadable = { $what } okunamadı, üzerine yazılmayacak: { $cause }.
save-failed = { $what } kaydedilemedi: { $cause }.
save-no-folder = Kayıt klasörü yok, oyundan çıkınca ilerlemen silinir.
save-no-storage = Bu tarayıcı kaydetmeye izin vermiyor, ilerlemen çıkınca silinir. Ayarlar'dan dışa aktar ya da başka bir tarayıcı kullan.
save-too-large = { $megabytes } MB sınırını aşıyor
save-other-copy = Başka bir pencere kendi sürümünü kaydetmişti. O sürüm Bölümlerim'deki çöp kutusunda.
disk-full = disk dolu
disk-read-only = disk salt okunur
disk-denied = izin verilmedi
disk-not-found = dosya bulunamadı
file-foreign = doğru türde bir Tiltwing dosyası değil
file-damaged = dosya bozuk ya da eksik
file-malformed = içeriği geçersiz
run-adapted = Bu uçuştan sonra oyun değişti. İlerlemen korundu; düşmanlar baştan başlıyor.
run-not-resumed = Uçuşun sürdürülemedi: { $cause }.
run-ended-elsewhere = Bu uçuş artık kayıtlı değil. Başka bir pencerede bitmiş olabilir.

## Notices

pad-connected = Oyun kolu bağlandı.
pad-disconnected = Oyun kolu bağlantısı kesildi.
trace-failed = İzleme kaydı yazılamadı: { $cause }.
score-banked = { $score } puanın kaydedildi.
phone-is-hot = Telefon ısındı, soğuyana dek görüntü daha sade olacak.
graphics-failed = grafik sürücüsü oyunu çalıştıramıyor: { $cause }

## What is wrong with a level

fault-in-table = { $table } { $predicate }
fault-in-value = `{ $key }` { $predicate }
fault-top-table = bölüm

fault-unreadable = okunamıyor: { $cause }
fault-too-large = { $megabytes } MB sınırını aşıyor
fault-not-text = bu UTF-8 ya da BOM içeren UTF-16 metni değil: dosyayı UTF-8 olarak kaydet
fault-damaged-png = PNG olarak okunamıyor: { $cause }
fault-not-png = bu bir { $format } görüntüsü: PNG olarak kaydet
fault-too-many-pixels = çok fazla pikseli var: kenar başına sınır { $limit }
fault-coloured = görüntü renkli: gri tonlamalı kaydet
fault-image-not-sent = yükseklik haritası gelmemiş: gönderenden Bölümlerim'de Paylaş'ı kullanmasını iste, ikisini de gönderir
fault-no-such-level = böyle bir dosya da, bu adda yerleşik bölüm de yok (liste için `tiltwing levels`)
fault-too-large-to-be-a-level = bölüm dosyası olamayacak kadar büyük
fault-not-toml = bu geçerli TOML değil: { $cause }
fault-newer-format = değeri { $format }, ama bu Tiltwing en çok { $known } biçimini okur: daha yeni sürüm gerekli
fault-backslash = çift tırnakta ters eğik çizgi kaçış dizisi başlatır: yollarda `/` kullan
fault-no-break-space = bölünmez boşluk içeriyor: normal boşluk yaz
fault-curly-quotes = kıvrık tırnak içeriyor: düz tırnak yaz
fault-dash = eksi yerine uzun çizgi içeriyor: kısa çizgi yaz
fault-too-deep = burada açık parantez sayısı { $deepest } sınırını aşıyor
fault-unknown-name = `{ $word }` olamaz: { $advice }
fault-did-you-mean = `{ $name }` olabilir mi?
fault-use-one-of = birini kullan: { $names }
fault-unknown-key = { $table } içinde bilinmeyen `{ $word }` anahtarı: { $advice }
fault-key-twice = `{ $key }`, { $table } içinde iki kez verilmiş
fault-needs-key = için `{ $key }` gerekli
fault-wrong-type = { $wanted } olmalı, ama türü { $found }
fault-type-number = sayı
fault-type-text = tırnak içinde metin
fault-type-flag = true ya da false
fault-type-list = liste
fault-type-table = tablo
fault-single-brackets = liste olmalı: tablo başlıklarını çift köşeli parantezle yaz
fault-not-whole = tam sayı olmalı, { $number } olamaz
fault-not-finite = sonlu bir sayı olmalı, { $number } olamaz
fault-vast = aşırı büyük: { $number }
fault-negative = negatif olamaz, ama değeri { $value }
fault-out-of-range = { $low } ile { $high } arasında olmalı, { $value } olamaz
fault-wrong-length = { $length } değil, { $most } öğe içermeli
fault-too-short = { $length } değil, en az { $least } öğe içermeli
fault-too-long = { $length } değil, en çok { $most } öğe içermeli
fault-misplaced = yalnızca şununla kullanılır: { $belongs }
fault-past-edge = ({ $x }, { $y }) noktasına uzanıyor ve ±{ $half_size } boyutlu arenadan taşıyor
fault-over-ceiling = { $z } yüksekliğine çıkıyor ve tavanı { $ceiling } olan arenadan taşıyor
fault-too-many = toplamda { $limit } sınırını aşıyor
fault-too-many-anchors = ile cisimler ve çapalar toplamda { $limit } sınırını aşıyor
fault-too-dense = ({ $x }, { $y }) yakınında çok yoğun: oradaki cisimlerin ağırlığı { $weight }, sınır ise { $limit }. Aralarını aç ya da azalt
fault-too-many-among-solids = yakındaki cisimler ve tehlikeler için çok fazla: yük { $load }, sınır ise { $limit }. Azalt ya da uzaklaştır
fault-ring-shape = için `position`, `trail` ve `circle` arasından yalnızca biri gerekli
fault-flat-with-peaks = hem düz hem tepeli ya da vadili olamaz: kind = "hills" kullan
fault-valley-points = toplamda en çok { $limit } nokta içerebilir
fault-image = { $file } dosyasını gösteriyor, ama { $cause }
fault-no-rings = halka toplamayı istiyor, ama bölümde halka yok
fault-no-enemies = bir av, ama bölümde düşman yok
fault-outlasts-limit = değeri { $limit }, yani { $seconds } saniye dayanamadan bölüm kaybedilir
fault-ring-on-edge = içinde ({ $x }, { $y }) konumundaki halka, geminin geri çevrildiği { $edge_margin } m'lik kenar şeridinde
fault-ring-too-far = içinde bir halka başlangıçtan { $distance } m ötede; `time_limit` { $limit } iken çok uzak
fault-target-too-high = içinde bir hedef tavanın { $over_ceiling } m üstünde; ne vurulabilir ne aşağı çekilebilir
fault-arena-too-small = bir `{ $id }` içeriyor; onunla savaşmak için `half_size` en az { $room } olmalı
fault-wave-too-late = içinde bir hedef { $wave }. dalgada; `time_limit` { $limit } iken bu dalga yetişmez
fault-anchor-ends-hunt = içindeki hedeflerin { $count } sayısı için yeniden doğması gerek; çapaları vurulursa bölüm kaybedilir
fault-challenge-no-win = içinde biri galibiyet istiyor, ama bu bölüm asla galibiyetle bitmez
fault-challenge-too-many = içinde biri { $count } istiyor, ama bu bölümde en çok { $most } mümkün
fault-challenge-needs-objective = içinde biri { $kinds } türünde bir görev gerektiriyor
fault-challenge-other-ship = içinde biri `{ $wanted }` gemisini istiyor, ama bu bölüm hep `{ $given }` ile uçulur
fault-challenge-too-quick = içinde biri { $seconds } sn altında galibiyet istiyor, ama galibiyet en az { $least } sn sürer
fault-challenge-must-shoot = içinde biri ateş etmeyi yasaklıyor, ama bu bölümde bir hedef yalnızca vurularak düşer
fault-medals-mixed = `bronze`, `silver` veya `gold` ile birlikte kullanılamaz: madalyalar ya puana ya da süreye göre verilir
fault-medals-untimed = süreye göre madalya veriyor ama bu bölüm daha hızlı kazanılamaz: `bronze`, `silver` ve `gold` kullan
fault-medal-not-faster = `{ $other }` değerinden küçük olmalı, çünkü daha iyi madalya daha kısa süre ister
fault-gap-outside = { $width } m genişliğinde ve { $height } m yüksekliğindeki duvarının içinde kalmalı
fault-mover-too-fast = cisminin bir kısmını { $speed } m/sn hızla oynatıyor, sınır ise { $limit }: `seconds` değerini artır
fault-path-goes-nowhere = bir yere gitmeli: bunlar cismin durduğu yere göre uzaklıklardır
fault-nothing-named = `{ $word }` olamaz: bu `name` değerine sahip cisim, tehlike, düşman ya da araç yok
fault-cannot-start = ile `{ $name }` başlatılamaz: başka bir şeyin başlatmadığı hareketli cisim, tehlike, araç ya da ilk dalga düşmanları gerekli
fault-cannot-stop = ile `{ $name }` durdurulamaz: başka bir şeyin durdurmadığı bir tehlike gerekli
fault-cannot-open = ile `{ $name }` açılamaz: başka hareketi olmayan bir cisim gerekli
fault-cannot-destroy = `{ $name }` olamaz: düşmanlar ya da `health` değeri olan bir cisim gerekli
fault-cannot-shed = ile `{ $name }` düşürülemez: `health`, `mover` ya da `rides` değeri olan cisimler gerekli
fault-fork-leads-nowhere = `in_order = true` olan bir parkurdan ayrılıp ileride yine ona katılan bir iz gerektirir
fault-cannot-shed-target = `{ $name }` düşürülemez: bu bir hedeftir ve görevi hiç tamamlanamaz
fault-cannot-snap = `{ $name }` olamaz: tasması gerdirilebilen düşmanlar gerekli
fault-not-a-solid = `{ $name }` olamaz: bir cisim gerekli
fault-one-condition = için `zone`, `time`, `rings`, `kills`, `destroyed`, `snapped`, `objective` ve `won` arasından yalnızca biri gerekli
fault-enemy-in-solid = içinde ({ $x }, { $y }, { $z }) konumundaki düşman bir cisme gömülü
fault-colour = "#c83828" gibi altı onaltılık basamak olmalı
fault-ring-in-solid = içinde ({ $x }, { $y }) konumundaki halka bir cisme gömülü
fault-start-in-solid = gemiyi bir cismin içine koyuyor
fault-both-objectives = `[[objectives]]` ile birlikte verilemez: yalnızca birini kullan
fault-for-whole-level = bütün bölüm için geçerli, yalnızca tek amaçta belirt
fault-endless-in-sequence = sonsuz olamaz, çünkü öncesinde ya da sonrasında başkaları var
fault-with-trail = bir `trail` ya da `circle`
fault-with-circle = bir `circle`
fault-with-survive = kind = "survive", "defence" ya da "assault"; süre sınırı için `time_limit` kullan
fault-with-count = kind = "rings", "hunt" ya da halka toplanan veya hedefi olan başka bir tür
fault-with-end = `circuit` olmadan bir `route`
fault-with-no-range = `range` değeri olmayan bir ışın
fault-with-no-holder = `held_by` değeri olmayan bir grup
fault-with-green-trail = `worth` değeri 1'den büyük olan ve `rides` değeri olmayan bir `trail`
fault-with-no-tie = `tied_to` değeri olmayan bir grup
fault-with-post = bir direk: sabit ve dik duran, en çok 40 m genişliğinde ve en az 40 m yüksekliğinde bir cisim
fault-with-no-subject = `subject` değeri olmayan bir `show`
fault-with-engine = hareket eden bir tür
fault-with-guns = ateş eden bir tür
fault-cannot-hold = `{ $name }` olamaz: `health` değeri olan tek bir cisim gerekli
fault-not-one-vehicle = `{ $name }` olamaz: bu `name` değerine sahip tek bir araç gerekli
fault-rider-above-ground = araç üzerinde bir konum, bu yüzden `above_ground` olamaz
fault-route-goes-nowhere = için bir yere giden `route` ya da `circuit` gerekli
fault-never-arrives = bir `circuit` içeriyor, bu yüzden asla varamaz
fault-boss-without-body = için ona `rides` ile binen bir cisim gerekli
fault-boss-phases = için her aşamaya bir tane, toplam { $count } `[[objectives]]` gerekli
fault-no-rivals = bir yarış, ama hiçbir araç `rival` değil
fault-no-ward = için korunacak bir şey yok: bir cisme `health` ve `ward = true` ver

## Outside the game

page-no-webgl = Tiltwing WebGL 2 gerektiriyor ama bu tarayıcıda yok. Daha yeni bir tarayıcı dene ya da grafik hızlandırmayı aç.
page-restart = Baştan başla

store-subtitle = Eğerek uç. Tasmayı gerdir.
store-summary = Telefonu eğ, beş dünyada uç, tasmalı dronları atlat, arkadaşlarına meydan oku.
store-keywords = uçuş,uzay gemisi,eğme,yarış,arcade,internetsiz,3D,nişancı,bölüm editörü
store-about = Yön vermek ve hızlanmak için telefonunu eğ, yükselmek için dokun; adaların, kanyonların, buzun, lavın ve bir ayın üstünde gemini halkalardan geçir. Peşindeki her dron tasmalı: onu fazla uzağa çekersen tasması gerilir ve çaresizce geri savrulur.
store-content = Beş büyük düşman ve 75 ek görev içeren 25 görev, kazanılacak dört gemi, her gün yeni bir parkur ve bitmeyen dalgalar.
store-sharing = Yalnızca uçarak kendi parkurunu yap ve yarışacağı hayaletinle birlikte arkadaşına link ya da QR kodu olarak gönder.
store-privacy = Tiltwing hiçbir veri toplamaz. Hesap, reklam, satın alma ya da izleme içermez, ağı asla kullanmaz. İlerlemen cihazında kalır; bir parkur ancak sen paylaşırsan cihazından çıkar.
