"""Nouns that Urdu numbers count."""

# The form after "one", the form after other numbers, then other spellings.
CURRENCIES = {
    "rupee": "روپیہ روپے روپیے روپئے روپوں روپیا روپی روپہ روپے rupees rupee",
    "paisa": "پیسہ پیسے پیسوں پیسا paisa",
    "dollar": "ڈالر ڈالر ڈالرز ڈالروں dollar dollars",
    "cent": "سینٹ سینٹ سینٹس cent cents",
    "euro": "یورو یورو",
    "pound": "پاؤنڈ پاؤنڈ پونڈ",
    "penny": "پینی پینس",
    "riyal": "ریال ریال",
    "halala": "ہللہ ہللہ",
    "dirham": "درہم درہم",
    "dinar": "دینار دینار",
    "fils": "فلس فلس",
    "lira": "لیرا لیرا",
    "qirsh": "قرش قرش",
    "baisa": "بیسہ بیسہ",
    "millime": "ملیم ملیم",
    "centime": "سینٹیم سینٹیم",
}
MEASURES = {
    "minute": "منٹ منٹ منٹوں منت مینٹ minutes",
    "hour": "گھنٹہ گھنٹے گھنٹوں گھنٹا",
    "year": "سال سال برس سالہ سالوں",
    "month": "مہینہ مہینے ماہ مہینوں",
    "week": "ہفتہ ہفتے ہفتوں",
    "day": "روز روز دنوں",
    "degree": "ڈگری ڈگری درجے",
    "metre": "میٹر میٹر",
    "kilometre": "کلومیٹر کلومیٹر",
    "centimetre": "سینٹیمیٹر سینٹیمیٹر",
    "millimetre": "ملیمیٹر ملیمیٹر",
    "mile": "میل میل",
    "gram": "گرام گرام",
    "kilogram": "کلوگرام کلوگرام کلو",
    "milligram": "ملیگرام ملیگرام",
    "tonne": "ٹن ٹن",
    "litre": "لیٹر لیٹر",
    "millilitre": "ملیلیٹر ملیلیٹر",
    "gigabyte": "گیگابائٹ گیگابائٹ",
    "megabyte": "میگابائٹ میگابائٹ",
    "kilowatt": "کلوواٹ کلوواٹ",
}
# Words that follow a number far more often than they follow its look-alike.
COUNTED = """لوگ لوگوں افراد آدمی بچے طلبہ طلباء طلبا طالبات طالب مریض مریز مہمان مسافر ملازمین
    کھلاڑی مزدور رنز رن ووٹ نمبر صفحات کتابیں گاڑیاں ممالک ارکان خواتین دکانیں درخواستیں نشستیں
    سیٹیں کمرے درخت بار مرتبہ دفعہ فٹ انچ گز ایکڑ درجن عدد پوائنٹس"""

COUNTRIES = {
    "algerian": "الجزائری",
    "american": "امریکی",
    "bahraini": "بحرینی",
    "egyptian": "مصری",
    "emirati": "اماراتی",
    "indian": "بھارتی",
    "iraqi": "عراقی",
    "jordanian": "اردنی",
    "kuwaiti": "کویتی",
    "lebanese": "لبنانی",
    "libyan": "لیبیائی",
    "moroccan": "مراکشی",
    "omani": "عمانی",
    "pakistani": "پاکستانی",
    "qatari": "قطری",
    "saudi": "سعودی",
    "sterling": "برطانوی",
    "syrian": "شامی",
    "tunisian": "تیونسی",
    "turkish": "ترک",
    "yemeni": "یمنی",
}
ADJECTIVES = COUNTRIES | {"square": "مربع"}
# These are read, but never said.
OTHER_ADJECTIVES = "کینیڈین آسٹریلوی آسٹریلین انڈین ہندوستانی ایرانی مکعب"
