"""The default set: the original benchmark's ids, categories and values, in our own carriers."""

from arnum_tts.numerals import to_native_digits
from arnum_tts.sets.item import Item, in_three_forms

# id, category, expect, carrier, the numeral in words. In digits it is written as `expect` is.
_SENTENCES = (
    ("year_2026", "year", "2026", "تدور أحداث الرواية في عام {} داخل مدينة ساحلية.",
     "ألفين وستة وعشرين"),
    ("year_1971", "year", "1971", "التقطت هذه الصورة في عام {} قرب الميناء القديم.",
     "ألف وتسعمائة وواحد وسبعين"),
    ("pct_47", "percentage", "47", "وصل شحن البطارية إلى {} بالمئة قبل بداية الرحلة.",
     "سبعة وأربعين"),
    ("pct_3_5", "decimal", "3.5", "تراجع سعر القمح بنسبة {} بالمئة في السوق المحلية.",
     "ثلاثة فاصلة خمسة"),
    ("count_123", "count", "123", "زرع المتطوعون {} شجرة على جانب الطريق.",
     "مئة وثلاثاً وعشرين"),
    ("count_1500", "count", "1500", "تحتوي المكتبة الجديدة على {} كتاب في التاريخ.",
     "ألف وخمسمائة"),
    ("money_250", "currency", "250", "دفع المسافر {} درهماً مقابل الحقيبة الزائدة.",
     "مئتين وخمسين"),
    ("money_1200000", "currency", "1200000", "بيعت اللوحة بمبلغ {} درهم في مزاد علني.",
     "مليون ومئتي ألف"),
    ("time_0630", "time", "6:30", "يغادر القطار في الساعة {} من المحطة الرئيسية.",
     "السادسة والنصف"),
    ("time_1445", "time", "2:45", "تهبط الطائرة في الساعة {} حسب الجدول الجديد.",
     "الثانية وخمس وأربعين دقيقة"),
    ("date_28_08", "date", "28", "ينتهي عقد الإيجار في {} من أغسطس حسب الاتفاق.",
     "الثامن والعشرين"),
    ("phone_971", "phone", "800 555", "اتصل بالرقم {} لحجز موعد مع الطبيب.",
     "ثمانمائة خمسة خمسة خمسة"),
    ("ord_3", "ordinal", "3", "يقع مكتب المحامي في الطابق {} بجوار المصعد.",
     "الثالث"),
    ("range_10_15", "range", "10 إلى 15", "يعمل في المزرعة من {} عاملاً حسب الموسم.",
     "عشرة إلى خمسة عشر"),
    ("big_674", "count", "674", "استقبل المتحف {} زائراً خلال عطلة الأسبوع.",
     "ستمائة وأربعة وسبعين"),
)  # fmt: skip


def core_items() -> tuple[Item, ...]:
    return tuple(
        item
        for name, category, expect, carrier, words in _SENTENCES
        for item in in_three_forms(
            carrier,
            (expect, to_native_digits(expect, "ar"), words),
            name=name,
            category=category,
            expect=expect,
            language="ar",
        )
    )
