import random
from decimal import Decimal

import pytest

from headgen.language.hindi.number_words import CARDINALS
from headgen.language.hindi.numbers import read_number


@pytest.mark.parametrize(
    ("hindi", "value", "english"),
    [
        ("2024", 2024, "2024"),
        ("१२", 12, "12"),
        ("1,20,000", 120_000, "120,000"),
        ("निन्यानवे", 99, "99"),
        ("उनसठ", 59, "59"),
        ("डेढ़ लाख", 150_000, "150,000"),
        ("ढाई करोड़", 25_000_000, "25 million"),
        ("सवा लाख", 125_000, "125,000"),
        ("साढ़े तीन हज़ार", 3500, "3,500"),
        ("पौने दो करोड़ रुपये", 17_500_000, "Rs 1.75 crore"),
        ("एक लाख 20 हजार", 120_000, "120,000"),
        ("एक लाख 20 हजार करोड़ रुपए", 12 * 10**11, "Rs 1.2 lakh crore"),
        ("102 लाख करोड़ रुपये", 102 * 10**12, "Rs 102 lakh crore"),
        ("दो हजार 500 करोड़ रुपये", 25 * 10**9, "Rs 2,500 crore"),
        ("235 करोड़ 50 लाख", 2_355_000_000, "2.355 billion"),
        ("200 करोड़ 25 लाख", 2_002_500_000, "2,002,500,000"),
        ("तीन सौ पचास", 350, "350"),
        ("5 दशमलव 2 प्रतिशत", "5.2", "5.2%"),
        ("सात दशमलव शून्य पांच", "7.05", "7.05"),
        ("6.5%", "6.5", "6.5%"),
        ("₹500", 500, "Rs 500"),
        ("₹ 20 लाख", 2_000_000, "Rs 20 lakh"),
        ("3 अरब अमेरिकी डॉलर", 3 * 10**9, "$3 billion"),
        ("5 खरब डॉलर", 5 * 10**11, "$500 billion"),
        ("12,34,567", 1_234_567, "1,234,567"),
        ("150वीं", 150, "150th"),
        ("22 वें", 22, "22nd"),
        ("ग्यारहवां", 11, "11th"),
        ("10 से 15 लाख", 10**6, "1 million to 1.5 million"),
        ("दो-तीन हजार", 2000, "2,000 to 3,000"),
    ],
)
def test_a_number_keeps_its_value(hindi, value, english):
    tokens = ["कुल", *hindi.split(), "है"]
    number = read_number(tokens, 1)
    assert (number.value, number.english) == (Decimal(value), english)
    assert number.end == len(tokens) - 1


@pytest.mark.parametrize(
    ("hindi", "english"),
    [
        ("5 लाख 15 अगस्त तक", "500,000"),
        ("5 लाख 2030 तक", "500,000"),
        ("2014 से 5 करोड़", "2014"),
        ("2023 12 लाख", "2023"),
        ("5 लाख 10 लाख", "500,000"),
    ],
)
def test_a_neighbouring_number_stays_out(hindi, english):
    assert read_number(hindi.split(), 0).english == english


@pytest.mark.parametrize("hindi", ["एक आदमी", "अरब सागर", "5जी", "एक-दूसरे", "10:30", "रुपये", "%"])
def test_what_is_no_number(hindi):
    assert read_number(hindi.split(), 0) is None


def test_every_number_below_100_has_a_word():
    assert set(CARDINALS.values()) == set(range(100))


def test_any_run_of_number_words_is_read_or_declined():
    words = "एक 20 5.5 सवा डेढ़ सौ लाख करोड़ खरब दशमलव से - % ₹ डॉलर अमेरिकी वीं".split()
    chance = random.Random(0)
    for _ in range(3000):
        tokens = chance.choices(words, k=chance.randint(1, 8))
        number = read_number(tokens, 0)
        assert number is None or 0 < number.end <= len(tokens)
