# ruff: noqa: RUF001
"""Lists with more in them than words and hints."""

import pytest

from swapfish.words.lists.notes import Notes
from swapfish.words.lists.reading import read_table
from swapfish.words.lists.splitting import split
from tests.words.test_reading import read, spelled

ES = "cat=gato | dog=perro | cow=vaca"
JA = "cat=ねこ | dog=いぬ | cow=うし"
EN = "cat | dog | cow"
FOUR = "milk=leche | tea=té | cake=tarta | pie=pastel"


def lines(form, wanted):
    pairs = (pair.partition("=") for pair in wanted.split(" | "))
    return "\n".join(form.format(word, hint, n=n) for n, (word, _, hint) in enumerate(pairs, start=1))


@pytest.mark.parametrize("wanted", [ES, JA, "ladle=cucharón | whisk=batidor | sieve=colador"])
@pytest.mark.parametrize(
    "form",
    [
        *("- **{}** – {}", "{n}. **{}**: {}", "* __{}__ - *{}*", "**{}** ({})", "- `{}`: {}", "> {} - {}"),
        *("| **{}** | {} |", "**{} - {}**", "***{}*** = _{}_", "{}\u00a0:\u00a0{}", "{}\u202f: {}", "{}\u00a0\u00a0{}"),
        *("<b>{}</b>\t{}", "<li>{} - {}</li>", "{}&nbsp;-&nbsp;{}", "{};{}&nbsp;", '<span style="a:b;">{}</span>,{}'),
        *("{} - {}<br />", "{}\t<ruby><rb>{}</rb><rp>(</rp><rt>よみ</rt><rp>)</rp></ruby>"),
        *("{} :: {}", "{}:::{}", "- {}::{}", "{}......{}", "{} . . . . {}", "{}……{}", "{} ____ {}", "{} ----- {}"),
        *("{n}. {} ... {}", "{}・・・{}", "{} --> {}", "{} == {}", "{}.......\t{}", "{} ······ {}"),
        *("{} /kæt/ {}", "{} [kǽt] - {}", "{},/kæt/,{}", "{}\t[pen]\t{}", "{}\t/dɒɡ/ {}", "{} (ˈkaʊ): {}", "{};kæt;{}"),
        *("{} - /kæt/ - {}", "{} /pen/ = {}", "{} /kæt/ (n.) {}", "{}[kæt] {}"),
        *(
            "{},noun,{}",
            "n.\t{}\t{}",
            "{}\t名\t{}",
            "{} n. {}",
            "{}【名】{}",
            "{}\t(n) {}",
            "{} 名詞 {}",
            "{};sustantivo;{}",
        ),
        *("{} (noun) - {}", "{} | n. | {}", "{}\t［名］{}", "{} - noun - {}"),
        *("en,es,{},{}", "英語\t日本語\t{}\t{}", "{},English,{},Spanish", "Spanish,English,{1},{0}", "{},A1,{}"),
        *("{}(s),{}", "{}(s) - {}", "{} (s)\t{}", "{}(s) ({})", "{},cat{n}.png,{}"),
        *("{}\n{}", "{}\n{}\n", "{n}. {}\n{}", "{1}\n{0}", "{}\n  - {}", "**{}**\n{}\n"),
    ],
)
def test_what_stands_around_and_between(form, wanted):
    assert spelled(read(lines(form, wanted))) == wanted


@pytest.mark.parametrize(
    "top",
    [
        *("en_word,ja_word", "wordEn,wordJa", "source,target", "Column1,Column2", "L2,L1", "えいたんご,やくご"),
        *(
            "Target language,Mother tongue",
            "animal name,japanese name",
            "col_a,col_b",
            "English term,Meaning in Japanese",
        ),
        *(
            '"#separator:Comma"\n"#html:true"',
            "#separator:comma,,\n#deck:Unit 1,,",
            '"sep=,"',
            "## Pets, big and small",
        ),
        *("**Pets**", "Pets\n====", "Here is a list of animals for your class:\n", "★どうぶつ★", "[Pets]", "PETS,"),
    ],
)
def test_what_stands_above(top):
    assert spelled(read(f"{top}\n{lines('{},{}', JA)}")) == JA


