"""Nouns that Arabic numbers count: currencies and measures."""

from typing import NamedTuple


class Noun(NamedTuple):
    singular: str
    plural: str

    @property
    def gender(self) -> str:
        return "feminine" if self.singular.endswith("ة") else "masculine"

    @property
    def declines(self) -> bool:
        return self.singular != self.plural

    @property
    def dual_stem(self) -> str:
        return self.singular[:-1] + "ت" if self.gender == "feminine" else self.singular


def _nouns(table: str) -> dict[str, Noun]:
    rows = (row.split() for row in table.split(";"))
    return {name: Noun(singular, plural) for name, singular, plural in rows}


CURRENCIES = _nouns(
    """dirham درهم دراهم; dinar دينار دنانير; riyal ريال ريالات; pound جنيه جنيهات;
    dollar دولار دولارات; euro يورو يورو; lira ليرة ليرات; rupee روبية روبيات; shekel شيكل شواكل;
    fils فلس فلوس; halala هللة هللات; qirsh قرش قروش; baisa بيسة بيسات; paisa بيزة بيزات;
    millime مليم مليمات; cent سنت سنتات; centime سنتيم سنتيمات; penny بنس بنسات;
    agora أغورة أغورات; franc فرنك فرنكات; rouble روبل روبلات; kopeck كوبيك كوبيكات"""
)
MEASURES = _nouns(
    """second ثانية ثوانٍ; minute دقيقة دقائق; hour ساعة ساعات; day يوم أيام; night ليلة ليالٍ;
    week أسبوع أسابيع; month شهر أشهر; year سنة سنوات; annum عام أعوام; century قرن قرون;
    decade عقد عقود; time مرة مرات; degree درجة درجات; point نقطة نقاط; metre متر أمتار;
    kilometre كيلومتر كيلومترات; centimetre سنتيمتر سنتيمترات; millimetre مليمتر مليمترات;
    mile ميل أميال; gram غرام غرامات; kilogram كيلوغرام كيلوغرامات; milligram مليغرام مليغرامات;
    kilo كيلو كيلو; tonne طن أطنان; litre لتر لترات; millilitre مليلتر مليلترات;
    gigabyte غيغابايت غيغابايت; megabyte ميغابايت ميغابايت; kilowatt كيلوواط كيلوواط;
    cup كوب أكواب; spoon ملعقة ملاعق; barrel برميل براميل"""
)
THINGS = _nouns(
    """person شخص أشخاص; man رجل رجال; child طفل أطفال; boy ولد أولاد; student طالب طلاب;
    schoolgirl طالبة طالبات; employee موظف موظفين; worker عامل عمال; guest ضيف ضيوف;
    player لاعب لاعبين; patient مريض مرضى; book كتاب كتب; page صفحة صفحات; file ملف ملفات;
    car سيارة سيارات; room غرفة غرف; goal هدف أهداف; ticket تذكرة تذاكر; message رسالة رسائل;
    case قضية قضايا; piece قطعة قطع; order طلب طلبات; trip رحلة رحلات; company شركة شركات;
    state دولة دول; city مدينة مدن; school مدرسة مدارس; pen قلم أقلام; house بيت بيوت;
    seat مقعد مقاعد; floor طابق طوابق; apple تفاحة تفاحات; question سؤال أسئلة; grain حبة حبات"""
)
NOUNS = CURRENCIES | MEASURES | THINGS
# Their duals are spelt like plurals or like other words: عاملين, طالبان, ميلان.
UNCLEAR_DUALS = ("student", "employee", "worker", "player", "mile", "tonne")

COUNTRIES = {
    "algerian": "جزائري",
    "american": "أمريكي",
    "bahraini": "بحريني",
    "egyptian": "مصري",
    "emirati": "إماراتي",
    "indian": "هندي",
    "iraqi": "عراقي",
    "jordanian": "أردني",
    "kuwaiti": "كويتي",
    "lebanese": "لبناني",
    "libyan": "ليبي",
    "moroccan": "مغربي",
    "omani": "عماني",
    "pakistani": "باكستاني",
    "qatari": "قطري",
    "saudi": "سعودي",
    "sterling": "إسترليني",
    "syrian": "سوري",
    "tunisian": "تونسي",
    "turkish": "تركي",
    "yemeni": "يمني",
}
ADJECTIVES = COUNTRIES | {"square": "مربع"}
