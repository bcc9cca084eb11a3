"""Arabic words that tell how the number beside them is to be said."""

from arnum_tts.numerals.spelling import folded_words


def _words(words: str) -> frozenset[str]:
    return folded_words(words, "ar")


def _conjugated(pasts: str, presents: str) -> frozenset[str]:
    forms = [past + ending for past in pasts.split() for ending in ("", "ت", "نا", "وا")]
    forms += [person + present for present in presents.split() for person in "يتنأ"]
    return _words(" ".join(forms))


PREPOSITIONS = _words(
    """في من إلى على عن مع حتى منذ خلال بعد قبل بين نحو حوالي قرابة زهاء عند لدى فوق تحت دون ضمن
    مقابل عبر طوال حول قرب أمام خلف داخل خارج أثناء"""
)
# Prepositions, and nouns that take the number as their genitive.
BEFORE_GENITIVE = PREPOSITIONS | _words(
    """بعمق بعرض بحجم بواقع بفارق بإجمالي بمجموع بعائد براتب مجموعة كل لكل غير سوى أول آخر ب ل ك
    بنحو بحوالي لنحو لحوالي عام سنة عامي لعام لسنة العام بعام يوم بتاريخ تاريخ نسبة بنسبة قيمة
    بقيمة مبلغ بمبلغ سعر بسعر مدة لمدة مسافة لمسافة عمر بعمر سرعة بسرعة معدل بمعدل تكلفة بتكلفة
    وزن بوزن طول بطول ارتفاع بارتفاع مساحة بمساحة بعد زيادة بزيادة خصم بخصم مقدار بمقدار إغلاق
    مراجعة تسجيل بيع شراء توزيع إنشاء بناء افتتاح حضور بحضور مشاركة بمشاركة إصابة مقتل وفاة وصول
    توفير دفع تحويل استلام إرسال إضافة إنتاج زراعة تمام"""
)
# Verbs whose object the number is, even with the subject in between.
MEASURING_VERBS = _conjugated(
    """بلغ استغرق كلف تجاوز سجل خصص أنفق باع دفع ضم استقبل قرأ انتظر أحرز حقق جمع قطع راجع أنجز
    أرسل أكل زرع أضاف استهلك أقام افتتح استلم استورد أنتج وزع خسر ربح كسب حمل مكث""",
    """بلغ ستغرق كلف تجاوز دفع ضم ملك زن ساوي ريد ستقبل نتظر حمل ستهلك نتج وفر منح منحك
    ستوعب بعد""",
) | _words("اشترى اشترت اشتريت اشترينا بعت أضف قضى قضت قضيت رأيت أعطى أعطت أعطيت أعطني تلقى تلقت")
# A number after these is their subject, but a percentage is the size of the change.
CHANGING_VERBS = _conjugated("ارتفع انخفض تراجع زاد هبط صعد", "رتفع نخفض تراجع زيد هبط صعد")
BEFORE_VERBAL_NOUN = _words("تم تمت يتم سيتم جرى يجري يرجى يمكن يمكنك يجب")
BEFORE_ACCUSATIVE = _words("إن أن لأن لكن")
RANKED = _words(
    """مركز مرتبة طابق دور قرن صف فصل جولة مرة دورة ذكرى نسخة حلقة باب جزء دقيقة موسم مرحلة طبعة
    شوط مادة درس وحدة مستوى ترتيب قمة"""
)
# These are followed by a price or a count as often as by their rank.
OFTEN_RANKED = _words("قسط دفعة ليلة يوم أسبوع شهر محطة متصل زائر سؤال فقرة بند آية محاولة خطوة")
# Also "today", "tonight" and "this month".
ADVERBS = _words("يوم ليلة شهر")
PRICES = _words("سعر ثمن قيمة مبلغ تكلفة أجرة")
CODES = _words("رقم أرقام رمز كود مرور")
YEARS = _words("عام سنة عامي سنتي عامين صيف شتاء ربيع خريف مواليد مطلع")
LABELS = _words("رقم غرفة صفحة رحلة بوابة شارع قاعة خط مقعد")
PHONES = _words(
    """هاتف تلفون تليفون جوال موبايل محمول واتساب فاكس اتصل اتصال اتصلوا اتصلي تواصل طوارئ رمز
    كود تحويلة"""
)
NOT_NOUNS = PREPOSITIONS | _words(
    """هو هي هم هذا هذه ذلك تلك ثم أو أم لا لم لن ما قد كان كانت أن إن حيث حين عندما إذا
    كما أي كل منهم منها منه أيضا تقريبا سنويا شهريا يوميا هنا هناك غير"""
)
# Plurals whose singular is feminine.
FEMININE_PLURALS = _words(
    """نساء بنات سنين ليال ليالي قرى دول مدن غرف صور قصص شقق لجان علب نسخ أسر فرص حصص تحف
    مناطق مراحل رسائل وسائل جوائز حدائق حقائب قوائم جزر وظائف مسائل تجارب محاولات أمهات
    أقدام كؤوس آبار حروب عائلات سفن صحف"""
)
FEMININE = FEMININE_PLURALS | _words("دار بئر عين يد أرض شمس نفس حرب كأس بنت أم أخت قدم سن")
# Plurals in ات whose singular is masculine, beyond the verbal nouns that a rule finds.
MASCULINE = _words(
    """مطارات قطارات مؤتمرات مستشفيات مشروعات موضوعات منتجات مستويات قرارات خيارات مسارات حسابات
    مهرجانات حيوانات نباتات محلات مجالات قطاعات لقاءات بلاغات خطابات سباقات حمامات مختبرات
    مستندات معسكرات مخيمات محركات مؤشرات منتخبات فيديوهات أبيات أصوات أوقات"""
)
