import pytest

from wof_site.assets import scripts, styles


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "source").write_text(text, "utf-8")
        return tmp_path / "source"

    return save


@pytest.mark.parametrize(
    ("source", "sent"),
    [
        (".a { top: 0; b { top: 1px } left: 0 }", ".a{top:0}.a b{top:1px}.a{left:0}"),
        (".a { &:hover, > b { top: 0 } }", ".a:hover,.a >b{top:0}"),
        (".a, #b { i:hover { top: 0 } }", ":is(.a,#b) i:hover{top:0}"),
        (".a b { .c & { top: 0 } }", ".c :is(.a b){top:0}"),
        (".a { & + & { top: 0 } }", ".a+:is(.a){top:0}"),
        (".a { b { :is(i, u) * { top: 0 } } }", ".a b :is(i,u) *{top:0}"),
        (
            ".a::after, b { @media (width < 5px) and (hover) { top: 0 } }",
            "@media (width < 5px) and (hover){.a::after,b{top:0}}",
        ),
        ("@keyframes k { from, 50.5% { top: 0 } }", "@keyframes k{from,50.5%{top:0}}"),
        ("@font-face { unicode-range: U+0-FF, U+20AC }", "@font-face{unicode-range:U+0-FF,U+20AC}"),
        ("b :not(i) :nth-child(2n + 1) { top: 0 }", "b :not(i) :nth-child(2n+1){top:0}"),
        ("b { top: calc((1px + 0.5em) * -2 - 3%) }", "b{top:calc((1px + .5em)*-2 - 3%)}"),
        ('b { content: "a ,  /* b */" / "" !important }', 'b{content:"a ,  /* b */"/""!important}'),
        (
            "b { --Off: ; user-select: none }",
            "b{--Off: ;-webkit-user-select:none;user-select:none}",
        ),
    ],
)
def test_a_style_sheet_is_flattened_and_means_the_same(saved, source, sent):
    assert styles.built(saved(source)) == sent


def test_a_broken_style_sheet_is_named_with_its_line(saved):
    with pytest.raises(ValueError, match="source, line 2"):
        styles.built(saved("b {\n top 0; }"))


@pytest.mark.parametrize(
    ("source", "sent"),
    [
        ("// Why.\nconst a = 1; /* b */\nlet b = a;", "const a=1;let b=a;"),
        ('f((x) => /a , "b/u.test(x), "c , // d");', 'f((x)=>/a , "b/u.test(x),"c , // d");'),
        ("f(`a , ${b ? `c , d` : e} `, a / b / c);", "f(`a , ${b?`c , d`:e} `,a/b/c);"),
        ("a = b + +c - -d + (e in f);", "a=b+ +c- -d+(e in f);"),
        ("a = 1\nb = c\n  .d()\nreturn\ne", "a=1\nb=c.d()\nreturn\ne"),
    ],
)
def test_a_script_loses_only_its_comments_and_layout(saved, source, sent):
    assert scripts.built(saved(source)) == sent
