# Model-written translation of en.ftl.

language-name = 简体中文
language-tag = zh-Hans

## Dates and amounts

format-months = 1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月
format-weekdays = 星期一, 星期二, 星期三, 星期四, 星期五, 星期六, 星期日
format-short-weekdays = 周一, 周二, 周三, 周四, 周五, 周六, 周日
format-first-weekday = monday
format-full-date = { $year }年{ $month }{ $day }日{ $weekday }
format-day-and-month = { $month }{ $day }日
format-month-and-year = { $year }年{ $month }
format-money = { $symbol }{ $amount }
format-decimal-mark = { "." }
format-thousands-mark = { "," }

## Every page

nav-skip = 跳至正文
nav-book = 预订
nav-status = 能飞吗？
nav-find = 我的预订
legal-terms = 条款
legal-privacy = 隐私
legal-data = 我们保存您填写的信息，用于处理预订和记账。护照信息和体重将在飞行{ $days }天后删除。银行卡信息直接交给支付机构，不会经过我们。本网站不使用跟踪器。如需获取数据副本或删除数据，请联系我们。

## Home

home-title = 乘热气球，看卡帕多奇亚日出
home-lead = 每天的真实价格一目了然，一分钟即可预订。如因天气停飞，可改期或全额退款。
home-book = 选择您的清晨
home-flights = 我们的飞行体验
home-see-dates = { $flight }：查看日期
home-next = 近期可订
home-morning = 清晨这样度过
home-pickup = 酒店接送
home-pickup-text = 天还未亮，我们便到酒店接您。请多穿几层衣物，并穿包脚的鞋。
home-flag = 绿旗
home-flag-text = 黎明时分，民航部门决定是否放飞。最终由您的飞行员定夺。
home-flight = 飞行
home-flight-text = 与朝阳一同升起，随风飘过一道道山谷。
home-landing = 回酒店享用早餐
home-landing-text = 地勤团队在降落点迎接您，并送您回酒店。
home-contact = 联系我们

## Questions and answers

questions-title = 出行须知
question-weather = 天气不好怎么办？
question-cancel = 可以取消吗？
question-who = 哪些人可以乘坐？
question-pickup = 什么时候来接？
question-deadline = 最晚何时可以预订？
policy-weather = 如我们因天气取消飞行，您可免费改期或获得全额退款。
policy-free = 最晚在起飞前{ $hours }小时可免费取消。
policy-tier = 最晚在起飞前{ $hours }小时取消，可退{ $percent }%。
policy-later = 此后取消不予退款。
policy-never = 如您自行取消，不予退款。
policy-age = 乘客须年满{ $age }周岁。
policy-weight = 每位乘客体重不得超过{ $kg }公斤。
policy-pregnancy = 孕期不可乘坐。
policy-pickup = 我们会在起飞前约{ $minutes }分钟到酒店接您，并在前一天提醒您确切时间。酒店可以稍后再告诉我们。
policy-deadline = 飞行前一晚当地时间{ $time }截止。

## The booking form

book-title = 预订热气球飞行
book-description = 查看每天的价格和余位。含酒店接送，因天气停飞全额退款。
book-nothing-on-sale = 目前暂无可在线预订的飞行，请联系我们。
book-by-contact = 暂不支持在线支付。请联系我们，我们将为您预订。
book-choose-flight = 选择飞行
book-choose-date = 选择日期
book-details = 您的信息
book-fewer = 减少一位乘客
book-more = 增加一位乘客
book-update = 更新价格
book-nearest = 最近的可订日期：
book-odds = { $month }有记录的{ $count }个清晨中，{ $percent }%为绿旗。
book-spare = 建议预订抵达后的第一个清晨，并留出一天备用。
book-optional = { $label }（选填）
book-summary = 您的选择
book-no-date = 请选择日期
book-party = { $flight } · { $count }位乘客
book-times = 接您 { $pickup } · 日出 { $sunrise }
book-continue = 继续
book-promise = 因天气停飞，全额退款
book-today = 今天热气球飞吗？
price-from = { $price }起
price-per-person = 每人
price-per-basket = 每个吊篮
flight-facts = { $minutes }分钟 · 每单最多{ $max }人
calendar-previous = 上个月
calendar-next = 下个月
calendar-left = 余{ $count }位
calendar-full = 已满
calendar-cheapest = 本月最低价
hotel-unknown = 还没确定

