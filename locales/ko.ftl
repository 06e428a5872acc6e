# Model-written translation of en.ftl.

language-name = 한국어
language-tag = ko

## Dates and amounts

format-months = 1월, 2월, 3월, 4월, 5월, 6월, 7월, 8월, 9월, 10월, 11월, 12월
format-weekdays = 월요일, 화요일, 수요일, 목요일, 금요일, 토요일, 일요일
format-short-weekdays = 월, 화, 수, 목, 금, 토, 일
format-first-weekday = sunday
format-full-date = { $year }년 { $month } { $day }일 { $weekday }
format-day-and-month = { $month } { $day }일
format-month-and-year = { $year }년 { $month }
format-money = { $symbol }{ $amount }
format-decimal-mark = { "." }
format-thousands-mark = { "," }

## Every page

nav-skip = 본문 바로가기
nav-book = 예약하기
nav-status = 운항 현황
nav-find = 내 예약
legal-terms = 이용약관
legal-privacy = 개인정보 처리방침
legal-data = 입력하신 정보는 예약 진행과 회계 처리를 위해 보관합니다. 여권 정보와 체중은 비행 { $days }일 후 삭제됩니다. 카드 정보는 결제 대행사로 전달되며 저희에게는 전송되지 않습니다. 이 사이트는 추적 도구를 사용하지 않습니다. 개인정보 사본이나 삭제를 원하시면 문의해 주세요.

## Home

home-title = 열기구에서 맞이하는 카파도키아의 일출
home-lead = 날짜별 실제 가격을 확인하고 1분 만에 예약하세요. 날씨로 비행이 취소되면 날짜 변경 또는 전액 환불을 선택하실 수 있습니다.
home-book = 날짜 고르기
home-flights = 비행 상품
home-see-dates = { $flight }: 날짜 보기
home-next = 가까운 날짜
home-morning = 아침은 이렇게 진행됩니다
home-pickup = 픽업
home-pickup-text = 동트기 전 호텔로 모시러 갑니다. 옷은 여러 겹 입고, 앞이 막힌 신발을 신어 주세요.
home-flag = 초록 깃발
home-flag-text = 새벽에 항공 당국이 비행 허가 여부를 정합니다. 최종 판단은 조종사가 내립니다.
home-flight = 비행
home-flight-text = 태양과 함께 떠올라 바람이 이끄는 대로 계곡 위를 흘러갑니다.
home-landing = 아침 식사는 호텔에서
home-landing-text = 착륙 지점에서 크루가 맞이해 호텔까지 모셔다 드립니다.
home-contact = 문의하기

## Questions and answers

questions-title = 알아 두세요
question-weather = 날씨가 나쁘면 어떻게 되나요?
question-cancel = 취소할 수 있나요?
question-who = 누가 탑승할 수 있나요?
question-pickup = 픽업은 언제인가요?
question-deadline = 언제까지 예약할 수 있나요?
policy-weather = 날씨로 비행이 취소되면 추가 비용 없는 날짜 변경 또는 전액 환불을 선택하실 수 있습니다.
policy-free = 이륙 { $hours }시간 전까지 무료로 취소하실 수 있습니다.
policy-tier = 이륙 { $hours }시간 전까지는 { $percent }% 환불해 드립니다.
policy-later = 그 이후에는 환불되지 않습니다.
policy-never = 직접 취소하시는 경우 환불되지 않습니다.
policy-age = 만 { $age }세 이상만 탑승하실 수 있습니다.
policy-weight = 체중 제한은 1인당 { $kg }kg입니다.
policy-pregnancy = 임신 중에는 탑승하실 수 없습니다.
policy-pickup = 이륙 약 { $minutes }분 전에 호텔로 모시러 가며, 정확한 시간은 전날 안내해 드립니다. 호텔은 나중에 알려 주셔도 됩니다.
policy-deadline = 비행 전날 저녁, 현지 시간 { $time }까지 예약하실 수 있습니다.

## The booking form

