import time

import pytest

from burble.reading import Tally, clean
from burble.reading.privacy import is_private

PRIVATE = [
    "ada.moss+news@example.org",
    "ada (at) example (dot) org",
    "ada at example dot com",
    "https://example.org/a?b=1",
    "www.example.museum",
    "example.com",
    "EXAMPLE.COM",
    "example.museum/visit",
    "(202) 555-0143",
    "202.555.0143",
    "1-800-555-0143",
    "555-0143",
    "Tel.202\u2011555\u20110143x12",
    "2025550143",
    "+44 20 7946 0958",
    "020 7946 0958",
    "07700 900123",
    "01 99 00 12 34",
    "4000 0000 0000 0002",
    "000-12-3456",
    "192.0.2.17",
    "d41d8cd98f00b204e9800998ecf8427e",
    "123e4567-e89b-12d3-a456-426614174000",
    "QWERTYUIOPAS7DFGHJKL",
    "token=aB3dE9fGh1JkL0mNpQ",
    "sk-" + "abcdefgh" * 3,
    "the password: tulip42",
]
PUBLIC = [
    "1914-1918",
    "962-1056",
    "1,234,567,890",
    "$12 000 000",
    "3.14159265358979",
    "2021-03-04",
    "04.03.2021",
    "10:30",
    "Node.js",
    "H2O2 and B52s",
    "mid-19th-century-style",
    "counterrevolutionaries",
    "getElementsByClassName",
    "a risk-assessment-procedure",
]


@pytest.mark.parametrize("secret", PRIVATE)
def test_only_the_sentence_that_holds_it_is_dropped(secret):
    tally = Tally()
    kept = list(clean([f"It rained. You can try {secret} today. We left."], tally))
    assert kept == ["It rained.", "We left."]
    assert tally.dropped == {"private": 1}


@pytest.mark.parametrize("text", PUBLIC)
def test_ordinary_numbers_and_names_are_kept(text):
    sentence = f"You can try {text} today."
    assert list(clean([sentence], Tally())) == [sentence]


PRIVATE_IN_PROSE = """
Ring the front desk on 642 7719 before six.
Tel: 642.7719
Her number is 21 34 56 78.
Call me at 612 345 678 tonight.
WhatsApp 9123 4567 if you are late.
Dial 9123-4567 and wait.
We are on 642 7719 ext. 12 all day.
642 7719 is my new number.
Jo has 415/555-0188 now.
Jo has 415 - 555 - 0188 now.
Jo has (415)5550188x204 now.
Jo has (+49) 30 / 901 820 55 now.
Jo has 0049 30 901820 now.
Jo has 030/12345678 now.
Jo has 0664/123456 now.
Jo has 01.99.00.12.34 now.
Jo has (02) 5550 1234 now.
Jo has (11) 91234-5678 now.
Jo has 8 (495) 123-45-67 now.
Jo has 138 0013 8123 now.
Jo has 91234 56780 now.
Jo has 612 34 56 78 now.
Try 642-1719 instead.
Pay with 3714 496353 98431 please.
Pay with 3056-930902-5904 please.
Pay with 4111.1111.1111.1111 please.
Pay with 41111111 11111111 12 28 please.
Pay with 41 11 11 11 11 11 11 11 please.
Send it to BE68 5390 0754 7034 by noon.
Send it to fr14 2004 1010 0505 0001 3m02 606 by noon.
Send it to NO9386011117947 by noon.
Send it to MT84 MALT 0110 0001 2345 MTLC AST0 01S by noon.
The sort code is 12-03-45.
Pay into account 31926819 today.
Account no. 319 268 190 is hers.
My National Insurance number is QQ 12 34 56 C.
His SSN is 078 05 1120.
Her passport number was X1234567.
DNI: 12345678Z
The password was swordfish.
Password: x
PASSWORD=opensesame
The password for the guest wifi is "let me in".
I changed my password to Blue7sky.
Log in with password hunter22 today.
Use hunter22 as your password.
The passcode is 0420.
my pin is 4821
The PIN for the blue card was 1987.
The door code is 4-8-2-1.
CVV: 123
"""
PUBLIC_IN_PROSE = """
It met in 1914 1918 1939 1945 and never again.
The seasons 1998/1999/2000/2001 were dry.
The long war (711-1492) ended there.
They called on 04.03.2021 and left.
They called on 2021-03-04 and left.
It opened 04-03-2021 10:30 sharp.
It ran 01/02/2003 - 04/05/2006 without a break.
It ran 01.02.03-04.05.06 without a break.
The stamp reads 20210304103000 in the log.
Call at 0900-1730 on weekdays.
Phone us on 09.00-17.30 weekdays.
The king called up 1 250 000 men.
The number was 12 345 678 at the census.
The number was 120 000 000 at the census.
The account was 1 250 000 short.
It cost $1 250 000 and 4 000 000 000 000 002 grains.
It grew by +20 000 000 last year.
It holds 1.250.000.000 people.
It holds 10000000000 cells.
Some 500-2000 came, or 60000-70000.
She won 6-4 3-6 7-6 6-7 10-8 and 21-19 21-17 21-15.
They won 110-108 101-99 at home.
It lies at +40.7128 -74.0060 on the map.
It lies at 48.858370 2.294481 on the map.
See pp. 998-2104 and pages 1123–1145.
The catalogue number is 2383 042.
It is ISBN 0-306-40615-2 in the list.
Pay with 3714 496353 98432 please.
Send it to NO93 8601 1117 948 by noon.
We thanked @ada for it.
The password is incorrect.
The password was changed in 2019.
A password is a secret, and my password is too long.
The password is 8 characters long.
Type the password to continue.
Ground is on pin 14 of the 1985 chip.
The spin was 1200 a minute.
Social Security is 1935 law, and the passport was 1999-2009.
"""


@pytest.mark.parametrize("sentence", PRIVATE_IN_PROSE.strip().splitlines())
def test_private_by_shape_checksum_or_cue(sentence):
    assert is_private(sentence)
    # Sentences are looked at only if their paragraph is private.
    assert is_private(f"It was 1990. {sentence} 12 of us left.")


@pytest.mark.parametrize("sentence", PUBLIC_IN_PROSE.strip().splitlines())
def test_dates_sums_and_talk_of_secrets_are_not_private(sentence):
    assert not is_private(sentence)


@pytest.mark.parametrize(
    "unit", ["1", "1 ", "1.", "1999 ", "1999-", "111 ", "ab12 ", "call ", "password ", "pin ", "a-"]
)
def test_time_is_linear(unit):
    def seconds(repeats):
        start = time.process_time()
        is_private(f"{unit * repeats}z 12 34 56")
        return time.process_time() - start

    assert seconds(16_000) < 48 * seconds(1000) + 0.05
