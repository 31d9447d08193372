# Model-written, and not reviewed by a native speaker.

## The language itself

language-name = 简体中文
number-group = {","}
number-decimal = {"."}
date = { $year }年{ $month }月{ $day }日

## Content

world-atoll = 环礁
world-canyon = 峡谷
world-glacier = 冰川
world-ember = 火山
world-orbit = 轨道

weapon-bolt = 直射弹
weapon-spread = 散射弹
weapon-homing = 追踪弹
weapon-lance = 穿透弹

pickup-shield = 护盾
    .running = 护盾
pickup-repair = 机体已修复
pickup-magnet = 光环磁铁
    .running = 磁铁
pickup-weapon = { $weapon } { $power }

boss-carrier = 母舰：攻击发光的核心

feat-bullseye = 正中靶心
    .about = 从光环的正中心穿过。
    .challenge = 正中靶心{ $count }次
feat-near_miss = 擦身而过
    .about = 擦过敌弹，或高速擦过障碍物。
    .challenge = 擦身而过{ $count }次
feat-skim = 掠地
    .about = 紧贴地面全速飞行两秒。
    .challenge = 完成{ $count }次掠地
feat-thread = 穿针
    .about = 穿过狭缝，不碰分毫。
    .challenge = 完成{ $count }次穿针
feat-streak = 连破
    .about = 接连快速击毁三个敌人。
    .challenge = 完成{ $count }次连破
feat-snap = 勒缰
    .about = 引开追兵，直到它被缰绳猛地拽回。此时它无力还手，得分翻倍。
    .challenge = 完成{ $count }次勒缰
feat-lure = 诱撞
    .about = 在墙边急转，让身后的追兵撞上去。
    .challenge = 完成{ $count }次诱撞
feat-cut = 断锚
    .about = 击毁锚桩，整个机群随之坠落。
    .challenge = 完成{ $count }次断锚

enemy-chaser = 追击者
    .about = 会冲撞。迎头射击、甩开它，或急转让它扑空。无尽模式中，有些比你还快。
enemy-interceptor = 拦截者
    .about = 先拦路停住，再直线猛冲。趁它停下时开火，或转向躲开。
enemy-gunship = 炮艇
    .about = 保持距离，预判你的位置射击。蛇行接近它。
enemy-swarmer = 蜂群机
    .about = 总是成群冲撞。把它们引出来，再掉头扫射。
enemy-rover = 巡游车
    .about = 在地面行驶并对空射击。远距离开火，切勿直飞。
enemy-carrier = 母舰
    .about = 会放出蜂群机，装甲能挡下一切炮火。摧毁外缘的四个核心。
enemy-warden = 守望者
    .about = 顶着护盾冲撞。用勒缰、诱撞或冲刺对付它。
enemy-turret = 炮塔
    .about = 见什么打什么。借障碍物掩护，或蛇行躲避。
enemy-mine = 浮雷
    .about = 拖着短缰绳飘近后爆炸。远距离击毁，或全速通过。
enemy-tandem = 双子
    .about = 两机拉起光束向你扫来。击落任意一架即可。

ship-tiltwing = Tiltwing
    .about = 样样在行，样样不拔尖。
ship-wren = 鹪鹩
    .about = 小巧灵活。特技为冲刺充能的速度翻倍。
ship-swift = 雨燕
    .about = 速度快，转弯大，机身薄。特技得分提高30%。
ship-condor = 神鹰
    .about = 宽大厚重，射速快，装甲厚。

paint-pearl = 珠白
paint-lagoon = 碧湖
paint-rescue = 救援
paint-cobalt = 钴蓝
paint-blossom = 落樱
paint-venom = 毒液
paint-midnight = 子夜
paint-gilt = 鎏金

trail-ion = 离子
trail-aurora = 极光
trail-morse = 电码
trail-comet = 彗星
trail-stardust = 星尘
trail-spectrum = 虹彩

upgrade-plating = 加固装甲
    .about = 机体耐久增加1点。
upgrade-rapid-fire = 速射
    .about = 射速提高约两成。
upgrade-heavy-shot = 重型弹
    .about = 每发炮弹的伤害增加1点。
upgrade-tail-gun = 尾炮
    .about = 每次开火都会向正后方射出一发。
upgrade-capacitor = 电容器
    .about = 冲刺自动充能，叠加越多越快。
upgrade-shockwave = 冲击波
    .about = 受击时摧毁附近的无人机。再选一次，范围翻倍。
upgrade-mechanic = 机械师
    .about = 每两波修复1点耐久。
upgrade-overhaul = 全面检修
    .about = 立即修复机体并充满冲刺。

mode-daily = 每日挑战
    .about = 每天都有新航线和新规则，人人相同。天天通关可累积连胜。错过的日子一周内仍可补玩。
mode-endless = 无尽模式
    .task = 坚持住
    .about = 敌人一波接一波，每三波可升级一次。赢不了，也逃不掉：分数就是一切。
mode-swarm = 蜂群
    .task = 削减敌群
    .about = 两千架无人机遮天蔽日，坠落一秒后便会重生。击落400架。
mode-classic = 经典
    .task = 十个光环
    .about = 最纯粹的玩法：光环不分先后，追击者十一架，触地无伤。找出最快的路线吧。

## The built-in levels

mission-first-light = 第一缕光
    .brief = 黎明。穿过海上石拱，飞向灯塔。
    .say-1 = 早安，飞行员。有座灯塔呼叫了一整夜。
    .say-2 = 绿色光环一个顶五个。看看金色光环上方。
    .say-3 = 没有人。只有一根缆线，直通天际。
mission-updraft = 扶摇直上
    .brief = 正午。乘气流越过海上石柱，再俯冲过桥底，穿越洞穴。
    .say-1 = 缆线通向东方。那些白色气旋能托起我们。
    .say-2 = 前方畅通。现在冲刺，连击就不会断。
mission-reef-raiders = 暗礁劫匪
    .brief = 失事油轮成了无人机的巢穴。击毁锚桩，再穿过船身。
    .say-1 = 是无人机，每架都拴着缰绳。来者不善。
    .say-2 = 缰绳系在红色锚桩上。攻击锚桩。
    .say-3 = 这些锚桩是有人布下的。穿过船身撤离。
