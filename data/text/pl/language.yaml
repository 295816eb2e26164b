# What this folder's language is. docs/languages.md explains the keys, and glossary.md lists the terms.

language:
  name: Polski
  complete: true
  plurals: {one: "1", few: "(.*[^1])?[2-4]", many: ".*"}
  forms:
    verb: [imp, inf]
    short_noun: [nom, gen, acc]  # The sentences ask goods and names for no other case.
    noun: [nom, gen, dat, acc, ins, loc]
    noun_and_plural: [nom, gen, dat, acc, ins, loc, nom_pl, gen_pl, dat_pl, acc_pl, ins_pl, loc_pl]
  endings: [a, ą, e, ę, i, o, u, y, ia, ie, ii, iu, em, iem, om, ów, ami, ach, owi, owie, um, ego, emu, ej, ym, im, ych, ich, ymi, imi]

settings:
  language:
    name: Język
    note: >-
      Wersję polską, rosyjską i koreańską przetłumaczył model i nie sprawdził ich jeszcze żaden rodzimy użytkownik języka.
      Aby poprawić zdanie, zmień je w folderze języka i wybierz język ponownie.
