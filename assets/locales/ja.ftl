# Model-written, and not reviewed by a native speaker.

## The language itself

language-name = 日本語
number-group = {","}
number-decimal = {"."}
date = { $year }年{ $month }月{ $day }日

## Content

world-atoll = 環礁
world-canyon = 峡谷
world-glacier = 氷河
world-ember = 火山
world-orbit = 軌道

weapon-bolt = 通常弾
weapon-spread = 拡散弾
weapon-homing = 誘導弾
weapon-lance = 貫通弾

pickup-shield = シールド
    .running = シールド
pickup-repair = 機体を修理
pickup-magnet = リング磁石
    .running = 磁石
pickup-weapon = { $weapon } { $power }

boss-carrier = 空母：光るコアを撃て

feat-bullseye = ど真ん中
    .about = リングのちょうど中心をくぐる。
    .challenge = ど真ん中{ $count }回
feat-near_miss = 紙一重
    .about = 敵弾をかすめる。または高速で障害物をかすめる。
    .challenge = 紙一重{ $count }回
feat-skim = 地走り
    .about = 地面すれすれを全速で2秒間飛ぶ。
    .challenge = 地走り{ $count }回
feat-thread = 針通し
    .about = 狭いすき間を、触れずに抜ける。
    .challenge = 針通し{ $count }回
feat-streak = 連続撃破
    .about = 敵を3機、立て続けに倒す。
    .challenge = 連続撃破{ $count }回
feat-snap = スナップ
    .about = 追っ手を鎖の限界まで誘い出す。引き戻された敵は無防備になり、得点2倍。
    .challenge = スナップ{ $count }回
feat-lure = 誘い込み
    .about = 壁ぎわで急旋回し、背後の追っ手を激突させる。
    .challenge = 誘い込み{ $count }回
feat-cut = 鎖断ち
    .about = アンカーを壊し、群れをまとめて落とす。
    .challenge = 鎖断ち{ $count }回

enemy-chaser = チェイサー
    .about = 体当たりしてくる。正面から撃つか、振り切るか、急旋回でかわそう。エンドレスには自機より速いものもいる。
enemy-interceptor = 迎撃機
    .about = 先回りして止まり、一直線に突進する。止まった瞬間に撃つか、旋回しよう。
enemy-gunship = ガンシップ
    .about = 距離を取り、進路を読んで撃つ。蛇行して近づこう。
enemy-swarmer = スウォーマー
    .about = 必ず群れで体当たりしてくる。おびき出し、反転して撃ち込もう。
enemy-rover = ローバー
    .about = 地上を走り、空へ撃ってくる。直進を避け、遠くから撃とう。
enemy-carrier = 空母
    .about = スウォーマーを放ち、装甲はどんな弾も弾く。外周の4つのコアを壊そう。
enemy-warden = 番人
    .about = シールドを構えて突っ込んでくる。スナップか誘い込み、ダッシュで倒そう。
enemy-turret = 砲台
    .about = 見えるものは何でも撃つ。物陰に隠れるか、蛇行しよう。
enemy-mine = 機雷
    .about = 短い鎖で漂い寄り、爆発する。遠くから撃つか、全速で抜けよう。
enemy-tandem = タンデム
    .about = 2機の間に張ったビームでなぎ払う。どちらかを撃とう。

ship-tiltwing = Tiltwing
    .about = 何でもこなすが、一番はない。
ship-wren = レン
    .about = 小さく身軽。技によるダッシュ回復が2倍。
ship-swift = スイフト
    .about = 高速だが大回りで、装甲は薄い。技の得点+30%。
ship-condor = コンドル
    .about = 速射砲と厚い装甲を備えた、大型の重量機。

paint-pearl = 真珠
paint-lagoon = ラグーン
paint-rescue = 救難隊
paint-cobalt = 瑠璃
paint-blossom = 桜
paint-venom = 猛毒
paint-midnight = 宵闇
paint-gilt = 金箔

trail-ion = イオン
trail-aurora = オーロラ
trail-morse = モールス
trail-comet = 彗星
trail-stardust = 星くず
trail-spectrum = 七色

upgrade-plating = 追加装甲
    .about = 機体の耐久が1増える。
upgrade-rapid-fire = 速射
    .about = 連射速度が約2割上がる。
upgrade-heavy-shot = 強装弾
    .about = すべての弾の威力が1上がる。
upgrade-tail-gun = 後部機銃
    .about = 射撃のたび、真後ろにも1発撃つ。
upgrade-capacitor = 蓄電器
    .about = ダッシュが自動で回復。重ねるほど速くなる。
upgrade-shockwave = 衝撃波
    .about = 被弾すると周囲のドローンを破壊。2つ目で範囲が2倍。
upgrade-mechanic = 整備士
    .about = 2ウェーブごとに耐久が1回復。
upgrade-overhaul = 完全整備
    .about = 耐久とダッシュをただちに全回復。

mode-daily = デイリー
    .about = コースもルールも日替わりで、全員共通。毎日クリアして連続記録を伸ばそう。逃した日も1週間は挑戦できる。
mode-endless = エンドレス
    .task = 耐え抜け
    .about = 果てなく続くウェーブ。3回ごとに強化を選べる。勝利も逃げ場もない。スコアがすべてだ。
mode-swarm = スウォーム
    .task = 群れを削れ
    .about = 空を埋める2,000機のドローン。落としても1秒で復活する。400機を撃墜せよ。
mode-classic = クラシック
    .task = リング10個
    .about = いちばんシンプルなルール。リングは順不同、チェイサーは11機、地面は無害。最速ルートを探そう。

## The built-in levels

mission-first-light = 暁の光
    .brief = 夜明け。海のアーチを抜けて灯台へ。
    .say-1 = おはよう、パイロット。灯台が一晩中呼んでいます。
    .say-2 = 緑のリングは5個分。金のリングの上を見て。
    .say-3 = 無人です。ケーブルが1本、空へ伸びているだけ。
mission-updraft = 上昇気流
    .brief = 正午。気流に乗って岩柱を越え、橋の下へ急降下して洞窟を抜けろ。
    .say-1 = ケーブルは東へ。あの白い渦で上昇できます。
    .say-2 = 前方クリア。今ダッシュすればコンボが続きます。
