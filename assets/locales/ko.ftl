# Model-written, and not reviewed by a native speaker.

## The language itself

language-name = 한국어
number-group = {","}
number-decimal = {"."}
date = { $year }년 { $month }월 { $day }일

## Content

world-atoll = 산호섬
world-canyon = 협곡
world-glacier = 빙하
world-ember = 화산
world-orbit = 궤도

weapon-bolt = 기본탄
weapon-spread = 확산탄
weapon-homing = 유도탄
weapon-lance = 관통탄

pickup-shield = 실드
    .running = 실드
pickup-repair = 기체 수리
pickup-magnet = 링 자석
    .running = 자석
pickup-weapon = { $weapon } { $power }

boss-carrier = 모함: 빛나는 코어를 쏘세요

feat-bullseye = 정중앙
    .about = 링의 한가운데를 통과합니다.
    .challenge = 정중앙 { $count }회 성공
feat-near_miss = 아슬아슬
    .about = 적탄을 스치거나, 장애물을 빠르게 스쳐 갑니다.
    .challenge = 아슬아슬 { $count }회 성공
feat-skim = 물수제비
    .about = 지면에 바짝 붙어 2초간 전속력으로 납니다.
    .challenge = 물수제비 { $count }회 성공
feat-thread = 바늘귀
    .about = 좁은 틈을 닿지 않고 통과합니다.
    .challenge = 바늘귀 { $count }회 성공
feat-streak = 연속 격추
    .about = 적 3기를 잇달아 격추합니다.
    .challenge = 연속 격추 { $count }회 성공
feat-snap = 스냅
    .about = 목줄이 낚아챌 때까지 적을 끌어냅니다. 적은 무방비가 되고 점수는 2배.
    .challenge = 스냅 { $count }회 성공
feat-lure = 유인
    .about = 벽 옆에서 급선회해 뒤쫓는 적을 충돌시킵니다.
    .challenge = 유인 { $count }회 성공
feat-cut = 줄 끊기
    .about = 앵커를 부수면 무리 전체가 추락합니다.
    .challenge = 줄 끊기 { $count }회 성공

enemy-chaser = 추격기
    .about = 들이받습니다. 정면에서 쏘거나, 따돌리거나, 급선회로 피하세요. 무한 모드에는 나보다 빠른 것도 있습니다.
enemy-interceptor = 요격기
    .about = 앞을 막고 멈췄다가 직선으로 돌진합니다. 멈출 때 쏘거나 선회하세요.
enemy-gunship = 건십
    .about = 거리를 두고 예측 사격을 합니다. 지그재그로 접근하세요.
enemy-swarmer = 벌떼 드론
    .about = 늘 떼로 들이받습니다. 끌어낸 뒤 돌아서서 쏘세요.
enemy-rover = 로버
    .about = 지상을 달리며 위로 쏩니다. 직진을 피하고 멀리서 쏘세요.
enemy-carrier = 모함
    .about = 벌떼 드론을 내보내며, 장갑이 모든 탄을 막습니다. 테두리의 코어 4개를 부수세요.
enemy-warden = 파수꾼
    .about = 실드를 앞세워 들이받습니다. 스냅하거나, 벽으로 유인하거나, 대시로 뚫으세요.
enemy-turret = 포탑
    .about = 보이는 건 모두 쏩니다. 장애물 뒤에 숨거나 지그재그로 나세요.
enemy-mine = 기뢰
    .about = 짧은 목줄을 달고 다가와 터집니다. 멀리서 쏘거나 전속력으로 지나가세요.
enemy-tandem = 쌍둥이
    .about = 둘 사이의 빔으로 휩쓸고 갑니다. 하나만 쏘면 됩니다.

ship-tiltwing = Tiltwing
    .about = 뭐든 잘하지만 최고는 아닙니다.
ship-wren = 굴뚝새
    .about = 작고 날렵합니다. 묘기의 대시 충전량 2배.
ship-swift = 칼새
    .about = 빠르지만 크게 돌고 약합니다. 묘기 점수 +30%.
ship-condor = 콘도르
    .about = 속사포와 두꺼운 장갑을 갖춘 육중한 기체.

paint-pearl = 진주
paint-lagoon = 라군
paint-rescue = 구조대
paint-cobalt = 쪽빛
paint-blossom = 벚꽃
paint-venom = 맹독
paint-midnight = 한밤
paint-gilt = 금박

trail-ion = 이온
trail-aurora = 오로라
trail-morse = 모스
trail-comet = 혜성
trail-stardust = 별가루
trail-spectrum = 무지개

upgrade-plating = 추가 장갑
    .about = 기체 내구도가 1 늘어납니다.
upgrade-rapid-fire = 속사
    .about = 연사 속도가 약 20% 빨라집니다.
upgrade-heavy-shot = 강화탄
    .about = 모든 탄의 피해가 1 늘어납니다.
upgrade-tail-gun = 후방 기총
    .about = 사격할 때마다 뒤로도 한 발 쏩니다.
upgrade-capacitor = 축전기
    .about = 대시가 자동 충전됩니다. 중첩할수록 빨라집니다.
upgrade-shockwave = 충격파
    .about = 피격 시 주변 드론을 파괴합니다. 2개면 범위가 2배.
upgrade-mechanic = 정비사
    .about = 2웨이브마다 내구도를 1 회복합니다.
upgrade-overhaul = 완전 정비
    .about = 내구도와 대시를 즉시 모두 채웁니다.

mode-daily = 일일 도전
    .about = 매일 모두에게 같은 새 코스와 규칙이 열립니다. 날마다 클리어해 연속 기록을 쌓으세요. 놓친 날도 일주일간 열려 있습니다.
mode-endless = 무한 모드
    .task = 버티기
    .about = 끝없는 웨이브, 3웨이브마다 강화. 승리도 도망도 없습니다. 오직 점수뿐입니다.
mode-swarm = 벌떼
    .task = 솎아 내기
    .about = 하늘을 메운 드론 2,000기가 격추 1초 뒤면 되살아납니다. 400기를 격추하세요.
mode-classic = 클래식
    .task = 링 10개
    .about = 가장 단순한 모드. 순서 없는 링, 추격기 11기, 안전한 지면. 가장 빠른 길을 찾으세요.

## The built-in levels

mission-first-light = 여명
    .brief = 새벽. 바다 아치를 지나 등대로.
    .say-1 = 좋은 아침입니다, 파일럿. 등대가 밤새 부르고 있습니다.
    .say-2 = 초록 링은 5배입니다. 금색 링 위를 보세요.
    .say-3 = 아무도 없군요. 하늘로 뻗은 케이블뿐입니다.
mission-updraft = 상승 기류
    .brief = 한낮. 기류를 타고 바위섬을 넘은 뒤, 다리 밑과 동굴을 통과하세요.
    .say-1 = 케이블은 동쪽입니다. 흰 소용돌이를 타고 오르죠.
    .say-2 = 앞이 트였습니다. 지금 대시하면 콤보가 이어집니다.
mission-reef-raiders = 암초의 약탈자
    .brief = 난파 유조선이 드론 소굴이 됐습니다. 앵커를 쏘고 선체를 통과하세요.
    .say-1 = 목줄 달린 드론입니다. 우릴 반기지 않는군요.
    .say-2 = 목줄은 빨간 앵커에 묶여 있습니다. 앵커를 쏘세요.
    .say-3 = 누군가 설치한 앵커입니다. 선체를 지나 나가죠.