mission-honeypot = 甜蜜陷阱
    .brief = 日落。带盾机群盘踞在黄金上。用勒缰对付它们，或诱其撞上岩石。
    .say-1 = 缰绳一绷紧，护盾就会消失。引它们来追。
    .say-2 = 它们不是在看守黄金，而是在搜集黄金。
mission-leviathan = 利维坦
    .brief = 风暴中，海蛇现身。削去背刺，穿过盘躯，直取其首。
    .boss = 利维坦
    .say-1 = 这里的缆线全都通向海里。准备好武器。
    .say-2 = 它也拴着缰绳。攻击它背上发光的尖刺。
    .say-3 = 它累了。加速，穿过它盘起的身躯。
    .say-4 = 它的鳃张开了。让它过去，再打鳃。
mission-river-run = 激流竞速
    .brief = 与三名对手竞速，穿过分岔的峡谷，飞越大坝。别落到最后。
    .say-1 = 是同路的信使。谁先到大坝，谁先得到消息。
mission-gauntlet = 铁甲列车
    .brief = 穿隧道，越高架，在装甲列车回到基地前截住它。
    .say-1 = 那列火车正在运走黄金。先打炮塔。
    .say-2 = 接着打货厢。出现橙色圆圈就转向。
    .say-3 = 只剩车头了。
mission-mesa-hop = 飞越台地
    .brief = 黎明。穿过风车转动的叶片，飞越一座座台地。
    .say-1 = 是风电场，电力全都顺着缆线送了上去。
    .say-2 = 有侧风。迎着风压过去。
mission-bounty = 悬赏
    .brief = 夜晚。一架无人机挣脱了缰绳。在狭缝峡谷中追上它。
    .say-1 = 它自己挣断了缰绳，也许知道缰绳通向哪里。
    .say-2 = 它在扔东西。保持蛇行。
    .say-3 = 吊舱全没了。解决它。
mission-dust-devil = 沙暴恶魔
    .brief = 一座钻机裹着沙暴行走。躲开它抛出的东西，从风眼俯冲进去。
    .boss = 沙暴恶魔
    .say-1 = 那个逃犯躲的就是它。这场风暴长着腿。
    .say-2 = 爬升到风暴上方，攻击顶部的叶片。
    .say-3 = 风眼开了。减速，俯冲到平台下方。
    .say-4 = 风暴停了，它想逃。打它的膝盖。
mission-slalom = 冰柱回旋
    .brief = 所到之处，冰柱纷纷倒向航线。与时间赛跑吧。
    .say-1 = 缆线穿过这片冰原。冰层已被钻裂了。
mission-summit = 绝顶
    .brief = 黎明。飞上山顶的天线塔，再抢在雪崩之前下山。
    .say-1 = 山顶有中继站。到了那里就能追踪缆线。
    .say-2 = 查到了：它通往轨道。积雪动了，快走！
mission-whiteout = 风雪迷途
    .brief = 暴风雪。护送三辆巡游车沿信标前进。
    .say-1 = 那些巡游车载着火箭燃料，我们用得上。
    .say-2 = 两翼都有敌袭。
    .say-3 = 迫击炮。不停转向。
mission-wolf-pack = 狼群
    .brief = 夜晚。机群在冰洞中围猎你，洞壁是你最好的武器。
    .say-1 = 它们学会了合围。利用洞壁。
    .say-2 = 领头的有护盾。用勒缰或诱撞。
mission-icebreaker = 破冰舰
    .brief = 日落。战舰在峡湾破冰前行。拔掉炮塔，再飞入舰内直取核心。
    .boss = 破冰舰
    .say-1 = 那艘船正在切断通往火箭的路。击沉它。
    .say-2 = 爬升到甲板，清除炮塔。
    .say-3 = 现在降低高度，攻击舰尾的舱门。
    .say-4 = 核心悬在坞舱里。跟进去。
mission-caldera = 火山口
    .brief = 间歇泉绕着火山打着节拍。随后，火山爆发。
    .say-1 = 间歇泉很有规律。变成橙色就是要喷发了。
    .say-2 = 地面在监听。不要直飞。
    .say-3 = 火山爆发了。快去发射场。
mission-firewalk = 蹈火
    .brief = 穿过熔岩隧道，而熔岩正在上涨。
    .say-1 = 这是去铸造厂的近路。里面可不算空。
    .say-2 = 熔岩在上涨。爬升。
mission-foundry = 铸造厂
    .brief = 穿过运转中的工厂：躲开冲压机和钢水包，轰开闸门。
    .say-1 = 无人机就是在这里造的。小心机器。
    .say-2 = 有红色标记的门可以轰开。
    .say-3 = 三座熔炉。赶在闸门封闭前摧毁它们。
mission-last-stand = 背水一战
    .brief = 黎明。守住火箭，直到发射准备就绪。
    .say-1 = 去轨道全靠那枚火箭。别让敌人靠近。
    .say-2 = 燃料加注完毕。炮艇来袭。
    .say-3 = 还有三十秒。敌人倾巢而出了。
    .say-4 = 点火。
mission-eclipse = 日食
    .brief = 母舰遮住了太阳。斩断蜂群，击破外缘，再摧毁反应堆。
    .boss = 母舰
    .say-1 = 火箭已升空，但有东西挡住了它的去路。
    .say-2 = 蜂群就是它的盾。攻击它下方的三个锚桩。
    .say-3 = 爬升。外缘的核心转过来一个就打一个。
    .say-4 = 反应堆悬在下方。它的光束会预判航向。
mission-moonfall = 月面星雨
    .brief = 行星当空，冒着流星雨低飞掠过环形山。
    .say-1 = 已入轨。这些不是流星，是有东西在扔。
    .say-2 = 剩下的全来了。
mission-debris = 残骸
    .brief = 在月球高空，穿过翻滚的残骸带。
    .say-1 = 这些都是比我们先来的人。小心前进。
mission-trench = 钢铁深壕
    .brief = 沿空间站的壕沟前进，闯过光束门和炮塔，直抵反应堆。
    .say-1 = 这条壕沟为那台机器供能。顺着它飞。
    .say-2 = 光束有节奏。从上方越过，或者等一等。
    .say-3 = 反应堆到了。在封闭前摧毁三个核心。