book-title = 열기구 비행 예약
book-description = 날짜별 가격과 잔여 좌석을 확인하세요. 호텔 픽업 포함, 날씨로 취소 시 전액 환불.
book-nothing-on-sale = 지금은 온라인으로 판매 중인 비행이 없습니다. 문의해 주세요.
book-by-contact = 온라인 결제를 이용하실 수 없습니다. 연락 주시면 예약을 도와드리겠습니다.
book-choose-flight = 비행 선택
book-choose-date = 날짜 선택
book-details = 예약자 정보
book-fewer = 인원 한 명 줄이기
book-more = 인원 한 명 늘리기
book-update = 가격 새로고침
book-nearest = 예약 가능한 가까운 날짜:
book-odds = { $month }에는 기록된 { $count }일 중 { $percent }%가 초록 깃발이었습니다.
book-spare = 머무시는 첫날 아침으로 예약하고, 하루는 예비로 남겨 두세요.
book-optional = { $label } (선택)
book-summary = 선택 내역
book-no-date = 날짜를 선택하세요
book-party = { $flight } · { $count }명
book-times = 픽업 { $pickup } · 일출 { $sunrise }
book-continue = 계속
book-promise = 날씨로 취소 시 전액 환불
book-today = 오늘 열기구가 뜨나요?
price-from = { $price }부터
price-per-person = 1인당
price-per-basket = 바스켓당
flight-facts = { $minutes }분 · 일행 최대 { $max }명
calendar-previous = 이전 달
calendar-next = 다음 달
calendar-left = { $count }석
calendar-full = 매진
calendar-cheapest = 이달의 최저가
hotel-unknown = 아직 모르겠어요

field-date = 날짜
field-passengers = 인원
field-flight = 비행
field-full_name = 성명
field-email = 이메일
field-phone = 전화번호
field-country = 국가
field-pickup_hotel = 픽업 호텔
field-special_requests = 요청 사항
hint-phone = 기사가 연락드릴 수 있도록 국가 번호와 함께 입력해 주세요.
hint-pickup_hotel = 아직 정하지 않으셨다면 비워 두고 나중에 알려 주세요.

problem-missing = 이 항목을 입력해 주세요.
problem-invalid = 입력 내용을 인식하지 못했습니다. 다시 확인해 주세요.
problem-too-long = 내용이 너무 깁니다. 조금 줄여 주세요.
problem-card = 카드 번호는 적지 마세요. 카드 정보는 이곳이 아닌 은행 페이지에서만 입력합니다.
problem-date = 날짜를 선택해 주세요.
problem-email = 이메일 주소를 하나만 입력해 주세요. 예: name@example.com
problem-phone = 전화번호를 하나만 입력해 주세요. 예: +82 10 0000 0000
problem-number = { $min }부터 { $max }까지의 정수를 입력해 주세요.

unavailable-past = 이미 지난 날짜입니다.
unavailable-closed = 해당 날짜의 판매가 마감되었습니다.
unavailable-no-flight = 해당 날짜에는 이 비행을 판매하지 않습니다.
unavailable-party = 이 비행은 { $min }~{ $max }명까지 예약하실 수 있습니다.
unavailable-full = 해당 날짜에는 좌석이 부족합니다.
unavailable-seats = 해당 날짜에는 { $count }석만 남아 있습니다.

## The summary

fact-reference = 예약 번호
fact-pickup = 픽업 시간
fact-sunrise = 일출
fact-total = 합계
fact-paid = 결제 금액
fact-balance = 남은 금액
fact-fee = 취소 수수료
fact-refunded = 환불 완료
fact-refund-coming = 환불 진행 중

summary-title = 확인 및 결제
summary-change = 정보 수정
summary-check-agent = 표시된 항목은 어시스턴트가 입력했습니다. 결제 전에 확인해 주세요.
summary-accept = 결제하시면 이용약관에 동의하고 개인정보 처리방침을 읽으신 것으로 간주됩니다.
summary-pay = { $total } 결제하기
summary-bank = 결제는 은행의 보안 페이지에서 진행됩니다. 저희는 카드 정보를 볼 수 없습니다.
summary-pending = 아직 은행의 응답이 없습니다. 좌석은 현지 시간 { $time }까지 유지됩니다.
summary-check-again = 결제했어요: 다시 확인
summary-declined = 결제가 완료되지 않아 청구된 금액은 없습니다. 입력하신 정보는 그대로 있으니 다시 시도해 주세요.
summary-expired = 좌석 유지 시간이 지났습니다. 입력하신 정보는 그대로 있으니 다시 시도해 주세요.
summary-mismatched = 은행에서 이 예약과 일치하지 않는 결제를 알려 왔습니다. 다시 결제하시기 전에 문의해 주세요.
billing-title = 은행 제출 정보
billing-why = 결제 대행사가 요청하는 정보입니다. 전달만 하고 보관하지 않습니다.
billing-identity = 여권 또는 신분증 번호
billing-street = 자택 주소
billing-city = 도시

