"""Model-written sentences and synthetic audio of known content, for the listener's benchmarks.

The `tuning` part shares no carrier with the others. Each part has its own random values.
"""

import json
import os
import random
from dataclasses import astuple, dataclass, replace
from fractions import Fraction
from functools import cache
from pathlib import Path

from arnum_tts.engines.base import Engine, EngineConfig
from arnum_tts.engines.registry import make_engine
from arnum_tts.listening.requests import Question
from arnum_tts.numerals import CATEGORIES, wordings
from arnum_tts.storage import digest, write_whole

WORK = Path(__file__).parent / "work"
ESPEAK = (("espeak", "ar"), ("espeak", "ur"))
KOKORO = (("em_alex", "ar"), ("hf_alpha", "ur"))

# For each category: one carrier for tuning, then two for testing.
_CARRIERS = {
    "ar": {
        "count": ("وصل إلى الميناء {} من الركاب أمس.", "سجلت المدرسة {} من الطلاب الجدد.", "بلغ عدد الطلبات {} حتى الآن."),
        "year": ("افتتح الجسر في عام {} بعد تأخير.", "صدر الكتاب في عام {} في بيروت.", "انتقلت الأسرة سنة {} إلى العاصمة."),
        "percentage": ("زادت المبيعات بنسبة {} بالمئة هذا الشهر.", "انخفضت الأسعار {} بالمئة في الشتاء.", "وافق {} بالمئة من السكان على القرار."),
        "decimal": ("يبلغ طول الطريق {} كيلومتر تقريبا.", "سجل المؤشر {} نقطة عند الإغلاق.", "وزن الصندوق {} كيلوغرام بعد التعبئة."),
        "fraction": ("استهلك المصنع {} الكمية في يوم.", "باع التاجر {} المحصول في السوق.", "قطعنا {} المسافة قبل الغروب."),
        "currency": ("رصيدك الحالي {} ريال في الحساب.", "ثمن التذكرة {} دينار مع الضريبة.", "حول العميل {} درهم إلى أخيه."),
        "time": ("يفتح المتجر في الساعة {} كل يوم.", "تصل الحافلة في الساعة {} إلى الجامعة.", "موعدك في الساعة {} مع المدير."),
        "date": ("يبدأ المعرض في {} من مارس القادم.", "تعلن النتائج في {} من أكتوبر المقبل.", "سافر الوفد في {} من يناير الماضي."),
        "phone": ("رقم الفرع هو {} للحجز والسؤال.", "أرسل رسالة إلى الرقم {} للاشتراك.", "رمز الدخول هو {} فلا تخبر أحدا."),
        "ordinal": ("قرأت الفصل {} من الرواية أمس.", "جاء المتسابق في المركز {} هذا الموسم.", "يعقد المؤتمر {} في مدينة عمان."),
        "range": ("تتراوح الحرارة من {} في الساحل.", "تتراوح الأعمار من {} في هذا الفريق.", "اقرأ الصفحات من {} قبل الدرس."),
    },
    "ur": {
        "count": ("کل شہر میں {} مسافر پہنچے تھے۔", "اس اسکول میں {} بچے پڑھتے ہیں۔", "ہمیں اب تک {} درخواستیں ملی ہیں۔"),
        "year": ("یہ پل سن {} میں بنایا گیا تھا۔", "یہ کتاب سن {} میں شائع ہوئی۔", "ان کا خاندان {} میں لاہور آیا۔"),
        "percentage": ("اس مہینے فروخت {} فیصد بڑھ گئی۔", "سردیوں میں قیمتیں {} فیصد کم ہوئیں۔", "گاؤں کے {} فیصد لوگ متفق ہیں۔"),
        "decimal": ("یہ سڑک {} کلومیٹر لمبی ہے۔", "آج انڈیکس {} پوائنٹ پر بند ہوا۔", "ڈبے کا وزن {} کلو نکلا۔"),
        "fraction": ("کارخانے نے {} حصہ استعمال کر لیا۔", "تاجر نے فصل کا {} حصہ بیچ دیا۔", "ہم نے {} راستہ طے کر لیا ہے۔"),
        "currency": ("آپ کے کھاتے میں {} روپے موجود ہیں۔", "ٹکٹ کی قیمت {} روپے ہے۔", "اس نے بھائی کو {} روپے بھیجے۔"),
        "time": ("دکان روزانہ {} پر کھلتی ہے۔", "بس کے آنے کا وقت {} بتایا گیا ہے۔", "آپ کی ملاقات {} پر طے ہے۔"),
        "date": ("نمائش {} مارچ کو شروع ہوگی۔", "نتائج کا اعلان {} اکتوبر کو ہوگا۔", "وفد {} جنوری کو روانہ ہوا۔"),
        "phone": ("شاخ کا نمبر {} لکھ لیجیے۔", "اپنا پیغام {} پر بھیج دیں۔", "آپ کا کوڈ {} ہے، کسی کو نہ بتائیں۔"),
        "ordinal": ("میں نے ناول کا {} باب پڑھ لیا۔", "کھلاڑی کا {} نمبر آیا ہے۔", "کراچی میں {} اجلاس ہو رہا ہے۔"),
        "range": ("ساحل پر درجہ حرارت {} تک رہے گا۔", "ان کی عمریں {} سال تک ہیں۔", "سبق سے پہلے صفحہ {} تک پڑھیں۔"),
    },
}  # fmt: skip
# They keep the clips distinct even when the number is left out.
_OPENERS = {
    "ar": ("", "نعم، ", "لقد ", "حسنا، ", "للعلم، ", "كذلك "),
    "ur": ("", "جی، ", "سنیے، ", "اچھا، ", "ویسے ", "دیکھیے، "),
}


