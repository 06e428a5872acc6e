# Model-written translation of en.ftl.

language-name = 日本語
language-tag = ja

## Dates and amounts

format-months = 1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月
format-weekdays = 月曜日, 火曜日, 水曜日, 木曜日, 金曜日, 土曜日, 日曜日
format-short-weekdays = 月, 火, 水, 木, 金, 土, 日
format-first-weekday = sunday
format-full-date = { $year }年{ $month }{ $day }日{ $weekday }
format-day-and-month = { $month }{ $day }日
format-month-and-year = { $year }年{ $month }
format-money = { $symbol }{ $amount }
format-decimal-mark = { "." }
format-thousands-mark = { "," }

## Every page

nav-skip = 本文へ移動
nav-book = 予約する
nav-status = 運航状況
nav-find = 予約確認
legal-terms = 利用規約
legal-privacy = プライバシー
legal-data = ご入力の情報は、ご予約の管理と会計処理のために保管します。パスポート情報と体重はフライトの{ $days }日後に消去します。カード情報は決済会社に送られ、当社には届きません。当サイトはトラッカーを使用していません。データの写しや消去をご希望の場合はお問い合わせください。

## Home

home-title = 気球で迎える、カッパドキアの夜明け
home-lead = 日ごとの実際の料金を見て、1分でご予約。天候で中止の際は、日程変更か全額返金をお選びいただけます。
home-book = 日程を選ぶ
home-flights = フライトのご案内
home-see-dates = { $flight }：日程を見る
home-next = 直近の日程
home-morning = 当日の朝の流れ
home-pickup = お迎え
home-pickup-text = まだ暗いうちにホテルへお迎えにあがります。重ね着と、つま先の覆われた靴でお越しください。
home-flag = 緑の旗
home-flag-text = 夜明けに航空当局が飛行の可否を決定します。最終判断はパイロットが行います。
home-flight = フライト
home-flight-text = 朝日とともに空へ。風の向くまま、渓谷の上をゆったりと漂います。
home-landing = 朝食はホテルで
home-landing-text = 着陸地点でクルーがお迎えし、ホテルまでお送りします。
home-contact = お問い合わせ

## Questions and answers

questions-title = よくあるご質問
question-weather = 天候が悪い場合は？
question-cancel = キャンセルはできますか？
question-who = 搭乗の条件は？
question-pickup = お迎えは何時ですか？
question-deadline = いつまで予約できますか？
policy-weather = 天候により中止となった場合は、追加料金なしの日程変更か全額返金をお選びいただけます。
policy-free = 離陸の{ $hours }時間前まで無料でキャンセルできます。
policy-tier = 離陸の{ $hours }時間前までは{ $percent }%を返金します。
policy-later = それ以降の返金はございません。
policy-never = お客様によるキャンセルの場合、返金はございません。
policy-age = { $age }歳以上の方がご搭乗いただけます。
policy-weight = 体重制限はお一人様{ $kg }kgです。
policy-pregnancy = 妊娠中の方はご搭乗いただけません。
policy-pickup = 離陸の約{ $minutes }分前にホテルへお迎えにあがります。正確な時刻は前日にお知らせします。ホテルは後からのご連絡でもかまいません。
policy-deadline = フライト前日の{ $time }（現地時間）までご予約いただけます。

## The booking form

book-title = 気球フライトのご予約
book-description = 日ごとの料金と空席をご案内。ホテル送迎付き、天候による中止は全額返金します。
book-nothing-on-sale = 現在オンラインで販売中のフライトはありません。お問い合わせください。
book-by-contact = オンライン決済はご利用いただけません。ご連絡いただければ、こちらでご予約を承ります。
book-choose-flight = フライトを選ぶ
book-choose-date = 日程を選ぶ
book-details = お客様情報
book-fewer = 1名減らす
book-more = 1名増やす
book-update = 料金を更新
book-nearest = 空席のある近い日程：
book-odds = { $month }は、記録のある{ $count }日のうち{ $percent }%が緑の旗でした。
book-spare = ご滞在の最初の朝を予約し、予備日を1日残しておくと安心です。
book-optional = { $label }（任意）
book-summary = ご選択内容
book-no-date = 日程をお選びください
book-party = { $flight } · { $count }名
book-times = お迎え { $pickup } · 日の出 { $sunrise }
book-continue = 次へ
book-promise = 天候による中止は全額返金
book-today = 今日、気球は飛びますか？
price-from = { $price }から
price-per-person = 1名あたり
price-per-basket = 1バスケットあたり
flight-facts = { $minutes }分 · 1組{ $max }名まで
calendar-previous = 前の月
calendar-next = 次の月
calendar-left = 残{ $count }席
calendar-full = 満席
calendar-cheapest = この月の最安値
hotel-unknown = まだ決まっていません