mission-honeypot = 꿀단지
    .brief = 해 질 녘. 실드를 두른 무리가 황금을 차지했습니다. 스냅하거나 바위로 유인하세요.
    .say-1 = 목줄이 다 당겨지면 실드가 꺼집니다. 쫓아오게 하세요.
    .say-2 = 황금을 지키는 게 아닙니다. 모으고 있습니다.
mission-leviathan = 레비아탄
    .brief = 폭풍 속의 바다뱀. 등을 부수고, 똬리를 지나, 머리를 노리세요.
    .boss = 레비아탄
    .say-1 = 케이블이 모두 바닷속으로 향합니다. 무장하세요.
    .say-2 = 저것도 목줄에 묶였군요. 등의 빛나는 가시를 쏘세요.
    .say-3 = 지쳐 갑니다. 가속해서 똬리를 통과하세요.
    .say-4 = 아가미가 열렸습니다. 지나가게 두고 쏘세요.
mission-river-run = 급류 질주
    .brief = 갈라진 협곡을 지나 댐 너머까지 라이벌 셋과 경주합니다. 꼴찌는 금물.
    .say-1 = 같은 방향의 배달부들입니다. 댐에 먼저 가야 소식을 듣죠.
mission-gauntlet = 탄막 열차
    .brief = 터널과 고가교를 달리는 장갑 열차를 기지에 닿기 전에 잡으세요.
    .say-1 = 저 열차가 황금을 실어 갑니다. 포탑부터 치죠.
    .say-2 = 이제 화물칸. 주황색 원이 보이면 선회하세요.
    .say-3 = 기관차만 남았습니다.
mission-mesa-hop = 고원 넘기
    .brief = 새벽. 돌아가는 풍차 날개 사이로, 고원에서 고원으로.
    .say-1 = 풍력 단지입니다. 전력이 모두 케이블로 올라갑니다.
    .say-2 = 옆바람. 맞서 기울이세요.
mission-bounty = 현상 수배
    .brief = 밤. 드론 하나가 목줄을 벗었습니다. 좁은 협곡에서 추격하세요.
    .say-1 = 스스로 목줄을 끊은 녀석입니다. 줄의 끝을 알지도 모르죠.
    .say-2 = 뭔가 던집니다. 계속 피하세요.
    .say-3 = 남은 포드 없음. 끝내세요.
mission-dust-devil = 모래 악마
    .brief = 모래 폭풍을 두르고 걷는 시추기. 날아오는 것을 피해 폭풍의 눈으로 뛰어드세요.
    .boss = 모래 악마
    .say-1 = 수배범은 이걸 피해 달아났군요. 폭풍에 다리가 있습니다.
    .say-2 = 폭풍 위로 올라가 꼭대기의 날개를 쏘세요.
    .say-3 = 눈이 열렸습니다. 감속해서 갑판 밑으로 들어가세요.
    .say-4 = 폭풍이 멎자 달아납니다. 무릎을 쏘세요.
mission-slalom = 슬랄롬
    .brief = 다가가면 얼음 기둥이 코스로 쓰러집니다. 시간 안에 통과하세요.
    .say-1 = 케이블이 빙판을 지납니다. 시추로 얼음에 금이 갔군요.
mission-summit = 정상으로
    .brief = 새벽. 산꼭대기 철탑에 오른 뒤, 눈사태보다 빨리 내려오세요.
    .say-1 = 정상에 중계기가 있습니다. 가면 케이블을 추적할 수 있죠.
    .say-2 = 추적 완료, 궤도로 이어집니다. 눈이 무너집니다. 어서!
mission-whiteout = 화이트아웃
    .brief = 눈보라. 신호기를 따라가는 로버 3대를 호위하세요.
    .say-1 = 로버에 로켓 연료가 실려 있습니다. 꼭 필요합니다.
    .say-2 = 양 측면에 적 출현.
    .say-3 = 박격포! 계속 선회하세요.
mission-wolf-pack = 늑대 무리
    .brief = 밤. 얼음 동굴에서 무리가 쫓아옵니다. 최고의 무기는 벽입니다.
    .say-1 = 적이 협공을 배웠습니다. 벽을 이용하세요.
    .say-2 = 대장은 실드가 있습니다. 스냅하거나 유인하세요.
mission-icebreaker = 쇄빙함
    .brief = 해 질 녘. 군함이 피오르를 가릅니다. 포탑을 부수고 내부의 코어로 향하세요.
    .boss = 쇄빙함
    .say-1 = 저 배가 로켓으로 가는 길을 끊습니다. 격침하세요.
    .say-2 = 갑판으로 올라가 포탑을 제거하세요.
    .say-3 = 이제 낮게 날며 함미의 문을 쏘세요.
    .say-4 = 코어는 도크 안에 있습니다. 따라 들어가세요.
mission-caldera = 칼데라
    .brief = 화산 둘레에서 간헐천이 박자를 탑니다. 그리고 분화.
    .say-1 = 간헐천은 규칙적입니다. 주황색이면 곧 솟습니다.
    .say-2 = 땅이 듣고 있습니다. 직진하지 마세요.
    .say-3 = 분화합니다. 발사장으로 피하세요.
mission-firewalk = 불의 길
    .brief = 용암이 차오르는 동굴을 통과하세요.
    .say-1 = 주조소로 가는 지름길입니다. 텅 비어 있진 않군요.
    .say-2 = 용암이 차오릅니다. 위로!
mission-foundry = 주조소
    .brief = 가동 중인 공장 속으로. 프레스와 쇳물을 피하고 문은 쏴서 여세요.
    .say-1 = 드론을 만드는 곳입니다. 기계를 조심하세요.
    .say-2 = 빨간 표시가 있는 문은 쏘면 열립니다.
    .say-3 = 용광로 3기. 문이 닫히기 전에 부수세요.
mission-last-stand = 최후의 보루
    .brief = 새벽. 발사 준비가 끝날 때까지 로켓을 지키세요.
    .say-1 = 저 로켓이 궤도로 가는 길입니다. 적을 막으세요.
    .say-2 = 급유 완료. 건십 접근 중.
    .say-3 = 30초 전. 적의 총공세입니다.
    .say-4 = 점화.
mission-eclipse = 일식
    .brief = 모함이 해를 가립니다. 벌떼를 끊어 내고 테두리와 반응로를 부수세요.
    .boss = 모함
    .say-1 = 로켓은 떠났지만, 뭔가가 하늘을 막고 있습니다.
    .say-2 = 벌떼가 방패입니다. 아래쪽 앵커 3개를 쏘세요.
    .say-3 = 상승하세요. 테두리의 코어가 돌아올 때마다 쏘세요.
    .say-4 = 반응로는 아래에 있습니다. 빔이 진로를 예측합니다.
mission-moonfall = 유성우
    .brief = 행성을 머리 위에 두고, 유성우 속 크레이터를 낮게 나세요.
    .say-1 = 궤도입니다. 유성이 아니군요. 뭔가가 던지고 있습니다.
    .say-2 = 나머지가 몰려옵니다.
mission-debris = 잔해
    .brief = 달의 높은 상공, 나뒹구는 잔해 사이를 통과하세요.
    .say-1 = 우리보다 먼저 온 이들입니다. 조심히 가죠.