mission-hive = 蜂巢
    .brief = 两千架蜂群机聚成高墙与隧道。击毁它们的锚桩。
    .say-1 = 每堵墙的蜂群机都系在同一个锚桩上。打掉它。
    .say-2 = 它们围上来了。保持在中间。
    .say-3 = 这就是蜂巢。全靠三个锚桩撑着。
mission-tether = 万缰之主
    .brief = 掌控所有缰绳的机器。用勒缰让护卫撞向它，在它崩塌时逃离。
    .boss = 万缰之主
    .say-1 = 我们见过的每根缰绳，都连着那个卷盘。
    .say-2 = 炮火伤不了绞盘。用勒缰让护卫撞上去。
    .say-3 = 护盾消失了。摧毁四个轴承。
    .say-4 = 心脏悬在吊臂上。了结它。
    .say-5 = 它要塌了。跟着光环飞，不要减速。
mission-classic = 经典
    .brief = 开阔平原上有十个光环，还有十一架拴着缰绳的追击者。
mission-endless = 无尽模式
    .brief = 敌人一波强过一波，直到你坠落。每三波可升级一次。
    .say-1 = 一座火山正在苏醒。出现圆圈就转向。
    .say-2 = 第二座也醒了。
    .say-3 = 已经三座了。
    .say-4 = 它们全都醒了。
mission-swarm = 蜂群
    .brief = 两千架蜂群机。击落四百架。
mission-proving-ground = 试验场
    .brief = 所有障碍物、机关和无人机依次登场。
    .say-1 = 前方的门正在开启。
    .say-2 = 把它们引到缰绳尽头，或者击毁锚桩。

## Challenges

challenge-time = 在{ $time }内通关
challenge-no-hits = 无伤通关
challenge-no-shots = 一弹不发通关
challenge-no-dash = 不用冲刺通关
challenge-no-pickups = 不拾取道具通关
challenge-flat-out = 全程全速通关
challenge-side-rings = 找到{ $count }个绿色光环
challenge-chain = 达成{ $count }次光环连击
challenge-pack = 一次勒缰拽回{ $count }架无人机
challenge-kills = 击毁{ $count }个敌人
challenge-rams = 用冲刺撞毁{ $count }架无人机
challenge-first = 夺得竞速第一名
challenge-wards = 保护目标的耐久不低于{ $percent }%
challenge-ship = 驾驶{ $ship }通关

## Lessons

lesson-steer = 按{ $first }或{ $second }转向
    .tilt = 左右倾斜手机来转向
    .stick = 左右推动摇杆来转向
lesson-thrust = 按住{ $first }加速
    .tilt = 手机上沿向前倾即可加速
    .stick = 前推摇杆加速
lesson-brake = 按住{ $first }减速
    .tilt = 手机上沿向后仰即可减速
    .stick = 后拉摇杆减速
lesson-climb = 按住{ $first }爬升，松开下降
    .touch = 按住屏幕爬升，松开下降
    .slider = 拖动滑块设定高度
lesson-fire = 按住{ $first }开火
    .touch = 按住准星按钮开火
lesson-dash = 按{ $first }冲刺，特技可充能
    .touch = 点闪电按钮冲刺，特技可充能
lesson-snap = 一直向前飞，直到缰绳把它拽回
lesson-lure = 在柱子旁急转，让追兵撞上去

## Keys

key-name =
    .Left = 左
    .Right = 右
    .Up = 上
    .Down = 下
    .Space = 空格
    .Ctrl = Ctrl
    .Shift = Shift
    .Alt = Alt
    .Enter = 回车
    .Tab = Tab
pad-climb = A
pad-fire = RT
pad-dash = B

## The HUD

hud-metres = { $metres }米
hud-climb = 爬升
hud-dash = 冲刺
hud-next-item = 切换
hud-feats = { $feat } ×{ $count }
hud-crash = 撞击
hud-leash = 继续飞，触发勒缰
hud-snapped = 已眩晕：掉头开火
hud-too-hot = 过热：快爬升！
hud-checkpoint = 检查点
hud-away = 距离{ $metres }米
hud-goal-above = 爬升
hud-goal-below = 俯冲
hud-goal-behind = 掉头
hud-left = 剩余
hud-of-needed = / 目标{ $count }
hud-to-finish = 飞向终点
hud-to-go = 后抵达
hud-place = 名次 { $place }/{ $all }
hud-pursued = 领先{ $metres }米
hud-overrun = 被追上了：加速！
hud-behind = 保持领先
hud-getaway = 目标逃离中
hud-wards = 保护
hud-hold-out = 坚持住
hud-wave = 第{ $number }波
hud-edge = 已到空域边界

## Shared words

best = 最佳 { $score }
earlier-best = 旧版航线 { $score }
count-of = { $count } / { $all }
count-of-tight = { $count }/{ $all }
percent = { $number }%
medal-for-a-win = 通关
menu = 菜单
ok = 确定
cancel = 取消
fly = 起飞
watch = 回放
days = { $days }天
gap-ahead = 领先{ $seconds }秒
gap-behind = 落后{ $seconds }秒
rings = 光环
time = 用时

## The title

title-play = 开始
title-continue = 继续
title-mission = { $number } · { $name }
title-missions = 任务
title-hangar = 机库

## The Daily

daily-title = 每日挑战 { $date }
daily-today = 今天
daily-streak = 连胜{ $days }天
monday = 周一
tuesday = 周二
wednesday = 周三
thursday = 周四
friday = 周五
saturday = 周六
sunday = 周日
daily-clock = 计时赛
    .brief = 时间紧迫。保持速度，把冲刺用在直道上。
daily-race = 竞速
    .brief = 三名对手与你同场较量。夺得前两名。
daily-pursuit = 追逐
    .brief = 一堵巨墙正沿山谷从身后压来。别被追上。
daily-loan = 借用战机
    .brief = 不论机库里有什么，人人都驾驶同一款战机。
daily-barrage = 炮火连天
    .brief = 炮弹会一路落在你的前方。出现圆圈就转向。
daily-infestation = 群敌环伺
    .brief = 沿途遍布机群，你开局就有满级武器。
daily-thin-air = 空气稀薄
    .brief = 爬升和下降都快了一半。轻点即可。

