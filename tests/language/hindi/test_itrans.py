from headgen.language.hindi.itrans import itrans


def test_devanagari_becomes_ascii_and_the_rest_stays():
    assert itrans("मोदी, डॉक्टर, करोड़ १२ RBI") == "modI, DA.ckTara, karo.Da 12 RBI"
