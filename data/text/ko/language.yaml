# docs/languages.md explains these keys.

language:
  name: 한국어
  complete: true
  icons_first: true
  # A single Worker goes without its counter; most other sentences serve for every number.
  plurals: {one: "1", other: ".*"}
  forms:
    verb: [end, and, or, can]  # 뽑습니다, 뽑고, 뽑거나, 뽑을 (수 있습니다)
    noun: [plain, listed]  # 과학자, 과학자 1명. A `listed` list has only commas. No particle may follow that form.
  endings: [
    이, 가, 은, 는, 을, 를, 의, 과, 와, 도, 만, 에, 에는, 에도, 에만, 에서, 에서는, 에서도, 에서만, 에서의, 에게, 에게는, 에게도,
    에게만, 으로, 로, 으로는, 로는, 으로도, 로도, 으로만, 로만, 으로서, 로서, 으로부터, 로부터, 과는, 와는, 과의, 와의, 이나, 나, 이든, 든,
    이라도, 라도, 이라면, 라면, 이며, 이고, 이면, 이므로, 입니다, 부터, 부터는, 까지, 까지는, 마다, 보다, 처럼, 뿐, 뿐입니다, 만큼, 당,
    들, 들이, 들은, 들을, 들의, 들과, 들도, 들에게,
    합니다, 하고, 하거나, 하며, 하면, 하는, 하려면, 하세요, 하지, 한, 할, 해, 해야, 해도, 된, 됩니다,
  ]

settings:
  language:
    name: 언어
    note: >-
      폴란드어, 러시아어, 한국어는 AI 모델이 번역했으며 아직 원어민의 검수를 받지 않았습니다. 문장을 고치려면 해당 언어의 폴더에서
      수정한 뒤 언어를 다시 선택하세요.