mission-trench = 강철 협곡
    .brief = 정거장의 협곡을 따라 빔 관문과 포탑을 지나 반응로로.
    .say-1 = 이 협곡이 그 기계의 공급로입니다. 따라가세요.
    .say-2 = 빔은 규칙적입니다. 위로 넘거나 기다리세요.
    .say-3 = 반응로입니다. 닫히기 전에 코어 3개를 부수세요.
mission-hive = 벌집
    .brief = 벌떼 드론 2,000기가 벽과 터널을 이룹니다. 앵커를 끊으세요.
    .say-1 = 벽 하나가 앵커 하나에 매달려 있습니다. 끊으세요.
    .say-2 = 에워싸고 있습니다. 가운데로 나세요.
    .say-3 = 벌집 본체입니다. 앵커 3개가 지탱합니다.
mission-tether = 목줄의 주인
    .brief = 모든 목줄을 쥔 기계. 호위기를 스냅해 부딪치고, 무너질 때 탈출하세요.
    .boss = 목줄의 주인
    .say-1 = 지금껏 본 목줄은 모두 저 얼레에 감겨 있습니다.
    .say-2 = 윈치엔 탄이 안 통합니다. 호위기를 스냅해 부딪치세요.
    .say-3 = 실드가 꺼졌습니다. 베어링 4개를 부수세요.
    .say-4 = 심장부가 팔 끝에 매달려 있습니다. 끝내죠.
    .say-5 = 무너집니다. 속도를 늦추지 말고 링을 따라가세요.
mission-classic = 클래식
    .brief = 탁 트인 평원에 링 10개, 목줄 달린 추격기 11기.
mission-endless = 무한 모드
    .brief = 쓰러질 때까지 거세지는 웨이브. 3웨이브마다 강화합니다.
    .say-1 = 화산이 깨어납니다. 원이 보이면 선회하세요.
    .say-2 = 두 번째입니다.
    .say-3 = 이제 화산이 셋.
    .say-4 = 모두 깨어났습니다.
mission-swarm = 벌떼
    .brief = 벌떼 드론 2,000기. 400기를 격추하세요.
mission-proving-ground = 시험장
    .brief = 모든 장애물과 함정, 드론이 차례로 나옵니다.
    .say-1 = 앞의 문이 열립니다.
    .say-2 = 목줄 끝까지 끌어내거나 앵커를 끊으세요.

## Challenges

challenge-time = { $time } 안에 클리어
challenge-no-hits = 피격 없이 클리어
challenge-no-shots = 한 발도 쏘지 않고 클리어
challenge-no-dash = 대시 없이 클리어
challenge-no-pickups = 아이템 없이 클리어
challenge-flat-out = 끝까지 전속력으로 클리어
challenge-side-rings = 초록 링 { $count }개 찾기
challenge-chain = 링 { $count }콤보 달성
challenge-pack = 드론 { $count }기 동시 스냅
challenge-kills = 적 { $count }기 격추
challenge-rams = 대시로 드론 { $count }기 격추
challenge-first = 레이스 1위로 완주
challenge-wards = 보호 대상 내구도 { $percent }% 유지
challenge-ship = { $ship } 기체로 클리어

## Lessons

lesson-steer = { $first } 또는 { $second } 키로 선회
    .tilt = 좌우로 기울여 선회
    .stick = 스틱을 좌우로 밀어 선회
lesson-thrust = { $first } 길게 눌러 가속
    .tilt = 위쪽을 앞으로 기울여 가속
    .stick = 스틱을 앞으로 밀어 가속
lesson-brake = { $first } 길게 눌러 감속
    .tilt = 위쪽을 몸 쪽으로 당겨 감속
    .stick = 스틱을 뒤로 당겨 감속
lesson-climb = { $first } 길게 눌러 상승, 떼면 하강
    .touch = 화면을 길게 눌러 상승, 떼면 하강
    .slider = 슬라이더를 끌어 고도 조절
lesson-fire = { $first } 길게 눌러 사격
    .touch = 조준 버튼을 길게 눌러 사격
lesson-dash = { $first } 눌러 대시. 묘기로 충전
    .touch = 번개 버튼으로 대시. 묘기로 충전
lesson-snap = 목줄이 적을 낚아챌 때까지 직진하세요
lesson-lure = 기둥 옆에서 급선회하면 적이 부딪칩니다

## Keys

key-name =
    .Left = 왼쪽
    .Right = 오른쪽
    .Up = 위
    .Down = 아래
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

hud-metres = { $metres }m
hud-climb = 상승
hud-dash = 대시
hud-next-item = 변경
hud-feats = { $feat } ×{ $count }
hud-crash = 충돌
hud-leash = 계속 날아 스냅!
hud-snapped = 기절! 돌아서 사격
hud-too-hot = 과열! 상승!
hud-checkpoint = 체크포인트
hud-away = { $metres }m 거리
hud-goal-above = 상승
hud-goal-below = 하강
hud-goal-behind = 돌아가기
hud-left = 남음
hud-of-needed = / 목표 { $count }
hud-to-finish = 이제 결승점으로
hud-to-go = 남음
hud-place = { $place }위 / { $all }
hud-pursued = { $metres }m 앞섬
hud-overrun = 휩쓸림! 가속!
hud-behind = 따돌리세요
hud-getaway = 적 도주 중
hud-wards = 보호
hud-hold-out = 버티기
hud-wave = 웨이브 { $number }
hud-edge = 구역 경계

## Shared words

best = 최고 { $score }
earlier-best = 이전 코스 { $score }
count-of = { $count } / { $all }
count-of-tight = { $count }/{ $all }
percent = { $number }%
medal-for-a-win = 클리어
menu = 메뉴
ok = 확인
cancel = 취소
fly = 출격
watch = 재생
days = { $days }일
gap-ahead = { $seconds }초 앞섬
gap-behind = { $seconds }초 뒤짐
rings = 링
time = 시간

## The title

title-play = 시작
title-continue = 이어하기
title-mission = { $number } · { $name }
title-missions = 미션
title-hangar = 격납고

## The Daily

daily-title = 일일 도전 { $date }
daily-today = 오늘
daily-streak = { $days }일 연속
monday = 월
tuesday = 화
wednesday = 수
thursday = 목
friday = 금
saturday = 토
sunday = 일
daily-clock = 타임 어택
    .brief = 시간이 빠듯합니다. 속도를 유지하고 직선에서 대시하세요.
daily-race = 레이스
    .brief = 라이벌 셋과 함께 납니다. 2위 안에 들어오세요.
daily-pursuit = 추격전
    .brief = 뒤에서 벽이 계곡을 따라 밀려옵니다. 따라잡히지 마세요.
daily-loan = 대여 기체
    .brief = 격납고와 상관없이 모두 같은 기체를 빌려 탑니다.
daily-barrage = 포격
    .brief = 가는 곳마다 포탄이 떨어집니다. 원이 보이면 선회하세요.
daily-infestation = 대량 출몰
    .brief = 코스 곳곳에 무리가 기다립니다. 최대 화력 무기로 시작합니다.
daily-thin-air = 옅은 공기
    .brief = 상승과 하강이 1.5배 빠릅니다. 가볍게 누르세요.

## The hangar