@dataclass(frozen=True)
class Utterance:
    """`voice` says `carrier` with `words` in its gap; the words stand for `value`."""

    voice: str
    language: str
    category: str
    carrier: str
    value: str
    words: str

    def without_number(self) -> "Utterance":
        return replace(self, value="", words="")

    def question(self, expect: str) -> Question:
        """Asked in digits, so that it does not tell the listener how the number was worded."""
        written = in_digits(expect, self.language)
        start = self.carrier.index("{")
        span = (start, start + len(written))
        return Question(self.carrier.format(written), span, expect, self.category)

    def audio(self) -> Path:
        text = " ".join(self.carrier.format(self.words).split())
        path = WORK / "audio" / f"{digest(self.voice, text)[:16]}.wav"
        if not path.exists():
            write_whole(path, _engine(self.voice).speak(text, self.language, 0))
        return path


def utterances(part: str, voice: str, language: str, count: int) -> list[Utterance]:
    """The first `count` of a list that is drawn once and kept, so that a benchmark can resume."""
    path = WORK / f"{part}-{voice}-{language}.json"
    if not path.exists():
        write_whole(path, json.dumps([astuple(u) for u in _draw(part, voice, language, 110)]))
    return [Utterance(*fields) for fields in json.loads(path.read_bytes())[:count]]


def _draw(part: str, voice: str, language: str, count: int) -> list[Utterance]:
    """Distinct utterances, through the categories in turn.

    Each has one of the right wordings at random, or, for a third, digits for the voice to word.
    """
    chance = random.Random(f"{part} {voice} {language}")
    found: list[Utterance] = []
    while len(found) < count:
        category = CATEGORIES[len(found) % len(CATEGORIES)]
        tuning, *testing = _CARRIERS[language][category]
        opener, turn = divmod(len(found) // len(CATEGORIES), len(testing))
        carrier = tuning if part == "tuning" else _OPENERS[language][opener] + testing[turn]
        value = random_value(category, chance)
        words = chance.choice(list(wordings(value, language, category).values()))
        if len(found) % 3 == 2 and category not in ("fraction", "ordinal"):
            words = in_digits(value, language)
        if all((u.carrier, u.value) != (carrier, value) for u in found):
            found.append(Utterance(voice, language, category, carrier, value, words))
    return found


def in_digits(value: str, language: str) -> str:
    return value.replace("إلى", "سے") if language == "ur" else value


def random_value(category: str, chance: random.Random) -> str:
    number = chance.randint
    low, denominator = number(2, 40), number(3, 10)
    whole = chance.choice(
        [number(3, 99), number(100, 999), number(1000, 9999), number(11, 999) * 1000]
    )
    values = {
        "count": whole,
        "year": number(1900, 2035),
        "percentage": number(2, 99),
        "decimal": f"{number(0, 60)}.{chance.choice(['', number(0, 9)])}{number(1, 9)}",
        "fraction": Fraction(number(1, denominator - 1), denominator),
        "currency": whole,
        "time": f"{number(1, 12)}:{chance.choice([15, 30, 45, number(1, 59), number(1, 59)]):02}",
        "date": number(1, 31),
        "phone": f"{number(100, 999)} {number(0, 999):03}",
        "ordinal": number(1, 40),
        "range": f"{low} إلى {low + number(2, 40)}",
    }
    return str(values[category])


@cache
def _engine(voice: str) -> Engine:
    if voice == "espeak":
        return make_engine("espeak", EngineConfig())
    options = {"voices": os.environ.get("KOKORO_VOICES", "")}
    return make_engine("kokoro", EngineConfig(voice, options=options))