## The hangar

hangar-ships = 战机
hangar-paints = 涂装
hangar-trails = 尾迹
hangar-locked = 再得{ $stars }颗星即可解锁。每枚奖牌、每项挑战各得一颗星。
rating-speed = 速度
rating-turn = 转向
rating-hull = 耐久
rating-guns = 火力
unlock-ship = 新战机“{ $name }”
unlock-paint = “{ $name }”涂装
unlock-trail = “{ $name }”尾迹

## The guide

guide-flying = 飞行
guide-feats = 特技
    .about = 每个特技都能得分、提高倍率，并为冲刺充能。
guide-enemies = 敌人
guide-statistics = 统计
guide-steer = 转向
    .touch = 向左或向右倾斜手机。
    .keys = 按住{ $first }或{ $second }。
    .pad = 左右推动摇杆。
guide-thrust = 速度
    .touch = 手机上沿前倾加速，后仰减速。
    .keys = { $first }加速，{ $second }减速。不按则保持巡航。
    .pad = 摇杆前推加速，后拉减速。
guide-climb = 爬升
    .touch = 按住屏幕。松开下降，连点保持高度。
    .keys = 按住{ $first }。松开下降，连按保持高度。
    .pad = 按住A。松开下降，连按保持高度。
guide-fire = 开火
    .touch = 按住准星。机炮会自动对准目标的高度。
    .keys = 按住{ $first }。机炮会自动对准目标的高度。
    .pad = 按住RT。机炮会自动对准目标的高度。
guide-dash = 冲刺
    .touch = 点闪电按钮，冲破敌弹和无人机。
    .keys = 按{ $first }冲破敌弹和无人机。
    .pad = 按B冲破敌弹和无人机。
guide-marker = 标记
    .about = 指向下一个光环或目标。绿色光环分值更高，但藏得隐蔽。
guide-score = 倍率
    .about = 连续穿过光环或完成特技可提高倍率，受击则会降低。
guide-crashes = 撞击
    .about = 正面撞上岩石或墙壁会损失1点耐久，擦碰只会减速。
guide-leash = 缰绳
    .about = 每架无人机都拴着缰绳。飞过缰绳尽头，它们就会被拽回。
guide-stars = 星星
    .about = 每枚奖牌、每项挑战各得一颗星，可解锁战机、涂装和尾迹。
guide-feat-figures = { $points }分 · 已完成{ $done }次
guide-enemy-figures = 生命{ $health } · { $points }分
guide-unmet = 尚未遭遇
    .about = 被它发现一次后，这里就会显示应对方法。
statistic-stars = 星星
statistic-streak = 每日连胜
statistic-longest-streak = 最长连胜
statistic-wins = 通关次数
statistic-flights = 飞行次数
statistic-time = 飞行时长
statistic-distance = 飞行里程
statistic-kills = 击毁敌人
statistic-dashes = 冲刺次数
hours-and-minutes = { $hours ->
        [0] { $minutes }分钟
       *[other] { $hours }小时{ $minutes }分
    }
kilometres = { $number }公里

## The mission map

map-world = 世界{ $number }
map-skip-to = 跳至此关
map-locked = 未解锁
map-win-first = 通关任务{ $number }后解锁。
map-win-or-skip = 通关或跳过任务{ $number }后解锁。同一时间只能有一个任务被跳过。
map-refusal = 通关之前的任务后解锁。

## The player's own levels

levels-heading = 我的关卡
levels-invitation = 飞一遍，造出你的航线
    .about = 光环会沿你飞过的路线铺开。放上拱门、敌人和道具，通关一次，再向好友下战书。
levels-advice = 放入此文件夹的关卡文件也会显示在这里：
levels-make = 制作航线
levels-go-on = 继续制作
levels-paste = 粘贴
levels-open = 打开文件
levels-no-folder = 此系统未向游戏提供文件夹。
levels-fault-at-line = 第{ $line }行：{ $cause }
levels-misnamed = 文件名以 .txt 结尾，请改为 .toml
levels-reloaded = 已重新载入{ $name }。
bin-heading = 回收站
bin-nothing = 回收站是空的。删除的关卡、航线草稿和被重新开始的飞行都会放在这里。
bin-level = 关卡
bin-draft = 航线草稿
bin-run = 中途存档
bin-restore = 还原
bin-restored = 已还原{ $name }。
bin-empty = 清空
    .question = 删除回收站中的全部内容？此操作无法撤销。
    .delete = 删除

## Making a course

maker-heading = 制作航线
maker-world = 世界
maker-relief = 地形
    .flat = 平坦
    .gentle = 平缓
    .hilly = 起伏
    .steep = 陡峭
maker-hour = 时段
    .usual = 默认
    .dawn = 黎明
    .noon = 正午
    .sunset = 日落
    .night = 夜晚
    .eclipse = 日食
maker-weather = 天气
    .clear = 晴朗
    .storm = 风暴
    .blizzard = 暴风雪
    .sandstorm = 沙暴
    .ash = 火山灰
maker-shuffle = 换个地形
maker-start = 开始
maker-hint-fly = 随意飞吧，光环会在身后铺开
maker-hint-drop = 在前方标记处放置物件
maker-hint-finish = 暂停后可撤销或完成
maker-full = 航线已达最大长度。
maker-too-many = 航线放不下更多物件了。
maker-no-room = 离航线的其他部分太近。
maker-tally = { $rings }个光环 · { $items }个物件
maker-choose = 选择要放置的物件
maker-undo = 撤销
maker-finish = 完成
maker-fly-on = 继续飞
maker-too-short = 继续飞：航线至少需要{ $rings }个光环。
maker-discarded = 航线已移到“我的关卡”的回收站。
maker-unusable = 无法打开航线草稿。它已移到“我的关卡”的回收站。
maker-assisted = 你使用无敌辅助通关，因此这条航线没有奖牌。
maker-prove = 先通关一次吧
    .about = 你的通关飞行将决定奖牌标准，并化作幽灵与好友竞速。
maker-not-won = 尚未通关
maker-name = 名称
maker-usual-name = 我的{ $world }航线
maker-edit = 修改
maker-saved = 已存入“我的关卡”。向好友下战书吧！