hangar-ships = 기체
hangar-paints = 도색
hangar-trails = 비행운
hangar-locked = 별 { $stars }개를 더 모으면 열립니다. 메달과 과제마다 별 1개.
rating-speed = 속도
rating-turn = 선회
rating-hull = 내구도
rating-guns = 화력
unlock-ship = 새 기체 { $name }
unlock-paint = { $name } 도색
unlock-trail = { $name } 비행운

## The guide

guide-flying = 비행
guide-feats = 묘기
    .about = 묘기에 성공하면 점수와 배율이 오르고 대시가 충전됩니다.
guide-enemies = 적
guide-statistics = 통계
guide-steer = 선회
    .touch = 휴대폰을 좌우로 기울이세요.
    .keys = { $first }/{ $second } 누르기.
    .pad = 스틱을 좌우로 미세요.
guide-thrust = 속도
    .touch = 위쪽을 앞으로 기울이면 가속, 몸 쪽으로 당기면 감속.
    .keys = { $first } 키로 가속, { $second } 키로 감속. 그냥 두면 순항합니다.
    .pad = 스틱을 앞으로 밀면 가속, 뒤로 당기면 감속.
guide-climb = 상승
    .touch = 화면 길게 누르기. 떼면 하강, 톡톡 누르면 고도 유지.
    .keys = { $first } 길게 누르기. 떼면 하강, 톡톡 누르면 고도 유지.
    .pad = A 길게 누르기. 떼면 하강, 톡톡 누르면 고도 유지.
guide-fire = 사격
    .touch = 조준 버튼 길게 누르기. 높이는 자동으로 조준됩니다.
    .keys = { $first } 길게 누르기. 높이는 자동으로 조준됩니다.
    .pad = RT 길게 누르기. 높이는 자동으로 조준됩니다.
guide-dash = 대시
    .touch = 번개 버튼을 눌러 적탄과 드론을 돌파하세요.
    .keys = { $first } 키로 적탄과 드론을 돌파하세요.
    .pad = B를 눌러 적탄과 드론을 돌파하세요.
guide-marker = 마커
    .about = 다음 링이나 표적을 가리킵니다. 초록 링은 점수가 높지만 숨어 있습니다.
guide-score = 배율
    .about = 링을 잇달아 통과하거나 묘기를 하면 오르고, 피격되면 떨어집니다.
guide-crashes = 충돌
    .about = 바위나 벽에 정면으로 부딪치면 피해 1. 스치면 느려지기만 합니다.
guide-leash = 목줄
    .about = 모든 드론은 목줄에 묶여 있습니다. 줄 끝 너머로 날면 뒤로 낚아채입니다.
guide-stars = 별
    .about = 메달과 과제마다 별 1개. 별로 기체, 도색, 비행운을 엽니다.
guide-feat-figures = { $points }점 · { $done }회 성공
guide-enemy-figures = 체력 { $health } · { $points }점
guide-unmet = 미발견
    .about = 이 적에게 한 번 발각되면 공략법이 표시됩니다.
statistic-stars = 별
statistic-streak = 연속 클리어
statistic-longest-streak = 최장 연속 기록
statistic-wins = 클리어
statistic-flights = 출격
statistic-time = 비행 시간
statistic-distance = 비행 거리
statistic-kills = 격추한 적
statistic-dashes = 대시
hours-and-minutes = { $hours ->
        [0] { $minutes }분
       *[other] { $hours }시간 { $minutes }분
    }
kilometres = { $number }km

## The mission map

map-world = 월드 { $number }
map-skip-to = 건너뛰기
map-locked = 잠김
map-win-first = 미션 { $number } 클리어 시 열립니다.
map-win-or-skip = { $number }번 미션을 클리어하거나 건너뛰면 열립니다. 한 번에 하나만 건너뛸 수 있습니다.
map-refusal = 이전 미션을 클리어하면 열립니다.

## The player's own levels

levels-heading = 내 레벨
levels-invitation = 날면서 코스 만들기
    .about = 지나간 길에 링이 놓입니다. 아치와 적, 아이템을 놓고 한 번 클리어한 뒤 친구에게 도전장을 보내세요.
levels-advice = 이 폴더에 넣은 레벨 파일도 여기에 표시됩니다:
levels-make = 코스 만들기
levels-go-on = 이어 만들기
levels-paste = 붙여넣기
levels-open = 파일 열기
levels-no-folder = 이 시스템에서는 폴더를 쓸 수 없습니다.
levels-fault-at-line = { $line }행: { $cause }
levels-misnamed = 이름이 .txt로 끝납니다. .toml로 바꾸세요
levels-reloaded = 다시 불러옴: { $name }
bin-heading = 휴지통
bin-nothing = 휴지통이 비어 있습니다. 삭제한 레벨과 미완성 코스, 재시작한 비행이 여기에 보관됩니다.
bin-level = 레벨
bin-draft = 미완성 코스
bin-run = 중단한 비행
bin-restore = 복원
bin-restored = 복원됨: { $name }
bin-empty = 비우기
    .question = 휴지통의 모든 항목을 삭제할까요? 되돌릴 수 없습니다.
    .delete = 삭제

## Making a course

maker-heading = 코스 만들기
maker-world = 월드
maker-relief = 지형
    .flat = 평지
    .gentle = 완만
    .hilly = 언덕
    .steep = 험준
maker-hour = 시간대
    .usual = 기본
    .dawn = 새벽
    .noon = 한낮
    .sunset = 해 질 녘
    .night = 밤
    .eclipse = 일식
maker-weather = 날씨
    .clear = 맑음
    .storm = 폭풍
    .blizzard = 눈보라
    .sandstorm = 모래 폭풍
    .ash = 화산재
maker-shuffle = 새 지형
maker-start = 시작
maker-hint-fly = 자유롭게 날면 뒤에 링이 놓입니다
maker-hint-drop = 앞의 마커에 요소를 놓으세요
maker-hint-finish = 되돌리기·완성은 일시 정지
maker-full = 코스를 더 늘일 수 없습니다.
maker-too-many = 요소를 더 놓을 수 없습니다.
maker-no-room = 코스의 다른 구간과 너무 가깝습니다.
maker-tally = 링 { $rings }개 · 요소 { $items }개
maker-choose = 다음에 놓을 요소 선택
maker-undo = 되돌리기
maker-finish = 완성
maker-fly-on = 계속
maker-too-short = 더 날아가세요. 링이 { $rings }개 이상 필요합니다.
maker-discarded = 코스를 내 레벨의 휴지통으로 옮겼습니다.
maker-unusable = 미완성 코스를 열 수 없습니다. 내 레벨의 휴지통에 있습니다.
maker-assisted = 무적 보조로 클리어했으므로 이 코스에는 메달이 없습니다.
maker-prove = 직접 클리어하세요
    .about = 클리어한 비행이 메달의 기준이자, 친구와 겨룰 고스트가 됩니다.
maker-not-won = 클리어 전
maker-name = 이름
maker-usual-name = 내 { $world } 코스
maker-edit = 수정
maker-saved = 내 레벨에 저장! 친구에게 도전하세요!

item-arch = 아치
item-pillar = 기둥
item-wall = 벽
item-tunnel = 터널
item-geyser = 간헐천
item-chasers = 추격기
item-gunship = 건십
item-swarm = 벌떼
item-turret = 포탑
item-mines = 기뢰
item-shield = 실드
item-repair = 수리
item-magnet = 자석
item-spread = 확산탄
item-homing = 유도탄