@pytest.mark.parametrize(
    "between",
    [
        *("Sweets", "\nSweets", "SWEETS", "\nAfter dinner", "Sweets:", "--- Sweets ---", "### Sweets", "**Sweets**"),
        *(
            "\nsweets",
            "Unit 2 - Sweets",
            "\nDulces",
            "Part 2",
            "English - Spanish",
            "word - meaning",
            "\nおかし",
            "Sweets - Dulces",
        ),
    ],
)
def test_what_stands_between_sections(between):
    listing = read(f"milk - leche\ntea - té\n{between}\ncake - tarta\npie - pastel")
    assert spelled(listing) == FOUR
    assert "left out" in " ".join(listing.notes)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Drinks\nmilk\ntea\n\nSweets\ncake\npie", "milk | tea | cake | pie"),
        ("Drinks\nMilk\nTea\n\nSweets\nCake\nPie", "Milk | Tea | Cake | Pie"),
        ("Kitchen\n- cup\n- fork\nGarden\n- tree\n- rose", "cup | fork | tree | rose"),
        ("1. Drinks\nmilk - leche\ntea - té\n\n2. Sweets\ncake - tarta\npie - pastel", FOUR),
        ("Drinks\nmilk\nleche\ntea\nté\n\nSweets\ncake\ntarta\npie\npastel", FOUR),
        ("Drinks,\nmilk,leche\ntea,té\nSweets,\ncake,tarta\npie,pastel", FOUR),
        ("ペット\ncat,ねこ\ndog,いぬ\nぼくじょう\ncow,うし", JA),
        ("cat,ねこ\ndog,いぬ\nことば,やく\ncow,うし", JA),
        ("cat,ねこ\ndog,いぬ\n\n日本語,英語\nうし,cow", JA),
        ("zorb,たま\nblip,おと\nWord,Meaning\ncow,うし", "zorb=たま | blip=おと | cow=うし"),
        ("Zorb,たま\nBlip,おと\nWord,Meaning\nCow,うし", "Zorb=たま | Blip=おと | Cow=うし"),
        ("cat,gato\ndog,perro\nfront,back\ncow,vaca", ES),
        (
            "|Beast|Bestia|\n|--|--|\n| cat | gato |\n| dog | perro |\n| cow | vaca |\n\nAsk me if you need more!",
            ES,
        ),
        ("English,Spanish,cat,gato\nSpanish,English,perro,dog\nEnglish,Spanish,cow,vaca", ES),
        ("Pets\ncat\nねこ\ndog\ncow\nうし\npig\nぶた", "cat=ねこ | dog | cow=うし | pig=ぶた"),
        ("C,cat\nD,dog\nP,pig", "cat | dog | pig"),
        ("Aa ant\nBb bus\nDd duck", "ant | bus | duck"),
        ("A is for ant\nB is for bus", "ant | bus"),
        ("A - ant - hormiga\nB - bus - autobús", "ant=hormiga | bus=autobús"),
        ("A ant あり\nB bus バス\nC cake ケーキ", "ant=あり | bus=バス | cake=ケーキ"),
        ("A,エー\nB,ビー\nC,シー", "A=エー | B=ビー | C=シー"),
        ("a cat\na dog\na cow", "a cat | a dog | a cow"),
        ("noun,名詞\nverb,動詞\nadjective,形容詞", "noun=名詞 | verb=動詞 | adjective=形容詞"),
        ("swim,v\nriver,n\ncold,adj", "swim | river | cold"),
        ("6:45 get up\n7:10 eat lunch", "get up=6:45 | eat lunch=7:10"),
        ("6:45 - get up\n7:10 - eat lunch", "get up=6:45 | eat lunch=7:10"),
        ("6:45: get up\n7:10: eat lunch", "get up=6:45 | eat lunch=7:10"),
        ("6:45 a.m.\tget up\n7:10 p.m.\teat lunch", "get up=6:45 a.m. | eat lunch=7:10 p.m."),
        ("6.45;get up\n7.10;eat lunch", "get up=6.45 | eat lunch=7.10"),
        ("6:45,get up,おきる\n7:10,eat,たべる", "get up=おきる | eat=たべる"),
        ("get up 6:45\neat lunch 12:10", "get up=6:45 | eat lunch=12:10"),
        ("get up at 6:45\neat at 7:10", "get up at 6:45 | eat at 7:10"),
        (
            "lemon, a sour, yellow fruit\ncarrot, an orange vegetable",
            "lemon=a sour, yellow fruit | carrot=an orange vegetable",
        ),
        ("big,grande, gran\nsmall,pequeño, chico", "big=grande, gran | small=pequeño, chico"),
        ("word,hint\nbig,grande, gran\ncat,gato", "big=grande, gran | cat=gato"),
        ("big,大きい,でかい\ncat,ねこ\ndog,いぬ", "big=大きい,でかい | cat=ねこ | dog=いぬ"),
        (
            "lemon,a sour, yellow fruit,4\npig,a pink farm animal,2",
            "lemon=a sour, yellow fruit*4 | pig=a pink farm animal*2",
        ),
        (
            "owl\ta bird\nwith big eyes\nand a flat face\nfrog\tit jumps",
            "owl=a bird with big eyes and a flat face | frog=it jumps",
        ),
        (
            "owl\tIt is a bird.\nIt hunts at night.\nfrog\tIt jumps.\npig\tIt is pink.",
            "owl=It is a bird. It hunts at night. | frog=It jumps. | pig=It is pink.",
        ),
        ("cat\tねこ\n猫\ndog\tいぬ\ncow\tうし", "cat=ねこ 猫 | dog=いぬ | cow=うし"),
        (
            "owl\ta bird that hunts at\nnight\nfrog\tit jumps\npig\tit is pink",
            "owl=a bird that hunts at night | frog=it jumps | pig=it is pink",
        ),
        (
            "owl\na bird with big eyes\nfrog\na green animal that jumps",
            "owl=a bird with big eyes | frog=a green animal that jumps",
        ),
        ("cherry(ies)\nleaf (ves)\nchild(ren)\nbox(-es)", "cherry | leaf | child | box"),
        ("potato(es) じゃがいも\nlemon（s）レモン", "potato=じゃがいも | lemon=レモン"),
        ("sun(sol)\nbread(pan)", "sun=sol | bread=pan"),
        ("11,eleven\n12,twelve\n13,thirteen", "eleven=11 | twelve=12 | thirteen=13"),
        ("twenty-one 21\none hundred 100", "twenty-one=21 | one hundred=100"),
        ("eleven (11)\nforty (40)", "eleven=11 | forty=40"),
        ("11 eleven\n12 twelve", "eleven=11 | twelve=12"),
        ("word,number\nthird,3\ntwentieth,20", "third=3 | twentieth=20"),
        ("eleven,11,once\ntwenty,20,veinte", "eleven=once | twenty=veinte"),
        ("word,copies\nsix,6\nten,10", "six*6 | ten*10"),
        # These only look like the above.
        ("cat\nzorb\ndog\ncow\nblip\npig", "cat | zorb | dog | cow | blip | pig"),
        ("apple\nmango\npeach\npapaya\nlemon\nguava", "apple | mango | peach | papaya | lemon | guava"),
        ("Japan\nChina\nPeru\nCanada\nEgypt\nKenya", "Japan | China | Peru | Canada | Egypt | Kenya"),
        ("run\nplay the piano\nswim\nride a unicycle", "run | play the piano | swim | ride a unicycle"),
        ("I like ...\nI can ...\nHow many ...?", "I like ... | I can ... | How many ...?"),
        ("he/she/it,彼\nand/or,と\n2*3*4,24", "he/she/it=彼 | and/or=と | 2*3*4=24"),
        ("Monday,月曜日\nlunch,昼食\nclass,授業\nrecess,休み", "Monday=月曜日 | lunch=昼食 | class=授業 | recess=休み"),
        ("shape (形)\nfront (前)\ncat (猫)", "shape=形 | front=前 | cat=猫"),
        ("friend,amigo(a)\ncat,gato (m)", "friend=amigo(a) | cat=gato (m)"),
        ("(a) cat\n(b) dog\n(c) cow", EN),
        ("word,hint,copies\nすし,お寿司,8\ncat,ねこ,4\ndog,いぬ,2", "すし=お寿司*8 | cat=ねこ*4 | dog=いぬ*2"),
        ("#html:true\ncat\t<ruby>猫<rt><b>ねこ</b></rt></ruby>\ndog\t犬[いぬ]", "cat=猫 | dog=犬"),
        ("cat,ねこ\ndog,いぬ\nThing,Japanese\ncow,うし", JA),
        ("cat,kæt,gato\ndog,dog,perro\ncow,kau,vaca", ES),
        ("cat [kat] ねこ\ndog [dog] いぬ\ncow [kau] うし", JA),
        ("Morning\nmilk - leche\ntea - té\nEvening\ncake - tarta\npie - pastel", FOUR),
        ("UFO,ユーフォー\ncat,ねこ\ndog,いぬ", "UFO=ユーフォー | cat=ねこ | dog=いぬ"),
        ("Unit 1,cat,ねこ\n,dog,いぬ\nUnit 2,cow,うし", JA),
        (
            "fruit,くだもの\nanimals,どうぶつ\ncat,ねこ\ndog,いぬ",
            "fruit=くだもの | animals=どうぶつ | cat=ねこ | dog=いぬ",
        ),
    ],
)
def test_lists(text, wanted):
    assert spelled(read(text)) == wanted