item-arch = 拱门
item-pillar = 柱子
item-wall = 墙壁
item-tunnel = 隧道
item-geyser = 间歇泉
item-chasers = 追击者
item-gunship = 炮艇
item-swarm = 蜂群
item-turret = 炮塔
item-mines = 浮雷
item-shield = 护盾
item-repair = 修复
item-magnet = 磁铁
item-spread = 散射弹
item-homing = 追踪弹

## Sharing

share = 分享
share-send = 发送
share-copy-link = 复制链接
share-copy-code = 复制分享码
share-copied = 已复制，粘贴给好友吧。
share-refused = 分享菜单未能打开。请改为复制链接。
share-with-ghost = 附带我的幽灵
share-about-link = 好友扫码或打开链接，即可在任意浏览器中直接开玩。
share-about-code = 好友可扫码或复制，再粘贴到“我的关卡”。
share-no-qr = 内容太多，无法生成二维码，但仍可发送。
share-impossible = 此关卡无法分享：{ $cause }。
share-file = 保存为文件
share-about-file = 此关卡太大，无法放入链接，将以单个文件发送。好友用Tiltwing打开该文件即可。
copy-by-hand = 浏览器不允许游戏复制。请手动复制。
paste-by-hand = 请在此粘贴链接或分享码。
file-saved = 文件已保存。
file-saved-in = 文件已保存为 { $file }
file-not-saved = 无法保存文件：{ $cause }。
share-invitation = 来Tiltwing飞一趟“{ $name }”吧！
share-dare = 你能打破我在Tiltwing“{ $name }”的纪录吗？{ $result }
share-how = 复制这条消息，在“我的关卡”中点“粘贴”。
ghost-result = { $time } · { $score }分
ghost-of-friend = 好友的幽灵
ghost-verified = 已验证
ghost-unverified = 未验证
level-no-brief = 跟随箭头，冲击金牌。
level-beat-ghost = 与幽灵竞速，以更高的分数通关即可获胜。
level-removed = { $name }已移到回收站。
level-not-removed = 无法删除关卡：{ $cause }
level-not-saved = 无法保存关卡：{ $cause }
receive-nothing = 这不是Tiltwing的链接、分享码、关卡、录像或备份。
receive-failed = 未能读取内容：{ $cause }
receive-bad-code = 无法打开分享码：{ $cause }。
receive-bad-level = 无法打开关卡。{ $cause }
receive-bad-file = 无法打开文件：{ $cause }。
receive-forged = 重演该录像后，结果与它声称的成绩不符。
receive-no-ghost = 没有幽灵：那次飞行未通关、时间过长，或关卡版本不同。
receive-better-ghost = 你之前收到过这条航线上更好的飞行，因此保留那个幽灵。
code-name = 分享码
code-cut-short = 内容不完整，请对方重发完整内容
code-damaged = 内容在传送中被改动，请对方重发
code-newer = 需要更新版本的Tiltwing
code-malformed = 它不是由Tiltwing生成的
code-too-large = 超过了1 MB（压缩后64 KB）的上限

## A flight

countdown-hint = 用舒服的姿势握好手机
no-tilt-refused = 动作权限被拒绝，因此使用虚拟摇杆。要恢复倾斜操控，请关闭浏览器后重新打开游戏，或在网站设置中允许动作传感器。
no-tilt-framed = 此网站不向游戏提供倾斜数据，因此使用虚拟摇杆。要用倾斜操控，请在单独的标签页中打开游戏。
no-tilt-insecure = 倾斜操控需要以https开头的网址，因此这里使用虚拟摇杆。
no-tilt-sensor = 此设备不提供倾斜数据，因此使用虚拟摇杆。
pause-heading = 已暂停
pause-score = 得分
pause-hits = 受击次数
pause-resume = 继续
pause-restart = 重新开始
pause-undo-restart = 撤销重来
pause-end-run = 结束本局
pause-settings = 设置
no-record = 从检查点继续：不计纪录

choice-heading = 选择一项升级
choice-standing = 第{ $wave }波 · 耐久 { $hull }/{ $full }

replay-heading = 你的最佳飞行
replay-none = 这里还没有完整的飞行录像。从检查点开始的飞行不会保留。
replay-other-rules = 那次飞行早于规则变更，只能作为幽灵出现。

result-won = 任务完成
result-campaign-won = 战役完成
result-fell = 坠落于第{ $number }波
result-ended = 结束于第{ $number }波
result-out-of-time = 时间耗尽
result-outraced = 竞速落败
result-getaway = 目标逃脱
result-wards-lost = 防线失守
result-dead-end = 已无法获胜
conditions-assisted = { $difficulty } · 无敌辅助
result-ship-lost = 战机坠毁
result-enemies = 击毁
result-feats = 特技
result-hull = 耐久
result-hits =
    { $count ->
        [0] 毫发无伤
       *[other] 受击{ $count }次
    }
result-new-best = 新纪录
result-against-best = 较最佳 { $points }
result-friend-beaten = 你战胜了好友的幽灵。把你的发回去吧！
result-friend-ahead = 好友仍然领先：{ $result }
result-unlocked = 机库新增：{ $name }
result-next-unlock = 再得{ $stars }颗星解锁{ $name }
result-again = 再飞一次
result-checkpoint = 检查点
    .note = 不计入纪录
loss-ground = 你撞上了地面。遇坡提前爬升，或放慢速度。
loss-solid = 你撞上了墙。注意减速，或以小角度擦过。
loss-lava = 你被熔岩烧毁了。出现警告就爬升。
loss-hazard = 你中了机关。机关都有预兆：等一等，或绕开。
loss-shot = 你被击落了。敌人开火时转向，或冲刺穿过。
loss-rammed = 你被撞毁了。急转让追兵扑空，或冲刺撞穿它。
loss-mine = 浮雷在你身边爆炸了。从远处击毁它们。
loss-beam = 你被双子的光束扫中。击落其一，或冲刺穿过。
loss-shell = 你被炮弹击中。它会预判你的位置：出现圆圈就转向。
loss-avalanche = 你被吞没了。保持速度，它逼近时就冲刺。
loss-race = 对手更快。前倾加速，切弯，再用上冲刺。
loss-getaway = 它逃回去了。拉近距离，咬住它开火。
loss-wards = 敌人突破了防线。标记指向最近的敌人，先打它。
loss-anchor-cut = 锚桩已毁，它的目标不会再出现。请留着锚桩。
loss-wrecked = 目标或圆环已随载具一同被毁。
loss-no-guards = 没有守卫可以撞向装甲目标了。不要击落它们。
loss-no-targets = 能够打到的目标不够了。
loss-stranded = 载具已停下，永远无法抵达。
loss-no-exit = 本关没有通往下一个目标的途径。
loss-time = 时间到了。用特技为冲刺充能，在直道上使用。
result-next = 下一关
result-skip = 跳过