## Sharing

share = 공유
share-send = 보내기
share-copy-link = 링크 복사
share-copy-code = 코드 복사
share-copied = 복사 완료. 친구에게 보내세요.
share-refused = 공유 메뉴가 열리지 않았습니다. 대신 링크를 복사하세요.
share-with-ghost = 내 고스트 포함
share-about-link = 친구가 스캔하거나 링크를 열면 브라우저에서 바로 플레이할 수 있습니다.
share-about-code = 친구가 스캔하거나 복사해서 내 레벨에 붙여넣으면 됩니다.
share-no-qr = QR 코드에 담기엔 크지만 보낼 수는 있습니다.
share-impossible = 이 레벨은 공유할 수 없습니다: { $cause }.
share-file = 파일로 저장
share-about-file = 링크에 담기에는 너무 커서 파일 하나로 보냅니다. 친구는 Tiltwing으로 그 파일을 엽니다.
copy-by-hand = 브라우저가 복사를 허용하지 않았습니다. 직접 복사하세요.
paste-by-hand = 링크나 코드를 여기에 붙여 넣으세요.
file-saved = 파일을 저장했습니다.
file-saved-in = 파일을 저장했습니다: { $file }
file-not-saved = 파일을 저장할 수 없습니다: { $cause }.
share-invitation = Tiltwing에서 “{ $name }” 날아 봐!
share-dare = Tiltwing “{ $name }”, 내 기록 깰 수 있어? { $result }
share-how = 이 글을 복사해 ‘내 레벨’에서 ‘붙여넣기’를 눌러 봐.
ghost-result = { $time } · { $score }점
ghost-of-friend = 친구의 고스트
ghost-verified = 검증됨
ghost-unverified = 검증 안 됨
level-no-brief = 화살표를 따라 금메달을 노리세요.
level-beat-ghost = 고스트와 겨루세요. 더 높은 점수로 클리어하면 승리!
level-removed = 휴지통으로 옮김: { $name }
level-not-removed = 레벨을 삭제하지 못했습니다: { $cause }
level-not-saved = 레벨을 저장하지 못했습니다: { $cause }
receive-nothing = Tiltwing 링크, 공유 코드, 레벨, 리플레이, 백업이 아닙니다.
receive-failed = 읽지 못했습니다: { $cause }
receive-bad-code = 공유 코드를 열 수 없습니다: { $cause }.
receive-bad-level = 레벨을 열 수 없습니다. { $cause }
receive-bad-file = 파일을 열 수 없습니다: { $cause }.
receive-forged = 리플레이를 재현해 보니 기록된 결과와 다릅니다.
receive-no-ghost = 고스트가 없습니다. 실패했거나, 너무 길거나, 레벨 버전이 다른 비행입니다.
receive-better-ghost = 이 코스에서 더 좋은 비행을 이미 받았으므로 그 고스트가 유지됩니다.
code-name = 공유 코드
code-cut-short = 일부가 빠졌으니 전체를 다시 받으세요
code-damaged = 전달 중에 바뀌었으니 다시 받으세요
code-newer = 새 버전의 Tiltwing이 필요합니다
code-malformed = Tiltwing에서 만든 것이 아닙니다
code-too-large = 한도인 1MB(압축 후 64KB)를 넘습니다

## A flight

countdown-hint = 휴대폰을 편한 각도로 잡으세요
no-tilt-refused = 동작 접근이 거부되어 터치 스틱으로 조종합니다. 기울기를 쓰려면 브라우저를 닫고 다시 열거나 사이트 설정에서 동작을 허용하세요.
no-tilt-framed = 이 사이트에서는 기울기를 쓸 수 없어 터치 스틱으로 조종합니다. 기울기를 쓰려면 게임을 별도 탭에서 여세요.
no-tilt-insecure = 기울기에는 https 주소가 필요하므로 여기서는 터치 스틱으로 조종합니다.
no-tilt-sensor = 이 기기는 기울기 값을 주지 않아 터치 스틱으로 조종합니다.
pause-heading = 일시 정지
pause-score = 점수
pause-hits = 피격 횟수
pause-resume = 계속
pause-restart = 재시작
pause-undo-restart = 재시작 취소
pause-end-run = 끝내기
pause-settings = 설정
no-record = 체크포인트부터: 기록 없음

choice-heading = 강화 선택
choice-standing = 웨이브 { $wave } · 내구도 { $hull }/{ $full }

replay-heading = 나의 최고 비행
replay-none = 아직 완주 리플레이가 없습니다. 체크포인트에서 시작한 비행은 남지 않습니다.
replay-other-rules = 규칙이 바뀌기 전의 비행이라 고스트로만 나옵니다.

result-won = 미션 완료
result-campaign-won = 캠페인 완료
result-fell = { $number }웨이브에서 추락
result-ended = { $number }웨이브에서 종료
result-out-of-time = 시간 초과
result-outraced = 경주 패배
result-getaway = 표적 도주
result-wards-lost = 방어 실패
result-dead-end = 클리어 불가
conditions-assisted = { $difficulty } · 무적 보조
result-ship-lost = 기체 파괴
result-enemies = 격추
result-feats = 묘기
result-hull = 내구도
result-hits =
    { $count ->
        [0] 무피격
       *[other] 피격 { $count }회
    }
result-new-best = 신기록
result-against-best = 최고 대비 { $points }
result-friend-beaten = 친구의 고스트를 이겼습니다. 기록을 보내세요!
result-friend-ahead = 아직 친구가 앞섭니다: { $result }
result-unlocked = 격납고에 추가: { $name }
result-next-unlock = { $name }까지 별 { $stars }개
result-again = 다시 출격
result-checkpoint = 체크포인트
    .note = 기록에 남지 않음
loss-ground = 지면에 충돌했습니다. 경사 앞에서 상승하거나 감속하세요.
loss-solid = 벽에 충돌했습니다. 감속하거나 비스듬히 스치세요.
loss-lava = 용암에 탔습니다. 경고가 뜨면 상승하세요.
loss-hazard = 함정에 걸렸습니다. 늘 전조가 있으니 기다리거나 돌아가세요.
loss-shot = 격추당했습니다. 적이 쏠 때 선회하거나 대시하세요.
loss-rammed = 들이받혔습니다. 급선회로 피하거나 대시로 뚫으세요.
loss-mine = 기뢰가 옆에서 터졌습니다. 멀리서 쏘세요.
loss-beam = 쌍둥이의 빔에 맞았습니다. 하나를 쏘거나 대시하세요.
loss-shell = 포탄에 맞았습니다. 진로를 예측하니 원이 보이면 선회하세요.
loss-avalanche = 휩쓸렸습니다. 속도를 유지하고 가까워지면 대시하세요.
loss-race = 라이벌이 더 빨랐습니다. 앞으로 기울이고, 코너를 질러 대시하세요.
loss-getaway = 놓쳤습니다. 거리를 좁혀 꼬리를 물고 쏘세요.
loss-wards = 방어가 뚫렸습니다. 마커가 가리키는 가장 가까운 적부터 쏘세요.
loss-anchor-cut = 앵커가 부서져 표적이 돌아오지 못합니다. 앵커는 남겨 두세요.
loss-wrecked = 표적이나 링이 탈것과 함께 파괴되었습니다.
loss-no-guards = 장갑 표적에 부딪칠 호위가 없습니다. 호위는 쏘지 마세요.
loss-no-targets = 닿을 수 있는 표적이 부족합니다.
loss-stranded = 탈것이 멈춰서 도착할 수 없습니다.
loss-no-exit = 이 레벨에는 다음 목표로 넘어갈 방법이 없습니다.
loss-time = 시간이 다 됐습니다. 묘기로 대시를 채워 직선에서 쓰세요.
result-next = 다음
result-skip = 건너뛰기

