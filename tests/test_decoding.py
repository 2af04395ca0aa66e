import pytest

from laterbox.decoding import decode

POLISH = "Michał Wałęsa zapłacił za książki i żółty płaszcz, więc dziękujemy;40 zł\n"
RUSSIAN = "Счёт был отправлен вчера, и мы ждём оплату до конца месяца.\n"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Größe;Preis\nÄÖÜ Maße;5 €\n", "cp1252"),
        (POLISH * 20, "cp1250"),
        ("plain\n" * 50_000 + RUSSIAN * 5, "cp1251"),
        ("x" + "請求書を送りました。\n" * 15_000, "shift_jis"),
        ("name;owes\nZoë;40\n", "utf-16-le"),
    ],
    ids=lambda value: value[:12],
)
def test_an_older_encoding_reads_as_utf_8_would(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("ending", [b"\xff more", "€".encode()[:2]])
def test_a_damaged_byte_costs_one_character_and_is_told_of(ending):
    text = decode(("Hélène Côté\n" * 5).encode() + ending)

    assert text.startswith("Hélène Côté\n" * 5 + "\ufffd")
    assert text.endswith("1 of its characters could not be read.]")


def test_a_weak_guess_is_told_of():
    assert decode("姓名,金额\n张三,40\n".encode("gbk")).endswith("which is a guess.]")
