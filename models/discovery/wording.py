"""Which English words of a message say something about what is wanted."""

import re

WORD = re.compile(r"\w+(?:[-./@:+'’]\w+)*")  # an id or an address is one word
FUNCTION_WORDS = frozenset(
    """
    a about after again all also am an and another any anyone anything are as at be because been before being but by
    can cannot could did do does doing for from get getting got had has have having he her here him his how i if im
    in into is it its ive just like me might much my myself need needed needs of on one or our really she should so
    some somebody someone something than that the their them then there these they this those to too us very want
    wanted wants was we were what whats when where which who why will wish with would you your yours
    """.split()  # noqa: SIM905
)
NEGATIONS = frozenset("no not never cant dont doesnt didnt hasnt havent isnt wasnt wont".split())  # noqa: SIM905
SMALL_TALK = frozenset(
    """
    hi hii hai hey heya hiya hello helo hallo hola howdy greetings yo good morning afternoon evening dear sir madam
    team folks guys please pls plz kindly thanks thank thx cheers regards sincerely bye goodbye ok okay sure yes
    yeah yep nope fine great well sorry bother excuse help assist assistance ask question questions quick issue
    problem hope wondering name speaking today know tell let oh um uh
    """.split()  # noqa: SIM905
)


def folded(word: str) -> str:
    """In lower case, and without an apostrophe's ending, as in "I'm", or its mark, as in "can't"."""
    word = word.lower().replace("’", "'")
    return word.replace("'", "") if word.endswith("n't") else re.sub(r"'(s|m|d|ll|re|ve)$", "", word)


def is_plain(word: str) -> bool:
    """Whether a folded word is one that any conversation might hold."""
    return word in FUNCTION_WORDS or word in NEGATIONS or word in SMALL_TALK


def is_content(word: str) -> bool:
    return not is_plain(word) and not is_value(word)


def is_value(word: str) -> bool:
    return bool(re.search(r"[\d@_]|\w\.\w", word))