refused-price-changed = 가격이 변경되었습니다(기존 { $old }, 현재 { $new }). 청구된 금액은 없습니다.
refused-tariff-changed = 해당 날짜의 가격 또는 좌석이 방금 변경되었습니다. 다시 확인해 주세요.
refused-too-many-holds = 같은 네트워크의 미결제 예약 여러 건이 좌석을 잡고 있습니다. 한 건을 완료하시거나, 나중에 다시 시도하시거나, 문의해 주세요.
refused-bank-unreachable = 은행에 연결하지 못했으며 청구된 금액은 없습니다. 잠시 후 다시 시도해 주세요. 문제가 계속되면 문의해 주세요.
refused-no-bank = 온라인 결제를 이용하실 수 없습니다.
refused-too-late-to-move = 이 예약은 더 이상 온라인으로 날짜를 변경할 수 없습니다. 문의해 주세요.
refused-too-late-to-cancel = 이 예약은 더 이상 온라인으로 취소할 수 없습니다. 문의해 주세요.
refused-refund-changed = 현재 환불 금액은 { $refund }입니다. 예약은 취소되지 않았습니다.
refused-not-active = 이 예약은 더 이상 변경할 수 없습니다.

## The guest's own page

trip-unpaid = 확인 및 결제
trip-confirmed = 비행 예약이 확정되었습니다
trip-grounded = 이날 아침 비행이 취소되었습니다
trip-cancelled = 취소된 예약입니다
trip-changed = 예약이 변경되었습니다. 최신 내용을 확인하세요.
trip-saved = 저장되었습니다.
trip-save = 저장
trip-back = 내 예약으로 돌아가기
trip-keep-link = 이 페이지의 링크가 예약을 여는 열쇠입니다. 잘 보관하시고 일행에게만 공유해 주세요.
trip-before = 비행 전 준비
trip-calendar = 캘린더에 추가
trip-payment = 결제
trip-plans = 일정 변경
trip-move-unpaid = 날짜 변경({ $date }) 금액이 결제되지 않아 기존 예약이 유지됩니다.
trip-grounded-choice = 죄송합니다. 해당 날짜에는 비행할 수 없습니다. 추가 비용 없이 날짜를 변경하시거나 전액 환불을 받으세요. { $deadline }까지 답변이 없으시면 환불해 드립니다.
trip-rebook = 다른 날짜 선택
trip-take-refund = 전액 환불 받기

passengers-title = 탑승객 정보
passengers-progress = 탑승객 { $count }명 중 { $done }명 입력 완료.
passengers-why = 보험사와 조종사가 탑승자 명단을 작성하는 데 필요합니다. 일부만 저장하고 나중에 이어서 입력하셔도 됩니다. 비행 { $days }일 후 삭제합니다.
passengers-number = 탑승객 { $number }
passengers-name = 여권상 영문 성명
passengers-nationality = 국적
passengers-born = 생년월일
passengers-passport = 여권 또는 신분증 번호
passengers-weight = 체중(kg)

move-title = 날짜 변경
move-intro = 현재 예약일은 { $date }입니다. 날짜마다 추가 결제 또는 환불 금액이 표시됩니다.
move-from = 변경 전
move-to = 변경 후
move-dearer = 새 날짜는 { $amount } 더 비쌉니다. 차액을 결제하시면 예약이 변경됩니다.
move-cheaper = 새 날짜는 { $amount } 더 저렴합니다. 새 가격보다 더 결제하신 금액은 돌려드립니다.
move-same = 추가로 결제하실 금액은 없습니다.
move-confirm = 예약 변경하기

cancel-title = 예약 취소
cancel-refund = 환불 금액
cancel-final = 좌석은 다시 판매되며 취소는 되돌릴 수 없습니다. 환불금은 결제하신 수단으로 돌려드립니다.
cancel-confirm = 네, 예약을 취소합니다

receipt-title = 영수증
receipt-amount = 금액
receipt-card = 카드
receipt-cash = 현금
receipt-transfer = 계좌 이체
receipt-not-invoice = 결제 확인용이며 세금계산서가 아닙니다.

find-intro = 예약하실 때 사용한 이메일 주소를 입력하시면 예약 링크를 다시 보내 드립니다.
find-send = 링크 받기
find-sent = 해당 주소로 된 예약이 있다면 링크가 곧 도착합니다.

## Flight status