mission-reef-raiders = 岩礁の略奪者
    .brief = 難破タンカーはドローンの巣だ。アンカーを撃ち、船体を突き抜けろ。
    .say-1 = 鎖つきのドローンです。歓迎はされていません。
    .say-2 = 鎖の根元は赤いアンカーです。撃ってください。
    .say-3 = 誰かが据えたアンカーです。船体を抜けて脱出を。
mission-honeypot = 甘い罠
    .brief = 夕暮れ。シールド持ちの群れが黄金に居座る。スナップするか、岩へ誘い込め。
    .say-1 = 鎖が伸びきればシールドは消えます。追わせましょう。
    .say-2 = 黄金を守っているのではなく、集めているようです。
mission-leviathan = 大海蛇
    .brief = 嵐の海に大蛇が潜む。背を削り、とぐろをくぐり、頭を討て。
    .boss = 大海蛇
    .say-1 = ケーブルはすべて海の中へ。武装してください。
    .say-2 = あれも鎖つきです。背中の光るトゲを撃って。
    .say-3 = 弱ってきました。加速して、とぐろの中へ。
    .say-4 = エラが開きました。やり過ごして撃って。
mission-river-run = 激流下り
    .brief = 枝分かれする峡谷からダムの先まで、3機とレース。最下位は避けろ。
    .say-1 = 同じ方角へ向かう運び屋です。情報はダムに一番乗りした者に。
mission-gauntlet = 弾幕列車
    .brief = トンネルと高架橋を走る装甲列車を、基地に着く前に仕留めろ。
    .say-1 = あの列車が黄金を運んでいます。まず砲台を。
    .say-2 = 次は貨車。オレンジの円が出たら旋回を。
    .say-3 = 残るは機関車だけです。
mission-mesa-hop = メサ渡り
    .brief = 夜明け。回る風車の羽根をくぐり、台地から台地へ。
    .say-1 = 風力発電所です。電力はすべてケーブルの先へ。
    .say-2 = 横風です。風上へ傾けて。
mission-bounty = 賞金首
    .brief = 夜。鎖を抜けたドローンがいる。狭い谷で追い詰めろ。
    .say-1 = 自力で鎖を切った機体です。鎖の先を知っているかも。
    .say-2 = 何か投げてきます。蛇行を続けて。
    .say-3 = ポッドは全滅。とどめを。
mission-dust-devil = 砂塵の魔物
    .brief = 砂嵐をまとって歩く掘削リグ。飛来物をかわし、嵐の目から飛び込め。
    .boss = 砂塵の魔物
    .say-1 = 賞金首はこれから逃げていたのです。嵐に脚が。
    .say-2 = 嵐の上へ出て、頂上の羽根を撃って。
    .say-3 = 目が開きました。減速してデッキの下へ。
    .say-4 = 嵐がやみ、敵が逃げます。膝を撃って。
mission-slalom = スラローム
    .brief = 行く手に次々と氷の柱が倒れ込む。時間内に駆け抜けろ。
    .say-1 = ケーブルは氷原の先へ。氷は掘削でひび割れています。
mission-summit = 頂へ
    .brief = 夜明け。山頂の鉄塔まで登り、雪崩より速く下れ。
    .say-1 = 山頂に中継局。たどり着けばケーブルを逆探知できます。
    .say-2 = 探知完了、行き先は軌道上。雪が動いています。逃げて！
mission-whiteout = 白い闇
    .brief = 猛吹雪。ビーコンをたどる3台のローバーを護衛せよ。
    .say-1 = 積み荷はロケット燃料。私たちに必要なものです。
    .say-2 = 両側面から敵襲。
    .say-3 = 迫撃砲。旋回を続けて。
mission-wolf-pack = 狼の群れ
    .brief = 夜。氷の洞窟で群れが迫る。最大の武器は壁だ。
    .say-1 = 敵は連携を覚えました。壁を使いましょう。
    .say-2 = リーダーはシールド持ち。スナップか誘い込みを。
mission-icebreaker = 砕氷艦
    .brief = 夕暮れ。軍艦がフィヨルドを割って進む。砲台をつぶし、艦内のコアへ。
    .boss = 砕氷艦
    .say-1 = あの艦がロケットへの道を断っています。撃沈を。
    .say-2 = 甲板まで上昇し、砲台を一掃して。
    .say-3 = 次は低空から、艦尾の扉を撃って。
    .say-4 = コアはドックの中。追って突入を。
mission-caldera = カルデラ
    .brief = 火山を囲む間欠泉がリズムを刻む。そして噴火。
    .say-1 = 間欠泉は周期的です。オレンジは噴出の合図。
    .say-2 = 地面に聞かれています。直進は避けて。
    .say-3 = 噴火です。発射場へ急いで。
mission-firewalk = 火渡り
    .brief = 溶岩がせり上がる洞窟を駆け抜けろ。
    .say-1 = 鋳造所への近道です。空っぽとは言えませんが。
    .say-2 = 溶岩が来ます。上昇を。
mission-foundry = 鋳造所
    .brief = 稼働中の工場へ。プレス機と溶鉄をかわし、扉を撃ち破れ。
    .say-1 = ドローンはここで造られています。機械に注意。
    .say-2 = 赤い印の扉は、撃てば開きます。
    .say-3 = 炉は3基。扉が閉じる前に破壊を。
mission-last-stand = 最後の砦
    .brief = 夜明け。発射準備が整うまでロケットを守り抜け。
    .say-1 = あのロケットが軌道への道です。敵を近づけないで。
    .say-2 = 給油完了。ガンシップ接近。
    .say-3 = あと30秒。敵の総攻撃です。
    .say-4 = 点火。
mission-eclipse = 日食
    .brief = 空母が太陽を覆う。群れを切り離し、外周を、そして動力炉を壊せ。
    .boss = 空母
    .say-1 = ロケットは発進。ですが、空への道をふさぐものがいます。
    .say-2 = 群れが盾です。下部のアンカー3基を撃って。
    .say-3 = 上昇を。回ってくる外周のコアを順に撃って。
    .say-4 = 動力炉は真下。ビームは進路を読んできます。
mission-moonfall = 月に降る星
    .brief = 惑星を頭上に、流星雨のクレーターを低空で抜けろ。
    .say-1 = 軌道に到達。これは流星ではなく、何かが投げています。
    .say-2 = 残りがまとめて来ます。
mission-debris = デブリ
    .brief = 月のはるか上空。回転する残骸の海を抜けろ。
    .say-1 = 私たちより先に来た者たちです。慎重に。
