# What this folder's language is. docs/languages.md explains the notation.
# A name's first form is its title. Its other forms are written as they stand inside a sentence, so mostly in lower case.
# `word` is the nominative inside a sentence. `to`, `where` and `from` include their preposition.

language:
  name: Русский
  complete: true
  plurals: {one: "(.*[^1])?1", few: "(.*[^1])?[2-4]", many: ".*"}
  forms:
    label: [nom, word]
    noun: [nom, gen, acc]
    era: [nom, where, to, from]
    place: [nom, word, gen, acc, to]
    building: [nom, word, gen, acc, to, gen_pl]
    shape: [nom, word, gen, acc, adj, adj_gen, adj_pl]
  endings: [
    а, я, у, ю, е, о, ы, и, ь, ом, ем, ой, ей, ью, ов, ев, ам, ям, ами, ями, ах, ях,
    ый, ий, ая, яя, ое, ее, ые, ие, ого, его, ому, ему, ым, им, ую, юю, ых, их, ыми, ими,
  ]

settings:
  language:
    name: Язык
    note: >-
      Польский, русский и корейский переводы сделаны нейросетью, и носители языка их ещё не проверяли. Чтобы исправить
      фразу, измените её в папке языка и выберите язык заново.