status-title = 열기구가 뜨나요?
status-description = 카파도키아 열기구 구역별로 항공 당국이 발표한 오늘과 내일의 깃발, 그리고 지난 기록입니다.
status-explained = 민간항공 당국은 매일 아침 구역별로 깃발을 발표합니다. 초록은 이륙 허가이며 최종 판단은 조종사가 합니다. 노랑과 빨강은 이륙 금지입니다. 모든 시간은 현지 기준입니다.
status-today = 오늘: { $date }
status-tomorrow = 내일: { $date }
status-sun = 일출 { $sunrise } · 일몰 { $sunset }
status-sector = { $sector } 구역
status-issued = { $time } 발표
status-valid = 유효 시간 { $from }~{ $until }
status-now = 현재: { $flag }
status-was-green = 녹색이었음
status-waiting = 깃발은 보통 일출 직전에 발표됩니다.
status-no-record = 해당 날짜의 기록이 없습니다.
status-stale = 지금은 당국 페이지를 확인할 수 없어 깃발이 바뀌었을 수 있습니다.
status-last-read = 당국 정보 최종 확인: { $time }
source-staff = 직원이 직접 입력
source-sample = 예시 공지
sector-A = 아바노스
sector-B = 괴레메, 차우신, 우치히사르, 오르타히사르, 위르귀프
sector-C = 무스타파파샤
flag-green = 초록: 비행 가능
flag-yellow = 노랑: 대기
flag-red = 빨강: 비행 금지
flag-undecided = 깃발 없음
headline-open = 네, 모든 구역에서 이륙할 수 있습니다.
headline-partly-open = 일부 구역에서만 이륙할 수 있습니다.
headline-will-open = 초록 깃발이며, 아직 비행 시간 전입니다.
headline-was-open = 아침에는 초록 깃발이었고, 비행은 종료되었습니다.
headline-on-hold = 지금은 이륙 대기 중입니다.
headline-closed = 아니요, 당국이 아침 비행을 금지했습니다.
headline-undecided = 미정입니다. 아침 깃발이 아직 발표되지 않았습니다.
headline-unknown = 지금은 확인할 수 없습니다.
decision-flew = 이날 아침에는 비행했습니다.
decision-partly = 이날 아침에는 일부 비행을 취소했습니다.
decision-cancelled = 이날 아침에는 비행을 취소했습니다.
history-title = 지난 기록
history-look-up = 날짜별 조회
history-show = 조회
history-flew = 비행함
history-cancelled = 취소함
history-odds = 월별 초록 깃발 비율
history-odds-note = 기록된 아침 중 한 구역 이상이 초록 깃발이었던 비율입니다.
history-share = { $percent }% ({ $count }일 중 { $green }일)
history-empty = 아직 기록이 없습니다.

## Agents

agent-filled = 어시스턴트가 입력한 항목: { $fields }. 아직 아무것도 전송되지 않았습니다.
agent-filled-this = 어시스턴트가 입력함
agent-undo = 되돌리기
agent-activity = 어시스턴트 활동 내역 ({ $count })
agent-asked = 요청
agent-answered = 페이지의 응답
agent-reporting = AI 어시스턴트가 이 페이지의 도구를 사용하면 도구, 결과, 날짜, 인원, 입력된 항목의 이름을 집계합니다. 익명으로 처리되며 입력한 내용은 포함되지 않습니다.
agents-title = AI 어시스턴트 안내
agents-intro = 브라우저의 어시스턴트는 여기서 가격과 깃발을 조회하고 예약 양식을 채울 수 있습니다. 제출, 결제, 취소는 할 수 없습니다. 도구를 실행해 어떤 정보를 받는지 직접 확인해 보세요.
agents-doors = 브라우저 밖의 어시스턴트도 여기서 같은 답을 받습니다:
agents-reads = 조회만 합니다.
agents-fills = 화면에 보이는 항목을 채우며, 전송은 할 수 없습니다.
agents-run = 실행
agents-on-page = 이 도구는 브라우저의 해당 페이지에서만 사용할 수 있습니다.

## Errors

