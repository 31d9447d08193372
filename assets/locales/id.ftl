# Model-written, and not reviewed by a native speaker.

## The language itself

language-name = Bahasa Indonesia
number-group = {"."}
number-decimal = {","}
date = { $day } { $month ->
        [1] Januari
        [2] Februari
        [3] Maret
        [4] April
        [5] Mei
        [6] Juni
        [7] Juli
        [8] Agustus
        [9] September
        [10] Oktober
        [11] November
       *[12] Desember
    } { $year }

## Content

world-atoll = Atol
world-canyon = Ngarai
world-glacier = Gletser
world-ember = Bara
world-orbit = Orbit

weapon-bolt = Panah
weapon-spread = Sebar
weapon-homing = Pelacak
weapon-lance = Tombak

pickup-shield = Perisai
    .running = Perisai
pickup-repair = Lambung pulih
pickup-magnet = Magnet cincin
    .running = Magnet
pickup-weapon = { $weapon } { $power }

boss-carrier = Kapal Induk: tembak inti terangnya
boss-serpent = Naga Laut: hindari, lalu tembak

feat-bullseye = Jitu
    .about = Lewati cincin tepat di tengahnya.
    .challenge = Raih Jitu { $count } kali
feat-near_miss = Nyaris
    .about = Lewat dekat tembakan, atau melaju dekat rintangan.
    .challenge = Raih Nyaris { $count } kali
feat-skim = Susur
    .about = Terbang secepatnya, tepat di atas tanah, dua detik.
    .challenge = Susuri tanah { $count } kali
feat-thread = Selip
    .about = Lewati celah sempit tanpa menyentuhnya.
    .challenge = Selip di { $count } celah sempit
feat-streak = Beruntun
    .about = Hancurkan tiga musuh berturut-turut dengan cepat.
    .challenge = Raih Beruntun { $count } kali
feat-snap = Sentak
    .about = Pancing pengejar menjauh sampai tersentak talinya. Ia lumpuh, dan menjatuhkan drone yang ditabraknya.
    .challenge = Sentak { $count } tali
feat-lure = Jebak
    .about = Belok tajam dekat dinding agar pengejarmu menabraknya.
    .challenge = Jebak { $count } drone sampai hancur
feat-cut = Tebas
    .about = Tembak jangkar, dan seluruh kawanannya jatuh.
    .challenge = Tebas { $count } jangkar
feat-slice = Iris
    .about = Tembus tali yang tegang dengan Lesat agar drone-nya terlepas.
    .challenge = Iris { $count } tali
feat-wrap = Lilit
    .about = Pancing pengejar mengitari pilar. Talinya terlilit, dan ia menabrak pilar itu.
    .challenge = Lilitkan { $count } drone ke pilar

enemy-chaser = Pengejar
    .about = Ia terbang di sisimu, berkedip, lalu menabrak. Belok atau naik saat ia berkedip, atau terus terbang agar ia tersentak. Di Nonstop, ada yang lebih cepat darimu.
enemy-interceptor = Pencegat
    .about = Ia mencegat, berhenti, lalu menerjang lurus. Tembak saat ia berhenti, atau belok.
enemy-gunship = Penembak
    .about = Ia menjaga jarak dan membidik arah lajumu. Dekati sambil berkelit.
enemy-swarmer = Tawon
    .about = Ia menabrak, dan tak pernah sendiri. Pancing, lalu berbalik dan tembaki.
enemy-rover = Rover
    .about = Ia melaju di darat dan menembak ke atas. Tembak dari jauh, jangan terbang lurus.
enemy-carrier = Kapal Induk
    .about = Ia melepas tawon, dan bajanya menahan semua tembakan. Hancurkan empat inti di tepinya.
enemy-warden = Penjaga
    .about = Ia menabrak dari balik perisai. Sentak talinya, jebak ke dinding, atau tembus dengan Lesat.
enemy-turret = Meriam
    .about = Ia menembak semua yang terlihat. Berlindung di balik rintangan, atau berkelit.
enemy-mine = Ranjau
    .about = Ia mendekat dengan tali pendek, lalu meledak. Tembak dari jauh, atau lewati secepatnya.
enemy-tandem = Tandem
    .about = Sepasang drone menyapumu dengan sinar. Tembak salah satunya.
enemy-serpent = Naga Laut
    .about = Lehernya adalah talinya. Hindari patukannya, dan tembak selagi ia lumpuh.

ship-tiltwing = Tiltwing
    .about = Serba bisa, tapi bukan yang terhebat.
ship-wren = Pipit
    .about = Kecil dan lincah. Aksi mengisi Lesatnya dua kali lebih cepat.
ship-swift = Walet
    .about = Cepat, rapuh, dan beloknya lebar. Skor aksi naik 75%.
ship-condor = Kondor
    .about = Lebar dan berat, bersenjata cepat, berlambung tebal.

paint-pearl = Mutiara
paint-lagoon = Laguna
paint-rescue = Siaga
paint-cobalt = Kobalt
paint-blossom = Kembang
paint-venom = Racun
paint-midnight = Kelam
paint-gilt = Kencana

trail-ion = Ion
trail-aurora = Aurora
trail-morse = Morse
trail-comet = Komet
trail-stardust = Kejora
trail-spectrum = Spektrum

upgrade-plating = Lapis baja
    .about = Lambung tahan satu hantaman lagi.
upgrade-rapid-fire = Tembak cepat
    .about = Senjatamu sekitar 20% lebih cepat.
upgrade-heavy-shot = Peluru berat
    .about = Daya rusak tiap tembakan naik satu.
upgrade-tail-gun = Senjata ekor
    .about = Tiap menembak, satu peluru juga meluncur ke belakang.
upgrade-capacitor = Kapasitor
    .about = Lesat terisi sendiri, makin banyak makin cepat.
upgrade-shockwave = Daya kejut
    .about = Saat kamu terkena, drone di dekatmu hancur. Yang kedua menggandakan jangkauan.
upgrade-mechanic = Mekanik
    .about = Satu hantaman pulih tiap dua gelombang.
upgrade-overhaul = Servis total
    .about = Lambung pulih dan Lesat terisi seketika.

mode-daily = Harian
    .about = Lintasan dan aturan baru tiap hari, sama untuk semua. Menanglah tiap hari untuk membuat runtunan. Hari yang terlewat tetap terbuka seminggu.
mode-endless = Nonstop
    .task = Bertahan
    .about = Gelombang demi gelombang, dengan peningkatan tiap tiga kali. Tak bisa menang, tak bisa lari: skor segalanya.
mode-swarm = Koloni
    .task = Basmi mereka
    .about = Dua ribu drone memenuhi langit, dan yang jatuh kembali dalam sedetik. Tembak jatuh 400.
mode-classic = Klasik
    .task = 10 cincin
    .about = Permainan paling murni: urutan cincin bebas, sebelas pengejar, dan tanah yang aman. Temukan rute tercepat.

## The built-in levels

mission-first-light = Fajar Pertama
    .brief = Fajar. Lewati gapura karang menuju mercusuar.
    .say-1 = Pagi, Pilot. Ada mercusuar yang memanggil semalaman.
    .say-2 = Cincin hijau bernilai lima. Cari di atas yang emas.
    .say-3 = Tak ada orang. Hanya kabel yang menjulang ke langit.
mission-updraft = Membubung
    .brief = Siang. Naiki udara panas di atas karang, lalu menukik ke kolong jembatan dan ke dalam gua.
    .say-1 = Kabelnya ke timur. Pusaran putih itu akan mengangkat kita.
    .say-2 = Jalur kosong. Melesatlah agar rantai tak putus.
mission-reef-raiders = Perompak Karang
    .brief = Bangkai tanker jadi sarang drone. Tembak jangkarnya, lalu terbang menembus lambungnya.
    .say-1 = Drone, semuanya terikat tali. Mereka tak suka kita.
    .say-2 = Jangkar merah menahan tali mereka. Tembak jangkarnya.
    .say-3 = Ada yang memasang jangkar itu. Keluar lewat lambung kapal.