mission-trench = 鋼の谷
    .brief = ステーションの溝を進み、ビームゲートと砲台を抜けて動力炉へ。
    .say-1 = この溝はあの機械の供給路。たどりましょう。
    .say-2 = ビームは周期的です。上を越えるか、待って。
    .say-3 = 動力炉です。閉じる前にコア3つを破壊して。
mission-hive = 巣窟
    .brief = 2,000機のスウォーマーが壁やトンネルと化す。アンカーを断て。
    .say-1 = 壁1枚につき、アンカーは1基。断ちましょう。
    .say-2 = 囲まれます。中央を保って。
    .say-3 = 巣の本体です。支えはアンカー3基。
mission-tether = 鎖の主
    .brief = すべての鎖を握る機械。護衛をスナップでぶつけ、崩壊から脱出せよ。
    .boss = 鎖の主
    .say-1 = どの鎖も、あのリールにつながっています。
    .say-2 = ウインチに弾は効きません。護衛をスナップでぶつけて。
    .say-3 = シールド消失。4つの軸受けを壊して。
    .say-4 = 心臓部はアームの先。終わらせましょう。
    .say-5 = 崩れます。速度を落とさず、リングをたどって。
mission-classic = クラシック
    .brief = 広い平原に10個のリングと、鎖つきのチェイサー11機。
mission-endless = エンドレス
    .brief = 倒れるまで激しさを増すウェーブ。3回ごとに強化できる。
    .say-1 = 火山が目覚めます。円が出たら旋回を。
    .say-2 = 2つ目です。
    .say-3 = これで3つ目。
    .say-4 = すべて目覚めました。
mission-swarm = スウォーム
    .brief = スウォーマー2,000機。400機を撃墜せよ。
mission-proving-ground = 試験場
    .brief = あらゆる障害物、罠、ドローンが順に登場。
    .say-1 = 前方の扉が開きます。
    .say-2 = 鎖の限界まで誘い出すか、アンカーを断って。

## Challenges

challenge-time = { $time }未満でクリア
challenge-no-hits = 被弾せずにクリア
challenge-no-shots = 1発も撃たずにクリア
challenge-no-dash = ダッシュなしでクリア
challenge-no-pickups = アイテムを取らずにクリア
challenge-flat-out = 最後まで全速でクリア
challenge-side-rings = 緑のリング{ $count }個発見
challenge-chain = リングで{ $count }コンボ達成
challenge-pack = { $count }機を同時にスナップ
challenge-kills = 敵を{ $count }機倒す
challenge-rams = ダッシュで{ $count }機倒す
challenge-first = レースで1位になる
challenge-wards = 護衛対象の耐久を{ $percent }%残す
challenge-ship = { $ship }でクリア

## Lessons

lesson-steer = { $first }か{ $second }で旋回
    .tilt = 左右に傾けて旋回
    .stick = スティックを左右に倒して旋回
lesson-thrust = { $first }長押しで加速
    .tilt = 上端を奥に倒して加速
    .stick = スティックを前に倒して加速
lesson-brake = { $first }長押しで減速
    .tilt = 上端を手前に起こして減速
    .stick = スティックを引いて減速
lesson-climb = { $first }長押しで上昇、離すと降下
    .touch = 画面長押しで上昇、離すと降下
    .slider = スライダーで高度を調整
lesson-fire = { $first }長押しで射撃
    .touch = 照準ボタン長押しで射撃
lesson-dash = { $first }でダッシュ。技で回復
    .touch = 稲妻ボタンでダッシュ。技で回復
lesson-snap = 敵が鎖に引き戻されるまで直進
lesson-lure = 柱のそばで急旋回し、追っ手をぶつけよう

## Keys

key-name =
    .Left = 左
    .Right = 右
    .Up = 上
    .Down = 下
    .Space = Space
    .Ctrl = Ctrl
    .Shift = Shift
    .Alt = Alt
    .Enter = Enter
    .Tab = Tab
pad-climb = A
pad-fire = RT
pad-dash = B

## The HUD

hud-metres = { $metres } m
hud-climb = 上昇
hud-dash = ダッシュ
hud-next-item = 切替
hud-feats = { $feat } ×{ $count }
hud-crash = 激突
hud-leash = 直進してスナップ
hud-snapped = スタン！反転して撃て
hud-too-hot = 高熱！上昇せよ
hud-checkpoint = 中間地点
hud-away = { $metres } m先
hud-goal-above = 上昇
hud-goal-below = 降下
hud-goal-behind = 引き返せ
hud-left = 残り
hud-of-needed = / 目標{ $count }
hud-to-finish = あとはゴールへ
hud-to-go = 先
hud-place = { $place }位 / { $all }機
hud-pursued = リード { $metres } m
hud-overrun = のまれた！加速せよ
hud-behind = 逃げ切れ
hud-getaway = 敵が逃走中
hud-wards = 護衛
hud-hold-out = 耐え抜け
hud-wave = ウェーブ{ $number }
hud-edge = エリアの端

## Shared words

best = ベスト { $score }
earlier-best = 旧コース { $score }
count-of = { $count } / { $all }
count-of-tight = { $count }/{ $all }
percent = { $number }%
medal-for-a-win = クリア
menu = メニュー
ok = OK
cancel = やめる
fly = 出撃
watch = 再生
days = { $days }日
gap-ahead = { $seconds }秒リード
gap-behind = { $seconds }秒遅れ
rings = リング
time = タイム

## The title

title-play = プレイ
title-continue = つづきから
title-mission = { $number } · { $name }
title-missions = ミッション
title-hangar = 格納庫

## The Daily

daily-title = デイリー { $date }
daily-today = 今日
daily-streak = { $days }日連続
monday = 月
tuesday = 火
wednesday = 水
thursday = 木
friday = 金
saturday = 土
sunday = 日
daily-clock = 時間勝負
    .brief = 制限時間はわずか。速度を保ち、直線でダッシュを使おう。
daily-race = レース
    .brief = 3機のライバルと競争。2位以内でゴールしよう。
daily-pursuit = 逃走
    .brief = 背後から壁が谷を迫ってくる。追いつかれるな。
daily-loan = 貸与機
    .brief = 格納庫の中身に関係なく、全員が同じ機体で飛ぶ。
daily-barrage = 集中砲火
    .brief = 行く手に砲弾が降り続く。円が出たら旋回しよう。
daily-infestation = 大量発生
    .brief = コース中で群れが待ち構える。武器は最大パワーでスタート。
daily-thin-air = 薄い空気
    .brief = 上昇も降下も1.5倍速。タップは軽めに。

