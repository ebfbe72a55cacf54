"""First names and their pet forms, all folded. One pet form may be short for several names."""

_PET_NAMES = """
    margaret maggie meg peggy peg madge marge; elizabeth liz lizzie betty beth bess elsie;
    william bill billy will; robert bob bobby rob bert; richard dick rick; john jack johnny;
    james jim jimmy; thomas tom tommy; edward ted eddie ned; edwin ted eddie; theodore ted theo;
    anthony antony tony; michael mike mick; david dave dai; henry harry hal; harold harry hal;
    andrew andy drew; katherine catherine kathryn kate katie kathy cathy kitty;
    kathleen kate kathy; dorothy dot dottie dolly; susan sue susie; joseph joe; charles charlie;
    stephen steven steve; patricia trish tricia pat patsy; patrick paddy pat; jennifer jenny;
    sarah sally; mary molly polly; albert bert bertie; herbert bert herbie; alfred fred alfie;
    frederick fred freddie; francis frank; frances fran; alexander alec sandy;
    alexandra sandra sandy; ann anne annie nancy; helen nell; eleanor nell ellie; barbara babs;
    deborah debbie; rebecca becky; victoria vicky; jacqueline jackie; judith judy; christine tina;
    christopher kit; nicholas nick; lawrence laurence larry laurie; terence terry;
    teresa theresa tess terry; gerald gerry jerry; geoffrey jeffrey geoff jeff; ronald ronnie;
    veronica ronnie; donald donnie; kenneth kenny; daniel danny; leonard lenny; maureen mo;
    florence flo florrie; winifred winnie; amanda mandy
"""
_FAMILIES = [set(family.split()) for family in _PET_NAMES.split(";")]
_FAMILIES_OF = {
    name: {at for at, family in enumerate(_FAMILIES) if name in family}
    for name in set[str]().union(*_FAMILIES)
}


def is_a_first_name(word: str) -> bool:
    """Only the commonest are known."""
    return word in _FAMILIES_OF


def same_first_name(one: str, other: str) -> bool:
    if one.startswith(other) or other.startswith(one):
        return True
    return one in _FAMILIES_OF and not _FAMILIES_OF[one].isdisjoint(_FAMILIES_OF.get(other, ()))
