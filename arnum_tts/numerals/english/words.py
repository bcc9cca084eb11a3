"""English number words: the Latin spelling, then the spellings in Urdu letters."""

NUMBERS = {
    0: "zero زیرو",
    1: "one ون",
    2: "two ٹو",
    3: "three تھری",
    4: "four فور",
    5: "five فائیو فائو فایو",
    6: "six سکس سیکس",
    7: "seven سیون سیوین",
    8: "eight ایٹ ایٹھ",
    9: "nine نائن نائین",
    10: "ten ٹین",
    11: "eleven الیون ایلیون الیوین",
    12: "twelve ٹویلو ٹوئلو ٹوئیلو ٹولو",
    13: "thirteen تھرٹین",
    14: "fourteen فورٹین",
    15: "fifteen ففٹین فیفٹین",
    16: "sixteen سکسٹین",
    17: "seventeen سیونٹین",
    18: "eighteen ایٹین",
    19: "nineteen نائنٹین نائینٹین",
    20: "twenty ٹوئنٹی ٹونٹی ٹوئینٹی",
    30: "thirty تھرٹی",
    40: "forty فورٹی فارٹی",
    50: "fifty ففٹی فیفٹی",
    60: "sixty سکسٹی",
    70: "seventy سیونٹی",
    80: "eighty ایٹی",
    90: "ninety نائنٹی نائینٹی",
}
SCALES = {
    100: "hundred ہنڈرڈ ہنڈریڈ",
    10**3: "thousand تھاؤزنڈ تھاؤزینڈ تھاؤسنڈ تھاؤسینڈ",
    10**5: "lakh lakhs lac",
    10**6: "million ملین میلین",
    10**7: "crore crores",
    10**9: "billion بلین",
    10**12: "trillion ٹریلین",
}
ORDINALS = {
    1: "first فرسٹ",
    2: "second سیکنڈ",
    3: "third تھرڈ",
    4: "fourth فورتھ",
    5: "fifth ففتھ",
    6: "sixth سکستھ",
    7: "seventh سیونتھ",
    8: "eighth ایٹتھ",
    9: "ninth نائنتھ",
    10: "tenth ٹینتھ",
    12: "twelfth",
}
MONTHS = (
    "january february march april may june july august september october november december"
).split()
# In Urdu letters these are other words too: "at", "tin", "to", "forest".
DOUBTFUL = "ون ٹو فور ایٹ ٹین سیکس سیکنڈ second"