field-date = 日期
field-passengers = 乘客人数
field-flight = 飞行
field-full_name = 姓名
field-email = 电子邮箱
field-phone = 电话
field-country = 国家或地区
field-pickup_hotel = 接送酒店
field-special_requests = 特殊要求
hint-phone = 请加上国家或地区代码，方便司机联系您。
hint-pickup_hotel = 还没确定？可先留空，稍后告诉我们。

problem-missing = 请填写此项。
problem-invalid = 无法识别此项内容，请检查。
problem-too-long = 内容过长，请缩短。
problem-card = 请勿填写卡号。银行卡信息只在银行页面输入，切勿在此填写。
problem-date = 请选择日期。
problem-email = 请输入一个邮箱地址，如 name@example.com。
problem-phone = 请输入一个电话号码，如 +86 130 0000 0000。
problem-number = 请输入{ $min }至{ $max }之间的整数。

unavailable-past = 该日期已过。
unavailable-closed = 当天的预订已截止。
unavailable-no-flight = 当天不提供此飞行。
unavailable-party = 此飞行每单限{ $min }至{ $max }人。
unavailable-full = 当天余位不足。
unavailable-seats = 当天仅剩{ $count }个座位。

## The summary

fact-reference = 预订编号
fact-pickup = 接您时间
fact-sunrise = 日出
fact-total = 总计
fact-paid = 已付
fact-balance = 待付
fact-fee = 取消费用
fact-refunded = 已退款
fact-refund-coming = 退款处理中

summary-title = 确认并支付
summary-change = 修改信息
summary-check-agent = 带标记的信息由您的助手填写，请在支付前核对。
summary-accept = 支付即表示您接受我们的条款，并确认已阅读隐私声明。
summary-pay = 支付{ $total }
summary-bank = 您将在银行的安全页面付款，我们不会看到您的银行卡信息。
summary-pending = 尚未收到银行回复。您的座位将保留至当地时间{ $time }。
summary-check-again = 我已支付，重新查询
summary-declined = 支付未成功，未产生扣款。您填写的信息仍在，可以重试。
summary-expired = 您的座位已不再保留。您填写的信息仍在，可以重试。
summary-mismatched = 银行通知的一笔付款与此预订不符。再次支付前，请先联系我们。
billing-title = 银行所需信息
billing-why = 支付机构需要这些信息。我们仅代为转交，不会保存。
billing-identity = 护照或身份证件号码
billing-street = 家庭住址
billing-city = 城市

refused-price-changed = 价格已由{ $old }变为{ $new }，未产生扣款。
refused-tariff-changed = 当天的价格或余位刚刚有变，请重新确认。
refused-too-many-holds = 您所在的网络有多笔未支付的预订正占用座位。请先完成其中一笔、稍后再试或联系我们。
refused-bank-unreachable = 暂时无法连接银行，未产生扣款。请稍后重试。如仍无法支付，请联系我们。
refused-no-bank = 暂不支持在线支付。
refused-too-late-to-move = 此预订已无法在线改期，请联系我们。
refused-too-late-to-cancel = 此预订已无法在线取消，请联系我们。
refused-refund-changed = 退款金额现为{ $refund }。预订尚未取消。
refused-not-active = 此预订已无法更改。

## The guest's own page

trip-unpaid = 确认并支付
trip-confirmed = 您的飞行已确认
trip-grounded = 当天清晨的飞行已取消
trip-cancelled = 此预订已取消
trip-changed = 此预订有变动，查看最新信息。
trip-saved = 已保存。
trip-save = 保存
trip-back = 返回我的预订
trip-keep-link = 本页链接是打开预订的钥匙。请妥善保存，仅与同行者分享。
trip-before = 飞行之前
trip-calendar = 添加到日历
trip-payment = 付款
trip-plans = 行程变更
trip-move-unpaid = 改期至{ $date }的差价尚未支付，您的预订保持不变。
trip-grounded-choice = 很抱歉，当天清晨无法飞行。您可免费改期或选择全额退款。如在{ $deadline }前未收到您的回复，我们将为您退款。
trip-rebook = 选择其他日期
trip-take-refund = 申请全额退款