## The hangar

hangar-ships = 機体
hangar-paints = 塗装
hangar-trails = 航跡
hangar-locked = あとスター{ $stars }個で解放。メダルやチャレンジ1つにつき、スター1個。
rating-speed = 速度
rating-turn = 旋回
rating-hull = 耐久
rating-guns = 火力
unlock-ship = 新機体「{ $name }」
unlock-paint = 塗装「{ $name }」
unlock-trail = 航跡「{ $name }」

## The guide

guide-flying = 飛び方
guide-feats = 技
    .about = 技を決めると得点が入り、倍率が上がり、ダッシュが回復する。
guide-enemies = 敵
guide-statistics = 戦績
guide-steer = 旋回
    .touch = スマホを左右に傾ける。
    .keys = { $first }か{ $second }を長押し。
    .pad = スティックを左右に倒す。
guide-thrust = 速度
    .touch = 上端を奥に倒すと加速、手前に起こすと減速。
    .keys = { $first }で加速、{ $second }で減速。何も押さなければ巡航。
    .pad = スティックを前に倒すと加速、引くと減速。
guide-climb = 上昇
    .touch = 画面を長押し。離すと降下、連打で高度を保つ。
    .keys = { $first }を長押し。離すと降下、連打で高度を保つ。
    .pad = Aを長押し。離すと降下、連打で高度を保つ。
guide-fire = 射撃
    .touch = 照準ボタンを長押し。上下の狙いは自動で合う。
    .keys = { $first }を長押し。上下の狙いは自動で合う。
    .pad = RTを長押し。上下の狙いは自動で合う。
guide-dash = ダッシュ
    .touch = 稲妻ボタンで、敵弾もドローンも突き破る。
    .keys = { $first }で、敵弾もドローンも突き破る。
    .pad = Bで、敵弾もドローンも突き破る。
guide-marker = マーカー
    .about = 次のリングや標的を示す。緑のリングは高得点だが、隠れている。
guide-score = 倍率
    .about = リングの連続通過や技で上がる。被弾すると下がる。
guide-crashes = 激突
    .about = 岩や壁に正面から当たると1ダメージ。かすっただけなら減速で済む。
guide-leash = 鎖
    .about = ドローンはみな鎖つき。限界の先まで飛べば、敵は引き戻される。
guide-stars = スター
    .about = メダルやチャレンジごとに1個。機体、塗装、航跡を解放できる。
guide-feat-figures = { $points }点 · 成功{ $done }回
guide-enemy-figures = 耐久{ $health } · { $points }点
guide-unmet = 未遭遇
    .about = この敵に一度見つかると、倒し方がここに載る。
statistic-stars = スター
statistic-streak = デイリー連続
statistic-longest-streak = 最長連続記録
statistic-wins = クリア数
statistic-flights = 出撃数
statistic-time = 飛行時間
statistic-distance = 飛行距離
statistic-kills = 撃破数
statistic-dashes = ダッシュ数
hours-and-minutes = { $hours ->
        [0] { $minutes }分
       *[other] { $hours }時間{ $minutes }分
    }
kilometres = { $number } km

## The mission map

map-world = ワールド{ $number }
map-skip-to = ここへ進む
map-locked = 未解放
map-win-first = ミッション{ $number }のクリアで解放。
map-win-or-skip = ミッション{ $number }をクリアかスキップすると解放。スキップしておけるのは1つだけ。
map-refusal = 前のミッションをクリアすると解放されます。

## The player's own levels

levels-heading = マイステージ
levels-invitation = 飛んでコースを作ろう
    .about = 飛んだ跡にリングが並ぶ。アーチや敵、アイテムを置き、一度クリアしたら友達に挑戦状を送ろう。
levels-advice = このフォルダに入れたステージファイルも表示されます：
levels-make = コースを作る
levels-go-on = 続きを作る
levels-paste = 貼り付け
levels-open = ファイルを開く
levels-no-folder = この環境ではフォルダを使えません。
levels-fault-at-line = { $line }行目：{ $cause }
levels-misnamed = 名前の末尾が .txt です。.toml に変えてください
levels-reloaded = { $name }を再読み込み。
bin-heading = ごみ箱
bin-nothing = ごみ箱は空です。削除したステージや作成中のコース、やり直したフライトがここに入ります。
bin-level = ステージ
bin-draft = 作成中のコース
bin-run = 中断データ
bin-restore = 元に戻す
bin-restored = { $name }を元に戻しました。
bin-empty = 空にする
    .question = ごみ箱の中身をすべて削除しますか？元には戻せません。
    .delete = 削除

## Making a course

maker-heading = コースを作る
maker-world = ワールド
maker-relief = 地形
    .flat = 平地
    .gentle = なだらか
    .hilly = 丘陵
    .steep = 険しい
maker-hour = 時間帯
    .usual = 標準
    .dawn = 夜明け
    .noon = 正午
    .sunset = 夕暮れ
    .night = 夜
    .eclipse = 日食
maker-weather = 天候
    .clear = 晴れ
    .storm = 嵐
    .blizzard = 吹雪
    .sandstorm = 砂嵐
    .ash = 降灰
maker-shuffle = 別の地形
maker-start = 開始
maker-hint-fly = 自由に飛ぼう。後ろにリングが並ぶ
maker-hint-drop = 前方のマーカーにパーツを置こう
maker-hint-finish = 戻す・完成はポーズから
maker-full = コースはこれ以上延ばせません。
maker-too-many = パーツはこれ以上置けません。
maker-no-room = コースの別の部分に近すぎます。
maker-tally = リング{ $rings } · パーツ{ $items }
maker-choose = 次に置くパーツを選ぶ
maker-undo = 戻す
maker-finish = 完成
maker-fly-on = 続ける
maker-too-short = もっと飛ぼう。リングが{ $rings }個以上必要です。
maker-discarded = コースをマイステージのごみ箱に入れました。
maker-unusable = 作成中のコースを開けませんでした。マイステージのごみ箱にあります。
maker-assisted = 無敵アシストでクリアしたため、このコースにメダルはありません。
maker-prove = 一度クリアしよう
    .about = クリアした飛行がメダルの基準になり、友達と競うゴーストにもなります。
maker-not-won = 未クリア
maker-name = 名前
maker-usual-name = { $world }コース
maker-edit = 編集
maker-saved = マイステージに保存！友達に挑もう

