# What this folder's language is. docs/languages.md says how to add another.

language:
  name: English
  plurals: {one: "1", other: ".*"}

settings:
  language:
    name: Language
    note: >-
      Polish, Russian and Korean are model-made translations that no native speaker has checked yet. To correct a
      sentence, edit it in the language’s folder and choose the language again.