mission-honeypot = Guci Madu
    .brief = Senja. Kawanan berperisai menduduki timbunan emas. Rampas emasnya, lalu terus terbang sampai mereka tersentak.
    .say-1 = Peluru memantul dari penjaga itu. Ambil cincin, terus terbang.
    .say-2 = Tersentak! Perisainya padam. Putar balik dan tembak.
    .say-3 = Dua jalur: emas yang aman di kiri, hijau yang dijaga di kanan.
    .say-4 = Mereka bukan menjaga emas. Mereka mengumpulkannya.
mission-leviathan = Lewiatan
    .brief = Badai, dan seekor naga laut. Hindari patukannya, dan tembak selagi ia lumpuh oleh lehernya sendiri.
    .boss = Lewiatan
    .say-1 = Lehernya adalah talinya. Hindari patukannya, lalu tembak.
    .say-2 = Kepalanya putus, tapi ia terus berenang. Tembak sirip punggungnya.
    .say-3 = Dua kepala lagi! Pakai cara yang sama.
mission-river-run = Arung Jeram
    .brief = Lawan tiga rival di ngarai bercabang. Tembus tali dengan Lesat, dan jangan jadi yang terakhir.
    .say-1 = Kurir, searah kita. Yang pertama di bendungan dapat kabarnya.
mission-gauntlet = Jalur Maut
    .brief = Kejar kereta lapis baja, lewat terowongan dan jembatan, sebelum ia tiba di markas.
    .say-1 = Kereta itu membawa kabur emasnya. Meriamnya dulu.
    .say-2 = Kini muatannya. Belok saat tanda X merah muncul.
    .say-3 = Tinggal lokomotifnya.
mission-mesa-hop = Lompat Bukit
    .brief = Fajar. Dari bukit ke bukit, menembus putaran bilah kincir angin.
    .say-1 = Ladang kincir, dan semua dayanya naik lewat kabel.
    .say-2 = Angin samping. Lawan arahnya.
mission-bounty = Buronan
    .brief = Malam. Satu drone lepas dari talinya. Kejar ia di celah-celah ngarai.
    .say-1 = Yang ini memutus talinya sendiri. Mungkin ia tahu ujungnya.
    .say-2 = Ia melempari kita. Terus berkelit.
    .say-3 = Kapsulnya habis. Habisi dia.
mission-dust-devil = Setan Debu
    .brief = Menara bor berjalan di dalam badai pasirnya. Saat kamu terkait, putar balik dan tarik.
    .boss = Setan Debu
    .say-1 = Badai itu punya kaki. Tembak pelontar di bahunya.
    .say-2 = Harpun! Biarkan ia mengaitmu, lalu putar balik dan tarik.
    .say-3 = Pelindung wajahnya lepas. Tembak ketelnya.
mission-slalom = Slalom
    .brief = Pilar-pilar es roboh ke lintasan saat kamu mendekat. Kalahkan waktu.
    .say-1 = Kabelnya melintasi es ini. Bor membuatnya retak.
mission-summit = Puncak
    .brief = Fajar. Daki gunung sampai ke antenanya, lalu turun mendahului longsor.
    .say-1 = Ada pemancar di puncak. Dari sana kita bisa melacak kabelnya.
    .say-2 = Terlacak: menuju orbit. Dan saljunya bergerak. Cepat!
mission-whiteout = Tabir Putih
    .brief = Badai salju. Kawal tiga rover, dan sapu koloni dengan senjata Sebar barumu.
    .say-1 = Rover itu membawa bahan bakar roket. Kita membutuhkannya.
    .say-2 = Perompak di kedua sisi.
    .say-3 = Mortir. Terus berbelok.
mission-wolf-pack = Gua Serigala
    .brief = Malam. Kawanan memburumu di gua es, dan pilar adalah senjata terbaikmu.
    .say-1 = Mereka berburu bersama. Lilitkan talinya ke pilar.
    .say-2 = Pemimpinnya berperisai. Sentak, atau lilit.
mission-icebreaker = Pemecah Es
    .brief = Senja. Kapal perang membelah fyord. Buat drone-nya sendiri menyeretnya ke atas es.
    .boss = Pemecah Es
    .say-1 = Kapal itu memutus jalan ke roket. Tembak meriamnya.
    .say-2 = Drone penarik. Pancing ke samping, dan kapalnya akan terseret.
    .say-3 = Kandas di es! Sekarang sisi satunya.
    .say-4 = Rahangnya patah. Terbang rendah, tembak tungkunya.
mission-caldera = Kaldera
    .brief = Geiser berirama di sekeliling gunung api. Lalu ia meletus.
    .say-1 = Geisernya berirama. X merah berarti akan menyembur.
    .say-2 = Tanahnya menyimak. Jangan terbang lurus.
    .say-3 = Gunungnya meletus. Lari ke landasan roket.
mission-firewalk = Titian Api
    .brief = Tembus lorong lava, selagi lavanya naik.
    .say-1 = Jalan pintas ke peleburan. Tidak sepenuhnya kosong.
    .say-2 = Lavanya meninggi. Naik.
mission-foundry = Peleburan
    .brief = Tembus pabrik yang aktif: mesin pres, kuali, dan pintu yang harus ditembak.
    .say-1 = Di sinilah drone dibuat. Awas mesin-mesinnya.
    .say-2 = Tembak pintu bertanda merah agar terbuka.
    .say-3 = Tiga tungku. Hancurkan sebelum pintu terkunci.
mission-last-stand = Benteng Akhir
    .brief = Fajar. Jaga roket dengan senjata Pelacak barumu sampai siap meluncur.
    .say-1 = Roket itu jalan kita ke orbit. Halau mereka.
    .say-2 = Tangki penuh. Penembak datang.
    .say-3 = Tiga puluh detik. Mereka menyerang habis-habisan.
    .say-4 = Meluncur.
mission-eclipse = Gerhana
    .brief = Kapal induk menutup matahari. Tebas koloninya, dan pancing sisanya ke reaktornya.
    .boss = Kapal Induk
    .say-1 = Roket sudah meluncur, tapi ini menutup langit. Tembak kapsulnya.
    .say-2 = Biarkan koloni mengejarmu, lalu terbang di bawah reaktor.
    .say-3 = Matanya terbuka. Sinarnya membidik arah lajumu.
mission-moonfall = Hujan Bulan
    .brief = Terbang rendah di atas kawah saat hujan meteor, dinaungi planet.
    .say-1 = Orbit. Ini bukan meteor: ada yang melemparnya.
    .say-2 = Ini dia sisanya.
mission-debris = Puing
    .brief = Jauh di atas bulan, tembus lautan bangkai yang berputar.
    .say-1 = Mereka yang datang sebelum kita. Hati-hati.
mission-trench = Parit
    .brief = Telusuri parit menuju reaktor. Tombak barumu menembus sederet ranjau sekaligus.
    .say-1 = Parit ini memasok mesin itu. Ikuti terus.
    .say-2 = Sinarnya berirama. Lewat atasnya, atau tunggu.
    .say-3 = Reaktornya. Hancurkan tiga intinya sebelum tertutup.
mission-hive = Sarang
    .brief = Dua ribu tawon membentuk dinding dan terowongan. Tebas jangkarnya.
    .say-1 = Tiap dinding tawon bergantung pada satu jangkar. Tebas.
    .say-2 = Mereka mengepung kita. Tetap di tengah.
    .say-3 = Ini sarangnya. Tiga jangkar menahan semuanya.
mission-tether = Tambatan
    .brief = Mesin pemegang semua tali. Kali ini, kamulah yang terikat.
    .boss = Sang Penambat
    .say-1 = Semua tali berujung di gulungan itu. Sentak penjaganya ke dereknya.
    .say-2 = Kini kita yang terikat! Lilitkan talinya ke tiang-tiang.
    .say-3 = Ia kabur dan menyeret kita. Tembak matanya!
    .say-4 = Semua tali sudah kendur. Bawa kita pulang, Pilot.