item-arch = アーチ
item-pillar = 柱
item-wall = 壁
item-tunnel = トンネル
item-geyser = 間欠泉
item-chasers = チェイサー
item-gunship = ガンシップ
item-swarm = スウォーム
item-turret = 砲台
item-mines = 機雷
item-shield = シールド
item-repair = 修理
item-magnet = 磁石
item-spread = 拡散弾
item-homing = 誘導弾

## Sharing

share = 共有
share-send = 送る
share-copy-link = リンクをコピー
share-copy-code = コードをコピー
share-copied = コピーしました。友達に送ろう。
share-refused = 共有メニューを開けませんでした。代わりにリンクをコピーしてください。
share-with-ghost = ゴースト付き
share-about-link = スキャンするかリンクを開けば、友達はブラウザですぐに遊べます。
share-about-code = 友達はスキャンかコピーをして、マイステージに貼り付けられます。
share-no-qr = QRコードには収まりませんが、送信はできます。
share-impossible = このステージは共有できません：{ $cause }。
share-file = ファイルに保存
share-about-file = リンクには大きすぎるため、1つのファイルで送ります。友達はTiltwingでそのファイルを開きます。
copy-by-hand = ブラウザがコピーを許可しませんでした。ご自身でコピーしてください。
paste-by-hand = リンクかコードをここに貼り付けてください。
file-saved = ファイルを保存しました。
file-saved-in = ファイルを保存しました：{ $file }
file-not-saved = ファイルを保存できませんでした：{ $cause }。
share-invitation = Tiltwingで「{ $name }」を飛ぼう！
share-dare = Tiltwingの「{ $name }」、この記録を超えられる？ { $result }
share-how = この文をコピーし、マイステージで「貼り付け」。
ghost-result = { $time } · { $score }点
ghost-of-friend = 友達のゴースト
ghost-verified = 検証済み
ghost-unverified = 未検証
level-no-brief = 矢印をたどり、金メダルを目指そう。
level-beat-ghost = ゴーストと競争。より高いスコアでクリアすれば勝ち。
level-removed = { $name }をごみ箱に入れました。
level-not-removed = ステージを削除できません：{ $cause }
level-not-saved = ステージを保存できません：{ $cause }
receive-nothing = Tiltwingのリンク、共有コード、ステージ、リプレイ、バックアップではありません。
receive-failed = 読み込めません：{ $cause }
receive-bad-code = 共有コードを開けません：{ $cause }。
receive-bad-level = ステージを開けません。{ $cause }
receive-bad-file = ファイルを開けません：{ $cause }。
receive-forged = リプレイを再現しましたが、記録された結果と一致しません。
receive-no-ghost = ゴーストはありません。飛行が未クリアか、長すぎるか、ステージの版が違います。
receive-better-ghost = このコースにはもっと良い記録が届いているため、そのゴーストを残します。
code-name = 共有コード
code-cut-short = 一部が欠けています。全体を送り直してもらってください
code-damaged = 途中で変化しています。送り直してもらってください
code-newer = 新しいバージョンのTiltwingが必要です
code-malformed = Tiltwing製ではありません
code-too-large = 上限の1 MB（圧縮後64 KB）を超えています

## A flight

countdown-hint = 楽な角度でスマホを構えよう
no-tilt-refused = モーションへのアクセスが拒否されたため、仮想スティックで操縦します。傾き操作に戻すには、ブラウザを閉じて開き直すか、サイトの設定で許可してください。
no-tilt-framed = このサイトでは傾きを使えないため、仮想スティックで操縦します。傾きで操縦するには、ゲームを別のタブで開いてください。
no-tilt-insecure = 傾き操作にはhttpsのアドレスが必要なため、ここでは仮想スティックで操縦します。
no-tilt-sensor = この端末では傾きを取得できないため、仮想スティックで操縦します。
pause-heading = ポーズ
pause-score = スコア
pause-hits = 被弾数
pause-resume = 再開
pause-restart = やり直す
pause-undo-restart = やり直しを取消
pause-end-run = 終了する
pause-settings = 設定
no-record = 中間地点から：記録なし

choice-heading = 強化を選ぼう
choice-standing = ウェーブ{ $wave } · 耐久 { $hull }/{ $full }

replay-heading = ベストフライト
replay-none = 通しのリプレイはまだありません。中間地点からの飛行は残りません。
replay-other-rules = ルール変更前の飛行のため、ゴーストとしてのみ登場します。

result-won = ミッション完了
result-campaign-won = 全ミッション完了
result-fell = ウェーブ{ $number }で撃墜
result-ended = ウェーブ{ $number }で終了
result-out-of-time = 時間切れ
result-outraced = レース敗北
result-getaway = 逃げられた
result-wards-lost = 防衛失敗
result-dead-end = クリア不能
conditions-assisted = { $difficulty } · 無敵アシスト
result-ship-lost = 機体大破
result-enemies = 撃破
result-feats = 技
result-hull = 耐久
result-hits =
    { $count ->
        [0] 無傷
       *[other] 被弾{ $count }回
    }
result-new-best = 新記録
result-against-best = ベスト比 { $points }
result-friend-beaten = 友達のゴーストに勝利！記録を送り返そう
result-friend-ahead = まだ友達がリード：{ $result }
result-unlocked = 格納庫に追加：{ $name }
result-next-unlock = あとスター{ $stars }個で{ $name }解放
result-again = もう一度
result-checkpoint = 中間地点
    .note = 記録には残りません
loss-ground = 地面に激突。斜面の手前で上昇するか、速度を落とそう。
loss-solid = 壁に激突。減速するか、浅い角度で当たろう。
loss-lava = 溶岩に焼かれた。警告が出たら上昇しよう。
loss-hazard = 罠にかかった。必ず予兆がある。待つか、回り込もう。
loss-shot = 撃墜された。撃たれたら旋回かダッシュを。
loss-rammed = 体当たりされた。急旋回でかわすか、ダッシュで突き破ろう。
loss-mine = 機雷が間近で爆発。遠くから撃とう。
loss-beam = タンデムのビームに接触。片方を撃つか、ダッシュを。
loss-shell = 砲弾が命中。進路を読まれている。円が出たら旋回しよう。
loss-avalanche = のみ込まれた。速度を保ち、迫られたらダッシュ。
loss-race = ライバルに競り負けた。前に倒し、インを突き、ダッシュ。
loss-getaway = 逃げ切られた。距離を詰め、背後から撃ち続けよう。
loss-wards = 敵に突破された。マーカーが示す最寄りの敵から撃とう。
loss-anchor-cut = アンカーが壊れ、標的が戻らなくなった。壊さずに残そう。
loss-wrecked = 標的やリングが乗り物ごと破壊された。
loss-no-guards = 装甲標的にぶつける護衛がもういない。護衛は撃たないこと。
loss-no-targets = 届く標的が足りない。
loss-stranded = 乗り物が止まり、もう到着できない。
loss-no-exit = このレベルには次の目標へ進む手段がない。
loss-time = 時間切れ。技でダッシュを回復し、直線で使おう。
result-next = 次へ
result-skip = スキップ