ending-heading = 解缰
ending-leashes = 卷盘碎了，每一根缰绳都松弛下来。
ending-worlds = 四个世界的上空，无人机如种子般飘落。
ending-lighthouse = 环礁上，灯塔停止了呼叫。
ending-home = 再没有追兵了，飞行员。我们去哪儿？

## Settings

tab-steering = 操控
tab-touch = 触控
tab-keys = 按键
tab-sound = 声音
tab-display = 显示
tab-assists = 辅助
tab-backup = 备份

setting-scheme = 握持方式
    .hint = 平持：放平即全速前进
    .tilt = 任意
    .classic = 平持
setting-steer-sensitivity = 转向灵敏度
setting-thrust-sensitivity = 油门灵敏度
setting-invert-steer = 反转转向
setting-invert-thrust = 反转油门
setting-left-handed = 左手模式
    .hint = 开火按钮在左侧
setting-touch-stick = 虚拟摇杆
    .hint = 用拇指操控，代替倾斜
    .no-tilt = 没有倾斜数据，已开启。点按查看原因
setting-altitude-slider = 高度滑块
    .hint = 直接设定高度，无需按住爬升
setting-haptics = 振动
    .hint = 触摸和受击时振动
    .system-off = 还需在手机设置中开启触感反馈
setting-mouse-steering = 鼠标操控
    .hint = 用指针模拟手机倾斜
setting-music = 音乐
setting-effects = 音效
setting-engine = 引擎
setting-quality = 画质
    .hint = 越低越流畅，发热越少
    .auto = 自动
    .low = 低
    .medium = 中
    .high = 高
setting-frame-limit = 帧率上限
    .hint = 30更省电；最高即屏幕刷新率
    .thirty = 30
    .sixty = 60
    .display = 最高
setting-camera-roll = 镜头倾斜
    .hint = 转弯时地平线随之倾斜
setting-camera-shake = 镜头抖动
    .hint = 受击时画面抖动
setting-full-screen = 全屏
    .hint = 也可按{ $key }切换
setting-figures = 帧数据
    .hint = 在画面上显示帧耗时
setting-difficulty = 难度
    .hint = 下次飞行生效。学员难度触地无伤
    .cadet = 学员
    .pilot = 飞行员
    .ace = 王牌
setting-ring-pull = 光环牵引
    .hint = 轻轻引向下一个光环的高度
setting-auto-fire = 自动开火
    .hint = 机炮持续射击
setting-no-damage = 无敌
    .hint = 受击不损失耐久
setting-ghost = 幽灵
    .hint = 与最佳纪录竞速
setting-reduced-motion = 减弱动态效果
    .hint = 关闭倾斜、抖动、入场和菜单滑动

language-system = 跟随系统
language-no-font = 此设备没有该语言的字体，游戏将继续使用英语。
setting-text-size = 文字大小
    .hint = 自动即跟随系统
    .auto = 自动
    .normal = 标准
    .large = 大
    .largest = 特大

preview-heading = 试一试
preview-virtual = 跟随转向键或摇杆
preview-recentre = 校准

control-left = 左转
control-right = 右转
control-faster = 加速
control-slower = 减速
control-climb = 爬升
control-fire = 开火
control-dash = 冲刺
keys-waiting = 请按键…
keys-reset = 重置按键
keys-reset-hint = 方向键或{ $letters }、空格和{ $fire }
keys-reserved = { $key }另有用途，请选择其他按键。

export = 导出进度
    .hint = 将纪录、幽灵、关卡和设置保存为一个文件
import = 导入进度
    .hint = 将文件与现有进度合并，纪录不会降低
backup-advice = 要换设备，请先导出，把文件复制过去，再导入。两者都使用此文件夹：
backup-advice-phone = 卸载游戏会同时删除进度。请先导出，并把文件保存在云盘等安全的地方。
backup-advice-web = 进度保存在此浏览器中，久未游玩可能被清除。请定期导出。
backup-advice-safari = 久未游玩时浏览器可能清除进度。主屏幕应用更安全，但一开始是空的：请在此导出，将游戏添加到主屏幕，再到那里导入。
backup-advice-home-screen = 在浏览器里玩过吗？请在那里的“设置”“备份”中导出进度，再到这里导入。
export-failed = 未创建备份：{ $cause }。
export-nothing = 还没有可导出的进度。
export-incomplete = 有存档文件已损坏或无法读取，因此未创建备份。
export-exists = 已存在同名文件
import-done = 已从备份添加：{ $list }
    .records = 纪录 { $count }
    .levels = 关卡 { $count }
    .drafts = 航线草稿 { $count }
    .runs = 中途存档 { $count }
    .ghosts = 幽灵 { $count }
    .settings = 设置 { $count }
    .removed = 回收站 { $count }
import-nothing-new = 该备份中的内容你都已经有了。
import-failed = 无法导入{ $file }：{ $cause }
import-none = 文件夹中没有名称含 tiltwing-progress 的文件。

## Diagnostics

diagnostics-heading = 诊断信息
    .hint = 反馈问题时请附上
diagnostics-copy = 复制
diagnostics-copied = 诊断信息已复制到剪贴板。
diagnostics-unknown = 未知
diagnostics-none = 无
diagnostics-system = 系统
    .value = Tiltwing { $version }（{ $system }）
diagnostics-gpu = GPU
diagnostics-driver = 驱动
diagnostics-bits = 位数
    .value = 颜色 { $colour }，深度 { $depth }
diagnostics-window = 窗口
    .value = { $width } × { $height }，密度 { $density }
diagnostics-rate = 帧率
    .value = 屏幕 { $display }，游戏 { $game }
