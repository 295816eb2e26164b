"""Korean particles, by the rules of any school grammar, and the letter cases of a slot."""

import pickle

import pytest

from game.core.grammar import combined, decorated, inflected, particle_after, phrase
from game.core.text import Language, english

KOREAN = Language({"other": ".*"}, {"gain": "{goods}을(를) 얻습니다.", "quoted": "“{goods}”은(는)", "water": "물"})


@pytest.mark.parametrize(
    ("both", "said"),
    [
        ("을(를)", "금을 코어를 물을"),
        ("이(가)", "일꾼이 과학자가"),
        ("은(는)", "공장은 연구소는"),
        ("과(와)", "티타늄과 천재와"),
        ("(으)로", "공장으로 발전소로 물로"),
        ("(이)나", "금이나 코어나 물이나"),
        ("을(를)", "101을 102를 103을 104를 105를 106을 107을 108을 109를 110을"),
        ("(으)로", "1로 2로 3으로 6으로 7로 8로 10으로"),
    ],
)
def test_a_particle_follows_the_last_sound(both, said):
    tail = both.partition(")")[2]
    for phrase_said in said.split():
        word = phrase_said.rstrip("을를이가은는과와으로나")
        assert word + particle_after(word, both.removesuffix(tail)) + tail == phrase_said


@pytest.mark.parametrize("word", ["Ada", "", "…", "山川"])
def test_after_an_unknown_sound_both_shapes_stay(word):
    assert KOREAN.say("gain", goods=word) == f"{word}을(를) 얻습니다."


def test_a_particle_looks_past_quotes_and_colours():
    assert KOREAN.say("quoted", goods="금") == "“금”은"
    assert KOREAN.say("gain", goods="\ue003ff0000민수\ue004") == "\ue003ff0000민수\ue004를 얻습니다."


def test_and_follows_the_word_that_an_icon_stands_for():
    assert KOREAN.say("gain", goods=decorated(lambda _: "[drop]", KOREAN.say("water"))) == "[drop]을 얻습니다."


def test_what_is_made_of_phrases_keeps_their_forms():
    noun = phrase(lambda form: {"acc": "Fabrykę"}.get(form, "Fabryka"))
    made = combined("{} {}".format, noun, "201")
    assert (made, inflected(made, "acc"), inflected("201", "acc")) == ("Fabryka 201", "Fabrykę 201", "201")
    assert pickle.loads(pickle.dumps(made)) == "Fabryka 201"


@pytest.mark.parametrize(
    ("effect", "said"), [("Gain 1 Water.", "gain 1 Water."), ("Construct, or pass.", "Construct, or pass.")]
)
def test_a_sentence_runs_on_in_lower_case_unless_it_starts_with_a_name(effect, said):
    assert english().say("help.once", effect=effect) == f"When you build it, {said}"


def test_a_particle_follows_the_form_that_was_asked_for():
    counted = phrase(lambda form: "기술자 1명" if form == "counted" else "기술자")
    assert Language({"other": ".*"}, {"gain": "{goods:counted}을(를)"}).say("gain", goods=counted) == "기술자 1명을"