ending-heading = ほどけた鎖
ending-leashes = リールは砕け、すべての鎖がゆるんだ。
ending-worlds = 4つの世界の空を、ドローンが綿毛のように舞い降りる。
ending-lighthouse = 環礁では、灯台が呼ぶのをやめた。
ending-home = もう追っ手はいません、パイロット。どこへ？

## Settings

tab-steering = 操縦
tab-touch = タッチ
tab-keys = キー
tab-sound = サウンド
tab-display = 画面
tab-assists = アシスト
tab-backup = 引き継ぎ

setting-scheme = 持ち方
    .hint = 水平：平らにすると全速前進
    .tilt = 自由
    .classic = 水平
setting-steer-sensitivity = 旋回の感度
setting-thrust-sensitivity = 加減速の感度
setting-invert-steer = 旋回を反転
setting-invert-thrust = 加減速を反転
setting-left-handed = 左利き
    .hint = 射撃ボタンを左に配置
setting-touch-stick = 仮想スティック
    .hint = 傾ける代わりに親指で操縦
    .no-tilt = 傾きが使えないためオン。タップで理由を表示
setting-altitude-slider = 高度スライダー
    .hint = 長押しの代わりに高度を指定
setting-haptics = 振動
    .hint = タッチや被弾で振動
    .system-off = 端末の設定でもタッチ時の振動をオンにしてください
setting-mouse-steering = マウス操縦
    .hint = ポインターで傾きを操作
setting-music = BGM
setting-effects = 効果音
setting-engine = エンジン
setting-quality = 画質
    .hint = 低いほど軽く、発熱も減る
    .auto = 自動
    .low = 低
    .medium = 中
    .high = 高
setting-frame-limit = FPS上限
    .hint = 30は省電力、最大は画面のレートに合わせる
    .thirty = 30
    .sixty = 60
    .display = 最大
setting-camera-roll = カメラの傾き
    .hint = 旋回で水平線が傾く
setting-camera-shake = カメラの揺れ
    .hint = 被弾で画面が揺れる
setting-full-screen = 全画面
    .hint = { $key }でも切り替え可能
setting-figures = フレーム情報
    .hint = 画面にフレーム時間を表示
setting-difficulty = 難易度
    .hint = 次の飛行から適用。訓練生は地面が無害
    .cadet = 訓練生
    .pilot = パイロット
    .ace = エース
setting-ring-pull = リング誘導
    .hint = 次のリングの高さへ軽く引き寄せる
setting-auto-fire = 自動射撃
    .hint = 常に撃ち続ける
setting-no-damage = 無敵
    .hint = 被弾しても耐久が減らない
setting-ghost = ゴースト
    .hint = 自己ベストと競争
setting-reduced-motion = 動きを減らす
    .hint = 傾き、揺れ、登場演出、スライドをオフ

language-system = 端末と同じ
language-no-font = この端末にはその言語のフォントがないため、英語で表示します。
setting-text-size = 文字サイズ
    .hint = 自動は端末の設定に従う
    .auto = 自動
    .normal = 標準
    .large = 大
    .largest = 特大

preview-heading = お試し
preview-virtual = 操縦キーやスティックに反応します
preview-recentre = 中心合わせ

control-left = 左旋回
control-right = 右旋回
control-faster = 加速
control-slower = 減速
control-climb = 上昇
control-fire = 射撃
control-dash = ダッシュ
keys-waiting = キーを入力…
keys-reset = キー初期化
keys-reset-hint = 矢印か{ $letters }、Space、{ $fire }
keys-reserved = { $key }は予約済みです。別のキーを選んでください。

export = データ書き出し
    .hint = 記録、ゴースト、ステージ、設定を1つのファイルに保存
import = データ読み込み
    .hint = ファイルを今のデータに統合。記録は下がりません
backup-advice = 別の端末へ移すには、書き出したファイルをコピーして読み込みます。どちらもこのフォルダを使います：
backup-advice-phone = ゲームを削除するとデータも消えます。先に書き出して、クラウドなど安全な場所に保管してください。
backup-advice-web = データはこのブラウザに保存され、長く遊ばないと消えることがあります。時々書き出してください。
backup-advice-safari = 長く遊ばないとブラウザがデータを消すことがあります。ホーム画面のアプリは安全ですが、最初は空です。ここで書き出し、ホーム画面に追加して、そちらで読み込んでください。
backup-advice-home-screen = ブラウザで遊んだことがありますか？そちらの設定の「引き継ぎ」で書き出し、ここで読み込んでください。
export-failed = バックアップを作成できませんでした：{ $cause }。
export-nothing = 書き出すデータがまだありません。
export-incomplete = 保存ファイルが壊れているか読めないため、バックアップを作成しませんでした。
export-exists = 同じ名前のファイルがあります
import-done = バックアップから追加：{ $list }
    .records = 記録 { $count }
    .levels = ステージ { $count }
    .drafts = 作成中のコース { $count }
    .runs = 中断データ { $count }
    .ghosts = ゴースト { $count }
    .settings = 設定 { $count }
    .removed = ごみ箱 { $count }
import-nothing-new = このバックアップの内容はすべて入っています。
import-failed = { $file }を読み込めません：{ $cause }
import-none = 名前に tiltwing-progress を含むファイルがありません。

## Diagnostics

diagnostics-heading = 診断情報
    .hint = 不具合の報告に添える情報
diagnostics-copy = コピー
diagnostics-copied = 診断情報をコピーしました。
diagnostics-unknown = 不明
diagnostics-none = なし
diagnostics-system = システム
    .value = Tiltwing { $version }（{ $system }）
diagnostics-gpu = GPU
diagnostics-driver = ドライバ
diagnostics-bits = ビット
    .value = 色 { $colour }、深度 { $depth }
