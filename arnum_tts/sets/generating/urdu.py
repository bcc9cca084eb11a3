"""The carriers of the Urdu set. The first of each category mixes in English words.

A noun after the numeral is plural or does not inflect, so no carrier counts exactly one.
"""

from arnum_tts.sets.generating.carrier import Carrier
from arnum_tts.sets.generating.figures import (
    ZERO,
    between,
    clock,
    date,
    decimal,
    digits,
    in_lakhs,
    in_thousands,
    mixed,
    negative,
    one_of,
    scaled,
    whole,
)

_FEW, _TENS, _HUNDREDS = whole(2, 10), whole(11, 99), whole(100, 999)
_THOUSANDS = whole(1_100, 9_990, 10)
_GROUPED = in_thousands(whole(11_000, 99_900, 100))
_LAKHS = in_lakhs(whole(110_000, 9_990_000, 10_000))
_CRORES = in_lakhs(whole(11 * 10**6, 990 * 10**6, 10**6))
_BILLIONS = in_lakhs(whole(11 * 10**8, 99 * 10**8, 10**7))
_PAST, _RECENT, _HIJRI = whole(1950, 1999), whole(2000, 2025), whole(1380, 1447)
_NAMED_PART = one_of("1/2", "1/3", "2/3", "1/4", "3/4")
_PART = one_of("2/5", "3/5", "4/5", "5/6", "3/8", "5/8", "7/8", "3/10", "7/10", "9/10")
_HALVES, _QUARTERS = mixed(1, 2, "1/2"), mixed(3, 9, "1/4", "1/2", "3/4")
# بجے follows only a whole, half or quarter hour; other times take پر.
_STRUCK = (0, 15, 30, 45)
_MINUTES = [minute for minute in range(5, 60) if minute not in _STRUCK]
_DAY = whole(1, 30)
# Below seven, most ordinals are words of their own, which digits with ویں do not stand for.
_LOW_RANK, _HIGH_RANK = whole(7, 20), whole(21, 60)