field-date = 日付
field-passengers = 人数
field-flight = フライト
field-full_name = お名前
field-email = メールアドレス
field-phone = 電話番号
field-country = 国・地域
field-pickup_hotel = お迎え先のホテル
field-special_requests = ご要望
hint-phone = ドライバーからご連絡できるよう、国番号からご入力ください。
hint-pickup_hotel = 未定の場合は空欄のまま、後ほどお知らせください。

problem-missing = この項目をご入力ください。
problem-invalid = 内容を読み取れませんでした。ご確認ください。
problem-too-long = 長すぎます。短くしてください。
problem-card = カード番号は入力しないでください。カード情報はここではなく、銀行のページでのみ入力します。
problem-date = 日付をお選びください。
problem-email = メールアドレスを1件ご入力ください（例：name@example.com）。
problem-phone = 電話番号を1件ご入力ください（例：+81 90 0000 0000）。
problem-number = { $min }から{ $max }までの整数をご入力ください。

unavailable-past = この日付はすでに過ぎています。
unavailable-closed = この日の販売は終了しました。
unavailable-no-flight = この日、このフライトの販売はありません。
unavailable-party = このフライトは{ $min }〜{ $max }名でご予約いただけます。
unavailable-full = この日は空席が足りません。
unavailable-seats = この日は残り{ $count }席のみです。

## The summary

fact-reference = 予約番号
fact-pickup = お迎え時刻
fact-sunrise = 日の出
fact-total = 合計
fact-paid = お支払い済み
fact-balance = お支払い残額
fact-fee = キャンセル料
fact-refunded = 返金済み
fact-refund-coming = 返金手続き中

summary-title = ご確認とお支払い
summary-change = 内容を変更する
summary-check-agent = 印の付いた項目はアシスタントが入力しました。お支払いの前にご確認ください。
summary-accept = お支払いをもって、利用規約に同意し、プライバシーポリシーをお読みいただいたものとします。
summary-pay = { $total }を支払う
summary-bank = お支払いは銀行の安全なページで行います。当社がカード情報を見ることはありません。
summary-pending = 銀行からの応答を待っています。お席は現地時間{ $time }まで確保しています。
summary-check-again = 支払い済み：再確認する
summary-declined = お支払いは完了せず、請求も発生していません。ご入力内容は残っていますので、もう一度お試しいただけます。
summary-expired = お席の確保期限が過ぎました。ご入力内容は残っていますので、もう一度お試しいただけます。
summary-mismatched = このご予約と一致しないお支払いが銀行から通知されました。再度お支払いになる前にお問い合わせください。
billing-title = 銀行への提供情報
billing-why = 決済会社が求める情報です。当社は転送するのみで、保管しません。
billing-identity = パスポートまたは身分証の番号
billing-street = ご自宅の住所
billing-city = 市区町村

refused-price-changed = 料金が{ $old }から{ $new }に変わりました。請求は発生していません。
refused-tariff-changed = この日の料金または空席がたった今変わりました。もう一度ご確認ください。
refused-too-many-holds = 同じネットワークからの未払いのご予約が複数あり、お席を確保しています。いずれかを完了するか、時間をおいてお試しいただくか、お問い合わせください。
refused-bank-unreachable = 銀行に接続できませんでした。請求は発生していません。少し待ってからお試しください。解決しない場合はお問い合わせください。
refused-no-bank = オンライン決済はご利用いただけません。
refused-too-late-to-move = このご予約は、オンラインでの日程変更ができなくなりました。お問い合わせください。
refused-too-late-to-cancel = このご予約は、オンラインでのキャンセルができなくなりました。お問い合わせください。
refused-refund-changed = 返金額が{ $refund }に変わりました。キャンセルはまだ行われていません。
refused-not-active = このご予約は変更できなくなりました。

## The guest's own page

trip-unpaid = ご確認とお支払い
trip-confirmed = フライトのご予約が確定しました
trip-grounded = この日のフライトは中止となりました
trip-cancelled = このご予約はキャンセルされました
trip-changed = ご予約内容が変わりました。最新の内容を見る
trip-saved = 保存しました。
trip-save = 保存
trip-back = ご予約に戻る
trip-keep-link = このページのリンクはご予約の鍵です。大切に保管し、ご同行の方以外には共有しないでください。
trip-before = ご搭乗の前に
trip-calendar = カレンダーに追加
trip-payment = お支払い
trip-plans = ご予定の変更
trip-move-unpaid = { $date }への変更はお支払いが済んでいないため、ご予約は元のままです。
trip-grounded-choice = 申し訳ございません。この日は運航できません。追加料金なしの日程変更か、全額返金をお選びください。{ $deadline }までにご連絡がない場合は返金いたします。
trip-rebook = 別の日程を選ぶ
trip-take-refund = 全額返金を受ける