diagnostics-window = 表示領域
    .value = { $width } × { $height }、密度 { $density }
diagnostics-rate = フレーム
    .value = 画面 { $display }、ゲーム { $game }
diagnostics-sensor = センサー
    .gravity = 重力、{ $rate }
    .accelerometer = 加速度計のみ、{ $rate }
diagnostics-audio = 音声
    .value = { $rate }、バッファ{ $frames }フレーム、音切れ{ $underruns }回
diagnostics-heat = 温度
    .normal = 正常
    .hot = 高温
    .very-hot = 過熱
diagnostics-panic = 異常終了
hertz = { $number } Hz

## Frame figures

figures-frame-median = フレーム中央値
figures-frame-slow = フレーム99%値
figures-step-median = ステップ中央値
figures-draw-calls = 描画コール
figures-triangles = ポリゴン数
figures-render-scale = 描画スケール
milliseconds = { $number } ms

## Credits

credits-heading = クレジット
credits-licences = ライセンス
credits-version = バージョン { $version }{"  ·  "}アカウント・広告・通信なし
credits-game = ゲーム
    .credit = MITまたはApache 2.0ライセンスの自由ソフトウェア
credits-art = アートと音
    .credit = モデルもアイコンも音も、すべてコードで生成
credits-typeface = 書体
    .credit = Inter（Inter Project Authors作、SIL OFL 1.1）
credits-crates = 使用技術
    .credit = Rust、macroquad、kira、glam、gilrs、serde ほか
credits-more = ライセンスは次のページ以降にあります。

## Saves

stored-profile = セーブ
stored-recording = リプレイ
stored-run = 中断データ
stored-progress = 進行データ
stored-ghost = 友達のゴースト
stored-draft = 作成中のコース
stored-level = ステージ
save-restored = { $what }が破損していたため、バックアップを読み込みました。破損ファイル：{ $file }
save-damaged = { $what }が破損していて読み込めません。破損ファイル：{ $file }
save-newer = { $what }は新しいバージョンのTiltwingのものなので、上書きしません。
save-unreadable = { $what }を読み込めないため、上書きしません：{ $cause }。
save-failed = { $what }を保存できません：{ $cause }。
save-no-folder = 保存先フォルダがないため、終了すると進行データは消えます。
save-no-storage = このブラウザでは保存できないため、閉じるとデータが消えます。設定で書き出すか、別のブラウザで開いてください。
save-too-large = 上限の{ $megabytes } MBを超えています
save-other-copy = 別のウィンドウが保存した内容は、マイステージのごみ箱に入れました。
disk-full = 空き容量がありません
disk-read-only = ディスクが読み取り専用です
disk-denied = アクセス権がありません
run-adapted = 中断後にゲームが更新されました。進行はそのままで、敵は初期状態に戻ります。
run-not-resumed = 飛行を再開できません：{ $cause }。
run-ended-elsewhere = そのフライトはもう保存されていません。別のウィンドウで終了した可能性があります。

## Notices

pad-connected = パッドを接続しました。
pad-disconnected = パッドが切断されました。
trace-failed = トレースを書き出せません：{ $cause }。
score-banked = スコア{ $score }を記録しました。
phone-is-hot = 端末が高温のため、冷えるまで画質を下げます。
graphics-failed = このグラフィックドライバでは動作しません：{ $cause }

## Level faults

fault-in-table = { $table }：{ $predicate }
fault-in-value = `{ $key }`：{ $predicate }
fault-top-table = ステージ