@pytest.mark.parametrize("hint", ["??", "?", "pi?a", "caf?", "ma\ufffdz", "piÃ±a", "ã‚Šã‚“ã”", "繧翫ｓ縺"])
def test_letters_that_were_lost_are_named(hint):
    assert "Letters were lost in 1 row" in " ".join(read(f"cat,gato\nfruit,{hint}\ndog,perro").notes)


def test_a_question_has_lost_nothing():
    assert read("word,hint\nWhy?,¿por qué?\nWhat??,なに?\nwho,¿quién?").notes == ()


@pytest.mark.parametrize(
    ("text", "key", "guessed", "choice", "mended"),
    [
        ("Pets\ncat\ndog\ncow", "1", f"Pets | {EN}", "skip", EN),
        ("cat,gato\nUnit 8\ndog,perro", "2", "cat=gato | dog=perro", "word", "cat=gato | Unit 8 | dog=perro"),
        (
            "cat\tgato\nminino\ndog\tperro\ncow\tvaca",
            "2",
            "cat=gato | minino | dog=perro | cow=vaca",
            "joined",
            ES.replace("gato", "gato minino"),
        ),
        ("zorb,NZ\ncat,ねこ\ndog,いぬ\ncow,うし", "1", JA, "word", f"zorb=NZ | {JA}"),
        ("cat\nKatze\ndog\nHund", "lines", "cat | Katze | dog | Hund", "paired", "cat=Katze | dog=Hund"),
        ("cat\ngato\ndog\nperro", "lines", "cat=gato | dog=perro", "single", "cat | gato | dog | perro"),
        ("<b>cat</b>\ndog\ncow", "html", "<b>cat</b> | dog | cow", "cleaned", EN),
        ("C cat\nD dog", "letters", "cat | dog", "typed", "C cat | D dog"),
        ("cat,4\nspider,8", "column-2", "cat*4 | spider*8", "hints", "cat=4 | spider=8"),
        ("cat,dog\negg,milk", "columns", "cat | dog | egg | milk", "hints", "cat=dog | egg=milk"),
        ("zorb,blip\nplink,frob", "order", "zorb=blip | plink=frob", "swapped", "blip=zorb | frob=plink"),
    ],
)
def test_a_doubt_offers_the_other_reading_and_the_way_back(text, key, guessed, choice, mended):
    def read_with(**choices):
        listing = read_table(split(text, notes=Notes(choices)))
        (doubt,) = (each for each in listing.doubts if each.key == key)
        assert doubt.note.message in listing.notes
        return spelled(listing), doubt.alternatives

    words, offered = read_with()
    assert (words, choice in offered) == (guessed, True)
    words, back = read_with(**{key: choice})
    assert (words, choice in back) == (mended, False)
    assert guessed in [read_with(**{key: each})[0] for each in back]