CARRIERS: dict[str, tuple[Carrier, ...]] = {
    "count": (
        Carrier("banking", "آپ کے card پر {} پوائنٹس (باقی|موجود) ہیں۔",
                (ZERO, _HUNDREDS, _THOUSANDS, _LAKHS)),
        Carrier("news", "صوبے میں اس سال {} پودے لگائے گئے۔", (_LAKHS, _CRORES, _GROUPED)),
        Carrier("news", "اس ویڈیو کو {} لوگوں نے دیکھا ہے۔",
                (_LAKHS, _CRORES, scaled(_TENS, 10**5, "لاکھ"))),
        Carrier("travel", "(وادی|پہاڑوں) میں رات کا درجہ حرارت {} رہا۔",
                (negative(_FEW), negative(whole(11, 25)), ZERO), "{}°C"),
        Carrier("travel", "اگلا شہر یہاں سے {} دور ہے۔", (_FEW, _TENS, _HUNDREDS), "{} km"),
        Carrier("phone_menu", "اس وقت قطار میں {} صارفین انتظار کر رہے ہیں۔", (_FEW, _TENS, _TENS)),
    ),
    "year": (
        Carrier("banking", "میں نے یہ account سن {} میں کھلوایا تھا۔",
                (_PAST, _PAST, _RECENT, _RECENT)),
        Carrier("news", "یہ کارخانہ {} میں قائم کیا گیا تھا۔", (_PAST, _PAST, _RECENT), "{}ء"),
        Carrier("news", "نیا پل سن {} تک مکمل ہو جائے گا۔", (whole(2028, 2045),) * 3),
        Carrier("travel", "گاؤں کی یہ مسجد {} میں تعمیر ہوئی تھی۔", (_HIJRI,) * 3, "{}ھ"),
        Carrier("travel", "یہ پرانی حویلی سن {} میں بنی تھی۔", (whole(1700, 1949),) * 3),
        Carrier("phone_menu", "ہمارے ریکارڈ میں آپ کا سال پیدائش {} درج ہے۔",
                (_PAST, _PAST, whole(2000, 2008))),
    ),
    "percentage": (
        Carrier("phone_menu", "آپ کے package کا {} ڈیٹا (باقی|بچا) ہے۔",
                (ZERO, _FEW, _TENS, _TENS), "{}%"),
        Carrier("news", "سبزیوں کی قیمت میں {} فیصد اضافہ ہوا ہے۔", (_FEW, _TENS, _TENS)),
        Carrier("news", "اس صنعت کی شرح نمو {} رہی ہے۔",
                (negative(_FEW), negative(decimal(1, 9)), decimal(1, 9)), "{}%"),
        Carrier("banking", "اس (قرض|اسکیم) پر سالانہ {} سود لیا جائے گا۔",
                (ZERO, decimal(5, 24), decimal(5, 24, "N5")), "{}%"),
        Carrier("travel", "طلبہ کو کرائے میں {} رعایت ملے گی۔", (whole(5, 70),) * 3, "{}%"),
        Carrier("travel", "ہوٹل کے {} فیصد کمرے بھر چکے ہیں۔", (_TENS,) * 3),
    ),
    "decimal": (
        Carrier("travel", "اس hotel کو مہمانوں نے {} کی rating دی ہے۔", (decimal(2, 9),) * 4),
        Carrier("news", "زلزلے کی شدت {} ریکارڈ کی گئی ہے۔", (decimal(2, 7),) * 3),
        Carrier("news", "کل رات درجہ حرارت {} ڈگری تک گر گیا۔",
                (negative(decimal(0, 9)), negative(decimal(10, 19)), decimal(0, 9))),
        Carrier("banking", "بازار کے اشاریے میں {} پوائنٹس کی کمی ہوئی۔",
                (decimal(0, 9, "0N"), decimal(11, 99, "0N"), decimal(11, 99, "NN"))),
        Carrier("travel", "آپ کے سامان کا وزن {} ہے۔", (decimal(5, 39),) * 3, "{} kg"),
        Carrier("phone_menu", "آپ اس مہینے {} استعمال کر چکے ہیں۔",
                (decimal(0, 9), decimal(1, 9, "N5"), decimal(10, 40)), "{} GB"),
    ),
    "fraction": (
        Carrier("news", "ہمارے project کا {} حصہ مکمل ہو چکا ہے۔",
                (_NAMED_PART, _NAMED_PART, _PART, _PART)),
        Carrier("news", "بارش سے فصل کا {} حصہ خراب ہو گیا۔", (_NAMED_PART, _NAMED_PART, _PART)),
        Carrier("banking", "آپ قرض کا {} حصہ ادا کر چکے ہیں۔", (_NAMED_PART, _NAMED_PART, _PART)),
        Carrier("travel", "(ریل گاڑی|بس) آج {} گھنٹے کی تاخیر سے چلے گی۔",
                (_HALVES, _QUARTERS, _QUARTERS)),
        Carrier("travel", "(جھیل|آبشار) یہاں سے {} میل کے فاصلے پر ہے۔",
                (_HALVES, _QUARTERS, _QUARTERS)),
        Carrier("phone_menu", "آپ کے آرڈر میں {} کلو چاول شامل ہیں۔", (_QUARTERS,) * 3),
    ),
    "currency": (
        Carrier("banking", "آپ کے account میں {} جمع ہو گئے ہیں۔",
                (_THOUSANDS, _GROUPED, _LAKHS, _CRORES), "PKR{}"),
        Carrier("news", "حکومت نے سڑکوں کے لیے {} روپے مختص کیے ہیں۔",
                (_CRORES, _BILLIONS, scaled(_TENS, 10**9, "ارب"))),
        Carrier("banking", "کمپنی کو اس سال {} روپے کا منافع ہوا۔",
                (_LAKHS, scaled(_TENS, 10**7, "کروڑ"), _BILLIONS)),
        Carrier("phone_menu", "آپ کا (موجودہ|بقیہ) بیلنس {} ہے۔",
                (ZERO, decimal(11, 99, "N0"), decimal(100, 999, "N5")), "{} روپے"),
        Carrier("news", "دودھ کی قیمت میں {} کا اضافہ ہوا ہے۔", (decimal(2, 30, "N5"),) * 3,
                "{} روپے"),
        Carrier("travel", "اس کمرے کا یومیہ کرایہ {} ہے۔",
                (whole(30, 99), whole(100, 500), decimal(30, 99, "N0")), "{}USD"),
    ),
    "time": (
        Carrier("travel", "آپ کی flight آج {} پر روانہ ہوگی۔", (clock(13, 23, _MINUTES),) * 4),
        Carrier("travel", "ریل گاڑی {} پر اسٹیشن پہنچے گی۔", (clock(13, 23, _MINUTES),) * 3),
        Carrier("news", "زلزلے کے جھٹکے صبح {} پر محسوس کیے گئے۔",
                (clock(4, 9, _MINUTES, padded=True),) * 3),
        Carrier("news", "وزیر صاحب شام {} بجے خطاب کریں گے۔", (clock(4, 7, _STRUCK),) * 3),
        Carrier("banking", "یہ رقم کل {} پر نکلوائی گئی تھی۔", (clock(1, 12, _MINUTES),) * 3),
        Carrier("phone_menu", "ہمارا نمائندہ آپ کو {} بجے فون کرے گا۔",
                (clock(1, 2, (30,)), clock(3, 11, _STRUCK), clock(3, 11, _STRUCK))),
    ),
    "date": (
        Carrier("banking", "آپ کا card مورخہ {} کو expire ہو جائے گا۔", (date(2027, 2035),) * 4),
        Carrier("travel", "آپ کا ویزا {} تک کارآمد ہے۔",
                (date(2027, 2035, "{day}/{month:02}/{year}"),) * 3),
        Carrier("news", "عدالت نے سماعت {} مارچ تک ملتوی کر دی۔", (_DAY,) * 3),
        Carrier("news", "یہ نکاح نامہ {} کو لکھا گیا تھا۔", (date(1400, 1447),) * 3, "{}ھ"),
        Carrier("phone_menu", "بل جمع کرانے کی آخری تاریخ {} اکتوبر ہے۔", (_DAY,) * 3),
        Carrier("banking", "یہ چیک {} کو جاری کیا گیا تھا۔",
                (date(2010, 2026, "{day}-{month:02}-{year}"),) * 3),
    ),
    # Private numbers are too short to be anyone's.
    "phone": (
        Carrier("banking", "آپ کا verification کوڈ {} ہے، اسے خفیہ رکھیں۔",
                (digits("0XXX"), digits("00NX"), digits("NXXX"), digits("NXXXXX"))),
        Carrier("phone_menu", "نمائندے سے (بات|رابطہ) کرنے کے لیے {} دبائیں۔",
                (ZERO, digits("N"), digits("N"))),
        Carrier("phone_menu", "شکایت درج کرانے کے لیے {} پر کال کریں۔",
                (digits("0800 XXXXX"), digits("111 XXX XXX"), digits("1XXX"))),
        Carrier("travel", "ڈرائیور کا فون نمبر {} ہے۔", (digits("03XX XXXXXX"),) * 3),
        Carrier("news", "متاثرین مدد کے لیے {} پر رابطہ کریں۔",
                (digits("1XXX"), digits("0NN NXXXX"), digits("NXX XXX"))),
        Carrier("banking", "آپ کے کارڈ کے آخری ہندسے {} ہیں۔",
                (digits("0XXX"), digits("NXXX"), digits("NXXX"))),
    ),
    "ordinal": (
        Carrier("travel", "ہمارا office عمارت کی {} منزل پر ہے۔",
                (_LOW_RANK, _LOW_RANK, _HIGH_RANK, _HIGH_RANK), "{}ویں", gender="feminine"),
        Carrier("news", "کالج نے کل اپنی {} سالگرہ منائی۔",
                (_LOW_RANK, _HIGH_RANK, whole(61, 88)), "{}ویں", gender="feminine"),
        Carrier("news", "آج کمیٹی کا {} اجلاس منعقد ہوا۔",
                (_LOW_RANK, _HIGH_RANK, whole(61, 88)), "{}واں", case="nominative"),
        Carrier("banking", "آپ کے قرض کی {} قسط وصول ہو گئی ہے۔",
                (_LOW_RANK, _HIGH_RANK, _HIGH_RANK), "{}ویں", gender="feminine"),
        Carrier("travel", "آپ کی نشست جہاز کی {} قطار میں ہے۔",
                (_LOW_RANK, _LOW_RANK, _HIGH_RANK), "{}ویں", gender="feminine"),
        Carrier("phone_menu", "آپ انتظار کی فہرست میں {} نمبر پر ہیں۔",
                (_LOW_RANK, _LOW_RANK, _HIGH_RANK), "{}ویں"),
    ),
    "range": (
        Carrier("phone_menu", "آپ کے order کی ترسیل میں {} دن لگیں گے۔",
                (between(2, 5, 10, "سے"),) * 2 + (between(10, 15, 30, "سے"),) * 2),
        Carrier("news", "کل درجہ حرارت {} ڈگری رہنے کا امکان ہے۔",
                (between(18, 30, 45, "سے"),) * 3),
        Carrier("news", "جلسے میں اندازاً {} افراد شریک ہوئے۔",
                (between(200, 500, 950, "سے", 50),) * 3),
        Carrier("banking", "قرض کی واپسی میں {} ماہ لگ سکتے ہیں۔",
                (between(6, 24, 60, "-"),) * 3),
        Carrier("travel", "ہوائی اڈے تک پہنچنے میں {} منٹ لگتے ہیں۔",
                (between(15, 40, 90, "سے", 5),) * 3),
        Carrier("travel", "اس کشتی میں {} مسافر بیٹھ سکتے ہیں۔", (between(4, 12, 25, "-"),) * 3),
    ),
}  # fmt: skip