mission-classic = Klasik
    .brief = Sepuluh cincin di dataran terbuka, dan sebelas pengejar bertali.
mission-endless = Nonstop
    .brief = Gelombang membesar sampai kamu jatuh, dengan peningkatan tiap tiga kali.
    .say-1 = Gunung api bangun. Belok saat X merah muncul.
    .say-2 = Itu yang kedua.
    .say-3 = Kini tiga gunung api.
    .say-4 = Semuanya sudah bangun.
mission-swarm = Koloni
    .brief = Dua ribu tawon. Tembak jatuh empat ratus.
mission-proving-ground = Medan Uji
    .brief = Semua rintangan, bahaya, dan drone, bergiliran.
    .say-1 = Pintu di depan terbuka.
    .say-2 = Pancing mereka sampai talinya habis, atau tebas jangkarnya.

## Challenges

challenge-time = Menang sebelum { $time }
challenge-no-hits = Menang tanpa terkena
challenge-no-shots = Menang tanpa menembak
challenge-no-dash = Menang tanpa Lesat
challenge-no-pickups = Menang tanpa mengambil bonus
challenge-flat-out = Menang dengan gas penuh terus
challenge-side-rings = Temukan { $count } cincin hijau
challenge-chain = Buat rantai { $count } cincin tanpa putus
challenge-pack = Sentak { $count } drone sekaligus
challenge-kills = Hancurkan { $count } musuh
challenge-rams = Melesat menembus { $count } drone
challenge-first = Jadi juara balapan
challenge-wards = Jaga kawalanmu { $percent }% utuh
challenge-ship = Menang dengan { $ship }

## Lessons

lesson-steer = Tekan { $first } atau { $second } untuk belok
    .tilt = Miringkan ke kiri/kanan untuk belok
    .stick = Dorong stik ke kiri/kanan untuk belok
lesson-thrust = Tahan { $first } untuk melaju
    .tilt = Jauhkan tepi atas ponsel untuk melaju
    .stick = Dorong stik ke depan untuk melaju
lesson-brake = Tahan { $first } untuk mengerem
    .tilt = Dekatkan tepi atas ponsel untuk mengerem
    .stick = Tarik stik untuk mengerem
lesson-climb = Tahan { $first } untuk naik
    .touch = Tahan layar untuk naik
    .slider = Seret penggeser untuk atur ketinggian
    .stick = Geser ke atas di Tembak untuk naik
lesson-rest = Lepaskan, pesawat mengikuti ketinggian cincin
    .touch = Istirahatkan jempol. Pesawat mengikuti ketinggian cincin
    .glide = Lepaskan, pesawat melayang turun perlahan
    .one-touch = Naik dengan ketukan singkat untuk menjaga ketinggian
lesson-dive = Tahan { $first } untuk menukik
    .touch = Sentuh dan geser jempol ke bawah untuk menukik
    .one-touch = Lepas Naik untuk menukik
    .stick = Geser ke bawah di Tembak untuk turun
lesson-turn = Tekan { $first } untuk putar balik
    .touch = Sentuh panah U untuk putar balik
lesson-gate = Cincin lebar adalah gerbang. Kamu harus melewatinya
lesson-speed = Ngebut itu untung: di laju penuh, nilai cincin tiga kali lipat
lesson-fire = Tahan { $first } untuk menembak
    .touch = Tahan tombol bidik untuk menembak
lesson-dash = Tekan { $first } untuk Lesat. Isi dengan aksi
    .touch = Sentuh tombol petir untuk Lesat. Isi dengan aksi
lesson-snap = Terbang lurus sampai ia tersentak talinya
lesson-lure = Belok tajam dekat pilar agar pengejar menabraknya
lesson-slice = Tekan { $first } untuk Lesat menembus tali merah
    .touch = Sentuh tombol petir untuk Lesat menembus tali merah
lesson-wrap = Pancing pengejar mengitari pilar agar talinya terlilit

## Keys

key-name =
    .Left = Kiri
    .Right = Kanan
    .Up = Atas
    .Down = Bawah
    .Space = Spasi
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
hud-climb = Naik
hud-dash = Lesat
hud-next-item = Ganti
hud-feats = { $feat } ×{ $count }
hud-crash = Tabrakan
hud-leash = Terus, sentak mereka
hud-snapped = Lumpuh: balik, tembak
hud-hooked = Terkait! Balik dan tarik
hud-skip = Tekan Tembak untuk lewati
    .touch = Ketuk untuk lewati
hud-too-hot = Panas: naik!
hud-checkpoint = Titik simpan
hud-away = { $metres } m lagi
hud-goal-above = naik
hud-goal-below = turun
hud-goal-behind = putar balik
hud-gate-missed = Gerbang terlewat. Kembali!
hud-challenge-met = Tercapai: kini menangkan
hud-challenge-lost = Tantangan gagal
hud-left = lagi
hud-of-needed = dari target { $count }
hud-to-finish = lanjut ke finis
hud-to-go = lagi
hud-place = Posisi { $place } dari { $all }
hud-pursued = Unggul { $metres } m
hud-overrun = Tersusul: percepat!
hud-behind = Jaga jarak
hud-getaway = Hampir lolos
hud-wards = Lindungi
hud-hold-out = bertahan
hud-wave = Gelombang { $number }
hud-edge = Batas arena
part-hull = Lambung
    .about = Satu batang per hantaman
part-multiplier = Pengali
    .about = Naik oleh cincin, aksi, dan tembakan
part-speed = Bonus laju
    .about = Makin cepat, makin banyak poin
part-radar = Radar
    .about = Titik merah adalah musuh
part-gauge = Ketinggian
    .about = Tinggimu dan tinggi tujuan
part-objective = Sasaran
    .about = Syarat untuk menang
part-goal-arrow = Penanda
    .about = Ke cincin atau target berikut
part-gate = Gerbang
    .about = Wajib dilewati
part-mirror = Spion
    .about = Menampilkan pengejarmu
part-threat = Ancaman
    .about = Musuh atau peluru di luar layar
part-enemy = Musuh
    .about = Ada drone di bawahnya
part-danger = Bahaya
    .about = Serangan datang: belok!
part-dash = Lesat
    .about = Tiap busur satu muatan
part-turn = Putar balik
    .about = Berbalik dalam sedetik
part-recentre = Pusatkan
    .about = Posisi ini menjadi lurus
legend-tilt = Kemiringan
    .about = Posisi ponselmu
legend-score = Skor
    .about = Poinmu sejauh ini
legend-height-sign = Di atas tujuan
    .about = Naik, pas, atau menukik
legend-clock = Jam
    .about = Sisa waktumu
legend-loss-bar = Di bawah tugas
    .about = Seberapa dekat kekalahan
legend-leash-bar = Di atas spion
    .about = Tali mereka: terus terbang
legend-weapon = Senjata
    .about = Nama dan kekuatannya
legend-sights = Bidikan
    .about = Arah tembakanmu
legend-headline = Pesan
    .about = Peringatan, tips, cerita

## Shared words

best = Rekor { $score }
    .earlier-rules = aturan lama
    .earlier-course = lintasan lama
    .assisted = dibantu
count-of = { $count } / { $all }
count-of-tight = { $count }/{ $all }
percent = { $number }%
medal-for-a-win = Menang
menu = Menu
ok = Oke
cancel = Batal
fly = Terbang
watch = Tonton
days = { $days } hari
gap-ahead = unggul { $seconds } dtk
gap-behind = kalah { $seconds } dtk
gap-points-ahead = Unggul { $points } poin
gap-points-behind = Tertinggal { $points } poin
rings = Cincin
time = Waktu
score = Skor

## The title

title-play = Main
title-continue = Lanjutkan
title-mission = { $number } · { $name }
title-missions = Misi
title-hangar = Hanggar

