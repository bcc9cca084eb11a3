"""Arabic words that are read but never said: dialect forms, and the words around a number.

Spellings that follow by rule (hamza, ة, ث said as ت or س, case endings) are not listed.
"""

NUMBERS = {
    0: "زيرو",
    2: "ثنين ثنتين ثنتان",
    3: "ثلثة",
    4: "ربعة",
    6: "ستا",
    40: "ربعين",
    8: "ثمان ثمنية",
    80: "ثمنين",
}
FIRST = "أولاني أولانية"
TWO_IN_TWELVE = "اثنا اثني اثنتا اثنتي"
# Forms that are ordinary words too: "unity", "husband", "dragon".
DOUBTFUL_NUMBERS = {1: "وحدة", 2: "جوج زوج تنين"}
# Fractions that dialects use as units before a hundred or a plural: تمن مية, تلت سنين.
SHORT_UNITS = {"ثمن": 8, "تمن": 8, "ثلث": 3, "تلت": 3}
# A unit fuses with "ten", "hundred" or "thousand": خمس|طعش, خمس|مية, خمس|تلاف.
STEMS = {
    3: "ثلاث ثلث ثلاثة",
    4: "أربع ربع أربعة",
    5: "خمس خمسة خمص",
    6: "ست ستة",
    7: "سبع سبعة",
    8: "ثمان ثمن ثماني ثمانية",
    9: "تسع تسعة",
    10: "عشر",
}
TEEN_STEMS = {unit: stems for unit, stems in STEMS.items() if unit < 10} | {
    1: "أحد حد إد إيد هد إهد حدي إحدى",
    2: "اثن ثن اطن طن اثني",
    3: "ثلاث ثلث ثلا ثل ثلاثة طلط",
    4: "أربع أربعة أربا أرب ربع",
    6: "ست سط ستة سيت",
    7: "سبع سبعة سبا",
}
TEEN_ENDINGS = "اشر اش عشر عش اعش اعشر عاش"
HUNDREDS = {100: "مية ميت ماية", 200: "ميتين مئتا مئتي ميتان مايتين متين ميتي"}
DOUBTFUL_HUNDRED = "إمية"
FUSED_HUNDREDS = "مئت ميا ميئة"
FUSED_THOUSANDS = "لاف تلاف تالاف الاف"
SCALES = {
    100: ("", "مئات"),
    10**3: ("", "ألوف تلاف تالاف"),
    10**6: ("", "مليونات"),
    10**9: ("بليون", "بلايين بليونات ملايير"),
    10**12: ("ترليون", "ترليونات"),
}
HALF = "نص"
# The ت of تلات أرباع moves to the next word.
QUARTERS = "تربع ترباع تاربع"
# ثلاث خمسات: three fives.
REPEATED_DIGITS = dict(
    enumerate(
        [
            "أصفار",
            "وحايد",
            "اثنينات",
            "ثلاثات",
            "أربعات",
            "خمسات",
            "ستات",
            "سبعات",
            "ثمانيات",
            "تسعات",
        ]
    )
)

MONTHS = {
    1: "جانفي,كانون ثاني",
    2: "فيفري,فبرائر",
    4: "إبريل,أفريل",
    5: "ماي,مايس",
    6: "يونيه,جوان",
    7: "يوليه,يوليوز,جويلية",
    8: "أوت,غشت,أغسطوس,أوغسطس,أغستس,أوغست",
    9: "شتنبر,سيبتمبر",
    10: "أوكتوبر,تشرين أول",
    11: "نونبر,تشرين ثاني",
    12: "دجنبر,دسمبر,كانون أول",
}
HIJRI_MONTHS = {
    4: "ربيع الثاني",
    5: "جمادى الأول,جماد الأول",
    6: "جمادى الثانية,جمادى الآخر,جمادى الثاني,جماد الثاني",
    11: "ذو القعدة,ذا القعدة",
    12: "ذو الحجة,ذا الحجة",
}

HALVES_OF_DAY = {
    "am": "صباحا صباح صباحن صبح صبحا فجرا فجر ص am",
    "pm": "مساء مسا مساءا مساءن عصرا عصر مغرب م pm",
    "noon": "ظهرا ظهر ظهري ظهيرة ضهر ضهرا ضهري زوال",
    "day": "نهارا نهار",
    "night": "ليلا ليل",
}
POINTS = "فاصلة فاصل فاصلت فصلة فاسلة فارزة كوما"
# These are a decimal point only between numbers.
WEAK_POINTS = "نقطة نقطت بوينت دوت علامة"
MINUSES = "سالب ناقص ماينس ماينوس"
TOS = "إلى حتى لغاية لحد لين"
PERCENTS = "بالمئتي بالمئت بالمئتن بلمئة بلمية فلمية بالميت بالميتي"
YEARS = "عام عامة سنة"
MARKERS = {
    "between": "بين مابين",
    "below": "تحت دون",
    "after": "بعد",
    "before": "قبل",
    "separates": "شرطة ثم",
    "decimal": "عشرية",
    "adds": "صحيح",
    "share": "جزء جزءا أجزاء",
    "exactly": "تماما تمام",
    "years": "عامي سنتي",
}
# Numbers that are other words too: Monday, "wrote", "firstly", "dead", "sturdy", "believes".
DOUBTFUL = "اثنين اتنين ألف أولا ميت متين مئتا"
# Common words that the spelling rules would turn into numbers.
ORDINARY = """الميت المتين سألت سألته ساني سلاسة الفينة أسنان الأسنان الثلاثا الأربعا التلاتا
    ثلاثي الثلاثي عشري العشري تسعى الألفة ماتو"""
