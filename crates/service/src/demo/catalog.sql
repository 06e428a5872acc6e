update settings set value = '{
    "name": "Sample Balloons",
    "email": "hello@example.com",
    "phone": "+90 555 000 00 00",
    "address": "Göreme, Nevşehir",
    "terms": {
        "sales_close_at": 1200, "min_age": 6, "max_weight_kg": null, "pregnant_may_fly": false,
        "cancellation": [{"hours_before": 72, "refund_percent": 100}, {"hours_before": 24, "refund_percent": 50}]
    },
    "terms_text": {"en": "These are sample terms. No flight is sold here, and no money moves."},
    "privacy_text": {"en": "This is a sample privacy notice. What you type stays in this demo''s own database."}
}';

insert into flights (code, position, pricing, duration_minutes, sector, min_party, max_party, name, description) values
('standard', 1, 'per_person', 60, 'B', 1, 12,
 '{"en": "Standard", "it": "Standard", "tr": "Standart", "de": "Standard", "es": "Estándar", "ko": "스탠다드", "ja": "スタンダード", "zh": "标准飞行"}',
 '{"en": "An hour over the valleys at sunrise, in a shared basket.",
   "it": "Un’ora sopra le valli all’alba, in un cesto condiviso.",
   "tr": "Gün doğumunda vadilerin üzerinde, ortak sepette bir saat.",
   "de": "Eine Stunde über den Tälern bei Sonnenaufgang, im geteilten Korb.",
   "es": "Una hora sobre los valles al amanecer, en cesta compartida.",
   "ko": "일출 무렵 계곡 위에서 보내는 한 시간, 합승 바스켓.",
   "ja": "日の出の渓谷を乗り合いのバスケットで1時間。",
   "zh": "日出时分乘合乘吊篮，飞越山谷一小时。"}'),
('comfort', 2, 'per_person', 75, 'B', 1, 8,
 '{"en": "Comfort", "it": "Comfort", "tr": "Konfor", "de": "Komfort", "es": "Confort", "ko": "컴포트", "ja": "コンフォート", "zh": "舒适飞行"}',
 '{"en": "A smaller basket and a longer flight, with room at the rail.",
   "it": "Un cesto più piccolo e un volo più lungo, con spazio per affacciarsi.",
   "tr": "Daha küçük sepet, daha uzun uçuş ve herkese manzara.",
   "de": "Kleinerer Korb, längere Fahrt und Platz am Korbrand.",
   "es": "Una cesta más pequeña y un vuelo más largo, con sitio para asomarse.",
   "ko": "더 작은 바스켓과 더 긴 비행, 여유로운 자리.",
   "ja": "少人数のバスケットで、より長くゆったりと。",
   "zh": "吊篮更小，飞行更久，观景更宽敞。"}'),
('private', 3, 'per_basket', 90, 'B', 2, 8,
 '{"en": "Private", "it": "Privato", "tr": "Özel", "de": "Privat", "es": "Privado", "ko": "프라이빗", "ja": "プライベート", "zh": "私人包篮"}',
 '{"en": "The whole basket and its pilot, for your party alone.",
   "it": "Tutto il cesto e il pilota, solo per il tuo gruppo.",
   "tr": "Sepetin tamamı ve pilotu yalnızca size ait.",
   "de": "Der ganze Korb samt Pilot, nur für Ihre Gruppe.",
   "es": "Toda la cesta y su piloto, solo para tu grupo.",
   "ko": "바스켓과 파일럿을 우리 일행만 단독으로.",
   "ja": "バスケットもパイロットも、お客様だけの貸切。",
   "zh": "整个吊篮和飞行员，只为您一行人服务。"}');

insert into towns (name, lead_minutes) values
('Göreme', 60), ('Çavuşin', 60), ('Uçhisar', 70), ('Ortahisar', 70), ('Avanos', 75), ('Ürgüp', 80), ('Mustafapaşa', 90);

insert into hotels (name, town_id) select 'Sample Cave Hotel ' || name, id from towns;