diagnostics-sensor = 传感器
    .gravity = 重力，{ $rate }
    .accelerometer = 仅加速度计，{ $rate }
diagnostics-audio = 音频
    .value = { $rate }，缓冲{ $frames }帧，欠载{ $underruns }次
diagnostics-heat = 温度
    .normal = 正常
    .hot = 偏高
    .very-hot = 过高
diagnostics-panic = 上次崩溃
hertz = { $number } Hz

## Frame figures

figures-frame-median = 帧耗时中位数
figures-frame-slow = 帧耗时P99
figures-step-median = 步耗时中位数
figures-draw-calls = 绘制调用
figures-triangles = 三角形
figures-render-scale = 渲染比例
milliseconds = { $number } ms

## Credits

credits-heading = 制作信息
credits-licences = 许可证
credits-version = 版本 { $version }{"  ·  "}无账号、无广告、不联网
credits-game = 游戏
    .credit = 自由软件，采用MIT或Apache 2.0许可证
credits-art = 美术与声音
    .credit = 每个模型、图标和音符均由游戏代码生成
credits-typeface = 字体
    .credit = Inter，由Inter Project Authors创作，采用SIL OFL 1.1
credits-crates = 所用技术
    .credit = Rust、macroquad、kira、glam、gilrs、serde等
credits-more = 许可证见后续页面。

## Saves

stored-profile = 档案
stored-recording = 录像
stored-run = 中途存档
stored-progress = 进度文件
stored-ghost = 好友幽灵
stored-draft = 航线草稿
stored-level = 关卡
save-restored = 你的{ $what }已损坏，已载入备份。损坏的文件是{ $file }。
save-damaged = 你的{ $what }已损坏，无法载入。损坏的文件是{ $file }。
save-newer = 你的{ $what }来自更新版本的Tiltwing，当前版本不会覆盖它。
save-unreadable = 无法读取你的{ $what }，也不会覆盖它：{ $cause }。
save-failed = 无法保存你的{ $what }：{ $cause }。
save-no-folder = 没有可用的存档文件夹，退出后进度将丢失。
save-no-storage = 此浏览器不允许游戏存档，离开后进度就会丢失。请在“设置”中导出，或换一个浏览器。
save-too-large = 超过了{ $megabytes } MB的上限
save-other-copy = 另一个窗口保存过自己的版本。该版本已移到“我的关卡”的回收站。
disk-full = 存储空间已满
disk-read-only = 磁盘为只读
disk-denied = 没有权限
run-adapted = 这次飞行之后游戏有过更新。进度已保留，敌人将重置。
run-not-resumed = 无法继续飞行：{ $cause }。
run-ended-elsewhere = 该飞行已不再保存，可能已在另一个窗口中结束。

## Notices

pad-connected = 手柄已连接。
pad-disconnected = 手柄已断开。
trace-failed = 无法写入跟踪记录：{ $cause }。
score-banked = 已记录你的得分：{ $score }。
phone-is-hot = 手机过热，降温前将降低画质。
graphics-failed = 图形驱动无法运行游戏：{ $cause }

## Level faults

fault-in-table = { $table } { $predicate }
fault-in-value = `{ $key }` { $predicate }
fault-top-table = 关卡