## The Daily

daily-title = Harian, { $date }
daily-today = Hari ini
daily-streak = Runtunan { $days } hari
monday = Sen
tuesday = Sel
wednesday = Rab
thursday = Kam
friday = Jum
saturday = Sab
sunday = Min
daily-clock = Kejar waktu
    .brief = Waktunya mepet. Jaga kecepatan, dan pakai Lesat di jalur lurus.
daily-race = Balapan
    .brief = Tiga rival terbang bersamamu. Finis pertama atau kedua.
daily-pursuit = Dikejar
    .brief = Dinding menyapu lembah di belakangmu. Jangan sampai tersusul.
daily-loan = Pinjaman
    .brief = Semua memakai pesawat pinjaman yang sama, apa pun isi hanggarnya.
daily-barrage = Gempuran
    .brief = Mortir terus jatuh ke arah lajumu. Belok saat X merah muncul.
daily-infestation = Wabah
    .brief = Kawanan menanti di sepanjang lintasan, dan senjatamu langsung berdaya penuh.
daily-thin-air = Udara tipis
    .brief = Naik dan turunmu 50% lebih cepat. Ketuk ringan.

## The hangar

hangar-ships = Pesawat
hangar-paints = Cat
hangar-trails = Jejak
hangar-locked = Perlu { $stars } bintang lagi. Tiap medali dan tantangan bernilai satu bintang.
rating-speed = Laju
rating-turn = Belok
rating-hull = Lambung
rating-guns = Senjata
unlock-ship = pesawat baru, { $name }
unlock-paint = cat { $name }
unlock-trail = jejak { $name }

## The guide

guide-flying = Terbang
guide-hud = Layar
guide-rules = Aturan
guide-sentence = { $text }.
guide-feats = Aksi
    .about = Tiap aksi memberi skor, menaikkan pengali, dan mengisi Lesat.
guide-enemies = Musuh
guide-statistics = Statistik
guide-steer = Belok
    .touch = Turunkan sisi kiri atau kanan ponsel.
    .keys = Tahan { $first } atau { $second }.
    .pad = Dorong stik ke kiri atau kanan.
guide-thrust = Laju
    .touch = Jauhkan tepi atas ponsel untuk melaju, dekatkan untuk mengerem.
    .keys = { $first } mempercepat, { $second } mengerem. Jika dilepas, pesawat melaju tetap.
    .pad = Dorong stik untuk melaju, tarik untuk mengerem.
guide-rest = Ketinggian
guide-fire = Tembak
    .touch = Tahan tombol bidik. Senjata otomatis mengikuti tinggi sasaran.
    .keys = Tahan { $first }. Senjata otomatis mengikuti tinggi sasaran.
guide-dash = Lesat
    .touch = Sentuh petir untuk melesat menembus tembakan dan drone.
    .keys = Tekan { $first } untuk menembus tembakan dan drone.
guide-marker = Penanda
    .about = Menunjuk cincin atau sasaran berikutnya. Cincin hijau lebih bernilai, dan tersembunyi.
guide-gates = Gerbang
    .about = Cincin boleh terlewat, gerbang tidak. Jika gerbang terlewat, kembalilah.
guide-speed = Ngebut itu untung
    .about = Nilai cincin dan aksi naik saat kamu melaju, hingga tiga kali lipat.
guide-danger = X merah
    .about = Menandai musuh yang akan menyerang, atau tempat yang akan dihantam.
guide-score = Pengali
    .about = Naik oleh cincin, aksi, dan musuh yang jatuh, hingga ×10. Hantaman mengurangi 2.
guide-crashes = Tabrakan
    .about = Menabrak batu atau dinding dihitung satu hantaman. Menyerempet hanya memperlambat.
guide-leash = Tali
    .about = Tiap drone terikat tali. Terbanglah melewati ujungnya, dan ia tersentak.
guide-stars = Bintang
    .about = Tiap medali dan tantangan memberi bintang untuk membuka pesawat, cat, dan jejak.
guide-feat-figures = { $points } poin · { $done } kali
guide-enemy-figures = Nyawa { $health } · { $points } poin
guide-unmet = Belum bertemu
    .about = Setelah ia melihatmu, cara mengalahkannya muncul di sini.
statistic-stars = Bintang
statistic-streak = Runtunan harian
statistic-longest-streak = Rekor runtunan
statistic-wins = Menang
statistic-flights = Terbang
statistic-time = Jam terbang
statistic-distance = Jarak
statistic-kills = Musuh jatuh
statistic-dashes = Lesat
hours-and-minutes = { $hours ->
        [0] { $minutes } mnt
       *[other] { $hours } j { $minutes } mnt
    }
kilometres = { $number } km

## The mission map

map-world = Dunia { $number }
map-skip-to = Lompat
map-locked = Terkunci
map-win-first = Menangkan misi { $number } untuk membukanya.
map-win-or-skip = Menangkan misi { $number } untuk membuka ini, atau lewati. Hanya satu misi yang boleh terlewat.
map-refusal = Menangkan misi sebelumnya untuk membukanya.

## The player's own levels

levels-heading = Levelku
levels-invitation = Buat lintasan sambil terbang
    .about = Cincin dipasang di sepanjang jalurmu. Taruh gapura, musuh, dan bonus, menangkan sekali, lalu tantang temanmu.
levels-advice = File level yang kamu taruh di folder ini juga muncul di sini:
levels-make = Buat lintasan
levels-go-on = Lanjut buat
levels-paste = Tempel
levels-open = Buka file
levels-no-folder = Sistem ini tak memberi game folder.
levels-fault-at-line = Baris { $line }: { $cause }
levels-misnamed = Namanya berakhiran .txt: ganti menjadi .toml
levels-reloaded = { $name } dimuat ulang.
bin-heading = Sampah
bin-nothing = Sampah kosong. Level dan draf yang kamu hapus menunggu di sini, juga penerbangan yang kamu ulangi.
bin-level = Level
bin-draft = Draf lintasan
bin-run = Penerbangan tertunda
bin-restore = Pulihkan
bin-restored = { $name } dipulihkan.
bin-empty = Kosongkan
    .question = Hapus semua isi sampah? Ini tak bisa dibatalkan.
    .delete = Hapus

## Making a course

maker-heading = Buat lintasan
maker-world = Dunia
maker-relief = Medan
    .flat = Datar
    .gentle = Landai
    .hilly = Berbukit
    .steep = Curam
maker-hour = Waktu
    .usual = Biasa
    .dawn = Fajar
    .noon = Siang
    .sunset = Senja
    .night = Malam
    .eclipse = Gerhana
maker-weather = Cuaca
    .clear = Cerah
    .storm = Badai
    .blizzard = Badai salju
    .sandstorm = Badai pasir
    .ash = Abu
maker-shuffle = Medan baru
maker-start = Mulai
maker-hint-fly = Terbang bebas: cincin dipasang di belakangmu
maker-hint-drop = Taruh sesuatu pada penanda di depan
maker-hint-finish = Jeda: urungkan atau selesai
maker-full = Lintasan tak bisa lebih panjang lagi.
maker-too-many = Lintasan tak muat objek lagi.
maker-no-room = Terlalu dekat dengan bagian lintasan lain.
maker-tally = { $rings } cincin · { $items } objek
maker-choose = Pilih objek berikutnya
maker-undo = Urungkan
maker-finish = Selesai
maker-fly-on = Terbang lagi
maker-too-short = Terbang lagi: lintasan perlu minimal { $rings } cincin.
maker-discarded = Lintasan ada di Sampah, di Levelku.
maker-unusable = Draf lintasanmu tak bisa dibuka. Draf itu ada di Sampah, di Levelku.
maker-assisted = Kamu menang dengan bantuan, jadi lintasan ini tak punya medali.
maker-prove = Menangkan sekali
    .about = Kemenanganmu menentukan medali, dan menjadi bayangan yang dilawan teman-temanmu.