passengers-title = 乘客信息
passengers-progress = 共{ $count }位乘客，已填妥{ $done }位。
passengers-why = 保险公司和飞行员需要这些信息来编制乘客名单。您可以先保存一部分，稍后再补充。我们会在飞行{ $days }天后将其删除。
passengers-number = 乘客{ $number }
passengers-name = 姓名（与护照一致）
passengers-nationality = 国籍
passengers-born = 出生日期
passengers-passport = 护照或身份证件号码
passengers-weight = 体重（公斤）

move-title = 改期
move-intro = 您预订的是{ $date }。各日期下显示改期需补或可退的金额。
move-from = 原日期
move-to = 新日期
move-dearer = 新日期需补差价{ $amount }，支付后即完成改期。
move-cheaper = 新日期便宜{ $amount }。您已付金额中超出新价格的部分将退还给您。
move-same = 无需补差价。
move-confirm = 确认改期

cancel-title = 取消此预订
cancel-refund = 可退金额
cancel-final = 您的座位将重新发售，此操作无法撤销。如有退款，将原路退回。
cancel-confirm = 是的，取消预订

receipt-title = 收据
receipt-amount = 金额
receipt-card = 银行卡
receipt-cash = 现金
receipt-transfer = 银行转账
receipt-not-invoice = 此为付款凭证，并非税务发票。

find-intro = 请输入预订时使用的邮箱，我们将重新发送预订链接。
find-send = 发送链接
find-sent = 如该邮箱有对应的预订，链接很快就会送达。

## Flight status

status-title = 热气球能飞吗？
status-description = 民航部门为卡帕多奇亚各热气球飞行区发布的今明两天旗色，以及历史记录。
status-explained = 每天清晨，民航部门为各飞行区发布旗色。绿旗表示允许起飞，最终仍由飞行员决定；黄旗和红旗表示禁止起飞。所有时间均为当地时间。
status-today = 今天：{ $date }
status-tomorrow = 明天：{ $date }
status-sun = 日出 { $sunrise } · 日落 { $sunset }
status-sector = { $sector }区
status-issued = { $time } 发布
status-valid = 有效时段 { $from }–{ $until }
status-now = 当前：{ $flag }
status-was-green = 曾为绿旗
status-waiting = 旗色通常在日出前不久发布。
status-no-record = 没有当天的记录。
status-stale = 暂时无法读取民航部门的页面，旗色可能已有变化。
status-last-read = 最近一次读取官方信息：{ $time }
source-staff = 由我们的员工录入
source-sample = 示例公告
sector-A = 阿瓦诺斯
sector-B = 格雷梅、恰武辛、乌奇希萨尔、奥塔希萨尔、于尔居普
sector-C = 穆斯塔法帕夏
flag-green = 绿旗：可飞
flag-yellow = 黄旗：等待
flag-red = 红旗：停飞
flag-undecided = 暂无旗色
headline-open = 能飞：所有区域均可起飞。
headline-partly-open = 部分能飞：部分区域可以起飞。
headline-will-open = 已是绿旗，飞行时段尚未开始。
headline-was-open = 清晨为绿旗，飞行现已结束。
headline-on-hold = 暂时不能：起飞暂缓。
headline-closed = 不能：民航部门已宣布清晨停飞。
headline-undecided = 尚未确定：清晨的旗色还未发布。
headline-unknown = 暂时无法确定。
decision-flew = 当天清晨我们正常飞行。
decision-partly = 当天清晨我们取消了部分飞行。
decision-cancelled = 当天清晨我们取消了飞行。
history-title = 历史记录
history-look-up = 按日期查询
history-show = 查看
history-flew = 已飞行
history-cancelled = 已取消
history-odds = 各月绿旗比例
history-odds-note = 在有记录的清晨中，至少一个区域为绿旗的比例。
history-share = { $percent }%（{ $count }天中有{ $green }天）
history-empty = 暂无记录。

## Agents