fault-unreadable = 无法读取：{ $cause }
fault-too-large = 超过了{ $megabytes } MB的上限
fault-not-text = 这不是UTF-8或带BOM的UTF-16文本：请保存为UTF-8
fault-damaged-png = 无法按PNG读取：{ $cause }
fault-not-png = 这是{ $format }图像：请保存为PNG
fault-too-many-pixels = 像素过多：每边上限为{ $limit }
fault-coloured = 这是彩色图像：请保存为灰度图
fault-image-not-sent = 没有附带高度图：请对方在“我的关卡”中使用“分享”，两者都会发送
fault-no-such-level = 没有这个文件，也没有同名的内置关卡（可用 `tiltwing levels` 列出）
fault-too-large-to-be-a-level = 超出了关卡文件可能的大小
fault-not-toml = 这不是有效的TOML：{ $cause }
fault-newer-format = 为{ $format }，但此Tiltwing最高只支持格式{ $known }：需要更新版本
fault-backslash = 双引号中的反斜杠表示转义：路径中请写 `/`
fault-no-break-space = 含有不换行空格：请改用普通空格
fault-curly-quotes = 含有弯引号：请改用英文直引号
fault-dash = 把破折号当成了负号：请改用英文连字符
fault-too-deep = 此处括号嵌套超过{ $deepest }层
fault-unknown-name = 不能是 `{ $word }`：{ $advice }
fault-did-you-mean = 是想写 `{ $name }` 吗？
fault-use-one-of = 请使用 { $names } 之一
fault-unknown-key = { $table }中有未知的键 `{ $word }`：{ $advice }
fault-key-twice = `{ $key }` 在{ $table }中出现了两次
fault-needs-key = 缺少 `{ $key }`
fault-wrong-type = 必须是{ $wanted }，但其类型为{ $found }
fault-type-number = 数字
fault-type-text = 带引号的文本
fault-type-flag = true 或 false
fault-type-list = 列表
fault-type-table = 表
fault-single-brackets = 必须是列表：如果是表，每个表头请用双层方括号
fault-not-whole = 必须是整数，不能是{ $number }
fault-not-finite = 必须是有限的数，不能是{ $number }
fault-vast = 的值{ $number }过大
fault-negative = 不能为负数，当前为{ $value }
fault-out-of-range = 必须在{ $low }到{ $high }之间，当前为{ $value }
fault-wrong-length = 必须有{ $most }项，当前为{ $length }项
fault-too-short = 至少要有{ $least }项，当前为{ $length }项
fault-too-long = 最多只能有{ $most }项，当前为{ $length }项
fault-misplaced = 只能搭配：{ $belongs }
fault-past-edge = 到达({ $x }, { $y })，超出了±{ $half_size }的空域范围
fault-over-ceiling = 高度达到{ $z }，超出了空域的高度上限{ $ceiling }
fault-too-many = 总数超过了上限{ $limit }
fault-too-many-anchors = 使障碍物与锚的总数超过了上限{ $limit }
fault-too-dense = 在({ $x }, { $y })附近过于密集：那里的障碍物权重为{ $weight }，而上限为{ $limit }。请分散摆放或减少数量
fault-too-many-among-solids = 相对于附近的障碍物和危险物数量过多：负载为{ $load }，而上限为{ $limit }。请减少数量或拉开距离
fault-ring-shape = 必须有且只有 `position`、`trail`、`circle` 中的一个
fault-flat-with-peaks = 不能既是平地又有山峰或山谷：请用 kind = "hills"
fault-valley-points = 总共最多只能有{ $limit }个点
fault-image = 指向{ $file }，但{ $cause }
fault-no-rings = 是收集光环，但关卡中没有光环
fault-no-enemies = 是猎杀敌人，但关卡中没有敌人
fault-outlasts-limit = 为{ $limit }，还没撑满{ $seconds }秒关卡就会失败
fault-ring-on-edge = 有一个位于({ $x }, { $y })，距边界不足{ $edge_margin }米，战机在那里会被迫折返
fault-ring-too-far = 有一个距起点{ $distance }米，`time_limit` 为{ $limit }时来不及到达
fault-target-too-high = 有目标超出高度上限{ $over_ceiling }米，既打不到也引不下来
fault-arena-too-small = 含有 `{ $id }`，与它交战需要 `half_size` 不小于{ $room }
fault-wave-too-late = 有目标在第{ $wave }波，`time_limit` 为{ $limit }时来不及出现
fault-anchor-ends-hunt = 有目标必须重生才能达到{ $count }个，因此锚桩被击毁后本关就会失败
fault-challenge-no-win = 有一项需要获胜，但本关永远不会以胜利结束
fault-challenge-too-many = 有一项要求{ $count }，但本关最多只有{ $most }
fault-challenge-needs-objective = 有一项需要类型为 { $kinds } 的目标
fault-challenge-other-ship = 有一项需要飞船 `{ $wanted }`，但本关总是使用 `{ $given }`
fault-challenge-too-quick = 有一项要求在{ $seconds }秒内获胜，但获胜至少需要{ $least }秒
fault-challenge-must-shoot = 有一项禁止开火，但本关有目标只能用射击摧毁
fault-gap-outside = 必须位于墙内，墙宽{ $width }米、高{ $height }米
fault-mover-too-fast = 使障碍物局部以{ $speed }米/秒移动，而上限为{ $limit }：请增大 `seconds`
fault-path-goes-nowhere = 必须通向别处：这些值是相对障碍物位置的偏移量
fault-nothing-named = 不能是 `{ $word }`：没有障碍物、机关、敌人或载具使用这个 `name`
fault-cannot-start = 无法启动 `{ $name }`：需要不由别处启动的移动装置、机关、载具或第一波敌人
fault-cannot-stop = 无法停止 `{ $name }`：需要不由别处停止的机关
fault-cannot-open = 无法打开 `{ $name }`：需要没有其他运动的障碍物
fault-cannot-destroy = 不能是 `{ $name }`：需要敌人，或带 `health` 的障碍物
fault-one-condition = 必须有且只有 `zone`、`time`、`rings`、`kills`、`destroyed`、`objective` 中的一个
fault-enemy-in-solid = 有一个位于({ $x }, { $y }, { $z })，埋在障碍物里
fault-colour = 必须是六位十六进制数，例如 "#c83828"
fault-ring-in-solid = 有一个光环位于({ $x }, { $y })，埋在障碍物里
fault-start-in-solid = 会让战机处在障碍物内部
fault-both-objectives = 不能与 `[[objectives]]` 同时使用：请二选一
fault-for-whole-level = 作用于整个关卡，请只在一个目标中指定
fault-endless-in-sequence = 不能是无尽模式，因为前后还有其他目标
fault-with-trail = `trail` 或 `circle`
fault-with-circle = `circle`
fault-with-survive = kind = "survive"、"defence" 或 "assault"（限时请用 `time_limit`）
fault-with-count = kind = "rings"、"hunt"，或其他有光环或目标的类型
fault-with-end = 不带 `circuit` 的 `route`
fault-with-no-range = 没有 `range` 的光束
fault-with-no-holder = 没有 `held_by` 的编组
fault-with-engine = 会移动的类型
fault-with-guns = 会射击的类型
fault-cannot-hold = 不能是 `{ $name }`：需要恰好一个障碍物，且带有 `health`
fault-not-one-vehicle = 不能是 `{ $name }`：需要恰好一个使用该 `name` 的载具
fault-rider-above-ground = 是载具上的位置，因此不能设为 `above_ground`
fault-route-goes-nowhere = 需要通向别处的 `route` 或 `circuit`
fault-never-arrives = 带有 `circuit`，因此永远不会抵达
fault-boss-without-body = 需要一个用 `rides` 搭载其上的障碍物
fault-boss-phases = 需要{ $count }个 `[[objectives]]`，每阶段一个
fault-no-rivals = 是竞速，但没有载具是 `rival`
fault-no-ward = 没有保护目标：请为障碍物设置 `health` 和 `ward = true`

## Outside the game

page-no-webgl = Tiltwing需要WebGL 2，但此浏览器不支持。请换用较新的浏览器，或开启图形加速。
page-restart = 重新启动

store-subtitle = 倾斜即飞，勒缰制敌
store-summary = 倾斜手机飞越五大世界，智斗拴着缰绳的无人机，再向好友下战书。
store-keywords = 飞行,飞机,飞船,重力感应,竞速,街机,单机,离线,3D,射击,关卡编辑器
store-about = 倾斜手机来转向和加速，按住屏幕爬升，驾驶战机穿过一个个光环，飞越海岛、峡谷、冰川、熔岩与月球。追杀你的无人机都拴着缰绳：把它引得够远，缰绳就会将它猛地拽回，任你宰割。
store-content = 25个任务，5个首领，75项挑战，4款可收集的战机，还有每日更新的航线和无穷无尽的敌潮。
store-sharing = 只需飞一遍，就能造出自己的航线。通过链接或二维码发给好友，让他们与你的幽灵一较高下。
store-privacy = Tiltwing不收集任何信息。没有账号、广告、内购或跟踪，也从不联网。进度只保存在你的设备上，航线只有在你分享时才会离开设备。