maker-not-won = Belum menang
maker-measure = Medali menurut
maker-name = Nama
maker-usual-name = Rute { $world }-ku
maker-edit = Ubah
maker-saved = Tersimpan di Levelku. Ayo tantang teman!

item-arch = Gapura
item-pillar = Pilar
item-wall = Dinding
item-tunnel = Lorong
item-geyser = Geiser
item-chasers = Pengejar
item-gunship = Penembak
item-swarm = Koloni
item-turret = Meriam
item-mines = Ranjau
item-shield = Perisai
item-repair = Reparasi
item-magnet = Magnet
item-spread = Sebar
item-homing = Pelacak

## Sharing

share = Bagikan
share-send = Kirim
share-copy-link = Salin tautan
share-copy-code = Salin kode
share-copied = Tersalin. Kirim ke temanmu.
share-refused = Menu berbagi tak terbuka. Salin saja tautannya.
share-with-ghost = Plus bayanganku
share-about-link = Temanmu bisa memindai ini atau membuka tautannya, lalu main di browser apa pun.
share-about-code = Temanmu bisa memindai atau menyalin ini, lalu menempelnya di Levelku.
share-no-qr = Terlalu besar untuk kode QR, tapi masih bisa dikirim.
share-impossible = Level ini tak bisa dibagikan: { $cause }.
share-file = Simpan file
share-about-file = Level ini terlalu besar untuk tautan, jadi dikirim sebagai satu file. Temanmu membukanya dengan Tiltwing.
copy-by-hand = Browser tak mengizinkan game menyalin ini. Salinlah sendiri.
paste-by-hand = Tempel tautan atau kodenya di sini.
file-saved = File tersimpan.
file-saved-in = File tersimpan sebagai { $file }
file-not-saved = File tak bisa disimpan: { $cause }.
share-invitation = Ayo main “{ $name }” di Tiltwing!
share-dare = Bisa kalahkan aku di “{ $name }” di Tiltwing? { $result }
share-how = Salin pesan ini, lalu tekan Tempel di Levelku.
ghost-result = { $time } · { $score } poin
ghost-points = { $score } poin
ghost-of-friend = Bayangan temanmu
ghost-verified = Terbukti
ghost-unverified = Belum terbukti
level-no-brief = Ikuti panah, dan rebut emas.
level-beat-ghost = Lawan bayangannya, dan menanglah dengan skor lebih tinggi.
    .time = Lawan bayangannya, dan menang lebih cepat untuk mengalahkannya.
level-removed = { $name } ada di Sampah.
level-not-removed = Level tak bisa dihapus: { $cause }
level-not-saved = Level tak bisa disimpan: { $cause }
receive-nothing = Itu bukan tautan, kode berbagi, level, rekaman, atau cadangan Tiltwing.
receive-failed = Tak ada yang terbaca: { $cause }
receive-bad-code = Kode berbagi itu tak bisa dibuka: { $cause }.
receive-bad-level = Level itu tak bisa dibuka. { $cause }
receive-bad-file = File itu tak bisa dibuka: { $cause }.
receive-bad-backup = Cadangan itu tidak bisa diimpor: { $cause }.
receive-forged = Rekaman itu diterbangkan ulang, dan hasilnya tak sesuai klaimnya.
receive-no-ghost = Tanpa bayangan: penerbangannya kalah, terlalu lama, atau dari versi level yang lain.
receive-better-ghost = Kamu sudah menerima penerbangan yang lebih baik di lintasan ini, jadi bayangan itu tetap dipakai.
code-name = kode berbagi
code-cut-short = ada bagian yang hilang, jadi minta lagi selengkapnya
code-damaged = isinya berubah saat dikirim, jadi minta lagi
code-newer = perlu versi Tiltwing yang lebih baru
code-malformed = bukan buatan Tiltwing
code-too-large = ukurannya melebihi batas 1 MB, atau 64 KB setelah dikompres

## A flight

countdown-hint = Pegang ponsel senyaman mungkin
no-tilt-refused = Akses gerak ditolak, jadi stik sentuh yang mengemudi. Tutup browser lalu buka game lagi, atau izinkan gerak di pengaturan situs.
no-tilt-framed = Situs ini tak memberi game data kemiringan, jadi stik sentuh yang mengemudi. Untuk memiringkan, buka game di tab sendiri.
no-tilt-insecure = Kemiringan perlu alamat https, jadi di sini stik sentuh yang mengemudi.
no-tilt-sensor = Perangkat ini tak memberi data kemiringan, jadi stik sentuh yang mengemudi.
pause-heading = Dijeda
pause-score = Skor
pause-hits = Hantaman
pause-resume = Lanjutkan
pause-restart = Ulangi
pause-undo-restart = Batal ulangi
pause-end-run = Akhiri
pause-settings = Pengaturan
pause-guide = Panduan
no-record = Dari titik simpan: tanpa rekor

choice-heading = Pilih peningkatan
choice-standing = Gelombang { $wave } · lambung { $hull }/{ $full }

replay-heading = Terbang terbaikmu
replay-none = Belum ada penerbangan utuh di sini. Yang dimulai dari titik simpan tidak direkam.
replay-other-rules = Penerbangan itu dari sebelum aturan berubah, jadi hanya tampil sebagai bayangan.

result-won = Misi selesai
result-campaign-won = Kampanye tamat
result-fell = Jatuh di gelombang { $number }
result-ended = Usai di gelombang { $number }
result-out-of-time = Waktu habis
result-outraced = Kalah cepat
result-getaway = Ia lolos
result-wards-lost = Pertahanan jebol
result-dead-end = Tak bisa menang lagi
conditions-assisted = { $difficulty } · dengan bantuan
result-ship-lost = Pesawat jatuh
result-enemies = Musuh
result-feats = Aksi
result-hull = Lambung
result-hits =
    { $count ->
        [0] mulus
       *[other] kena { $count }×
    }
result-new-best = Rekor baru
result-against-best = { $points } dari rekormu
result-seconds = { $seconds } dtk
result-friend-beaten = Bayangan temanmu kalah. Kirim balik punyamu!
result-friend-ahead = Temanmu masih unggul: { $result }
result-unlocked = Kini di hanggar: { $name }
result-next-unlock = { $stars } bintang lagi untuk { $name }
result-again = Terbang lagi
result-checkpoint = Titik simpan
    .note = tak mencetak rekor
loss-ground = Kamu menabrak tanah. Naiklah sebelum lereng, atau kurangi laju.
loss-solid = Kamu menabrak dinding. Rem, atau serempet saja.
loss-lava = Kamu terbakar lava. Naiklah saat ada peringatan.
loss-hazard = Kamu terkena bahaya. Selalu ada tandanya: tunggu, atau memutar.
loss-shot = Kamu tertembak. Belok saat mereka menembak, atau melesat.
loss-rammed = Kamu ditabrak. Belok tajam agar pengejar kebablasan, atau tembus dengan Lesat.
loss-shielded = Drone berperisai menabrakmu. Terbang lurus sampai ia tersentak talinya, lalu balik dan tembak.
loss-serpent = Naga laut menggigitmu. Belok atau naik saat ia menegak, lalu tembak selagi ia lumpuh.
loss-tether = Kamu menabrak tali yang tegang. Tembus dengan Lesat, atau lewat atasnya.
loss-reeled = Kamu terseret masuk. Putar balik, dan tarik sampai talinya putus.
loss-mine = Ranjau meledak di dekatmu. Tembak dari jauh.
loss-beam = Kamu terkena sinar tandem. Tembak salah satunya, atau melesat.
loss-shell = Kamu terkena mortir. Ia membidik arah lajumu: belok saat X merah muncul.
loss-avalanche = Kamu tergulung. Jaga kecepatan, dan melesat saat ia mendekat.
loss-race = Rivalmu lebih cepat. Miringkan ke depan, potong tikungan, dan melesat.
loss-getaway = Ia tiba di markas. Dekati, dan terus buntuti sambil menembak.
loss-wards = Perompak menerobos. Penanda menunjuk yang terdekat: tembak itu dulu.
loss-anchor-cut = Jangkar jatuh, jadi sasarannya tak bisa kembali. Biarkan ia berdiri.
loss-wrecked = Sasaran atau cincin hancur bersama kendaraannya.
loss-no-guards = Tak ada penjaga untuk disentak ke sasaran berzirah. Jangan tembak mereka.
loss-no-targets = Terlalu sedikit sasaran yang masih terjangkau.
loss-stranded = Kendaraan berhenti dan tak akan pernah tiba.
loss-no-exit = Tak ada jalan ke tujuan berikutnya di level ini.
loss-time = Waktu habis. Aksi mengisi Lesat: pakai di jalur lurus.
result-next = Lanjut
result-skip = Lewati