error-home = 홈으로 가기
error-not-found = 페이지를 찾을 수 없습니다
error-not-found-text = 링크가 일부 잘렸을 수 있습니다. 예약 링크였다면 ‘내 예약’에서 다시 받으세요.
error-forbidden = 허용되지 않는 요청입니다
error-forbidden-text = 다른 사이트에서 보낸 양식이거나 계정에 권한이 없습니다. 변경된 내용은 없습니다.
error-too-large = 전송 용량이 너무 큽니다
error-too-large-text = 보내신 내용이 용량 제한을 넘었습니다. 뒤로 돌아가 크기를 줄인 후 다시 시도해 주세요.
error-too-many = 잠시만 기다려 주세요
error-too-many-text = 사용 중인 네트워크에서 요청이 너무 많이 들어오고 있습니다. 몇 초 후 다시 시도해 주세요.
error-unavailable = 곧 돌아오겠습니다
error-unavailable-text = 지금은 데이터에 접근할 수 없습니다. 예약과 결제 내역은 안전합니다. 잠시 후 다시 시도해 주세요.
error-server = 저희 쪽에서 문제가 발생했습니다
error-server-text = 다시 시도해 주세요. 결제 중이셨다면 다시 결제하시기 전에 예약 페이지를 확인해 주세요.
error-request = 요청을 읽지 못했습니다
error-request-text = 뒤로 돌아가 페이지를 새로고침한 후 다시 시도해 주세요.

## Mail

mail-greeting = { $name } 님, 안녕하세요.
mail-action-open = 예약 보기
mail-action-choose = 날짜 변경 또는 환불 선택
mail-hotel-wanted = 아직 호텔 정보를 받지 못했습니다. 어디로 모시러 가면 될지 알려 주세요.
mail-confirmed-subject = { $date } 열기구 비행이 확정되었습니다
mail-confirmed-body = 예약해 주셔서 감사합니다. 예약 페이지에서 탑승객 정보를 입력하고, 당일 깃발을 확인하고, 일정을 변경하실 수 있습니다.
mail-reminder-subject = 내일 픽업 시간은 { $time }입니다
mail-reminder-body = { $time }까지 호텔 리셉션으로 나와 주세요. 옷은 여러 겹 입고 여권을 챙겨 주세요. 비행 여부는 새벽에 당국이 결정합니다.
mail-changed-subject = 예약이 변경되었습니다
mail-changed-body = 현재 예약 내용을 안내해 드립니다.
mail-pickup-subject = { $date } 픽업 시간은 { $time }입니다
mail-pickup-body = 픽업이 변경되었습니다. { $time }까지 호텔 리셉션으로 나와 주세요.
mail-cancelled-subject = 예약이 취소되었습니다
mail-cancelled-body = { $date } 예약이 취소되었습니다.
mail-cancelled-refund = 결제하신 수단으로 { $amount } 환불을 진행 중이며, 완료되면 다시 알려 드리겠습니다.
mail-refunded-subject = { $amount } 환불이 완료되었습니다
mail-refunded-body = { $amount } 환불을 완료했습니다. 카드 환불은 반영까지 영업일 기준 최대 10일이 걸릴 수 있습니다.
mail-grounded-subject = { $date } 비행이 취소되었습니다
mail-grounded-body = 죄송합니다. 해당 날짜에는 비행할 수 없습니다. 추가 비용 없이 날짜를 변경하시거나 전액 환불을 받으세요. { $deadline }까지 답변이 없으시면 환불해 드립니다.
mail-too-late-subject = 좌석을 확보하지 못했습니다
mail-too-late-body = 죄송합니다. 결제가 확인되었을 때는 이미 좌석이 남아 있지 않았습니다. { $amount } 전액을 환불해 드립니다.
mail-link-subject = { $date } 예약 안내
mail-link-body = 예약 링크를 보내 드립니다. 요청하신 적이 없다면 이 메일은 무시하셔도 됩니다.
mail-payment-link-subject = 열기구 비행 잔액 { $amount } 결제 안내
mail-payment-link-body = 잔액은 { $amount }입니다. 예약 페이지에서 카드로 결제하실 수 있습니다.
mail-details-subject = 탑승객 정보를 입력해 주세요
mail-details-body = { $date } 비행 전에 예약 페이지에서 각 탑승객의 성명, 국적, 생년월일, 여권 번호, 체중을 입력해 주세요.

## The demo

demo-banner = 데모: 비행, 가격, 깃발은 예시이며 실제로 결제되지 않습니다.
demo-outbox = 보낼 편지함
demo-outbox-intro = 데모에서는 메일을 보내지 않습니다. 발송되었을 메일을 최신순으로 보여 드립니다.
demo-bank = 연습용 은행
demo-bank-intro = 은행 페이지를 대신하는 화면입니다. 카드는 필요 없으며 실제로 결제되지 않습니다.
demo-approve = 승인
demo-decline = 거절