agent-filled = 您的助手已填写：{ $fields }。尚未提交任何内容。
agent-filled-this = 由您的助手填写
agent-undo = 撤销
agent-activity = 助手的操作记录（{ $count }）
agent-asked = 助手的请求
agent-answered = 页面的回复
agent-reporting = AI 助手使用本页工具时，我们会统计该次调用：工具、结果、日期、人数及所填字段的名称。统计是匿名的，绝不包含填写的内容。
agents-title = AI 助手专区
agents-intro = 浏览器中的助手可以在此查询价格和旗色，并填写预订表单，但不能提交、支付或取消。运行任一工具，即可看到它收到的全部内容。
agents-doors = 浏览器之外的助手可在此获得相同的答复：
agents-reads = 仅读取。
agents-fills = 填写您看得到的字段，但不能提交。
agents-run = 运行
agents-on-page = 此工具仅在您浏览器中的对应页面上可用。

## Errors

error-home = 返回首页
error-not-found = 找不到该页面
error-not-found-text = 链接可能不完整。如果是预订链接，可通过“我的预订”重新获取。
error-forbidden = 不允许此操作
error-forbidden-text = 表单来自其他网站，或您的账户没有此权限。未做任何更改。
error-too-large = 提交的内容过大
error-too-large-text = 您提交的内容超出大小限制。请返回，缩减后重试。
error-too-many = 请稍等片刻
error-too-many-text = 您所在网络的请求过多，请等几秒再试。
error-unavailable = 马上回来
error-unavailable-text = 暂时无法访问我们的数据。预订和付款信息均安全，请稍后重试。
error-server = 我们这边出了点问题
error-server-text = 请重试。如果您刚才正在付款，请先打开预订页面查看，再决定是否重新支付。
error-request = 无法读取该请求
error-request-text = 请返回并刷新页面后重试。

## Mail

mail-greeting = { $name }，您好：
mail-action-open = 查看预订
mail-action-choose = 选择改期或退款
mail-hotel-wanted = 我们还不知道您入住的酒店，请告诉我们去哪里接您。
mail-confirmed-subject = 您{ $date }的热气球飞行已确认
mail-confirmed-body = 感谢您的预订。您可以在预订页面填写每位乘客的信息、关注当天旗色或变更行程。
mail-reminder-subject = 明天{ $time }来接您
mail-reminder-body = 请于{ $time }在酒店前台等候。请多穿几层衣物，并带上护照。民航部门将在黎明时决定是否放飞。
mail-changed-subject = 您的预订已变更
mail-changed-body = 以下是您最新的预订信息。
mail-pickup-subject = 我们将于{ $date } { $time }来接您
mail-pickup-body = 接送安排有变。请于{ $time }在酒店前台等候。
mail-cancelled-subject = 您的预订已取消
mail-cancelled-body = 您{ $date }的预订已取消。
mail-cancelled-refund = 我们正在将{ $amount }原路退回，退款发出后会再通知您。
mail-refunded-subject = 已为您退款{ $amount }
mail-refunded-body = 我们已退还{ $amount }。银行卡退款最多可能需要十个工作日到账。
mail-grounded-subject = 您{ $date }的飞行已取消
mail-grounded-body = 很抱歉，当天清晨无法飞行。您可免费改期或选择全额退款。如在{ $deadline }前未收到您的回复，我们将为您退款。
mail-too-late-subject = 未能为您保留座位
mail-too-late-body = 很抱歉，收到您的付款时已没有座位。我们将全额退还{ $amount }。
mail-link-subject = 您{ $date }的预订
mail-link-body = 这是您的预订链接。如非您本人索取，请忽略此邮件。
mail-payment-link-subject = 您的热气球飞行还需支付{ $amount }
mail-payment-link-body = 您可以在预订页面用银行卡支付余款{ $amount }。
mail-details-subject = 请提供乘客信息
mail-details-body = 请在{ $date }飞行前，到预订页面填写每位乘客的姓名、国籍、出生日期、护照号码和体重。

## The demo

demo-banner = 演示：飞行、价格和旗色均为示例，不会实际扣款。
demo-outbox = 发件箱
demo-outbox-intro = 演示不会发送邮件。以下是本应发出的邮件，最新的在前。
demo-bank = 模拟银行
demo-bank-intro = 此页面用于代替银行页面。无需银行卡，也不会实际扣款。
demo-approve = 批准
demo-decline = 拒绝