passengers-title = 搭乗者情報
passengers-progress = 搭乗者情報は{ $count }名中{ $done }名が入力済みです。
passengers-why = 保険会社とパイロットが搭乗者名簿のために必要とする情報です。途中で保存し、後から続けることもできます。フライトの{ $days }日後に消去します。
passengers-number = 搭乗者{ $number }
passengers-name = 氏名（パスポートの表記どおり）
passengers-nationality = 国籍
passengers-born = 生年月日
passengers-passport = パスポートまたは身分証の番号
passengers-weight = 体重（kg）

move-title = 日程の変更
move-intro = 現在のご予約は{ $date }です。各日に、変更時の追加料金または返金額を表示しています。
move-from = 変更前
move-to = 変更後
move-dearer = 新しい日程は{ $amount }高くなります。差額のお支払い後に変更が確定します。
move-cheaper = 新しい日程は{ $amount }安くなります。新しい料金を超えてお支払いいただいた分は返金します。
move-same = 追加のお支払いはありません。
move-confirm = 日程を変更する

cancel-title = ご予約のキャンセル
cancel-refund = 返金額
cancel-final = お席は再び販売され、この操作は取り消せません。返金はお支払い時と同じ方法で行います。
cancel-confirm = はい、予約をキャンセルします

receipt-title = お支払い明細
receipt-amount = 金額
receipt-card = カード
receipt-cash = 現金
receipt-transfer = 銀行振込
receipt-not-invoice = これはお支払いの記録であり、税務上の請求書ではありません。

find-intro = ご予約時のメールアドレスをご入力ください。予約ページのリンクを再送します。
find-send = リンクを受け取る
find-sent = このアドレスでのご予約があれば、まもなくリンクが届きます。

## Flight status

status-title = 気球は飛んでいますか？
status-description = 航空当局が発表する、カッパドキアの各飛行区域の今日と明日の旗、そして過去の記録です。
status-explained = 民間航空当局は毎朝、区域ごとに旗を発表します。緑は離陸許可で、最終判断はパイロットが行います。黄と赤は離陸禁止です。時刻はすべて現地時間です。
status-today = 今日：{ $date }
status-tomorrow = 明日：{ $date }
status-sun = 日の出 { $sunrise } · 日の入り { $sunset }
status-sector = 区域{ $sector }
status-issued = { $time } 発表
status-valid = 有効時間 { $from }〜{ $until }
status-now = 現在：{ $flag }
status-was-green = 緑でした
status-waiting = 旗は通常、日の出の少し前に発表されます。
status-no-record = この日の記録はありません。
status-stale = 現在、当局のページを確認できないため、旗が変わっている可能性があります。
status-last-read = 当局情報の最終確認：{ $time }
source-staff = 当社スタッフが入力
source-sample = サンプルの発表
sector-A = アヴァノス
sector-B = ギョレメ、チャウシン、ウチヒサル、オルタヒサル、ユルギュップ
sector-C = ムスタファパシャ
flag-green = 緑：飛行可
flag-yellow = 黄：待機
flag-red = 赤：飛行禁止
flag-undecided = 旗なし
headline-open = はい、全区域で離陸できます。
headline-partly-open = 一部の区域で離陸できます。
headline-will-open = 旗は緑です。飛行時間はまだ始まっていません。
headline-was-open = 朝は緑の旗でした。飛行は終了しています。
headline-on-hold = 現在、離陸を見合わせています。
headline-closed = いいえ、当局が朝の飛行を禁止しました。
headline-undecided = 未定です。朝の旗はまだ発表されていません。
headline-unknown = 現在は確認できません。
decision-flew = この日は運航しました。
decision-partly = この日は一部のフライトを中止しました。
decision-cancelled = この日はフライトを中止しました。
history-title = 過去の記録
history-look-up = 日付で調べる
history-show = 表示
history-flew = 運航
history-cancelled = 中止
history-odds = 月別の緑の旗の割合
history-odds-note = 記録のある朝のうち、1つ以上の区域が緑だった割合です。
history-share = { $percent }%（{ $count }日中{ $green }日）
history-empty = まだ記録がありません。

## Agents