ending-heading = Lepas
ending-leashes = Gulungan itu hancur, dan semua tali mengendur.
ending-worlds = Di empat dunia, para drone melayang turun bagai benih.
ending-lighthouse = Di atol, mercusuar berhenti memanggil.
ending-home = Tak ada yang mengejar, Pilot. Mau ke mana?

## Settings

tab-steering = Kemudi
tab-touch = Sentuh
tab-keys = Kontrol
tab-sound = Suara
tab-display = Tampilan
tab-assists = Bantuan
tab-backup = Cadangan

setting-scheme = Pegangan
    .hint = Datar: rata berarti gas penuh
    .tilt = Bebas
    .classic = Datar
setting-steer-sensitivity = Kepekaan kemudi
setting-thrust-sensitivity = Kepekaan gas
setting-invert-steer = Balik kemudi
setting-invert-thrust = Balik gas
setting-left-handed = Kidal
    .hint = Tombol tembak di kiri
setting-touch-stick = Stik sentuh
    .hint = Satu jempol mengemudi. Geser di Tembak untuk naik atau turun
    .no-tilt = Aktif karena tak ada kemiringan. Ketuk untuk alasannya
setting-altitude-slider = Penggeser tinggi
    .hint = Atur ketinggian tanpa perlu menahan
setting-one-touch = Ketinggian satu sentuhan
    .hint = Saat dilepas, turun cepat dan tidak melayang
setting-toggle-climb = Naik tanpa ditahan
    .hint = Tekan sekali untuk naik, sekali lagi untuk berhenti
setting-toggle-fire = Tembak tanpa ditahan
    .hint = Tekan sekali untuk menembak, sekali lagi untuk berhenti
setting-rumble = Getaran
    .hint = Rasakan benturan dan aksi di gamepad
setting-game-speed = Kecepatan gim
    .hint = Jika diperlambat, tanpa medali dan bintang
setting-haptics = Getaran
    .hint = Rasakan sentuhan dan hantaman
    .system-off = Aktifkan juga getaran sentuh di pengaturan ponsel
setting-mouse-steering = Kemudi mouse
    .hint = Kursor memiringkan ponsel
setting-music = Musik
setting-effects = Efek
setting-engine = Mesin
setting-quality = Kualitas
    .hint = Rendah lebih lancar dan dingin
    .auto = Otomatis
    .low = Rendah
    .medium = Sedang
    .high = Tinggi
setting-frame-limit = Batas frame
    .hint = 30 hemat baterai; Maks mengikuti layar
    .thirty = 30
    .sixty = 60
    .display = Maks
setting-camera-roll = Kamera miring
    .hint = Cakrawala miring saat belok
setting-camera-shake = Guncang kamera
    .hint = Hantaman mengguncang layar
setting-full-screen = Layar penuh
    .hint = Bisa juga dengan { $key }
setting-figures = Data frame
    .hint = Tampilkan waktu frame saat bermain
setting-difficulty = Kesulitan
    .hint = Mulai penerbangan berikutnya. Kadet: tanah aman
    .cadet = Kadet
    .pilot = Pilot
    .ace = Jagoan
setting-ring-pull = Tarikan cincin
    .hint = Tarikan halus ke tinggi cincin berikutnya
setting-auto-fire = Auto-tembak
    .hint = Senjata terus menembak
setting-no-damage = Kebal
    .hint = Serangan tidak merusak, tetapi tanpa medali dan bintang
setting-ghost = Bayangan
    .hint = Lawan rekor terbaikmu
setting-reduced-motion = Kurangi gerakan
    .hint = Tanpa miring, guncang, intro, atau menu geser

language-system = Ikuti sistem
language-no-font = Perangkat ini tak punya font bahasa itu, jadi game tetap berbahasa Inggris.
setting-text-size = Ukuran teks
    .hint = Otomatis mengikuti sistem
    .auto = Otomatis
    .normal = Normal
    .large = Besar
    .largest = Terbesar

preview-heading = Coba
preview-virtual = Mengikuti tombol kemudi atau stik
preview-recentre = Pusatkan

control-left = Belok kiri
control-right = Belok kanan
control-faster = Percepat
control-slower = Perlambat
control-climb = Naik
control-fire = Tembak
control-dash = Lesat
control-dive = Turun
control-turn = Putar balik
keys-waiting = Tekan tombol…
keys-reset = Reset tombol
keys-reset-hint = Panah atau { $letters }, Spasi, dan { $fire }
keys-reserved = { $key } punya fungsi sendiri, pilih tombol lain.
settings-height = Ketinggian dan sakelar
    .hint = Cara naik, turun, dan menembak
settings-keyboard = Papan ketik
settings-gamepad = Gamepad
pad-waiting = Tekan tombol…
buttons-move = Pindahkan tombol
buttons-reset = Reset
buttons-advice = Seret tombol untuk memindahkannya. Minus dan plus mengubah ukurannya.

export = Ekspor
    .hint = Simpan rekor, bayangan, level, dan pengaturan ke satu file
import = Impor
    .hint = Gabungkan file itu dengan progres di sini. Rekor tak akan turun
backup-advice = Untuk pindah perangkat, ekspor, salin filenya, lalu impor. Keduanya memakai folder ini:
backup-advice-phone = Menghapus game juga menghapus progresmu. Ekspor dulu, dan simpan filenya di tempat aman, misalnya di cloud.
backup-advice-web = Progres disimpan di browser ini, dan bisa terhapus jika kamu lama tak main. Ekspor sesekali.
backup-advice-safari = Browser bisa menghapus progres jika kamu lama tak main. Aplikasi Layar Utama lebih aman, tapi mulai kosong: ekspor di sini, tambahkan game, lalu impor di sana.
backup-advice-home-screen = Sudah main di browser? Ekspor progresmu di sana, lewat Pengaturan dan Cadangan, lalu impor di sini.
export-failed = Cadangan tak dibuat: { $cause }.
export-nothing = Belum ada progres untuk diekspor.
export-incomplete = Cadangan tak dibuat karena ada file simpanan yang rusak atau tak terbaca.
export-exists = sudah ada file dengan nama itu
import-done = Ditambahkan dari cadangan: { $list }
    .records = rekor { $count }
    .levels = level { $count }
    .drafts = draf { $count }
    .runs = penerbangan tertunda { $count }
    .ghosts = bayangan { $count }
    .settings = pengaturan { $count }
    .removed = di Sampah { $count }
import-nothing-new = Semua isi cadangan itu sudah kamu punya.
import-failed = { $file }: tak bisa diimpor: { $cause }
import-foreign = ini bukan cadangan Tiltwing
import-none = Di folder itu tak ada file yang namanya memuat tiltwing-progress.

## Diagnostics

diagnostics-heading = Diagnostik
    .hint = Lampiran untuk laporan bug
diagnostics-copy = Salin
diagnostics-copied = Diagnostik disalin ke papan klip.
diagnostics-unknown = tak diketahui
diagnostics-none = tak ada
diagnostics-system = Sistem
    .value = Tiltwing { $version } di { $system }