fault-unreadable = 読み込めません：{ $cause }
fault-too-large = 上限の{ $megabytes } MBを超えています
fault-not-text = UTF-8でもBOM付きUTF-16でもありません。UTF-8で保存してください
fault-damaged-png = PNGとして読み込めません：{ $cause }
fault-not-png = { $format }画像です。PNGで保存してください
fault-too-many-pixels = 画素が多すぎます。上限は1辺{ $limit }です
fault-coloured = カラー画像です。グレースケールで保存してください
fault-image-not-sent = ハイトマップがありません。マイステージの「共有」で両方を送ってもらってください
fault-no-such-level = その名前のファイルも内蔵ステージもありません（一覧は `tiltwing levels`）
fault-too-large-to-be-a-level = ステージファイルとしては大きすぎます
fault-not-toml = 正しいTOMLではありません：{ $cause }
fault-newer-format = { $format }ですが、このTiltwingは形式{ $known }までの対応です。新しいバージョンが必要です
fault-backslash = 二重引用符内のバックスラッシュはエスケープになります。パスには `/` を使ってください
fault-no-break-space = 改行なし空白があります。半角空白にしてください
fault-curly-quotes = 曲がった引用符があります。半角の引用符にしてください
fault-dash = マイナスがダッシュ記号です。半角ハイフンにしてください
fault-too-deep = 括弧の入れ子が{ $deepest }段を超えています
fault-unknown-name = `{ $word }` は使えません。{ $advice }
fault-did-you-mean = もしかして `{ $name }`？
fault-use-one-of = 候補：{ $names }
fault-unknown-key = { $table }に不明なキー `{ $word }` があります。{ $advice }
fault-key-twice = { $table }で `{ $key }` が重複しています
fault-needs-key = `{ $key }` が必要です
fault-wrong-type = { $wanted }が必要ですが、型が{ $found }です
fault-type-number = 数値
fault-type-text = 引用符付きの文字列
fault-type-flag = true か false
fault-type-list = リスト
fault-type-table = テーブル
fault-single-brackets = リストが必要です。テーブルなら各見出しを二重の角括弧にしてください
fault-not-whole = { $number }ではなく整数にしてください
fault-not-finite = { $number }ではなく有限の数にしてください
fault-vast = { $number }は大きすぎます
fault-negative = 負の値（{ $value }）は使えません
fault-out-of-range = { $low }～{ $high }にしてください（現在{ $value }）
fault-wrong-length = 要素は{ $most }個必要です（現在{ $length }個）
fault-too-short = 要素は{ $least }個以上必要です（現在{ $length }個）
fault-too-long = 要素は{ $most }個までです（現在{ $length }個）
fault-misplaced = 次との併用が必要：{ $belongs }
fault-past-edge = ({ $x }, { $y })に達し、エリア（±{ $half_size }）の外に出ます
fault-over-ceiling = 高さ{ $z }に達し、エリアの高度上限{ $ceiling }を超えます
fault-too-many = 合計が上限の{ $limit }を超えています
fault-too-many-anchors = 障害物とアンカーの合計が上限の{ $limit }を超えます
fault-too-dense = ({ $x }, { $y })付近が密集しすぎています。障害物の重さが{ $weight }で、上限の{ $limit }を超えます。間隔を空けるか、数を減らしてください
fault-too-many-among-solids = 近くの障害物や危険物に対して多すぎます。負荷が{ $load }で、上限の{ $limit }を超えます。数を減らすか、離してください
fault-ring-shape = `position`、`trail`、`circle` のどれか1つだけが必要です
fault-flat-with-peaks = 平地には山や谷を作れません。kind = "hills" を使ってください
fault-valley-points = 点は合計{ $limit }個までです
fault-image = { $file }を使えません。{ $cause }
fault-no-rings = リングを取る目標ですが、リングがありません
fault-no-enemies = 敵を倒す目標ですが、敵がいません
fault-outlasts-limit = { $limit }では、{ $seconds }秒を耐え抜く前に時間切れになります
fault-ring-on-edge = ({ $x }, { $y })のものは端から{ $edge_margin } m以内にあり、機体が押し戻されます
fault-ring-too-far = スタートから{ $distance } mのものは、`time_limit` が{ $limit }では遠すぎます
fault-target-too-high = 標的が高度上限より{ $over_ceiling } m高く、撃つことも誘い下ろすこともできません
fault-arena-too-small = `{ $id }` と戦うには `half_size` が{ $room }以上必要です
fault-wave-too-late = ウェーブ{ $wave }の標的は、`time_limit` が{ $limit }では出現が間に合いません
fault-anchor-ends-hunt = { $count }体に達するには標的の再出現が必要なため、アンカーを壊すと失敗になります
fault-challenge-no-win = クリアが必要ですが、このレベルにはクリアがありません
fault-challenge-too-many = { $count }を求めていますが、このレベルでは最大{ $most }です
fault-challenge-needs-objective = 種類が { $kinds } の目標が必要です
fault-challenge-other-ship = 機体 `{ $wanted }` が必要ですが、このレベルは常に `{ $given }` で飛びます
fault-challenge-too-quick = { $seconds }秒未満でのクリアを求めていますが、最短でも{ $least }秒かかります
fault-challenge-must-shoot = 射撃を禁じていますが、撃たないと壊せない標的があります
fault-gap-outside = 壁（幅{ $width } m、高さ{ $height } m）の中に収めてください
fault-mover-too-fast = 障害物の一部が{ $speed } m/sで動き、上限の{ $limit }を超えます。`seconds` を増やしてください
fault-path-goes-nowhere = 移動先が必要です。値は障害物の位置からの相対座標です
fault-nothing-named = `{ $word }` は使えません。その `name` の障害物、罠、敵、乗り物がありません
fault-cannot-start = `{ $name }` を開始できません。ほかから開始されない可動物、罠、乗り物、第1ウェーブの敵が必要です
fault-cannot-stop = `{ $name }` を停止できません。ほかから停止されない罠が必要です
fault-cannot-open = `{ $name }` を開けません。ほかの動きを持たない障害物が必要です
fault-cannot-destroy = `{ $name }` は使えません。敵か、`health` のある障害物が必要です
fault-one-condition = `zone`、`time`、`rings`、`kills`、`destroyed`、`objective` のどれか1つだけが必要です
fault-enemy-in-solid = ({ $x }, { $y }, { $z })のものが障害物に埋まっています
fault-colour = "#c83828" のような6桁の16進数にしてください
fault-ring-in-solid = ({ $x }, { $y })のリングが障害物に埋まっています
fault-start-in-solid = 機体が障害物に埋まります
fault-both-objectives = `[[objectives]]` とは併用できません。どちらかにしてください
fault-for-whole-level = ステージ全体の設定です。1つの目標にだけ指定してください
fault-endless-in-sequence = 前後にほかの目標があるため、エンドレスにはできません
fault-with-trail = `trail` か `circle`
fault-with-circle = `circle`
fault-with-survive = kind = "survive"、"defence"、"assault"（制限時間には `time_limit` を使います）
fault-with-count = kind = "rings"、"hunt" など、リングや標的のある種類
fault-with-end = `circuit` なしの `route`
fault-with-no-range = `range` のないビーム
fault-with-no-holder = `held_by` のないグループ
fault-with-engine = 移動する種類
fault-with-guns = 射撃する種類
fault-cannot-hold = `{ $name }` は使えません。`health` のある障害物がちょうど1つ必要です
fault-not-one-vehicle = `{ $name }` は使えません。その `name` の乗り物がちょうど1つ必要です
fault-rider-above-ground = 乗り物の上の位置なので、`above_ground` にはできません
fault-route-goes-nowhere = 移動先のある `route` か `circuit` が必要です
fault-never-arrives = `circuit` があるため、いつまでも到着しません
fault-boss-without-body = `rides` でこれに乗る障害物が必要です
fault-boss-phases = `[[objectives]]` が各フェーズに1つ、計{ $count }個必要です
fault-no-rivals = レースですが、`rival` の乗り物がありません
fault-no-ward = 護衛対象がありません。障害物に `health` と `ward = true` を指定してください

## Outside the game

page-no-webgl = TiltwingにはWebGL 2が必要ですが、このブラウザでは使えません。新しいブラウザを試すか、グラフィックアクセラレーションをオンにしてください。
page-restart = 再起動

store-subtitle = 傾けて飛べ。敵の鎖を逆手に取れ。
store-summary = スマホを傾けて5つの世界を飛び、鎖つきのドローンを出し抜き、友達に挑戦状を送ろう。
store-keywords = フライト,宇宙船,傾き,レース,オフライン,3D,シューティング,コース作成
store-about = スマホを傾けて旋回と加速、タッチで上昇。島々、峡谷、氷河、溶岩、そして月の空でリングをくぐり抜けよう。追ってくるドローンはみな鎖つき。限界まで誘い出せば、鎖に引き戻されて無防備になる。
store-content = 25のミッションに、5体のボスと75のチャレンジ。集められる4つの機体、日替わりコース、果てしないウェーブも。
store-sharing = 飛ぶだけで自分のコースが完成。対戦用のゴーストを付けて、リンクやQRコードで友達に送ろう。
store-privacy = Tiltwingは情報を一切収集しません。アカウント、広告、課金、トラッキングはなく、通信も行いません。進行データは端末内に保存され、コースが外に出るのは、あなたが共有したときだけです。