agent-filled = アシスタントが入力した項目：{ $fields }。まだ何も送信されていません。
agent-filled-this = アシスタントが入力
agent-undo = 元に戻す
agent-activity = アシスタントの操作履歴（{ $count }）
agent-asked = リクエスト
agent-answered = ページの応答
agent-reporting = AIアシスタントがこのページのツールを使うと、ツール名、結果、日付、人数、入力された項目の名前を集計します。集計は匿名で、入力内容は一切含みません。
agents-title = AIアシスタント向け
agents-intro = ブラウザのアシスタントは、ここで料金や旗を調べ、予約フォームに入力できます。送信、支払い、キャンセルはできません。ツールを実行すると、アシスタントが受け取る内容をそのまま確認できます。
agents-doors = ブラウザ外のアシスタントも、こちらで同じ回答を得られます：
agents-reads = 読み取りのみ行います。
agents-fills = 画面に見える項目に入力します。送信はできません。
agents-run = 実行
agents-on-page = このツールは、ブラウザの該当ページでのみ使えます。

## Errors

error-home = ホームへ
error-not-found = ページが見つかりません
error-not-found-text = リンクが途中で切れている可能性があります。ご予約のリンクは「予約確認」から再送できます。
error-forbidden = この操作は許可されていません
error-forbidden-text = フォームが別のサイトから送信されたか、アカウントに権限がありません。何も変更されていません。
error-too-large = 送信内容が大きすぎます
error-too-large-text = 送信内容がサイズの上限を超えています。前のページに戻り、小さくしてからお試しください。
error-too-many = 少しお待ちください
error-too-many-text = お使いのネットワークからアクセスが集中しています。数秒待ってからお試しください。
error-unavailable = まもなく再開します
error-unavailable-text = 現在データにアクセスできません。ご予約とお支払いの情報は安全です。しばらくしてからお試しください。
error-server = 当社側で問題が発生しました
error-server-text = もう一度お試しください。お支払いの途中だった場合は、再度お支払いになる前に予約ページをご確認ください。
error-request = リクエストを読み取れませんでした
error-request-text = 前のページに戻り、再読み込みしてからお試しください。

## Mail

mail-greeting = { $name } 様
mail-action-open = 予約を確認する
mail-action-choose = 日程変更か返金を選ぶ
mail-hotel-wanted = ご宿泊のホテルをまだ伺っておりません。お迎え先をお知らせください。
mail-confirmed-subject = { $date }の気球フライトが確定しました
mail-confirmed-body = ご予約ありがとうございます。予約ページでは、搭乗者情報の入力、当日の旗の確認、ご予定の変更ができます。
mail-reminder-subject = 明日は{ $time }にお迎えにあがります
mail-reminder-body = { $time }にホテルのフロントでお待ちください。重ね着のうえ、パスポートをお持ちください。飛行の可否は夜明けに当局が決定します。
mail-changed-subject = ご予約内容が変更されました
mail-changed-body = 現在のご予約内容をお知らせします。
mail-pickup-subject = { $date }のお迎えは{ $time }です
mail-pickup-body = お迎えが変更になりました。{ $time }にホテルのフロントでお待ちください。
mail-cancelled-subject = ご予約がキャンセルされました
mail-cancelled-body = { $date }のご予約はキャンセルされました。
mail-cancelled-refund = お支払い時と同じ方法で{ $amount }を返金いたします。完了しましたら改めてご連絡します。
mail-refunded-subject = { $amount }を返金しました
mail-refunded-body = { $amount }を返金いたしました。カードへの反映には最大10営業日かかる場合があります。
mail-grounded-subject = { $date }のフライトは中止となりました
mail-grounded-body = 申し訳ございません。この日は運航できません。追加料金なしの日程変更か、全額返金をお選びください。{ $deadline }までにご連絡がない場合は返金いたします。
mail-too-late-subject = お席を確保できませんでした
mail-too-late-body = 申し訳ございません。お支払いを確認した時点で、お席をご用意できなくなっておりました。{ $amount }を全額返金いたします。
mail-link-subject = { $date }のご予約
mail-link-body = 予約ページのリンクをお送りします。お心当たりがない場合は、このメールを破棄してください。
mail-payment-link-subject = 気球フライトの残額{ $amount }のお支払いについて
mail-payment-link-body = 残額の{ $amount }は、予約ページからカードでお支払いいただけます。
mail-details-subject = 搭乗者情報をご入力ください
mail-details-body = { $date }のフライトの前に、予約ページで搭乗者全員の氏名、国籍、生年月日、パスポート番号、体重をご入力ください。

## The demo

demo-banner = デモ：フライト、料金、旗はサンプルで、実際の決済は行われません。
demo-outbox = 送信トレイ
demo-outbox-intro = デモではメールを送信しません。送信されるはずだったメールを新しい順に表示します。
demo-bank = テスト用銀行
demo-bank-intro = 銀行のページの代わりとなる画面です。カードは不要で、実際の決済は行われません。
demo-approve = 承認
demo-decline = 拒否