diagnostics-gpu = GPU
diagnostics-driver = Driver
diagnostics-bits = Bit
    .value = warna { $colour }, kedalaman { $depth }
diagnostics-window = Jendela
    .value = { $width } × { $height }, densitas { $density }
diagnostics-rate = Frame
    .value = layar { $display }, game { $game }
diagnostics-sensor = Sensor
    .gravity = gravitasi, { $rate }
    .accelerometer = akselerometer saja, { $rate }
diagnostics-audio = Audio
    .value = { $rate }, buffer { $frames } frame, { $underruns } underrun
diagnostics-heat = Suhu
    .normal = normal
    .hot = panas
    .very-hot = sangat panas
diagnostics-panic = Crash terakhir
hertz = { $number } Hz

## Frame figures

figures-frame-median = Frame, median
figures-frame-slow = Frame, P99
figures-step-median = Langkah, median
figures-draw-calls = Draw call
figures-triangles = Segitiga
figures-render-scale = Skala render
milliseconds = { $number } ms

## Credits

credits-heading = Kredit
credits-licences = Lisensi
credits-version = Versi { $version }{"  ·  "}Tanpa akun, iklan, atau jaringan
credits-game = Game
    .credit = Perangkat lunak bebas, berlisensi MIT atau Apache 2.0
credits-art = Seni dan suara
    .credit = Semua model, ikon, dan nada dibuat oleh kode game
credits-typeface = Font
    .credit = Inter, karya Inter Project Authors, berlisensi SIL OFL 1.1
credits-crates = Dibuat dengan
    .credit = Rust, macroquad, kira, glam, gilrs, serde, dan lainnya
credits-more = Lisensi ada di halaman-halaman berikut.

## Saves

stored-profile = Profilmu
stored-recording = Rekamanmu
stored-run = Penerbangan tertundamu
stored-progress = File progresmu
stored-ghost = Bayangan temanmu
stored-draft = Draf lintasanmu
stored-level = Levelmu
save-restored = { $what } rusak, jadi cadangannya dimuat. File yang rusak: { $file }.
save-damaged = { $what } rusak dan tak bisa dimuat. File yang rusak: { $file }.
save-newer = { $what } berasal dari Tiltwing yang lebih baru, jadi versi ini tak akan menimpanya.
save-unreadable = { $what } tak bisa dibaca, dan tak akan ditimpa: { $cause }.
save-failed = { $what } tak bisa disimpan: { $cause }.
save-no-folder = Tak ada folder untuk menyimpan, jadi progres hilang saat kamu keluar.
save-no-storage = Browser ini tak mengizinkan game menyimpan, jadi progres hilang saat kamu keluar. Ekspor di Pengaturan, atau pakai browser lain.
save-too-large = ukurannya melebihi batas { $megabytes } MB
save-other-copy = Jendela lain telah menyimpan versinya sendiri. Versi itu ada di Sampah, di Levelku.
disk-full = penyimpanan penuh
disk-read-only = penyimpanan hanya-baca
disk-denied = izin ditolak
disk-not-found = berkas tidak ditemukan
file-foreign = jenis berkas Tiltwing ini tidak sesuai
file-damaged = berkasnya rusak atau terpotong
file-malformed = isinya tidak valid
run-adapted = Game sudah berubah sejak penerbangan ini. Progresmu aman; musuh mulai dari awal.
run-not-resumed = Penerbanganmu tak bisa dilanjutkan: { $cause }.
run-ended-elsewhere = Penerbangan itu tak lagi tersimpan. Mungkin sudah selesai di jendela lain.

## Notices

pad-connected = Gamepad tersambung.
pad-disconnected = Gamepad terputus.
trace-failed = Log pelacakan tak bisa ditulis: { $cause }.
score-banked = Skormu, { $score }, disimpan.
phone-is-hot = Ponsel panas, jadi grafis disederhanakan sampai dingin.
graphics-failed = driver grafis tak bisa menjalankan game: { $cause }

## What is wrong with a level

fault-in-table = { $table } { $predicate }
fault-in-value = `{ $key }` { $predicate }
fault-top-table = level ini