ending-heading = 풀린 목줄
ending-leashes = 얼레가 부서지고, 모든 목줄이 느슨해졌다.
ending-worlds = 네 세계의 하늘에서 드론이 홀씨처럼 내려앉는다.
ending-lighthouse = 산호섬의 등대도 부름을 멈춘다.
ending-home = 이제 추격은 없습니다, 파일럿. 어디로 갈까요?

## Settings

tab-steering = 조종
tab-touch = 터치
tab-keys = 키
tab-sound = 소리
tab-display = 화면
tab-assists = 보조
tab-backup = 백업

setting-scheme = 잡는 법
    .hint = 수평: 평평히 들면 전속력
    .tilt = 자유
    .classic = 수평
setting-steer-sensitivity = 선회 감도
setting-thrust-sensitivity = 가속 감도
setting-invert-steer = 선회 반전
setting-invert-thrust = 가속 반전
setting-left-handed = 왼손잡이
    .hint = 사격 버튼을 왼쪽에
setting-touch-stick = 터치 스틱
    .hint = 기울이는 대신 엄지로 조종
    .no-tilt = 기울기를 쓸 수 없어 켜짐. 탭하면 이유 표시
setting-altitude-slider = 고도 슬라이더
    .hint = 길게 누르는 대신 고도를 지정
setting-haptics = 진동
    .hint = 터치와 피격 시 진동
    .system-off = 휴대폰 설정에서도 터치 진동을 켜세요
setting-mouse-steering = 마우스 조종
    .hint = 포인터로 기울기 조작
setting-music = 음악
setting-effects = 효과음
setting-engine = 엔진음
setting-quality = 화질
    .hint = 낮을수록 빠르고 발열 감소
    .auto = 자동
    .low = 낮음
    .medium = 보통
    .high = 높음
setting-frame-limit = 프레임 제한
    .hint = 30은 배터리 절약, 최대는 화면 주사율
    .thirty = 30
    .sixty = 60
    .display = 최대
setting-camera-roll = 화면 기울임
    .hint = 선회 시 수평선이 기울어짐
setting-camera-shake = 화면 흔들림
    .hint = 피격 시 화면이 흔들림
setting-full-screen = 전체 화면
    .hint = { $key } 키로도 전환
setting-figures = 프레임 정보
    .hint = 화면에 프레임 시간 표시
setting-difficulty = 난이도
    .hint = 다음 비행부터 적용. 훈련생은 지면 피해 없음
    .cadet = 훈련생
    .pilot = 파일럿
    .ace = 에이스
setting-ring-pull = 링 유도
    .hint = 다음 링의 높이로 살짝 끌어 줌
setting-auto-fire = 자동 사격
    .hint = 쉬지 않고 사격
setting-no-damage = 무적
    .hint = 맞아도 내구도 유지
setting-ghost = 고스트
    .hint = 최고 기록과 경주
setting-reduced-motion = 동작 줄이기
    .hint = 기울임, 흔들림, 진입 연출, 메뉴 효과 끔

language-system = 시스템 설정
language-no-font = 이 기기에 해당 언어의 글꼴이 없어 영어로 표시합니다.
setting-text-size = 글자 크기
    .hint = 자동은 시스템을 따름
    .auto = 자동
    .normal = 보통
    .large = 크게
    .largest = 최대

preview-heading = 테스트
preview-virtual = 조종 키나 스틱에 반응합니다
preview-recentre = 중심 맞춤

control-left = 좌선회
control-right = 우선회
control-faster = 가속
control-slower = 감속
control-climb = 상승
control-fire = 사격
control-dash = 대시
keys-waiting = 키 입력…
keys-reset = 키 초기화
keys-reset-hint = 방향키 또는 { $letters }, Space, { $fire }
keys-reserved = { $key } 키는 용도가 따로 있습니다. 다른 키를 고르세요.

export = 데이터 내보내기
    .hint = 기록, 고스트, 레벨, 설정을 파일 하나로 저장
import = 데이터 가져오기
    .hint = 파일을 현재 데이터와 합칩니다. 기록은 낮아지지 않습니다
backup-advice = 다른 기기로 옮기려면 내보낸 파일을 복사한 뒤 가져오세요. 둘 다 이 폴더를 씁니다:
backup-advice-phone = 게임을 삭제하면 데이터도 지워집니다. 먼저 내보내고 클라우드 같은 안전한 곳에 보관하세요.
backup-advice-web = 데이터는 이 브라우저에 저장되며 오래 접속하지 않으면 지워질 수 있습니다. 가끔 내보내세요.
backup-advice-safari = 오래 접속하지 않으면 브라우저가 데이터를 지울 수 있습니다. 홈 화면 앱은 더 안전하지만 비어 있습니다. 여기서 내보내고, 홈 화면에 추가한 뒤 거기서 가져오세요.
backup-advice-home-screen = 브라우저에서 플레이했나요? 그곳의 설정, 백업에서 데이터를 내보낸 뒤 여기서 가져오세요.
export-failed = 백업을 만들지 못했습니다: { $cause }.
export-nothing = 아직 내보낼 데이터가 없습니다.
export-incomplete = 저장된 파일이 손상되었거나 읽을 수 없어 백업을 만들지 않았습니다.
export-exists = 같은 이름의 파일이 이미 있습니다
import-done = 백업에서 추가됨: { $list }
    .records = 기록 { $count }
    .levels = 레벨 { $count }
    .drafts = 미완성 코스 { $count }
    .runs = 중단한 비행 { $count }
    .ghosts = 고스트 { $count }
    .settings = 설정 { $count }
    .removed = 휴지통 { $count }
import-nothing-new = 그 백업의 내용은 이미 모두 있습니다.
import-failed = { $file }: 가져오지 못했습니다: { $cause }
import-none = 이름에 tiltwing-progress가 든 파일이 폴더에 없습니다.

## Diagnostics

diagnostics-heading = 진단 정보
    .hint = 버그 신고 시 함께 보낼 정보
diagnostics-copy = 복사
diagnostics-copied = 진단 정보를 복사했습니다.
diagnostics-unknown = 미확인
diagnostics-none = 없음
diagnostics-system = 시스템
    .value = Tiltwing { $version } ({ $system })
diagnostics-gpu = GPU
diagnostics-driver = 드라이버
diagnostics-bits = 비트
    .value = 색상 { $colour }, 깊이 { $depth }
diagnostics-window = 창
    .value = { $width } × { $height }, 밀도 { $density }
diagnostics-rate = 프레임
    .value = 화면 { $display }, 게임 { $game }
diagnostics-sensor = 센서
    .gravity = 중력, { $rate }
    .accelerometer = 가속도계만, { $rate }
diagnostics-audio = 오디오
    .value = { $rate }, 버퍼 { $frames }프레임, 언더런 { $underruns }회
