"""Model-written lists of the commonest words of English and of Hindi."""

ENGLISH = frozenset(
    """the of and to that for with from by at has have had was were are be been will would it its
    he she they his her their this which who said says not but after on as""".split()
)
ROMANISED_HINDI = frozenset(
    """hai hain ki ka ke ko ne se mein aur nahi nahin tha thi kiya gaya gayi liye kaha bhi yeh ek
    raha rahe rahi hua hui diya karne""".split()
)
HINDI = frozenset(
    """है हैं में ने की के से और था थे थी नहीं लिए कि पर किया गया गई कहा भी यह इस रहा रहे
    हुआ हुई को का""".split()
)