fault-unreadable = tak bisa dibaca: { $cause }
fault-too-large = ukurannya melebihi batas { $megabytes } MB
fault-not-text = ini bukan teks UTF-8 atau UTF-16 dengan BOM: simpan file sebagai UTF-8
fault-damaged-png = tak bisa dibaca sebagai PNG: { $cause }
fault-not-png = ini gambar { $format }: simpan sebagai PNG
fault-too-many-pixels = pikselnya terlalu banyak: batasnya { $limit } per sisi
fault-coloured = gambarnya berwarna: simpan sebagai skala abu-abu
fault-image-not-sent = peta ketinggiannya tak ikut terkirim: minta pengirim memakai Bagikan di Levelku, yang mengirim keduanya
fault-no-such-level = tak ada file maupun level bawaan dengan nama itu (lihat daftarnya di `tiltwing levels`)
fault-too-large-to-be-a-level = ukurannya terlalu besar untuk file level
fault-not-toml = ini bukan TOML yang valid: { $cause }
fault-newer-format = bernilai { $format }, tapi Tiltwing ini hanya membaca hingga format { $known }: perlu versi lebih baru
fault-backslash = garis miring terbalik dalam petik ganda memulai escape: untuk path, tulis `/`
fault-no-break-space = ada spasi tak terputus: ketik spasi biasa
fault-curly-quotes = ada tanda petik lengkung: ketik yang lurus
fault-dash = ada tanda pisah sebagai minus: ketik tanda hubung
fault-too-deep = lebih dari { $deepest } kurung terbuka di sini
fault-unknown-name = tak boleh `{ $word }`: { $advice }
fault-did-you-mean = maksudmu `{ $name }`?
fault-use-one-of = pakai salah satu dari { $names }
fault-unknown-key = kunci `{ $word }` tak dikenal di { $table }: { $advice }
fault-key-twice = `{ $key }` ditulis dua kali di { $table }
fault-needs-key = memerlukan `{ $key }`
fault-wrong-type = harus berupa { $wanted }, tapi tipenya { $found }
fault-type-number = angka
fault-type-text = teks dalam tanda petik
fault-type-flag = true atau false
fault-type-list = daftar
fault-type-table = tabel
fault-single-brackets = harus berupa daftar: awali tiap tabel dengan kurung siku ganda
fault-not-whole = harus bilangan bulat, bukan { $number }
fault-not-finite = harus bilangan berhingga, bukan { $number }
fault-vast = terlalu besar, yaitu { $number }
fault-negative = tak boleh negatif, tapi bernilai { $value }
fault-out-of-range = harus dari { $low } sampai { $high }, bukan { $value }
fault-wrong-length = harus berisi { $most } entri, bukan { $length }
fault-too-short = harus berisi minimal { $least } entri, bukan { $length }
fault-too-long = harus berisi maksimal { $most } entri, bukan { $length }
fault-misplaced = hanya berlaku dengan { $belongs }
fault-past-edge = mencapai ({ $x }, { $y }), di luar arena yang membentang ±{ $half_size }
fault-over-ceiling = mencapai ketinggian { $z }, di luar arena yang batas atasnya { $ceiling }
fault-too-many = jumlahnya melebihi batas { $limit }
fault-too-many-anchors = membuat jumlah benda dan jangkar melebihi batas { $limit }
fault-too-dense = terlalu padat di dekat ({ $x }, { $y }): bobot benda di sana { $weight }, padahal batasnya { $limit }. Sebarkan atau kurangi
fault-too-many-among-solids = terlalu banyak untuk benda dan bahaya di dekatnya: bebannya { $load }, padahal batasnya { $limit }. Kurangi atau jauhkan
fault-ring-shape = memerlukan tepat satu dari `position`, `trail`, dan `circle`
fault-flat-with-peaks = tak bisa datar sekaligus berpuncak atau berlembah: pakai kind = "hills"
fault-valley-points = hanya boleh berisi total { $limit } titik
fault-image = merujuk ke { $file }, tapi { $cause }
fault-no-rings = meminta cincin, tapi level ini tak punya cincin
fault-no-enemies = berupa perburuan, tapi level ini tak punya musuh
fault-outlasts-limit = bernilai { $limit }, jadi pemain kalah sebelum sempat bertahan { $seconds } detik
fault-ring-on-edge = punya satu di ({ $x }, { $y }), dalam { $edge_margin } m dari tepi, tempat pesawat diputar balik
fault-ring-too-far = punya satu sejauh { $distance } m dari start, terlalu jauh untuk `time_limit` { $limit }
fault-target-too-high = punya sasaran { $over_ceiling } m melewati batas atas, terlalu tinggi untuk ditembak atau dipancing
fault-arena-too-small = punya `{ $id }`, yang perlu `half_size` minimal { $room } agar bisa dilawan
fault-wave-too-late = punya sasaran di gelombang { $wave }, yang tak sempat muncul dalam `time_limit` { $limit }
fault-anchor-ends-hunt = punya sasaran yang harus muncul lagi untuk mencapai { $count }, jadi level kalah jika jangkarnya ditembak jatuh
fault-challenge-no-win = punya tantangan yang perlu kemenangan, tetapi level ini tak pernah berakhir menang
fault-challenge-too-many = punya tantangan yang meminta { $count }, tetapi level ini paling banyak memberi { $most }
fault-challenge-needs-objective = punya tantangan yang perlu tujuan jenis { $kinds }
fault-challenge-other-ship = punya tantangan yang perlu pesawat `{ $wanted }`, tetapi level ini selalu memakai `{ $given }`
fault-challenge-too-quick = punya tantangan yang meminta menang di bawah { $seconds } dtk, tetapi menang perlu setidaknya { $least } dtk
fault-challenge-must-shoot = punya tantangan yang melarang menembak, tetapi satu sasaran di level ini hanya bisa ditembak jatuh
fault-medals-mixed = tidak bisa dipakai bersama `bronze`, `silver`, atau `gold`: level memberi medali menurut skor atau waktu
fault-medals-untimed = memberi medali menurut waktu, tetapi level ini tidak bisa dimenangkan lebih cepat: pakai `bronze`, `silver`, dan `gold`
fault-medal-not-faster = harus kurang dari `{ $other }`, karena medali yang lebih baik butuh waktu lebih cepat
fault-gap-outside = harus di dalam dindingnya, yang lebarnya { $width } m dan tingginya { $height } m
fault-mover-too-fast = menggerakkan sebagian bendanya { $speed } m/dtk, padahal batasnya { $limit }: tambah `seconds`
fault-path-goes-nowhere = harus menuju suatu tempat: nilainya relatif terhadap posisi benda
fault-nothing-named = tak boleh `{ $word }`: tak ada benda, bahaya, musuh, atau kendaraan dengan `name` itu
fault-cannot-start = tak bisa memulai `{ $name }`: perlu penggerak, bahaya, kendaraan, atau musuh gelombang pertama yang tak dimulai hal lain
fault-cannot-stop = tak bisa menghentikan `{ $name }`: perlu bahaya yang tak dihentikan hal lain
fault-cannot-open = tak bisa membuka `{ $name }`: perlu benda yang tak punya gerakan lain
fault-cannot-destroy = tak boleh `{ $name }`: perlu musuh, atau benda dengan `health`
fault-cannot-shed = tak bisa melepas `{ $name }`: perlu benda dengan `health`, `mover`, atau `rides`
fault-fork-leads-nowhere = memerlukan jalur yang meninggalkan lintasan dengan `in_order = true` lalu bergabung lagi dengannya
fault-cannot-shed-target = tidak dapat melepas `{ $name }`: benda itu sasaran, sehingga tujuannya tidak akan pernah selesai
fault-cannot-snap = tak boleh `{ $name }`: perlu musuh yang bisa disentak
fault-not-a-solid = tak boleh `{ $name }`: perlu sebuah benda
fault-one-condition = memerlukan tepat satu dari `zone`, `time`, `rings`, `kills`, `destroyed`, `snapped`, `objective`, dan `won`
fault-enemy-in-solid = punya satu di ({ $x }, { $y }, { $z }), terbenam dalam benda
fault-colour = harus enam digit heksadesimal, misalnya "#c83828"
fault-ring-in-solid = punya cincin di ({ $x }, { $y }) yang terbenam dalam benda
fault-start-in-solid = menaruh pesawat di dalam benda
fault-both-objectives = tak bisa dipakai bersama `[[objectives]]`: pilih salah satu
fault-for-whole-level = berlaku untuk seluruh level, jadi tulis di satu tujuan saja
fault-endless-in-sequence = tak boleh tanpa akhir, karena ada tujuan lain sebelum atau sesudahnya
fault-with-trail = `trail` atau `circle`
fault-with-circle = `circle`
fault-with-survive = kind = "survive", "defence", atau "assault": untuk tenggat, pakai `time_limit`
fault-with-count = kind = "rings" atau "hunt", atau jenis lain yang punya cincin atau sasaran
fault-with-end = `route` tanpa `circuit`
fault-with-no-range = sinar tanpa `range`
fault-with-no-holder = grup tanpa `held_by`
fault-with-green-trail = `trail` dengan `worth` di atas 1 dan tanpa `rides`
fault-with-no-tie = grup tanpa `tied_to`
fault-with-post = tiang: benda padat yang diam dan tegak, lebar paling besar 40 m dan tinggi paling kecil 40 m
fault-with-no-subject = `show` tanpa `subject`
fault-with-engine = jenis yang bergerak
fault-with-guns = jenis yang menembak
fault-cannot-hold = tak boleh `{ $name }`: perlu tepat satu benda, dengan `health`
fault-not-one-vehicle = tak boleh `{ $name }`: perlu tepat satu kendaraan dengan `name` itu
fault-rider-above-ground = adalah posisi di kendaraan, jadi tak bisa `above_ground`
fault-route-goes-nowhere = memerlukan `route` atau `circuit` yang menuju suatu tempat
fault-never-arrives = punya `circuit`, jadi tak akan pernah tiba
fault-boss-without-body = memerlukan benda yang menaikinya lewat `rides`
fault-boss-phases = memerlukan { $count } `[[objectives]]`, satu untuk tiap fase
fault-no-rivals = berupa balapan, tapi tak ada kendaraan `rival`
fault-no-ward = tak punya apa pun untuk dijaga: beri satu benda `health` dan `ward = true`

## Outside the game

page-no-webgl = Tiltwing memerlukan WebGL 2, yang tak tersedia di browser ini. Coba browser yang lebih baru, atau aktifkan akselerasi grafisnya.
page-restart = Mulai lagi

store-subtitle = Miringkan, terbang, sentak!
store-summary = Miringkan ponsel, jelajahi lima dunia, kelabui drone bertali, tantang temanmu.
store-keywords = terbang,pesawat,antariksa,miring,balap,arkade,offline,3D,tembak,editor level
store-about = Miringkan ponsel untuk berbelok dan melaju, sentuh untuk naik, dan bawa pesawatmu menembus cincin di atas pulau, ngarai, es, lava, dan bulan. Tiap drone yang memburumu terikat tali: pancing ia terlalu jauh, dan talinya menyentaknya hingga tak berdaya.
store-content = Ada 25 misi dengan lima bos dan 75 tantangan, empat pesawat untuk diraih, lintasan baru tiap hari, dan gelombang tanpa akhir.
store-sharing = Buat lintasanmu sendiri cukup dengan terbang, lalu kirim ke teman sebagai tautan atau kode QR, beserta bayanganmu untuk dilawan.
store-privacy = Tiltwing tidak mengumpulkan data apa pun. Tanpa akun, iklan, pembelian, atau pelacakan, dan tak pernah memakai jaringan. Progresmu tetap di perangkatmu, dan lintasan hanya keluar saat kamu membagikannya.