diagnostics-heat = 발열
    .normal = 정상
    .hot = 높음
    .very-hot = 매우 높음
diagnostics-panic = 최근 오류
hertz = { $number }Hz

## Frame figures

figures-frame-median = 프레임 중앙값
figures-frame-slow = 프레임 99%
figures-step-median = 스텝 중앙값
figures-draw-calls = 드로 콜
figures-triangles = 삼각형
figures-render-scale = 렌더링 배율
milliseconds = { $number }ms

## Credits

credits-heading = 크레딧
credits-licences = 라이선스
credits-version = 버전 { $version }{"  ·  "}계정, 광고, 네트워크 없음
credits-game = 게임
    .credit = MIT 또는 Apache 2.0 라이선스의 자유 소프트웨어
credits-art = 아트와 사운드
    .credit = 모든 모델, 아이콘, 소리를 게임 코드로 생성
credits-typeface = 글꼴
    .credit = Inter (Inter Project Authors 제작, SIL OFL 1.1)
credits-crates = 사용 기술
    .credit = Rust, macroquad, kira, glam, gilrs, serde 등
credits-more = 라이선스는 다음 페이지부터 나옵니다.

## Saves

stored-profile = 프로필
stored-recording = 리플레이
stored-run = 중단한 비행
stored-progress = 진행 데이터
stored-ghost = 친구의 고스트
stored-draft = 미완성 코스
stored-level = 레벨
save-restored = { $what } 파일이 손상되어 백업을 불러왔습니다. 손상된 파일: { $file }
save-damaged = { $what } 파일이 손상되어 불러오지 못했습니다. 손상된 파일: { $file }
save-newer = { $what } 파일은 새 버전의 Tiltwing에서 만든 것이라 덮어쓰지 않습니다.
save-unreadable = { $what } 파일을 읽지 못해 덮어쓰지 않습니다: { $cause }.
save-failed = { $what } 파일을 저장하지 못했습니다: { $cause }.
save-no-folder = 저장할 폴더가 없어 종료하면 진행 데이터가 사라집니다.
save-no-storage = 이 브라우저에서는 저장할 수 없어 나가면 데이터가 사라집니다. 설정에서 내보내거나 다른 브라우저에서 여세요.
save-too-large = 한도인 { $megabytes }MB를 넘습니다
save-other-copy = 다른 창에서 저장한 버전은 내 레벨의 휴지통에 있습니다.
disk-full = 저장 공간이 없습니다
disk-read-only = 디스크가 읽기 전용입니다
disk-denied = 권한이 없습니다
run-adapted = 이 비행 이후 게임이 바뀌었습니다. 진행은 유지되고 적은 초기화됩니다.
run-not-resumed = 비행을 이어갈 수 없습니다: { $cause }.
run-ended-elsewhere = 그 비행은 더 이상 저장되어 있지 않습니다. 다른 창에서 끝났을 수 있습니다.

## Notices

pad-connected = 게임패드가 연결됐습니다.
pad-disconnected = 게임패드 연결이 끊겼습니다.
trace-failed = 트레이스를 쓰지 못했습니다: { $cause }.
score-banked = { $score }점을 기록했습니다.
phone-is-hot = 휴대폰이 뜨거워 식을 때까지 화질을 낮춥니다.
graphics-failed = 그래픽 드라이버가 게임을 실행할 수 없습니다: { $cause }

## Level faults

fault-in-table = { $table }: { $predicate }
fault-in-value = `{ $key }`: { $predicate }
fault-top-table = 레벨

