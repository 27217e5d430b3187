"""Korean particles, which depend on how the word before them ends."""

_AFTER_VOWEL = {"을": "를", "이": "가", "은": "는", "과": "와", "으로": "로"}
_DIGITS = "영일이삼사오육칠팔구"
_RIEUL = 8


def with_particle(word: object, particle: str) -> str:
    """Append a particle, given in its form after a consonant. Both forms follow a foreign word."""
    text, after_vowel = str(word), _AFTER_VOWEL[particle]
    last = text.rstrip("'\"’”)] ")[-1:]
    if last.isascii() and last.isdigit():
        last = _DIGITS[int(last)]  # 영, 십, 백 and 천 all take the same particles.
    if not "가" <= last <= "힣":
        return f"{text}(으)로" if particle == "으로" else f"{text}{particle}({after_vowel})"
    final = (ord(last) - ord("가")) % 28
    return text + (after_vowel if final == 0 or (final == _RIEUL and particle == "으로") else particle)