fault-unreadable = 읽을 수 없습니다: { $cause }
fault-too-large = 한도인 { $megabytes }MB를 넘습니다
fault-not-text = UTF-8이나 BOM이 있는 UTF-16 텍스트가 아닙니다. UTF-8로 저장하세요
fault-damaged-png = PNG로 읽을 수 없습니다: { $cause }
fault-not-png = { $format } 이미지입니다. PNG로 저장하세요
fault-too-many-pixels = 픽셀이 너무 많습니다. 한 변에 { $limit }까지입니다
fault-coloured = 컬러 이미지입니다. 회색조로 저장하세요
fault-image-not-sent = 높이 맵이 함께 오지 않았습니다. 내 레벨의 공유로 둘 다 보내 달라고 하세요
fault-no-such-level = 그런 이름의 파일도, 기본 레벨도 없습니다(목록: `tiltwing levels`)
fault-too-large-to-be-a-level = 레벨 파일이기에는 너무 큽니다
fault-not-toml = 올바른 TOML이 아닙니다: { $cause }
fault-newer-format = 값이 { $format }인데 이 Tiltwing은 형식 { $known }까지만 읽습니다. 새 버전이 필요합니다
fault-backslash = 큰따옴표 안의 역슬래시는 이스케이프 문자입니다. 경로에는 `/`를 쓰세요
fault-no-break-space = 줄 바꿈 없는 공백이 있습니다. 일반 공백을 쓰세요
fault-curly-quotes = 둥근 따옴표가 있습니다. 곧은 따옴표를 쓰세요
fault-dash = 빼기 기호 자리에 줄표가 있습니다. 하이픈을 쓰세요
fault-too-deep = 열린 괄호가 { $deepest }개를 넘습니다
fault-unknown-name = `{ $word }` 사용 불가. { $advice }
fault-did-you-mean = 혹시 `{ $name }`인가요?
fault-use-one-of = { $names } 중 하나를 쓰세요
fault-unknown-key = { $table }의 알 수 없는 키 `{ $word }`: { $advice }
fault-key-twice = { $table }에 `{ $key }` 키가 두 번 있습니다
fault-needs-key = `{ $key }` 키가 필요합니다
fault-wrong-type = { $wanted } 형식이어야 하는데 { $found } 형식입니다
fault-type-number = 숫자
fault-type-text = 따옴표 문자열
fault-type-flag = true 또는 false
fault-type-list = 목록
fault-type-table = 테이블
fault-single-brackets = 목록이어야 합니다. 테이블이면 머리글마다 이중 대괄호를 쓰세요
fault-not-whole = 정수여야 합니다(현재 { $number })
fault-not-finite = 유한한 수여야 합니다(현재 { $number })
fault-vast = 너무 큽니다(현재 { $number })
fault-negative = 음수일 수 없습니다(현재 { $value })
fault-out-of-range = { $low }~{ $high } 범위여야 합니다(현재 { $value })
fault-wrong-length = 항목이 { $most }개여야 합니다(현재 { $length }개)
fault-too-short = 항목이 { $least }개 이상이어야 합니다(현재 { $length }개)
fault-too-long = 항목이 { $most }개 이하여야 합니다(현재 { $length }개)
fault-misplaced = 다음이 있어야 합니다: { $belongs }
fault-past-edge = ({ $x }, { $y })에 이르러 구역(±{ $half_size })을 벗어납니다
fault-over-ceiling = 높이 { $z }에 이르러 구역의 최대 고도({ $ceiling })를 넘습니다
fault-too-many = 합계가 한도인 { $limit }개를 넘습니다
fault-too-many-anchors = 장애물과 앵커의 합계가 한도인 { $limit }개를 넘습니다
fault-too-dense = ({ $x }, { $y }) 근처가 너무 빽빽합니다. 장애물의 무게({ $weight })가 한도({ $limit })를 넘습니다. 간격을 넓히거나 수를 줄이세요
fault-too-many-among-solids = 근처의 장애물과 위험 요소에 비해 너무 많습니다. 부하({ $load })가 한도({ $limit })를 넘습니다. 수를 줄이거나 떨어뜨려 놓으세요
fault-ring-shape = `position`, `trail`, `circle` 중 정확히 하나가 필요합니다
fault-flat-with-peaks = 평지에는 봉우리나 계곡을 둘 수 없습니다. kind = "hills"를 쓰세요
fault-valley-points = 점은 모두 { $limit }개까지입니다
fault-image = { $file } 사용 불가. { $cause }
fault-no-rings = 링을 모으는 목표인데 레벨에 링이 없습니다
fault-no-enemies = 적을 잡는 목표인데 레벨에 적이 없습니다
fault-outlasts-limit = 값이 { $limit }이므로 { $seconds }초를 버티기 전에 실패합니다
fault-ring-on-edge = ({ $x }, { $y })의 링이 기체를 되돌리는 경계 { $edge_margin }m 안에 있습니다
fault-ring-too-far = 출발점에서 { $distance }m 떨어진 링은 `time_limit`({ $limit })에 비해 너무 멉니다
fault-target-too-high = 표적이 최대 고도보다 { $over_ceiling }m 높아 쏠 수도, 끌어내릴 수도 없습니다
fault-arena-too-small = `{ $id }` 전투에는 { $room } 이상의 `half_size`가 필요합니다
fault-wave-too-late = 웨이브 { $wave }의 표적은 `time_limit`({ $limit }) 안에 나올 수 없습니다
fault-anchor-ends-hunt = { $count }기를 채우려면 표적이 다시 나와야 하므로 앵커를 부수면 실패합니다
fault-challenge-no-win = 클리어가 필요하지만 이 레벨에는 클리어가 없습니다
fault-challenge-too-many = 요구 수는 { $count }이지만 이 레벨에서는 최대 { $most }입니다
fault-challenge-needs-objective = 종류가 { $kinds }인 목표가 필요합니다
fault-challenge-other-ship = 기체 `{ $wanted }`이(가) 필요하지만 이 레벨의 기체는 항상 `{ $given }`입니다
fault-challenge-too-quick = { $seconds }초 안에 클리어해야 하지만 최소 { $least }초가 걸립니다
fault-challenge-must-shoot = 사격을 금지하지만 쏘아야만 부술 수 있는 표적이 있습니다
fault-gap-outside = 벽(너비 { $width }m, 높이 { $height }m) 안에 있어야 합니다
fault-mover-too-fast = 장애물 일부가 { $speed }m/s로 움직여 한도({ $limit })를 넘습니다. `seconds`를 늘리세요
fault-path-goes-nowhere = 어딘가로 이어져야 합니다. 값은 장애물 위치 기준의 상대 좌표입니다
fault-nothing-named = `{ $word }` 값은 쓸 수 없습니다. 그런 `name`의 장애물, 함정, 적, 탈것이 없습니다
fault-cannot-start = `{ $name }` 시작 불가: 다른 데서 시작하지 않는 이동 장치, 함정, 탈것, 첫 웨이브 적이어야 합니다
fault-cannot-stop = `{ $name }` 정지 불가: 다른 데서 멈추지 않는 함정이어야 합니다
fault-cannot-open = `{ $name }` 열기 불가: 다른 움직임이 없는 장애물이어야 합니다
fault-cannot-destroy = `{ $name }` 값은 쓸 수 없습니다. 적이나 `health`가 있는 장애물이어야 합니다
fault-one-condition = `zone`, `time`, `rings`, `kills`, `destroyed`, `objective` 중 정확히 하나가 필요합니다
fault-enemy-in-solid = ({ $x }, { $y }, { $z })의 적이 장애물에 묻혀 있습니다
fault-colour = "#c83828" 같은 16진수 6자리여야 합니다
fault-ring-in-solid = ({ $x }, { $y })의 링이 장애물에 묻혀 있습니다
fault-start-in-solid = 기체가 장애물 안에 놓입니다
fault-both-objectives = `[[objectives]]`와 함께 쓸 수 없습니다. 하나만 쓰세요
fault-for-whole-level = 레벨 전체에 적용되니 목표 하나에만 지정하세요
fault-endless-in-sequence = 앞이나 뒤에 다른 목표가 있어 무한일 수 없습니다
fault-with-trail = `trail` 또는 `circle`
fault-with-circle = `circle`
fault-with-survive = kind = "survive", "defence", "assault" (제한 시간에는 `time_limit` 사용)
fault-with-count = kind = "rings", "hunt" 등 링이나 표적이 있는 종류
fault-with-end = `circuit` 없는 `route`
fault-with-no-range = `range`가 없는 빔
fault-with-no-holder = `held_by`가 없는 그룹
fault-with-engine = 움직이는 종류
fault-with-guns = 사격하는 종류
fault-cannot-hold = `{ $name }` 값은 쓸 수 없습니다. `health`가 있는 장애물이 딱 하나여야 합니다
fault-not-one-vehicle = `{ $name }` 값은 쓸 수 없습니다. 그 `name`의 탈것이 딱 하나여야 합니다
fault-rider-above-ground = 탈것 위의 위치이므로 `above_ground`일 수 없습니다
fault-route-goes-nowhere = 어딘가로 이어지는 `route`나 `circuit`이 필요합니다
fault-never-arrives = `circuit`이 있어 영영 도착하지 않습니다
fault-boss-without-body = `rides`로 탄 장애물이 필요합니다
fault-boss-phases = `[[objectives]]`가 단계마다 하나씩 { $count }개 필요합니다
fault-no-rivals = 레이스인데 `rival`인 탈것이 없습니다
fault-no-ward = 보호 대상이 없습니다. 장애물에 `health`와 `ward = true`를 지정하세요

## Outside the game

page-no-webgl = Tiltwing에는 WebGL 2가 필요하지만 이 브라우저는 지원하지 않습니다. 최신 브라우저를 쓰거나 그래픽 가속을 켜 보세요.
page-restart = 다시 시작

store-subtitle = 기울여 날고, 목줄을 낚아채라
store-summary = 휴대폰을 기울여 다섯 세계를 날고, 목줄 달린 드론을 따돌리고, 친구에게 도전장을 보내세요.
store-keywords = 비행,우주선,기울기,레이싱,아케이드,오프라인,3D,슈팅,레벨 에디터
store-about = 휴대폰을 기울여 선회하고 가속하고, 터치로 상승하세요. 섬과 협곡, 빙하와 용암, 달 위를 날며 링을 통과하세요. 쫓아오는 드론은 모두 목줄에 묶여 있습니다. 끝까지 끌어내면 목줄에 낚아채여 무방비가 됩니다.
store-content = 미션 25개와 보스 5종, 과제 75개, 모을 수 있는 기체 4종, 매일 바뀌는 코스, 끝없는 웨이브가 기다립니다.
store-sharing = 날기만 하면 나만의 코스가 완성됩니다. 함께 겨룰 고스트를 담아 링크나 QR 코드로 친구에게 보내세요.
store-privacy = Tiltwing은 아무것도 수집하지 않습니다. 계정, 광고, 결제, 추적이 없고 네트워크도 쓰지 않습니다. 진행 데이터는 기기에만 저장되며, 코스는 직접 공유할 때만 기기 밖으로 나갑니다.
